"""What a problem is: its rules, the layout of its input, the judge's promises, and its output."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from desktop_app.limits import MAX_NUMBER
from desktop_app.maze.maze import FLOOR, NO_TILE, Area, Case, Cell, Maze
from desktop_app.problems.layout import Layout
from desktop_app.problems.output import Output
from desktop_app.problems.units import Unit
from desktop_app.rules.model import Kind, Role, Rules
from desktop_app.text import Message, Words


class Span(NamedTuple):
    least: int = 0
    most: int | None = None
    or_none: bool = False  # If true, 0 is allowed too.

    def holds(self, value: int) -> bool:
        if self.or_none and value == 0:
            return True
        return self.least <= value and (self.most is None or value <= self.most)

    def nearest(self, value: int) -> int:
        return max(self.least, min(value, MAX_NUMBER if self.most is None else self.most))


class Number(NamedTuple):
    name: str
    title: Message
    promised: Span
    usual: int


class Promises(NamedTuple):
    """The constraints on the judge's input. A case that breaks one gets only a warning."""

    rows: Span
    columns: Span
    floors: Span
    most_cases: int | None
    counts: Mapping[int, Span]  # By tile.
    apart: Mapping[int, Words]  # Tiles of which no two share a side, each with the warning.
    border: tuple[int, ...]  # The only tiles on the border, if there is such a promise.
    on_border: tuple[int, ...]  # Tiles that are nowhere else.
    ends_on: tuple[int, ...]  # The only tiles under a start or goal that is no tile.
    ends_differ: bool
    has_route: bool  # True where the statement defines no output without one.
    has_one_route: bool  # True where the best route is unique.
    also: tuple[Words, ...]  # The warning for each of `Rules.promised`.

    @property
    def fixed_size(self) -> tuple[int, int] | None:
        """The rows and columns, if the judge gives only one size."""
        size = self.rows.least, self.columns.least
        return size if size == (self.rows.most, self.columns.most) else None

    def is_single(self, tile: int) -> bool:
        return self.counts.get(tile, Span()).most == 1


class JudgeLimits(NamedTuple):
    """The judge's limits for a C++ solution on one input file."""

    milliseconds: int | None
    megabytes: int | None


class Sample(NamedTuple):
    input: str
    output: str = ""  # Empty if it is not known.


def name_of(source: str, title: Message) -> Message:
    return Message("{source} {title}", source=source, title=title) if source else title


@dataclass(frozen=True, eq=False)
class Problem:
    text: str  # The text of the problem's file.
    id: str
    source: str  # The judge and its number there.
    title: Message
    summary: Message  # The rules, in a few lines.
    ideas: tuple[Words, ...]  # What it teaches, and so what it can be found by.
    unit: Unit
    rules: Rules
    palette: tuple[int, ...]  # The tiles, in the order to offer them.
    turned: Mapping[int, int]  # What a quarter turn clockwise makes of a tile.
    mirrored: Mapping[int, int]  # What a flip from left to right makes of a tile.
    layout: Layout
    numbers: tuple[Number, ...]
    promises: Promises
    output: Output
    judge_limits: JudgeLimits
    mistakes: Mapping[str, Words]  # The file's own descriptions of classic mistakes, by id.
    samples: tuple[Sample, ...]
    has_rules: bool  # Without rules, only a user's program can give the answers.
    format: int  # The version of the language that its file declares.

    @property
    def name(self) -> Message:
        return name_of(self.source, self.title)

    @cached_property
    def alphabet(self) -> str:
        return "".join(self.rules.tiles[tile].character for tile in self.palette)

    @cached_property
    def decoding(self) -> bytes:
        """A `bytes.translate` table from characters to tiles, or to NO_TILE."""
        return bytes(self.rules.by_character.get(chr(code), NO_TILE) for code in range(256))

    @cached_property
    def encoding(self) -> bytes:
        """A `bytes.translate` table from tiles to characters."""
        return bytes(ord(tile.character) for tile in self.rules.tiles).ljust(256, b"?")

    @cached_property
    def words(self) -> dict[str, int]:
        """The tiles by their text in judge input."""
        tiles = self.rules.tiles
        return {tiles[tile].written or tiles[tile].character: tile for tile in self.palette}

    @cached_property
    def has_written_tiles(self) -> bool:
        return any(tile.written for tile in self.rules.tiles)

    @property
    def wall(self) -> int | None:
        return next(iter(self.rules.walls), None)

    @property
    def kinds_in_order(self) -> list[Kind]:
        """The kinds of tile, in the order of the palette."""
        return sorted(self.rules.kinds, key=lambda kind: self.palette.index(kind.tiles[0]))

    def characters_of(self, tiles: Sequence[int]) -> str:
        return "".join(self.rules.tiles[tile].character for tile in tiles)

    def blank_case(self, rows: int, columns: int, floors: int = 1) -> Case:
        """Make a blank case as near to this size as the judge allows."""
        promises = self.promises
        rows, columns = promises.rows.nearest(rows), promises.columns.nearest(columns)
        columns = rows if self.layout.is_square else columns
        return self.blank_like(Maze.blank(rows, columns, promises.floors.nearest(floors)))

    @cached_property
    def border_tile(self) -> int | None:
        """The tile around a blank maze, where the judge allows no floor on the border."""
        border = self.promises.border
        if not border or FLOOR in border:
            return None
        return next((tile for tile in border if tile in self.rules.walls), border[0])

    def blank_like(self, maze: Maze) -> Case:
        """A blank case of this maze's size, with the border and ends that the judge promises."""
        rows, columns, floors = maze.floor_rows, maze.columns, maze.floors
        case = self.new_case(Maze.blank(rows, columns, floors))
        if self.border_tile is not None and min(rows, columns) > 2:
            edge, inside = bytes([self.border_tile]), Area(1, 1, maze.rows - 2, columns - 2)
            inner_row = edge + bytes([FLOOR]) * (columns - 2) + edge
            floor = edge * columns + inner_row * (rows - 2) + edge * columns
            markers = tuple(map(inside.nearest, case.markers))
            case = replace(case, maze=maze.with_cells(floor * floors), markers=markers)
        cells, allowed = bytearray(case.maze.cells), self.promises.ends_on
        for row, column in self.marked_ends(case).values():
            if allowed and cells[row * columns + column] not in allowed:
                cells[row * columns + column] = allowed[0]
        return replace(case, maze=maze.with_cells(bytes(cells)))

    def is_blank(self, case: Case) -> bool:
        """Whether nothing is drawn, named or set. A promised border may be there or not."""
        maze = case.maze
        is_bare = maze.count(FLOOR) == len(maze.cells) and case == self.new_case(maze)
        return is_bare or case == self.blank_like(maze)

    def new_case(self, maze: Maze) -> Case:
        """Make a case with its first marker at the top left, and others at the bottom right."""
        markers = [(0, 0), *[(maze.rows - 1, maze.columns - 1)] * len(self.layout.markers)]
        usual = tuple(number.usual for number in self.numbers)
        return Case(maze, usual, tuple(markers[:-1]))

    @cached_property
    def may_lack_start(self) -> bool:
        """Whether the judge may give no start, which then means that there is no route."""
        counts = [self.promises.counts.get(tile) for tile in self.rules.starts]
        return bool(counts) and all(count and count.holds(0) for count in counts)

    @cached_property
    def promises_goal(self) -> bool:
        counts = self.promises.counts
        return any(not counts.get(tile, Span()).holds(0) for tile in self.rules.goals)

    def has_start(self, maze: Maze) -> bool:
        """Tell whether the maze has a start tile, or needs none."""
        has_tile = any(map(maze.has, self.rules.starts))
        return has_tile or self.rules.walker.start is not None or self.may_lack_start

    def lacks_goal(self, maze: Maze) -> bool:
        walker = self.rules.walker
        return not (walker.goal or walker.leaves or any(map(maze.has, self.rules.goals)))

    def end_name(self, role: Role) -> str:
        """Give the file's code for the start or goal, such as `top_left`, or "" for a tile."""
        walker = self.rules.walker
        code = walker.start if role is Role.START else walker.goal
        return code.source.strip() if code else ""

    def marked_ends(self, case: Case) -> dict[Role, Cell]:
        """Give the start and the goal, if they are markers or corners."""
        cells = {"top_left": (0, 0), "bottom_right": (case.maze.rows - 1, case.maze.columns - 1)}
        cells.update(zip(self.layout.markers, case.markers, strict=True))
        names = {role: self.end_name(role) for role in (Role.START, Role.GOAL)}
        return {role: cells[name] for role, name in names.items() if name in cells}

    @cached_property
    def deadline_number(self) -> int | None:
        """Which of a case's numbers is the deadline."""
        name = self.output.deadline.bound.name if self.output.deadline else ""
        return self.layout.numbers.index(name) if name else None

    def late_from(self, case: Case) -> int | None:
        """The least cost that misses the deadline."""
        if (deadline := self.output.deadline) is None:
            return None
        own = 0 if self.deadline_number is None else case.numbers[self.deadline_number]
        return own + deadline.bound.constant + deadline.is_inclusive

    def is_late(self, case: Case, cost: int) -> bool:
        late_from = self.late_from(case)
        return late_from is not None and cost >= late_from
