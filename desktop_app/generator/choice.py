"""The cases chosen for a set so far, each with why it is there."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from desktop_app.generator.valid_case import AnsweredCase
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.text import Message


class Chosen(NamedTuple):
    reason: Message
    answered: AnsweredCase


class ChosenCases:
    def __init__(self, problem: Problem, taken: Iterable[Case] = ()) -> None:
        self.problem = problem
        self.cases: list[Chosen] = []
        self.notes: list[Message] = []  # What was looked for, and not found.
        self._taken = {case.unnamed for case in taken}

    def named(self, say: Callable[[Message], str] = str) -> list[Case]:
        return [replace(each.answered.case, name=say(each.reason)) for each in self.cases]

    def would_take(self, answered: AnsweredCase) -> bool:
        return answered.case.unnamed not in self._taken

    def add_first(self, reason: Message, candidates: Iterable[AnsweredCase | None]) -> bool:
        """The first that is not there already, if there is one."""
        found = next(filter(self.would_take, filter(None, candidates)), None)
        if found:
            self._taken.add(found.case.unnamed)
            self.cases.append(Chosen(reason, found))
        return found is not None
