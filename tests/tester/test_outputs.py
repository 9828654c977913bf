"""Prefixes, routes as lines, and problems with several right outputs."""

import random

import pytest

from desktop_app.exporting.export import prepare_export
from desktop_app.formats.judge_output import answers_in
from desktop_app.formats.load import load
from desktop_app.generator.valid_case import validate
from desktop_app.search.answers import answer, answer_all
from desktop_app.search.checker import fault_of_output
from desktop_app.text import UserError
from tests.helpers import case_of, own_problem, problem_of
from tests.oracles.table import JUDGES

TAKES = "It takes {} seconds to reach the target position, let me show you the way./"


def fault(problem, rows, printed):
    problem = problem_of(problem)
    return str(fault_of_output(problem, case_of(problem, rows), printed.replace("/", "\n")))


@pytest.mark.parametrize(
    ("rows", "printed", "words"),
    [
        ("#.##/#A../##.#", "YES/1/U", "None"),
        ("#.##/#A../##.#", "YES/2/RR", "None"),
        ("#.##/#A../##.#", "YES/1/RR", "must come with: YES 2"),
        ("#.##/#A../##.#", "YES/1/R", "misses the goal"),
        ("#.##/#A../##.#", "YES/0", "misses the goal"),
        ("#.##/#A../##.#", "YES/11/RLRLRLRLRLU", "None"),
        ("#.##/#A../##.#", "YES/13/RLRLRLRLRLRLU", "more moves than the maze has cells"),
        ("#.##/#A../##.#", "NO", "There is a route"),
        ("#.##/#A../##M#", "YES/2/RR", "Step 1 of its route is refused: a monster"),
        ("###/#A#/###", "YES/1/U", "There is no route"),
        ("A.", "YES/0", "None"),
        ("A.", "YES/1/R", "None"),
        ("A.", "", "must come with: YES 0"),
    ],
)
def test_any_safe_route_is_accepted_with_its_own_length(rows, printed, words):
    assert words in fault("cses1194", rows, printed)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("1s:(0,0)->(0,1)/2s:(0,1)->(1,1)/3s:FIGHT AT (1,1)/FINISH", "None"),
        ("1s:(0,0)->(1,0)/2s:(1,0)->(1,1)/3s:FIGHT AT (1,1)/FINISH", "None"),
        ("1s:(0,0)->(1,0)/2s:(1,0)->(1,1)/FINISH", "Line 3 of its route should be: 3s:FIGHT"),
        ("1s:(0,0)->(1,0)/2s:(1,0)->(1,1)/3s:FIGHT AT (1,1)", "more than the route differs"),
        ("1s:(0,0)->(1,1)/FINISH", "Line 1 of its route is no step that can come next"),
        ("1s:(0,0)->(-1,0)/FINISH", "Step 1 of its route is refused: the maze ends"),
        ("1s:(0,0)->(1,0)/FINISH", "misses the goal"),
        (
            "1s:(0,0)->(1,0)/2s:(1,0)->(0,0)/3s:(0,0)->(1,0)/"
            "4s:(1,0)->(1,1)/5s:FIGHT AT (1,1)/FINISH",
            "not a best one",
        ),
    ],
)
def test_a_route_of_lines_is_followed(lines, words):
    assert words in fault("hdu1026", "../.1", TAKES.format(3) + lines)


def test_the_routes_of_an_independent_solver_are_accepted():
    problem, theirs, others = problem_of("hdu1026"), JUDGES["hdu1026"], 0
    for seed in range(60):
        text = theirs.make(random.Random(seed))
        cases = load(text, problem=problem).cases
        ours = [each.output for each in answer_all(problem, cases)]
        printed = answers_in(problem.output, theirs.solve(text), ours)
        for case, own, other in zip(cases, ours, printed, strict=True):
            assert fault_of_output(problem, case, other) is None, text
            others += own.strip() != other.strip()
    assert others


@pytest.mark.parametrize(
    ("printed", "answers"),
    [
        ("Case #1/a//Case #2/b/", ["a", "b"]),
        ("Case #1 \r/x\r/\r/Case #2\r/y\r/\r/", ["x", "y"]),
        ("Case #1/a/Case #2/b/", None),
        ("Case #1/a//Case #1/b/", None),
        ("Case #1/a//Case #2/", None),
        ("Case #1/a//Case #2/b/c/", None),
        ("", None),
    ],
)
def test_prefixes_and_blank_lines_must_be_right(printed, answers):
    output = problem_of("uva10047").output
    assert answers_in(output, printed.replace("/", "\n"), ["a", "b"]) == answers


def test_a_longer_route_does_not_shift_the_cases_after_it():
    output = problem_of("hdu1026").output
    long = (TAKES.format(2) + "1s:(0,0)->(0,1)/2s:FIGHT AT (0,1)/FINISH").replace("/", "\n")
    answers = [long, output.none, long]
    assert answers_in(output, output.file_text(answers), [output.none, long, long]) == answers


def test_each_exported_file_numbers_its_cases():
    problem = problem_of("boj4485")
    cases = [case_of(problem, rows) for rows in ("12/34", "00/00")]
    export = prepare_export(problem, cases, with_answers=True)
    assert export.answers == (b"Problem 1: 7\nProblem 2: 0\n",)


def test_lines_count_as_the_input_does_and_are_bounded():
    lines = 'route = "<\\n{moves}\\n>"\nstep = "{row} {column}"\npause = "{time}"'
    problem = own_problem(f"x.extra = 2\ny.extra = 900000000\n[output]\n{lines}")
    assert answer(problem, case_of(problem, "SxT")).output.split("\n")[1:-1] == [
        *("1 2", "2", "3", "1 3")
    ]
    with pytest.raises(UserError, match="too long to print"):
        answer(problem, case_of(problem, "SyT"))


@pytest.mark.parametrize(
    ("rows", "is_kept"),
    [("S./#T", True), ("S./.T", False), ("S.T/...", True), ("S..T/..#.", True), ("S.#/...", False)],
)
def test_the_promise_of_one_best_route(rows, is_kept):
    problem = own_problem('[promises]\nroute = "one"')
    case = case_of(problem, rows)
    assert hasattr(validate(problem, case), "output") == is_kept
    assert bool(prepare_export(problem, [case]).remarks.broken_promises) != is_kept
