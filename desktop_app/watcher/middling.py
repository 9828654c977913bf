"""Mazes that are large and lopsided enough to show how a program numbers its cells."""

from functools import lru_cache

from desktop_app.generator.random_case import try_case
from desktop_app.generator.valid_case import AnsweredCase
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng

_SIZES = ((5, 7), (8, 5), (6, 6))
_FLOOR_SIZES = ((3, 5, 2), (5, 4, 3), (4, 3, 2))
_TRIES, _MOST_STATES = 24, 120


@lru_cache(maxsize=8)
def middling_cases(problem: Problem) -> tuple[Case, ...]:
    rng, cases = Rng(0), []
    for size in _FLOOR_SIZES if problem.layout.has_floors else _SIZES:
        blank = problem.blank_case(*size).maze
        tries = [try_case(problem, blank, rng, None, solvable=True) for _ in range(_TRIES)]
        if found := [each for each in tries if each]:
            cases.append(max(found, key=_merit).case)
    return tuple(cases)


def _merit(found: AnsweredCase) -> tuple[bool, int]:
    """Prefer a search that succeeds, is of a fair length, and meets many kinds of tile."""
    length = (
        min(found.states, 30) + min(found.cost or 0, 8) - max(0, found.states - _MOST_STATES) // 10
    )
    return found.is_solvable, length + 4 * min(len(set(found.case.maze.cells)), 6)
