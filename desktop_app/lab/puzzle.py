"""Turning bare terrain into a maze in which the mechanics matter.

The cells at one distance from the start cut it off from the goal, whatever the terrain. Each
*barrier* is such a ring, made of a mechanic's obstacle and of wall, with its opener inside.
"""

import numpy as np
from numpy.typing import NDArray

from desktop_app.lab.dice import Dice
from desktop_app.maze.maze import Grid, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Problem
from desktop_app.rules.mechanic import Lock
from desktop_app.rules.rules import Rules
from desktop_app.search.record import UNREACHED
from desktop_app.search.solve import run_search

_MOST_STATES = 4_000_000  # Large mazes get fewer kinds of key, so that they stay quick to solve.
_FLOOR = Tile.FLOOR.value


def make_puzzle(problem: Problem, grid: Grid, dice: Dice, *, spoilt: bool) -> Maze | None:
    """`spoilt` tries to make it unsolvable. Gives None if the terrain has no room for a goal."""
    start = dice.cell_in(grid == _FLOOR)
    if start is None:
        return None
    grid[start] = Tile.START
    record = run_search(Rules(()), Maze.from_grid(grid)).record()
    distances = record.distances()
    goal = dice.cell_in((distances * 2.0 > record.last_depth) & (distances != UNREACHED))
    if goal is None:
        return None
    grid[goal] = Tile.GOAL

    locks = _choose_locks(problem, grid.size, dice)
    rings = _choose_rings(int(distances[goal]), len(locks) + spoilt, dice)
    spoilt_ring = dice.pick(rings) if spoilt and rings else None
    for ring, lock in zip(rings, [*locks, None], strict=False):
        _build_barrier(grid, distances, ring, lock, dice, spoilt=ring == spoilt_ring)
    _add_extras(problem, grid, locks, dice)
    return Maze.from_grid(grid)


def _choose_locks(problem: Problem, cells: int, dice: Dice) -> list[Lock]:
    locks = dice.shuffled([lock for m in problem.rules.mechanics for lock in m.locks()])
    most = min(10, max(1, cells // 6), (_MOST_STATES // cells or 2).bit_length() - 1)
    count = dice.between(1, max(most, 1))
    return (
        (locks * 3)[:count] if len(locks) > 2 else [dice.pick(locks) for _ in range(count) if locks]
    )


def _choose_rings(goal: int, count: int, dice: Dice) -> list[int]:
    """Distances for barriers, never next to each other."""
    first = min(dice.between(2, 3), goal - 1)
    return sorted(dice.shuffled(range(max(first, 1), goal, 2))[:count])


def _build_barrier(
    grid: Grid,
    distances: NDArray[np.int32],
    ring: int,
    lock: Lock | None,
    dice: Dice,
    *,
    spoilt: bool,
) -> None:
    cells = (distances == ring) & (grid == _FLOOR)
    if lock is None or (spoilt and lock.opener is None):
        grid[cells] = Tile.WALL if spoilt else Tile.FLOOR
        return
    is_wall = dice.field(grid.shape) < dice.pick((0, 0, 0.3, 0.7)) if cells.sum() > 2 else False
    grid[cells] = lock.obstacle
    grid[cells & is_wall] = Tile.WALL
    if lock.opener is not None:
        side = distances > ring if spoilt else distances < ring
        if cell := dice.cell_in(side & (grid == _FLOOR)):
            grid[cell] = lock.opener


def _add_extras(problem: Problem, grid: Grid, locks: list[Lock], dice: Dice) -> None:
    """Decoys, second copies, and as many starts and goals as the judge allows."""
    tiles = [tile for lock in locks for tile in lock if tile is not None]
    extras = [dice.pick(tiles) for _ in range(dice.between(0, min(grid.size // 8, 12))) if tiles]
    for end in (Tile.START, Tile.GOAL):
        if end not in problem.promises.single and dice.chance(0.3):
            extras += [end] * dice.between(1, 2)
    for tile in extras:
        cell = (dice.between(0, grid.shape[0] - 1), dice.between(0, grid.shape[1] - 1))
        if grid[cell] == _FLOOR:
            grid[cell] = tile


def make_crowded(problem: Problem, rows: int, columns: int, dice: Dice) -> Maze:
    """Tiles thrown down at random. It is no puzzle, but it meets what no puzzle would."""
    locks = _choose_locks(problem, rows * columns, dice)[:4]
    tiles = [tile for lock in locks for tile in lock if tile is not None]
    bag = (
        tiles
        + [Tile.WALL] * dice.between(0, 2)
        + [Tile.FLOOR] * dice.between(2, 3 * len(tiles) + 4)
    )
    grid = np.array(bag, np.uint8)[(dice.field((rows, columns)) * len(bag)).astype(np.intp)]
    _thin_out_carriers(problem, grid)
    _add_extras(problem, grid, [], dice)
    has_goal = problem.promises.has_goal or dice.chance(0.95)
    for end in [Tile.GOAL] * has_goal + [Tile.START]:
        grid[dice.between(0, rows - 1), dice.between(0, columns - 1)] = end
    return Maze.from_grid(grid)


def _thin_out_carriers(problem: Problem, grid: Grid) -> None:
    """No judge puts two tiles that carry side by side."""
    carrying = [tile for mechanic in problem.rules.mechanics for tile in mechanic.carrying_tiles]
    if carrying:
        for view in (grid, grid.T):
            is_carrier = np.isin(view, carrying)
            view[1:][is_carrier[1:] & is_carrier[:-1]] = Tile.FLOOR
