"""What a problem's rules are made of. docs/problem-files.md gives the meaning of each part."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from desktop_app.rules.directions import STAY, Direction, numbered
from desktop_app.text import Message, UserError, Words

Keys = tuple[str, ...]


class KeyPath(NamedTuple):
    """Where a value is in a problem's file. Its line is looked for only when there is a fault."""

    keys: Keys
    find_line: Callable[[Keys, str], int]

    def inside(self, *keys: str) -> "KeyPath":
        return KeyPath((*self.keys, *keys), self.find_line)


class RuleError(UserError):
    """A fault in a problem's file, found on reading it or while its rules run."""

    def __init__(self, line: int, cause: Message) -> None:
        text = Message("line {line} of the problem's file: {cause}", line=line, cause=cause)
        super().__init__(text)
        self.line, self.cause = line, cause


class Fault(NamedTuple):
    place: KeyPath
    cause: Message
    quoted: str = ""  # The line at fault, in a value that has several.

    def error(self) -> RuleError:
        return RuleError(self.place.find_line(self.place.keys, self.quoted), self.cause)


class Code(NamedTuple):
    """An expression or some statements, as written."""

    source: str
    place: KeyPath


class Bound(NamedTuple):
    """A constant, or one of the case's numbers plus a constant."""

    constant: int
    name: str = ""

    @property
    def text(self) -> str:
        if self.name and self.constant:
            return f"{self.name}{self.constant:+}"
        return self.name or str(self.constant)

    def value(self, numbers: Mapping[str, int]) -> int:
        return self.constant + (numbers[self.name] if self.name else 0)


class Rule(NamedTuple):
    needs: tuple[Code, ...] = ()
    cost: Code | None = None
    does: tuple[Code, ...] = ()
    says: Words | None = None
    refuses: Words | None = None


class Role(Enum):
    FLOOR = "floor"
    WALL = "wall"
    START = "start"
    GOAL = "goal"


class Look(NamedTuple):
    """How a tile is drawn: a picture in resources/tiles, a letter on it, an accent colour."""

    picture: str
    letter: str = ""
    accent: int | None = None


class Kind(NamedTuple):
    """Tiles that share a rule, such as the ten keys."""

    tiles: tuple[int, ...]
    role: Role = Role.FLOOR
    rule: Rule = Rule()
    carries: Code | None = None
    looks: tuple[tuple[Code, str], ...] = ()  # Other pictures, each with its condition.
    says_once: bool = False

    @property
    def is_special(self) -> bool:
        """Whether entering one of these tiles runs any code."""
        return bool(self.rule.needs or self.rule.cost or self.rule.does or self.carries)


class Tile(NamedTuple):
    character: str
    name: Message
    look: Look
    meaning: tuple[str, int]  # What it is, and which of those, in any problem.
    like: str | None  # The ready-made tile that it began as.
    opener: int | None = None  # The tile that gets a walker past it.
    stops: Words | None = None
    lacks: Words | None = None
    alone: Words | None = None
    after: Look | None = None  # Its look once the walker has been there.
    written: str = ""  # Its text in judge input, where that is not its character.


class Holds(Enum):
    FLAG = "flag"
    NUMBER = "number"
    DIRECTION = "direction"
    CELL = "cell"
    TILES = "set of tiles"
    CELLS = "set of cells"


class Variable(NamedTuple):
    name: str
    place: KeyPath
    holds: Holds
    title: Message
    low: Bound = Bound(0)
    high: Bound = Bound(1)
    members: tuple[int, ...] = ()  # A set's tiles, or the tiles on its cells.
    starts: Bound | Code | None = Bound(0)  # None is any direction.
    shown: tuple[Words, ...] = ()
    picture: str = ""
    given_by: str = ""  # The number whose letter is this direction at the start.


class Move(NamedTuple):
    name: str
    place: KeyPath
    title: Message
    directions: tuple[Direction, ...]  # Empty for a jump to any cell of the same tile.
    rule: Rule
    on: tuple[int, ...] = ()  # The tiles that it can be made from, if not all.
    reach: Bound | None = None

    @property
    def stays(self) -> bool:
        return self.directions == (STAY,)


class Map(NamedTuple):
    """A number for each cell, worked out before the search."""

    name: str
    sources: tuple[int, ...] = ()
    through: tuple[int, ...] = ()
    each: Code | None = None
    picture: str = ""  # It is drawn where the map has spread to, or is not 0.


class Walker(NamedTuple):
    start: Code | None = None  # None means the tiles with that role.
    goal: Code | None = None
    may_start: Code | None = None
    start_cost: Code | None = None
    leaves: bool = False  # Stepping off the maze is a goal.
    picture: str = "walker"
    misses: Words | None = None  # Why there is no route, if no tile is to blame.


class Order(Enum):
    """What the search takes a move's cost to be. Only COST is sure to find a best route."""

    COST = 0
    ALL_ONE = 1
    AT_MOST_ONE = 2


class Task(Enum):
    """What rules are compiled to find out."""

    ROUTE = auto()
    TIES = auto()  # It also finds whether another route is as good as the best.
    CONDITIONS = auto()  # It only tests `promised`, so it needs no room for states.


@dataclass(frozen=True, eq=False)
class Rules:
    tiles: tuple[Tile, ...]
    kinds: tuple[Kind, ...]
    moves: tuple[Move, ...]
    variables: tuple[Variable, ...]
    always: tuple[Rule, ...]
    maps: tuple[Map, ...]
    walker: Walker
    numbers: tuple[str, ...]
    markers: tuple[str, ...]
    printed: tuple[Code, ...]  # What the output shows of a route.
    promised: tuple[Code, ...] = ()  # Conditions that the judge's input keeps.
    task: Task = Task.ROUTE
    # The app derived these rules from a file's. They are used briefly, so they skip the fast paths
    # that are slow to compile, and their length and needless faults are not held against the file.
    is_derived: bool = False
    # These options make the search approximate. A problem file cannot set them.
    forgotten: tuple[str, ...] = ()  # "Visited" ignores these variables.
    order: Order = Order.COST
    merged_wait: int | None = None  # This move is made only as part of one that is refused.

    @property
    def is_exact(self) -> bool:
        return not self.forgotten and self.order is Order.COST and self.merged_wait is None

    @cached_property
    def directions(self) -> tuple[Direction, ...]:
        return numbered(each for move in self.moves for each in move.directions)

    @cached_property
    def kind_of(self) -> dict[int, Kind]:
        return {tile: kind for kind in self.kinds for tile in kind.tiles}

    @cached_property
    def by_character(self) -> dict[str, int]:
        return {tile.character: number for number, tile in enumerate(self.tiles)}

    def with_role(self, role: Role) -> tuple[int, ...]:
        return tuple(tile for kind in self.kinds if kind.role is role for tile in kind.tiles)

    @cached_property
    def walls(self) -> tuple[int, ...]:
        return self.with_role(Role.WALL)

    @cached_property
    def starts(self) -> tuple[int, ...]:
        return self.with_role(Role.START)

    @cached_property
    def goals(self) -> tuple[int, ...]:
        return self.with_role(Role.GOAL)
