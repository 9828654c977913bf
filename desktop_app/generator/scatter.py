"""Scatters a problem's tiles over terrain, for problems that are more than a plain walk.

No one plan suits fires, boxes, leaps and tolls alike. So these mazes vary widely, and
`random_case.most_revealing` keeps those on which the rules matter.
"""

from math import isqrt

import numpy as np

from desktop_app.generator.builder import MazeBuilder, distances_from, main_wall, most_locks
from desktop_app.generator.terrain import Style, cells_around, frame_width
from desktop_app.maze.maze import FLOOR, Case, Cell, Grid, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rng import Rng
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import NAMED, SIDES
from desktop_app.rules.model import Holds, Kind, Role
from desktop_app.search import plain
from desktop_app.search.record import UNREACHED, Ints


def make_scattered(
    problem: Problem, blank: Maze, lay: Style, rng: Rng, *, blocked: bool
) -> Case | None:
    """`blocked` tries to make it unsolvable. Return None if there is no room for a start."""
    wall = main_wall(problem)
    terrain = _terrain(problem, blank, lay, rng).replacing({plain.WALL: wall})
    builder = MazeBuilder(problem, terrain.grid.copy(), blank.floors, rng)
    start = builder.corner_of(Role.START) or rng.cell_in(builder.free)
    if start is None:
        return None
    builder.grid[start] = FLOOR
    distances = distances_from(builder, start)
    goal = builder.corner_of(Role.GOAL) or _far_from(builder, start, distances)
    # If walls can be passed, only a disconnected maze tests that.
    if not (_may_pass_walls(problem) and rng.chance(0.6)):
        if rng.chance(0.7) and not blocked:
            builder.grid[(distances == UNREACHED) & builder.free] = wall
        _dig_out(builder, goal, start, distances)
    if blocked and rng.chance(0.6):
        _wall_in(builder, goal if rng.chance(0.7) else start, wall)
    _vary_walls(builder, wall)
    kinds = rng.shuffled(problem.rules.kinds)
    for kind in sorted(kinds, key=lambda kind: bool(_openers(problem, kind))):
        _scatter(builder, kind, wall)
    builder.put_end(Role.GOAL, goal)
    if rng.chance(0.3):  # It stays only where the judge may start on a wall.
        builder.grid[start] = wall
    builder.put_end(Role.START, start)
    return builder.case()


def _may_pass_walls(problem: Problem) -> bool:
    rules = problem.rules
    leaps = any(move.directions not in (SIDES, NAMED["six"], NAMED["stay"]) for move in rules.moves)
    sends = "to" in checked(rules).changed_by([kind.rule for kind in rules.kinds])
    return leaps or sends or not rules.walls


def _terrain(problem: Problem, blank: Maze, lay: Style, rng: Rng) -> Maze:
    """A required border goes around the terrain, so as not to cut its corridors."""
    edge = frame_width(blank, is_framed=bool(problem.promises.border))
    size = blank.floor_rows - 2 * edge, blank.columns - 2 * edge
    stack = np.stack([np.pad(lay(*size, rng), edge) for _ in range(blank.floors)])
    if _may_pass_walls(problem) or blank.floors > 1:
        stack[rng.field(stack.shape) < rng.pick((0, 0, 0.15, 0.35))] = plain.WALL
    return Maze.from_stack(stack)


def _far_from(builder: MazeBuilder, start: Cell, distances: Ints) -> Cell:
    is_reached = distances != UNREACHED
    far = distances * 2.0 > distances.max(where=is_reached, initial=0)
    if not _may_pass_walls(builder.problem):
        far &= is_reached
    return builder.rng.cell_in(far & builder.free) or (
        start if far.size == 1 else builder.any_cell()
    )


def _dig_out(builder: MazeBuilder, goal: Cell, start: Cell, distances: Ints) -> None:
    """Dig from the goal towards the start, until a reachable cell is met."""
    row, column = goal
    while distances[row, column] == UNREACHED:
        builder.grid[row, column] = FLOOR
        if column == start[1] or (row != start[0] and builder.rng.chance(0.5)):
            row += 1 if row < start[0] else -1
        else:
            column += 1 if column < start[1] else -1


def _wall_in(builder: MazeBuilder, cell: Cell, wall: int) -> None:
    """The wall is sometimes thick, if the walker can leap or break through."""
    reach = builder.rng.pick((1, 2, 3, 6)) if _may_pass_walls(builder.problem) else 1
    builder.grid[cells_around(builder.grid, builder.floors, cell, reach)] = wall
    builder.grid[cell] = FLOOR


def _vary_walls(builder: MazeBuilder, wall: int) -> None:
    problem, rng = builder.problem, builder.rng
    others = problem.rules.walls[1:] or tuple(
        t for t in problem.rules.kind_of[wall].tiles if t != wall
    )
    if others:
        # Walls such as turrets act from afar, so a few are enough to close a line.
        share = 2 / isqrt(builder.grid.size + 16) if problem.rules.maps else 0.8
        is_changed = rng.field(builder.grid.shape) < share * rng.pick((0.5, 1))
        is_changed &= (builder.grid == wall) & ~builder.taken
        builder.grid[is_changed] = _any_of(others, int(is_changed.sum()), rng)


def _any_of(tiles: tuple[int, ...], count: int, rng: Rng) -> Grid:
    picked: Grid = np.array(tiles, np.uint8)[(rng.field((count,)) * len(tiles)).astype(np.intp)]
    return picked


def _openers(problem: Problem, kind: Kind) -> dict[int, int]:
    openers = {tile: problem.rules.tiles[tile].opener for tile in kind.tiles}
    return {tile: opener for tile, opener in openers.items() if opener is not None}


def _scatter(builder: MazeBuilder, kind: Kind, wall: int) -> None:
    problem, rng = builder.problem, builder.rng
    is_end = kind.role in (Role.START, Role.GOAL)
    if kind.role is Role.WALL or kind.tiles == (FLOOR,) or kind.tiles == (wall,):
        return
    if is_end and (problem.promises.is_single(kind.tiles[0]) or rng.chance(0.3)):
        return
    tiles, places = _some_of(builder, kind), np.flatnonzero(builder.free)
    count = min(max(_how_many(builder, kind, len(places)), len(tiles)), len(places) // 2 + 1)
    if all(problem.promises.counts.get(t, Span()).or_none for t in tiles):
        tiles *= problem.promises.counts[tiles[0]].least
        count = len(tiles)
    chosen = rng.sample(places, count)
    each_once = np.array(tiles, np.uint8)  # Every tile appears once before any repeats.
    builder.grid.put(chosen, np.concatenate([each_once, _any_of(tiles, count, rng)])[: len(chosen)])


def _some_of(builder: MazeBuilder, kind: Kind) -> tuple[int, ...]:
    """Choose which tiles to use: the first few keys, and only the doors whose keys are there."""
    openers = _openers(builder.problem, kind)
    if opened := tuple(tile for tile in openers if (builder.grid == openers[tile]).any()):
        return opened
    if kind.rule.cost and not kind.rule.does:
        return kind.tiles
    rules = builder.problem.rules
    if checked(rules).changed_by([kind.rule]) - {"to"}:
        return kind.tiles[: builder.rng.between(1, most_locks(builder.grid.size))]
    count = builder.rng.between(1, min(len(kind.tiles), 1 + builder.grid.size // 16))
    return tuple(builder.rng.shuffled(kind.tiles)[:count])


def _how_many(builder: MazeBuilder, kind: Kind, room: int) -> int:
    rules, rng, tile = builder.problem.rules, builder.rng, kind.tiles[0]
    if any(each.holds is Holds.CELLS and tile in each.members for each in rules.variables):
        return rng.between(1, most_locks(builder.grid.size))  # Each doubles the states.
    few, some = rng.between(1, 3), rng.between(1, isqrt(room) + 1)
    many = rng.between(room // 8, room // 2)
    if not (kind.is_special or any(tile in move.on for move in rules.moves)):
        return rng.pick((few, few, some))  # It acts from afar, as a fire does, or is an end.
    return rng.pick((many, many, some) if kind.rule.cost else (few, some, some, many))
