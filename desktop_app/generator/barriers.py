"""Turns bare terrain into a maze in which the rules matter.

The cells at one distance from the start cut it off from the goal, whatever the terrain. Each
*barrier* is such a ring, made of an obstacle and of wall, with the obstacle's opener inside.
"""

import numpy as np

from desktop_app.generator.builder import Lock, MazeBuilder, distances_from, locks_of, most_locks
from desktop_app.maze.maze import FLOOR, Case, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rng import Rng
from desktop_app.rules.model import Role
from desktop_app.search import plain
from desktop_app.search.record import UNREACHED, Ints


def _wall_of(problem: Problem, rng: Rng) -> int:
    """Where there are no walls, some other tile plays their part."""
    others = [lock.obstacle for lock in locks_of(problem)]
    tiles = problem.rules.walls or others or [FLOOR]
    return tiles[0] if len(tiles) == 1 else rng.pick(tiles)


def make_with_barriers(problem: Problem, terrain: Maze, rng: Rng, *, blocked: bool) -> Case | None:
    """`blocked` tries to make it unsolvable. Return None if there is no room for start and goal."""
    wall = _wall_of(problem, rng)
    grid = terrain.replacing({plain.WALL: wall}).grid.copy()
    builder = MazeBuilder(problem, grid, terrain.floors, rng)
    start = builder.corner_of(Role.START) or rng.cell_in(builder.free)
    if start is None:
        return None
    distances = distances_from(builder, start)
    farthest = int(distances.max(where=distances != UNREACHED, initial=0))
    goal = builder.corner_of(Role.GOAL) or rng.cell_in(
        (distances * 2.0 > farthest) & (distances != UNREACHED)
    )
    if goal is None and (problem.rules.goals or problem.promises.ends_differ):
        return None
    goal = goal or start
    builder.put_end(Role.START, start)
    builder.put_end(Role.GOAL, goal)

    locks = _choose_locks(problem, builder.grid.size, rng)
    rings = _choose_rings(min(int(distances[goal]), farthest + 1), len(locks) + blocked, rng)
    blocked_ring = rng.pick(rings) if blocked and rings else None
    for ring, lock in zip(rings, [*locks, None], strict=False):
        _build_barrier(builder, distances, ring, lock, wall, blocked=ring == blocked_ring)
    _add_extras(builder, locks)
    return builder.case()


def _choose_locks(problem: Problem, cells: int, rng: Rng) -> list[Lock]:
    locks = rng.shuffled(locks_of(problem))
    count = rng.between(1, most_locks(cells))
    if len(locks) > 2:
        return (locks * 3)[:count]
    return [rng.pick(locks) for _ in range(count) if locks]


def _choose_rings(goal: int, count: int, rng: Rng) -> list[int]:
    """Choose the barriers' distances from the start, never two in a row."""
    first = min(rng.between(2, 3), goal - 1)
    return sorted(rng.shuffled(range(max(first, 1), goal, 2))[:count])


def _build_barrier(
    builder: MazeBuilder, distances: Ints, ring: int, lock: Lock | None, wall: int, *, blocked: bool
) -> None:
    grid, rng = builder.grid, builder.rng
    cells = (distances == ring) & builder.free
    if lock is None or (blocked and lock.opener is None):
        grid[cells] = wall if blocked else FLOOR
        return
    if not builder.problem.rules.kind_of[lock.obstacle].is_special:  # One fire, say, is plenty.
        if cell := rng.cell_in(cells):
            grid[cell] = lock.obstacle
        return
    is_wall = rng.field(grid.shape) < rng.pick((0, 0, 0.3, 0.7)) if cells.sum() > 2 else False
    grid[cells] = lock.obstacle
    grid[cells & is_wall] = wall
    if lock.opener is not None:
        side = distances > ring if blocked else distances < ring
        if cell := rng.cell_in(side & builder.free):
            grid[cell] = lock.opener


def _tiles_of(locks: list[Lock]) -> list[int]:
    return [tile for lock in locks for tile in lock if tile is not None]


def _add_extras(builder: MazeBuilder, locks: list[Lock]) -> None:
    """Add decoys, second copies, and further starts and goals where the judge allows them."""
    problem, rng, tiles, free = builder.problem, builder.rng, _tiles_of(locks), builder.free
    extras = [rng.pick(tiles) for _ in range(rng.between(0, min(free.size // 8, 12))) if tiles]
    for end in (*problem.rules.starts, *problem.rules.goals):
        if not problem.promises.is_single(end) and rng.chance(0.3):
            extras += [end] * rng.between(1, 2)
    for tile in extras:
        if free[cell := builder.any_cell()]:
            builder.grid[cell] = tile


def _bag_by_rules(problem: Problem, blank: Maze, rng: Rng) -> list[int]:
    tiles = _tiles_of(_choose_locks(problem, len(blank.cells), rng)[:4])
    return (
        tiles
        + [_wall_of(problem, rng)] * rng.between(0, 2)
        + [wall for wall in problem.rules.walls[1:] if rng.chance(0.4)]
        + [FLOOR] * rng.between(2, 3 * (len(tiles) + len(problem.rules.walls[1:])) + 4)
    )


def _any_bag(problem: Problem, rng: Rng) -> list[int]:
    """With no rules to go by, any tile may be missing, rare, or nearly everywhere."""
    free = [t for t in problem.palette if problem.promises.counts.get(t, Span()).most is None]
    return [tile for tile in free for _ in range(rng.pick((0, 1, 1, 2, 3, 8)))] or [FLOOR]


def make_crowded(problem: Problem, blank: Maze, rng: Rng) -> Case:
    """Place tiles at random, which gives situations that no designed maze would have."""
    bag = _bag_by_rules(problem, blank, rng) if problem.has_rules else _any_bag(problem, rng)
    grid = np.array(bag, np.uint8)[(rng.field(blank.grid.shape) * len(bag)).astype(np.intp)]
    builder = MazeBuilder(problem, grid, blank.floors, rng)
    _add_extras(builder, [])
    counts = problem.promises.counts
    may_lack_goal = all(tile not in counts or counts[tile].holds(0) for tile in problem.rules.goals)
    if not (problem.rules.goals and may_lack_goal) or rng.chance(0.95):
        builder.put_end(Role.GOAL, builder.any_cell())
    builder.put_end(Role.START, builder.any_cell())
    return builder.case()
