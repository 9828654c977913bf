"""Rare faults are found, and the failure that is shown is the plainest one."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from desktop_app.generator import edge_cases
from desktop_app.generator.valid_case import validate
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.tester import stress as stress_module
from desktop_app.tester.find_failure import FailureFinder
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.shrink import with_time_to_spare
from desktop_app.tester.trial import Trial
from tests.helpers import read
from tests.tester.specimens import Specimen

needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler")


def trial_of(problem_id, file_name, limits):
    problem, source = PROBLEMS[problem_id], Specimen(problem_id, file_name).source
    plan = Plan(problem, source, limits, builds=Builds())
    program = plan.builds.get(source, None, problem, no_progress).program
    return plan, Trial(problem, program, limits, no_progress)


@pytest.mark.slow
def test_a_missing_diagonal_is_found_without_luck_and_named(monkeypatch):
    monkeypatch.setattr(stress_module, "_LEAST_STARTS", 1)
    monkeypatch.setattr(stress_module, "_MOST_STARTS", 1)
    source = Specimen("lc1091", "no_up_left.py").source
    plan = Plan(PROBLEMS["lc1091"], source, Limits(20), seconds=0, tool=Path(sys.executable))
    report = stress_module.stress(Report(plan), no_progress)
    assert report.is_shrunk and report.failure.cells <= 36
    assert str(report.mistake.text) == "one direction of 'step' is missing: up-left"


@needs_cpp
@pytest.mark.slow
def test_a_small_wrong_answer_is_preferred_to_a_time_out_that_came_first():
    plan, trial = trial_of("boj2206", "slow_and_wrong.cpp", Limits(0.2))
    rows = ["0" * 400, "01" * 200] * 200
    rows[-1] = rows[0]
    cases = read("boj2206", "/".join(["400 400", *rows])).cases
    assert trial.failure((validate(plan.problem, cases[0]),)).verdict is Verdict.TIME
    report = Report(replace(plan, earlier_failures=[cases], seconds=0))
    failure = FailureFinder(report, trial, iter(())).failure()
    assert (failure.verdict, failure.cells <= 64) == (Verdict.WRONG, True)
    assert not report.passes_last_failure


@needs_cpp
@pytest.mark.slow
def test_unmarked_teleports_run_out_of_memory_on_an_edge_case():
    plan, trial = trial_of("luogu-p1825", "letters_unmarked.cpp", Limits(20, 64))
    failures = map(trial.failure, zip(edge_cases.large(plan.problem, no_progress)))
    failure = next(filter(None, failures))
    assert (failure.verdict, failure.cells < 400) == (Verdict.MEMORY, True)


class Mistaken:
    """A program for Great Escape that makes one classic mistake."""

    command_for_many = ()
    problem = PROBLEMS["hdu1429"]

    def __init__(self, mistake_id):
        (self._mistake,) = (each for each in mistakes_of(self.problem) if each.id == mistake_id)

    def run(self, data, limits, progress):
        outputs = self._mistake.outputs(read(self.problem, data.decode()).cases)
        return Run(None, self.problem.output.file_text(outputs), "", 0)


@pytest.mark.parametrize(
    ("mistake_id", "text", "deadline"),
    [("forget-keys", "2 4 5/a@A^/****", 100), ("deadline", "2 2 1/@^/..", 1)],
)
def test_a_shrunk_maze_has_time_to_spare_unless_the_deadline_is_the_fault(
    mistake_id, text, deadline
):
    trial = Trial(Mistaken.problem, Mistaken(mistake_id), Limits(1), no_progress)
    (case,) = read(trial.problem, text).cases
    failure = with_time_to_spare(trial, trial.failure((validate(trial.problem, case),)))
    assert failure.batch[0].case.numbers == (deadline,)


def test_the_last_failure_is_said_to_pass_before_another_is_found():
    trial = Trial(Mistaken.problem, Mistaken("deadline"), Limits(1), no_progress)
    passing, failing = (read(trial.problem, f"2 2 {t}/@^/..").cases for t in (9, 1))
    for last, passes in ((passing, True), (failing, False)):
        report = Report(Plan(trial.problem, None, Limits(1), earlier_failures=[last, failing]))
        assert FailureFinder(report, trial, iter(())).failure()
        assert report.passes_last_failure == passes
