"""The result of reading judge input or a document."""

from typing import NamedTuple

from desktop_app.formats.judge_input.match import Relaxation
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.text import Message


class Reading(NamedTuple):
    problem: Problem
    cases: tuple[Case, ...]
    notes: tuple[Message, ...] = ()  # The notes report whatever was skipped or supplied.
    relaxations: frozenset[Relaxation] = frozenset()
    # Each case's expected answer or None, without the output's prefix. Empty if there are none.
    expected: tuple[str | None, ...] = ()

    @property
    def is_bare(self) -> bool:
        """Whether the text was one grid with no header, so that its numbers are our defaults."""
        return Relaxation.BARE_GRID in self.relaxations
