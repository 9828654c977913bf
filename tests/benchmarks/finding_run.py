"""Tests one program with the Mazesmith in the working folder, and prints what `finding` needs.

It is given to each version's Python on standard input, so it imports nothing from the benchmarks.
"""

import json
import sys
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path

_SMALL_CELLS = 100
_IS_RELEASE = Path("desktop_app/lab/stress.py").exists()  # Version 0.2.0 had other packages.


def _module(package, name):
    return import_module(f"desktop_app.{'lab' if _IS_RELEASE else package}.{name}")


class _Shown(Exception):
    """Ends the test once the window could show the maze."""


def main(problem_id, path, seed):
    reports, moments, small = _module("tester", "report"), {}, set()

    class TimedReport(reports.Report):
        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            if name == "stage" and str(value) == "Testing…":
                moments["compiled"] = time.perf_counter()
            if name == "is_shrunk" and value:
                raise _Shown

    class CountedPassed(reports.Passed):
        def add(self, batch, usage):
            super().add(batch, usage)
            small.update(each.case for each in batch if len(each.case.maze.cells) <= _SMALL_CELLS)

    problem = import_module("desktop_app.problems.catalogue").PROBLEMS[problem_id]
    source = _module("runner", "source").Source.of_file(Path(path))
    limits = _module("runner", "process").Limits(source.usual_seconds)
    report = TimedReport(reports.Plan(problem, source, limits, seed=int(seed)))
    report.passed = CountedPassed()
    # The release's window shows a maze only when `stress` returns.
    with suppress(_Shown):
        _module("tester", "stress").stress(report, lambda *_: None)
        moments["shown"] = time.perf_counter()
    seconds = moments.get("shown", time.perf_counter()) - moments["compiled"]
    cells = report.failure.cells if report.failure else 0
    print(json.dumps({"seconds": seconds, "cells": cells, "small": len(small)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
