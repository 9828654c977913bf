"""Reading [input]."""

import re

from desktop_app.limits import MAX_SIDE
from desktop_app.problems.layout import AXES, SIZES, Blank, Cells, Framing, Layout, Line
from desktop_app.problems.reading.table import Table
from desktop_app.text import Message

_UNTIL = re.compile(r"until((?: \d{1,9})+)", re.ASCII)
_LETTERS = re.compile(r"[A-Za-z^<>]{2,}")
_MOST_FIELDS = 30
_SIZE_SETS = ("columns rows", "columns floors rows", "size", "floors size")


def read_layout(table: Table, promises: Table, of_numbers: Table, taken: set[str]) -> Layout:
    table.allow("layout cases blank cells counts_from floors")
    text = table.text("layout", "rows columns\ngrid")
    written = [line.strip() for line in text.split("\n") if line.strip()]
    pairs = {line: _pair(table, line) for line in written if "[" in line or "]" in line}
    lines = [pairs.get(line) or tuple(line.split()) for line in written]
    has_grid = ("grid",) in lines
    at = lines.index(("grid",)) if has_grid else len(lines)
    before, after = tuple(lines[:at]), tuple(lines[at + 1 :])
    fields = [field for line in (*before, *after) for field in line]
    cells = table.choice("cells", {each.value: each for each in Cells}, "packed")
    is_sizeless = has_grid and not before
    _check_sizes(table, before, fields, is_sizeless=is_sizeless)
    _check_needs_of_sizes(table, cells, is_sizeless=is_sizeless)
    own = [field for field in fields if field not in SIZES]
    numbers = [table.new_name("layout", field, taken) for field in own if "." not in field]
    named = dict.fromkeys(field.partition(".")[0] for field in own if "." in field)
    markers = [table.new_name("layout", name, taken) for name in named]
    fixed_floors = _fixed_floors(table, fields, is_sizeless=is_sizeless)
    for name in markers:
        _check_marker(table, name, fields, has_floors=bool(fixed_floors) or "floors" in fields)
    described = {name: of_numbers.table(name, "range") for name in numbers}
    until = _UNTIL.fullmatch(table.text("cases", "one"))
    framings = {each.value: each for each in Framing if each is not Framing.UNTIL}
    return Layout(
        *(before, after, has_grid, tuple(numbers), tuple(markers)),
        Framing.UNTIL
        if until
        else table.choice("cases", framings | {"until 0 0": Framing.UNTIL}, "one"),
        tuple(map(int, until[1].split())) if until else (),
        table.choice("blank", {each.value: each for each in Blank}, "none"),
        cells,
        table.choice("counts_from", {"0": 0, "1": 1}, "1"),
        "size" in (promises if is_sizeless else fields),
        fixed_floors,
        tuple(pairs.values()),
        tuple((name, _letters(each)) for name, each in described.items() if "letters" in each),
        tuple(name for name, each in described.items() if each.span("range", None).least < 0),
    )


def _pair(table: Table, line: str) -> Line:
    fields = tuple(line[1:-1].replace(",", " ").split())
    markers = {field.partition(".")[0] for field in fields}
    is_cell = len(fields) > 1 and len(markers) == 1 and all("." in field for field in fields)
    if line[0] + line[-1] != "[]" or not is_cell:
        cause = Message("brackets go around a whole line of one cell: [start.row start.column]")
        raise table.fault("layout", cause, line)
    return fields


def _fixed_floors(table: Table, fields: list[str], *, is_sizeless: bool) -> int:
    if "floors" not in table:
        return 0
    if is_sizeless:
        raise table.fault("floors", Message("a layout with no sizes has one floor"))
    if "floors" in fields:
        raise table.fault("floors", Message("the layout already gives the number of floors"))
    if not 2 <= table.integer("floors") <= MAX_SIDE:
        raise table.expected("floors", Message("from 2 to {limit:,}", limit=MAX_SIDE))
    return table.integer("floors")


def _letters(table: Table) -> str:
    letters = table.text("letters")
    if not _LETTERS.fullmatch(letters) or len(set(letters)) < len(letters):
        raise table.expected("letters", Message('two or more different letters, such as "NESW"'))
    return letters


def _check_needs_of_sizes(table: Table, cells: Cells, *, is_sizeless: bool) -> None:
    if cells.are_listed and not is_sizeless:
        raise table.fault("cells", Message("with JSON cells, the layout begins with 'grid'"))
    if is_sizeless and table.text("cases", "one") != "one":
        raise table.fault("cases", Message("a layout with no sizes has one case a file"))


def _check_sizes(
    table: Table, before: tuple[Line, ...], fields: list[str], *, is_sizeless: bool
) -> None:
    if len(fields) > _MOST_FIELDS:
        raise table.fault(
            "layout", Message("there may be at most {limit} of these", limit=_MOST_FIELDS)
        )
    if "grid" in fields:
        raise table.fault("layout", Message("'grid' must stand once, on a line of its own"), "grid")
    sizes = sorted(field for field in fields if field in SIZES)
    if is_sizeless and not sizes:
        return
    early = sorted(field for line in before for field in line if field in SIZES)
    if sizes != early or " ".join(sizes) not in _SIZE_SETS:
        cause = Message(
            "the layout must give 'rows' and 'columns', or 'size', once, above the grid"
        )
        raise table.fault("layout", cause)


def _check_marker(table: Table, name: str, fields: list[str], *, has_floors: bool) -> None:
    needed = [f"{name}.{axis}" for axis in AXES[(not has_floors) :]]
    if sorted(field for field in fields if field.startswith(f"{name}.")) != sorted(needed):
        cause = Message("a cell is given as {fields}, once each", fields=tuple(needed))
        raise table.fault("layout", cause, f"{name}.")
