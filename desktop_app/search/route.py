"""A shortest route, minute by minute, and the events along it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Cell, Maze
from desktop_app.maze.tiles import PLAIN_TILES, Tile
from desktop_app.rules.mechanic import DIRECTIONS, Event, Move
from desktop_app.rules.rules import Rules, State
from desktop_app.search.layout import Layout, States
from desktop_app.text import Message


class RouteEvent(NamedTuple):
    minute: int  # By when it has happened.
    cell: Cell
    text: Message


@dataclass(frozen=True, eq=False)
class Route:
    maze: Maze
    rules: Rules  # Fitted to the maze; the modes are theirs.
    layout: Layout
    states: States  # One a minute, from minute 0, each after any switch made on arriving.
    moves: bytes  # One Move a minute. A switch takes no time, so it is not among them.

    @property
    def steps(self) -> int:
        return len(self.moves)

    @cached_property
    def cells(self) -> NDArray[np.int32]:
        return self.layout.cells(self.states)

    @cached_property
    def modes(self) -> States:
        return self.layout.modes(self.states)

    def state_at(self, minute: int) -> State:
        return self.layout.unpack(int(self.states[minute]))

    def switches_at(self, minute: int) -> bool:
        """Whether the walker switches on arriving at a minute."""
        move = Move(self.moves[minute - 1])
        return self.rules.step(self.maze, self.state_at(minute - 1), move) != self.state_at(minute)

    @cached_property
    def events(self) -> tuple[RouteEvent, ...]:
        events = []
        told: set[tuple[Cell, str]] = set()
        # A long route meets the same situation over and over, and the rules are slow to ask.
        known: dict[tuple[int, ...], list[tuple[Event, Cell]]] = {}
        for minute, row, column, *situation in self._eventful_minutes():
            key = tuple(situation)
            if key not in known:
                known[key] = self._events_of(minute)
            for event, (down, right) in known[key]:
                cell = (row + down, column + right)
                if event.once:
                    if (cell, event.text.template) in told:
                        continue
                    told.add((cell, event.text.template))
                events.append(RouteEvent(minute, cell, event.text))
        return tuple(events)

    def _eventful_minutes(self) -> list[list[int]]:
        """For each move that is more than a step onto a plain tile: its end, and all about it."""
        moves = np.frombuffer(self.moves, np.uint8)
        before, after = self.cells[:-1], self.cells[1:]
        middle = (before + after) // 2
        carried = np.abs(after - before).sum(axis=1) > 1
        passed = np.where(carried, self.maze.grid[middle[:, 0], middle[:, 1]], Tile.FLOOR)
        landed = self.maze.grid[after[:, 0], after[:, 1]]
        at = np.flatnonzero(carried | (moves == Move.WAIT) | (landed > max(PLAIN_TILES)))
        facts = (self.modes[at], self.modes[at + 1], moves[at], passed[at], landed[at])
        rows: list[list[int]] = np.column_stack([at + 1, after[at], *facts]).tolist()
        return rows

    def _events_of(self, minute: int) -> list[tuple[Event, Cell]]:
        """The events of the move that ends at a minute, each placed relative to where it ends."""
        before, after = self.state_at(minute - 1), self.state_at(minute)
        move = Move(self.moves[minute - 1])
        met = [(before.mode, move, (0, 0))]
        down, right = DIRECTIONS.get(move, (0, 0))
        if (before.cell[0] + down, before.cell[1] + right) != after.cell:
            met.insert(0, (before.mode, move, (-down, -right)))
        entered = self.rules.step(self.maze, before, move)
        if isinstance(entered, State) and entered != after:
            met.append((entered.mode, Move.SWITCH, (0, 0)))
        row, column = after.cell
        return [
            (event, offset)
            for mode, how, offset in met
            for event in self.rules.events(
                mode, how, self.maze[row + offset[0], column + offset[1]]
            )
        ]
