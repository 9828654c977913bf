"""Walking a maze by hand. It asks the rules, not the tables, and changes no maze."""

from typing import NamedTuple

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Move
from desktop_app.rules.rules import Blocked, Rules, State
from desktop_app.search.solve import Progress, run_search


class Position(NamedTuple):
    state: State
    minute: int


class Hint(NamedTuple):
    move: Move
    minutes_left: int


class Game:
    def __init__(self, rules: Rules, maze: Maze, start: State) -> None:
        self.rules, self.maze = rules, maze
        self.history = [Position(start, 0)]

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def has_arrived(self) -> bool:
        return self.maze[self.position.state.cell] is Tile.GOAL

    def move(self, move: Move) -> Blocked | None:
        state, minute = self.position
        after = self.rules.step(self.maze, state, move)
        if isinstance(after, Blocked):
            return after
        minute += move is not Move.SWITCH
        # A hidden part of the mode leaves the player no choice, so that minute passes by itself.
        while isinstance(after, State) and after.mode != self.rules.layer_of(after.mode):
            after, minute = self.rules.step(self.maze, after, Move.WAIT), minute + 1
        assert isinstance(after, State)
        self.history.append(Position(after, minute))
        return None

    def undo(self) -> None:
        if len(self.history) > 1:
            self.history.pop()

    def hint(self, progress: Progress | None = None) -> Hint | None:
        """The first move of a shortest route from here, if there is one."""
        here = self.position.state
        switched = self.rules.step(self.maze, here, Move.SWITCH)
        starts = [here, switched] if isinstance(switched, State) else [here]
        route = run_search(self.rules, self.maze, progress, starts).route()
        if route is None or not route.steps:
            return None
        return Hint(Move(route.moves[0]) if route.state_at(0) == here else Move.SWITCH, route.steps)
