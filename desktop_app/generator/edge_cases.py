"""The table of edge cases, which both the tester and strong sets draw on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from desktop_app.formats.examples import examples_of
from desktop_app.generator.barriers import make_crowded
from desktop_app.generator.batches import largest_of
from desktop_app.generator.dense import make_cluster, make_dense, make_uniform
from desktop_app.generator.detours import make_detour
from desktop_app.generator.hill_climb import HillClimb, Measure, by_route, by_states
from desktop_app.generator.random_case import try_case, with_deadline
from desktop_app.generator.repair import repaired
from desktop_app.generator.valid_case import AnsweredCase, Batch, ChosenCases, if_valid, with_number
from desktop_app.generator.worst_cases import Design, Filling, Shape, built
from desktop_app.limits import MAX_CELLS, MAX_SIDE
from desktop_app.maze.maze import Case, Maze
from desktop_app.mistakes.kinds.typos import tabled_directions
from desktop_app.problems.problem import Problem
from desktop_app.problems.transform import flip_top_bottom, turned_case
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.rules.directions import Direction
from desktop_app.text import Message

_Made = TypeVar("_Made")

_TRIES_A_SIZE, _SMALLEST_CASES = 20, 4
_ROOM_SIDE = 17  # Such a room has few states, but more paths than any program can walk.
_MIDDLE_SIDE, _MIDDLE_FLOORS = 10, 3
_DETOUR_SIDES = range(3, 11)
_DENSE_SIDE, _CLUSTER_ROWS, _CLUSTER_COLUMNS = 7, 6, 60
_FAR_DEADLINE = 1_000_000_000
_QUICK_CLIMB, _THOROUGH_CLIMB = 6_000_000, 20_000_000  # These count states searched.
_LONGEST = Message("Longest route")


def memoised(make: Callable[[Problem, Progress], _Made]) -> Callable[[Problem, Progress], _Made]:
    made = WeakKeyDictionary[Problem, _Made]()

    def make_once(problem: Problem, progress: Progress) -> _Made:
        if problem not in made:
            made[problem] = make(problem, progress)
        return made[problem]

    return make_once


@memoised
def examples(problem: Problem, progress: Progress) -> Batch:
    return tuple(filter(None, (if_valid(problem, case, progress) for case in examples_of(problem))))


@memoised
def smallest(problem: Problem, progress: Progress) -> Batch:
    """The least sides may leave no room for a start and a goal, so the next are tried too."""
    promises, rng = problem.promises, Rng(0)
    blanks = {
        nearest_blank(problem, promises.rows.least + down, promises.columns.least + right, 1): None
        for down, right in product(range(4), repeat=2)
    }
    for size in sorted({len(blank.cells) for blank in blanks}):
        alike = (blank for blank in blanks if len(blank.cells) == size)
        tries = (_distinct_tries(problem, blank, rng, progress) for blank in alike)
        if found := tuple(each for cases in tries for each in islice(cases, _SMALLEST_CASES)):
            return found
    return ()


def nearest_blank(problem: Problem, rows: int, columns: int, floors: int) -> Maze:
    """Return a blank maze as near to that size as the judge's limits and ours allow."""
    promises = problem.promises
    rows, columns = promises.rows.nearest(rows), promises.columns.nearest(columns)
    columns = rows if problem.layout.is_square else columns
    room = min(MAX_CELLS // (rows * columns), MAX_SIDE)
    return Maze.blank(rows, columns, min(promises.floors.nearest(floors), room))


def _distinct_tries(
    problem: Problem, blank: Maze, rng: Rng, progress: Progress
) -> Iterator[AnsweredCase]:
    met = set()
    for number in range(_TRIES_A_SIZE):
        progress()
        solvable = problem.promises.has_route or number % 4 < 2
        if number % 2:
            case = make_crowded(problem, blank, rng)
            found = with_deadline(problem, case, rng, in_time=solvable)
        else:
            found = try_case(problem, blank, rng, None, solvable)
        if found and found not in met:
            met.add(found)
            yield found


@memoised
def open_room(problem: Problem, progress: Progress) -> Batch:
    """A search that queues a state more than once explodes here, on a maze that is still small."""
    blank = nearest_blank(problem, _ROOM_SIDE, _ROOM_SIDE, 1)
    case = built(problem, Design(Shape.ROOM, Filling.NONE, False), blank, Rng(0))
    found = case and if_valid(problem, repaired(problem, case), progress)
    return (found,) if found else ()


@memoised
def needing_each_direction(problem: Problem, progress: Progress) -> Batch:
    """Return a small case for each direction, where one is found, whose route has to take it."""
    ways = dict.fromkeys(way for _, way in tabled_directions(problem)) if problem.has_rules else {}
    found = (next(_detours(problem, way, progress), None) for way in ways)
    return tuple(dict.fromkeys(filter(None, found)))


def _detours(problem: Problem, way: Direction, progress: Progress) -> Iterator[AnsweredCase]:
    rng = Rng(0)
    for side in _DETOUR_SIDES:
        progress()
        blank = nearest_blank(problem, side, side, 2)
        cases = (make_detour(problem, blank, way, rng) for _ in range(_TRIES_A_SIZE * side // 2))
        yield from _solvable(problem, islice(filter(None, cases), _SMALLEST_CASES), rng)


def _solvable(problem: Problem, cases: Iterable[Case], rng: Rng) -> Iterator[AnsweredCase]:
    found = (with_deadline(problem, case, rng, in_time=True) for case in cases)
    return (each for each in found if each and each.is_solvable)


def largest_blank(problem: Problem) -> Maze:
    promises = problem.promises
    sides = promises.rows, promises.columns, promises.floors
    return nearest_blank(problem, *map(largest_of, sides))


class EdgeCase(NamedTuple):
    reason: Message
    make: Callable[[], Iterable[AnsweredCase | None]]  # The best candidate comes first.
    stage: int | None = None  # `large` yields by stage, and leaves out a row that has none.
    note_if_missing: Message | None = None


@dataclass
class EdgeCases:
    chosen: ChosenCases
    rng: Rng
    progress: Progress
    is_thorough: bool  # A strong set can spend longer on each case than the tester can.

    def __post_init__(self) -> None:
        self._problem = self.chosen.problem
        self._full = largest_blank(self._problem)

    def table(self) -> list[EdgeCase]:
        """The rows share one `Rng`, so a change of their order changes the set for a seed."""
        no_largest = Message("No case of the largest size was found.")
        return [
            EdgeCase(Message("Smallest size"), partial(self._smallest, True)),
            EdgeCase(Message("Smallest size, no route"), partial(self._smallest, False)),
            *self._narrowest_rows(stage=1),
            EdgeCase(Message("No route"), self._no_route),
            *self._number_rows(),
            EdgeCase(Message("Largest size"), self._largest, 5, no_largest),
            EdgeCase(Message("Open room"), partial(open_room, self._problem, self.progress), 0),
            EdgeCase(_LONGEST, partial(self._hardest, by_route, True), 2),
            EdgeCase(Message("Longest route, upside down"), self._longest_upside_down),
            EdgeCase(Message("Most states"), partial(self._hardest, by_states, True), 3),
            EdgeCase(Message("Most states, no route"), partial(self._hardest, by_states, False), 4),
            EdgeCase(Message("Uniformly random"), partial(self._drawn, make_uniform)),
            EdgeCase(Message("Densely filled"), partial(self._drawn, make_dense)),
            EdgeCase(Message("Special tiles touch, far from the goal"), self._cluster, 0),
        ]

    def _narrowest_rows(self, stage: int) -> Iterator[EdgeCase]:
        if not self._problem.layout.is_square:
            flat = nearest_blank(self._problem, 1, self._full.columns, 1)
            tall = nearest_blank(self._problem, self._full.floor_rows, 1, 1)
            across = Message("One row") if flat.floor_rows == 1 else Message("Fewest rows")
            down = Message("One column") if tall.columns == 1 else Message("Fewest columns")
            yield EdgeCase(across, partial(self._longest_first, flat), stage)
            yield EdgeCase(down, partial(self._longest_first, tall), stage)

    def _number_rows(self) -> Iterator[EdgeCase]:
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
                yield EdgeCase(reason, partial(self._with_number, index, value))

    def _tries(self, blank: Maze) -> Iterator[AnsweredCase]:
        return _distinct_tries(self._problem, blank, self.rng, self.progress)

    def _middle_sized(self) -> Iterator[AnsweredCase]:
        return self._tries(nearest_blank(self._problem, _MIDDLE_SIDE, _MIDDLE_SIDE, _MIDDLE_FLOORS))

    def _smallest(self, solvable: bool) -> list[AnsweredCase]:
        return [a for a in smallest(self._problem, self.progress) if a.is_solvable == solvable]

    def _longest_first(self, blank: Maze) -> Iterable[AnsweredCase]:
        tries = self._tries(blank)
        return sorted(tries, key=_route_length, reverse=True) if self.is_thorough else tries

    def _no_route(self) -> Iterable[AnsweredCase]:
        cases = self._middle_sized() if self._problem.has_rules else ()
        return (each for each in cases if each.cost is None)

    def _with_number(self, index: int, value: int) -> list[AnsweredCase]:
        """The cases whose answer the value changes come first."""
        found = []
        for other in self._middle_sized():
            if own := if_valid(self._problem, with_number(other.case, index, value)):
                found.append((own.output == other.output, own))
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def _drawn(self, make: Callable[[Problem, Maze, Rng], Case]) -> list[AnsweredCase]:
        problem = self._problem
        blank = nearest_blank(problem, _DENSE_SIDE, _DENSE_SIDE, 2)
        cases = (make(problem, blank, self.rng) for _ in range(_TRIES_A_SIZE * problem.has_rules))
        return sorted(_solvable(problem, cases, self.rng), key=_route_length, reverse=True)

    def _cluster(self) -> Iterator[AnsweredCase]:
        problem = self._problem
        blank = nearest_blank(problem, _CLUSTER_ROWS, _CLUSTER_COLUMNS, 1)
        tries = range(_TRIES_A_SIZE * problem.has_rules)
        cases = (make_cluster(problem, blank, self.rng) for _ in tries)
        return _solvable(problem, filter(None, cases), self.rng)

    def _largest(self) -> Iterator[AnsweredCase]:
        if self.is_thorough:
            yield from (each for each in self._tries(self._full) if each.is_solvable)
        yield from self._tries(self._full)

    def _hardest(self, measure: Measure, solvable: bool) -> Iterator[AnsweredCase | None]:
        problem, work = self._problem, _THOROUGH_CLIMB if self.is_thorough else _QUICK_CLIMB
        if problem.has_rules and (solvable or not problem.promises.has_route):
            climb = HillClimb(problem, measure, solvable, self.rng, self.progress, work)
            yield climb.hardest(self._full)

    def _longest_upside_down(self) -> Iterator[AnsweredCase]:
        """An overrun of an array's last row often lands on a first row, so both ways are tried."""
        problem = self._problem
        for longest in [each.answered for each in self.chosen.cases if each.reason is _LONGEST]:
            case = turned_case(problem, longest.case, partial(flip_top_bottom, problem))
            if (flipped := if_valid(problem, case, self.progress)) and flipped.is_solvable:
                yield flipped


def _route_length(answered: AnsweredCase) -> int:
    return answered.cost or 0 if answered.is_solvable else -1


def _large_at(stage: int, problem: Problem, progress: Progress) -> Batch:
    table = EdgeCases(ChosenCases(problem), Rng(0), progress, is_thorough=False).table()
    rows = (row for row in table if row.stage == stage)
    return tuple(each for row in rows for each in islice(filter(None, row.make()), 1))


_STAGES = [memoised(partial(_large_at, stage)) for stage in range(6)]


def large(problem: Problem, progress: Progress) -> Iterator[AnsweredCase]:
    """Yield the large cases that every test includes. Each is made when it is first needed."""
    return (answered for make in _STAGES for answered in make(problem, progress))
