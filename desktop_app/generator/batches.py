"""Supplies endless input files for a program, from small mazes up to the judge's limits."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from desktop_app.generator.barriers import make_crowded
from desktop_app.generator.dense import make_dense, make_uniform
from desktop_app.generator.random_case import (
    blank_of,
    is_plain_walk,
    most_revealing,
    try_case,
    with_deadline,
)
from desktop_app.generator.valid_case import AnsweredCase, Batch, batch_size
from desktop_app.limits import MAX_SIDE
from desktop_app.maze.maze import Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.text import Message, UserError

# Most mistakes of logic show in a small maze, so most rungs of the ladder are small.
_SMALL_SIDES = (3, 4, 5, 4, 5, 6, 5, 8)
SMALL_SIDE = 5
_RUNG_CASES, _RUNG_SECONDS = 60, 0.4
_LARGER_SIDES = (12, 20, 50)
_SIDE_WITHOUT_A_JUDGE = 30
_MOST_WORK = 60_000  # A file's states or cells are capped, so that a slow language copes.
_MOST_CROWDED_SIDE = 8
_UNPLANNED = (make_crowded, make_crowded, make_crowded, make_uniform, make_uniform, make_dense)
_TRIES_A_RUN = 12
_QUICK_CASES, _QUICK_SIDES = 20, (4, 5, 5, 6, 7)
_MOST_FAILED_TRIES = 300  # The judge's constraints may allow no maze of a size.


def largest_of(side: Span) -> int:
    return min(side.most or max(side.least, _SIDE_WITHOUT_A_JUDGE), MAX_SIDE)


class Supply:
    """Batches can be made ahead, while the compiler runs; they are the same ones either way."""

    def __init__(self, batches: Iterator[Batch]) -> None:
        self._batches, self._ready = batches, deque[Batch]()

    def make_ahead(self) -> None:
        self._ready.extend(islice(self._batches, 1))

    def __iter__(self) -> "Supply":
        return self

    def __next__(self) -> Batch:
        return self._ready.popleft() if self._ready else next(self._batches)


def small_batches(problem: Problem, rng: Rng, progress: Progress) -> Iterator[Batch]:
    while batch := make_batch(problem, SMALL_SIDE, rng, progress):
        yield batch


def random_batches(
    problem: Problem, sides: Sequence[int], rng: Rng, progress: Progress
) -> Iterator[Batch]:
    while batch := make_batch(problem, rng.pick(sides), rng, progress):
        yield batch


def ladder(problem: Problem, rng: Rng, progress: Progress) -> Iterator[Batch]:
    rows, columns = largest_of(problem.promises.rows), largest_of(problem.promises.columns)
    largest = max(rows, columns)
    larger = [side for side in _LARGER_SIDES if side < largest]
    while True:
        has_made_any = False
        for side in (*_SMALL_SIDES, *larger, largest):
            # Where a file holds few cases a rung takes several, unless they are slow to run.
            until = time.monotonic() + _RUNG_SECONDS
            for _ in range(-(-_RUNG_CASES // batch_size(problem)) if side in _SMALL_SIDES else 1):
                if batch := make_batch(problem, side, rng, progress, at_the_limit=side == largest):
                    has_made_any = True
                    yield batch
                if not batch or time.monotonic() > until:
                    break
        if not has_made_any:
            raise UserError(Message("no maze could be made that keeps this problem's promises"))


def with_quick_cases(
    problem: Problem, batches: Iterator[Batch], rng: Rng, progress: Progress
) -> Iterator[Batch]:
    """Follow each file of a one-case problem with small mazes that take little time to make.

    This suits a program whose runs are so cheap that choosing the mazes would be the bottleneck.
    """
    for batch in batches:
        yield batch
        for _ in range(_QUICK_CASES if batch_size(problem) == 1 else 0):
            progress()
            blank = _random_blank(problem, rng.pick(_QUICK_SIDES), rng, full_size=False)
            if answered := _unplanned_case(problem, blank, rng):
                yield (answered,)


def make_batch(
    problem: Problem, side: int, rng: Rng, progress: Progress, *, at_the_limit: bool = False
) -> Batch:
    """The batch is empty if no case of about this size can be found."""
    batch: list[AnsweredCase] = []
    work = failed = 0
    while len(batch) < batch_size(problem) and work < _MOST_WORK and failed < _MOST_FAILED_TRIES:
        progress()
        full_size = at_the_limit and (not batch or rng.chance(0.5))
        if answered := _chosen_case(problem, side, rng, full_size=full_size):
            batch.append(answered)
            work, failed = work + max(answered.states, 4 * len(answered.case.maze.cells)), 0
        else:
            failed += 1 + side * side // 10_000  # A large try is slow.
    return tuple(batch)


def _chosen_case(problem: Problem, side: int, rng: Rng, *, full_size: bool) -> AnsweredCase | None:
    """Where each case costs a run of the program, it pays to look for one that is worth it."""
    is_worth_it = batch_size(problem) == 1 and side <= _MOST_CROWDED_SIDE
    if is_worth_it and not is_plain_walk(problem) and rng.chance(0.5):
        tries = (_one_case(problem, side, rng, full_size=full_size) for _ in range(_TRIES_A_RUN))
        return most_revealing(problem, filter(None, tries), rng.between(0, 999))
    return _one_case(problem, side, rng, full_size=full_size)


def _one_case(problem: Problem, side: int, rng: Rng, *, full_size: bool) -> AnsweredCase | None:
    blank = _random_blank(problem, side, rng, full_size=full_size)
    if side <= _MOST_CROWDED_SIDE and rng.chance(0.7):
        return _unplanned_case(problem, blank, rng)
    return try_case(problem, blank, rng, None, _should_be_solvable(problem, rng))


def _unplanned_case(problem: Problem, blank: Maze, rng: Rng) -> AnsweredCase | None:
    case = (rng.pick(_UNPLANNED) if problem.has_rules else make_crowded)(problem, blank, rng)
    return with_deadline(problem, case, rng, in_time=_should_be_solvable(problem, rng))


def _should_be_solvable(problem: Problem, rng: Rng) -> bool:
    return problem.promises.has_route or rng.chance(0.75)


def _random_blank(problem: Problem, side: int, rng: Rng, *, full_size: bool) -> Maze:
    promises = problem.promises
    least = min(promises.rows.least, promises.columns.least, side)
    sides = rng.shuffled([rng.between(least, side), rng.between(side * 3 // 4, side)])
    sides = [each + 2 * bool(promises.border) for each in sides]  # The border comes on top.
    if full_size or problem.layout.is_square:
        sides = [side if full_size else sides[0]] * 2
    rows, columns = (
        min(span.nearest(n), MAX_SIDE)
        for span, n in zip((promises.rows, promises.columns), sides, strict=True)
    )
    return blank_of(problem, rows, columns, rng, side if full_size else min(side, 4))
