"""What is asked of a test, and what it found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from desktop_app.generator.valid_case import Batch
from desktop_app.maze.maze import Case, Maze
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.runner.process import Limits, Usage
from desktop_app.runner.sanitizer import UndefinedBehaviour
from desktop_app.runner.source import Source
from desktop_app.tester.timeouts import Strain
from desktop_app.tester.trial import Failure
from desktop_app.text import Message

USUAL_SECONDS = 15


@dataclass(frozen=True)
class Plan:
    problem: Problem
    source: Source
    limits: Limits
    seconds: float = USUAL_SECONDS  # For looking; shrinking comes on top.
    seed: int = 0
    tool: Path | None = None
    earlier_failures: Sequence[Sequence[Case]] = ()
    open_cases: Sequence[Case] = ()
    sanitizes: bool = True
    reference: Source | None = None  # Gives the right answers, in place of the rules.
    reference_tool: Path | None = None


@dataclass
class Passed:
    """What the files that a program got right had in them, and the most that it needed."""

    count: int = 0
    smallest: Maze | None = None
    largest: Maze | None = None
    states: int = 0
    cost: int = 0
    usage: Usage = field(default_factory=Usage)
    mistakes: int | None = None  # How many were tried for. None until all essentials have passed.

    def add(self, batch: Batch, usage: Usage) -> None:
        mazes = [*filter(None, (self.smallest, self.largest)), *(a.case.maze for a in batch)]
        mazes.sort(key=lambda maze: len(maze.cells))
        self.smallest, self.largest = mazes[0], mazes[-1]
        self.states = max(self.states, *(answered.states for answered in batch))
        self.cost = max(self.cost, *(answered.cost or 0 for answered in batch))
        self.usage = Usage(*map(max, self.usage, usage))
        self.count += len(batch)


@dataclass
class Report:
    """Filled in as the test goes, so that it also tells of one under way or stopped."""

    plan: Plan
    stage: Message = field(default_factory=lambda: Message("Compiling…"))
    passed: Passed = field(default_factory=Passed)
    skipped: list[tuple[int, Message]] = field(default_factory=list)  # Open cases, with why.
    unrepeatable: int = 0  # Failures that did not happen again.
    dropped: int = 0  # Inputs on which the reference failed.
    stopped: bool = False  # By the user, before it was over.
    failure: Failure | None = None
    fails_first_example: bool = False
    mistake: Mistake | None = None  # Behind a wrong answer.
    strain: Strain | None = None  # Behind a time or memory failure.
    notes: Sequence[Message] = ()  # What it took to build the program.
    undefined: UndefinedBehaviour | None = (
        None  # On the failing input; with no failure, on one that passed.
    )
