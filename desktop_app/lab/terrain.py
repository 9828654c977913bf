"""The walls of a generated maze, in three styles."""

from collections.abc import Callable

import numpy as np

from desktop_app.lab.dice import Dice
from desktop_app.maze.maze import Area, Grid, Maze
from desktop_app.maze.tiles import Tile


def open_ground(rows: int, columns: int, dice: Dice) -> Grid:
    walls = dice.field((rows, columns)) < dice.between(0, 25) / 100
    return np.where(walls, Tile.WALL, Tile.FLOOR).astype(np.uint8)


def corridors(rows: int, columns: int, dice: Dice) -> Grid:
    """A depth-first walk over every other cell, with a few walls knocked out to make loops."""
    grid = np.full((rows, columns), Tile.WALL, np.uint8)
    unvisited = {(row, column) for row in range(0, rows, 2) for column in range(0, columns, 2)}
    path = [(dice.between(0, rows - 1) // 2 * 2, dice.between(0, columns - 1) // 2 * 2)]
    while path:
        row, column = here = path[-1]
        unvisited.discard(here)
        around = ((row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2))
        if ways := [cell for cell in around if cell in unvisited]:
            path.append(dice.pick(ways))
            grid[(row + path[-1][0]) // 2, (column + path[-1][1]) // 2] = Tile.FLOOR
        else:
            path.pop()
    grid[::2, ::2] = Tile.FLOOR
    grid[dice.field(grid.shape) < dice.between(0, 12) / 100] = Tile.FLOOR
    return grid


def rooms(rows: int, columns: int, dice: Dice) -> Grid:
    """Divide, and divide again. Walls are at odd places and gaps at even, so none is blocked."""
    grid = np.full((rows, columns), Tile.FLOOR, np.uint8)
    largest = dice.between(2, max(3, min(9, max(rows, columns) // 2)))
    undivided = [Area(0, 0, rows, columns)]
    while undivided:
        area = undivided.pop()
        is_tall = area.rows > area.columns
        view, (top, left, height, width) = (grid, area) if is_tall else (grid.T, _mirrored(area))
        if height <= largest:
            continue
        wall = top + 1 + 2 * dice.between(0, (height - 3) // 2)
        view[wall, left : left + width] = Tile.WALL
        view[wall, left + 2 * dice.between(0, (width - 1) // 2)] = Tile.FLOOR
        halves = (
            Area(top, left, wall - top, width),
            Area(wall + 1, left, top + height - wall - 1, width),
        )
        undivided += halves if is_tall else map(_mirrored, halves)
    return grid


def snake(rows: int, columns: int) -> Maze:
    """One corridor over the whole maze: about the longest route that a size allows."""
    grid = np.full((rows, columns), Tile.FLOOR, np.uint8)
    grid[1::2] = Tile.WALL
    grid[1::4, -1] = grid[3::4, 0] = Tile.FLOOR
    grid[-1, -1 if (rows - 1) % 4 < 2 else 0] = Tile.GOAL
    grid[0, 0] = Tile.START
    return Maze.from_grid(grid)


def _mirrored(area: Area) -> Area:
    return Area(area.left, area.top, area.columns, area.rows)


STYLES: dict[str, Callable[[int, int, Dice], Grid]] = {
    "corridors": corridors,
    "rooms": rooms,
    "open": open_ground,
}
