"""Reading a whole problem file. docs/problem-files.md describes the language."""

import re
from functools import lru_cache

from desktop_app.limits import MAX_NUMBER, LimitError, check_size
from desktop_app.problems.layout import Layout
from desktop_app.problems.mistake_ids import mistake_ids
from desktop_app.problems.output import Output
from desktop_app.problems.problem import JudgeLimits, Number, Problem, Promises, Sample, Span
from desktop_app.problems.reading.layout import read_layout
from desktop_app.problems.reading.output import check_spelling, read_output
from desktop_app.problems.reading.rules import RulesReader
from desktop_app.problems.reading.table import Table
from desktop_app.problems.reading.tiles import TileTable
from desktop_app.problems.reading.toml_text import TomlText
from desktop_app.problems.units import STEPS, UNITS, Unit, unit_in
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Code, Fault, KeyPath
from desktop_app.rules.syntax import unknown
from desktop_app.text import GAP, Message, Words, excerpt

NEWEST_FORMAT = 2
_KEYS = """format id source title rules unit ideas aliases has_rules samples
    input numbers promises tiles state moves always maps walker output judge mistakes"""
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")  # It is suggested as a file's name.
_SCALED = re.compile(r"cost(?:\*([0-9]{1,6}))?(?:\+([0-9]{1,6}))?")
_USUAL_DEADLINE = 100
_TEXTS_WITH_GAPS = ("name", "says", "refuses", "stops", "lacks", "alone", "shown")
_DEEPEST_TEXT = 3  # As in tiles.X.says.en.


@lru_cache(maxsize=64)
def read_problem(text: str) -> Problem:
    """Raises UserError. Whatever can be checked without a maze is checked here."""
    toml = TomlText(text)
    file = Table(toml.data, KeyPath((), toml.find_line))
    _check_format(file)
    problem_id = file.allow(_KEYS).text("id", "my-problem")
    if not _ID.fullmatch(problem_id):
        raise file.expected("id", Message("up to 40 letters, digits, - and _"))
    taken: set[str] = set()
    layout = read_layout(file.table("input"), file.table("promises"), file.table("numbers"), taken)
    _check_format_allows(file, layout)
    tiles = TileTable(file.table("tiles"))
    tiles.check_written(layout.cells)
    output, printed = read_output(file.table("output"), layout)
    also = [item.table("also").allow("that else") for item in file.table("promises").items("also")]
    promised = tuple(table.required_code("that") for table in also)
    for item in file.items("aliases"):  # Only the selector's search reads them.
        item.text("aliases")
    has_rules = "has_rules" not in file or file.flag("has_rules")
    rules = RulesReader(file, layout, tiles, taken, has_rules).rules(printed, promised)
    checked(rules)
    check_spelling(file.table("output"), output, rules)
    _check_gaps(
        file, {"letter", "opener", "value", "dir", *(each.name for each in rules.variables)}
    )
    file.table("mistakes").allow(" ".join(mistake_ids(rules)))
    wordings = [table.table("mistakes") for table in (*tiles.kits(), file)]
    return Problem(
        toml.text,
        problem_id,
        file.text("source", ""),
        file.words("title") or Words({"en": problem_id}),
        file.words("rules") or Words({"en": ""}),
        tuple(filter(None, (item.words("ideas") for item in file.items("ideas")))),
        _unit(file, printed),
        rules,
        tiles.palette(),
        tiles.changed_into("turns_into"),
        tiles.changed_into("mirrors_into"),
        layout,
        _numbers(file.table("numbers"), layout, output),
        _promises(file.table("promises"), layout, tiles, also),
        output,
        _judge_limits(file.table("judge")),
        {key: words for table in wordings for key in table if (words := table.words(key))},
        tuple(_sample(item.table("samples")) for item in file.items("samples")),
        has_rules,
        file.integer("format"),
    )


def _sample(table: Table) -> Sample:
    return Sample(table.allow("input output").text("input"), table.text("output", ""))


def _check_format(file: Table) -> None:
    if "format" not in file:
        cause = Message("a problem file begins with the line: format = {known}", known=1)
        raise file.fault("format", cause)
    if not 1 <= file.integer("format") <= NEWEST_FORMAT:
        cause = Message(
            "the file has format {found} and this Mazesmith reads up to format {known}; "
            "a newer Mazesmith may open it",
            found=file.integer("format"),
            known=NEWEST_FORMAT,
        )
        raise file.fault("format", cause)


def _check_format_allows(file: Table, layout: Layout) -> None:
    if file.integer("format") < layout.least_format:
        cause = Message(
            "write format = {needed}, as format 1 has no json characters, pairs in brackets, "
            "fixed floors, letters or negative numbers",
            needed=layout.least_format,
        )
        raise file.fault("format", cause)


def _unit(file: Table, printed: tuple[Code, ...]) -> Unit:
    """A file that names a unit has its routes counted as its output counts them."""
    words = file.words("unit")
    if words is None:
        return STEPS
    unit = unit_in(words) if "{value}" in words.template else file.choice("unit", UNITS)
    scale = _SCALED.fullmatch(printed[0].source.replace(" ", "")) if printed else None
    return unit._replace(times=int(scale[1] or 1), plus=int(scale[2] or 0)) if scale else unit


def _judge_limits(table: Table) -> JudgeLimits:
    table.allow(" ".join(JudgeLimits._fields))
    for key in table:
        if table.integer(key) < 1:
            raise table.expected(key, Message("at least 1"))
    return JudgeLimits(
        *(table.integer(key) if key in table else None for key in JudgeLimits._fields)
    )


def _check_gaps(table: Table, known: set[str], *, is_text: bool = False) -> None:
    for key in table:
        for item in table.items(key):
            value, has_gaps = item.data[key], is_text or key in _TEXTS_WITH_GAPS
            if isinstance(value, dict) and len(table.place.keys) < _DEEPEST_TEXT:
                _check_gaps(item.table(key), known, is_text=has_gaps and len(table.place.keys) > 1)
            elif has_gaps and isinstance(value, str):
                for gap in set(GAP.findall(value)) - known:
                    cause = Message("'{name}' is not defined", name=excerpt(gap))
                    raise table.fault(key, unknown(gap, sorted(known), cause))


def _numbers(table: Table, layout: Layout, output: Output) -> tuple[Number, ...]:
    table.allow(" ".join(layout.numbers))
    numbers = []
    for name in layout.numbers:
        own = table.table(name, "range")
        if letters := layout.letters_of(name):
            promised, indexes = Span(0, len(letters) - 1), {c: n for n, c in enumerate(letters)}
            usual = own.allow("letters usual name").choice("usual", indexes, letters[0])
        else:
            promised = own.allow("range letters usual name").span("range", None)
            is_deadline = output.deadline and output.deadline.bound.name == name
            nearest = promised.nearest(_USUAL_DEADLINE if is_deadline else 1)
            usual = own.integer("usual", nearest, -MAX_NUMBER)
        if not promised.holds(usual):
            raise own.expected("usual", Message("within its range"))
        numbers.append(Number(name, own.words("name") or Words({"en": name}), promised, usual))
    return tuple(numbers)


def _promises(table: Table, layout: Layout, tiles: TileTable, also: list[Table]) -> Promises:
    sides = "size" if layout.is_square else "rows columns"
    counts_floors = layout.has_floors and not layout.fixed_floors
    table.allow(f"{sides} {'floors' * counts_floors} cases border ends_on ends_differ route also")
    rows, columns = (
        table.span("size" if layout.is_square else side, 1) for side in ("rows", "columns")
    )
    fixed = layout.fixed_floors or 1
    floors = table.span("floors", 1) if counts_floors else Span(fixed, fixed)
    try:
        check_size(rows.least, columns.least, floors.least)
    except LimitError as error:
        raise Fault(table.place, error.message).error() from None
    has_one_route = table.data.get("route") == "one"
    if isinstance(table.data.get("route"), str) and not has_one_route:
        raise table.expected("route", Message('true, false or "one"'))
    return Promises(
        rows,
        columns,
        floors,
        1 if layout.is_one_case else table.span("cases", 1).most,
        tiles.counts(),
        tiles.apart(),
        tiles.named(table, "border"),
        tiles.on_border(),
        tiles.named(table, "ends_on"),
        table.flag("ends_differ"),
        has_one_route or table.flag("route"),
        has_one_route,
        tuple(each.words("else") or Words({"en": each.text("that")}) for each in also),
    )
