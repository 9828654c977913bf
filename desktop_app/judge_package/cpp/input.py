"""A problem's layout, as C++ that accepts exactly what formats/judge_input/write.py writes."""

from collections.abc import Iterator

from desktop_app.judge_package.cpp.rules import constants
from desktop_app.judge_package.cpp.translate import function, listed, quoted
from desktop_app.limits import MAX_SIDE
from desktop_app.problems.layout import AXES, SIZES, Blank, Cells, Framing, Layout, Line
from desktop_app.problems.problem import Problem

_PUNCTUATION = ("GRID_OPENING", "GAP", "ROW_BREAK", "GRID_CLOSING")
_GRIDS = {
    Cells.PACKED: ("", "", "\n", "\n"),
    Cells.SPACED: ("", " ", "\n", "\n"),
    Cells.JSON: ("[[", ",", "],[", "]]\n"),
    Cells.JSON_CHARACTERS: ('[["', '","', '"],["', '"]]\n'),
    Cells.JSON_STRINGS: ('["', "", '","', '"]\n'),
}


def texts(**values: str) -> list[str]:
    return [f"const Text {name} = {quoted(text)};" for name, text in values.items()]


def layout_facts(problem: Problem) -> list[str]:
    layout = problem.layout
    words = sorted(_words(problem).items(), key=lambda pair: -len(pair[0]))
    pairs = listed(listed((quoted(word), tile)) for word, tile in words)
    return [
        *constants(
            IS_ONE_CASE=layout.is_one_case,
            IS_COUNTED=layout.framing is Framing.COUNTED,
            LINES_BELOW=len(layout.after) + (layout.blank in (Blank.AFTER_CASE, Blank.AFTER_FLOOR)),
        ),
        *texts(
            **dict(zip(_PUNCTUATION, _GRIDS[layout.cells], strict=True)),
            AFTER_FLOOR="\n" * (layout.blank is Blank.AFTER_FLOOR and not layout.cells.are_listed),
            AFTER_CASE="\n" * (layout.blank is Blank.AFTER_CASE),
            BETWEEN_CASES="\n" * (layout.blank is Blank.BETWEEN_CASES),
            TERMINATOR=" ".join(map(str, layout.terminator)) + "\n" * bool(layout.terminator),
        ),
        f"const std::vector<std::pair<Text, Int>> WORDS = {pairs};",
    ]


def _words(problem: Problem) -> dict[str, int]:
    if problem.layout.cells not in (Cells.JSON_STRINGS, Cells.JSON_CHARACTERS):
        return problem.words
    return {"\\" * (word in '\\"') + word: tile for word, tile in problem.words.items()}


def reader(layout: Layout) -> list[str]:
    fields = [field for line in (*layout.before, *layout.after) for field in line]
    body = [
        f"floors = {layout.fixed_floors or 1};",
        *(["Int coordinate[MARKERS][3] = {};"] * bool(layout.markers)),
        *(each for line in layout.before for each in _line(layout, line)),
        *(["measure_grid(in);"] * (not layout.has_sizes)),
        "make_grid();",
        *(["read_grid(in);"] * layout.has_grid),
        *(each for line in layout.after for each in _line(layout, line)),
        *(each for n in range(len(layout.markers)) for each in _marker(layout, n, fields)),
    ]
    return function("void read_case(Reader &in)", body)


def _line(layout: Layout, line: Line) -> Iterator[str]:
    gap, closing = (",", "]\n") if line in layout.pairs else (" ", "\n")
    if line in layout.pairs:
        yield 'in.expect("[");'
    for index, field in enumerate(line, 1):
        ending = quoted(closing if index == len(line) else gap)
        yield f"{_variable(layout, field)} = {_read(layout, field)}, in.expect({ending});"


def _read(layout: Layout, field: str) -> str:
    if letters := layout.letters_of(field):
        return f"in.letter({quoted(field)}, {quoted(letters)})"
    values = range(1, MAX_SIDE + 1) if field in SIZES else layout.range_of(field)
    return f"in.number({quoted(field)}, {values[0]}, {values[-1]})"


def _variable(layout: Layout, field: str) -> str:
    if field in SIZES:
        return "rows = columns" if field == "size" else field
    if field in layout.numbers:
        return f"number[{layout.numbers.index(field)}]"
    name, _, axis = field.partition(".")
    return f"coordinate[{layout.markers.index(name)}][{AXES.index(axis)}]"


def _marker(layout: Layout, n: int, fields: list[str]) -> Iterator[str]:
    name, place = layout.markers[n], []
    outside = quoted(f"'{name}' is outside the maze")
    for index, axis in enumerate(AXES):
        at = f"coordinate[{n}][{index}] - {layout.counts_from}"
        if f"{name}.{axis}" in fields:
            yield f"require({at} >= 0 && {at} < {axis}s, {outside});"
        place.append(at if f"{name}.{axis}" in fields else "0")
    yield f"marker[{n}] = cell_at({', '.join(place)});"
