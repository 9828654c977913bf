"""Seeded mazes that make a search as long as it can be."""

import numpy as np

from desktop_app.lab.terrain import snake
from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import DOORS, KEYS, Tile

_NEVER = 10**9


def as_case(problem, grid):
    return Case(Maze.from_grid(grid), _NEVER if problem.framing.deadline else None)


def open_maze(problem, side, rng, *, walled_off=True):
    """A tenth walls and every key and door. With the goal walled off, every state is searched."""
    grid = np.where(rng.random((side, side)) < 0.1, Tile.WALL, Tile.FLOOR).astype(np.uint8)
    tiles = [tile for tile in (*KEYS, *DOORS) if tile in problem.characters]
    if Tile.STONE in problem.characters:
        tiles += [Tile.STONE] * 12 + [Tile.SAPLING, Tile.PLATFORM] * (side * side // 50)
    grid.ravel()[rng.choice(grid.size, len(tiles), replace=False)] = tiles
    if Tile.STAIR_VERTICAL in problem.characters:  # Never side by side.
        sites = grid[1::2, 1::2]
        stairs = rng.choice([Tile.STAIR_VERTICAL, Tile.STAIR_HORIZONTAL], sites.shape)
        sites[:] = np.where(rng.random(sites.shape) < 0.3, stairs, sites)
    grid[:2, :2] = Tile.FLOOR
    grid[0, 0] = Tile.START
    grid[-2:, -2:] = Tile.WALL if walled_off else Tile.FLOOR
    grid[-1, -1] = Tile.GOAL
    return as_case(problem, grid)


def corridor(problem, side, steps=None):
    """One path that winds over the whole maze, so that each depth holds a single state."""
    grid = snake(side, side).grid.copy()
    grid[grid == Tile.GOAL] = Tile.FLOOR
    grid[2 * (steps // (side + 1)) if steps else (side - 1) // 2 * 2, 0] = Tile.GOAL
    return as_case(problem, grid)
