"""Puts together a strong test set for any problem. A seed always gives the same one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from desktop_app.generator.batches import random_batches
from desktop_app.generator.counterexamples import CounterexampleFinder
from desktop_app.generator.edge_cases import EdgeCase, EdgeCases, examples
from desktop_app.generator.valid_case import Chosen, ChosenCases
from desktop_app.maze.maze import Case
from desktop_app.mistakes.catalogue import all_mistakes_of, mistakes_of, uncaught
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.text import Message, UserError

_RANDOM_SIDES = (5, 8, 12, 20)
_RANDOM_CASES, _RANDOM_CASES_IN_A_FILE, _MOST_TO_FILL_A_FILE = 4, 40, 100


def strong_set(problem: Problem, seed: int, progress: Progress) -> ChosenCases:
    chosen, rng, jobs = ChosenCases(problem), Rng(seed), _Jobs(progress)
    classic = mistakes_of(problem)
    rarer = all_mistakes_of(problem)[len(classic) :] if problem.has_rules else ()
    for number, found in enumerate(examples(problem, jobs.progress), 1):
        chosen.add_first(Message("Sample {number}", number=number), [found])
    samples = len(chosen.cases)
    table = EdgeCases(chosen, rng, jobs.progress, is_thorough=True).table()
    finder = CounterexampleFinder(chosen, rng, jobs.progress)
    jobs.run(
        *(partial(_add_edge_case, chosen, row) for row in table),
        *(partial(finder.add_small_and_large, mistake) for mistake in classic),
        *(partial(finder.add_if_missed, mistake) for mistake in rarer),
    )
    if not problem.layout.is_one_case:
        chosen.cases[samples:] = _alternated(chosen.cases[samples:])
    _add_random(chosen, rng, jobs.progress)
    if not chosen.cases:
        raise UserError(Message("no maze could be made that keeps this problem's promises"))
    return chosen


def missing_cases(problem: Problem, cases: Sequence[Case], progress: Progress) -> ChosenCases:
    """Find counterexamples to the classic mistakes that `cases` would let through."""
    chosen, jobs = ChosenCases(problem, cases), _Jobs(progress)
    finder = CounterexampleFinder(chosen, Rng(0), jobs.progress)
    missed = uncaught(problem, cases, progress)
    jobs.run(*(partial(finder.add_small_and_large, mistake) for mistake in missed))
    return chosen


def _add_edge_case(chosen: ChosenCases, row: EdgeCase) -> None:
    if not chosen.add_first(row.reason, row.make()) and row.note_if_missing:
        chosen.notes.append(row.note_if_missing)


def _alternated(cases: Sequence[Chosen]) -> list[Chosen]:
    """Alternate large and small, solvable and not, so that state left over from a case shows."""
    waiting = sorted(cases, key=lambda each: len(each.answered.case.maze.cells))
    ordered: list[Chosen] = []
    while waiting:
        waiting.reverse()
        near = waiting[: (len(waiting) + 1) // 2]
        last = ordered[-1].answered.is_solvable if ordered else False
        ordered.append(next((each for each in near if each.answered.is_solvable != last), near[0]))
        waiting.remove(ordered[-1])
    return ordered


def _add_random(chosen: ChosenCases, rng: Rng, progress: Progress) -> None:
    """Random cases catch unforeseen mistakes. They fill a file, if a file holds few cases."""
    most = chosen.problem.promises.most_cases or _MOST_TO_FILL_A_FILE + 1
    count = max(most if most <= _MOST_TO_FILL_A_FILE else _RANDOM_CASES_IN_A_FILE, _RANDOM_CASES)
    batches = random_batches(chosen.problem, _RANDOM_SIDES, rng, progress)
    share = _RANDOM_CASES_IN_A_FILE // len(_RANDOM_SIDES)
    cases = islice((each for batch in batches for each in batch[:share]), 10 * count)
    for number in range(1, count + 1):
        chosen.add_first(Message("Random maze {number}", number=number), cases)


class _Jobs:
    """Runs jobs in turn, and reports how many are done whenever one of them reports progress."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._done, self._total = progress, 0, 1

    def progress(self, *_: int) -> None:
        self._progress(self._done, self._total)

    def run(self, *jobs: Callable[[], None]) -> None:
        self._total = len(jobs)
        for job in jobs:
            job()
            self._done += 1
