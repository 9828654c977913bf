"""Choosing, among tries, a case that shows the problem's trick: one that catches a mistake."""

from collections.abc import Iterable
from itertools import islice

from desktop_app.generator.valid_case import AnsweredCase
from desktop_app.mistakes.catalogue import Mistake, mistakes_of
from desktop_app.problems.problem import Problem
from desktop_app.text import UserError

_MOST_COMPARED = 40
_MOST_WORK = 500_000  # States or cells in all: a large maze seldom lacks the trick anyway.


def most_telling(problem: Problem, tries: Iterable[AnsweredCase], turn: int) -> AnsweredCase | None:
    """Each `turn` aims at another mistake, and settles for any."""
    subtle = [each for each in mistakes_of(problem) if not each.is_incidental]
    first = turn % len(subtle) if subtle else 0
    subtle = subtle[first:] + subtle[:first]
    best, best_rank, work = None, len(subtle) + 1, 0
    for found in islice(tries, _MOST_COMPARED):
        is_dull = found.cost == 0 or found.states == 1  # Whatever mistake it may catch.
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
