"""The ways to make one case a little simpler, boldest first."""

from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

import numpy as np

from desktop_app.lab.judged import Judged, judge
from desktop_app.lab.terrain import snake
from desktop_app.maze import edits
from desktop_app.maze.maze import Area, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Problem
from desktop_app.rules.mechanic import DIRECTIONS

_ENDS = (Tile.START, Tile.GOAL)
_MOST_CELLS_REARRANGED = 100


def size_of(judged: Judged) -> tuple[int, ...]:
    """Shrinking accepts only a lesser size, so it ends."""
    maze = judged.case.maze
    tiles = len(maze.cells) - maze.cells.count(Tile.FLOOR)
    return len(maze.cells), tiles, judged.steps or 0, judged.case.deadline or 0


def smaller_cases(problem: Problem, judged: Judged) -> Iterator[Judged]:
    """Only cases that the judge could give."""
    seen = {judged.case}
    for maze in _simpler_mazes(judged.case.maze):
        for candidate in _with_deadlines(problem, judged, maze):
            if candidate.case not in seen and size_of(candidate) < size_of(judged):
                seen.add(candidate.case)
                yield candidate


def _with_deadlines(problem: Problem, old: Judged, maze: Maze) -> Iterator[Judged]:
    """A fault at the deadline needs t to follow the route as it gets shorter."""
    found = judge(problem, replace(old.case, maze=maze))
    if not isinstance(found, Judged):
        return
    deadline = old.case.deadline
    if deadline is not None:
        steps = found.steps or 0
        others = [steps + 1, steps + deadline - (old.steps or 0)]
        if maze is old.case.maze:
            others += [deadline // 2, deadline - 1]
        for other in dict.fromkeys(t for t in others if 0 < t != deadline):
            if isinstance(changed := judge(problem, replace(found.case, deadline=other)), Judged):
                yield changed
    yield found


def _halvings(count: int) -> Iterator[int]:
    while count := count // 2:
        yield count


def _simpler_mazes(maze: Maze) -> Iterator[Maze]:
    if len(maze.cells) > _MOST_CELLS_REARRANGED:  # It may be the route's length that does it.
        side = isqrt(len(maze.cells))
        yield from (snake(side - less, side - less) for less in _halvings(side))
    yield from _bare_fields(maze)
    for length in _halvings(max(maze.rows, maze.columns)):
        yield from _without_lines(maze, length)
    yield maze  # For its deadline alone.
    yield from _with_fewer_tiles(maze)
    if len(maze.cells) <= _MOST_CELLS_REARRANGED:
        yield from _with_a_tile_moved(maze)


def _bare_fields(maze: Maze) -> Iterator[Maze]:
    """Nothing but the ends, in opposite corners: all that a fault of size alone needs."""
    corners = [(0, 0), (maze.rows - 1, maze.columns - 1)]
    for start, goal in (corners, corners[::-1]):
        field = edits.paint(Maze.blank(maze.rows, maze.columns), [goal], Tile.GOAL)
        yield edits.paint(field, [start], Tile.START)


def _without_lines(maze: Maze, length: int) -> Iterator[Maze]:
    for axis, count in enumerate((maze.rows, maze.columns)):
        for first in range(0, count if length < count else 0, length):
            cut = Maze.from_grid(np.delete(maze.grid, slice(first, first + length), axis))
            yield _with_lost_ends(maze, cut, axis, first)


def _with_lost_ends(whole: Maze, cut: Maze, axis: int, first: int) -> Maze:
    """A start or goal that was cut away goes to the nearest line that is left."""
    for end in _ENDS:
        if (cell := whole.first(end)) and not cut.has(end):
            moved = (first, cell[1]) if axis == 0 else (cell[0], first)
            cut = edits.paint(cut, [cut.area.nearest(moved)], end)
    return cut


def _with_fewer_tiles(maze: Maze) -> Iterator[Maze]:
    for tile in Tile:
        if tile not in (Tile.FLOOR, *_ENDS) and maze.has(tile):
            yield maze.replacing({tile: Tile.FLOOR})
    places = np.flatnonzero(maze.grid)
    places = places[
        [maze.cells[p] not in _ENDS or maze.cells.count(maze.cells[p]) > 1 for p in places]
    ]
    for length in _halvings(2 * len(places)):
        for first in range(0, len(places), length):
            grid = maze.grid.copy()
            grid.put(places[first : first + length], Tile.FLOOR)
            yield Maze.from_grid(grid)


def _with_a_tile_moved(maze: Maze) -> Iterator[Maze]:
    """This shortens the route, or frees a line, where removing things has stuck."""
    for row, column in np.argwhere(maze.grid > Tile.WALL.value).tolist():
        lifted = edits.rectangle(maze, Area(row, column, 1, 1), Tile.FLOOR)
        for down, right in DIRECTIONS.values():
            yield edits.paint(lifted, [(row + down, column + right)], maze[row, column])
