"""An endless supply of input files for a program: small first, up to the judge's limits."""

import time
from collections.abc import Iterator

from desktop_app.lab.dice import Dice
from desktop_app.lab.generate import try_case, with_deadline
from desktop_app.lab.judged import Judged
from desktop_app.lab.puzzle import make_crowded
from desktop_app.lab.terrain import snake
from desktop_app.lab.trial import Batch, Trial

# Most mistakes of logic show in a small maze, so most rungs are small.
_SMALL_SIDES = (3, 4, 5, 4, 5, 6, 5, 8)
_RUNG_CASES, _RUNG_SECONDS = 60, 0.4
_LARGER_SIDES = (12, 20, 50)
_SIDE_WITHOUT_A_JUDGE = 30
_MOST_WORK = 60_000  # States or cells in a file, so that a slow language gets through it.
_MOST_CROWDED_SIDE = 8


def ladder(trial: Trial, dice: Dice) -> Iterator[Batch]:
    largest = trial.problem.promises.largest_side or _SIDE_WITHOUT_A_JUDGE
    larger = [side for side in _LARGER_SIDES if side < largest]
    while True:
        for side in (*_SMALL_SIDES, *larger, largest):
            # Where a file holds few cases a rung takes several, unless they are slow to run.
            until = time.monotonic() + _RUNG_SECONDS
            for _ in range(-(-_RUNG_CASES // trial.batch_size) if side in _SMALL_SIDES else 1):
                yield make_batch(trial, side, dice, at_the_limit=side == largest)
                if time.monotonic() > until:
                    break
        longest = with_deadline(trial.problem, snake(largest, largest), dice, in_time=True)
        if longest:
            yield (longest,)


def make_batch(trial: Trial, side: int, dice: Dice, *, at_the_limit: bool = False) -> Batch:
    batch: list[Judged] = []
    work = 0
    while len(batch) < trial.batch_size and work < _MOST_WORK:
        trial.heartbeat()
        full_size = at_the_limit and (not batch or dice.chance(0.5))
        if judged := _one_case(trial, side, dice, full_size=full_size):
            batch.append(judged)
            work += max(judged.states, 4 * len(judged.case.maze.cells))
    return tuple(batch)


def _one_case(trial: Trial, side: int, dice: Dice, *, full_size: bool) -> Judged | None:
    problem = trial.problem
    smallest = problem.promises.smallest_side
    rows, columns = dice.shuffled([dice.between(smallest, side), dice.between(side * 3 // 4, side)])
    if full_size:
        rows = columns = side
    solvable = problem.promises.has_route or dice.chance(0.75)
    if side <= _MOST_CROWDED_SIDE and dice.chance(0.6):
        maze = make_crowded(problem, rows, columns, dice)
        return with_deadline(problem, maze, dice, in_time=solvable)
    return try_case(problem, rows, columns, dice, None, solvable)
