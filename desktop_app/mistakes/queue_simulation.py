"""Simulates bugs in handling the queue, which no change to the rules can express.

The simulation runs in Python, one state at a time, so it is only for small mazes.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, filterfalse
from typing import NamedTuple

from desktop_app.maze.maze import Case, Cell
from desktop_app.mistakes.trace import Trace, Visit
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.rules.model import Rules
from desktop_app.search.best_first import Act, BestFirstSearch, QueueEntry, Rank
from desktop_app.search.solve import solve
from desktop_app.search.world import Position, Step

STYLES = 24  # A style is a way to break ties and order moves. A wrong answer can depend on it.


class QueueBug(NamedTuple):
    marks_on_push: bool = False
    ends_on_push: bool = False
    erased: tuple[int, ...] = ()  # Tiles that the first route to reach them takes off the maze.
    inert: Problem | None = None  # The rules in which those tiles do nothing.
    wait: str = ""  # This move is made only as part of one that is refused without it.
    forgotten: frozenset[str] = frozenset()  # Variables that "visited" ignores.
    is_plain_queue: bool = False  # First in, first out, whatever the costs.


class QueueSimulation:
    """Runs one bug on one case, and caches what its styles have in common."""

    def __init__(self, problem: Problem, bug: QueueBug, case: Case) -> None:
        right = solve(problem, case)
        self.bug, self.world, self.starts = bug, right.world, right.starts
        self.steps, self.is_goal = cache(self.world.steps_from), cache(self.world.is_goal)
        self.inert_steps = cache(solve(bug.inert, case).world.steps_from) if bug.inert else None
        self._output = cache(self._output_at)

    def trace(self, style: int) -> Trace:
        popped, end = _BuggySearch(self, style).run()
        output = self._output(end.state, end.cost) if end else self.world.problem.output.none
        route = []
        while end:
            route.append(self._visit(end))
            end = end.parent
        return Trace([*map(self._visit, popped)], route[::-1], output)

    def _visit(self, entry: QueueEntry) -> Visit:
        return Visit(self.world.cell_of(entry.state), entry.cost)

    def _output_at(self, state: int, cost: int) -> str:
        world = self.world
        return solve(world.problem, world.case, resume=Position(state, cost)).answer.output


class _BuggySearch(BestFirstSearch):
    """Dijkstra's algorithm with a bug, in one style."""

    def __init__(self, shared: QueueSimulation, style: int) -> None:
        self._shared, self._bug, self._world = shared, shared.bug, shared.world
        super().__init__(shared.is_goal, self._world.state_layout.mask_without(self._bug.forgotten))
        self._order = _order_of_moves(self._world.rules, style)
        self._erases_on_push = style % 2 == 0
        self._erased: set[Cell] = set()
        # A queue breaks ties by age, but a heap or a deque may break them the other way.
        is_heap = not self._bug.is_plain_queue and (
            self._bug.marks_on_push or self._bug.ends_on_push
        )
        self._ties = count(0, -1 if is_heap and style % 2 else 1)
        for state, cost in shared.starts:
            self._push(state, cost, cost, None)

    def run(self) -> tuple[list[QueueEntry], QueueEntry | None]:
        """Return the entries that were popped, and the goal's entry if there is one."""
        popped: list[QueueEntry] = []
        while True:
            turn = self._turn()
            act, entry, _, _ = turn[-1]
            if entry is None:
                return popped, None
            if act is not Act.OUTDATED:
                popped.append(entry)
            if act is Act.GOAL:
                return popped, entry
            for _, _, step, _ in turn if self._bug.ends_on_push else ():
                if step and step.state is not None and self._is_goal(step.state):
                    cost = entry.cost + step.cost
                    end = QueueEntry(step.state, cost, cost, entry.rank, entry)
                    return [*popped, end], end

    def _rank(self, depth: int, parent: QueueEntry | None) -> Rank:
        return 0 if self._bug.is_plain_queue else depth, next(self._ties)

    def _improves(self, depth: int, known: QueueEntry) -> bool:
        return depth < known.depth and not self._bug.marks_on_push

    def _pop(self) -> QueueEntry:
        """A plain queue holds only cells, and looks up their current distances."""
        entry = super()._pop()
        return self._best[entry.state & self._mask] if self._bug.is_plain_queue else entry

    def _push(self, state: int, cost: int, depth: int, parent: QueueEntry | None) -> QueueEntry:
        if parent and self._erases_on_push:
            self._erase(state)
        return super()._push(state, cost, depth, parent)

    def _erase(self, state: int) -> None:
        if self._bug.erased:
            cell, maze = self._world.cell_of(state), self._world.maze
            if maze.area.holds(cell) and maze[cell] in self._bug.erased:
                self._erased.add(cell)

    def _steps_from(self, entry: QueueEntry) -> list[Step]:
        self._erase(entry.state)
        steps = self._shared.steps(entry.state, entry.cost)
        if self._bug.wait:
            steps = list(self._with_waits_merged(entry, steps))
        if self._erased and self._shared.inert_steps:
            inert = self._shared.inert_steps(entry.state, entry.cost)
            steps = [
                *filterfalse(self._is_onto_erased, steps),
                *filter(self._is_onto_erased, inert),
            ]
        return sorted([step for step in steps if step.state is not None], key=self._order)

    def _is_onto_erased(self, step: Step) -> bool:
        return step.state is not None and self._world.cell_of(step.state) in self._erased

    def _with_waits_merged(self, entry: QueueEntry, steps: list[Step]) -> Iterator[Step]:
        refused = {(s.move.name, s.direction) for s in steps if s.state is None}
        for step in steps:
            if step.move.name != self._bug.wait:
                yield step
            elif step.state is not None:
                for then in self._shared.steps(step.state, entry.cost + step.cost):
                    if (then.move.name, then.direction) in refused:
                        yield then._replace(cost=step.cost + then.cost)


def _order_of_moves(rules: Rules, style: int) -> Callable[[Step], tuple[int, int]]:
    """Return a sort key. It mixes the moves, or tries them one after another in either order."""
    ways = sorted(rules.directions) if style < 3 else Rng(style).shuffled(rules.directions)
    ranks = {move.name: n * (style % 3 - 1) for n, move in enumerate(rules.moves)}
    return lambda step: (ranks[step.move.name], ways.index(step.direction))
