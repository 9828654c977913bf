import importlib.util
import random
from types import SimpleNamespace

import psutil
import pytest

from desktop_app.limits import LimitError
from desktop_app.maze import edits
from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import KEYS, Tile
from desktop_app.problems import PROBLEMS
from desktop_app.rules.mechanic import Move
from desktop_app.rules.rules import State
from desktop_app.search import search
from desktop_app.search.batch import solve_all
from desktop_app.search.solve import NoStartError, solve
from desktop_app.text import UserError
from tests import reference
from tests.helpers import ROOT, every_problem, maze_of, random_case, rows_of, solved

ALL_THREE = PROBLEMS["mixed"]


def assert_replays(route):
    """Walk the route by the rules themselves, which the kernel's tables never touch."""
    state = route.state_at(0)
    assert (route.maze[state.cell], state.mode) == (Tile.START, 0)
    for minute, move in enumerate(route.moves, 1):
        state = route.rules.step(route.maze, state, Move(move))
        assert isinstance(state, State)
        if state != route.state_at(minute):
            state = route.rules.step(route.maze, state, Move.SWITCH)
        assert state == route.state_at(minute)
    assert route.maze[state.cell] is Tile.GOAL


def assert_agrees_with_reference(problem, seeds):
    routes = 0
    for seed in range(seeds):
        case = random_case(problem, random.Random(seed))
        rows = rows_of(problem, case.maze)
        route = solve(problem, case).route
        assert (route and route.steps) == reference.shortest(problem.id, rows.split("/")), rows
        if route:
            assert_replays(route)
            routes += 1
    assert seeds / 4 < routes < seeds


@every_problem
def test_kernel_agrees_with_an_obvious_search(problem):
    assert_agrees_with_reference(problem, 600)


def test_all_three_mechanics_compose():
    route = solve(ALL_THREE, Case(maze_of(ALL_THREE, "a.S|@3A-T"))).route
    assert [(event.minute, event.cell, str(event.text)) for event in route.events] == [
        (2, (0, 0), "take key a"),
        (5, (0, 2), "wait"),
        (6, (0, 3), "cross a stair"),
        (6, (0, 4), "switch to 3D"),
        (8, (0, 6), "open door A"),
        (9, (0, 7), "cross a stair"),
    ]


def test_slices_of_any_size_give_the_same_answer(monkeypatch):
    monkeypatch.setattr(search, "SLICE", 1)
    assert_agrees_with_reference(ALL_THREE, 150)


def test_the_kernel_source_also_runs_interpreted(monkeypatch):
    spec = importlib.util.spec_from_file_location("plain", ROOT / "desktop_app/search/kernel.py")
    plain = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain)
    assert not plain.is_compiled()
    monkeypatch.setattr(search, "kernel", plain)
    assert_agrees_with_reference(ALL_THREE, 150)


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
    assert_replays(route)
    assert (route.steps, [str(event.text) for event in route.events]) == (steps, events)


def test_a_route_too_slow_is_still_found():
    solution = solved("hdu1429", "a@A^", 4)
    assert (solution.output, solution.too_slow, solution.route.steps) == ("-1", True, 4)


def test_no_start_is_an_error_that_names_the_case():
    problem = PROBLEMS["hdu1180"]
    cases = [Case(maze_of(problem, rows)) for rows in ("S.T", "..T")]
    with pytest.raises(NoStartError):
        solve(problem, cases[1])
    with pytest.raises(UserError, match="case 2: the maze has no start"):
        solve_all(problem, cases, str)


def test_the_state_limit_counts_only_the_keys_present():
    problem = PROBLEMS["hdu1429"]
    maze = edits.stamp(Maze.blank(600, 600), maze_of(problem, "@^j"), (0, 0))
    assert solve(problem, Case(maze, 9)).output == "1"
    with pytest.raises(LimitError, match="250,000,000 states"):
        solve(problem, Case(edits.stamp(maze, Maze(1, 10, bytes(KEYS)), (5, 0)), 9))


def test_a_large_search_stops_before_the_memory_runs_out(monkeypatch):
    problem = PROBLEMS["hdu1429"]
    maze = edits.stamp(Maze.blank(200, 200), maze_of(problem, "@abcdefghij"), (0, 0))
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=2**20))
    with pytest.raises(UserError, match="not enough memory"):
        solve(problem, Case(maze, 9))


def test_a_byte_that_is_no_tile_never_reaches_the_kernel():
    with pytest.raises(ValueError, match="no tile"):
        solve(PROBLEMS["hdu1180"], Case(Maze(1, 2, bytes([Tile.START, 200]))))


def test_cases_solved_side_by_side_keep_their_order():
    problem = PROBLEMS["hdu1885"]
    field = edits.paint(Maze.blank(100, 101), [(0, 0)], Tile.START)
    cases = [Case(edits.paint(field, [(row, 100)], Tile.GOAL)) for row in range(70)]
    assert solve_all(problem, cases, lambda found: found.route.steps) == list(range(100, 170))
