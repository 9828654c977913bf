"""Mazes built to be hard. No one design suits every problem, so `climb.py` tries them all."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np

from desktop_app.generator.barriers import distances_from, locks_of
from desktop_app.generator.builder import MazeBuilder
from desktop_app.generator.scatter import main_wall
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
    SEALED = auto()  # A room whose goal is walled in, so that a search must visit everything.
    BURIED = auto()  # Likewise, behind more wall than can be broken or leapt.
    STRIPED = auto()  # A room with walls right across, for a walker who can pass them.
    VAULT = auto()  # A room whose goal lies behind every door.
    SNAKE = auto()
    SHUTTLE = auto()  # A snake with each key at the other end from its door.


class Filling(Enum):
    NONE = auto()
    NEAR = auto()  # Each tile that matters, by the start: every mode then spreads over the maze.
    SPREAD = auto()
    DENSE = auto()
    FULL = auto()  # Of the last such tile, which is mostly the dearest.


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
    """It may break a promise: judging it will tell. Gives None if there is no room for a start."""
    is_winding = design.shape in (Shape.SNAKE, Shape.SHUTTLE)
    draft = MazeBuilder(problem, _terrain(problem, blank, is_winding=is_winding), blank.floors, rng)
    if not draft.free.any():
        return None
    start = draft.corner_of(Role.START) or _cell_at(draft, int(draft.free.argmax()))
    distances = distances_from(draft, start)
    distances = np.where(distances == UNREACHED, -1, distances)
    goal = draft.corner_of(Role.GOAL) or _cell_at(draft, int(distances.argmax()))
    if design.shape is Shape.SHUTTLE:
        start, goal = _lay_shuttle(draft, distances) or (start, goal)
    draft.put_end(Role.START, start)
    _put_goal(draft, goal)
    if design.shape is Shape.SEALED:
        _seal(draft, goal, 1)
    elif design.shape is Shape.BURIED:
        _seal(draft, goal, min(blank.columns // 3, _THICKEST_SEAL))
    elif _ends_at_the_edge(problem):
        draft.grid[goal[0] :, goal[1]] = FLOOR  # Out through the frame.
    if design.shape is Shape.STRIPED:
        draft.grid[1::2][draft.free[1::2]] = main_wall(problem)
    if design.shape is Shape.VAULT:
        _lay_vault(draft, goal)
    _fill(draft, design.filling, distances)
    if design.shape is Shape.SEALED and draft.grid[goal] == main_wall(problem):
        _wall_in_a_prize(draft, goal)
    return replace(draft.case(), numbers=tuple(_numbers(problem, design)))


def _cell_at(draft: MazeBuilder, place: int) -> Cell:
    return divmod(place, int(draft.grid.shape[1]))


def _ends_at_the_edge(problem: Problem) -> bool:
    rules = problem.rules
    return bool(rules.walker.leaves) or "border" in problem.end_name(Role.GOAL)


def _terrain(problem: Problem, blank: Maze, *, is_winding: bool) -> Grid:
    """It has a wall round it where the judge's have, or where the edge is the way out."""
    is_framed = bool(problem.promises.border) or _ends_at_the_edge(problem)
    edge = int(is_framed and min(blank.floor_rows, blank.columns) > 2)
    stack = np.full(blank.stack.shape, main_wall(problem), np.uint8)
    inside = stack[:, edge : blank.floor_rows - edge, edge : blank.columns - edge]
    if is_winding:
        inside[::2, ::2] = inside[::2, 1::4, -1] = inside[::2, 3::4, 0] = FLOOR
        last = inside.shape[1] - 1
        inside[1::4, last, -1 if last % 4 < 2 else 0] = inside[3::4, 0, 0] = FLOOR  # Stairs.
    else:
        inside[:] = FLOOR
    return stack.reshape(blank.grid.shape)


def _put_goal(draft: MazeBuilder, goal: Cell) -> None:
    """Where a route joins two like tiles, the second start serves as one."""
    counts, starts = draft.problem.promises.counts, draft.problem.rules.starts
    is_twin = any(counts.get(tile, Span()).least > 1 for tile in starts)
    draft.put_end(Role.START if is_twin else Role.GOAL, goal)


def _seal(draft: MazeBuilder, goal: Cell, thickness: int) -> None:
    stack = draft.grid.reshape(draft.floors, -1, draft.grid.shape[1])
    place = (*divmod(goal[0], stack.shape[1]), goal[1])
    around = tuple(slice(max(at - thickness, 0), at + thickness + 1) for at in place)
    stack[around][draft.free.reshape(stack.shape)[around]] = main_wall(draft.problem)


def _wall_in_a_prize(draft: MazeBuilder, cell: Cell) -> None:
    """With no goal tile to seal, it is one of the things to collect that is put out of reach."""
    prizes = [tile for variable in draft.problem.rules.variables for tile in variable.members]
    if found := draft.rng.cell_in(np.isin(draft.grid, prizes)):
        draft.grid[cell], draft.grid[found] = draft.grid[found], FLOOR


def _doors(draft: MazeBuilder) -> list[tuple[int, int]]:
    """Each with its key."""
    locks = locks_of(draft.problem)
    return [(door, key) for door, key in locks if key is not None][: _doublings(draft)]


def _doublings(draft: MazeBuilder) -> int:
    return max(1, min(_MOST_DOUBLINGS, (_MOST_STATES // draft.grid.size).bit_length() - 1))


def _lay_vault(draft: MazeBuilder, goal: Cell) -> None:
    row, column = goal
    doors = _doors(draft)[: max(column - 2, 0) if row > 1 else 0]
    for along, (door, _) in enumerate(doors, 1):
        draft.put(door, (row, column - along))
    if doors:
        draft.grid[row - 1, column - len(doors) : column + 1] = main_wall(draft.problem)


def _lay_shuttle(draft: MazeBuilder, distances: Ints) -> tuple[Cell, Cell] | None:
    """From the ends of the corridor inwards, the last door first. Gives the start and the goal."""
    places = np.flatnonzero(distances >= 0)
    path = places[np.argsort(distances.take(places), kind="stable")]
    doors = _doors(draft)[: max(len(path) // 4 - 1, 0)]
    if not doors or draft.corner_of(Role.START) or draft.corner_of(Role.GOAL):
        return None
    here, there = iter(path[::-1]), iter(path)
    goal = _cell_at(draft, int(next(here)))
    for door, key in doors:
        draft.put(door, _cell_at(draft, int(next(here))))
        draft.put(key, _cell_at(draft, int(next(there))))
        here, there = there, here
    return _cell_at(draft, int(next(there))), goal


def _active_kinds(problem: Problem) -> list[Kind]:
    """Those that do something for a walker on them. Doors and hazards only ever take ways away."""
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


def _set_of(draft: MazeBuilder, kind: Kind) -> list[int]:
    """As many of a kind as add to the states, but for those that the maze has already."""
    rules, counts = draft.problem.rules, draft.problem.promises.counts
    is_counted = any(v.holds is Holds.CELLS and kind.tiles[0] in v.members for v in rules.variables)
    promised = counts.get(kind.tiles[0], Span())
    copies = promised.nearest(_doublings(draft) if is_counted else 1)
    is_remembered = checked(rules).changed_by([kind.rule]) - {"to"}
    tiles = kind.tiles[: _doublings(draft)] if is_remembered else kind.tiles
    return [tile for tile in tiles if not (draft.grid == tile).any()] * copies


def _fill(draft: MazeBuilder, filling: Filling, distances: Ints) -> None:
    if filling is Filling.NONE:
        return
    kinds, room = _active_kinds(draft.problem), draft.free
    tiles = np.array([tile for kind in kinds for tile in _set_of(draft, kind)], np.uint8)
    if filling is Filling.NEAR:
        room &= distances <= isqrt(8 * len(tiles)) + 1
    places = np.flatnonzero(room)
    if filling is Filling.FULL and len(tiles):
        draft.grid.put(places, tiles[-1])
        return
    count = len(places) // 2 if filling is Filling.DENSE and len(tiles) else len(tiles)
    draft.grid.put(draft.rng.sample(places, count), tiles)  # It repeats them as needed.


def _numbers(problem: Problem, design: Design) -> Iterator[int]:
    for index, number in enumerate(problem.numbers):
        if index == problem.deadline_number:
            yield number.promised.nearest(_FAR_DEADLINE)
        elif design.has_high_numbers:
            yield number.usual if number.promised.most is None else number.promised.most
        else:
            yield number.promised.least
