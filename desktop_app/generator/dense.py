"""Makes grids whose cells are drawn at random, with no plan, so that special tiles touch."""

import numpy as np

from desktop_app.generator.builder import MazeBuilder, main_wall, most_locks
from desktop_app.maze.maze import FLOOR, Case, Grid, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rng import Rng
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Kind, Role

_WALL_SHARES = (0.1, 0.2, 0.2, 0.3, 0.4, 0.5)
_CLUSTER_SIDE = 4


def make_uniform(problem: Problem, blank: Maze, rng: Rng) -> Case:
    """Draw each cell alone: a wall, or else floor or any other kind of tile with equal chance."""
    kinds = [(FLOOR,), *_other_kinds(problem, len(blank.cells), rng)]
    grid = _drawn(problem, kinds, blank.grid.shape, rng)
    grid[rng.field(grid.shape) < rng.pick(_WALL_SHARES)] = main_wall(problem)
    return _with_ends_anywhere(MazeBuilder(problem, grid, blank.floors, rng))


def make_dense(problem: Problem, blank: Maze, rng: Rng) -> Case:
    """Fill most of the grid with tiles that are neither floor nor wall, if there are any."""
    if not (kinds := _other_kinds(problem, len(blank.cells), rng)):
        return make_uniform(problem, blank, rng)
    grid = _drawn(problem, kinds, blank.grid.shape, rng)
    chance = rng.field(grid.shape)
    grid[chance < 0.3] = FLOOR
    grid[chance < 0.1] = main_wall(problem)
    return _with_ends_anywhere(MazeBuilder(problem, grid, blank.floors, rng))


def make_cluster(problem: Problem, blank: Maze, rng: Rng) -> Case | None:
    """Pack special tiles together behind the start, and put the goal at the far end of a room.

    A search that forgets to mark those tiles then has many steps in which to multiply.
    Return None if the problem has no such tiles, or the maze has no room.
    """
    builder = MazeBuilder(problem, blank.grid.copy(), blank.floors, rng)
    kinds = _other_kinds(problem, _CLUSTER_SIDE**2, rng)
    if not kinds or blank.columns <= 2 * _CLUSTER_SIDE or not builder.free.any():
        return None
    (top, left), (bottom, right) = np.argwhere(builder.free)[[0, -1]].tolist()
    cluster = builder.grid[top : bottom + 1, left:right][:_CLUSTER_SIDE, :_CLUSTER_SIDE]
    cluster[:] = _drawn(problem, kinds, cluster.shape, rng)
    builder.put_end(Role.GOAL, (bottom, right))
    builder.put_end(Role.START, (top, left + _CLUSTER_SIDE))
    return builder.case()


def _with_ends_anywhere(builder: MazeBuilder) -> Case:
    builder.put_end(Role.GOAL, builder.any_cell())
    builder.put_end(Role.START, builder.any_cell())
    return builder.case()


def _other_kinds(problem: Problem, cells: int, rng: Rng) -> list[tuple[int, ...]]:
    """Return the tiles to use of each kind. The builder adds those of which there is just one."""
    plain = {(FLOOR,), (main_wall(problem),)}
    locks = rng.between(1, most_locks(cells))
    return [
        _tiles_to_use(problem, kind, locks)
        for kind in problem.rules.kinds
        if kind.role not in (Role.START, Role.GOAL)
        and kind.tiles not in plain
        and problem.promises.counts.get(kind.tiles[0], Span()).most != 1
    ]


def _tiles_to_use(problem: Problem, kind: Kind, locks: int) -> tuple[int, ...]:
    """Only the first few keys and doors are used, as each doubles the states."""
    rules = problem.rules
    is_door = rules.tiles[kind.tiles[0]].opener is not None
    is_key = checked(rules).changed_by([kind.rule]) - {"to"}
    return kind.tiles[:locks] if is_door or is_key else kind.tiles


def _drawn(
    problem: Problem, kinds: list[tuple[int, ...]], shape: tuple[int, ...], rng: Rng
) -> Grid:
    """Pick a kind for each cell, and then one of that kind's tiles. Teleports come in pairs."""
    grid = np.full(shape, FLOOR, np.uint8)
    chosen = (rng.field(shape) * len(kinds)).astype(np.intp)
    for number, kind in enumerate(kinds):
        places, tiles = np.flatnonzero(chosen == number), np.array(kind, np.uint8)
        count = problem.promises.counts.get(kind[0], Span())
        if count.or_none:
            tiles = np.repeat(tiles[: len(places) // count.least], count.least)
            grid.put(rng.sample(places, len(tiles)), tiles)
        else:
            grid.put(places, tiles[(rng.field(places.shape) * len(tiles)).astype(np.intp)])
    return grid
