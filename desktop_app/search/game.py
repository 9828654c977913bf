"""Lets a player walk through a maze by hand. The maze itself never changes."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.limits import MAX_COST
from desktop_app.maze.maze import Cell
from desktop_app.progress import Progress
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Look, Move
from desktop_app.search.motion import cells_along
from desktop_app.search.solve import solve
from desktop_app.search.world import Position, Step, World
from desktop_app.text import Message


class Hint(NamedTuple):
    move: Move
    direction: Direction
    state: int
    cost_left: int


class Game:
    """If there are several start states, such as one per facing, the first move chooses one."""

    def __init__(self, world: World, start: Position, *others: Position) -> None:
        self.world, self.history = world, [start]
        self._starts = [start, *(p for p in others if world.cell_of(p.state) == self.cell)]
        self._changed: list[list[tuple[Cell, Look]]] = [[]]  # There is a list for each move.
        self._goals = {start.state} if world.is_goal(start.state) else set()

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def has_arrived(self) -> bool:
        return self.position.state in self._goals

    @property
    def cell(self) -> Cell:
        return self.world.cell_of(self.position.state)

    @property
    def changed(self) -> list[tuple[Cell, Look]]:
        """The cells whose look has changed because the walker was there."""
        return [each for of_move in self._changed for each in of_move]

    def _steps(self) -> list[Step]:
        origins = self._starts if len(self.history) == 1 else [self.position]
        return [step for origin in origins for step in self.world.steps_from(*origin)]

    def choices(self) -> dict[Cell, Step]:
        """Map each cell that a player could point at to the cheapest allowed step there."""
        steps = [] if self.has_arrived else self._steps()
        choices: dict[Cell, Step] = {}
        for step in sorted(steps, key=lambda step: step.cost):
            if step.state not in (None, self.position.state) and not step.move.stays:
                choices.setdefault(self.aim_of(step.move, step.direction, step.state or 0), step)
        return dict(sorted(choices.items()))

    def aim_of(self, move: Move, way: Direction, state: int) -> Cell:
        return self.world.motions.aim(move, way, self.cell, self.world.cell_of(state))

    def move(self, is_meant: Callable[[Step], bool]) -> Message | None:
        """Take the cheapest step that is meant and allowed; or say why there is none.

        It raises UserError at a fault in the rules, and then changes nothing.
        """
        meant = list(filter(is_meant, self._steps()))
        for step in sorted(meant, key=lambda step: step.cost):
            if step.state is not None:
                if self.world.is_goal(step.state):
                    self._goals.add(step.state)
                cost = min(self.position.cost + step.cost, MAX_COST)
                self._changed.append(self._changed_by(step, self.world.cell_of(step.state)))
                self.history.append(Position(step.state, cost))
                return None
        return meant[-1].refusal if meant else Message("the rules have no such move")

    def _changed_by(self, step: Step, after: Cell) -> list[tuple[Cell, Look]]:
        motion = self.world.motions.of(step.move, step.direction, self.cell, after)
        cells = [motion.entered] if motion.leaps else cells_along(self.cell, after)
        return [(cell, look) for cell in cells if (look := self.world.look_after(cell))]

    def undo(self) -> None:
        if len(self.history) > 1:
            self.history.pop()
            self._changed.pop()

    def hint(self, progress: Progress | None = None) -> Hint | None:
        """The first move of a best route from here, if there is one."""
        route = solve(self.world.problem, self.world.case, progress, self.position).route
        if route is None or (step := route.first_step()) is None:
            return None
        move, way, state = step
        return Hint(move, self.world.rules.directions[way], state, route.cost - self.position.cost)
