"""Mistakes in working the queue, which no change to the rules can express.

They are acted out state by state on the compiled steps, so only for small mazes.
"""

from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from desktop_app.maze.maze import Case, Cell
from desktop_app.mistakes.trace import Trace, Visit
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.search.solve import solve
from desktop_app.search.world import Position, Step

STYLES = 24  # Of breaking ties and ordering moves, on which a wrong answer can depend.


class QueueBug(NamedTuple):
    marks_on_push: bool = False
    ends_on_push: bool = False
    erased: tuple[int, ...] = ()  # Tiles that the first route to reach them takes off the maze.
    inert: Problem | None = None  # The rules in which those tiles do nothing.
    wait: str = ""  # This move is made only as part of one that is refused without it.
    forgotten: frozenset[str] = frozenset()  # Variables that "visited" ignores.
    is_plain_queue: bool = False  # First in, first out, whatever the costs.


class _Entry(NamedTuple):
    rank: int  # The least is popped first.
    tie: int
    cost: int
    state: int
    parent: "_Entry | None"


class QueueSimulation:
    """A queue_bug on one case."""

    def __init__(self, problem: Problem, queue_bug: QueueBug, case: Case) -> None:
        self._queue_bug, self._right = queue_bug, solve(problem, case)
        self._world = world = self._right.world
        self._steps = cache(world.steps_from)
        self._inert_steps = (
            cache(solve(queue_bug.inert, case).world.steps_from) if queue_bug.inert else None
        )
        self._is_goal, self._output = cache(world.is_goal), cache(self._output_at)
        self._mask = ~sum(
            field.mask << field.shift + world.state_layout.cell_bits
            for field in world.state_layout.fields
            if field.variable.name in queue_bug.forgotten
        )

    def trace(self, style: int) -> Trace:
        visits, end = self._search(style)
        output = (
            self._world.problem.output.none if end is None else self._output(end.state, end.cost)
        )
        route = []
        while end:
            route.append(self._stop(end))
            end = end.parent
        return Trace([*map(self._stop, visits)], route[::-1], output)

    def _stop(self, entry: _Entry) -> Visit:
        return Visit(self._world.cell_of(entry.state), entry.cost)

    def _output_at(self, state: int, cost: int) -> str:
        world = self._world
        return solve(world.problem, world.case, resume=Position(state, cost)).answer.output

    def _search(self, style: int) -> tuple[list[_Entry], _Entry | None]:
        """Return the entries that were popped, and the goal's entry if there is one."""
        queue_bug, mask = self._queue_bug, self._mask
        order, weight = self._order_of_moves(style), not queue_bug.is_plain_queue
        # The first to come is the first out, but a heap or a deque need not keep to that.
        is_heap = weight and (queue_bug.marks_on_push or queue_bug.ends_on_push)
        ties = count(0, -1 if is_heap and style % 2 else 1)
        starts = self._right.starts
        heap = sorted(
            _Entry(cost * weight, next(ties), cost, state, None) for state, cost in starts
        )
        best, popped, gone = {each.state & mask: each for each in heap}, [], set[Cell]()
        while heap:
            entry = heappop(heap)
            if queue_bug.is_plain_queue:  # It holds cells, whose distances are looked up.
                entry = best[entry.state & mask]
            elif entry.cost > best[entry.state & mask].cost:
                continue
            popped.append(entry)
            if self._is_goal(entry.state):
                return popped, entry
            self._erase(entry, gone)
            for step in sorted(self._moves(entry, gone), key=order):
                assert step.state is not None
                cost = entry.cost + step.cost
                new = _Entry(cost * weight, next(ties), cost, step.state, entry)
                if queue_bug.ends_on_push and self._is_goal(new.state):
                    return [*popped, new], new
                known = best.get(new.state & mask)
                if known is None or (new.cost < known.cost and not queue_bug.marks_on_push):
                    best[new.state & mask] = new
                    heappush(heap, new)
                    if style % 2 == 0:  # Others erase it only once it is popped.
                        self._erase(new, gone)
        return popped, None

    def _order_of_moves(self, style: int) -> Callable[[Step], tuple[int, int]]:
        """Kinds of move are mixed, or come one after another, either way round."""
        rules = self._world.rules
        ways = sorted(rules.directions) if style < 3 else Rng(style).shuffled(rules.directions)
        ranks = {move.name: n * (style % 3 - 1) for n, move in enumerate(rules.moves)}
        return lambda step: (ranks[step.move.name], ways.index(step.direction))

    def _erase(self, entry: _Entry, gone: set[Cell]) -> None:
        cell, maze = self._world.cell_of(entry.state), self._world.maze
        if maze.area.holds(cell) and maze[cell] in self._queue_bug.erased:
            gone.add(cell)

    def _moves(self, entry: _Entry, gone: set[Cell]) -> Iterator[Step]:
        cell_of, steps = self._world.cell_of, self._steps(entry.state, entry.cost)
        for step in self._with_waits_folded(entry, steps) if self._queue_bug.wait else steps:
            if step.state is not None and cell_of(step.state) not in gone:
                yield step
        for step in (
            self._inert_steps(entry.state, entry.cost) if self._inert_steps and gone else ()
        ):
            if step.state is not None and cell_of(step.state) in gone:
                yield step

    def _with_waits_folded(self, entry: _Entry, steps: list[Step]) -> Iterator[Step]:
        refused = {(s.move.name, s.direction) for s in steps if s.state is None}
        for step in steps:
            if step.move.name != self._queue_bug.wait:
                yield step
            elif step.state is not None:
                for then in self._steps(step.state, entry.cost + step.cost):
                    if (then.move.name, then.direction) in refused:
                        yield then._replace(cost=step.cost + then.cost)
