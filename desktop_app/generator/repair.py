"""Repairs a case that breaks a constraint stated in the rules' language.

Such a constraint can only be tested, not solved, so likely changes are tried in turn.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from desktop_app.generator.valid_case import with_number
from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import RuleError
from desktop_app.search.promises import broken_conditions
from desktop_app.text import UserError

_FARTHEST_NUMBER = 10


def repaired(problem: Problem, case: Case) -> Case:
    """Repair what can be repaired. The result must still be validated."""
    if not problem.promises.also:
        return case
    broken = _count_broken(problem, case)
    for repair in (_with_bare_ends, _with_tiles_in_order, _with_other_numbers, _with_clear_lines):
        for other in repair(problem, case) if broken else ():
            if other != case and (left := _count_broken(problem, other)) < broken:
                case, broken = other, left
                break
    return case


def _count_broken(problem: Problem, case: Case) -> int:
    try:
        return len(broken_conditions(problem, case))
    except RuleError:
        raise
    except UserError:  # The case may have no start, or too many states.
        return len(problem.promises.also)


def _with_bare_ends(problem: Problem, case: Case) -> Iterator[Case]:
    bare, cells = next(iter(problem.promises.ends_on), FLOOR), [*problem.marked_ends(case).values()]
    for some in (*([cell] for cell in cells), cells):
        yield replace(case, maze=edits.paint(case.maze, some, bare))


def _with_tiles_in_order(problem: Problem, case: Case) -> Iterator[Case]:
    """Pair keys with their doors, from the first letter on and with no gaps."""
    tiles, maze = problem.rules.tiles, case.maze
    openers = {tile.opener for tile in tiles}
    renaming: dict[int, int] = {}
    for kind in problem.rules.kinds:
        if len(kind.tiles) > 1 and kind.is_special and openers.isdisjoint(kind.tiles):
            sets = [
                (t,) if (opener := tiles[t].opener) is None else (t, opener) for t in kind.tiles
            ]
            whole = [each for each in sets if all(map(maze.has, each))]
            renaming |= {tile: FLOOR for each in sets for tile in each}
            for old, new in zip(whole, sets, strict=False):
                renaming |= zip(old, new, strict=False)
    yield replace(case, maze=maze.replacing(renaming))


def _with_other_numbers(problem: Problem, case: Case) -> Iterator[Case]:
    for index, (number, value) in enumerate(zip(problem.numbers, case.numbers, strict=True)):
        near = [value + sign * by for by in range(1, _FARTHEST_NUMBER + 1) for sign in (1, -1)]
        for other in dict.fromkeys(map(number.promised.nearest, [*near, value // 2, 0])):
            yield with_number(case, index, other)


def _with_clear_lines(problem: Problem, case: Case) -> Iterator[Case]:
    """Leave only floor and plain wall in the rows and columns of the start and the goal."""
    rules, maze = problem.rules, case.maze
    ends = (*rules.starts, *rules.goals)
    in_line = np.zeros(maze.grid.shape, np.bool_)
    for row, column in (*problem.marked_ends(case).values(), *filter(None, map(maze.first, ends))):
        in_line[row] = in_line[:, column] = True
    plain = {t: rules.walls[0] if t in rules.walls else FLOOR for t in problem.palette}
    cleared = maze.replacing({tile: plain[tile] for tile in plain if tile not in ends})
    grid = np.where(in_line, cleared.grid, maze.grid)
    yield replace(case, maze=Maze.from_grid(grid, maze.floors))
