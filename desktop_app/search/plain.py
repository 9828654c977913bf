"""Reduces a maze to walls and floor, for questions about its shape alone."""

from collections.abc import Iterable

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.rules.model import Role

WALL, START, GOAL = 1, 2, 3
_FILE = """
format = 1
tiles = { "." = "floor", "#" = "wall", "S" = "start", "T" = "goal" }
"""
_FLOORS = '''
input.layout = """floors rows columns
grid"""
moves.step = "six"
'''


def plain_problem(*, has_floors: bool) -> Problem:
    return read_problem(_FILE + _FLOORS * has_floors)


def plain_case(problem: Problem, case: Case) -> Case:
    """Every tile but the walls and the ends becomes floor."""
    roles = {Role.FLOOR: FLOOR, Role.WALL: WALL, Role.START: START, Role.GOAL: GOAL}
    maze = case.maze.replacing({t: roles[kind.role] for t, kind in problem.rules.kind_of.items()})
    return Case(_marked(maze, problem.marked_ends(case).items(), roles))


def _marked(maze: Maze, ends: Iterable[tuple[Role, Cell]], tiles: dict[Role, int]) -> Maze:
    for role, cell in ends:
        maze = edits.paint(maze, [cell], tiles[role])
    return maze
