"""`mazesmith solve` against published C++ solutions, whole process against whole process."""

import os
import statistics
import subprocess
import sys
import time

import numpy as np

from desktop_app.formats.judge_input.write import write_input
from desktop_app.limits import MAX_CASES, MAX_TEXT_BYTES
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.answers import answer
from tests.benchmarks.beside import python_of
from tests.benchmarks.mazes import corridor, open_maze

SECONDS_OF_CPP = 2
RUNS = 5


def solvable_stairs(problem, rng):
    while True:
        case = open_maze(problem, 20, rng, walled_off=False)
        if answer(problem, case).is_solvable:
            return case


WORKLOADS = [
    ("open, 20 x 20", "hdu1429", lambda problem, rng: open_maze(problem, 20, rng)),
    ("open, 100 x 100", "hdu1885", lambda problem, rng: open_maze(problem, 100, rng)),
    ("open, 100 x 100", "bnu49102", lambda problem, rng: open_maze(problem, 100, rng)),
    ("corridor, 100 x 100", "hdu1885", lambda problem, rng: corridor(problem, 100)),
    ("solvable, 20 x 20", "hdu1180", solvable_stairs),
]


def timed(command, path, *, one_core=False):
    def pin():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    with path.open("rb") as text:
        began = time.perf_counter()
        done = subprocess.run(
            command,
            stdin=text,
            capture_output=True,
            check=True,
            preexec_fn=pin if one_core else None,
        )
    return time.perf_counter() - began, done.stdout


def write_workload(problem, make, cpp, path):
    """Enough cases to take the C++ two seconds, or as many as our limits allow."""
    rng = np.random.default_rng(1)
    cases = [make(problem, rng) for _ in range(40)]
    for _ in range(2):  # The second estimate is not swayed by the time to start a process.
        text = write_input(problem, cases)
        path.write_bytes(text)
        enough = len(cases) * SECONDS_OF_CPP / timed([cpp], path)[0]
        count = int(min(enough, MAX_CASES, 0.99 * MAX_TEXT_BYTES / len(text) * len(cases)))
        cases = cases[:count] + [make(problem, rng) for _ in range(count - len(cases))]
    path.write_bytes(write_input(problem, cases))
    return len(cases)


def report(baselines, scratch, release):
    columns = ["Problem", "Mazes", "Cases", "C++", "Ours", "Ratio", "Ratio on one core"]
    columns += ["Release", "Ours / release"] * bool(release)
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    for name, problem_id, make in WORKLOADS:
        problem, cpp, path = PROBLEMS[problem_id], scratch / problem_id, scratch / "cases.in"
        source = baselines / f"{problem_id}.cpp"
        subprocess.run(["g++", "-O2", "-w", source, "-o", cpp], check=True)
        count = write_workload(problem, make, cpp, path)
        solving = ["-P", "-m", "desktop_app", "solve", "--problem", problem_id]
        ours = [sys.executable, *solving]
        rounds = [
            (timed([cpp], path), timed(ours, path), timed(ours, path, one_core=True))
            + ((timed([python_of(release), *solving], path),) if release else ())
            for _ in range(RUNS)
        ]
        if len({output for runs in rounds for _, output in runs}) != 1:
            raise SystemExit(f"the answers differ on {problem_id}, {name}")
        theirs, mine, alone, *earlier = (
            statistics.median(s for s, _ in runs) for runs in zip(*rounds, strict=True)
        )
        print(
            f"| {problem.title} | {name} | {count:,} | {theirs:.2f} s | {mine:.2f} s "
            f"| {theirs / mine:.1f}x | {theirs / alone:.1f}x |",
            *(f"{then:.2f} s | {mine / then:.2f} |" for then in earlier),
            flush=True,
        )
