"""Makes families of mazes that are alike in all but size."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from desktop_app.generator.edge_cases import nearest_blank
from desktop_app.generator.repair import repaired
from desktop_app.generator.valid_case import AnsweredCase, if_valid
from desktop_app.generator.worst_cases import Design, Filling, Shape, built
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng

Family = Callable[[int], AnsweredCase | None]  # It makes a maze of about the given side.

_MOST_OF_A_RARE_TILE = 2  # Starts, goals, keys and teleports are this rare.
_DESIGNS = (Design(Shape.ROOM, Filling.NONE, False), Design(Shape.STRIPED, Filling.NONE, False))


def work_of(answered: AnsweredCase) -> int:
    """Measure what a right program must do: read each cell, and visit each state."""
    return max(answered.states, len(answered.case.maze.cells))


def families(problem: Problem, failing: AnsweredCase) -> Iterator[Family]:
    """Parts of the failing maze come first, as they are the likeliest to show the same fault."""
    yield partial(_part_of, problem, failing.case)
    if problem.has_rules:
        yield from (partial(_designed, problem, design) for design in _DESIGNS)


def _designed(problem: Problem, design: Design, side: int) -> AnsweredCase | None:
    case = built(problem, design, nearest_blank(problem, side, side, 1), Rng(0))
    return if_valid(problem, repaired(problem, case)) if case else None


def _part_of(problem: Problem, case: Case, side: int) -> AnsweredCase | None:
    """A cut can block a corridor, so a large part is tried at four sizes, for the most states."""
    sides = range(side, side + (4 if side > 20 else 1))
    parts = (if_valid(problem, repaired(problem, _cut_down(case, each))) for each in sides)
    return max(filter(None, parts), key=lambda part: part.states, default=None)


def _cut_down(case: Case, side: int) -> Case:
    """Remove the middle rows, columns and floors, but keep those with a marker or a rare tile."""
    maze, stack = case.maze, case.maze.stack
    is_precious = (np.bincount(stack.ravel()) <= _MOST_OF_A_RARE_TILE)[stack]
    markers = [[*divmod(row, maze.floor_rows), column] for row, column in case.markers]
    for axis, places in enumerate(np.nonzero(is_precious)):
        length = stack.shape[axis]
        depth = np.minimum(np.arange(length), np.arange(length)[::-1])
        depth[places] = -1
        depth[[marker[axis] for marker in markers]] = -2
        kept = np.sort(np.argsort(depth, kind="stable")[: max(side, len(markers))])
        stack = stack.take(kept, axis)
        for marker in markers:
            marker[axis] = int(np.searchsorted(kept, marker[axis]))
    cells = tuple((floor * stack.shape[1] + row, column) for floor, row, column in markers)
    return replace(case, maze=Maze.from_stack(stack), markers=cells)
