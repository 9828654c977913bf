"""The record of a search, the explanations drawn from it, and walking by hand."""

import heapq
import random

import pytest

from desktop_app.rules.checked import checked
from desktop_app.rules.directions import DOWN, LEFT, RIGHT, STAY
from desktop_app.search.explain import unused_tiles, why_not
from desktop_app.search.game import Game
from desktop_app.search.record import UNREACHED
from desktop_app.search.solve import solve
from tests.helpers import every_problem_id, own_problem, problem_of, random_case, solved


def distances_by_single_steps(solution, last_depth):
    """Find every state's distance by asking for steps as Play does."""
    world, distances = solution.world, {}
    heap = sorted((cost, state) for state, cost in solution.starts)
    while heap and heap[0][0] <= last_depth:
        cost, state = heapq.heappop(heap)
        if state not in distances:
            distances[state] = cost
            ends_here = world.is_goal(state) and checked(world.rules).is_weighted
            for step in [] if ends_here else world.steps_from(state, cost):
                if step.state is not None:
                    heapq.heappush(heap, (cost + step.cost, step.state))
    return distances


@every_problem_id
def test_the_record_holds_each_state_at_its_true_distance(problem_id):
    problem = problem_of(problem_id)
    for seed in range(15):
        solution = solve(problem, random_case(problem, random.Random(seed)))
        record, world = solution.record, solution.world
        if len(record.states) > 200:
            continue
        expected = distances_by_single_steps(solution, record.last_depth)
        depths = range(record.last_depth + 1)
        assert expected == {s: d for d in depths for s in record.states[record.span(d)].tolist()}
        nearest = {world.cell_of(state): expected[state] for state in reversed(expected)}
        nearest = {cell: depth for cell, depth in nearest.items() if world.maze.area.holds(cell)}
        first = record.distances()
        assert (first != UNREACHED).sum() == record.reached_cells().sum() == len(nearest)
        for cell, depth in nearest.items():
            assert first[cell] == record.states_at(cell, record.last_depth)[0][1] == depth


@every_problem_id
def test_following_the_hints_is_a_best_route(problem_id):
    problem = problem_of(problem_id)
    for seed in range(20):
        solution = solve(problem, random_case(problem, random.Random(seed)))
        if route := solution.route:
            game = Game(solution.world, solution.starts[0])
            while hint := game.hint():
                assert game.position.cost + hint.cost_left == route.cost
                assert game.move(lambda step: step.state == hint.state) is None
            assert (game.has_arrived, game.position.cost) == (True, route.cost)
        else:
            assert all(str(obstacle.text) for obstacle in why_not(solution.record).obstacles)


@pytest.mark.parametrize(
    ("problem", "rows", "way", "reason"),
    [
        ("hdu1429", "@Cc", RIGHT, "door C needs key c"),
        ("hdu1429", "@Cc", LEFT, "the maze ends there"),
        ("hdu1429", "@Cc", STAY, "the rules have no such move"),
        ("mixed", "SCc", STAY, "there is nothing to switch here"),
        ("hdu1180", "S.T", STAY, "waiting changes nothing here"),
        ("bnu49102", "03@", RIGHT, "a platform can be entered only in 3D"),
        ("bnu49102", "03@", STAY, "there is nothing to switch here"),
        ("hdu1180", "S-*", RIGHT, "a wall is in the way"),
        ("hdu1180", "S-", RIGHT, "the maze ends there"),
        ("hdu1180", "S|T", RIGHT, "nobody can stand on a stair"),
        (own_problem('x = { needs = "rows > 5" }'), "SxT", RIGHT, "that needs: rows > 5"),
    ],
)
def test_a_refused_move_says_why(problem, rows, way, reason):
    solution = solved(problem, rows)
    game = Game(solution.world, solution.starts[0])
    assert str(game.move(lambda step: step.direction == way)).startswith(reason)


@pytest.mark.parametrize(
    ("problem_id", "rows", "names"),
    [
        ("hdu1429", "@jcA", ["no keys", "key c", "key j", "keys c, j"]),
        ("bnu49102", "0@", ["2D", "3D"]),
        ("bnu49102", "023", ["the only state"]),
        ("hdu1180", "S|", ["even minute", "odd minute"]),
        ("mixed", "Sa", ["no keys", "key a"]),
    ],
)
def test_a_maze_has_only_the_modes_that_its_tiles_can_produce(problem_id, rows, names):
    world = solved(problem_id, rows).world
    assert [str(world.modes.name(mode)) for mode in range(world.state_layout.modes)] == names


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
    assert route.world.problem.characters_of(unused_tiles(route)) == "bBc"


@pytest.mark.parametrize("ways", [(RIGHT, DOWN), (DOWN, RIGHT)])
def test_a_player_who_may_start_facing_anywhere_pays_for_no_first_turn(ways):
    solution = solved("boj6087", "C./.C")
    game = Game(solution.world, *solution.starts)
    for way in ways:
        assert game.move(lambda step, way=way: step.direction == way) is None
    assert (game.has_arrived, game.position.cost) == (True, 1)
