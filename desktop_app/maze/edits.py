"""Pure edits: each takes a maze and gives a new one. Cells outside the maze are ignored."""

from collections.abc import Sequence

import numpy as np

from desktop_app.maze.maze import Area, Cell, Maze
from desktop_app.maze.tiles import TURNED, Tile


def line(start: Cell, end: Cell) -> list[Cell]:
    """The cells from start to end, each sharing a side with the last.

    A walker cannot move diagonally, so a corridor drawn with corner contacts would be broken.
    """
    row, column = start
    rows, columns = abs(end[0] - row), abs(end[1] - column)
    down, right = (1 if end[0] > row else -1), (1 if end[1] > column else -1)
    cells = [start]
    rows_done = columns_done = 0
    for _ in range(rows + columns):
        if (2 * columns_done + 1) * rows < (2 * rows_done + 1) * columns:
            columns_done += 1
        else:
            rows_done += 1
        cells.append((row + down * rows_done, column + right * columns_done))
    return cells


def paint(maze: Maze, cells: Sequence[Cell], tile: Tile) -> Maze:
    painted = bytearray(maze.cells)
    for row, column in cells:
        if 0 <= row < maze.rows and 0 <= column < maze.columns:
            painted[row * maze.columns + column] = tile
    return Maze(maze.rows, maze.columns, bytes(painted))


def place_only(maze: Maze, cell: Cell, tile: Tile) -> Maze:
    """Put a tile at a cell and take it away from everywhere else."""
    if not maze.area.holds(cell):
        return maze
    return paint(maze.replacing({tile: Tile.FLOOR}), [cell], tile)


def rectangle(maze: Maze, area: Area, tile: Tile, *, filled: bool = True) -> Maze:
    top, left, rows, columns = area
    edges = [
        Area(top, left, 1, columns),
        Area(area.bottom - 1, left, 1, columns),
        Area(top, left, rows, 1),
        Area(top, area.right - 1, rows, 1),
    ]
    grid = maze.grid.copy()
    for part in [area] if filled else edges:
        grid[part.within(maze.area).slices] = tile
    return Maze.from_grid(grid)


def fill(maze: Maze, cell: Cell, tile: Tile) -> Maze:
    """Flood the connected cells that hold the same tile as this one, a row's run at a time."""
    old = maze[cell]
    if old == tile or not maze.area.holds(cell):
        return maze
    # A border of zeros ends every run, so that no step needs a bounds check.
    width = maze.columns + 2
    same = np.pad(maze.grid == old.value, 1)
    unfilled = bytearray(same.tobytes())
    seeds = [(cell[0] + 1) * width + cell[1] + 1]
    while seeds:
        seed = seeds.pop()
        if not unfilled[seed]:
            continue
        begin, end = unfilled.rfind(0, 0, seed) + 1, unfilled.find(0, seed)
        unfilled[begin:end] = bytes(end - begin)
        for shift in (-width, width):
            at = begin + shift
            while (at := unfilled.find(1, at, end + shift)) >= 0:
                seeds.append(at)
                at = unfilled.find(0, at)
    flooded = same & ~np.frombuffer(unfilled, np.bool_).reshape(same.shape)
    return Maze.from_grid(np.where(flooded[1:-1, 1:-1], np.uint8(tile), maze.grid))


def crop(maze: Maze, area: Area) -> Maze:
    return Maze.from_grid(maze.grid[area.within(maze.area).slices])


def stamp(maze: Maze, piece: Maze, corner: Cell) -> Maze:
    """Lay a piece over the maze with its top left cell at `corner`."""
    target = piece.area.moved(*corner).within(maze.area)
    if target.is_empty:
        return maze
    grid = maze.grid.copy()
    grid[target.slices] = piece.grid[target.moved(-corner[0], -corner[1]).slices]
    return Maze.from_grid(grid)


def resize(maze: Maze, rows: int, columns: int, anchor: Cell = (0, 0)) -> Maze:
    """Grow or crop. The anchor is the part that stays: 0, 1 or 2 each way, from the top left."""
    down = int((rows - maze.rows) * anchor[0] / 2)
    right = int((columns - maze.columns) * anchor[1] / 2)
    return stamp(Maze.blank(rows, columns), maze, (down, right))


def flip_left_right(maze: Maze) -> Maze:
    return Maze.from_grid(maze.grid[:, ::-1])


def flip_top_bottom(maze: Maze) -> Maze:
    return Maze.from_grid(maze.grid[::-1])


def turn_clockwise(maze: Maze) -> Maze:
    return Maze.from_grid(np.rot90(maze.grid, -1)).replacing(TURNED)


def turn_anticlockwise(maze: Maze) -> Maze:
    return Maze.from_grid(np.rot90(maze.grid)).replacing(TURNED)
