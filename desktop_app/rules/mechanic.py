"""What a mechanic is: one part of the walker's mode, and what tiles do to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, NamedTuple

from desktop_app.maze.maze import Cell, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.text import Message


class Move(IntEnum):
    """Each takes one minute, but for SWITCH, which is free."""

    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3
    WAIT = 4
    SWITCH = 5


DIRECTIONS = {Move.UP: (-1, 0), Move.DOWN: (1, 0), Move.LEFT: (0, -1), Move.RIGHT: (0, 1)}


class Look(NamedTuple):
    """How a tile is drawn: a picture in resources/tiles, a letter on it, an accent colour."""

    picture: str
    letter: str = ""
    accent: int | None = None


class Event(NamedTuple):
    """Something worth telling about a move."""

    text: Message
    once: bool = False  # Told only the first time that it happens at a cell.


class Lock(NamedTuple):
    """A tile that stands in the way, and the tile, if any, that gets a walker past it."""

    obstacle: Tile
    opener: Tile | None = None


class Finding(NamedTuple):
    """A remark about a maze, with the cell to look at."""

    text: Message
    cell: Cell | None = None
    breaks_promise: bool = False  # The judge would never give such a maze.


@dataclass(frozen=True)
class Mechanic:
    """The base changes nothing; a mechanic overrides what it is about.

    Every `mode` here is the mechanic's own part, from 0 (at the start) to `modes` - 1. Tiles that
    are not its own must all be treated alike, as only one of them is tabulated.
    """

    carrying_tiles: ClassVar[tuple[Tile, ...]] = ()
    switching_tiles: ClassVar[tuple[Tile, ...]] = ()
    allows_waiting: ClassVar[bool] = False
    lasting: ClassVar[bool] = True  # False if the mode changes by itself, minute by minute.
    hidden: ClassVar[bool] = False  # Its mode is only bookkeeping: it makes no layer.
    forgotten: ClassVar[bool] = False  # "Visited" ignores its mode: only for showing that mistake.

    # What it does.

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return ()

    @property
    def modes(self) -> int:
        return 1

    def enter(self, mode: int, tile: Tile) -> int | None:
        """The mode after a move that ends on this tile, or None if it cannot end there."""
        return mode

    def carries(self, mode: int, tile: Tile, move: Move) -> bool:
        """Whether one of `carrying_tiles` takes this move on to the cell beyond it."""
        return False

    def wait(self, mode: int) -> int:
        return mode

    def switch(self, mode: int) -> int:
        """The other mode that a walker on one of `switching_tiles` may choose."""
        return mode

    # How it keeps the search small.

    def fitted(self, maze: Maze) -> "Mechanic | None":
        """This mechanic with only the modes that the maze can produce; None if it plays no part."""
        return self if any(map(maze.has, self.tiles)) else None

    def standard_form(self) -> "tuple[Mechanic, dict[Tile, Tile]]":
        """A mechanic that acts the same once tiles are renamed, so that tables can be shared."""
        return self, {}

    def renaming(self, maze: Maze) -> dict[Tile, Tile]:
        """How to rename another problem's tiles so that the most of them survive in this one."""
        return {}

    def locks(self) -> list[Lock]:
        """What a generator can build a puzzle from."""
        return [Lock(tile) for tile in self.tiles]

    # What people see of it.

    def tile_name(self, tile: Tile) -> Message:
        raise NotImplementedError

    def mode_name(self, mode: int) -> Message:
        raise NotImplementedError

    def look(self, tile: Tile, mode: int | None) -> Look:
        """One of its tiles in a mode, or with None, as the editor shows it."""
        raise NotImplementedError

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        """What happens when a legal move from this mode meets one of its tiles, or waits."""
        return None

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        """The reason why `enter` gave None."""
        raise NotImplementedError

    def why_stopped(self, tile: Tile, reached: frozenset[Tile], maze: Maze) -> Message:
        """Why a search that reached these kinds of tile met one of its own and got no further."""
        raise NotImplementedError

    def unused(self, visited: frozenset[Tile]) -> list[Tile]:
        """Its tiles that a route over these kinds of tile does without."""
        return []

    def in_hand(self, mode: int) -> list[Look]:
        return []

    def doubts(self, maze: Maze) -> Iterator[Finding]:
        """What looks like a slip in the maze."""
        return iter(())
