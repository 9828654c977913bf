import random
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from desktop_app.engine import machine, memory
from desktop_app.formats.load import load
from desktop_app.generator.terrain import as_case_of, snake
from desktop_app.limits import LimitError
from desktop_app.maze import edits
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.answers import NoStartError, answer, answer_all
from desktop_app.search.solve import solve
from desktop_app.text import UserError
from tests.helpers import (
    case_of,
    every_problem_id,
    maze_of,
    problem_of,
    solved,
    tile_of,
)
from tests.oracles.table import JUDGES

ALL_THREE = PROBLEMS["mixed"]


def assert_agrees_with_its_judge(problem_id, seeds, find=answer_all):
    problem, judge, outputs = problem_of(problem_id), JUDGES[problem_id], set()
    for seed in range(seeds):
        text = judge.make(random.Random(seed))
        ours = problem.output.file_text(
            each.output for each in find(problem, load(text, problem=problem).cases)
        )
        assert judge.accepts(text, ours), f"{text}ours:\n{ours}theirs:\n{judge.solve(text)}"
        outputs.add(ours)
    assert len(outputs) > 1


@every_problem_id
def test_answers_agree_with_an_independent_solver(problem_id):
    assert_agrees_with_its_judge(problem_id, 250)


def solve_and_replay(problem, cases):
    for case in cases:
        solution = solve(problem, case)
        if route := solution.route:
            assert solution.world.is_goal(int(route.states[-1]))
            costs = [route.cost_at(moment) for moment in range(route.last_moment + 1)]
            assert (costs, costs[-1]) == (sorted(costs), route.cost)
            assert route.cells.tolist() == [list(route.cell_at(m)) for m in range(len(costs))]
        yield solution.answer


@every_problem_id
def test_the_smallest_slices_give_the_same_answers_and_whole_routes(problem_id, monkeypatch):
    monkeypatch.setattr(machine, "SLICE", 1)
    assert_agrees_with_its_judge(problem_id, 12, solve_and_replay)


def test_all_three_mechanics_compose():
    route = solve(ALL_THREE, Case(maze_of(ALL_THREE, "a.S|@3A-T"))).route
    assert [(event.moment, event.cell, str(event.text)) for event in route.events] == [
        (2, (0, 0), "take key a"),
        (5, (0, 2), "wait"),
        (6, (0, 3), "cross a stair"),
        (6, (0, 4), "switch to 3D"),
        (8, (0, 6), "open door A"),
        (9, (0, 7), "cross a stair"),
    ]


@pytest.mark.parametrize(
    ("rows", "steps", "events"),
    [
        ("ba@BA^", 7, ["take key a", "take key b", "open door B", "open door A"]),
        ("@a.aA^", 5, ["take key a", "open door A"]),
        ("^B@jJb", 8, ["take key j", "open door J", "take key b", "open door B"]),
    ],
    ids=["over a key already held", "two copies of a key", "through a door twice"],
)
def test_routes_over_keys_are_retraced(rows, steps, events):
    route = solved("hdu1429", rows, 99).route
    assert (route.cost, [str(event.text) for event in route.events]) == (steps, events)


def test_a_route_too_slow_is_still_found():
    solution = solved("hdu1429", "a@A^", 4)
    assert (solution.answer.output, solution.answer.too_slow, solution.route.cost) == (
        "-1",
        True,
        4,
    )


def test_no_start_is_an_error_that_names_the_case():
    problem = PROBLEMS["hdu1180"]
    cases = [Case(maze_of(problem, rows)) for rows in ("S.T", "..T")]
    with pytest.raises(NoStartError):
        solve(problem, cases[1])
    with pytest.raises(UserError, match="case 2: the maze has no start"):
        answer_all(problem, cases)


def test_the_state_limit_counts_only_the_keys_present():
    problem = PROBLEMS["hdu1429"]
    maze = edits.stamp(Maze.blank(600, 600), maze_of(problem, "@^j"), (0, 0))
    assert answer(problem, Case(maze, (9,))).output == "1"
    with pytest.raises(LimitError, match="250,000,000 states"):
        solve(problem, Case(edits.stamp(maze, maze_of(problem, "abcdefghij"), (5, 0)), (9,)))


def test_a_large_search_stops_before_the_memory_runs_out(monkeypatch):
    problem = PROBLEMS["hdu1429"]
    maze = edits.stamp(Maze.blank(200, 200), maze_of(problem, "@abcdefghij"), (0, 0))
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=2**20))
    with pytest.raises(UserError, match="not enough memory"):
        solve(problem, Case(maze, (9,)))


def test_a_route_longer_than_the_memory_first_set_aside():
    problem = PROBLEMS["hdu1885"]
    route = solve(problem, as_case_of(problem, snake(601, 600))).route
    assert route.cost * 4 * memory.LOG_WORDS > memory.GROWTH
    assert (route.cost, route.cell_at(601)) == (301 * 599 + 600, (2, 599))


def test_a_record_outlives_the_searches_after_it():
    states = solved("hdu1429", "a@A^").record.states
    before = states.tolist()
    for _ in range(10):
        solved("hdu1429", "^...@....")
    assert states.tolist() == before


def test_progress_is_told_and_can_cancel():
    case, told = (
        case_of(
            "hdu1429", edits.stamp(Maze.blank(60, 60), maze_of("hdu1429", "@abcdefghij"), (0, 0))
        ),
        [],
    )

    def cancel_at_the_third(reached, most):
        told.append(reached)
        assert most == 60 * 60 * 1024
        if len(told) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(PROBLEMS["hdu1429"], case, cancel_at_the_third)
    assert 0 < told[0] < told[1] < told[2]
    assert solved("hdu1429", "a@A^").answer.output == "4"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_it_solves_with_little_address_space():
    command = [
        "sh",
        "-c",
        'ulimit -v 2000000; exec "$0" -m desktop_app solve --json',
        sys.executable,
    ]
    done = subprocess.run(command, input=b"1 3\nS|T\n", capture_output=True, check=True)
    assert b'"steps": 2' in done.stdout


def test_cases_solved_side_by_side_keep_their_order():
    problem = PROBLEMS["hdu1885"]
    field = edits.paint(Maze.blank(100, 101), [(0, 0)], tile_of(problem, "*"))
    cases = [
        Case(edits.paint(field, [(row, 100)], tile_of(problem, "X"))) for row in range(100)
    ] * 3
    assert [found.cost for found in answer_all(problem, cases)] == list(range(100, 200)) * 3
