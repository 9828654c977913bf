"""Enlarges a small case in a way that is likely to keep it a counterexample."""

from dataclasses import replace

import numpy as np

from desktop_app.generator.builder import main_wall
from desktop_app.maze.maze import FLOOR, Case, Cell, Grid, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng


def enlarged(problem: Problem, case: Case, blank: Maze, rng: Rng) -> Case:
    """Grow the case to the size of `blank`. The result may break a constraint."""
    stack, places = case.maze.stack, [_place_of(case.maze, cell) for cell in case.markers]
    is_padded = rng.chance(0.4)
    for axis, wanted in enumerate(blank.stack.shape):
        length = stack.shape[axis]
        at = rng.pick((0, length)) if is_padded else rng.between(0, length)
        extra = max(wanted - length, 0)
        line = _like_its_neighbour(problem, stack.take([rng.pick(_around(at, length))], axis))
        if is_padded:
            line = np.full_like(line, main_wall(problem))
        before, after = np.split(stack, [at], axis)
        stack = np.concatenate([before, line.repeat(extra, axis), after], axis)
        for place in places:
            place[axis] += extra * (place[axis] >= at)
    markers = tuple((floor * stack.shape[1] + row, column) for floor, row, column in places)
    return replace(case, maze=Maze.from_stack(stack), markers=markers)


def _place_of(maze: Maze, cell: Cell) -> list[int]:
    return [*divmod(cell[0], maze.floor_rows), cell[1]]


def _around(gap: int, length: int) -> tuple[int, int]:
    return max(gap - 1, 0), min(gap, length - 1)


def _like_its_neighbour(problem: Problem, line: Grid) -> Grid:
    """Walls continue as walls and all else as floor, so that no key or start is repeated."""
    is_wall = np.isin(line, problem.rules.walls)
    return np.where(is_wall, main_wall(problem), FLOOR).astype(np.uint8)
