"""Why there is no route, and what a route does without. The mechanics supply the words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import DIRECTIONS, Finding
from desktop_app.rules.rules import Rules
from desktop_app.search.record import Record
from desktop_app.search.route import Route
from desktop_app.search.solve import Progress, run_search
from desktop_app.text import Message

Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class WhyNot:
    reached: Mask
    obstacles: tuple[Finding, ...]


def why_not(record: Record, progress: Progress | None = None) -> WhyNot:
    maze, reached = record.maze, record.reached_cells()
    if not maze.has(Tile.GOAL):
        return WhyNot(reached, (Finding(Message("there is no goal")),))
    if not run_search(Rules(()), maze, progress).found:  # With every other tile taken for floor.
        return WhyNot(reached, (Finding(Message("walls close off every way to the goal")),))
    carrying = [tile for mechanic in record.rules.mechanics for tile in mechanic.carrying_tiles]
    stopped = _stopped_at(reached, np.isin(np.arange(len(Tile)), carrying).take(maze.grid))
    reached_tiles = _tiles(maze.grid[reached])
    obstacles = []
    for mechanic in record.rules.mechanics:
        for tile in sorted(_tiles(maze.grid[stopped]).intersection(mechanic.tiles)):
            cell = divmod(int((stopped & (maze.grid == tile.value)).argmax()), maze.columns)
            obstacles.append(Finding(mechanic.why_stopped(tile, reached_tiles, maze), cell))
    return WhyNot(reached, tuple(obstacles))


def _stopped_at(reached: Mask, carrying: Mask) -> Mask:
    """The cells that a move from a reached cell meets, but neither enters nor crosses."""
    met, crossed = np.zeros_like(reached), np.zeros_like(reached)
    for down, right in DIRECTIONS.values():
        ahead = _shifted(reached, down, right)
        met |= ahead | _shifted(ahead & carrying, down, right)
        crossed |= ahead & carrying & _shifted(reached, -down, -right)
    return met & ~reached & ~crossed


def _shifted(mask: Mask, down: int, right: int) -> Mask:
    rows, columns = mask.shape
    bordered = np.zeros((rows + 2, columns + 2), np.bool_)
    bordered[1 + down : 1 + down + rows, 1 + right : 1 + right + columns] = mask
    return bordered[1:-1, 1:-1]


def _tiles(cells: NDArray[np.uint8]) -> frozenset[Tile]:
    data = cells.tobytes()
    return frozenset(tile for tile in Tile if tile in data)


def unused_tiles(route: Route) -> list[Tile]:
    """The kinds of tile in the maze that the route has no use for."""
    maze = route.maze
    visited = _tiles(maze.grid[route.cells[:, 0], route.cells[:, 1]])
    return [
        tile
        for mechanic in route.rules.mechanics
        for tile in mechanic.unused(visited)
        if maze.has(tile)
    ]
