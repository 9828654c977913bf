"""The record of a search, the explanations drawn from it, and walking by hand."""

import random

import pytest

from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Move
from desktop_app.rules.rules import State
from desktop_app.search.explain import unused_tiles, why_not
from desktop_app.search.game import Game
from desktop_app.search.record import UNREACHED
from desktop_app.search.solve import solve
from tests.helpers import every_problem, random_case, solved


def distances_by_the_rules(rules, maze, last_depth):
    """Every state's distance, found by asking the rules and not the tables."""
    frontier = {State(cell) for cell in maze.find(Tile.START)}
    distances = {}
    for depth in range(last_depth + 1):
        frontier |= {rules.step(maze, state, Move.SWITCH) for state in frontier}
        frontier = {s for s in frontier if isinstance(s, State) and s not in distances}
        distances |= dict.fromkeys(frontier, depth)
        timed = [move for move in Move if move is not Move.SWITCH]
        frontier = {rules.step(maze, state, move) for state in frontier for move in timed}
        frontier = {state for state in frontier if isinstance(state, State)}
    return distances


@every_problem
def test_the_record_holds_each_state_at_its_true_distance(problem):
    for seed in range(60):
        record = solve(problem, random_case(problem, random.Random(seed))).record
        expected = distances_by_the_rules(record.rules, record.maze, record.last_depth)
        assert expected == {
            record.layout.unpack(int(state)): depth
            for depth in range(record.last_depth + 1)
            for state in record.states[record.span(depth)]
        }
        first = record.distances()
        if not any(record.maze[state.cell] is Tile.GOAL for state in expected):
            assert record.reached_cells().sum() == len({state.cell for state in expected})
        expected = {s: d for s, d in expected.items() if s.mode == record.rules.layer_of(s.mode)}
        assert (first != UNREACHED).sum() == len({state.cell for state in expected})
        for cell in {state.cell for state in expected}:
            nearest = min(depth for state, depth in expected.items() if state.cell == cell)
            assert first[cell] == record.states_at(cell)[0][1] == nearest


@every_problem
def test_following_the_hints_is_a_shortest_route(problem):
    for seed in range(60):
        solution = solve(problem, random_case(problem, random.Random(seed)))
        if route := solution.route:
            game = Game(route.rules, route.maze, route.state_at(0))
            while hint := game.hint():
                assert game.position.minute + hint.minutes_left == route.steps
                assert game.move(hint.move) is None
            assert (game.has_arrived, game.position.minute) == (True, route.steps)
        else:
            assert all(str(obstacle.text) for obstacle in why_not(solution.record).obstacles)


@pytest.mark.parametrize(
    ("problem_id", "rows", "obstacles"),
    [
        ("hdu1429", "@B^b", [("door B is reached, key b is not", (0, 1))]),
        ("hdu1429", "a@AC^", [("door C is reached, and there is no key c", (0, 3))]),
        ("hdu1429", "@*B^", [("walls close off every way to the goal", None)]),
        ("hdu1429", "A@*a^", [("walls close off every way to the goal", None)]),
        ("hdu1429", "@.", [("there is no goal", None)]),
        ("bnu49102", "031@", [("a platform is reached, a time stone is not", (0, 1))]),
        ("bnu49102", "0@321", [("a sapling is reached, but never in 2D", (0, 3))]),
        (
            "hdu1180",
            "S-.|*/***.T",
            [("a vertical stair is reached, but nothing beyond it can be entered", (0, 3))],
        ),
    ],
)
def test_why_not(problem_id, rows, obstacles):
    found = why_not(solved(problem_id, rows).record).obstacles
    assert [(str(obstacle.text), obstacle.cell) for obstacle in found] == obstacles


def test_a_guard_s_cell_is_reached_when_the_guard_is_passed():
    record = solved("hdu1242", "rxa").record
    assert (record.distances().tolist(), record.visits(3).tolist()) == ([[0, 2, 3]], [[1, 1, 1]])


def test_a_key_picked_up_in_passing_is_still_unused():
    route = solved("hdu1429", "B@abA^c").route
    assert unused_tiles(route) == [Tile.KEY_1, Tile.DOOR_1, Tile.KEY_2]
