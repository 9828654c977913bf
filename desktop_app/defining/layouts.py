"""Working out every likely layout that some samples could have."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, permutations, product, takewhile
from typing import NamedTuple

from desktop_app.defining.fitting import Fit, fit_of
from desktop_app.problems.layout import AXES, SIZES, Blank, Cells, Framing, Layout, Line
from desktop_app.problems.problem import Sample
from desktop_app.text import Message, UserError

_MOST_LINES, _MOST_FIELDS = 4, 12  # Of numbers, on either side of the grid.
_SIZE_FIELDS = (("rows", "columns"), ("size",), ("floors", "rows", "columns"))
_NUMBER_NAMES = "ktpqabcdefghijlmnorsuvwxyz"
_MARKER_NAMES = ("start", "goal")
_PLAIN = Layout((), (), True, (), (), Framing.ONE, (), Blank.NONE, Cells.PACKED, 1, False)


class Row(NamedTuple):
    """A line of a sample that is not blank."""

    words: list[str]

    @property
    def is_numbers(self) -> bool:
        return all(re.fullmatch(r"[0-9]{1,10}", word) for word in self.words)

    def cells(self, kind: Cells) -> Sequence[str]:
        if kind.are_words:
            return self.words
        return self.words[0] if len(self.words) == 1 else ()


class Text(NamedTuple):
    whole: str
    rows: list[Row]


def fits_of(samples: Sequence[Sample]) -> list[Fit]:
    """The likeliest first. Where there are several, the samples cannot tell them apart."""
    texts = [sample.input for sample in samples]
    if not texts or not all(map(str.strip, texts)):
        raise UserError(Message("a sample input is needed"))
    first = Text(texts[0], [Row(line.split()) for line in texts[0].split("\n") if line.strip()])
    for shapes in (_listed, _headed, _sizeless, _gridless):
        if fits := _simplest(_fitting(shapes(first), texts)):
            named = (layout for fit in fits for layout in _namings(_with_blanks(fit)))
            return _fitting(named, texts)
    if len(texts) > 1:
        for number, sample in enumerate(samples, 1):
            try:
                fits_of([sample])
            except UserError as error:
                text = Message("sample {number}: {cause}", number=number, cause=error.message)
                raise UserError(text) from None
        raise UserError(Message("these samples are not laid out alike"))
    raise UserError(
        Message(
            "no layout fits this. A case must be a grid of equal rows, with up to four lines of "
            "numbers above and below it. Is a row cut short, or is there other text?"
        )
    )


def _fitting(layouts: Iterable[Layout], texts: Sequence[str]) -> list[Fit]:
    return list(filter(None, (fit_of(layout, texts) for layout in dict.fromkeys(layouts))))


def _unnamed(widths: Iterable[int], first: int = 0) -> tuple[Line, ...]:
    numbers = count(first)
    return tuple(tuple(f"_{next(numbers)}" for _ in range(width)) for width in widths)


def renamed(lines: Sequence[Line], names: Mapping[str, str]) -> tuple[Line, ...]:
    return tuple(tuple(names.get(field, field) for field in line) for line in lines)


def _number_lines(rows: Sequence[Row], first: int = 0) -> Iterator[tuple[Line, ...]]:
    """None of the lines of numbers that the rows begin with, then one, then two and so on."""
    widths = [len(row.words) for row in takewhile(lambda row: row.is_numbers, rows[:_MOST_LINES])]
    for taken in range(len(widths) + 1):
        if sum(widths[:taken]) <= _MOST_FIELDS:
            yield _unnamed(widths[:taken], first)


def _framed(text: Text) -> Iterator[tuple[Layout, list[Row]]]:
    """Each with the rows from its first case on."""
    first, last = text.rows[0], text.rows[-1]
    if len(first.words) == 1 and first.is_numbers:
        yield _PLAIN._replace(framing=Framing.COUNTED), text.rows[1:]
    if last.is_numbers and last.words[0] == "0" and len(last.words) <= len(first.words):
        terminator = tuple(map(int, last.words))
        yield _PLAIN._replace(framing=Framing.UNTIL, terminator=terminator), text.rows
    for framing in (Framing.ONE, Framing.TO_THE_END):
        yield _PLAIN._replace(framing=framing), text.rows


def _headed(text: Text) -> Iterator[Layout]:
    for frame, rows in _framed(text):
        for before in _number_lines(rows):
            yield from _with_sizes(frame._replace(before=before), rows)


def _with_sizes(frame: Layout, rows: list[Row]) -> Iterator[Layout]:
    """Which of the numbers above the grid could be its sizes."""
    above, rest = zip(frame.before, rows, strict=False), rows[len(frame.before) :]
    values = {f: int(w) for line, row in above for f, w in zip(line, row.words, strict=True)}
    if not rest:
        return
    cells = Cells.PACKED if len(rest[0].words) == 1 else Cells.SPACED
    for sizes in _SIZE_FIELDS:
        for fields in permutations(values, len(sizes)):
            names = dict(zip(fields, sizes, strict=True))
            height, width, floors = frame.sizes_in(
                {names[field]: values[field] for field in fields}
            )
            if width == len(rest[0].cells(cells)):
                sized = frame._replace(
                    before=renamed(frame.before, names), is_square=len(sizes) == 1
                )
                # One column looks the same packed or spaced.
                kinds = (cells,) if width > 1 else (Cells.PACKED, Cells.SPACED)
                lines = _number_lines(rest[height * floors :], _MOST_FIELDS)
                yield from (sized._replace(after=a, cells=c) for a, c in product(lines, kinds))


def _sizeless(text: Text) -> Iterator[Layout]:
    cells = Cells.PACKED if len(text.rows[0].words) == 1 else Cells.SPACED
    width = len(text.rows[0].cells(cells))
    grid = list(takewhile(lambda row: len(row.cells(cells)) == width, text.rows))
    if len(grid) > 1 and width > 1:
        lines = _number_lines(text.rows[len(grid) :])
        yield from (_PLAIN._replace(cells=cells, after=after) for after in lines)


def _listed(text: Text) -> Iterator[Layout]:
    """A number after the grid has the name that the sample gives it, as in `k = 1`."""
    names = re.findall(r"(?:([A-Za-z]\w*) *= *)?\b[0-9]+", text.whole.rpartition("]")[2])
    if len(names) <= _MOST_LINES:
        after = tuple((name or f"_{number}",) for number, name in enumerate(names))
        for cells in (Cells.JSON, Cells.JSON_STRINGS):
            yield _PLAIN._replace(cells=cells, after=after)


def _gridless(text: Text) -> Iterator[Layout]:
    """A blank board, as for a knight: its size, and then coordinates."""
    for frame, rows in _framed(text):
        for before in _number_lines(rows):
            if sum(map(len, before)) > 2 and len(before[-1]) > 1:
                sizes = [("size",)] if len(before[0]) % 2 else permutations(("rows", "columns"))
                for names in sizes:
                    sized = renamed(before, dict(zip(before[0], names, strict=False)))
                    yield frame._replace(before=sized, has_grid=False, is_square=len(names) == 1)


def _simplest(fits: list[Fit]) -> list[Fit]:
    least = min(map(_complexity, fits), default=None)
    return [fit for fit in fits if _complexity(fit) == least]


def _complexity(fit: Fit) -> tuple[int, ...]:
    """A first line of `1` may count the cases or not, so it is no simpler either way."""
    layout = fit.layout
    fields = [field for line in (*layout.before, *layout.after) for field in line]
    sized = [n for n, line in enumerate(layout.before) if set(line) & set(SIZES)] or [0]
    is_counted = layout.framing is Framing.COUNTED
    others = sum(field not in SIZES for field in fields) + is_counted
    cells = sum(len(row) for case in fit.cases for row in case.grid)
    is_spaced = layout.cells is Cells.SPACED
    return -cells, layout.has_floors, others, len(sized), sized[0] + is_counted, is_spaced


def _with_blanks(fit: Fit) -> Fit:
    between = [case.is_before_blank for cases in fit.samples for case in cases[:-1]]
    blank = Blank.NONE
    if fit.layout.has_floors and any(case.has_blank_inside for case in fit.cases):
        blank = Blank.AFTER_FLOOR
    elif all(case.is_before_blank for case in fit.cases):
        blank = Blank.AFTER_CASE
    elif between and all(between):
        blank = Blank.BETWEEN_CASES
    return fit._replace(layout=fit.layout._replace(blank=blank))


def _namings(fit: Fit) -> Iterator[Layout]:
    """The numbers that are no sizes, as coordinates wherever they all lie within the maze."""
    layout = fit.layout
    axes = AXES[not layout.has_floors :]
    orders = [axes, axes[::-1]] + [("row", "column", "floor")] * layout.has_floors
    for places in _places(layout, len(axes)):
        for first, order in product((1, 0), orders):
            names = {
                field: f"{marker}.{axis}"
                for marker, fields in zip(_MARKER_NAMES, places, strict=False)
                for field, axis in zip(fields, order, strict=True)
            }
            if _are_inside(fit, names, first):
                markers = _MARKER_NAMES[: len(places)]
                yield _named(layout._replace(markers=markers, counts_from=first), names)
    yield _named(layout, {})


def _places(layout: Layout, width: int) -> Iterator[list[Line]]:
    """Runs of fields that could each be a cell: two of them, or only the first."""
    lines = [tuple(f for f in line if f not in SIZES) for line in (*layout.before, *layout.after)]
    for spare_comes_first in (False, True):
        runs = [
            line[at : at + width]
            for line in lines
            for at in range(len(line) % width * spare_comes_first, len(line) - width + 1, width)
        ]
        yield from filter(None, (runs[-2:], runs[:2], runs[:1]))


def _are_inside(fit: Fit, names: Mapping[str, str], first: int) -> bool:
    side = {"row": 0, "column": 1, "floor": 2}
    return all(
        0 <= case.values[field] - first < case.sizes[side[name.partition(".")[2]]]
        for case in fit.cases
        for field, name in names.items()
    )


def _named(layout: Layout, coordinates: Mapping[str, str]) -> Layout:
    fields = (field for line in (*layout.before, *layout.after) for field in line)
    others = [field for field in fields if field not in (*SIZES, *coordinates)]
    free = (name for name in _NUMBER_NAMES if name not in others)
    numbers = {field: next(free) if field.startswith("_") else field for field in others}
    before, after = (
        renamed(ls, {**coordinates, **numbers}) for ls in (layout.before, layout.after)
    )
    return layout._replace(before=before, after=after, numbers=tuple(numbers.values()))
