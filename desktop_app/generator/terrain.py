"""Lays out the walls of a generated maze, in the plain problem's tiles."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import FLOOR, Area, Case, Cell, Grid, Maze
from desktop_app.problems.convert import Converter
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.search.plain import GOAL, START, WALL, plain_problem

Style = Callable[[int, int, Rng], Grid]

_MOST_SIDE_LAID = 301  # It is odd, so that a part ends in paths, which join its mirror images.


def open_ground(rows: int, columns: int, rng: Rng) -> Grid:
    walls = rng.field((rows, columns)) < rng.between(0, 25) / 100
    return np.where(walls, WALL, FLOOR).astype(np.uint8)


def corridors(rows: int, columns: int, rng: Rng) -> Grid:
    """Walk depth first over every other cell, then knock out a few walls to make loops."""
    grid = np.full((rows, columns), WALL, np.uint8)
    unvisited = {(row, column) for row in range(0, rows, 2) for column in range(0, columns, 2)}
    path = [(rng.between(0, rows - 1) // 2 * 2, rng.between(0, columns - 1) // 2 * 2)]
    while path:
        row, column = here = path[-1]
        unvisited.discard(here)
        around = ((row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2))
        if ways := [cell for cell in around if cell in unvisited]:
            path.append(rng.pick(ways))
            grid[(row + path[-1][0]) // 2, (column + path[-1][1]) // 2] = FLOOR
        else:
            path.pop()
    grid[::2, ::2] = FLOOR
    grid[rng.field(grid.shape) < rng.between(0, 12) / 100] = FLOOR
    return grid


def rooms(rows: int, columns: int, rng: Rng) -> Grid:
    """Divide recursively. Walls are at odd places and gaps at even ones, so no gap is blocked."""
    grid = np.full((rows, columns), FLOOR, np.uint8)
    largest = rng.between(2, max(3, min(9, max(rows, columns) // 2)))
    undivided = [Area(0, 0, rows, columns)]
    while undivided:
        area = undivided.pop()
        is_tall = area.rows > area.columns
        view, (top, left, height, width) = (grid, area) if is_tall else (grid.T, _mirrored(area))
        if height <= largest:
            continue
        wall = top + 1 + 2 * rng.between(0, (height - 3) // 2)
        view[wall, left : left + width] = WALL
        view[wall, left + 2 * rng.between(0, (width - 1) // 2)] = FLOOR
        halves = (
            Area(top, left, wall - top, width),
            Area(wall + 1, left, top + height - wall - 1, width),
        )
        undivided += halves if is_tall else map(_mirrored, halves)
    return grid


def repeated(lay: Style, rows: int, columns: int, rng: Rng) -> Grid:
    """Build a large maze from mirror images of a part, as laying all of it takes seconds."""
    part = lay(min(rows, _MOST_SIDE_LAID), min(columns, _MOST_SIDE_LAID), rng)
    return np.pad(part, ((0, rows - part.shape[0]), (0, columns - part.shape[1])), "reflect")


def snake_corridor(rows: int, columns: int) -> tuple[NDArray[np.bool_], Cell]:
    """Return the mask of one corridor that winds from the top left corner, and its other end."""
    is_floor = np.zeros((rows, columns), np.bool_)
    is_floor[::2] = is_floor[1::4, -1] = is_floor[3::4, 0] = True
    return is_floor, (rows - 1, columns - 1 if (rows - 1) % 4 < 2 else 0)


def snake(rows: int, columns: int) -> Maze:
    """Make a maze with about the longest route that its size allows."""
    is_floor, end = snake_corridor(rows, columns)
    grid = np.where(is_floor, FLOOR, WALL).astype(np.uint8)
    grid[end], grid[0, 0] = GOAL, START
    return Maze.from_grid(grid)


def frame_width(blank: Maze, *, is_framed: bool) -> int:
    """A maze gets no frame if that would leave no room inside."""
    return int(is_framed and min(blank.floor_rows, blank.columns) > 2)


def cells_around(grid: Grid, floors: int, cell: Cell, reach: int) -> NDArray[np.bool_]:
    """Return the mask of the box that walls a cell in, on its own floor and those within reach."""
    mask = np.zeros((floors, grid.shape[0] // floors, grid.shape[1]), np.bool_)
    place = (*divmod(cell[0], mask.shape[1]), cell[1])
    mask[tuple(slice(max(at - reach, 0), at + reach + 1) for at in place)] = True
    return mask.reshape(grid.shape)


def as_case_of(problem: Problem, maze: Maze) -> Case:
    """Convert a plain maze to the problem's own tiles, with its usual numbers."""
    return Converter(plain_problem(has_floors=False), problem).case(Case(maze))


def _mirrored(area: Area) -> Area:
    return Area(area.left, area.top, area.columns, area.rows)


STYLES: dict[str, Style] = {"corridors": corridors, "rooms": rooms, "open": open_ground}
