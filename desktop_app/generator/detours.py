"""Carves mazes whose only route takes a given direction, even one that leads away from the goal.

Chance almost never makes such a maze when the goal is in a corner and the moves are many.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from desktop_app.generator.builder import MazeBuilder, main_wall
from desktop_app.maze.maze import FLOOR, Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Role

Place = tuple[int, int, int]  # A place is a floor, a row on that floor, and a column.


def make_detour(problem: Problem, blank: Maze, way: Direction, rng: Rng) -> Case | None:
    """Try once: lay a path to some cell, step `way` from it, and lay a path on to the goal."""

    def place_of(cell: Cell) -> Place:
        return *divmod(cell[0], blank.floor_rows), cell[1]

    def cell_of(place: Place) -> Cell:
        return place[0] * blank.floor_rows + place[1], place[2]

    builder = MazeBuilder(problem, blank.grid.copy(), blank.floors, rng)
    room = {place_of((row, column)) for row, column in np.argwhere(builder.free).tolist()}
    before = place_of(builder.any_cell())
    (after,) = _around(before, [way])
    if not {before, after} <= room:
        return None
    start = builder.corner_of(Role.START) or cell_of(before)
    goal = builder.corner_of(Role.GOAL) or cell_of(after)
    ways = rng.shuffled(problem.rules.moves[0].directions)
    there = _path(place_of(start), before, room - {after, *_around(after, ways)} | {before}, ways)
    beside = {place for each in there for place in (each, *_around(each, ways))}
    onward = _path(after, place_of(goal), room - beside | {after}, ways)
    if not (there and onward):
        return None
    builder.grid[builder.free] = main_wall(problem)
    for place in (*there, *onward):
        builder.grid[cell_of(place)] = FLOOR
    builder.put_end(Role.GOAL, goal)
    builder.put_end(Role.START, start)
    return builder.case()


def _around(place: Place, ways: Sequence[Direction]) -> Iterator[Place]:
    floor, row, column = place
    return ((floor + way.floors, row + way.down, column + way.right) for way in ways)


def _path(start: Place, goal: Place, room: set[Place], ways: Sequence[Direction]) -> list[Place]:
    """Return a shortest path within `room`, or an empty list if there is none."""
    paths = {start: [start]} if start in room else {}
    queue = list(paths)
    for place in queue:
        if place == goal:
            return paths[place]
        for other in _around(place, ways):
            if other in room and other not in paths:
                paths[other] = [*paths[place], other]
                queue.append(other)
    return []
