"""Seeded mazes that make a search as long as it can be."""

import numpy as np

from desktop_app.generator.terrain import as_case_of, snake
from desktop_app.maze.maze import FLOOR, Case, Maze

_NEVER = 10**9


def as_case(problem, grid):
    return Case(Maze.from_grid(grid), (_NEVER,) * len(problem.numbers))


def tiles_like(problem, *names):
    tiles = list(enumerate(problem.rules.tiles))
    return [number for name in names for number, tile in tiles if tile.meaning[0] == name]


def open_maze(problem, side, rng, *, walled_off=True):
    """A tenth walls and every key and door. With the goal walled off, every state is searched."""
    grid = np.where(rng.random((side, side)) < 0.1, problem.wall, FLOOR).astype(np.uint8)
    tiles = tiles_like(problem, "key", "door") + tiles_like(problem, "stone") * 12
    tiles += tiles_like(problem, "sapling", "platform") * (side * side // 50)
    grid.ravel()[rng.choice(grid.size, len(tiles), replace=False)] = tiles
    if stairs := tiles_like(problem, "vertical stair", "horizontal stair"):  # Never side by side.
        sites = grid[1::2, 1::2]
        chosen = rng.choice(stairs, sites.shape)
        sites[:] = np.where(rng.random(sites.shape) < 0.3, chosen, sites)
    grid[:2, :2] = FLOOR
    grid[0, 0] = problem.rules.starts[0]
    grid[-2:, -2:] = problem.wall if walled_off else FLOOR
    grid[-1, -1] = problem.rules.goals[0]
    return as_case(problem, grid)


def corridor(problem, side, steps=None):
    """One path that winds over the whole maze, so that each depth holds a single state."""
    grid, (goal,) = as_case_of(problem, snake(side, side)).maze.grid.copy(), problem.rules.goals
    grid[grid == goal] = FLOOR
    grid[2 * (steps // (side + 1)) if steps else (side - 1) // 2 * 2, 0] = goal
    return as_case(problem, grid)
