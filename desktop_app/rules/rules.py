"""Mechanics working together: one mode made of their parts, and the moves of a walker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from desktop_app.maze.maze import Cell, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import DIRECTIONS, Event, Look, Mechanic, Move
from desktop_app.text import Message

_PLAIN_NAMES = {
    Tile.FLOOR: Message("floor"),
    Tile.WALL: Message("wall"),
    Tile.START: Message("start"),
    Tile.GOAL: Message("goal"),
}


class State(NamedTuple):
    cell: Cell
    mode: int = 0


class Blocked(NamedTuple):
    reason: Message


@dataclass(frozen=True)
class Rules:
    mechanics: tuple[Mechanic, ...]

    def fitted(self, maze: Maze) -> "Rules":
        """These rules with only the modes that this maze's tiles can produce."""
        fitted = [mechanic.fitted(maze) for mechanic in self.mechanics]
        return Rules(tuple(filter(None, fitted)))

    @property
    def modes(self) -> int:
        return prod([mechanic.modes for mechanic in self.mechanics])

    @property
    def has_layers(self) -> bool:
        """Whether the walker has more than one mode that people would tell apart."""
        return any(mechanic.modes > 1 and not mechanic.hidden for mechanic in self.mechanics)

    @property
    def allows_waiting(self) -> bool:
        return any(mechanic.allows_waiting for mechanic in self.mechanics)

    def parts(self, mode: int) -> Iterator[tuple[Mechanic, int]]:
        """Each mechanic with its part of a mode. The first is the least significant digit."""
        for mechanic in self.mechanics:
            mode, part = divmod(mode, mechanic.modes)
            yield mechanic, part

    def join(self, parts: Sequence[int]) -> int:
        mode = 0
        for mechanic, part in zip(self.mechanics[::-1], parts[::-1], strict=True):
            mode = mode * mechanic.modes + part
        return mode

    def step(self, maze: Maze, state: State, move: Move) -> State | Blocked:
        """Where a move leads, or why it cannot be made."""
        if move is Move.WAIT:
            return self._wait(state)
        if move is Move.SWITCH:
            return self._switch(state, maze[state.cell])
        down, right = DIRECTIONS[move]
        cell = (state.cell[0] + down, state.cell[1] + right)
        if self._carries(state.mode, maze[cell], move):
            cell = (cell[0] + down, cell[1] + right)
        if not maze.area.holds(cell):
            return Blocked(Message("the maze ends there"))
        return self._enter(state.mode, cell, maze[cell])

    def _carries(self, mode: int, tile: Tile, move: Move) -> bool:
        return any(
            tile in mechanic.carrying_tiles and mechanic.carries(part, tile, move)
            for mechanic, part in self.parts(mode)
        )

    def _enter(self, mode: int, cell: Cell, tile: Tile) -> State | Blocked:
        if tile is Tile.WALL:
            return Blocked(Message("a wall is in the way"))
        parts = []
        for mechanic, part in self.parts(mode):
            entered = mechanic.enter(part, tile)
            if entered is None:
                return Blocked(mechanic.why_blocked(part, tile))
            parts.append(entered)
        return State(cell, self.join(parts))

    def _wait(self, state: State) -> State | Blocked:
        if not self.allows_waiting:
            return Blocked(Message("waiting changes nothing here"))
        return State(state.cell, self.join([m.wait(part) for m, part in self.parts(state.mode)]))

    def _switch(self, state: State, tile: Tile) -> State | Blocked:
        parts = [
            mechanic.switch(part) if tile in mechanic.switching_tiles else part
            for mechanic, part in self.parts(state.mode)
        ]
        if self.join(parts) == state.mode:
            return Blocked(Message("there is nothing to switch here"))
        return State(state.cell, self.join(parts))

    def events(self, mode: int, move: Move, tile: Tile) -> list[Event]:
        """What happens when a legal move from this mode meets a tile."""
        events = (
            mechanic.event(part, move, tile)
            for mechanic, part in self.parts(mode)
            if (mechanic.allows_waiting if move is Move.WAIT else tile in mechanic.tiles)
        )
        return [event for event in events if event is not None]

    def tile_name(self, tile: Tile) -> Message:
        for mechanic in self.mechanics:
            if tile in mechanic.tiles:
                return mechanic.tile_name(tile)
        return _PLAIN_NAMES[tile]

    def look(self, tile: Tile, mode: int | None = None) -> Look:
        """A tile in a mode, or with None, as the editor shows it."""
        for mechanic, part in self.parts(mode or 0):
            if tile in mechanic.tiles:
                return mechanic.look(tile, None if mode is None else part)
        return Look(tile.name.lower())

    def lasting_mode(self, mode: int) -> int:
        """The mode without the parts that change by themselves."""
        return self.join([part if m.lasting else 0 for m, part in self.parts(mode)])

    def layer_of(self, mode: int) -> int:
        """The mode without its hidden parts."""
        return self.join([0 if m.hidden else part for m, part in self.parts(mode)])

    def in_hand(self, mode: int) -> list[Look]:
        return [look for mechanic, part in self.parts(mode) for look in mechanic.in_hand(part)]

    def mode_name(self, mode: int) -> Message:
        names = tuple(
            mechanic.mode_name(part)
            for mechanic, part in self.parts(mode)
            if mechanic.modes > 1 and not mechanic.hidden
        )
        return Message("{names}", names=names) if names else Message("the only state")

    def with_mode(self, text: Message, mode: int) -> Message:
        """The text, and the mode's name if there are several to tell apart."""
        if not self.has_layers:
            return text
        return Message("{text} · {mode}", text=text, mode=self.mode_name(mode))
