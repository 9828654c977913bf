"""Rotations and reflections of a case, which stand in for trying the moves in other orders."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from desktop_app.maze import edits
from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems import transform
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import SIDE_NAMES

_ORIENTED = {
    "top_left",
    "bottom_right",
    *SIDE_NAMES,
    "turn_left()",
    "turn_right()",
    "row()",
    "column()",
}


class Symmetry(NamedTuple):
    case: Case
    back: Callable[[Cell], Cell]  # Maps a cell back to the original case.


def symmetries(problem: Problem, case: Case) -> Iterator[Symmetry]:
    """Yield the case itself first, and then its images if the rules are symmetric."""
    original = case.maze
    yield Symmetry(case, lambda cell: cell)
    ways = [set(move.directions) for move in problem.rules.moves]
    is_lopsided = any({each.turned_right for each in own} != own for own in ways)
    if is_lopsided or checked(problem.rules).used & _ORIENTED:
        return  # A rotated case would be a different puzzle.
    for turns in range(4):
        if turns:
            case = edits.reshaped(case, partial(transform.turn_clockwise, problem))
            yield Symmetry(case, partial(_back, original, turns, False))
        flipped = edits.reshaped(case, partial(transform.flip_left_right, problem))
        yield Symmetry(flipped, partial(_back, original, turns, True))


def _back(original: Maze, turns: int, is_flipped: bool, cell: Cell) -> Cell:
    """A cell may lie just outside the maze."""
    rows, columns = (original.floor_rows, original.columns)[:: -1 if turns % 2 else 1]
    floor = min(max(cell[0] // rows, 0), original.floors - 1)
    row, column = cell[0] - floor * rows, columns - 1 - cell[1] if is_flipped else cell[1]
    for _ in range(turns):
        row, column, rows, columns = columns - 1 - column, row, columns, rows
    return floor * rows + row, column
