"""For each mistake that follows from the rules, a small and a large case that catch it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from desktop_app.generator import edge_cases
from desktop_app.generator.batches import make_batch
from desktop_app.generator.choice import ChosenCases
from desktop_app.generator.enlarge import enlarged
from desktop_app.generator.random_case import catches, try_case
from desktop_app.generator.valid_case import AnsweredCase, slack_of, validate, with_slack
from desktop_app.maze.maze import Maze
from desktop_app.mistakes.mistake import Mistake
from desktop_app.mistakes.symmetries import symmetries
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.search.answers import most_states
from desktop_app.text import Message

_SMALL_SIDES, _MOST_SMALL_TRIES = (4, 5, 6, 8, 12), 1000
_MOST_COMPARED = 25  # Of the cases that catch a mistake, in looking for one that surely does.
_MOST_STATES_ACTED, _WORK_A_CASE = 20_000, 30  # Where a mistake is acted out in slow Python.
_LARGE_SIDE, _LARGE_FLOORS = 300, 30  # Beyond that a set gets heavier, and catches no more.
_MOST_LARGE_TRIES, _LEAST_LARGE_TRIES, _WORK_A_MISTAKE = 120, 8, 8_000_000
_FEW_STATES, _MOST_STATES = 20_000, 10_000_000


def _is_caught(answered: AnsweredCase, mistake: Mistake) -> bool:
    return mistake.is_predictable(answered.case) and catches(answered, mistake)


def _sureness(answered: AnsweredCase, mistake: Mistake) -> float:
    """In what share of the orders of moves it is caught: a program's need not be ours."""
    if not _is_caught(answered, mistake):
        return 0
    if mistake.problem.output.spells_route or mistake.as_read(answered.case) != answered.case:
        return 1
    turned = [each.case for each in symmetries(mistake.problem, answered.case)]
    return sum(catches(answered._replace(case=case), mistake) for case in turned) / len(turned)


@dataclass
class Catcher:
    choice: ChosenCases
    rng: Rng
    progress: Progress

    def __post_init__(self) -> None:
        self._problem = self.choice.problem
        self._made: list[AnsweredCase] = []

    def add_both(self, mistake: Mistake) -> None:
        small = self._surest(mistake, filter(self.choice.would_take, self._small_cases()))
        self.choice.add_first(Message("Catches: {mistake}", mistake=mistake.text), [small])
        if not (small := small or self._chosen_against(mistake)):
            text = Message("No case was found that catches: {mistake}", mistake=mistake.text)
            self.choice.notes.append(text)
            return
        blank = self._large_blank(less=0)
        if len(small.case.maze.cells) == len(blank.cells):
            return
        reason = Message("Catches, when large: {mistake}", mistake=mistake.text)
        large = (each for each in self._large_cases(small) if _is_caught(each, mistake))
        if not self.choice.add_first(reason, large):
            text = Message("Only a small case was found for: {mistake}", mistake=mistake.text)
            self.choice.notes.append(text)

    def add_if_missed(self, mistake: Mistake) -> None:
        """For a rarer mistake, which the cases there may catch already."""
        chosen = self._chosen_against(mistake)
        if not (chosen and _sureness(chosen, mistake) == 1):
            small = self._surest(mistake, self._small_cases())
            self.choice.add_first(Message("Catches: {mistake}", mistake=mistake.text), [small])

    def _chosen_against(self, mistake: Mistake) -> AnsweredCase | None:
        chosen = sorted((each.answered for each in self.choice.cases), key=lambda a: a.states)
        return self._surest(mistake, (each for each in chosen if each.states < _FEW_STATES))

    def _surest(self, mistake: Mistake, cases: Iterator[AnsweredCase]) -> AnsweredCase | None:
        best, most, compared, acted = None, 0.0, 0, 0
        for answered in cases:
            self.progress()
            if (sureness := _sureness(answered, mistake)) > most:
                best, most = answered, sureness
            compared += sureness > 0
            if mistake.queue_bug and mistake.is_predictable(answered.case):
                acted += (_WORK_A_CASE + answered.states) * (8 if sureness else 1)
            if most == 1 or compared == _MOST_COMPARED or acted > _MOST_STATES_ACTED:
                break
        return best

    def _small_cases(self) -> Iterator[AnsweredCase]:
        """The same ones for every mistake, each made when it is first needed."""
        known = edge_cases.smallest(self._problem, self.progress)
        return chain(islice(self._seeded_cases(), _MOST_SMALL_TRIES), known)

    def _seeded_cases(self) -> Iterator[AnsweredCase]:
        yield from self._made[:]
        while batch := self._small_batch():
            self._made += batch
            yield from batch

    def _small_batch(self) -> Sequence[AnsweredCase]:
        return make_batch(self._problem, self.rng.pick(_SMALL_SIDES), self.rng, self.progress)

    def _large_blank(self, less: int) -> Maze:
        full = edge_cases.largest_blank(self._problem)
        rows, columns = (min(side, _LARGE_SIDE) for side in (full.floor_rows, full.columns))
        return edge_cases.nearest_blank(
            self._problem, rows - less, columns, min(full.floors, _LARGE_FLOORS)
        )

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
        found = validate(problem, case, self.progress)
        if isinstance(found, AnsweredCase) and (slack := slack_of(problem, small)) is not None:
            found = validate(problem, with_slack(problem, found, slack))
        return found if isinstance(found, AnsweredCase) else None
