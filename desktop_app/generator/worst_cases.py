"""Builds mazes designed to be hard. No design suits every problem, so `hill_climb` tries all."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np

from desktop_app.generator.builder import MazeBuilder, distances_from, locks_of, main_wall
from desktop_app.generator.terrain import cells_around, frame_width, snake_corridor
from desktop_app.maze.maze import FLOOR, Case, Cell, Grid, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rng import Rng
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Holds, Kind, Role
from desktop_app.search.record import UNREACHED, Ints

_MOST_STATES = 8_000_000  # Large mazes get fewer kinds of key, so that they can still be solved.
_MOST_DOUBLINGS = 10
_THICKEST_SEAL = 12
_FAR_DEADLINE = 1_000_000


class Shape(Enum):
    ROOM = auto()
    SEALED = auto()  # The goal is walled in, so that a search must visit everything.
    BURIED = auto()  # The goal lies behind more wall than can be broken or leapt.
    STRIPED = auto()  # Walls run right across, for a walker who can pass them.
    VAULT = auto()  # The goal lies behind every door.
    SNAKE = auto()
    SHUTTLE = auto()  # Each key is at the other end of a snake from its door.


class Filling(Enum):
    NONE = auto()
    NEAR = auto()  # Active tiles lie by the start, so every mode spreads over the maze.
    SPREAD = auto()
    DENSE = auto()
    FULL = auto()  # The last active tile, usually the most costly, fills the maze.


class Design(NamedTuple):
    shape: Shape
    filling: Filling
    has_high_numbers: bool


def designs_for(problem: Problem) -> list[Design]:
    has_doors = any(lock.opener is not None for lock in locks_of(problem))
    has_numbers = len(problem.numbers) > (problem.deadline_number is not None)
    shapes = [each for each in Shape if has_doors or each not in (Shape.VAULT, Shape.SHUTTLE)]
    fillings = list(Filling) if _active_kinds(problem) else [Filling.NONE]
    return [Design(*each) for each in product(shapes, fillings, (True, False)[: 1 + has_numbers])]


def built(problem: Problem, design: Design, blank: Maze, rng: Rng) -> Case | None:
    """The case may break a constraint. Return None if there is no room for a start."""
    grid = _terrain(problem, blank, is_winding=design.shape in (Shape.SNAKE, Shape.SHUTTLE))
    builder = MazeBuilder(problem, grid, blank.floors, rng)
    if not builder.free.any():
        return None
    start = builder.corner_of(Role.START) or _cell_at(builder, int(builder.free.argmax()))
    distances = distances_from(builder, start)
    distances = np.where(distances == UNREACHED, -1, distances)
    goal = builder.corner_of(Role.GOAL) or _cell_at(builder, int(distances.argmax()))
    if design.shape is Shape.SHUTTLE:
        start, goal = _lay_shuttle(builder, distances) or (start, goal)
    builder.put_end(Role.START, start)
    _put_goal(builder, goal)
    if design.shape is Shape.SEALED:
        _seal(builder, goal, 1)
    elif design.shape is Shape.BURIED:
        _seal(builder, goal, min(blank.columns // 3, _THICKEST_SEAL))
    elif _ends_at_the_edge(problem):
        builder.grid[goal[0] :, goal[1]] = FLOOR  # This opens a way out through the frame.
    if design.shape is Shape.STRIPED:
        builder.grid[1::2][builder.free[1::2]] = main_wall(problem)
    if design.shape is Shape.VAULT:
        _lay_vault(builder, goal)
    _fill(builder, design.filling, distances)
    if design.shape is Shape.SEALED and builder.grid[goal] == main_wall(problem):
        _wall_in_a_prize(builder, goal)
    return replace(builder.case(), numbers=tuple(_numbers(problem, design)))


def _cell_at(builder: MazeBuilder, place: int) -> Cell:
    return divmod(place, int(builder.grid.shape[1]))


def _ends_at_the_edge(problem: Problem) -> bool:
    rules = problem.rules
    return bool(rules.walker.leaves) or "border" in problem.end_name(Role.GOAL)


def _terrain(problem: Problem, blank: Maze, *, is_winding: bool) -> Grid:
    """The maze gets a frame if the judge's mazes have one, or if the edge is the way out."""
    edge = frame_width(blank, is_framed=bool(problem.promises.border) or _ends_at_the_edge(problem))
    stack = np.full(blank.stack.shape, main_wall(problem), np.uint8)
    inside = stack[:, edge : blank.floor_rows - edge, edge : blank.columns - edge]
    if is_winding:
        is_floor, (row, column) = snake_corridor(inside.shape[1], inside.shape[2])
        inside[::2, is_floor] = FLOOR
        inside[1::4, row, column] = inside[3::4, 0, 0] = FLOOR  # These cells join the floors.
    else:
        inside[:] = FLOOR
    return stack.reshape(blank.grid.shape)


def _put_goal(builder: MazeBuilder, goal: Cell) -> None:
    """Where a route joins two like tiles, a second start serves as the goal."""
    counts, starts = builder.problem.promises.counts, builder.problem.rules.starts
    is_twin = any(counts.get(tile, Span()).least > 1 for tile in starts)
    builder.put_end(Role.START if is_twin else Role.GOAL, goal)


def _seal(builder: MazeBuilder, goal: Cell, thickness: int) -> None:
    around = cells_around(builder.grid, builder.floors, goal, thickness)
    builder.grid[around & builder.free] = main_wall(builder.problem)


def _wall_in_a_prize(builder: MazeBuilder, cell: Cell) -> None:
    """With no goal tile to seal, put one of the things to collect out of reach."""
    prizes = [tile for variable in builder.problem.rules.variables for tile in variable.members]
    if found := builder.rng.cell_in(np.isin(builder.grid, prizes)):
        builder.grid[cell], builder.grid[found] = builder.grid[found], FLOOR


def _doors(builder: MazeBuilder) -> list[tuple[int, int]]:
    """Return pairs of a door and its key."""
    locks = locks_of(builder.problem)
    return [(door, key) for door, key in locks if key is not None][: _doublings(builder)]


def _doublings(builder: MazeBuilder) -> int:
    return max(1, min(_MOST_DOUBLINGS, (_MOST_STATES // builder.grid.size).bit_length() - 1))


def _lay_vault(builder: MazeBuilder, goal: Cell) -> None:
    row, column = goal
    doors = _doors(builder)[: max(column - 2, 0) if row > 1 else 0]
    for along, (door, _) in enumerate(doors, 1):
        builder.put(door, (row, column - along))
    if doors:
        builder.grid[row - 1, column - len(doors) : column + 1] = main_wall(builder.problem)


def _lay_shuttle(builder: MazeBuilder, distances: Ints) -> tuple[Cell, Cell] | None:
    """Lay doors and keys from the corridor's ends inwards. Return the start and the goal."""
    places = np.flatnonzero(distances >= 0)
    path = places[np.argsort(distances.take(places), kind="stable")]
    doors = _doors(builder)[: max(len(path) // 4 - 1, 0)]
    if not doors or builder.corner_of(Role.START) or builder.corner_of(Role.GOAL):
        return None
    here, there = iter(path[::-1]), iter(path)
    goal = _cell_at(builder, int(next(here)))
    for door, key in doors:
        builder.put(door, _cell_at(builder, int(next(here))))
        builder.put(key, _cell_at(builder, int(next(there))))
        here, there = there, here
    return _cell_at(builder, int(next(there))), goal


def _active_kinds(problem: Problem) -> list[Kind]:
    """Return the kinds that act on a walker who stands on them, unlike doors and hazards."""
    rules = problem.rules
    stood_on = {tile for move in rules.moves for tile in move.on}
    return [
        kind
        for kind in rules.kinds
        if kind.role is Role.FLOOR
        and kind.tiles != (FLOOR,)
        and rules.tiles[kind.tiles[0]].opener is None
        and (kind.is_special or kind.tiles[0] in stood_on)
    ]


def _set_of(builder: MazeBuilder, kind: Kind) -> list[int]:
    """List as many tiles of a kind as add states, leaving out those already in the maze."""
    rules, counts = builder.problem.rules, builder.problem.promises.counts
    is_counted = any(v.holds is Holds.CELLS and kind.tiles[0] in v.members for v in rules.variables)
    promised = counts.get(kind.tiles[0], Span())
    copies = promised.nearest(_doublings(builder) if is_counted else 1)
    is_remembered = checked(rules).changed_by([kind.rule]) - {"to"}
    tiles = kind.tiles[: _doublings(builder)] if is_remembered else kind.tiles
    return [tile for tile in tiles if not (builder.grid == tile).any()] * copies


def _fill(builder: MazeBuilder, filling: Filling, distances: Ints) -> None:
    if filling is Filling.NONE:
        return
    kinds, room = _active_kinds(builder.problem), builder.free
    tiles = np.array([tile for kind in kinds for tile in _set_of(builder, kind)], np.uint8)
    if filling is Filling.NEAR:
        room &= distances <= isqrt(8 * len(tiles)) + 1
    places = np.flatnonzero(room)
    if filling is Filling.FULL and len(tiles):
        builder.grid.put(places, tiles[-1])
        return
    count = len(places) // 2 if filling is Filling.DENSE and len(tiles) else len(tiles)
    builder.grid.put(builder.rng.sample(places, count), tiles)  # NumPy repeats `tiles` as needed.


def _numbers(problem: Problem, design: Design) -> Iterator[int]:
    for index, number in enumerate(problem.numbers):
        if index == problem.deadline_number:
            yield number.promised.nearest(_FAR_DEADLINE)
        elif design.has_high_numbers:
            yield number.usual if number.promised.most is None else number.promised.most
        else:
            yield number.promised.least
