"""Finds counterexamples: cases on which a mistaken program gives a wrong answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from desktop_app.generator import edge_cases
from desktop_app.generator.batches import random_batches
from desktop_app.generator.enlarge import enlarged
from desktop_app.generator.random_case import catches, try_case
from desktop_app.generator.valid_case import (
    AnsweredCase,
    ChosenCases,
    if_valid,
    slack_of,
    with_slack,
)
from desktop_app.maze.maze import Maze
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.mistakes.mistake import Mistake
from desktop_app.mistakes.symmetries import symmetries
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.search.answers import most_states
from desktop_app.text import Message

_SMALL_SIDES, _MOST_SMALL_TRIES = (4, 5, 6, 8, 12), 1000
_MOST_TRIES_FOR_ALL = 1500
_MOST_COMPARED = 25  # At most this many counterexamples are compared for reliability.
_MOST_STATES_SIMULATED, _WORK_A_CASE = (20_000, 30)  # Simulating a mistake in Python is slow.
_LARGE_SIDE, _LARGE_FLOORS = 300, 30  # Beyond that a set gets heavier, and catches no more.
_MOST_LARGE_TRIES, _LEAST_LARGE_TRIES, _WORK_A_MISTAKE = 120, 8, 8_000_000
_FEW_STATES, _MOST_STATES = 20_000, 10_000_000


@edge_cases.memoised
def small_counterexamples(problem: Problem, progress: Progress) -> dict[str, AnsweredCase]:
    """Map each classic mistake's id to the first case found that catches it, for the tester."""
    caught: dict[str, AnsweredCase] = {}
    if not (left := mistakes_of(problem)):
        return caught
    known = edge_cases.examples(problem, progress), edge_cases.smallest(problem, progress)
    batches = chain(known, random_batches(problem, _SMALL_SIDES, Rng(0), progress))
    for answered in islice(chain.from_iterable(batches), _MOST_TRIES_FOR_ALL):
        progress()
        caught |= {each.id: answered for each in left if catches(answered, each)}
        if not (left := tuple(each for each in left if each.id not in caught)):
            break
    return caught


def _is_caught(answered: AnsweredCase, mistake: Mistake) -> bool:
    return mistake.is_predictable(answered.case) and catches(answered, mistake)


def _catch_rate(answered: AnsweredCase, mistake: Mistake) -> float:
    """Return the share of move orders in which the case catches it; a program may use any."""
    if not _is_caught(answered, mistake):
        return 0
    if mistake.problem.output.spells_route or mistake.as_read(answered.case) != answered.case:
        return 1
    turned = [each.case for each in symmetries(mistake.problem, answered.case)]
    return sum(catches(answered._replace(case=case), mistake) for case in turned) / len(turned)


@dataclass
class CounterexampleFinder:
    chosen: ChosenCases
    rng: Rng
    progress: Progress

    def __post_init__(self) -> None:
        self._problem = self.chosen.problem
        self._random_cases: list[AnsweredCase] = []

    def add_small_and_large(self, mistake: Mistake) -> None:
        small = self._most_reliable(mistake, filter(self.chosen.would_take, self._small_cases()))
        self.chosen.add_first(Message("Catches: {mistake}", mistake=mistake.text), [small])
        if not (small := small or self._chosen_against(mistake)):
            text = Message("No case was found that catches: {mistake}", mistake=mistake.text)
            self.chosen.notes.append(text)
            return
        blank = self._large_blank(less=0)
        if len(small.case.maze.cells) == len(blank.cells):
            return
        reason = Message("Catches, when large: {mistake}", mistake=mistake.text)
        large = (each for each in self._large_cases(small) if _is_caught(each, mistake))
        if not self.chosen.add_first(reason, large):
            text = Message("Only a small case was found for: {mistake}", mistake=mistake.text)
            self.chosen.notes.append(text)

    def add_if_missed(self, mistake: Mistake) -> None:
        """Add a small case, unless the chosen ones already catch the mistake reliably."""
        present = self._chosen_against(mistake)
        if not (present and _catch_rate(present, mistake) == 1):
            small = self._most_reliable(mistake, self._small_cases())
            self.chosen.add_first(Message("Catches: {mistake}", mistake=mistake.text), [small])

    def _chosen_against(self, mistake: Mistake) -> AnsweredCase | None:
        cases = sorted((each.answered for each in self.chosen.cases), key=lambda a: a.states)
        return self._most_reliable(mistake, (each for each in cases if each.states < _FEW_STATES))

    def _most_reliable(
        self, mistake: Mistake, cases: Iterator[AnsweredCase]
    ) -> AnsweredCase | None:
        best, most, compared, simulated = None, 0.0, 0, 0
        for answered in cases:
            self.progress()
            if (rate := _catch_rate(answered, mistake)) > most:
                best, most = answered, rate
            compared += rate > 0
            if mistake.queue_bug and mistake.is_predictable(answered.case):
                simulated += (_WORK_A_CASE + answered.states) * (8 if rate else 1)
            if most == 1 or compared == _MOST_COMPARED or simulated > _MOST_STATES_SIMULATED:
                break
        return best

    def _small_cases(self) -> Iterator[AnsweredCase]:
        """Every mistake gets the same cases. Each is made when it is first needed."""
        known = edge_cases.smallest(self._problem, self.progress)
        detours = edge_cases.needing_each_direction(self._problem, self.progress)
        return chain(islice(self._seeded_cases(), _MOST_SMALL_TRIES), known, detours)

    def _seeded_cases(self) -> Iterator[AnsweredCase]:
        yield from self._random_cases[:]
        for batch in random_batches(self._problem, _SMALL_SIDES, self.rng, self.progress):
            self._random_cases += batch
            yield from batch

    def _large_blank(self, less: int) -> Maze:
        full = edge_cases.largest_blank(self._problem)
        rows, columns = (min(side, _LARGE_SIDE) for side in (full.floor_rows, full.columns))
        floors = min(full.floors, _LARGE_FLOORS)
        return edge_cases.nearest_blank(self._problem, rows - less, columns, floors)

    def _large_cases(self, small: AnsweredCase) -> Iterator[AnsweredCase]:
        """Chance seldom lays a subtle trap in a large maze, so the small one is enlarged too."""
        problem, work = self._problem, 0
        for number in range(_MOST_LARGE_TRIES):
            self.progress()
            blank = self._large_blank(less=number % 3 // 2)  # A square hides swapped sides.
            if number < 2 or number % 4 == 0:
                found = try_case(problem, blank, self.rng, None, small.is_solvable)
            else:
                found = self._enlarged(small, blank)
            work += 4 * len(blank.cells)
            if found:
                work += found.states
                yield found
            if work > _WORK_A_MISTAKE and number >= _LEAST_LARGE_TRIES:
                return

    def _enlarged(self, small: AnsweredCase, blank: Maze) -> AnsweredCase | None:
        problem = self._problem
        case = enlarged(problem, small.case, blank, self.rng)
        if most_states(problem, case) > _MOST_STATES:
            return None
        found = if_valid(problem, case, self.progress)
        if found and (slack := slack_of(problem, small)) is not None:
            found = if_valid(problem, with_slack(problem, found, slack))
        return found
