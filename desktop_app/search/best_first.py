"""The one search that is written in Python. It runs on the compiled steps, one state at a time.

The textbook view and the simulation of queue bugs each adapt it by overriding a few methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from heapq import heappop, heappush
from typing import NamedTuple

from desktop_app.search.world import Step

Rank = tuple[int, int]


class Act(Enum):
    START = auto()
    TAKE = auto()
    OUTDATED = auto()  # A cheaper entry for the state was taken earlier.
    GOAL = auto()
    REFUSED = auto()
    SEEN = auto()
    PUSHED = auto()
    EMPTY = auto()


@dataclass(eq=False, slots=True)
class QueueEntry:
    state: int
    cost: int
    depth: int  # The cost that the search goes by, which `Rules.order` can make differ.
    rank: Rank  # The entry with the least rank is taken first.
    parent: "QueueEntry | None"
    pushed: int = 0  # The textbook view notes the substeps at which it is pushed and taken.
    taken: float = float("inf")


class Substep(NamedTuple):
    """One executed line of the algorithm."""

    act: Act
    entry: QueueEntry | None = None  # The entry that is being expanded.
    step: Step | None = None
    reached: QueueEntry | None = None  # The step's new entry, or the one that was there before.


class BestFirstSearch(ABC):
    def __init__(self, is_goal: Callable[[int], bool], visited_mask: int) -> None:
        self._is_goal, self._mask = is_goal, visited_mask
        self.entries: list[QueueEntry] = []
        self._heap: list[tuple[Rank, QueueEntry]] = []
        self._best: dict[int, QueueEntry] = {}

    @abstractmethod
    def _steps_from(self, entry: QueueEntry) -> Iterable[Step]: ...

    @abstractmethod
    def _rank(self, depth: int, parent: QueueEntry | None) -> Rank:
        """Return a new entry's rank. No two entries may have the same one."""

    def _weight(self, step: Step) -> int:
        return step.cost

    def _improves(self, depth: int, known: QueueEntry) -> bool:
        return depth < known.depth

    def _pop(self) -> QueueEntry:
        return heappop(self._heap)[1]

    def _push(self, state: int, cost: int, depth: int, parent: QueueEntry | None) -> QueueEntry:
        entry = QueueEntry(state, cost, depth, self._rank(depth, parent), parent)
        self.entries.append(entry)
        self._best[state & self._mask] = entry
        heappush(self._heap, (entry.rank, entry))
        return entry

    def _turn(self) -> list[Substep]:
        """Take the next entry and try its steps. The search ends with Act.GOAL or Act.EMPTY."""
        if not self._heap:
            return [Substep(Act.EMPTY)]
        entry = self._pop()
        taken = Substep(Act.TAKE, entry)
        if entry.depth > self._best[entry.state & self._mask].depth:
            return [taken, Substep(Act.OUTDATED, entry)]
        if self._is_goal(entry.state):
            return [taken, Substep(Act.GOAL, entry)]
        return [taken, *[self._try(entry, step) for step in self._steps_from(entry)]]

    def _try(self, entry: QueueEntry, step: Step) -> Substep:
        if step.state is None:
            return Substep(Act.REFUSED, entry, step)
        depth = entry.depth + self._weight(step)
        known = self._best.get(step.state & self._mask)
        if known and not self._improves(depth, known):
            return Substep(Act.SEEN, entry, step, known)
        new = self._push(step.state, entry.cost + step.cost, depth, entry)
        return Substep(Act.PUSHED, entry, step, new)
