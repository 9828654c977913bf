"""Strewing a problem's tiles over terrain, where its trick is more than tiles in the way.

No plan would suit fires, boxes, leaps and tolls alike. So these mazes vary widely, and `aim.py`
keeps those on which the rules matter.
"""

from math import isqrt

import numpy as np

from desktop_app.generator.barriers import distances_from, most_locks
from desktop_app.generator.builder import MazeBuilder
from desktop_app.generator.terrain import Style
from desktop_app.maze.maze import FLOOR, Case, Cell, Grid, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rng import Rng
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import NAMED, SIDES
from desktop_app.rules.model import Holds, Kind, Role
from desktop_app.search import plain
from desktop_app.search.record import UNREACHED, Ints


def make_scattered(
    problem: Problem, blank: Maze, lay: Style, rng: Rng, *, spoilt: bool
) -> Case | None:
    """`spoilt` tries to make it unsolvable. Gives None if the terrain has no room for a start."""
    wall = main_wall(problem)
    terrain = _terrain(problem, blank, lay, rng)
    draft = MazeBuilder(
        problem, terrain.replacing({plain.WALL: wall}).grid.copy(), blank.floors, rng
    )
    start = draft.corner_of(Role.START) or rng.cell_in(draft.free)
    if start is None:
        return None
    draft.grid[start] = FLOOR
    distances = distances_from(draft, start)
    goal = draft.corner_of(Role.GOAL) or _far_from(draft, start, distances)
    # Where walls can be passed, a maze that falls apart is what shows it.
    if not (_may_pass_walls(problem) and rng.chance(0.6)):
        if rng.chance(0.7) and not spoilt:
            draft.grid[(distances == UNREACHED) & draft.free] = wall
        _dig_out(draft, goal, start, distances)
    if spoilt and rng.chance(0.6):
        _wall_in(draft, goal if rng.chance(0.7) else start, wall)
    _vary_walls(draft, wall)
    kinds = rng.shuffled(problem.rules.kinds)
    for kind in sorted(kinds, key=lambda kind: bool(_openers(problem, kind))):
        _strew(draft, kind, wall)
    draft.put_end(Role.GOAL, goal)
    if rng.chance(0.3):  # It stays only where the judge may start on a wall.
        draft.grid[start] = wall
    draft.put_end(Role.START, start)
    return draft.case()


def main_wall(problem: Problem) -> int:
    """Where there are no walls, a tile that hinders plays their part."""
    hindering = (k.tiles[-1] for k in problem.rules.kinds if k.rule.needs or k.rule.cost)
    return next(iter(problem.rules.walls), next(hindering, FLOOR))


def _may_pass_walls(problem: Problem) -> bool:
    rules = problem.rules
    leaps = any(move.directions not in (SIDES, NAMED["six"], NAMED["stay"]) for move in rules.moves)
    sends = "to" in checked(rules).changed_by([kind.rule for kind in rules.kinds])
    return leaps or sends or not rules.walls


def _terrain(problem: Problem, blank: Maze, lay: Style, rng: Rng) -> Maze:
    """A promised border goes round it, so as not to cut its corridors."""
    edge = int(bool(problem.promises.border) and min(blank.floor_rows, blank.columns) > 2)
    size = blank.floor_rows - 2 * edge, blank.columns - 2 * edge
    stack = np.stack([np.pad(lay(*size, rng), edge) for _ in range(blank.floors)])
    if _may_pass_walls(problem) or blank.floors > 1:
        stack[rng.field(stack.shape) < rng.pick((0, 0, 0.15, 0.35))] = plain.WALL
    return Maze.from_stack(stack)


def _far_from(draft: MazeBuilder, start: Cell, distances: Ints) -> Cell:
    is_reached = distances != UNREACHED
    far = distances * 2.0 > distances.max(where=is_reached, initial=0)
    if not _may_pass_walls(draft.problem):
        far &= is_reached
    return draft.rng.cell_in(far & draft.free) or (start if far.size == 1 else draft.any_cell())


def _dig_out(draft: MazeBuilder, goal: Cell, start: Cell, distances: Ints) -> None:
    """Towards the start, as far as a cell that is joined to it."""
    row, column = goal
    while distances[row, column] == UNREACHED:
        draft.grid[row, column] = FLOOR
        if column == start[1] or (row != start[0] and draft.rng.chance(0.5)):
            row += 1 if row < start[0] else -1
        else:
            column += 1 if column < start[1] else -1


def _wall_in(draft: MazeBuilder, cell: Cell, wall: int) -> None:
    """Now and then thickly, for a walker that can leap or break through."""
    problem = draft.problem
    reach = draft.rng.pick((1, 2, 3, 6)) if _may_pass_walls(problem) else 1
    rows = draft.grid.shape[0] // draft.floors
    stack = draft.grid.reshape(draft.floors, rows, -1)
    stack[
        tuple(slice(max(at - reach, 0), at + reach + 1) for at in (*divmod(cell[0], rows), cell[1]))
    ] = wall
    draft.grid[cell] = FLOOR


def _vary_walls(draft: MazeBuilder, wall: int) -> None:
    problem, rng = draft.problem, draft.rng
    others = problem.rules.walls[1:] or problem.rules.kind_of[wall].tiles[:-1]
    if others:
        # Those that a map looks at act from afar, and a few on a line close it.
        share = 2 / isqrt(draft.grid.size + 16) if problem.rules.maps else 0.8
        is_changed = rng.field(draft.grid.shape) < share * rng.pick((0.5, 1))
        is_changed &= (draft.grid == wall) & ~draft.taken
        draft.grid[is_changed] = _any_of(others, int(is_changed.sum()), rng)


def _any_of(tiles: tuple[int, ...], count: int, rng: Rng) -> Grid:
    picked: Grid = np.array(tiles, np.uint8)[(rng.field((count,)) * len(tiles)).astype(np.intp)]
    return picked


def _openers(problem: Problem, kind: Kind) -> dict[int, int]:
    openers = {tile: problem.rules.tiles[tile].opener for tile in kind.tiles}
    return {tile: opener for tile, opener in openers.items() if opener is not None}


def _strew(draft: MazeBuilder, kind: Kind, wall: int) -> None:
    problem, rng = draft.problem, draft.rng
    is_end = kind.role in (Role.START, Role.GOAL)
    if kind.role is Role.WALL or kind.tiles == (FLOOR,) or kind.tiles == (wall,):
        return
    if is_end and (problem.promises.is_single(kind.tiles[0]) or rng.chance(0.3)):
        return
    tiles, places = _some_of(draft, kind), np.flatnonzero(draft.free)
    count = min(max(_how_many(draft, kind, len(places)), len(tiles)), len(places) // 2 + 1)
    if all(problem.promises.counts.get(t, Span()).or_none for t in tiles):
        tiles *= problem.promises.counts[tiles[0]].least
        count = len(tiles)
    chosen = rng.sample(places, count)
    each_once = np.array(tiles, np.uint8)  # Before any comes again.
    draft.grid.put(chosen, np.concatenate([each_once, _any_of(tiles, count, rng)])[: len(chosen)])


def _some_of(draft: MazeBuilder, kind: Kind) -> tuple[int, ...]:
    """Of tiles that change the state, such as keys, the first few; of doors, those of the keys."""
    openers = _openers(draft.problem, kind)
    if opened := tuple(tile for tile in openers if (draft.grid == openers[tile]).any()):
        return opened
    if kind.rule.cost and not kind.rule.does:
        return kind.tiles
    rules = draft.problem.rules
    if checked(rules).changed_by([kind.rule]) - {"to"}:
        return kind.tiles[: draft.rng.between(1, most_locks(draft.grid.size))]
    count = draft.rng.between(1, min(len(kind.tiles), 1 + draft.grid.size // 16))
    return tuple(draft.rng.shuffled(kind.tiles)[:count])


def _how_many(draft: MazeBuilder, kind: Kind, room: int) -> int:
    rules, rng, tile = draft.problem.rules, draft.rng, kind.tiles[0]
    if any(each.holds is Holds.CELLS and tile in each.members for each in rules.variables):
        return rng.between(1, most_locks(draft.grid.size))  # Each doubles the states.
    few, some = rng.between(1, 3), rng.between(1, isqrt(room) + 1)
    many = rng.between(room // 8, room // 2)
    if not (kind.is_special or any(tile in move.on for move in rules.moves)):
        return rng.pick((few, few, some))  # It acts from afar, as a fire does, or is an end.
    return rng.pick((many, many, some) if kind.rule.cost else (few, some, some, many))
