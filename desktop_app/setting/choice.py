"""The cases chosen for a set so far, each with why it is there."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from desktop_app.lab.answered import AnsweredCase
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.search.ties import has_several_best_routes
from desktop_app.text import Message

_MOST_STATES_COUNTED = 50_000


class Chosen(NamedTuple):
    reason: Message
    answered: AnsweredCase


class Choice:
    def __init__(self, problem: Problem, taken: Iterable[Case] = ()) -> None:
        self.problem = problem
        self.cases: list[Chosen] = []
        self.notes: list[Message] = []  # What was looked for, and not found.
        self._taken = {case.unnamed for case in taken}

    def named(self, say: Callable[[Message], str] = str) -> list[Case]:
        return [replace(each.answered.case, name=say(each.reason)) for each in self.cases]

    def would_take(self, answered: AnsweredCase) -> bool:
        is_new = answered.case.unnamed not in self._taken
        return is_new and not self._may_have_a_tie(answered)

    def _may_have_a_tie(self, answered: AnsweredCase) -> bool:
        """Judging lets a large case off this promise, but a package's validator will not."""
        if not (self.problem.has_rules and self.problem.promises.has_one_route):
            return False
        is_too_large = answered.states > _MOST_STATES_COUNTED
        return is_too_large or has_several_best_routes(self.problem, answered.case)

    def add_first(self, reason: Message, candidates: Iterable[AnsweredCase | None]) -> bool:
        """The first that is not there already, if there is one."""
        found = next(filter(self.would_take, filter(None, candidates)), None)
        if found:
            self._taken.add(found.case.unnamed)
            self.cases.append(Chosen(reason, found))
        return found is not None
