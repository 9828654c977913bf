"""Lists the ways to make one case a little simpler, the largest changes first."""

from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

import numpy as np

from desktop_app.generator.repair import repaired
from desktop_app.generator.terrain import as_case_of, snake
from desktop_app.generator.valid_case import (
    AnsweredCase,
    if_valid,
    slack_of,
    with_number,
    with_slack,
)
from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.directions import SIDES
from desktop_app.search import plain

_MOST_CELLS_REARRANGED = 100
_FLOORS, _ROWS, _COLUMNS = range(3)


def size_of(answered: AnsweredCase) -> tuple[int, ...]:
    """Shrinking accepts only a smaller size, so it always ends."""
    case, cells = answered.case, answered.case.maze.cells
    tiles, coordinates = len(cells) - cells.count(FLOOR), sum(map(sum, case.markers))
    return len(cells), tiles, answered.cost or 0, sum(map(abs, case.numbers)), coordinates


def smaller_cases(problem: Problem, answered: AnsweredCase) -> Iterator[AnsweredCase]:
    seen = {answered.case}
    for case in _simpler_cases(problem, answered.case):
        for candidate in _with_deadlines(problem, answered, repaired(problem, case)):
            if candidate.case not in seen and size_of(candidate) < size_of(answered):
                seen.add(candidate.case)
                yield candidate


def _with_deadlines(problem: Problem, old: AnsweredCase, case: Case) -> Iterator[AnsweredCase]:
    """A failure at the deadline survives only if the deadline shrinks with the route."""
    if not (found := if_valid(problem, case)):
        return
    slacks = (slack for slack in (1, slack_of(problem, old)) if slack is not None)
    for other in dict.fromkeys(with_slack(problem, found, slack) for slack in slacks):
        if other != case and (changed := if_valid(problem, other)):
            yield changed
    yield found


def _halvings(count: int) -> Iterator[int]:
    while count := count // 2:
        yield count


def _simpler_cases(problem: Problem, case: Case) -> Iterator[Case]:
    maze = case.maze
    shapes = list(_bare_fields(maze))
    if len(maze.cells) > _MOST_CELLS_REARRANGED:  # The route's length may be the cause.
        side = isqrt(len(maze.cells))
        shapes[:0] = (snake(side - less, side - less) for less in _halvings(side))
    yield from (replace(as_case_of(problem, shape), numbers=case.numbers) for shape in shapes)
    for length in _halvings(max(maze.stack.shape)):
        yield from _without_lines(problem, case, length)
    yield case  # Only its deadline will change.
    yield from _with_a_smaller_number(problem, case)
    yield from (replace(case, maze=each) for each in _with_fewer_tiles(problem, maze))
    if len(maze.cells) <= _MOST_CELLS_REARRANGED:
        yield from (replace(case, maze=each) for each in _with_a_tile_moved(problem, maze))
        yield from _with_a_marker_moved(case)


def _bare_fields(maze: Maze) -> Iterator[Maze]:
    """Yield empty mazes with the ends in opposite corners, for failures caused by size alone."""
    corners = [(0, 0), (maze.rows - 1, maze.columns - 1)]
    for start, goal in (corners, corners[::-1]):
        field = edits.paint(maze.with_cells(bytes(len(maze.cells))), [goal], plain.GOAL)
        yield edits.paint(field, [start], plain.START)


def _with_a_smaller_number(problem: Problem, case: Case) -> Iterator[Case]:
    for index, (number, value) in enumerate(zip(problem.numbers, case.numbers, strict=True)):
        for less in (number.promised.nearest(0), int(value / 2), value + (1 if value < 0 else -1)):
            if less == number.promised.nearest(less) and abs(less) < abs(value):
                yield with_number(case, index, less)


def _without_lines(problem: Problem, case: Case, length: int) -> Iterator[Case]:
    shape = case.maze.stack.shape
    sides = [(_ROWS, _COLUMNS)] if problem.layout.is_square else [(_ROWS,), (_COLUMNS,)]
    for axes in sides if problem.layout.fixed_floors else [(_FLOORS,), *sides]:
        count = min(shape[axis] for axis in axes)
        for first in range(0, count if length < count else 0, length):
            cut = case
            for axis in axes:
                cut = _cut(problem, cut, axis, range(first, min(first + length, count)))
            yield cut


def _cut(problem: Problem, case: Case, axis: int, lines: range) -> Case:
    """A start, goal or marker that was cut away goes to the nearest line that is left."""
    whole = case.maze
    stack = np.delete(whole.stack, slice(lines.start, lines.stop), axis)

    def moved(cell: Cell) -> Cell:
        place = [*divmod(cell[0], whole.floor_rows), cell[1]]
        if place[axis] >= lines.start:
            place[axis] = min(max(place[axis] - len(lines), lines.start), stack.shape[axis] - 1)
        return place[_FLOORS] * stack.shape[_ROWS] + place[_ROWS], place[_COLUMNS]

    maze = Maze.from_stack(stack)
    for end in (*problem.rules.starts, *problem.rules.goals):
        if (cell := whole.first(end)) and not maze.has(end):
            maze = edits.paint(maze, [moved(cell)], end)
    return replace(case, maze=maze, markers=tuple(map(moved, case.markers)))


def _with_fewer_tiles(problem: Problem, maze: Maze) -> Iterator[Maze]:
    ends = (*problem.rules.starts, *problem.rules.goals)
    for tile in range(len(problem.rules.tiles)):
        if tile not in (FLOOR, *ends) and maze.has(tile):
            yield maze.replacing({tile: FLOOR})
    needed = [end for end in ends if maze.count(end) == 1]
    places = np.flatnonzero(~np.isin(maze.grid, [FLOOR, *needed]))
    for length in _halvings(2 * len(places)):
        for first in range(0, len(places), length):
            grid = maze.grid.copy()
            grid.put(places[first : first + length], FLOOR)
            yield maze.with_cells(grid.tobytes())


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + way.down, cell[1] + way.right) for way in SIDES]


def _with_a_tile_moved(problem: Problem, maze: Maze) -> Iterator[Maze]:
    """Moving a tile can shorten the route or free a line when nothing more can be removed."""
    for row, column in np.argwhere(~np.isin(maze.grid, [FLOOR, *problem.rules.walls])).tolist():
        lifted = edits.paint(maze, [(row, column)], FLOOR)
        for cell in _beside((row, column)):
            yield edits.paint(lifted, [cell], maze[row, column])


def _with_a_marker_moved(case: Case) -> Iterator[Case]:
    for index, marker in enumerate(case.markers):
        for cell in filter(case.maze.area.holds, _beside(marker)):
            yield replace(case, markers=(*case.markers[:index], cell, *case.markers[index + 1 :]))
