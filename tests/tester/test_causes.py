"""A cause is given only on evidence."""

import shutil
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from desktop_app.generator.batches import small_batches
from desktop_app.generator.valid_case import validate
from desktop_app.mistakes.catalogue import all_mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.runner.process import Limits, Run, Usage, Verdict
from desktop_app.runner.source import CPP, Source
from desktop_app.search.answers import answer
from desktop_app.tester import diagnose, growth, stress, summary
from desktop_app.tester.growth import Trend
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.symptoms import Symptoms
from desktop_app.tester.timeouts import examine_timeout
from desktop_app.tester.trial import Failure, Trial
from tests.helpers import read
from tests.tester.specimens import QUICK_PYTHON

PROGRAMS = Path(__file__).parent / "programs"


def batch_of(problem, text):
    return tuple(validate(problem, case) for case in read(problem, text).cases)


def room(side, tile="0"):
    return f"{side} {side}/" + "/".join([tile * side] * side)


def small(problem):
    return islice(small_batches(problem, Rng(2), no_progress), 200)


def causes_of(failure, **found):
    report = Report(Plan(failure.problem, Source(CPP, ""), Limits(2)), failure=failure, **found)
    return " ".join(str(cause.text) for cause in summary.causes(report))


def plan_for(name, limits):
    path = PROGRAMS / name
    source, tool = Source.of_file(path), None
    if path.suffix == ".py":
        source, tool = replace(source, recipe=QUICK_PYTHON), Path(sys.executable)
    elif not shutil.which("g++"):
        pytest.skip("there is no C++ compiler")
    return Plan(PROBLEMS[path.parent.name], source, limits, tool=tool, watches=False)


class Modelled:
    """A right program whose use of time and memory is a function of the number of cells."""

    is_java = False

    def __init__(self, problem, usage_for):
        self.problem, self.usage_for, self.seconds_spent = problem, usage_for, 0

    def run(self, data, limits, progress):
        (case,) = read(self.problem, data.decode()).cases
        seconds, megabytes = self.usage_for(len(case.maze.cells))
        usage = Usage(min(seconds, limits.seconds), min(megabytes, limits.memory_megabytes))
        self.seconds_spent += usage.seconds
        if seconds > limits.seconds or megabytes > limits.memory_megabytes:
            verdict = Verdict.TIME if seconds > limits.seconds else Verdict.MEMORY
            return Run(verdict, "", "", None, usage)
        return Run(None, answer(self.problem, case).output, "", 0, usage)


class Printing:
    def __init__(self, problem, output_for):
        self.problem, self.output_for = problem, output_for

    def run(self, data, limits, progress):
        return Run(None, self.output_for(read(self.problem, data.decode()).cases[0]), "", 0)


@pytest.mark.parametrize(
    ("usage_for", "trend", "most_cells", "words"),
    [
        (lambda n: (4 ** (n**0.5) / 1e7, 1), Trend.EXPLODES, 400, "explodes"),
        (lambda n: (n * n / 1e6, 1), Trend.SUPERLINEAR, 10_000, "work grows far faster"),
        (lambda n: (0.1 + n / 900, 1), Trend.LINEAR, 10_000, "each state takes too long"),
        (lambda n: (0.01, n / 10), Trend.LINEAR, 10_000, "keeps too much"),
        (lambda n: (0.01, n * n / 1e5), Trend.SUPERLINEAR, 10_000, "memory grows far faster"),
        (lambda n: (99 * (n > 5), 1), None, 20, "never ends"),
        (lambda n: (99 * (n == 10_000), 1), None, 10_000, ""),
        (lambda n: (n**1.4 / 3e4, 1), None, 10_000, ""),
    ],
    ids=["explodes", "repeats", "slow", "large", "copies", "hangs", "one size", "unclear"],
)
def test_growth_is_named_only_when_it_is_clear(usage_for, trend, most_cells, words):
    problem = PROBLEMS["boj1261"]
    program = Modelled(problem, usage_for)
    trial = Trial(problem, program, Limits(10), no_progress)
    failure, found = examine_timeout(trial, trial.failure(batch_of(problem, room(100))))
    assert (found and found.trend) is trend
    assert failure.cells <= most_cells
    assert program.seconds_spent < 45
    assert trial.failure(failure.batch)
    said = causes_of(failure, growth=found)
    assert words in said if words else not said


def test_java_is_never_said_to_grow_in_step_as_it_speeds_up_while_it_runs():
    problem = PROBLEMS["boj1261"]
    program = Modelled(problem, lambda n: (0.1 + n / 900, 1))
    program.is_java = True
    trial = Trial(problem, program, Limits(10), no_progress)
    assert examine_timeout(trial, trial.failure(batch_of(problem, room(100))))[1] is None


@pytest.mark.slow
def test_a_real_program_that_explodes(monkeypatch):
    """Gentler growth is told only from modelled times, as real ones vary too much."""
    monkeypatch.setattr("desktop_app.tester.timeouts._MEASURING_SECONDS", 120)
    plan = plan_for("boj1261/ties_requeued.py", Limits(growth._SHORT_SECONDS))
    program = plan.builds.get(plan.source, plan.tool, plan.problem, no_progress).program
    trial = Trial(plan.problem, program, plan.limits, no_progress)
    rows = ["0" + "1" * 99, *["1" * 100] * 98, "1" * 99 + "0"]
    batch = batch_of(plan.problem, "/".join(["100 100", *rows]))
    failure = Failure(plan.problem, batch, Verdict.TIME, Run(None, "", "", 0))
    shown, found = examine_timeout(trial, failure)
    assert (found.trend, shown.cells <= 400) == (Trend.EXPLODES, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("boj2178/debug_line.py", "extra lines come before it"),
        ("boj2178/pasted_sample.py", "It printed the same for"),
        ("boj2178/uninitialised.cpp", "never set"),
    ],
)
def test_real_programs_get_their_one_true_cause(name, words, monkeypatch):
    monkeypatch.setattr(stress, "_SHRINKING_SECONDS", 0)
    monkeypatch.setattr(diagnose, "_SECONDS", 0)
    plan = plan_for(name, Limits(20))
    native = plan.builds.get(plan.source, plan.tool, plan.problem, no_progress).native
    if native and not native.compiles_with(("-ftrivial-auto-var-init=pattern",), "filled.exe"):
        pytest.skip("this compiler cannot fill variables")
    (cause,) = summary.causes(stress.stress(Report(plan), no_progress))
    assert words in str(cause.text)


@pytest.mark.parametrize(
    ("printed", "status", "errors", "said"),
    [
        ("3\ndone", 0, "", "Its output starts with the right answer"),
        ("Steps: 3", 0, "", "Its output ends with the right answer, but other text"),
        ("at 0 0\n4", 0, "", "It printed 2 lines"),
        ("13", 0, "", ""),
        ("-3", 0, "", ""),
        ("3", -11, "", "the crash comes after it"),
        ("3", 1, "", "Does main return 0?"),
    ],
)
def test_the_output_is_looked_at(printed, status, errors, said):
    problem, verdict = PROBLEMS["boj2178"], Verdict.CRASH if status else Verdict.WRONG
    batch = batch_of(problem, room(2, "1"))
    found = causes_of(Failure(problem, batch, verdict, Run(None, printed, errors, status)))
    assert said in found if said else not found


def symptoms_of(problem, output_for, text):
    trial = Trial(problem, Printing(problem, output_for), Limits(1), no_progress)
    return Symptoms(trial, trial.failure(batch_of(problem, text)), small(problem))


@pytest.mark.slow
def test_another_problem_is_named_only_if_its_answers_are_printed():
    other = PROBLEMS["hdu1242"]
    problem = replace(other, output=other.output._replace(prefix="Case {case}: "))
    found = symptoms_of(problem, lambda case: answer(other, case).output, "1 2/ra").other_problem()
    assert f"Is it written for {other.name}?" in str(found)
    assert symptoms_of(problem, lambda case: "1", "1 2/ra").other_problem() is None


def test_a_program_that_prints_for_other_mazes_is_not_asked_about_files():
    problem = PROBLEMS["boj2178"]
    symptoms = symptoms_of(problem, lambda case: "1" * (case.maze.columns > 2), room(2, "1"))
    assert "nothing for this input" in str(symptoms.constant_output())


@pytest.mark.slow
def test_one_wrong_answer_names_no_mistake(monkeypatch):
    """There is no time for sampling, as with Java on a busy computer."""
    monkeypatch.setattr(diagnose, "_SECONDS", -1)
    problem = PROBLEMS["boj2206"]
    (shown,) = batch = batch_of(problem, "3 4/0110/0110/0010")
    assert any(each.output(shown.case) == "-1" for each in all_mistakes_of(problem))
    program = Printing(problem, lambda c: "-1" if c == shown.case else answer(problem, c).output)
    trial = Trial(problem, program, Limits(1), no_progress)
    assert diagnose.diagnose(trial, [trial.failure(batch)], small(problem)) is None
