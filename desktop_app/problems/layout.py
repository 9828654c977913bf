"""How a problem's judge input is laid out. Reading and writing both follow this."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from desktop_app.limits import MAX_NUMBER
from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.rules.directions import sides_spelt
from desktop_app.text import Message, UserError

SIZES = ("floors", "rows", "columns", "size")  # `size` is both sides of a square.
AXES = ("floor", "row", "column")

Line = tuple[str, ...]  # The names of its numbers: a size, a number, or `marker.axis`.


class Framing(Enum):
    ONE = "one"
    COUNTED = "counted"
    TO_THE_END = "to the end"
    UNTIL = "until"


class Blank(Enum):
    NONE = "none"
    BETWEEN_CASES = "between cases"
    AFTER_CASE = "after each case"
    AFTER_FLOOR = "after each floor"


class Cells(Enum):
    PACKED = "packed"
    SPACED = "spaced"
    JSON = "json"
    JSON_CHARACTERS = "json characters"
    JSON_STRINGS = "json strings"

    @property
    def are_words(self) -> bool:
        """Whether cells have separators, so that one may take several characters."""
        return self in (Cells.SPACED, Cells.JSON)

    @property
    def are_listed(self) -> bool:
        return self not in (Cells.PACKED, Cells.SPACED)


class Layout(NamedTuple):
    before: tuple[Line, ...]  # The lines above the grid, if any; the first is the *header*.
    after: tuple[Line, ...]
    has_grid: bool
    numbers: tuple[str, ...]
    markers: tuple[str, ...]
    framing: Framing
    terminator: tuple[int, ...]
    blank: Blank
    cells: Cells
    counts_from: int
    is_square: bool
    fixed_floors: int = 0  # The number of floors, where it is fixed and the input does not give it.
    pairs: tuple[Line, ...] = ()  # The lines that are written as a JSON list, such as `[1,2]`.
    # The numbers that are written as a letter. A letter stands for its index in the string.
    letters: tuple[tuple[str, str], ...] = ()
    signed: tuple[str, ...] = ()  # The numbers that may be negative.

    @property
    def has_floors(self) -> bool:
        return self.fixed_floors > 1 or any("floors" in line for line in self.before)

    @property
    def has_sizes(self) -> bool:
        """Whether a header gives the sizes. If not, the grid comes first."""
        return bool(self.before)

    @property
    def is_one_case(self) -> bool:
        return self.framing is Framing.ONE

    @property
    def least_format(self) -> int:
        """The lowest format of problem file that can describe this layout."""
        has_new_form = self.fixed_floors or self.pairs or self.letters or self.signed
        return 2 if has_new_form or self.cells is Cells.JSON_CHARACTERS else 1

    def letters_of(self, field: str) -> str:
        """The letters that a number is written as, or nothing if it is written in digits."""
        return dict(self.letters).get(field, "")

    def range_of(self, name: str) -> range:
        """The values that a number can be read and written with, whatever the judge promises."""
        if letters := self.letters_of(name):
            return range(len(letters))
        return range(-MAX_NUMBER if name in self.signed else 0, MAX_NUMBER + 1)

    def text_of(self, field: str, value: int) -> str:
        letters = self.letters_of(field)
        return letters[value] if letters else str(value)

    def form_of(self, line: Line) -> str:
        """Write a line as the problem's file does."""
        return f"[{' '.join(line)}]" if line in self.pairs else " ".join(line)

    def values_of(self, case: Case) -> dict[str, int]:
        maze = case.maze
        if self.is_square and self.has_sizes and maze.floor_rows != maze.columns:
            raise UserError(Message("this problem's input can only give a square maze"))
        if self.fixed_floors and maze.floors != self.fixed_floors:
            text = Message(
                "this problem's input can only give {count} floors", count=self.fixed_floors
            )
            raise UserError(text)
        values = dict(
            zip(SIZES, (maze.floors, maze.floor_rows, maze.columns, maze.columns), strict=True)
        )
        values.update(zip(self.numbers, case.numbers, strict=True))
        for name, (row, column) in zip(self.markers, case.markers, strict=True):
            place = (*divmod(row, maze.floor_rows), column)
            values |= {
                f"{name}.{axis}": at + self.counts_from
                for axis, at in zip(AXES, place, strict=True)
            }
        return values

    def sizes_in(self, values: Mapping[str, int]) -> tuple[int, int, int]:
        """Give the rows of a floor, the columns, and the floors."""
        floors = values.get("floors", self.fixed_floors or 1)
        if "size" in values:
            return values["size"], values["size"], floors
        return values["rows"], values["columns"], floors

    def marker_in(self, name: str, values: Mapping[str, int], maze: Maze) -> Cell:
        first = self.counts_from
        place = [values.get(f"{name}.{axis}", first) - first for axis in AXES]
        sizes = (maze.floors, maze.floor_rows, maze.columns)
        if not all(0 <= at < size for at, size in zip(place, sizes, strict=True)):
            raise outside_the_maze(name, first)
        return place[0] * maze.floor_rows + place[1], place[2]


def carried_number(value: int, old: Layout, was: str, new: Layout, name: str) -> int | None:
    """Convert a value of `was` to one of `name` in another layout, or None if it cannot fit."""
    before, after = old.letters_of(was), new.letters_of(name)
    if not (before and after):
        return value if value in new.range_of(name) else None
    if (own := sides_spelt(before)) and (theirs := sides_spelt(after)):
        return theirs.index(own[value]) if own[value] in theirs else None
    return after.index(before[value]) if before[value] in after else None


def outside_the_maze(name: str, first: int) -> UserError:
    text = Message(
        "'{name}' is outside the maze; rows and columns count from {first}", name=name, first=first
    )
    return UserError(text)
