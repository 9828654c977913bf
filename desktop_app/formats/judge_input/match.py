"""The one matcher of layouts: a cursor over words that takes a whole case, or fails at an offset.

It also takes a case in a few looser spellings, and records each as a relaxation.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.json_grid import take_list
from desktop_app.formats.judge_input.text import Cursor, Mismatch
from desktop_app.limits import MAX_SIDE, MAX_TEXT_BYTES, check_size
from desktop_app.maze.maze import Maze
from desktop_app.problems.layout import SIZES, Framing, Layout, Line
from desktop_app.text import Message

GRID, COUNT, END = "grid", "cases", "end of input"  # Names of parts that are no field of a layout.
NUMBERS_LINE = re.compile(r"^ *+[0-9]++(?:[ ,]++[0-9]++)++,?+ *+$", re.MULTILINE)

_DIGITS, _NOT_ZERO = "[0-9]{1,18}+", "(?!0++(?![0-9]))"
_GAP = r"(?: *+, *+| ++)"
_WORD = re.compile(r" *+([^ \n]++)")


class Relaxation(Enum):
    """A way in which a text may depart from the judge's format. Its value is the user's note."""

    NO_COUNT = Message("The number of cases is missing; counted them.")
    NO_TERMINATOR = Message("The closing line is missing; read to the end.")
    SPACED_CELLS = Message("Skipped the spaces between cells.")
    PACKED_CELLS = Message("The spaces between cells are missing; took each character for a cell.")
    COMMAS = Message("Skipped the commas between header numbers.")
    RUN_ON_HEADER = Message("Split a header from the end of the row before it.")
    ONE_LINE = Message("Read a line that holds whole cases, word by word.")
    JOINED_FILES = Message("Read on past the end of one input file, as more cases follow.")
    BARE_GRID = Message("There is no header; read one grid.")
    OTHER_TEXT = None  # Sentences or answers among the cases. The note names their lines.


class Part(NamedTuple):
    """A stretch of the text, with the name of the field or part that it gives."""

    start: int
    end: int
    name: str


class MatchedCase(NamedTuple):
    maze: Maze
    values: dict[str, int]  # The value of each field of the layout.
    parts: list[Part]


class Match(NamedTuple):
    cases: list[MatchedCase]
    parts: list[Part]


def match(layout: Layout, tiles: Tiles, text: str) -> Match:
    """Match one input file exactly as a judge writes it, or raise Mismatch."""
    cursor = Cursor(text)
    matcher, cases, parts = Matcher(layout, tiles, cursor), list[MatchedCase](), list[Part]()
    count = matcher.count(parts) if layout.framing is Framing.COUNTED else None
    while not cases or (cursor.skip_blanks() and not matcher.is_at_terminator()):
        if cases and len(cases) == (1 if layout.is_one_case else count):
            raise cursor.expected(Message("the end"))
        cases.append(matcher.case())
        parts += cases[-1].parts
    if layout.terminator:
        matcher.terminator(parts)
    if cursor.skip_blanks() and not layout.cells.are_listed:
        raise cursor.expected(Message("the end"))
    if matcher.relaxations or count not in (None, len(cases)):
        raise cursor.expected(Message("a case as the judge writes it"))
    return Match(cases, parts)


def _field_pattern(layout: Layout, field: str) -> str:
    if letters := dict(layout.letters).get(field):
        return f"([{re.escape(letters)}])"
    if field in layout.signed:
        return f"(-?+{_DIGITS})"
    return f"({_NOT_ZERO}{_DIGITS})" if field in SIZES else f"({_DIGITS})"


@cache
def _line_pattern(layout: Layout, fields: Line) -> re.Pattern[str]:
    words = _GAP.join(_field_pattern(layout, field) for field in fields)
    if fields in layout.pairs:
        words = rf"\[ *+{words} *+\]"
    return re.compile(rf"\s*+{words}(?:,|(?![^ \n]))")


@cache
def _argument_pattern(layout: Layout, fields: Line) -> re.Pattern[str]:
    """Match a value after a listed grid: alone, or as `name = value`, even within a sentence."""
    value = r"\s*+,\s*+".join(_field_pattern(layout, field) for field in fields)
    if fields in layout.pairs:
        # A page may call a marker anything, but never by the name of another marker.
        others = [name for name in layout.markers if not fields[0].startswith(f"{name}.")]
        name = "".join(rf"(?!{other}\b)" for other in others) + r"[^\W\d]\w*+"
        value = rf"\[\s*+{value}\s*+\]"
    else:
        # A closing underscore lets a number go by a name that rules reserve, such as `cost`.
        name, value = re.escape(fields[0].rstrip("_")) + "_*+", rf"""["'“]?+{value}["'”]?+"""
    lead = rf"[\s,]*+(?:[^\n=\[]{{0,200}}?(?<![A-Za-z0-9_]){name}\s*+=\s*+)?"
    return re.compile(rf"{lead}{value}(?![A-Za-z0-9_]|\.[0-9])")


class Matcher:
    """Matches a layout at a cursor. A method that raises Mismatch may have moved the cursor."""

    def __init__(self, layout: Layout, tiles: Tiles, cursor: Cursor) -> None:
        self._layout, self._tiles, self._cursor = layout, tiles, cursor
        self._letters = dict(layout.letters)
        self._is_one_line = False  # Whether the case being matched stands on one line.
        self._unwritten_cells = 0  # The cells of grids that the input gives only the size of.
        self.relaxations: list[Relaxation] = []
        self.long_row: Mismatch | None = None  # The fault of the last row, unless a case follows.

    def count(self, parts: list[Part]) -> int:
        self._is_one_line = False
        return self._fields((COUNT,), parts, may_run_on=True)[COUNT]

    def is_at_header(self) -> bool:
        """Tell whether the line at the cursor is a header and nothing more."""
        header, cursor = self._layout.before[:1], self._cursor
        found = cursor.match(_line_pattern(self._layout, header[0])) if header else None
        return found is not None and cursor.is_line_end(found.end())

    def is_at_terminator(self) -> bool:
        numbers = self._layout.terminator
        found = self._cursor.match(_line_pattern(self._layout, (END,) * len(numbers)))
        return bool(numbers and found and tuple(map(int, found.groups())) == numbers)

    def terminator(self, parts: list[Part]) -> None:
        if not self.is_at_terminator():
            raise self._cursor.expected(Message("the closing line"))
        self._is_one_line, words = False, list[Part]()
        self._fields((END,) * len(self._layout.terminator), words, may_run_on=True)
        parts.append(Part(words[0].start, words[-1].end, END))

    def case(self, promised_size: tuple[int, int] | None = None) -> MatchedCase:
        """Take one case. `promised_size` shows where the grid ends if the layout has no sizes."""
        layout, cursor, values, parts = self._layout, self._cursor, dict[str, int](), list[Part]()
        self._is_one_line, self.long_row = False, None
        for number, fields in enumerate(layout.before):
            values |= self._fields(fields, parts, may_run_on=number == 0)
        if layout.has_sizes:
            maze = self._sized_grid(*layout.sizes_in(values), parts)
        else:
            cursor.skip_blanks()
            start = cursor.position
            if layout.cells.are_listed:
                maze = take_list(cursor, self._tiles, layout.cells)
            else:
                maze = self._sizeless(promised_size)
            parts.append(Part(start, cursor.position, GRID))
        for fields in layout.after:
            take = self._arguments if layout.cells.are_listed else self._fields
            values |= take(fields, parts)
        return MatchedCase(maze, values, parts)

    def _values(self, fields: Line, found: re.Match[str], parts: list[Part]) -> dict[str, int]:
        values = {}
        for group, field in enumerate(fields, 1):
            letters = self._letters.get(field)
            values[field] = letters.index(found[group]) if letters else int(found[group])
            parts.append(Part(*found.span(group), field))
        self._cursor.position = found.end()
        return values

    def _fields(
        self, fields: Line, parts: list[Part], *, may_run_on: bool = False
    ) -> dict[str, int]:
        """Take a line of numbers. If it runs on, the rest of its case must be on the same line."""
        cursor = self._cursor
        found = cursor.match(_line_pattern(self._layout, fields))
        runs_on = found is not None and not cursor.is_line_end(found.end())
        if self._is_one_line:
            found = None if cursor.is_line_end(cursor.position) else found
        elif runs_on and may_run_on:
            self._is_one_line = True
            self.relaxations.append(Relaxation.ONE_LINE)
        elif runs_on:
            found = None
        if found is None:
            raise cursor.expected(self._line_in_words(fields), in_line=self._is_one_line)
        if "," in found[0] and fields not in self._layout.pairs:
            self.relaxations.append(Relaxation.COMMAS)
        return self._values(fields, found, parts)

    def _line_in_words(self, line: Line) -> Message:
        what = Message("a line '{form}'", form=self._layout.form_of(line))
        for name in line:
            if letters := self._letters.get(name):
                details = {"line": what, "name": name, "letters": letters}
                what = Message("{line}, where {name} is one of {letters}", **details)
        return what

    def _arguments(self, line: Line, parts: list[Part]) -> dict[str, int]:
        values: dict[str, int] = {}
        for fields in [line] if line in self._layout.pairs else [(field,) for field in line]:
            if not (found := self._cursor.match(_argument_pattern(self._layout, fields))):
                raise self._cursor.expected(self._line_in_words(line))
            values |= self._values(fields, found, parts)
        return values

    def _sized_grid(self, rows: int, columns: int, floors: int, parts: list[Part]) -> Maze:
        cursor = self._cursor
        with cursor.blaming(cursor.position):
            check_size(rows, columns, floors)
        rows *= floors
        if not self._layout.has_grid:
            self._unwritten_cells += rows * columns
            if self._unwritten_cells > MAX_TEXT_BYTES:
                cause = Message("a file holds at most {limit:,} cells", limit=MAX_TEXT_BYTES)
                raise Mismatch(cursor.position, cause)
            return Maze(rows, columns, bytes(rows * columns), floors)
        start = cursor.next_word()
        if self._is_one_line or self._are_side_by_side(rows, columns):
            cells = b"".join([self._row_of_words(n + 1, rows, columns) for n in range(rows)])
        elif clean := self._tiles.take_clean_rows(cursor, rows, columns):
            cells = clean
        else:
            cells = b"".join([self._row(n + 1, rows, columns) for n in range(rows)])
        parts.append(Part(start, cursor.position, GRID))
        return Maze(rows, columns, cells, floors)

    def _are_side_by_side(self, rows: int, columns: int) -> bool:
        """Tell whether all the rows stand on the line below their header, a word each."""
        line = None if self._tiles.are_words or 1 in (rows, columns) else self._cursor.peek()
        if not line or " " not in line:
            return False
        if [len(word) for word in line.split(None, rows)] != [columns] * rows:
            return False
        self._cursor.skip_blanks()
        self.relaxations.append(Relaxation.ONE_LINE)
        return True

    def _row(self, number: int, rows: int, columns: int) -> bytes:
        cursor, what = self._cursor, Message("row {number} of {rows}", number=number, rows=rows)
        line, start = cursor.peek(), cursor.next_word()
        cells = self._tiles.split(line)
        if len(cells) > columns and number == rows and self._split_off_header(line, columns):
            self.long_row = self._tiles.fault(cells, columns, start)
            return self._decode(cells[:columns], columns, start)
        is_numbers = len(cells) != columns and isinstance(cells, str) and NUMBERS_LINE.match(line)
        if not line or is_numbers:
            raise cursor.expected(what)
        cursor.take_line()
        return self._decode(cells, columns, start, has_spaces=" " in line)

    def _split_off_header(self, line: str, columns: int) -> bool:
        """If a header follows the row's last cell, leave the cursor at that header."""
        layout, cursor, before = self._layout, self._cursor, self._cursor.position
        if self._tiles.are_words or layout.after or len(layout.before[0]) == 1:
            return False  # The header could as well be more cells.
        row = re.match(rf"(?:[^ ] *+){{{columns}}}", line)
        cursor.position = cursor.next_word() + (row.end() if row else 0)
        if self.is_at_header():
            self.relaxations.append(Relaxation.RUN_ON_HEADER)
            return True
        cursor.position = before
        return False

    def _row_of_words(self, number: int, rows: int, columns: int) -> bytes:
        """Take a row from the middle of a line. It is one word, or a word for each cell."""
        cursor, start = self._cursor, self._cursor.next_word()
        found = cursor.match(_WORD)
        if found and columns > 1 and (self._tiles.are_words or len(found[1]) == 1):
            found = cursor.match(re.compile(rf"((?: *+[^ \n]++){{{columns}}}+)"))
        if found is None:
            what = Message("row {number} of {rows}", number=number, rows=rows)
            raise cursor.expected(what, in_line=True)
        cursor.position, row = found.end(), found[1].strip()
        return self._decode(self._tiles.split(row), columns, start, has_spaces=" " in row)

    def _decode(
        self, cells: Sequence[str], columns: int, start: int, *, has_spaces: bool = False
    ) -> bytes:
        tiles = self._tiles.row(cells, columns, start)
        if columns > 1 and has_spaces != self._tiles.are_words:
            spelling = Relaxation.SPACED_CELLS if has_spaces else Relaxation.PACKED_CELLS
            self.relaxations.append(spelling)
        return tiles

    def grid_of(self, lines: Iterable[tuple[int, str]]) -> Maze:
        """Make a grid of lines, each given with its offset. The first line sets the width."""
        rows: list[bytes] = []
        for start, line in lines:
            cells = self._tiles.split(line)
            columns = len(rows[0]) if rows else len(cells)
            rows.append(self._decode(cells, columns, start, has_spaces=" " in line))
            with self._cursor.blaming(start):
                check_size(len(rows), columns)
        if not rows:
            raise Mismatch(0, Message("expected a maze, found nothing"))
        return Maze(len(rows), len(rows[0]), b"".join(rows))

    def _sizeless(self, promised_size: tuple[int, int] | None) -> Maze:
        """Take plain rows. The lines of numbers that the layout has below them are left."""
        lines = list(self._lines_of_data(promised_size[0] if promised_size else None))
        rows = lines[: max(len(lines) - len(self._layout.after), 1)]
        maze = self.grid_of(rows)
        self._cursor.position = rows[-1][0] + len(rows[-1][1])
        if promised_size and maze.rows == 1 and maze.columns == promised_size[0] * promised_size[1]:
            if promised_size[0] > 1:
                self.relaxations.append(Relaxation.ONE_LINE)
            return Maze(*promised_size, maze.cells)
        return maze

    def _lines_of_data(self, promised_rows: int | None) -> Iterator[tuple[int, str]]:
        """Give the lines of a grid that has no sizes, and the lines of numbers below it.

        An empty line ends a grid of the promised height. Otherwise, empty lines must follow
        every row or none.
        """
        cursor, after, gaps = self._cursor, len(self._layout.after), list[bool]()
        while len(gaps) <= MAX_SIDE + after and self._tiles.is_data(line := cursor.peek()):
            end_above, start = cursor.position, cursor.next_word()
            gaps.append(cursor.text.count("\n", end_above, start) > 1)
            is_answer = not after and re.fullmatch(r"-?\d+", line) and not self._tiles.has(line)
            is_past_grid = gaps[-1] and len(gaps) - 1 - after == promised_rows
            if len(gaps) > 1 and (is_answer or is_past_grid):
                return
            if len(gaps) > 2 and gaps[-1] != gaps[1] and not (promised_rows or after):
                cause = Message("expected a row, found an empty line; several mazes need titles")
                raise Mismatch(start, cause)
            cursor.take_line()
            yield start, line
