"""Known answers: the small examples that pin each rule, and the published cases."""

import pytest

from desktop_app.formats.load import load, read_file
from desktop_app.problems import PROBLEMS
from desktop_app.search.solve import solve
from tests.helpers import SHARED, every_problem, needs_shared, read


@pytest.mark.parametrize(
    ("problem_id", "text", "output"),
    [
        ("bnu49102", "1/1 4/0@21", "3"),
        ("bnu49102", "1/1 5/@0.31", "5"),
        ("bnu49102", "1/1 3/031", "-1"),
        ("hdu1180", "1 3/S-T", "1"),
        ("hdu1180", "1 3/S|T", "2"),
        ("hdu1180", "3 3/..S/|.-/T|.", "3"),
        ("hdu1180", "2 2/S|/|T", "-1"),
        ("hdu1180", "1 4/S--T", "-1"),
        (
            "hdu1180",
            "4 16/*|**************/|S|............./*|*************./***T............",
            "28",
        ),
        ("hdu1429", "2 4 5/a@A^/****", "4"),
        ("hdu1429", "2 4 4/a@A^/****", "-1"),
        ("hdu1885", "1 4/b*BX//0 0", "Escape possible in 4 steps."),
        ("hdu1885", "1 5/X..*X//0 0", "Escape possible in 1 steps."),
        ("hdu1885", "1 2/*g//0 0", "The poor student is trapped!"),
    ],
)
def test_rule(problem_id, text, output):
    (case,) = read(problem_id, text).cases
    assert solve(PROBLEMS[problem_id], case).output == output


@needs_shared
@every_problem
def test_published_cases(problem):
    inputs = sorted((SHARED / "cases" / problem.id).glob("*.in"))
    assert inputs
    for path in inputs:
        cases = load(read_file(path), problem=problem).cases
        outputs = [solve(problem, case).output for case in cases]
        assert outputs == path.with_suffix(".out").read_text("utf-8").splitlines(), path.name
