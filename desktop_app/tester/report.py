"""Holds the plan of a test, and the report of what it found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from desktop_app.generator.valid_case import Batch
from desktop_app.maze.maze import Case, Maze
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Usage
from desktop_app.runner.sanitizer import UndefinedBehaviour
from desktop_app.runner.source import Source
from desktop_app.tester.growth import Growth
from desktop_app.tester.trial import Failure
from desktop_app.text import Message
from desktop_app.watcher.watched import Watched

USUAL_SECONDS = 15


@dataclass(frozen=True)
class Plan:
    problem: Problem
    source: Source
    limits: Limits
    seconds: float = USUAL_SECONDS  # This limits the search; shrinking comes on top.
    seed: int = 0
    tool: Path | None = None
    earlier_failures: Sequence[Sequence[Case]] = ()
    open_cases: Sequence[Case] = ()
    sanitizes: bool = True
    watches: bool = True  # Whether the program's own search is recorded on the failing maze.
    reference: Source | None = None  # It gives the right answers, in place of the rules.
    reference_tool: Path | None = None
    builds: Builds = field(default_factory=Builds, compare=False)


@dataclass
class Passed:
    """Statistics of the files that a program got right, with its peak time and memory."""

    count: int = 0
    smallest: Maze | None = None
    largest: Maze | None = None
    states: int = 0
    cost: int = 0
    usage: Usage = field(default_factory=Usage)
    # This counts the mistakes ruled out, once all the edge cases have passed.
    mistakes: int | None = None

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
    """The test fills this in as it goes, so it also describes one that is running or stopped."""

    plan: Plan
    stage: Message = field(default_factory=lambda: Message("Compiling…"))
    passed: Passed = field(default_factory=Passed)
    skipped: list[tuple[int, Message]] = field(default_factory=list)  # These are open cases.
    unrepeatable: int = 0  # This counts failures that did not happen again.
    dropped: int = 0  # This counts inputs on which the reference failed.
    stopped: bool = False  # The user stopped the test before it was over.
    failure: Failure | None = None
    is_shrunk: bool = False  # The failure can be shown, though its cause may still be sought.
    passes_last_failure: bool = False  # The first of the plan's earlier failures now passes.
    symptom: Message | None = None  # It tells why nearly every answer is wrong.
    is_constant: bool = False  # The symptom is that it prints the same for every maze.
    mistake: Mistake | None = None  # It explains a wrong answer.
    growth: Growth | None = None  # It explains a failure of time or memory.
    # This is the program's own search on the failing maze, or on a smaller one after a time-out.
    watched: Watched | None = None
    notes: Sequence[Message] = ()  # These tell what was done to build the program.
    undefined: UndefinedBehaviour | None = None  # It may come from an input that passed.
