"""What the rules say about the cells of one case, for reading a program's search of it.

One move of the program's may be a wait and a step, or a straight run of free steps.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import product

from desktop_app.engine.memory import NEVER
from desktop_app.maze.maze import Cell
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Role
from desktop_app.search.scenery import Scenery
from desktop_app.search.solve import SearchResult

States = Mapping[int, int]  # Each state has its least cost.

_MOST_WAITS = 3  # A program may make so many waits or turns as part of one move.


class Terrain:
    def __init__(self, truth: SearchResult) -> None:
        self.truth, self.maze, self._world = truth, truth.case.maze, truth.world
        rules, marked = truth.problem.rules, truth.problem.marked_ends(truth.case)
        cells = set(product(range(self.maze.rows), range(self.maze.columns)))
        self.open = cells - self._cells_of(rules.walls)
        self._start_positions = truth.record.starts(None) or truth.starts
        self.starts = self._cells_of(rules.starts) | {
            self._world.cell_of(start.state) for start in self._start_positions
        }
        self.goals = self._cells_of(rules.goals)
        for role, cell in marked.items():
            (self.starts if role is Role.START else self.goals).add(cell)
        self.ends = self.starts | self.goals
        self.fires = (
            self._cells_of(tile for each in rules.maps for tile in each.sources) - self.ends
        )
        self.landmarks = self.ends | (self.open - self._cells_of(rules.with_role(Role.FLOOR)[:1]))
        ways = [way for move in rules.moves for way in move.directions]
        rows = self.maze.floor_rows
        self._offsets = {(0, 0), *((way.down + way.floors * rows, way.right) for way in ways)}
        # A slide, such as a marble's, goes on until something stops it.
        self.slides = "to" in checked(rules).changed_by([move.rule for move in rules.moves])
        self._dashes = self.slides or any(move.reach for move in rules.moves)
        # Where going straight on is free, a program may make a whole straight run one move.
        free = [move for move in rules.moves if move.rule.cost and move.rule.cost.source == "0"]
        self.has_free_steps = any(not move.stays for move in free)
        self.has_free_switches = any(move.stays for move in free)
        self.key_tiles = tuple(at for at, t in enumerate(rules.tiles) if t.character.islower())
        self._portals = self._cells_of(self._portal_tiles())
        self._scenery = Scenery(self._world)
        self._moves: dict[tuple[int, int], dict[Cell, dict[int, int]]] = {}

    @cached_property
    def start_states(self) -> States:
        return {start.state: start.cost for start in self._start_positions}

    @cached_property
    def first_steps(self) -> set[Cell]:
        return {cell for each in self.start_states.items() for cell in self._moves_from(*each)}

    def arrival(self, cell: Cell) -> int | None:
        """Return when a fire or water first gets to a cell, or None if it never does."""
        spreads = (each for each in self._scenery.maps if each.spreads)
        time = min((int(each.values[cell]) for each in spreads), default=NEVER)
        return time if time < NEVER else None

    def text_at(self, cell: Cell) -> str:
        """Return a cell's tile as the judge's input has it."""
        tile = self.truth.problem.rules.tiles[self.maze[cell]]
        return tile.written or tile.character

    def _cells_of(self, tiles: Iterable[int]) -> set[Cell]:
        return {cell for tile in tiles for cell in self.maze.find(tile)}

    def _portal_tiles(self) -> list[int]:
        rules = self.truth.problem.rules
        changed_by = checked(rules).changed_by
        sending = [t for kind in rules.kinds if "to" in changed_by([kind.rule]) for t in kind.tiles]
        return sending + [tile for move in rules.moves if not move.directions for tile in move.on]

    def is_near(self, before: Cell, after: Cell) -> bool:
        """Tell whether a move could lead from one cell to the other, whatever is in the way."""
        down, right = after[0] - before[0], after[1] - before[1]
        is_straight = not (down and right)
        if (down, right) in self._offsets or (
            is_straight and (self._dashes or self.has_free_steps)
        ):
            return True
        return bool(self._portals) and (
            after in self._portals
            or any((before[0] + d, before[1] + r) in self._portals for d, r in self._offsets)
        )

    def is_across(self, before: Cell, after: Cell) -> bool:
        """Tell whether two cells lie on opposite sides of a tile that has a rule of its own."""
        down, right = after[0] - before[0], after[1] - before[1]
        between = midway(before, after)
        if sorted(map(abs, (down, right))) != [0, 2] or between not in self.open:
            return False
        return self._world.rules.kind_of[self.maze[between]].is_special

    def states_at_start(self, cell: Cell, is_backward: bool) -> States:
        world, starts = self._world, self._start_positions
        if not is_backward:
            return {state: cost for state, cost in starts if world.cell_of(state) == cell}
        if cell not in self.goals:
            return {}
        index, bits = world.state_layout.index(cell), world.state_layout.cell_bits
        return {world.mode_of(state) << bits | index: 0 for state, _ in starts} or {index: 0}

    def states_after(self, states: States, cell: Cell) -> States:
        """Follow one of the program's moves. Queueing a cell again needs no move of ours."""
        found: dict[int, int] = {}
        for state, cost in states.items():
            options = [self._moves_from(state, cost).get(cell, {})]
            if self._world.cell_of(state) == cell and not options[0]:
                options.append({state: cost})
            waited = {state: cost}
            for _ in range(_MOST_WAITS):
                if any(options) or not (waited := self._after_waiting(waited)):
                    break
                options += [self._moves_from(*each).get(cell, {}) for each in waited.items()]
            for option in options:
                _keep_least(found, option)
        if self.has_free_switches:
            _keep_least(found, self._switched(found))
        return self._after_beam(states, cell) if self.has_free_steps and not found else found

    def can_switch(self, states: States) -> bool:
        return bool(self._switched(states))

    def _switched(self, states: States) -> States:
        """Return the states that are reached by staying in place for nothing."""
        return {
            after: cost
            for state, cost in states.items()
            for after, then in self._after_waiting({state: cost}).items()
            if then == cost and after != state
        }

    def _after_beam(self, states: States, cell: Cell) -> States:
        """Follow a straight run one cell at a time."""
        while states and (here := self._world.cell_of(next(iter(states)))) != cell:
            down, right = ((b > a) - (b < a) for a, b in zip(here, cell, strict=True))
            found: dict[int, int] = {}
            for each in states.items():
                moves = self._moves_from(*each)
                _keep_least(found, moves.get((here[0] + down, here[1] + right), {}))
            states = found
        return states

    def _after_waiting(self, states: States) -> dict[int, int]:
        found: dict[int, int] = {}
        for state, cost in states.items():
            _keep_least(found, self._moves_from(state, cost).get(self._world.cell_of(state), {}))
        return found

    def _moves_from(self, state: int, cost: int) -> dict[Cell, dict[int, int]]:
        """A move onto a teleport is listed under both of its ends."""
        if (state, cost) not in self._moves:
            world, here = self._world, self._world.cell_of(state)
            moves = self._moves[state, cost] = {}
            for step in world.steps_from(state, cost) if self.maze.area.holds(here) else ():
                if step.state is not None:
                    there = world.cell_of(step.state)
                    entered = world.motions.of(step.move, step.direction, here, there).entered
                    for cell in {there} if self.slides else {there, entered}:
                        _keep_least(moves.setdefault(cell, {}), {step.state: cost + step.cost})
        return self._moves[state, cost]


def midway(before: Cell, after: Cell) -> Cell:
    return (before[0] + after[0]) // 2, (before[1] + after[1]) // 2


def _keep_least(states: dict[int, int], more: States) -> None:
    for state, cost in more.items():
        states[state] = min(cost, states.get(state, cost))
