"""A strong set of cases for any problem. A seed always gives the same one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from desktop_app.generator import edge_cases
from desktop_app.generator.batches import make_batch
from desktop_app.generator.choice import Chosen, ChosenCases
from desktop_app.generator.counterexamples import Catcher
from desktop_app.generator.hill_climb import Climb, Measure, by_route, by_states
from desktop_app.generator.valid_case import AnsweredCase, validate, with_number
from desktop_app.maze.maze import Case, Maze
from desktop_app.mistakes.catalogue import all_mistakes_of, mistakes_of, uncaught
from desktop_app.problems.problem import Problem
from desktop_app.problems.transform import flip_top_bottom, turned_case
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.text import Message, UserError

_CLIMBING_WORK = 20_000_000
_MIDDLE_SIDE, _MIDDLE_FLOORS = 10, 3
_FAR_DEADLINE = 1_000_000_000
_RANDOM_SIDES = (5, 8, 12, 20)
_RANDOM_CASES, _RANDOM_CASES_IN_A_FILE, _MOST_TO_FILL_A_FILE = 4, 40, 100


def strong_set(problem: Problem, seed: int, progress: Progress) -> ChosenCases:
    maker = _Maker(ChosenCases(problem), seed, progress)
    classic = mistakes_of(problem)
    rarer = all_mistakes_of(problem)[len(classic) :] if problem.has_rules else ()
    maker.add_samples()
    samples = len(maker.choice.cases)
    maker.run(
        *(maker.add_smallest, maker.add_narrowest, maker.add_no_route, maker.add_numbers),
        maker.add_largest,
        maker.add_longest,
        partial(maker.add_most_states, Message("Most states"), solvable=True),
        partial(maker.add_most_states, Message("Most states, no route"), solvable=False),
        *(partial(maker.catcher.add_both, mistake) for mistake in classic),
        *(partial(maker.catcher.add_if_missed, mistake) for mistake in rarer),
    )
    if not problem.layout.is_one_case:
        maker.choice.cases[samples:] = unlike_neighbours(maker.choice.cases[samples:])
    maker.add_random()
    if not maker.choice.cases:
        raise UserError(Message("no maze could be made that keeps this problem's promises"))
    return maker.choice


def missing_cases(problem: Problem, cases: Sequence[Case], progress: Progress) -> ChosenCases:
    """For the classic mistakes that these would let through."""
    maker = _Maker(ChosenCases(problem, cases), 0, progress)
    missed = uncaught(problem, cases, progress)
    maker.run(*(partial(maker.catcher.add_both, mistake) for mistake in missed))
    return maker.choice


def unlike_neighbours(cases: Sequence[Chosen]) -> list[Chosen]:
    """Large and small in turn, and where it can, with a route and without: whatever a program
    leaves over from one case is then wrong for the next.
    """
    waiting = sorted(cases, key=lambda each: len(each.answered.case.maze.cells))
    ordered: list[Chosen] = []
    while waiting:
        waiting.reverse()
        near = waiting[: (len(waiting) + 1) // 2]
        last = ordered[-1].answered.is_solvable if ordered else False
        ordered.append(next((each for each in near if each.answered.is_solvable != last), near[0]))
        waiting.remove(ordered[-1])
    return ordered


class _Maker:
    def __init__(self, choice: ChosenCases, seed: int, progress: Progress) -> None:
        self.choice, self._problem, self._rng = choice, choice.problem, Rng(seed)
        self._progress, self._done, self._total = progress, 0, 1
        self.catcher = Catcher(choice, self._rng, self._beat)
        self._full = edge_cases.largest_blank(self._problem)

    def _beat(self, *_: int) -> None:
        self._progress(self._done, self._total)

    def run(self, *jobs: Callable[[], None]) -> None:
        self._total = len(jobs)
        for job in jobs:
            job()
            self._done += 1

    def _tries(self, blank: Maze) -> Iterator[AnsweredCase]:
        return edge_cases.tries_at(self._problem, blank, self._rng, self._beat)

    def _blank(self, rows: int, columns: int, floors: int = 1) -> Maze:
        return edge_cases.nearest_blank(self._problem, rows, columns, floors)

    def _middling(self) -> Iterator[AnsweredCase]:
        return self._tries(self._blank(_MIDDLE_SIDE, _MIDDLE_SIDE, _MIDDLE_FLOORS))

    def add_samples(self) -> None:
        for number, found in enumerate(edge_cases.examples(self._problem, self._beat), 1):
            self.choice.add_first(Message("Sample {number}", number=number), [found])

    def add_smallest(self) -> None:
        found = edge_cases.smallest(self._problem, self._beat)
        self.choice.add_first(Message("Smallest size"), (a for a in found if a.is_solvable))
        unsolvable = (each for each in found if not each.is_solvable)
        self.choice.add_first(Message("Smallest size, no route"), unsolvable)

    def add_narrowest(self) -> None:
        if self._problem.layout.is_square:
            return
        flat, tall = self._blank(1, self._full.columns), self._blank(self._full.floor_rows, 1)
        across = Message("One row") if flat.floor_rows == 1 else Message("Fewest rows")
        down = Message("One column") if tall.columns == 1 else Message("Fewest columns")
        for reason, blank in ((across, flat), (down, tall)):
            longest_first = sorted(self._tries(blank), key=_route_length, reverse=True)
            self.choice.add_first(reason, longest_first)

    def add_no_route(self) -> None:
        unsolvable = (each for each in self._middling() if each.cost is None)
        if self._problem.has_rules:
            self.choice.add_first(Message("No route"), unsolvable)

    def add_numbers(self) -> None:
        for index, number in enumerate(self._problem.numbers):
            least, most, _ = number.promised
            ends = {least: Message("Least {name}", name=number.name)}
            if most is not None:
                ends.setdefault(most, Message("Greatest {name}", name=number.name))
            elif index == self._problem.deadline_number and least < _FAR_DEADLINE:
                ends[_FAR_DEADLINE] = Message("Very large {name}", name=number.name)
            if letters := self._problem.layout.letters_of(number.name):
                ends = {
                    value: Message("{name} is {value}", name=number.name, value=letter)
                    for value, letter in enumerate(letters)
                }
            elif least < 0 and number.promised.holds(0):
                ends.setdefault(0, Message("{name} is {value}", name=number.name, value=0))
            for value, reason in ends.items():
                self.choice.add_first(reason, self._with_number(index, value))

    def _with_number(self, index: int, value: int) -> list[AnsweredCase]:
        """First those whose answer it changes."""
        found = []
        for other in self._middling():
            own = validate(self._problem, with_number(other.case, index, value))
            if isinstance(own, AnsweredCase):
                found.append((own.output == other.output, own))
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def add_largest(self) -> None:
        solvable = (each for each in self._tries(self._full) if each.is_solvable)
        if not self.choice.add_first(
            Message("Largest size"), chain(solvable, self._tries(self._full))
        ):
            self.choice.notes.append(Message("No case of the largest size was found."))
        self.choice.add_first(Message("Open room"), edge_cases.bare_room(self._problem, self._beat))

    def add_longest(self) -> None:
        """The other way up too: what overruns an array's last row often lands on a first one."""
        problem, found = self._problem, self._hardest(by_route, solvable=True)
        if found and self.choice.add_first(Message("Longest route"), [found]):
            case = turned_case(problem, found.case, partial(flip_top_bottom, problem))
            flipped = validate(problem, case, self._beat)
            if isinstance(flipped, AnsweredCase) and flipped.is_solvable:
                self.choice.add_first(Message("Longest route, upside down"), [flipped])

    def add_most_states(self, reason: Message, *, solvable: bool) -> None:
        self.choice.add_first(reason, [self._hardest(by_states, solvable=solvable)])

    def _hardest(self, measure: Measure, *, solvable: bool) -> AnsweredCase | None:
        problem = self._problem
        if not problem.has_rules or (problem.promises.has_route and not solvable):
            return None
        climb = Climb(problem, measure, solvable, self._rng, self._beat, _CLIMBING_WORK)
        return climb.hardest(self._full)

    def add_random(self) -> None:
        """For the mistakes that nobody foresaw. If few cases fill a file, these do."""
        most = self._problem.promises.most_cases or _MOST_TO_FILL_A_FILE + 1
        count = most if most <= _MOST_TO_FILL_A_FILE else _RANDOM_CASES_IN_A_FILE
        cases = islice(self._random_cases(), 10 * max(count, _RANDOM_CASES))
        for number in range(1, max(count, _RANDOM_CASES) + 1):
            self.choice.add_first(Message("Random maze {number}", number=number), cases)

    def _random_cases(self) -> Iterator[AnsweredCase]:
        problem, rng = self._problem, self._rng
        while batch := make_batch(problem, rng.pick(_RANDOM_SIDES), rng, self._beat):
            yield from batch[: _RANDOM_CASES_IN_A_FILE // len(_RANDOM_SIDES)]


def _route_length(answered: AnsweredCase) -> int:
    return answered.cost or 0 if answered.is_solvable else -1
