"""What a text or a document was read as."""

from typing import NamedTuple

from desktop_app.formats.judge_input.match import (
    Relaxation,
)
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.text import Message


class Reading(NamedTuple):
    problem: Problem
    cases: tuple[Case, ...]
    notes: tuple[Message, ...] = ()  # They tell of whatever was skipped or supplied.
    relaxations: frozenset[Relaxation] = frozenset()
    # Each case's expected answer or None, without the output's prefix. Empty if there are none.
    expected: tuple[str | None, ...] = ()

    @property
    def is_bare(self) -> bool:
        """Whether it was one grid with no header, so that any numbers are our defaults."""
        return Relaxation.BARE_GRID in self.relaxations
