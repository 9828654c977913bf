"""Doors that all flip whenever a switch is stepped on. The mode says whether they are flipped."""

from dataclasses import dataclass

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Event, Lock, Look, Mechanic, Move
from desktop_app.text import Message


def _is_shut(tile: Tile, mode: int | None) -> bool:
    return tile is (Tile.OPEN_GATE if mode else Tile.SHUT_GATE)


@dataclass(frozen=True)
class Toggles(Mechanic):
    has_switch: bool = True

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (Tile.OPEN_GATE, Tile.SHUT_GATE, Tile.SWITCH)

    @property
    def modes(self) -> int:
        return 2 if self.has_switch else 1

    def enter(self, mode: int, tile: Tile) -> int | None:
        if tile is Tile.SWITCH:
            return (mode + 1) % self.modes
        return None if _is_shut(tile, mode) else mode

    def fitted(self, maze: Maze) -> Mechanic | None:
        return super().fitted(maze) and type(self)(has_switch=maze.has(Tile.SWITCH))

    def locks(self) -> list[Lock]:
        return [Lock(Tile.SHUT_GATE, Tile.SWITCH), Lock(Tile.OPEN_GATE, Tile.SWITCH)]

    def tile_name(self, tile: Tile) -> Message:
        if tile is Tile.SWITCH:
            return Message("door switch")
        return Message("open door") if tile is Tile.OPEN_GATE else Message("closed door")

    def mode_name(self, mode: int) -> Message:
        return Message("doors flipped") if mode else Message("doors as drawn")

    def look(self, tile: Tile, mode: int | None) -> Look:
        if tile is Tile.SWITCH:
            return Look("switch-on" if mode else "switch")
        return Look("gate-shut" if _is_shut(tile, mode) else "gate-open")

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        return Event(Message("flip the doors")) if tile is Tile.SWITCH else None

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        return Message("that door is closed now")

    def why_stopped(self, tile: Tile, reached: frozenset[Tile], maze: Maze) -> Message:
        if Tile.SWITCH not in reached:
            return Message("a closed door is reached, a switch is not")
        return Message("a door is reached, but never while it is open")
