"""Stairs that turn after every minute. The mode is the parity of the minute."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import TURNED, Tile
from desktop_app.rules.mechanic import Event, Finding, Look, Mechanic, Move
from desktop_app.text import Message

_STAIRS = (Tile.STAIR_VERTICAL, Tile.STAIR_HORIZONTAL)


def _is_vertical(tile: Tile, mode: int | None) -> bool:
    return (TURNED[tile] if mode else tile) is Tile.STAIR_VERTICAL


@dataclass(frozen=True)
class Stairs(Mechanic):
    carrying_tiles = _STAIRS
    allows_waiting = True
    lasting = False

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return _STAIRS

    @property
    def modes(self) -> int:
        return 2

    def enter(self, mode: int, tile: Tile) -> int | None:
        return None if tile in _STAIRS else 1 - mode

    def carries(self, mode: int, tile: Tile, move: Move) -> bool:
        return _is_vertical(tile, mode) == (move in (Move.UP, Move.DOWN))

    def wait(self, mode: int) -> int:
        return 1 - mode

    def tile_name(self, tile: Tile) -> Message:
        if tile is Tile.STAIR_VERTICAL:
            return Message("vertical stair")
        return Message("horizontal stair")

    def mode_name(self, mode: int) -> Message:
        return Message("odd minute") if mode else Message("even minute")

    def look(self, tile: Tile, mode: int | None) -> Look:
        return Look("stair-vertical" if _is_vertical(tile, mode) else "stair-horizontal")

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        return Event(Message("wait") if move is Move.WAIT else Message("cross a stair"))

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        return Message("nobody can stand on a stair, and it carries only along its length")

    def why_stopped(self, tile: Tile, reached: frozenset[Tile], maze: Maze) -> Message:
        return Message(
            "a {stair} is reached, but nothing beyond it can be entered", stair=self.tile_name(tile)
        )

    def doubts(self, maze: Maze) -> Iterator[Finding]:
        if self.fitted(maze) is None:
            return
        stair = (maze.grid == _STAIRS[0].value) | (maze.grid == _STAIRS[1].value)
        paired = np.zeros_like(stair)
        paired[:, :-1] = stair[:, :-1] & stair[:, 1:]
        paired[:-1] |= stair[:-1] & stair[1:]
        if paired.any():
            cell = divmod(int(paired.argmax()), maze.columns)
            yield Finding(Message("Two stairs are side by side"), cell, breaks_promise=True)
