"""Validates and collects cases. Only a case that the judge could give may fail a program."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop_app.limits import MAX_NUMBER
from desktop_app.maze.maze import Case
from desktop_app.problems.checks import check_case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer
from desktop_app.search.promises import broken_by, broken_conditions, require_checkable
from desktop_app.text import Message, UserError


class AnsweredCase(NamedTuple):
    case: Case
    output: str
    cost: int | None  # This is the best route's cost, even if it misses the deadline.
    states: int
    is_solvable: bool


Batch = tuple[AnsweredCase, ...]  # A batch is the cases of one input file.

_MOST_CASES = 100


def batch_size(problem: Problem) -> int:
    return problem.promises.most_cases or _MOST_CASES


def in_files(problem: Problem, cases: Sequence[AnsweredCase]) -> list[Batch]:
    size = batch_size(problem)
    return [tuple(cases[first : first + size]) for first in range(0, len(cases), size)]


def validate(
    problem: Problem, case: Case, progress: Progress | None = None
) -> AnsweredCase | Message:
    """Return the case with its answer, or the reason why the judge would never give it.

    An error in the problem's file is raised, because the case is not to blame for it.
    """
    require_checkable(problem)
    for finding in check_case(problem, case):
        if finding.breaks_promise:
            return finding.text
    if not problem.has_rules:
        broken = broken_conditions(problem, case)
        unanswered = AnsweredCase(case, "", None, len(case.maze.cells), True)
        return broken[0].text if broken else unanswered
    try:
        found = answer(problem, case, progress)
        broken = broken_by(problem, case, found, progress)
    except RuleError:
        raise
    except UserError as error:
        return error.message
    if broken:
        return broken[0].text
    return AnsweredCase(case, found.output, found.cost, found.states, found.is_solvable)


def if_valid(problem: Problem, case: Case, progress: Progress | None = None) -> AnsweredCase | None:
    found = validate(problem, case, progress)
    return found if isinstance(found, AnsweredCase) else None


def with_number(case: Case, index: int, value: int) -> Case:
    return replace(case, numbers=(*case.numbers[:index], value, *case.numbers[index + 1 :]))


def slack_of(problem: Problem, answered: AnsweredCase) -> int | None:
    """Return the delay that would make the route too late. At 0 it already is."""
    late_from = problem.late_from(answered.case)
    return None if late_from is None or answered.cost is None else late_from - answered.cost


def with_slack(problem: Problem, answered: AnsweredCase, slack: int) -> Case:
    """Set the case's deadline, if it has one, to give this slack."""
    index, now = problem.deadline_number, slack_of(problem, answered)
    if index is None or now is None:
        return answered.case
    value = problem.numbers[index].promised.nearest(answered.case.numbers[index] + slack - now)
    return with_number(answered.case, index, min(value, MAX_NUMBER))


class Chosen(NamedTuple):
    reason: Message
    answered: AnsweredCase


class ChosenCases:
    """The cases chosen for a test set so far, each with the reason why it is there."""

    def __init__(self, problem: Problem, taken: Iterable[Case] = ()) -> None:
        self.problem = problem
        self.cases: list[Chosen] = []
        self.notes: list[Message] = []  # These tell what was looked for and not found.
        self._taken = {case.unnamed for case in taken}

    def named(self, say: Callable[[Message], str] = str) -> list[Case]:
        return [replace(each.answered.case, name=say(each.reason)) for each in self.cases]

    def would_take(self, answered: AnsweredCase) -> bool:
        return answered.case.unnamed not in self._taken

    def add_first(self, reason: Message, candidates: Iterable[AnsweredCase | None]) -> bool:
        """Add the first candidate that is new, and tell whether there was one."""
        found = next(filter(self.would_take, filter(None, candidates)), None)
        if found:
            self._taken.add(found.case.unnamed)
            self.cases.append(Chosen(reason, found))
        return found is not None
