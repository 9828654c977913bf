"""How time and memory grow with the number of states."""

import subprocess
import sys

import numpy as np

from desktop_app.formats.judge_input.write import write_input
from desktop_app.problems.catalogue import PROBLEMS
from tests.benchmarks.mazes import open_maze

# In a process of its own for each run, so that the peak of memory is that search's.
SOLVE = """
import re, sys
from pathlib import Path
from desktop_app.formats.load import load, read_file
from desktop_app.search.solve import solve
reading = load(read_file(Path(sys.argv[1])))
solution = solve(reading.problem, reading.cases[0])
peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text("utf-8"))[1]
print(solution.seconds, solution.answer.states, peak)
"""


def report(scratch):
    problem, path = PROBLEMS["hdu1885"], scratch / "large.in"
    print(
        "| Key Task, 4 keys | States | Search | Against the first | Peak memory |\n"
        + "|---" * 5
        + "|"
    )
    first = None
    for side in (630, 2000):
        path.write_bytes(write_input(problem, [open_maze(problem, side, np.random.default_rng(1))]))
        runs = [subprocess.check_output([sys.executable, "-c", SOLVE, path]) for _ in range(5)]
        seconds, states, kilobytes = sorted(tuple(map(float, run.split())) for run in runs)[2]
        first = first or seconds
        print(
            f"| {side:,} x {side:,} | {states:,.0f} | {seconds:.3f} s | {seconds / first:.1f}x "
            f"| {kilobytes * 1024 / 1e6:.0f} MB |"
        )
