"""The cases that every test includes, however slow the program: those that a judge's data has.

They do not depend on the seed, so they are made once for each problem.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import groupby, islice, product
from typing import TypeVar
from weakref import WeakKeyDictionary

from desktop_app.formats.examples import examples_of
from desktop_app.lab.aim import catches
from desktop_app.lab.answered import AnsweredCase, judge
from desktop_app.lab.attempt import try_case, with_deadline
from desktop_app.lab.batches import largest_of, make_batch
from desktop_app.lab.climb import Climb, Measure, by_route, by_states
from desktop_app.lab.designs import Design, Filling, Shape, built
from desktop_app.lab.dice import Dice
from desktop_app.lab.mistakes import mistakes_of
from desktop_app.lab.process import Heartbeat
from desktop_app.lab.puzzle import make_crowded
from desktop_app.lab.repair import repaired
from desktop_app.lab.trial import Batch
from desktop_app.limits import MAX_CELLS, MAX_SIDE
from desktop_app.maze.maze import Maze
from desktop_app.problems.problem import Problem

_Made = TypeVar("_Made")

_TRIES_A_SIZE, _SMALLEST_CASES = 20, 4
_SIDES_FOR_CATCHING, _MOST_FOR_CATCHING = (4, 5, 6, 8, 12), 1500
_ROOM_SIDE = 17  # Its paths outnumber what any program can walk; its states are a few hundred.
_CLIMBING_WORK = 6_000_000


def _once(make: Callable[[Problem, Heartbeat], _Made]) -> Callable[[Problem, Heartbeat], _Made]:
    made = WeakKeyDictionary[Problem, _Made]()

    @wraps(make)
    def remembered(problem: Problem, heartbeat: Heartbeat) -> _Made:
        if problem not in made:
            made[problem] = make(problem, heartbeat)
        return made[problem]

    return remembered


@_once
def examples(problem: Problem, heartbeat: Heartbeat) -> Batch:
    judged = (judge(problem, case, lambda *_: heartbeat()) for case in examples_of(problem))
    return tuple(each for each in judged if isinstance(each, AnsweredCase))


@_once
def smallest(problem: Problem, heartbeat: Heartbeat) -> Batch:
    """The least sides may leave no room for a start and a goal, so the next are tried too."""
    promises, dice = problem.promises, Dice(0)
    blanks = {
        nearest_blank(problem, promises.rows.least + down, promises.columns.least + right, 1): None
        for down, right in product(range(4), repeat=2)
    }
    for _, alike in groupby(sorted(blanks, key=_cell_count), _cell_count):
        each_size = (islice(tries_at(problem, b, dice, heartbeat), _SMALLEST_CASES) for b in alike)
        if found := tuple(each for cases in each_size for each in cases):
            return found
    return ()


def _cell_count(maze: Maze) -> int:
    return len(maze.cells)


def nearest_blank(problem: Problem, rows: int, columns: int, floors: int) -> Maze:
    """As near to that size as the judge and our limits allow."""
    promises = problem.promises
    rows, columns = promises.rows.nearest(rows), promises.columns.nearest(columns)
    columns = rows if problem.layout.is_square else columns
    room = min(MAX_CELLS // (rows * columns), MAX_SIDE)
    return Maze.blank(rows, columns, min(promises.floors.nearest(floors), room))


def tries_at(
    problem: Problem, blank: Maze, dice: Dice, heartbeat: Heartbeat
) -> Iterator[AnsweredCase]:
    """All different."""
    met = set()
    for number in range(_TRIES_A_SIZE):
        heartbeat()
        solvable = problem.promises.has_route or number % 4 < 2
        if number % 2:
            case = make_crowded(problem, blank, dice)
            found = with_deadline(problem, case, dice, in_time=solvable)
        else:
            found = try_case(problem, blank, dice, None, solvable)
        if found and found not in met:
            met.add(found)
            yield found


@_once
def catching(problem: Problem, heartbeat: Heartbeat) -> dict[str, AnsweredCase]:
    """By its name, a case for each classic mistake that one can be found for."""
    caught: dict[str, AnsweredCase] = {}
    left = mistakes_of(problem)
    for answered in islice(_small_cases(problem, heartbeat), _MOST_FOR_CATCHING * bool(left)):
        heartbeat()
        caught |= {each.id: answered for each in left if catches(answered, each)}
        if not (left := tuple(each for each in left if each.id not in caught)):
            break
    return caught


def _small_cases(problem: Problem, heartbeat: Heartbeat) -> Iterator[AnsweredCase]:
    yield from examples(problem, heartbeat)
    yield from smallest(problem, heartbeat)
    dice = Dice(0)
    while batch := make_batch(problem, dice.pick(_SIDES_FOR_CATCHING), dice, heartbeat):
        yield from batch


@_once
def bare_room(problem: Problem, heartbeat: Heartbeat) -> Batch:
    """A search that queues a state more than once explodes here, on a maze that is still small."""
    blank = nearest_blank(problem, _ROOM_SIDE, _ROOM_SIDE, 1)
    case = built(problem, Design(Shape.ROOM, Filling.NONE, False), blank, Dice(0))
    found = case and judge(problem, repaired(problem, case), lambda *_: heartbeat())
    return (found,) if isinstance(found, AnsweredCase) else ()


def largest_blank(problem: Problem) -> Maze:
    promises = problem.promises
    return nearest_blank(
        problem, *map(largest_of, (promises.rows, promises.columns, promises.floors))
    )


@_once
def _narrowest(problem: Problem, heartbeat: Heartbeat) -> Batch:
    """One row and one column, or as few as may be, of the greatest length."""
    if problem.layout.is_square:
        return ()
    full, dice = largest_blank(problem), Dice(0)
    blanks = (
        nearest_blank(problem, 1, full.columns, 1),
        nearest_blank(problem, full.floor_rows, 1, 1),
    )
    return tuple(each for b in blanks for each in islice(tries_at(problem, b, dice, heartbeat), 1))


def _hardest(measure: Measure, *, solvable: bool) -> Callable[[Problem, Heartbeat], Batch]:
    def climb(problem: Problem, heartbeat: Heartbeat) -> Batch:
        if not problem.has_rules or (problem.promises.has_route and not solvable):
            return ()
        climbing = Climb(problem, measure, solvable, Dice(0), heartbeat, _CLIMBING_WORK)
        return (found,) if (found := climbing.hardest(largest_blank(problem))) else ()

    return _once(climb)


@_once
def _ordinary_largest(problem: Problem, heartbeat: Heartbeat) -> Batch:
    return tuple(islice(tries_at(problem, largest_blank(problem), Dice(0), heartbeat), 1))


_LARGE = (
    bare_room,
    _narrowest,
    _hardest(by_route, solvable=True),
    _hardest(by_states, solvable=True),
    _hardest(by_states, solvable=False),
    _ordinary_largest,
)


def large(problem: Problem, heartbeat: Heartbeat) -> Iterator[AnsweredCase]:
    return (answered for make in _LARGE for answered in make(problem, heartbeat))
