from itertools import islice

import pytest

from desktop_app.generator.batches import small_batches
from desktop_app.generator.valid_case import validate
from desktop_app.mistakes.catalogue import all_mistakes_of, pairs_with
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.source import CPP, Source
from desktop_app.tester import summary
from desktop_app.tester.diagnose import diagnose
from desktop_app.tester.evidence import Evidence
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.trial import Failure, Trial
from tests.helpers import read

pytestmark = pytest.mark.slow


def answered(problem, text):
    return tuple(validate(problem, case) for case in read(problem, text).cases)


def report_of(failure, **found):
    return Report(Plan(failure.problem, Source(CPP, ""), Limits(1)), failure=failure, **found)


def test_a_mistake_is_not_named_for_a_maze_too_large_to_simulate_it():
    problem = PROBLEMS["boj2206"]
    (large,) = answered(problem, "100 100/" + ("0" * 100 + "/") * 100)
    evidence = Evidence(Trial(problem, None, Limits(1), no_progress))
    evidence.add((large,), Run(None, "-1\n", "", 0))
    simulated = [each for each in all_mistakes_of(problem) if each.queue_bug]
    assert simulated
    assert not any(evidence.allows(each, large) for each in simulated)


def test_every_mistake_has_a_lesson_and_can_be_paired():
    for problem in PROBLEMS.values():
        for mistake in all_mistakes_of(problem):
            assert all(mistake.lesson)
            assert all(pair.parts[0] is mistake for pair in pairs_with(mistake))


@pytest.mark.parametrize(
    ("problem_id", "name", "text", "words"),
    [
        ("hdu1242", "last-start", "1 4/ra.r", "because there are several"),
        ("hdu1429", "forget-keys+deadline", "2 2 1/@^/..", "exactly at the limit"),
    ],
)
def test_rarer_mistakes_and_pairs_are_named_and_explained(problem_id, name, text, words):
    problem = PROBLEMS[problem_id]
    known = (each for one in all_mistakes_of(problem) for each in (one, *pairs_with(one)))
    mistake = next(each for each in known if each.id == name)

    class Mistaken:
        command_for_many = ()

        def run(self, data, limits, progress):
            outputs = mistake.outputs(read(problem, data.decode()).cases)
            return Run(None, problem.output.file_text(outputs), "", 0)

    trial = Trial(problem, Mistaken(), Limits(1), no_progress)
    failure = trial.failure(answered(problem, text))
    found = diagnose(trial, [failure], islice(small_batches(problem, Rng(2), no_progress), 4))
    assert set(found.id.split("+")) == set(name.split("+"))
    said = " ".join(map(str, summary.remarks(report_of(failure, mistake=found))))
    assert words in said
    assert said.count("The usual fix") == len(name.split("+"))


@pytest.mark.parametrize(
    ("problem_id", "text", "printed", "hint"),
    [
        ("cses1193", "1 3/A#B", "YES\n0\nR", "There is no route."),
        ("cses1193", "1 2/AB", "NO\n1\nR", "There is a route."),
        ("hdu1180", "1 2/ST/1 3/S.T", "1", "It answers only the first case."),
    ],
)
def test_hints_are_true(problem_id, text, printed, hint):
    problem = PROBLEMS[problem_id]
    failure = Failure(problem, answered(problem, text), Verdict.WRONG, Run(None, printed, "", 0))
    (said,) = summary.remarks(report_of(failure))
    assert str(said).startswith(hint)
