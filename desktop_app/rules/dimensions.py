"""A world that is 2D or 3D. The walker may switch between them on a time stone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Event, Finding, Lock, Look, Mechanic, Move
from desktop_app.text import Message

FLAT, SOLID = 0, 1
_ONLY_IN = {Tile.SAPLING: FLAT, Tile.PLATFORM: SOLID}


@dataclass(frozen=True)
class Dimensions(Mechanic):
    switchable: bool = True  # False in a maze with no stone, which stays 2D.

    switching_tiles: ClassVar[tuple[Tile, ...]] = (Tile.STONE,)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (Tile.STONE, Tile.SAPLING, Tile.PLATFORM)

    @property
    def modes(self) -> int:
        return 2 if self.switchable else 1

    def enter(self, mode: int, tile: Tile) -> int | None:
        return mode if _ONLY_IN.get(tile, mode) == mode else None

    def switch(self, mode: int) -> int:
        return 1 - mode if self.switchable else mode

    def fitted(self, maze: Maze) -> Mechanic | None:
        return super().fitted(maze) and type(self)(switchable=maze.has(Tile.STONE))

    def locks(self) -> list[Lock]:
        return [Lock(Tile.PLATFORM, Tile.STONE), Lock(Tile.SAPLING, Tile.STONE)]

    def tile_name(self, tile: Tile) -> Message:
        if tile is Tile.STONE:
            return Message("time stone")
        return Message("sapling") if tile is Tile.SAPLING else Message("platform")

    def mode_name(self, mode: int) -> Message:
        return Message("3D") if mode == SOLID else Message("2D")

    def look(self, tile: Tile, mode: int | None) -> Look:
        if tile is Tile.STONE:
            return Look("stone")
        passable = mode is None or mode == _ONLY_IN[tile]
        if tile is Tile.SAPLING:
            return Look("sapling" if passable else "tree", "2D")
        return Look("platform" if passable else "pit", "3D")

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        if move is not Move.SWITCH:
            return None
        return Event(Message("switch to {mode}", mode=self.mode_name(self.switch(mode))))

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        if tile is Tile.SAPLING:
            return Message("a sapling can be entered only in 2D")
        return Message("a platform can be entered only in 3D")

    def why_stopped(self, tile: Tile, reached: frozenset[Tile], maze: Maze) -> Message:
        if Tile.STONE not in reached:
            return Message("a platform is reached, a time stone is not")
        mode = self.mode_name(_ONLY_IN[tile])
        return Message(
            "a {tile} is reached, but never in {mode}", tile=self.tile_name(tile), mode=mode
        )

    def doubts(self, maze: Maze) -> Iterator[Finding]:
        if maze.has(Tile.PLATFORM) and not maze.has(Tile.STONE):
            text = Message("There is a platform but no time stone")
            yield Finding(text, maze.first(Tile.PLATFORM))
