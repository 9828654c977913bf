"""Flipping and turning a problem's maze, so that tiles that have a direction go along."""

from collections.abc import Callable
from dataclasses import replace

from desktop_app.maze import edits
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.directions import SIDES, Direction, sides_spelt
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


def turned_case(problem: Problem, case: Case, change: edits.Reshape) -> Case:
    """Flip or turn a whole case, with its markers and any first facing that is a letter."""
    numbers = dict(zip(problem.layout.numbers, case.numbers, strict=True))
    for name in {each.given_by for each in problem.rules.variables if each.given_by}:
        sides = sides_spelt(problem.layout.letters_of(name))
        if (side := _turned_side(sides[numbers[name]], change)) in sides:
            numbers[name] = sides.index(side)
    return replace(edits.reshaped(case, change), numbers=tuple(numbers.values()))


def _turned_side(side: Direction, change: edits.Reshape) -> Direction:
    """See where the change takes the cell on that side of the middle of a small square."""
    square = Case(Maze.blank(3, 3), markers=((1 + side.down, 1 + side.right),))
    row, column = edits.reshaped(square, change).markers[0]
    return Direction(row - 1, column - 1)


def what_does_not_turn(problem: Problem) -> list[Message]:
    """List what the rules fix in place, which may change a turned maze's answer."""
    notes = []
    if {problem.end_name(Role.START), problem.end_name(Role.GOAL)} & {"top_left", "bottom_right"}:
        notes.append(Message("A start or goal that the judge fixes in a corner stays there."))
    variables = problem.rules.variables
    facings = [each for each in variables if each.holds is Holds.DIRECTION and each.starts]
    for name in dict.fromkeys(each.given_by for each in facings if each.given_by):
        if len(problem.layout.letters_of(name)) < len(SIDES):
            notes.append(
                Message("{name} turns only to a side that it has a letter for.", name=name)
            )
    if any(not each.given_by for each in facings):
        notes.append(Message("The rules fix the direction at the start, so it stays as it was."))
    return notes
