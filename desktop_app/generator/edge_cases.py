"""The cases that every test includes, however slow the program: those that a judge's data has.

They do not depend on the seed, so they are made once for each problem.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import groupby, islice, product
from typing import TypeVar
from weakref import WeakKeyDictionary

from desktop_app.formats.examples import examples_of
from desktop_app.generator.barriers import make_crowded
from desktop_app.generator.batches import largest_of, make_batch
from desktop_app.generator.hill_climb import Climb, Measure, by_route, by_states
from desktop_app.generator.random_case import catches, try_case, with_deadline
from desktop_app.generator.repair import repaired
from desktop_app.generator.valid_case import AnsweredCase, Batch, validate
from desktop_app.generator.worst_cases import Design, Filling, Shape, built
from desktop_app.limits import MAX_CELLS, MAX_SIDE
from desktop_app.maze.maze import Maze
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rng import Rng

_Made = TypeVar("_Made")

_TRIES_A_SIZE, _SMALLEST_CASES = 20, 4
_SIDES_FOR_CATCHING, _MOST_FOR_CATCHING = (4, 5, 6, 8, 12), 1500
_ROOM_SIDE = 17  # Its paths outnumber what any program can walk; its states are a few hundred.
_CLIMBING_WORK = 6_000_000


def _once(make: Callable[[Problem, Progress], _Made]) -> Callable[[Problem, Progress], _Made]:
    made = WeakKeyDictionary[Problem, _Made]()

    @wraps(make)
    def remembered(problem: Problem, progress: Progress) -> _Made:
        if problem not in made:
            made[problem] = make(problem, progress)
        return made[problem]

    return remembered


@_once
def examples(problem: Problem, progress: Progress) -> Batch:
    judged = (validate(problem, case, progress) for case in examples_of(problem))
    return tuple(each for each in judged if isinstance(each, AnsweredCase))


@_once
def smallest(problem: Problem, progress: Progress) -> Batch:
    """The least sides may leave no room for a start and a goal, so the next are tried too."""
    promises, rng = problem.promises, Rng(0)
    blanks = {
        nearest_blank(problem, promises.rows.least + down, promises.columns.least + right, 1): None
        for down, right in product(range(4), repeat=2)
    }
    for _, alike in groupby(sorted(blanks, key=_cell_count), _cell_count):
        each_size = (islice(tries_at(problem, b, rng, progress), _SMALLEST_CASES) for b in alike)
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


def tries_at(problem: Problem, blank: Maze, rng: Rng, progress: Progress) -> Iterator[AnsweredCase]:
    """All different."""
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


@_once
def catching(problem: Problem, progress: Progress) -> dict[str, AnsweredCase]:
    """By its name, a case for each classic mistake that one can be found for."""
    caught: dict[str, AnsweredCase] = {}
    left = mistakes_of(problem)
    for answered in islice(_small_cases(problem, progress), _MOST_FOR_CATCHING * bool(left)):
        progress()
        caught |= {each.id: answered for each in left if catches(answered, each)}
        if not (left := tuple(each for each in left if each.id not in caught)):
            break
    return caught


def _small_cases(problem: Problem, progress: Progress) -> Iterator[AnsweredCase]:
    yield from examples(problem, progress)
    yield from smallest(problem, progress)
    rng = Rng(0)
    while batch := make_batch(problem, rng.pick(_SIDES_FOR_CATCHING), rng, progress):
        yield from batch


@_once
def bare_room(problem: Problem, progress: Progress) -> Batch:
    """A search that queues a state more than once explodes here, on a maze that is still small."""
    blank = nearest_blank(problem, _ROOM_SIDE, _ROOM_SIDE, 1)
    case = built(problem, Design(Shape.ROOM, Filling.NONE, False), blank, Rng(0))
    found = case and validate(problem, repaired(problem, case), progress)
    return (found,) if isinstance(found, AnsweredCase) else ()


def largest_blank(problem: Problem) -> Maze:
    promises = problem.promises
    return nearest_blank(
        problem, *map(largest_of, (promises.rows, promises.columns, promises.floors))
    )


@_once
def _narrowest(problem: Problem, progress: Progress) -> Batch:
    """One row and one column, or as few as may be, of the greatest length."""
    if problem.layout.is_square:
        return ()
    full, rng = largest_blank(problem), Rng(0)
    blanks = (
        nearest_blank(problem, 1, full.columns, 1),
        nearest_blank(problem, full.floor_rows, 1, 1),
    )
    return tuple(each for b in blanks for each in islice(tries_at(problem, b, rng, progress), 1))


def _hardest(measure: Measure, *, solvable: bool) -> Callable[[Problem, Progress], Batch]:
    def climb(problem: Problem, progress: Progress) -> Batch:
        if not problem.has_rules or (problem.promises.has_route and not solvable):
            return ()
        climbing = Climb(problem, measure, solvable, Rng(0), progress, _CLIMBING_WORK)
        return (found,) if (found := climbing.hardest(largest_blank(problem))) else ()

    return _once(climb)


@_once
def _ordinary_largest(problem: Problem, progress: Progress) -> Batch:
    return tuple(islice(tries_at(problem, largest_blank(problem), Rng(0), progress), 1))


_LARGE = (
    bare_room,
    _narrowest,
    _hardest(by_route, solvable=True),
    _hardest(by_states, solvable=True),
    _hardest(by_states, solvable=False),
    _ordinary_largest,
)


def large(problem: Problem, progress: Progress) -> Iterator[AnsweredCase]:
    return (answered for make in _LARGE for answered in make(problem, progress))
