"""Guards, who cost a second minute.

So that every move still takes one minute, entering a guard's cell sets a hidden "busy" mode, whose
only move is to wait.
"""

from dataclasses import dataclass

from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Event, Look, Mechanic, Move
from desktop_app.text import Message

_FREE, _BUSY = 0, 1


@dataclass(frozen=True)
class Guards(Mechanic):
    allows_waiting = True
    lasting = False
    hidden = True

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (Tile.GUARD,)

    @property
    def modes(self) -> int:
        return 2

    def enter(self, mode: int, tile: Tile) -> int | None:
        if mode == _BUSY:
            return None
        return _BUSY if tile is Tile.GUARD else _FREE

    def wait(self, mode: int) -> int:
        return _FREE

    def tile_name(self, tile: Tile) -> Message:
        return Message("guard")

    def look(self, tile: Tile, mode: int | None) -> Look:
        return Look("guard")

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        return Event(Message("get past a guard")) if mode == _BUSY else None

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        return Message("a guard takes one more minute")
