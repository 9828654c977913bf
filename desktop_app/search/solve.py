"""Solving a case: from a problem and a maze to the answer that the judge expects."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Problem
from desktop_app.rules.rules import Rules, State
from desktop_app.search.record import Record
from desktop_app.search.route import Route
from desktop_app.search.search import Search
from desktop_app.text import Message, UserError

# Called between slices with the states reached and the most there can be. Raise to cancel.
Progress = Callable[[int, int], None]


_STATES_WORTH_WATCHING = 20_000_000
_LEAST_FREE_BYTES = 100 * 2**20


class NoStartError(UserError):
    def __init__(self) -> None:
        super().__init__(Message("the maze has no start"))


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    case: Case
    route: Route | None  # The shortest, even when it is too slow for the deadline.
    record: Record
    seconds: float

    @property
    def states(self) -> int:
        return len(self.record.states)

    @property
    def too_slow(self) -> bool:
        deadline = self.case.deadline
        return self.route is not None and deadline is not None and self.route.steps >= deadline

    @property
    def output(self) -> str:
        in_time = None if self.too_slow else self.route
        return self.problem.output(in_time.moves if in_time else None)


def solve(problem: Problem, case: Case, progress: Progress | None = None) -> Solution:
    if not case.maze.has(Tile.START):
        raise NoStartError
    began = time.perf_counter()
    search = run_search(problem.rules.fitted(case.maze), case.maze, progress)
    return Solution(problem, case, search.route(), search.record(), time.perf_counter() - began)


def run_search(
    rules: Rules,
    maze: Maze,
    progress: Progress | None = None,
    starts: Sequence[State] | None = None,
) -> Search:
    """Search to the end, under rules fitted to the maze."""
    try:
        search = Search(rules, maze, starts)
        while not search.advance():
            if search.most_states > _STATES_WORTH_WATCHING:
                _check_free_memory()
            if progress:
                progress(search.reached, search.most_states)
    except MemoryError:
        raise UserError(Message("there is not enough memory for this search")) from None
    return search


def _check_free_memory() -> None:
    """Linux promises memory that it lacks, and kills whoever uses it, so we must stop first."""
    import psutil  # Not at the top: it would slow every start of the command.

    if psutil.virtual_memory().available < _LEAST_FREE_BYTES:
        raise MemoryError
