"""Mistaken searches acted out, and the move at which one parts from the right one."""

import random

import pytest

from desktop_app.generator import edge_cases
from desktop_app.mistakes.catalogue import all_mistakes_of
from desktop_app.mistakes.queue_simulation import QueueBug, QueueSimulation
from desktop_app.mistakes.symmetries import symmetries
from desktop_app.mistakes.trace import Divergence, Visit, divergence_of, trace_of
from desktop_app.progress import no_progress
from desktop_app.search.solve import solve
from tests.helpers import case_of, problem_of, random_case


@pytest.mark.parametrize("problem_id", ["hdu1180", "hdu1429", "hdu1242", "boj1600", "abc176d"])
def test_with_no_habit_the_acting_is_right(problem_id):
    problem = problem_of(problem_id)
    for seed in range(12):
        case = random_case(problem, random.Random(seed))
        acted = QueueSimulation(problem, QueueBug(), case).trace(seed)
        assert acted.output == solve(problem, case).answer.output


def test_a_turned_cell_finds_its_way_back():
    problem = problem_of("hdu1429")
    case = case_of(problem, "@ab/cd^")
    turned = list(symmetries(problem, case))
    assert len({each.case.maze for each in turned}) == 8
    for each in turned:
        maze = each.case.maze
        cells = [(row, column) for row in range(maze.rows) for column in range(maze.columns)]
        assert all(maze[cell] == case.maze[each.back(cell)] for cell in cells)


@pytest.mark.parametrize(
    ("name", "rows", "divergence"),
    [
        ("forget-keys", "a@A^", Divergence((0, 0), Visit((0, 1), 2), True)),
        ("use-up-keys", "@aAA^", Divergence((0, 2), Visit((0, 3), 3), True)),
    ],
)
def test_the_first_move_that_differs_is_found(name, rows, divergence):
    problem = problem_of("hdu1429")
    mistake = next(each for each in all_mistakes_of(problem) if each.id == name)
    case = case_of(problem, rows)
    assert divergence_of(trace_of(solve(problem, case)), mistake.trace(case)) == divergence


def test_a_mistaken_search_shows_its_own_answer_on_the_goal():
    problem = problem_of("hdu1180")
    mistake = next(each for each in all_mistakes_of(problem) if each.id == "merge-wait")
    from_examples = [each.case for each in edge_cases.examples(problem, no_progress)]
    caught = [c for c in from_examples if mistake.output(c) != solve(problem, c).answer.output]
    assert caught
    for case in caught:
        search = solve(mistake.mistaken, case)
        goal = search.world.cell_of(search.route.stops()[-1][0])
        assert str(search.record.latest_costs(search.record.last_depth)[goal]) == mistake.output(
            case
        )
