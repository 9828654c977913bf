"""The layouts that one sample could have, going by its first case, with fields not yet named."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, permutations, product, takewhile

from desktop_app.new_problem.naming import ANY_LETTER, fields_of, renamed, usable_name
from desktop_app.new_problem.rows import Row, is_number, rows_of
from desktop_app.problems.layout import SIZES, Blank, Cells, Framing, Layout, Line

_MOST_LINES, _MOST_FIELDS = 4, 12  # These limit the numbers on each side of the grid.
_MOST_FIXED_FLOORS = 9
_SIZE_FIELDS = (("rows", "columns"), ("size",), ("floors", "rows", "columns"))
_PLAIN = Layout((), (), True, (), (), Framing.ONE, (), Blank.NONE, Cells.PACKED, 1, False)
_LETTER_FIELD = "_letter"

_QUOTE = "[\"'“”]"
_OPENING = rf"\[\s*+(?:\[|{_QUOTE})"
_LISTED_GRID = re.compile(
    rf"\s*+(?:\w++\s*+=\s*+)?+(?={_OPENING})\[(?:\[[^\[\]]*+\]|\"[^\"\n]*+\"|[^\[\]])*+\]"
)
_ARGUMENT = re.compile(
    r"[\s,]*+(?:(?P<name>[A-Za-z]\w*+)\s*+=\s*+)?+"
    r"(?:(?P<pair>\[\s*+\d++\s*+,\s*+\d++\s*+\])|-?\d++(?![.\w])"
    rf"|{_QUOTE}(?P<letter>[A-Za-z^<>]){_QUOTE})"
)


def is_listed(text: str) -> bool:
    """Tell whether a sample is written with JSON lists, as LeetCode's are."""
    return re.match(rf"(?:[^\n\[]*=)?\s*+{_OPENING}", text) is not None


def listed(text: str) -> Iterator[Layout]:
    """Give the layouts of a JSON grid with values after it, named as the sample names them."""
    if not (grid := _LISTED_GRID.match(text)):
        return
    at, lines, letters = grid.end(), list[Line](), list[tuple[str, str]]()
    while len(lines) < _MOST_FIELDS and (found := _ARGUMENT.match(text, at)):
        field = usable_name(found["name"]) if found["name"] else f"_{len(lines)}"
        lines.append((f"_{len(lines)}a", f"_{len(lines)}b") if found["pair"] else (field,))
        letters += [(field, ANY_LETTER)] * bool(found["letter"])
        at = found.end()
    if text[at:].strip(" ,\n"):
        return
    pairs = tuple(line for line in lines if len(line) > 1)
    has_quotes = re.search(_QUOTE, grid[0])
    for cells in (Cells.JSON_CHARACTERS, Cells.JSON_STRINGS) if has_quotes else (Cells.JSON,):
        layout = _PLAIN._replace(after=tuple(lines), pairs=pairs, letters=tuple(letters))
        yield _loosened(layout._replace(cells=cells))


def headed(text: str) -> Iterator[Layout]:
    """Give the layouts in which a grid stands below its sizes."""
    for frame, rows in _framed(rows_of(text)):
        for before in _field_lines(rows):
            yield from map(_loosened, _with_sizes(frame._replace(before=before), rows))


def sizeless(text: str) -> Iterator[Layout]:
    """Give the layouts in which the grid comes first, with no sizes."""
    rows = rows_of(text)
    cells = rows[0].kind
    grid = _as_wide_as_the_first(rows)
    if len(grid) > 1 and len(grid[0].cells(cells)) > 1:
        for after in _field_lines(rows[len(grid) :]):
            yield _loosened(_PLAIN._replace(cells=cells, after=after))


def gridless(text: str) -> Iterator[Layout]:
    """Give the layouts of a blank board, as for a knight: its size, and then coordinates."""
    for frame, rows in _framed(rows_of(text)):
        for before in _field_lines(rows):
            if sum(map(len, before)) > 2 and len(before[-1]) > 1:
                blank = frame._replace(before=before, has_grid=False)
                sizes = [("size",)] if len(before[0]) % 2 else permutations(("rows", "columns"))
                for names in sizes:
                    sized = renamed(blank, dict(zip(before[0], names, strict=False)))
                    yield _loosened(sized._replace(is_square=len(names) == 1))


def _loosened(layout: Layout) -> Layout:
    """Let every field have any sign or letter, until all the samples have been read."""
    fields = [field for field in fields_of(layout) if field not in SIZES]
    letters = (*layout.letters, *((f, ANY_LETTER) for f in fields if f.startswith(_LETTER_FIELD)))
    signed = tuple(field for field in fields if field not in dict(letters))
    return layout._replace(letters=letters, signed=signed)


def _field_lines(rows: Sequence[Row], first: int = 0) -> Iterator[tuple[Line, ...]]:
    """Give every prefix of the leading lines of fields, from the empty one up."""
    numbers = count(first)
    lines = tuple(
        tuple(f"{'_' if is_number(word) else _LETTER_FIELD}{next(numbers)}" for word in row.words)
        for row in takewhile(lambda row: row.is_fields, rows[:_MOST_LINES])
    )
    for taken in range(len(lines) + 1):
        if sum(map(len, lines[:taken])) <= _MOST_FIELDS:
            yield lines[:taken]


def _framed(rows: list[Row]) -> Iterator[tuple[Layout, list[Row]]]:
    """Give each possible framing of the cases, with the rows from the first case on."""
    first, last = rows[0], rows[-1]
    if len(first.words) == 1 and first.is_numbers:
        yield _PLAIN._replace(framing=Framing.COUNTED), rows[1:]
    if last.is_numbers and last.words[0] == "0" and len(last.words) <= len(first.words):
        terminator = tuple(abs(int(word)) for word in last.words)
        yield _PLAIN._replace(framing=Framing.UNTIL, terminator=terminator), rows
    for framing in (Framing.ONE, Framing.TO_THE_END):
        yield _PLAIN._replace(framing=framing), rows


def _as_wide_as_the_first(rows: Sequence[Row]) -> list[Row]:
    cells = rows[0].kind
    return list(takewhile(lambda row: len(row.cells(cells)) == len(rows[0].cells(cells)), rows))


def _with_sizes(frame: Layout, rows: list[Row]) -> Iterator[Layout]:
    """Give a layout for each choice of the numbers above the grid that could be its sizes."""
    above, rest = zip(frame.before, rows, strict=False), rows[len(frame.before) :]
    words = (pair for line, row in above for pair in zip(line, row.words, strict=True))
    values = {field: int(word) for field, word in words if is_number(word) and int(word) > 0}
    if not rest:
        return
    cells, grid = rest[0].kind, _as_wide_as_the_first(rest)
    for sizes in _SIZE_FIELDS:
        for fields in permutations(values, len(sizes)):
            names = dict(zip(fields, sizes, strict=True))
            height, width, floors = frame.sizes_in({names[f]: values[f] for f in fields})
            if width != len(rest[0].cells(cells)):
                continue
            sized = renamed(frame, names)._replace(is_square=len(sizes) == 1)
            # One column looks the same packed or spaced.
            kinds = (cells,) if width > 1 else (Cells.PACKED, Cells.SPACED)
            for fixed in {0, 0 if "floors" in sizes else _fixed_floors(grid, height)}:
                lines = _field_lines(rest[height * (fixed or floors) :], _MOST_FIELDS)
                for after, kind in product(lines, kinds):
                    yield sized._replace(after=after, cells=kind, fixed_floors=fixed)


def _fixed_floors(grid: Sequence[Row], height: int) -> int:
    """How many floors the rows make if the input does not say, or 0 for just one.

    Below a very low grid of spaced numbers, more such lines are likelier to be coordinates.
    Floors of one row are likelier to be a size that was taken for the wrong one.
    """
    floors = len(grid) // height
    is_low = height <= (2 if grid[-1].is_numbers and grid[0].kind is Cells.SPACED else 1)
    return floors if 2 <= floors <= _MOST_FIXED_FLOORS and not is_low else 0
