"""Flipping and turning a problem's maze, so that tiles that have a direction go along."""

from collections.abc import Callable

from desktop_app.maze import edits
from desktop_app.maze.maze import Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Holds, Role
from desktop_app.text import Message

Turning = Callable[[Problem, Maze], Maze]


def flip_left_right(problem: Problem, maze: Maze) -> Maze:
    return edits.flip_left_right(maze).replacing(problem.mirrored)


def flip_top_bottom(problem: Problem, maze: Maze) -> Maze:
    """To a tile, this is a flip from left to right and then half a turn."""
    flipped = edits.flip_top_bottom(maze).replacing(problem.mirrored)
    return flipped.replacing(problem.turned).replacing(problem.turned)


def turn_clockwise(problem: Problem, maze: Maze) -> Maze:
    return edits.turn_clockwise(maze, problem.turned)


def turn_anticlockwise(problem: Problem, maze: Maze) -> Maze:
    return edits.turn_anticlockwise(maze, problem.turned)


def what_does_not_turn(problem: Problem) -> list[Message]:
    """Notes on what the rules fix, so that a flipped or turned maze may have another answer."""
    notes = []
    if {problem.end_name(Role.START), problem.end_name(Role.GOAL)} & {"top_left", "bottom_right"}:
        notes.append(Message("A start or goal that the judge fixes in a corner stays there."))
    variables = problem.rules.variables
    if any(each.holds is Holds.DIRECTION and each.starts is not None for each in variables):
        notes.append(Message("The rules fix the direction at the start, so it stays as it was."))
    return notes
