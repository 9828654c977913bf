"""Solving many cases, side by side where that pays."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.search.solve import Progress, Solution, solve
from desktop_app.text import UserError, in_case

Result = TypeVar("Result")

# Below the first, threads spend more on handing the GIL over than the kernel gives back.
# Above the second, several searches at once could take all the memory.
_STATES_WORTH_THREADS = range(10_000, 70_000_000)
_MOST_THREADS = 4


class _Abandoned(Exception):
    """The batch has failed or been interrupted, so the other threads are to stop."""


def solve_all(
    problem: Problem,
    cases: Sequence[Case],
    keep: Callable[[Solution], Result],
    progress: Progress | None = None,
    numbers: Sequence[int] | None = None,
) -> list[Result]:
    """What `keep` takes from each case's solution. An error names the first case that has one.

    `progress` is told the cases done and their number, from any thread. `numbers` are what the
    user calls the cases, if not 1, 2, 3.
    """
    batch = _Batch(problem, cases, keep, progress, numbers or range(1, len(cases) + 1))
    threads = _thread_count(problem, cases)
    if threads == 1:
        return batch.solve(range(len(cases)))
    size = -(-len(cases) // (threads * 16))
    parts = [range(len(cases))[first : first + size] for first in range(0, len(cases), size)]
    with ThreadPoolExecutor(threads) as pool:
        try:
            return [result for part in pool.map(batch.solve, parts) for result in part]
        finally:
            batch.abandoned = True


def _thread_count(problem: Problem, cases: Sequence[Case]) -> int:
    largest = max((case.maze for case in cases), key=lambda maze: len(maze.cells))
    likely = len(largest.cells) * problem.rules.fitted(largest).modes
    possible = len(largest.cells) * problem.rules.modes
    if likely < _STATES_WORTH_THREADS.start or possible >= _STATES_WORTH_THREADS.stop:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS, len(cases))


class _Batch(Generic[Result]):
    def __init__(
        self,
        problem: Problem,
        cases: Sequence[Case],
        keep: Callable[[Solution], Result],
        progress: Progress | None,
        numbers: Sequence[int],
    ) -> None:
        self._problem, self._cases, self._keep, self._progress = problem, cases, keep, progress
        self._numbers = numbers
        self._done = 0
        self.abandoned = False

    def solve(self, indexes: range) -> list[Result]:
        results = []
        for index in indexes:
            self._report()
            try:
                results.append(self._keep(solve(self._problem, self._cases[index], self._report)))
            except UserError as error:
                raise in_case(self._numbers[index], error) from None
            self._done += 1
        return results

    def _report(self, *_states: int) -> None:
        if self.abandoned:
            raise _Abandoned
        if self._progress:
            self._progress(self._done, len(self._cases))
