import hashlib

import pytest

from desktop_app.formats.writer import write_case
from desktop_app.lab.generate import Request, generate
from desktop_app.lab.terrain import STYLES
from desktop_app.maze.tiles import KEYS, PLAIN_TILES
from desktop_app.problems import PROBLEMS
from desktop_app.problems.checks import check_case
from desktop_app.text import UserError
from tests import reference
from tests.helpers import every_problem, rows_of


def steps_of(problem, case, *, ignoring_mechanics=False):
    rows = rows_of(problem, case.maze)
    for tile, character in problem.characters.items():
        if ignoring_mechanics and tile not in PLAIN_TILES:
            rows = rows.replace(character, ".")
    return reference.shortest(problem.id, rows.split("/"))


def is_solvable(problem, case):
    steps = steps_of(problem, case)
    return steps is not None and steps < (case.deadline or 10**9)


@every_problem
@pytest.mark.parametrize("style", STYLES)
def test_solvable_mazes_keep_the_promises_differ_and_need_the_mechanic(problem, style):
    cases = generate(problem, Request(7, 9, 20, 1, style, solvable=True))
    assert len({case.maze for case in cases}) == 20
    assert not any(f.breaks_promise for case in cases for f in check_case(problem, case))
    assert all(is_solvable(problem, case) for case in cases)
    changed = [steps_of(problem, c) != steps_of(problem, c, ignoring_mechanics=True) for c in cases]
    assert sum(changed) >= (10 if problem.rules.mechanics else 0)


@every_problem
def test_both_gives_unsolvable_mazes_only_where_the_judge_does(problem):
    kinds = {is_solvable(problem, case) for case in generate(problem, Request(6, 6, 9, 2))}
    assert kinds == ({True} if problem.promises.has_route else {True, False})


def test_t_is_at_and_around_the_answer_and_the_last_key_turns_up():
    problem = PROBLEMS["hdu1429"]
    cases = generate(problem, Request(5, 6, 60, 3))
    slack = {case.deadline - (steps_of(problem, case) or 0) for case in cases}
    assert {-1, 0, 1, 2} <= slack
    assert any(case.maze.has(KEYS[9]) for case in cases)
    for seed in range(6):
        assert any(
            c.deadline == steps_of(problem, c) for c in generate(problem, Request(9, 9, 3, seed))
        )
    unsolvable = generate(problem, Request(5, 6, 20, 3, solvable=False))
    assert not any(is_solvable(problem, case) for case in unsolvable)


@pytest.mark.parametrize("problem_id", ["hdu1180", "hdu1885"])
def test_one_row_mazes_where_the_judge_allows_them(problem_id):
    cases = generate(PROBLEMS[problem_id], Request(1, 12, 10, 4))
    assert {case.maze.rows for case in cases} == {1}


def test_a_seed_gives_the_same_bytes_everywhere():
    digest = hashlib.sha256()
    for problem_id in ("bnu49102", "hdu1180", "hdu1429", "hdu1885"):
        for case in generate(PROBLEMS[problem_id], Request(9, 12, 6, 2026)):
            digest.update(write_case(PROBLEMS[problem_id], case))
    assert digest.hexdigest()[:16] == "e9acdf7e23277b8c"


@pytest.mark.parametrize(
    ("problem_id", "request_", "reason"),
    [
        ("hdu1429", Request(1, 9, 1, 0), "the judge's are 2 to 20"),
        ("hdu1180", Request(5, 5, 1, 0, solvable=False), "only mazes that have a route"),
        ("hdu1180", Request(1, 2, 3, 0), "found only 2 different"),
        ("hdu1885", Request(1, 1, 1, 0, solvable=True), "found only 0"),
        ("hdu1885", Request(5, 5, 0, 0), "at least 1"),
        ("hdu1885", Request(100, 100, 99_999, 0), "64 MiB"),
    ],
)
def test_an_impossible_request_gives_the_reason(problem_id, request_, reason):
    with pytest.raises(UserError, match=reason):
        generate(PROBLEMS[problem_id], request_)
