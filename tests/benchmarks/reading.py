"""Reading judge input, as CPU time of a process that loads the text and does nothing else."""

import random
import resource
import subprocess
import sys

from tests.benchmarks.beside import python_of

LOAD = """
import gc, sys
from contextlib import suppress
from desktop_app.formats.load import load
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.text import UserError
gc.disable()
with suppress(UserError):
    load(sys.stdin.read(), problem=PROBLEMS.get(sys.argv[1]))
"""


def grid(rng, side, cells, gap=""):
    return "".join(gap.join(rng.choices(cells, k=side)) + "\n" for _ in range(side))


def workloads():
    """Give each row's name, the problem that is named if any, and the text."""
    rng = random.Random(1)
    tiny = "1 3\nS|T\n"
    stairs = "".join(f"4 4\nS..T\n{grid(rng, 4, '.*|-')[5:]}" for _ in range(100_000))
    binary = "1000 1000\n" + grid(rng, 1000, "01")
    yield "A tiny maze", "hdu1180", tiny
    yield "A tiny maze", "", tiny
    yield "A tiny maze of digits", "", "2 3\n110\n011\n"
    yield "100,000 cases", "hdu1180", stairs
    yield "100,000 cases", "", stairs
    yield "20,000 cases of markers", "boj7562", "20000\n" + "8\n0 0\n7 0\n" * 20_000
    yield "20,000 spaced cases", "hdu1072", "20000\n" + "3 3\n2 1 1\n1 1 0\n1 1 3\n" * 20_000
    yield "1000 x 1000 of digits", "boj2206", binary
    yield "1000 x 1000 of digits", "", binary
    yield "1000 x 1000, spaced", "usacodream", "1000 1000\n" + grid(rng, 1000, "01234", " ")
    yield "80 KB of `1 1 1 ...`", "", "1 " * 40_000
    yield "80 KB of sentences", "", "These are 20 notes on the maze.\n" * 2_500
    yield "80 KB of `[[0]]` lines", "", "[[0]]\n" * 13_000


def cpu_seconds(python, problem_id, text):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run([python, "-P", "-c", LOAD, problem_id], input=text, text=True, check=True)
    return used() - before


def report(release, rounds):
    pythons = [sys.executable, *([python_of(release)] if release else [])]
    columns = ["Input", "Problem", "Now", *["Release", "Now / release"] * bool(release)]
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    for name, problem_id, text in workloads():
        runs = [[cpu_seconds(each, problem_id, text) for each in pythons] for _ in range(rounds)]
        now, *earlier = map(min, zip(*runs, strict=True))
        print(
            f"| {name} | {problem_id or 'recognised'} | {now:.3f} s |",
            *(f"{then:.3f} s | {now / then:.2f} |" for then in earlier),
            flush=True,
        )
