"""The search as a textbook has it, one line at a time, for a class to follow.

The kernel takes states a chunk at a time, and queues some out of their turn. So its first states
are gone over again here, on the same compiled steps.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from desktop_app.rules.checked import checked
from desktop_app.rules.model import Order
from desktop_app.search.solve import SearchResult
from desktop_app.search.world import Position, Step, World
from desktop_app.text import UserError

MOST_STATES = 2_000
_MOST_SUBSTEPS = 20_000
_MOST_STARTS = 500


class Store(Enum):
    """What the waiting states are kept in."""

    QUEUE = auto()
    DEQUE = auto()
    HEAP = auto()


class Act(Enum):
    START = auto()
    TAKE = auto()
    OUTDATED = auto()  # A cheaper entry for the state was taken earlier.
    GOAL = auto()
    REFUSED = auto()
    SEEN = auto()
    PUSHED = auto()
    EMPTY = auto()


@dataclass(eq=False)
class QueueEntry:
    state: int
    cost: int
    depth: int  # What the search takes the cost to be, which differs only by a mistake.
    rank: tuple[int, int]  # The least is taken first.
    pushed: int  # At which substep.
    taken: float = float("inf")


class Substep(NamedTuple):
    act: Act
    entry: QueueEntry | None = None  # The one being looked at.
    step: Step | None = None
    reached: QueueEntry | None = (
        None  # By the step: the new entry, or the one that was there before.
    )


def store_of(world: World) -> Store:
    rules = checked(world.rules)
    if rules.is_weighted:
        return Store.HEAP
    moves = (move for move in world.rules.moves if not move.stays or world.matters(move))
    return Store.DEQUE if any(0 in rules.costs_of(move) for move in moves) else Store.QUEUE


class TextbookSearch:
    """A *substep* is one line of the algorithm; a *turn* is all the substeps of one state."""

    def __init__(self, result: SearchResult) -> None:
        self.world = world = result.world
        self.store = store_of(world)
        self.substeps, self.entries = [Substep(Act.START)], list[QueueEntry]()
        self.turn_ends = [0]
        self._heap: list[tuple[tuple[int, int], QueueEntry]] = []
        self._best: dict[int, QueueEntry] = {}
        self._idle = {m.name for m in world.rules.moves if m.stays and not world.matters(m)}
        starts = result.record.starts()
        for state, depth in starts[:_MOST_STARTS]:
            self._push(Position(state, depth + result.record.left_out), depth, 0, is_free=False)
        self.is_whole = len(starts) <= _MOST_STARTS and self._search()

    def _search(self) -> bool:
        """Gives whether it got to the end."""
        while len(self.turn_ends) <= MOST_STATES and len(self.substeps) < _MOST_SUBSTEPS:
            try:
                self.substeps += self._turn() if self._heap else [Substep(Act.EMPTY)]
            except UserError:  # A fault of the rules, at a state that the kernel had no need of.
                return False
            self.turn_ends.append(len(self.substeps) - 1)
            if self.substeps[-1].act in (Act.GOAL, Act.EMPTY):
                return True
        return False

    def _turn(self) -> list[Substep]:
        _, entry = heappop(self._heap)
        entry.taken, substeps = len(self.substeps), [Substep(Act.TAKE, entry)]
        if self._best[self.world.remembered(entry.state)] is not entry:
            return [*substeps, Substep(Act.OUTDATED, entry)]
        if self.world.is_goal(entry.state):
            return [*substeps, Substep(Act.GOAL, entry)]
        for step in self._steps_from(entry):
            substeps.append(self._tried(entry, step, len(self.substeps) + len(substeps)))
        return substeps

    def _steps_from(self, entry: QueueEntry) -> Iterator[Step]:
        """But for moves that have no business on this tile, or in this maze."""
        tile = self.world.maze[self.world.cell_of(entry.state)]
        for step in self.world.steps_from(entry.state, entry.depth):
            if step.move.name not in self._idle and (not step.move.on or tile in step.move.on):
                yield step

    def _tried(self, entry: QueueEntry, step: Step, substep: int) -> Substep:
        if step.state is None:
            return Substep(Act.REFUSED, entry, step)
        ranked = {Order.ALL_ONE: 1, Order.AT_MOST_ONE: min(step.cost, 1)}
        depth = entry.depth + ranked.get(self.world.rules.order, step.cost)
        known = self._best.get(self.world.remembered(step.state))
        if known and known.depth <= depth:
            return Substep(Act.SEEN, entry, step, known)
        position = Position(step.state, entry.cost + step.cost)
        new = self._push(position, depth, substep, is_free=depth == entry.depth)
        return Substep(Act.PUSHED, entry, step, new)

    def _push(self, position: Position, depth: int, substep: int, *, is_free: bool) -> QueueEntry:
        """One heap serves for all three: only the ranks differ."""
        count = len(self.entries)
        rank = (depth, count) if self.store is Store.HEAP else (0, -count if is_free else count)
        entry = QueueEntry(*position, depth, rank, substep)
        self.entries.append(entry)
        self._best[self.world.remembered(entry.state)] = entry
        heappush(self._heap, (rank, entry))
        return entry

    # Looking at a substep.

    @cached_property
    def most_moves(self) -> int:
        """From any one state."""
        return max((end - before - 1 for before, end in pairwise(self.turn_ends)), default=0)

    def count_pushed(self, substep: int) -> int:
        return bisect_left(self.entries, substep + 1, key=lambda entry: entry.pushed)

    def waiting(self, substep: int) -> list[QueueEntry]:
        """The next to be taken comes first."""
        pushed = self.entries[: self.count_pushed(substep)]
        return sorted((each for each in pushed if each.taken > substep), key=lambda each: each.rank)

    def tried(self, substep: int) -> list[Substep]:
        """The moves so far from the state being looked at."""
        entry = self.substeps[substep].entry
        return (
            [each for each in self.substeps[int(entry.taken) : substep + 1] if each.step]
            if entry
            else []
        )

    def turn_of(self, substep: int) -> int:
        return bisect_left(self.turn_ends, substep)

    def depth_at(self, substep: int) -> int:
        entry = self.substeps[substep].entry or self.substeps[max(substep - 1, 0)].entry
        return entry.depth if entry else 0
