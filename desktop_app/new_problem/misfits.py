"""Why a sample has no layout: it was damaged in pasting, or the language cannot describe it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice, pairwise, takewhile

from desktop_app.formats.judge_input.cells import AnyTiles
from desktop_app.formats.judge_input.match import GRID, match
from desktop_app.formats.judge_input.text import Mismatch
from desktop_app.new_problem import shapes
from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.rows import Row, rows_of
from desktop_app.text import Message, excerpt

_MOST_REPAIRS = 12  # Each is matched against many layouts.
_WORD = re.compile(r"[^\W\d_]{3}")

# Tells whether a text has a layout in which an offset lies within a grid.
GridTest = Callable[[str, int], bool]


def cause_of(text: str, is_in_grid: GridTest) -> Message:
    if shapes.is_listed(text):
        return _cause_in_json(text)
    return (
        damaged_row(text, is_in_grid)
        or counted_list(text)
        or _missing_row(text, is_in_grid)
        or _strange_line(rows_of(text))
        or Message(
            "Mazesmith cannot describe this input. It reads a grid of equal rows, as many as its "
            "sizes say, with up to four lines of numbers above it and four below."
        )
    )


def damaged_row(text: str, is_in_grid: GridTest) -> Message | None:
    """Blame a row only if the sample would have a layout with that row as wide as its neighbour."""
    for row, model in islice(_uneven_neighbours(rows_of(text)), _MOST_REPAIRS):
        if is_in_grid(*_replaced(text, row, [model])):
            return Message(
                "the row on line {line} has a length of {found}, and the one next to it "
                "{expected}. Was it pasted whole?",
                line=row.line,
                found=len(row.cells(model.kind)),
                expected=len(model.cells(model.kind)),
            )
    return None


def _missing_row(text: str, is_in_grid: GridTest) -> Message | None:
    runs = groupby(rows_of(text), lambda row: len(row.words) == 1 and not row.is_numbers)
    last_rows = ([*run][-1] for is_grid, run in runs if is_grid)
    for row in islice(last_rows, _MOST_REPAIRS):
        if is_in_grid(*_replaced(text, row, [row, row])):
            return Message(
                "the grid that ends on line {line} seems to lack a row. Was it pasted whole?",
                line=row.line,
            )
    return None


def _replaced(text: str, old: Row, new: Sequence[Row]) -> tuple[str, int]:
    """Give the text with other rows in place of one, and the offset at which they begin."""
    lines = text.split("\n")
    above = "".join(f"{line}\n" for line in lines[: old.line - 1])
    below = [*(" ".join(row.words) for row in new), *lines[old.line :]]
    return above + "\n".join(below), len(above)


def _uneven_neighbours(rows: Sequence[Row]) -> Iterator[tuple[Row, Row]]:
    """Pair each row that could be damaged with its neighbour. Short rows come first."""
    pairs = [
        (row, model)
        for pair in pairwise(rows)
        for row, model in (pair, pair[::-1])
        if rows[0] not in pair or not rows[0].is_fields  # A header is no row of the grid.
        if 0 < len(row.cells(model.kind)) != len(model.cells(model.kind)) > 1
        if model.is_numbers or not row.is_numbers
        if not _has_a_word(row)
    ]
    yield from sorted(pairs, key=lambda p: len(p[0].cells(p[1].kind)) > len(p[1].cells(p[1].kind)))


def counted_list(text: str) -> Message | None:
    """Find lines of numbers that are as many as a number above them says."""
    rows = rows_of(text)
    for at, row in enumerate(rows):
        if row.is_fields and (items := _list_counted_by(rows, at)):
            return Message(
                "the input seems to have a list whose length it gives (line {line} counts what "
                "begins on line {first}). Mazesmith cannot describe such input.",
                line=row.line,
                first=items.line,
            )
    return None


def _list_counted_by(rows: Sequence[Row], at: int) -> Row | None:
    """The list stands directly below its count, or below a grid of characters."""
    counts, rest = set(rows[at].words), rows[at + 1 :]
    grid = list(takewhile(lambda row: not row.is_fields, rest))
    if grid:
        counts = {w for w in counts if rows[at].words.count(w) > _times_a_size(w, grid)}
    if not (below := rest[len(grid) :]):
        return None
    width = len(below[0].words)
    items = list(takewhile(lambda row: row.is_fields and len(row.words) == width, below))
    is_one_line = len(rows[at].words) == 1 and not grid and str(width) in counts
    is_grid = not grid and len(items) > 1 and str(width) in counts - {str(len(items))}
    is_counted = str(len(items)) in counts and not is_grid
    return below[0] if width > 1 and (is_counted or is_one_line) else None


def _times_a_size(word: str, grid: Sequence[Row]) -> int:
    return [str(len(grid)), str(len(grid[0].cells(grid[0].kind)))].count(word)


def possible_list(fit: Fit) -> Message | None:
    """Warn of a list that passes for fixed lines, as it has one length in every sample."""
    layout = fit.layout
    lines = [*layout.before, *[(GRID,)] * layout.has_grid, *layout.after]
    for at, line in enumerate(lines):
        below = lines[at + 1 + (lines[at + 1 : at + 2] == [(GRID,)]) :]
        width, run = next(groupby(below, len), (0, ()))
        length = len(list(run)) if width > 1 else 0
        for name in line:
            is_plain = name in layout.numbers and not layout.letters_of(name)
            if is_plain and length and all(case.values[name] == length for case in fit.cases):
                return Message(
                    "If {name} is the length of a list below it, Mazesmith cannot describe this "
                    "input.",
                    name=name,
                )
    return None


def _has_a_word(row: Row) -> bool:
    return len(row.words) > 1 and any(map(_WORD.match, row.words))


def _strange_line(rows: Sequence[Row]) -> Message | None:
    for row in rows:
        if _has_a_word(row):
            return Message(
                "line {line} is neither numbers nor a row of a grid: '{text}'. If it belongs to "
                "the input, Mazesmith cannot describe that.",
                line=row.line,
                text=excerpt(" ".join(row.words)),
            )
    return None


def _cause_in_json(text: str) -> Message:
    faults = []
    for layout in shapes.listed(text):
        try:
            match(layout, AnyTiles(layout.cells), text)
        except Mismatch as fault:
            faults.append(fault)
        else:
            faults = []
            break
    if faults:
        return max(faults, key=lambda fault: fault.position).located(text).message
    if text.count("[") > text.count("]"):
        return Message("a bracket is never closed. Was the sample pasted whole?")
    return Message(
        "Mazesmith cannot describe this input. In JSON it reads a grid that comes first, and then "
        "numbers, letters and up to two cells of the grid, such as [1,2]."
    )
