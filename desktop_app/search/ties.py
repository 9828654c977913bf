"""Whether a case has another route as good as its best.

A route is its steps, from a start to the first goal that it meets. A step that changes nothing is
no part of one. The validator in resources/judging counts routes in the same way.
"""

from dataclasses import replace
from functools import lru_cache

from desktop_app.engine.machine import borrowed
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import Task
from desktop_app.search.answers import checked_layout, run_one


@lru_cache(maxsize=32)
def _finding_ties(problem: Problem) -> Problem:
    """The rules are compiled a second time, so that the usual search pays nothing for ties."""
    return replace(problem, rules=replace(problem.rules, task=Task.TIES))


def has_several_best_routes(problem: Problem, case: Case, progress: Progress | None = None) -> bool:
    problem = _finding_ties(problem)
    layout = checked_layout(problem, case)
    with borrowed(problem.rules, retraces=True) as machine:
        run_one(machine, layout, case, progress, wants_route=True)
        return bool(machine["has_tie"])
