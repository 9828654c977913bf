"""Keys and doors. The mode has one bit for each kind of key, set once it is in hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import DOORS, KEYS, Tile
from desktop_app.rules.mechanic import Event, Finding, Lock, Look, Mechanic, Move
from desktop_app.text import Message

_NUMBER = {tile: number for tiles in (KEYS, DOORS) for number, tile in enumerate(tiles)}
_IS_KEY = frozenset(KEYS)


@dataclass(frozen=True)
class Keys(Mechanic):
    letters: str  # Of the keys, in order; a door has its key's letter as a capital.
    absent: frozenset[int] = frozenset()  # Numbers of keys that the maze lacks: they get no bit.

    @property
    def characters(self) -> dict[Tile, str]:
        """Each key followed by its door."""
        return {tile: self._letter(tile) for tile in sorted(self.tiles, key=_NUMBER.__getitem__)}

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return KEYS[: len(self.letters)] + DOORS[: len(self.letters)]

    @cached_property
    def _present(self) -> list[int]:
        return [number for number in range(len(self.letters)) if number not in self.absent]

    @cached_property
    def _bits(self) -> dict[Tile, int]:
        bit = {number: 1 << place for place, number in enumerate(self._present)}
        return {tile: bit.get(_NUMBER[tile], 0) for tile in self.tiles}

    @property
    def modes(self) -> int:
        return 1 << len(self._present)

    def enter(self, mode: int, tile: Tile) -> int | None:
        bit = self._bits.get(tile)
        if bit is None:
            return mode
        if tile in _IS_KEY:
            return mode | bit
        return mode if mode & bit else None

    def fitted(self, maze: Maze) -> Mechanic | None:
        if super().fitted(maze) is None:
            return None
        absent = (number for number in range(len(self.letters)) if not maze.has(KEYS[number]))
        return replace(self, absent=frozenset(absent))

    def standard_form(self) -> tuple[Mechanic, dict[Tile, Tile]]:
        shut_for_good = {DOORS[number]: Tile.WALL for number in self.absent}
        return type(self)("?" * len(self._present)), _renumbering(self._present) | shut_for_good

    def renaming(self, maze: Maze) -> dict[Tile, Tile]:
        used = [n for n in range(len(KEYS)) if maze.has(KEYS[n]) or maze.has(DOORS[n])]
        return _renumbering(used) if used and used[-1] >= len(self.letters) else {}

    def locks(self) -> list[Lock]:
        return [Lock(DOORS[number], KEYS[number]) for number in range(len(self.letters))]

    def _letter(self, tile: Tile) -> str:
        letter = self.letters[_NUMBER[tile]]
        return letter if tile in _IS_KEY else letter.upper()

    def tile_name(self, tile: Tile) -> Message:
        if tile in _IS_KEY:
            return Message("key {letter}", letter=self._letter(tile))
        return Message("door {letter}", letter=self._letter(tile))

    def mode_name(self, mode: int) -> Message:
        held = tuple(look.letter for look in self.in_hand(mode))
        if len(held) > 1:
            return Message("keys {letters}", letters=held)
        return Message("key {letter}", letter=held[0]) if held else Message("no keys")

    def look(self, tile: Tile, mode: int | None) -> Look:
        held = mode is not None and mode & self._bits[tile]
        if tile in _IS_KEY and held:
            return Look("floor")
        picture = "key" if tile in _IS_KEY else "door-open" if held else "door"
        return Look(picture, self._letter(tile), _NUMBER[tile])

    def event(self, mode: int, move: Move, tile: Tile) -> Event | None:
        if move is Move.WAIT:
            return None
        letter = self._letter(tile)
        if tile not in _IS_KEY:
            return Event(Message("open door {letter}", letter=letter), once=True)
        if not mode & self._bits[tile]:
            return Event(Message("take key {letter}", letter=letter))
        return None

    def why_blocked(self, mode: int, tile: Tile) -> Message:
        letter = self._letter(tile)
        return Message("door {door} needs key {key}", door=letter, key=letter.lower())

    def why_stopped(self, tile: Tile, reached: frozenset[Tile], maze: Maze) -> Message:
        key = KEYS[_NUMBER[tile]]
        letters = {"door": self._letter(tile), "key": self._letter(key)}
        if not maze.has(key):
            return Message("door {door} is reached, and there is no key {key}", **letters)
        if key not in reached:
            return Message("door {door} is reached, key {key} is not", **letters)
        return Message("door {door} is reached, but never with key {key}", **letters)

    def unused(self, visited: frozenset[Tile]) -> list[Tile]:
        return [tile for tile in self.characters if DOORS[_NUMBER[tile]] not in visited]

    def in_hand(self, mode: int) -> list[Look]:
        held = [KEYS[number] for number in self._present if mode & self._bits[KEYS[number]]]
        return [self.look(key, None) for key in held]

    def doubts(self, maze: Maze) -> Iterator[Finding]:
        for key, door in zip(KEYS[: len(self.letters)], DOORS, strict=False):
            if maze.has(door) and not maze.has(key):
                text = Message("Door {letter} has no key", letter=self._letter(door))
                yield Finding(text, maze.first(door))


def _renumbering(numbers: list[int]) -> dict[Tile, Tile]:
    """Rename these keys to the first ones, in order, each with its door."""
    return {
        tiles[old]: tiles[new]
        for new, old in enumerate(numbers)
        for tiles in (KEYS, DOORS)
        if old != new
    }
