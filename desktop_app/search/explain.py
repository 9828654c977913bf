"""Explains why there is no route, and finds the keys and doors that a route does not use."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Grid, Maze
from desktop_app.problems.checks import Finding
from desktop_app.progress import Progress
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Code, Rules, Tile
from desktop_app.rules.syntax import parse
from desktop_app.search.answers import answer
from desktop_app.search.plain import GOAL, START, plain_case, plain_problem
from desktop_app.search.record import Record
from desktop_app.search.route import Route
from desktop_app.search.world import World
from desktop_app.text import Message

Mask = NDArray[np.bool_]


class WhyNot(NamedTuple):
    reached: Mask
    obstacles: tuple[Finding, ...]


def why_not(record: Record, progress: Progress | None = None) -> WhyNot:
    world, reached = record.world, record.reached_cells(progress)
    if world.problem.lacks_goal(world.maze):
        return WhyNot(reached, (Finding(Message("there is no goal")),))
    if _is_walled_off(world, progress):
        return WhyNot(reached, (Finding(Message("walls close off every way to the goal")),))
    obstacles = tuple(_obstacles(world.rules, world.maze, reached))
    otherwise = world.rules.walker.misses or Message("the rules allow no way to the goal")
    return WhyNot(reached, obstacles or (Finding(otherwise),))


def _is_walled_off(world: World, progress: Progress | None) -> bool:
    """Whether walls alone are to blame. That can be told only if no move jumps over them."""
    rules, problem = checked(world.rules), world.problem
    for move in world.rules.moves:
        goes_far = not move.directions or any(sum(map(abs, each)) > 1 for each in move.directions)
        if goes_far or "to" in rules.changed_by(rules.rules_of(move)):
            return False
    plain = plain_case(problem, world.case)
    walker = world.rules.walker
    ends = bool(walker.start) + bool(
        walker.goal and not _is_on_a_goal_tile(world.rules, walker.goal)
    )
    if len(problem.marked_ends(world.case)) < ends or walker.leaves:
        return False
    if not (plain.maze.has(START) and plain.maze.has(GOAL)):
        return False
    return answer(plain_problem(has_floors=plain.maze.floors > 1), plain, progress).cost is None


def _is_on_a_goal_tile(rules: Rules, goal: Code) -> bool:
    """Whether the condition is `here == 'T' and ...`."""
    match parse(goal):
        case [
            ast.Expr(
                ast.BoolOp(
                    ast.And(),
                    [ast.Compare(ast.Name("here"), [ast.Eq()], [ast.Constant(str(tile))]), *_],
                )
            )
        ]:
            return rules.by_character.get(tile) in rules.goals
    return False


def _obstacles(rules: Rules, maze: Maze, reached: Mask) -> Iterator[Finding]:
    carriers = {tile: kind.carries is not None for tile, kind in rules.kind_of.items()}
    carrying = maze.replacing(carriers).stack.view(np.bool_)
    stopped = _stopped_at(rules, reached.reshape(carrying.shape), carrying).reshape(reached.shape)
    reached_tiles = _tiles(rules, maze.grid[reached])
    for tile in sorted(_tiles(rules, maze.grid[stopped])):
        if rules.kind_of[tile].rule.needs:
            cell = divmod(int((stopped & (maze.grid == tile)).argmax()), maze.columns)
            yield Finding(_why_stopped(rules, rules.tiles[tile], reached_tiles, maze), cell)


def _why_stopped(rules: Rules, tile: Tile, reached: frozenset[int], maze: Maze) -> Message:
    if tile.opener is None or tile.opener in reached:
        return tile.stops or Message("{tile} is reached, but can never be entered", tile=tile.name)
    names = {"tile": tile.name, "opener": rules.tiles[tile.opener].name}
    if not maze.has(tile.opener):
        return tile.lacks or Message("{tile} is reached, and there is no {opener}", **names)
    return tile.lacks or Message("{tile} is reached, {opener} is not", **names)


def _stopped_at(rules: Rules, reached: Mask, carrying: Mask) -> Mask:
    """The cells that a move from a reached cell meets, but neither enters nor crosses."""
    met, crossed = np.zeros_like(reached), np.zeros_like(reached)
    for way in {each for move in rules.moves if not move.stays for each in move.directions}:
        ahead = _shifted(reached, way)
        met |= ahead | _shifted(ahead & carrying, way)
        crossed |= ahead & carrying & _shifted(reached, way.opposite)
    return met & ~reached & ~crossed


def _shifted(mask: Mask, way: Direction) -> Mask:
    offsets = (way.floors, way.down, way.right)
    target = tuple(slice(by, None) if by >= 0 else slice(by) for by in offsets)
    source = tuple(slice(-by) if by > 0 else slice(-by, None) for by in offsets)
    shifted = np.zeros_like(mask)
    shifted[target] = mask[source]
    return shifted


def _tiles(rules: Rules, cells: Grid) -> frozenset[int]:
    data = cells.tobytes()
    return frozenset(tile for tile in range(len(rules.tiles)) if tile in data)


def unused_tiles(route: Route) -> list[int]:
    """The keys and doors in the maze that the route has no use for."""
    maze, problem = route.maze, route.world.problem
    tiles = problem.rules.tiles
    doors = {
        tile: opener
        for tile in problem.palette
        if (opener := tiles[tile].opener) is not None
        and tiles[opener].character == tiles[tile].character.lower()
        and (maze.has(tile) or maze.has(opener))
    }
    if not doors:
        return []
    rows, columns = route.cells[:, 0], route.cells[:, 1]
    cells = maze.grid[rows.clip(0, maze.rows - 1), columns.clip(0, maze.columns - 1)]
    visited = _tiles(problem.rules, cells)
    unused = {each for pair in doors.items() if pair[0] not in visited for each in pair}
    return [tile for tile in problem.palette if tile in unused and maze.has(tile)]
