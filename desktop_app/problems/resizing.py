"""Giving a problem's maze another size."""

from dataclasses import replace

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Area, Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, UserError


def resized(problem: Problem, case: Case, resize: edits.Reshape) -> Case:
    """A maze with nothing but its promised border keeps that border at its new edge."""
    changed = edits.reshaped(case, resize)
    if problem.border_tile is None or case.maze != (old := problem.blank_like(case.maze)).maze:
        return changed
    new = problem.blank_like(changed.maze)
    markers = new.markers
    if case.markers != old.markers and min(new.maze.floor_rows, new.maze.columns) > 2:
        inside = Area(1, 1, new.maze.rows - 2, new.maze.columns - 2)
        markers = tuple(map(inside.nearest, changed.markers))
    return replace(case, maze=new.maze, markers=markers)


def grown_to_hold(problem: Problem, maze: Maze, piece: Maze) -> Maze:
    """Grow a maze to fit a piece. New cells are walls, so that no new route opens."""
    floors, rows, columns = map(max, maze.stack.shape, piece.stack.shape)
    if 0 < (count := problem.layout.fixed_floors) < floors:
        raise UserError(Message("this problem's input can only give {count} floors", count=count))
    if problem.layout.is_square:
        rows = columns = max(rows, columns)
    stack = Maze.blank(rows, columns, floors).replacing({FLOOR: _filler(problem)}).stack.copy()
    stack[: maze.floors, : maze.floor_rows, : maze.columns] = maze.stack
    return Maze.from_stack(stack)


def with_fixed_floors(problem: Problem, maze: Maze) -> Maze:
    """Where the number of floors is fixed, drop the last ones, or add floors of wall."""
    floors = problem.layout.fixed_floors or maze.floors
    if floors == maze.floors:
        return maze
    size = floors * maze.floor_rows * maze.columns
    cells = maze.cells[:size].ljust(size, bytes([_filler(problem)]))
    return Maze(floors * maze.floor_rows, maze.columns, cells, floors)


def _filler(problem: Problem) -> int:
    """Choose a tile to pad with: a wall, or else a breakable wall, or else floor."""
    tiles = problem.rules.tiles
    breakable = (tile for tile in problem.palette if tiles[tile].look.picture == "wall")
    return next(breakable, FLOOR) if problem.wall is None else problem.wall
