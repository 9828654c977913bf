"""What a problem is: characters, rules, framing, the judge's limits, and its output."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from desktop_app.maze.maze import DEFAULT_DEADLINE, Case, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.units import STEPS, Unit
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

NOT_A_TILE = 0xFF


class Group(IntEnum):
    """Where input fits several problems, the earlier group has it."""

    CORE = 0
    FURTHER = 1
    LAST_RESORT = 2  # It reads most other problems' input too.


@dataclass(frozen=True)
class Framing:
    """What surrounds the grids in judge input."""

    counted: bool = False  # The file starts with the number of cases.
    one_case: bool = False  # A file holds a single case.
    deadline: bool = False  # The header is `n m t`, and the walker must arrive before t.
    blank_between: bool = False
    blank_after: bool = False
    terminated: bool = False  # The file ends with `0 0`.


@dataclass(frozen=True)
class Promises:
    """What the judge's input is known to keep to. Breaking one warns; it never refuses."""

    smallest_side: int = 1
    largest_side: int | None = None
    most_cases: int | None = None
    most_of: Mapping[Tile, int] = field(default_factory=dict)
    single: tuple[Tile, ...] = (Tile.START, Tile.GOAL)  # Tiles that appear at most once.
    has_goal: bool = True
    has_route: bool = False  # True where the statement defines no output without one.


def steps_or_minus_one(moves: bytes | None) -> str:
    return "-1" if moves is None else str(len(moves))


@dataclass(frozen=True, eq=False)
class Problem:
    id: str
    source: str  # The judge and its number there.
    title: Message
    summary: Message  # The rules, in a few lines.
    characters: Mapping[Tile, str]  # In the order of the palette.
    rules: Rules
    framing: Framing
    promises: Promises
    # The judge's text for a route, given as one Move a minute, or None for no route in time.
    output: Callable[[bytes | None], str] = steps_or_minus_one
    unit: Unit = STEPS
    # Where several outputs are right: given the expected one, what is wrong with another, or None.
    checker: Callable[[Maze, str, str], Message | None] | None = None
    group: Group = Group.FURTHER

    @property
    def name(self) -> Message:
        return Message("{source} {title}", source=self.source, title=self.title)

    @cached_property
    def alphabet(self) -> str:
        return "".join(self.characters.values())

    @cached_property
    def tiles_by_character(self) -> dict[str, Tile]:
        return {character: tile for tile, character in self.characters.items()}

    @cached_property
    def decoding(self) -> bytes:
        """A `bytes.translate` table from characters to tiles, or to NOT_A_TILE."""
        return bytes(self.tiles_by_character.get(chr(code), NOT_A_TILE) for code in range(256))

    @cached_property
    def encoding(self) -> bytes:
        """A `bytes.translate` table from tiles to characters."""
        return bytes.maketrans(bytes(self.characters.keys()), self.alphabet.encode("ascii"))

    def new_case(self, maze: Maze) -> Case:
        return Case(maze, DEFAULT_DEADLINE if self.framing.deadline else None)
