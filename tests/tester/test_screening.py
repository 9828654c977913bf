"""Many small mazes share one Python process, and no program is accused because of that."""

import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from desktop_app.generator.batches import small_batches
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Usage
from desktop_app.runner.source import PYTHON, Source
from desktop_app.tester.screening import screen_all
from desktop_app.tester.trial import Trial
from tests.helpers import problem_of

BUILDS = Builds()


def program_of(code):
    source = Source(PYTHON, code)
    return BUILDS.get(source, Path(sys.executable), problem_of("boj2178"), no_progress).program


@pytest.mark.parametrize(
    "code",
    [
        "print(input()); exit()",
        "print(open(0).read(), file=open(1, 'w'), end='')",
        "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()); sys.stdout.close()",
        "import os; os.write(1, os.read(0, os.fstat(0).st_size))",
        "import threading; threading.Timer(0.01, lambda: print(input())).start()",
        "import atexit; atexit.register(print, input())",
        "assert 'seen' not in globals()\nif __name__ == '__main__': seen = print(input())",
    ],
)
def test_each_input_meets_a_fresh_program(code):
    runs = program_of(code).run_many([b"100\n", b"2\n", b"33\n"], Limits(20), no_progress)
    assert [run.output.split() for run in runs] == [["100"], ["2"], ["33"]]


@pytest.mark.parametrize("ending", ["1 / 0", "exit(1)", "import os; os._exit(0)"])
def test_the_runs_stop_before_one_that_does_not_end_cleanly(ending):
    program = program_of(f"print(n := input())\nif n == '2': {ending}")
    assert len(program.run_many([b"1\n", b"2\n", b"3\n"], Limits(20), no_progress)) == 1


RIGHT = """
import os, sys
h, w, *rows = open(0).read().split()
cells, todo = {(0, 0): 1}, [(0, 0)]
for r, c in todo:
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < int(h) and 0 <= x < int(w) and rows[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            todo.append((y, x))
print(os.getpid(), file=open("processes", "a"))
answer = cells[int(h) - 1, int(w) - 1]
"""


def screened(ending, count):
    """Give which inputs failed, and how many processes ran."""
    problem, program = problem_of("boj2178"), program_of(RIGHT + ending)
    trial = Trial(problem, program, Limits(20), no_progress)
    batches = list(islice(small_batches(problem, Rng(1), no_progress), count))
    runs = list(screen_all(trial, batches))
    assert [batch for batch, _ in runs] == batches
    processes = set((program.folder / "processes").read_text("ascii").split())
    return [batch for batch, run in runs if trial.failure_in(batch, run)], len(processes)


@pytest.mark.slow
def test_small_mazes_share_a_process_however_slow_it_is_to_start(monkeypatch):
    run_alone = Trial.run
    monkeypatch.setattr(Trial, "run", lambda *given: replace(run_alone(*given), usage=Usage(0.3)))
    failed, processes = screened("print(answer)", 100)
    assert (failed, processes < 30) == ([], True)


@pytest.mark.slow
def test_a_right_program_that_leaves_state_in_a_module_is_not_accused():
    ending = "sys.runs = getattr(sys, 'runs', 0) + 1; print(answer * sys.runs)"
    assert screened(ending, 10)[0] == []


@pytest.mark.slow
def test_a_wrong_answer_is_not_lost():
    failed, _ = screened("print(answer + (answer == 7))", 30)
    assert {batch[0].output for batch in failed} == {"7"}
