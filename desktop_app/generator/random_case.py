"""Makes random valid cases, and picks from them one that catches a mistake."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from desktop_app.generator.barriers import make_crowded, make_with_barriers
from desktop_app.generator.repair import repaired
from desktop_app.generator.scatter import make_scattered
from desktop_app.generator.terrain import STYLES, repeated
from desktop_app.generator.valid_case import AnsweredCase, if_valid, with_number, with_slack
from desktop_app.limits import MAX_CELLS, MAX_SIDE
from desktop_app.maze.maze import Case, Maze
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import SIDES
from desktop_app.text import UserError

_USUAL_FLOORS = 4
_MUCH_MORE = 10  # This is added to a number that may have been too small.
_MOST_COMPARED = 40
_MOST_WORK = 500_000  # This caps states or cells; most large mazes catch a mistake anyway.


@lru_cache(maxsize=64)
def is_plain_walk(problem: Problem) -> bool:
    """Tell whether the problem is a plain walk from a start to a goal, with tiles in the way."""
    if not problem.has_rules:
        return False
    rules = problem.rules
    step, *others = rules.moves
    is_plain = not (step.reach or step.rule.needs or step.rule.cost or step.rule.does)
    walks = is_plain and step.directions == SIDES and all(move.stays for move in others)
    return walks and checked(rules).ends_are_tiles and len(rules.walls) == 1 and not rules.maps


def blank_of(
    problem: Problem, rows: int, columns: int, rng: Rng, floors: int = _USUAL_FLOORS
) -> Maze:
    """If the problem has floors, the maze gets up to `floors`, or the least that is allowed."""
    if not problem.layout.has_floors:
        return Maze.blank(rows, columns)
    count = problem.promises.floors.nearest(rng.between(min(2, floors), floors))
    return Maze.blank(rows, columns, min(count, MAX_CELLS // (rows * columns), MAX_SIDE))


def try_case(
    problem: Problem, blank: Maze, rng: Rng, style: str | None, solvable: bool
) -> AnsweredCase | None:
    """Try once. `solvable` is only an aim, and the case may come out either way."""
    if not problem.has_rules and style is None and rng.chance(0.5):
        return with_deadline(problem, make_crowded(problem, blank, rng), rng, in_time=True)
    lay = STYLES[style or rng.pick(list(STYLES))]
    if not is_plain_walk(problem):
        lay = partial(repeated, lay)
    has_locks = any(tile.opener is not None for tile in problem.rules.tiles)
    if is_plain_walk(problem) or (has_locks and rng.chance(0.5)):
        floors = [lay(blank.floor_rows, blank.columns, rng) for _ in range(blank.floors)]
        terrain = Maze.from_stack(np.stack(floors))
        case = make_with_barriers(
            problem, terrain, rng, blocked=_should_block(problem, rng, solvable)
        )
    else:
        blocked = _should_block(problem, rng, solvable)
        case = make_scattered(problem, blank, lay, rng, blocked=blocked)
    if case is None:
        return None
    found = with_deadline(problem, case, rng, in_time=solvable)
    for other in _with_other_numbers(problem, case):
        if found is None or found.is_solvable == solvable:
            break
        found = with_deadline(problem, other, rng, in_time=solvable)
    return found


def _should_block(problem: Problem, rng: Rng, solvable: bool) -> bool:
    by_deadline = problem.deadline_number is not None and rng.chance(0.5)
    return not (solvable or by_deadline)


def _with_other_numbers(problem: Problem, case: Case) -> Iterator[Case]:
    """Whether there is a route often depends on one of the numbers."""
    for index, (number, value) in enumerate(zip(problem.numbers, case.numbers, strict=True)):
        for other in map(number.promised.nearest, (0, value + _MUCH_MORE)):
            if other != value and index != problem.deadline_number:
                yield with_number(case, index, other)


def with_deadline(problem: Problem, case: Case, rng: Rng, *, in_time: bool) -> AnsweredCase | None:
    """Repair and validate, and set any deadline near the answer, where mistakes show."""
    found = if_valid(problem, repaired(problem, case))
    if found and problem.deadline_number is not None and found.cost is not None:
        slack = rng.pick((1, 1, 2, rng.between(3, 99)) if in_time else (0, 0, -1))
        return if_valid(problem, with_slack(problem, found, slack))
    return found


def most_revealing(
    problem: Problem, tries: Iterable[AnsweredCase], turn: int
) -> AnsweredCase | None:
    """Prefer a case that catches the mistake which `turn` selects, then one that catches any."""
    subtle = [each for each in mistakes_of(problem) if not each.is_incidental]
    first = turn % len(subtle) if subtle else 0
    subtle = subtle[first:] + subtle[:first]
    best, best_rank, work = None, len(subtle) + 1, 0
    for found in islice(tries, _MOST_COMPARED):
        is_dull = found.cost == 0 or found.states == 1  # A trivial case always ranks last.
        ranks = (n for n, each in enumerate(subtle[:best_rank]) if catches(found, each))
        rank = len(subtle) + 1 if is_dull else next(ranks, len(subtle))
        if best is None or rank < best_rank:
            best, best_rank = found, rank
        work += max(found.states, len(found.case.maze.cells))
        if best_rank == 0 or work > _MOST_WORK * (1 if best_rank < len(subtle) else 8):
            break
    return best


def catches(found: AnsweredCase, mistake: Mistake) -> bool:
    try:
        return mistake.is_caught_by(found.case, found.output)
    except UserError:  # The mistaken search can pass a limit that the right one keeps.
        return False
