"""A setter's solutions, how each fared on the tests, and the limits that follow from that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from desktop_app.problems.problem import Problem
from desktop_app.runner.process import Usage, Verdict
from desktop_app.runner.source import CPP, C, Source
from desktop_app.text import Message

TIME_FACTOR = 3  # A judge's computer may be slower, and a contestant's code too.
_MEMORY_FACTOR, _USUAL_MEGABYTES = 2, 256


class Intent(Enum):
    RIGHT = Message("meant to be right")
    WRONG = Message("meant to be wrong")
    SLOW = Message("meant to be too slow")


class Solution(NamedTuple):
    name: str
    source: Source
    intent: Intent | None = None  # With None, any verdict is as intended.
    tool: Path | None = None


class Outcome(NamedTuple):
    """How one solution did on one test."""

    verdict: Verdict | None  # None if it passed.
    usage: Usage
    blamed: int | None = None  # Which of the test's cases it first got wrong, if that can be told.
    expected: str = ""  # The start of the right output for that case, on one line.
    printed: str = ""  # The start of the solution's output, likewise.


@dataclass(eq=False)
class SolutionResult:
    """How one solution did on all tests. It is filled in as they run."""

    solution: Solution
    outcomes: list[Outcome] = field(default_factory=list)  # In the order of the tests.
    error: Message | None = None  # Why it could not be built or started.
    is_done: bool = False
    has_undefined_behaviour: bool = False  # Only a wrong answer is checked for this.

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the first failed test, as on a judge."""
        return next((each.verdict for each in self.outcomes if each.verdict), None)

    @property
    def passes(self) -> bool:
        return self.is_done and not (self.error or self.verdict)

    @property
    def is_right(self) -> bool:
        return self.passes and self.solution.intent in (Intent.RIGHT, None)

    @property
    def gets_through(self) -> bool:
        """Whether it passes although it was meant to fail."""
        return self.passes and not self.is_right

    @property
    def surprise(self) -> Message | None:
        """How the result differs from the setter's intent, if it does."""
        name, intent, verdict = self.solution.name, self.solution.intent, self.verdict
        if self.error:
            return Message("{name}: {cause}", name=name, cause=self.error)
        if intent is None or not self.is_done:
            return None
        if self.gets_through:
            return Message(
                "{name} is {intent}, but passes every test.", name=name, intent=intent.value
            )
        is_slow = verdict is Verdict.TIME
        if verdict is None or (intent is not Intent.RIGHT and is_slow == (intent is Intent.SLOW)):
            return None
        return Message(
            "{name} is {intent}, but gets: {verdict}.",
            name=name,
            intent=intent.value,
            verdict=verdict.value,
        )


class PackageLimits(NamedTuple):
    seconds: float
    megabytes: int
    reason: Message


def package_limits(problem: Problem, results: Sequence[SolutionResult]) -> PackageLimits:
    """Use the file's limits for a test, unless the right solutions come too near them."""
    own = problem.judge_limits
    used = [outcome.usage for each in results if each.is_right for outcome in each.outcomes]
    slowest, largest = (max((each[n] for each in used), default=0.0) for n in (0, 1))
    megabytes = own.megabytes or _USUAL_MEGABYTES
    if any(each.solution.source.language not in (C, CPP) for each in results):
        megabytes = max(megabytes, _USUAL_MEGABYTES)  # A virtual machine needs that to start.
    while megabytes < largest * _MEMORY_FACTOR:
        megabytes *= 2
    seconds: float = max(1, math.ceil(slowest * TIME_FACTOR))
    if own.milliseconds and slowest * TIME_FACTOR * 1000 <= own.milliseconds:
        seconds, why = own.milliseconds / 1000, Message("as in the problem's file")
    elif not used:
        why = Message("a guess, with no right solution to go by")
    else:
        why = Message("at least {factor} times what the right solutions take", factor=TIME_FACTOR)
    reason = Message(
        "Time limit: {seconds:g} s, {why}. Memory limit: {megabytes:,} MB.",
        seconds=seconds,
        why=why,
        megabytes=megabytes,
    )
    return PackageLimits(seconds, megabytes, reason)
