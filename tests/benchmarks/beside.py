"""A part of the benchmarks, run in turn here and in a checkout of an earlier release."""

import re
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

_FIGURE = re.compile(r"([\d.]+) (s|ms|MB)")


def python_of(release):
    return release / ".venv/bin/python"


def _figures(python, folder, arguments):
    """Each time or size in the part's table, by its row and its column."""
    command = [python, "-m", "tests.benchmarks", *arguments]
    lines = subprocess.check_output(command, cwd=folder, encoding="utf-8").splitlines()
    heading, _, *rows = (
        [cell.strip() for cell in line.split("|")] for line in lines if "|" in line
    )
    for row in rows:
        for column, cell in zip(heading, row, strict=True):
            if figure := _FIGURE.fullmatch(cell):
                yield (row[1], column, figure[2]), float(figure[1])


def report(release, arguments, rounds):
    theirs, ours = defaultdict(list), defaultdict(list)
    for number in range(rounds):
        # A seed gives other mazes in another version, so one seed alone would measure luck.
        seed = ["--seed", str(number)] * (arguments[0] == "catching")
        for found, python, folder in (
            (theirs, python_of(release), release),
            (ours, sys.executable, Path.cwd()),
        ):
            for key, value in _figures(python, folder, arguments + seed):
                found[key].append(value)
    print("| Row | Figure | Release | Now | Now / release |\n" + "|---" * 5 + "|")
    for key, values in ours.items():
        (row, column, unit), now, then = (
            key,
            statistics.median(values),
            statistics.median(theirs[key]),
        )
        print(f"| {row} | {column} | {then:.3g} {unit} | {now:.3g} {unit} | {now / then:.2f} |")
