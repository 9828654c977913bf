"""The .maze document: JSON with one row of a maze a line. docs/formats.md describes it."""

import json
import re
from collections.abc import Sequence
from typing import Any

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.text import InputError
from desktop_app.limits import check_case_count, check_number, check_size
from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems.catalogue import PROBLEMS, is_shipped, problem_from
from desktop_app.problems.layout import Layout, outside_the_maze
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, reporting
from desktop_app.text import Message, UserError, excerpt, in_case

SUFFIX = ".maze"
_LAST_COMMA = re.compile(r",\s*+[]}]")
_to_json = json.JSONEncoder(ensure_ascii=False).encode
_FORMAT = "mazesmith"
_NOTE = "case note"  # The space keeps it apart from a problem's number called `note`.
# Version 2 added `definition` and `case note`. Version 3 added definitions of format 2, whose
# numbers may be letters or negative.
_VERSION = 3


def write_document(
    problem: Problem, cases: Sequence[Case], progress: Progress | None = None, **extra: object
) -> bytes:
    """Write a document. `extra` adds fields that `read_document` ignores."""
    own = {} if is_shipped(problem) else {"definition": problem.text.split("\n")}
    fields = {"format": _FORMAT, "version": _version_for(problem, cases), "problem": problem.id}
    opening = json.dumps(fields | own | extra, indent=2, ensure_ascii=False).removesuffix("\n}")
    # Cases are indented by hand, as the json module's indenting is ten times as slow.
    body = b",\n".join([_case_text(problem, case) for case in reporting(cases, progress)])
    return b'%s,\n  "cases": [\n%s\n  ]\n}\n' % (_encoded(opening), body)


def _version_for(problem: Problem, cases: Sequence[Case]) -> int:
    """Give the lowest version whose readers keep every field. A reader drops unknown ones."""
    if problem.format > 1:
        return 3
    return 2 if not is_shipped(problem) or any(case.note for case in cases) else 1


def _encoded(text: str) -> bytes:
    # A lone surrogate in a name has no UTF-8 form, and its backslash form is valid JSON.
    return text.encode("utf-8", "backslashreplace")


def _case_text(problem: Problem, case: Case) -> bytes:
    layout, maze = problem.layout, case.maze
    fields = [f'"name": {_to_json(case.name)}']
    if case.note:
        fields.append(f'"{_NOTE}": {_to_json(case.note)}')
    for name, value in zip(layout.numbers, case.numbers, strict=True):
        letters = layout.letters_of(name)
        fields.append(f"{_to_json(name)}: {_to_json(letters[value]) if letters else value}")
    for name, (row, column) in zip(layout.markers, case.markers, strict=True):
        fields.append(f"{_to_json(name)}: [{row}, {column}]")
    if layout.has_floors:
        fields.append(f'"floors": {maze.floors}')
    cells, width = maze.cells.translate(problem.encoding).decode("ascii"), maze.columns
    rows = ",\n        ".join(
        [_to_json(cells[at : at + width]) for at in range(0, len(cells), width)]
    )
    fields.append(f'"rows": [\n        {rows}\n      ]')
    return _encoded("    {\n      " + ",\n      ".join(fields) + "\n    }")


def read_document(text: str, progress: Progress | None = None) -> Reading:
    content = _parse(text)
    if not isinstance(content, dict) or content.get("format") != _FORMAT:
        raise UserError(Message("this is not a Mazesmith document"))
    version = _field(content, "version", int)
    if version > _VERSION:
        raise UserError(
            Message(
                "the document has format version {found} and this Mazesmith reads up to {known}; "
                "install a newer Mazesmith to open it",
                found=version,
                known=_VERSION,
            )
        )
    if version > 1 and "definition" in content:
        problem = problem_from("\n".join(_texts(content, "definition")))
    else:
        problem = _shipped_problem(content)
    return Reading(problem, _read_cases(problem, content, progress))


def _shipped_problem(content: dict[str, Any]) -> Problem:
    problem_id = _field(content, "problem", str)
    if problem_id not in PROBLEMS:
        raise UserError(
            Message("the problem '{id}' is unknown to this Mazesmith", id=excerpt(problem_id))
        )
    return PROBLEMS[problem_id]


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise _damage(text, error) from None
    except (ValueError, RecursionError):  # A number is too long, or the nesting too deep.
        raise UserError(Message("this is not a Mazesmith document")) from None


def _damage(text: str, error: json.JSONDecodeError) -> InputError:
    """Name the likely mistake, as the json module says only what it expected."""
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if comma := _LAST_COMMA.match(text, len(before) - before.endswith(",")):
        line = text.count("\n", 0, comma.start()) + 1
        return InputError(line, Message("remove the comma at the end of this list or case"))
    if not rest.strip() or ("\n" not in rest and error.msg.startswith("Unterminated")):
        cause = Message("the document is damaged: it ends too early")
    elif rest.startswith(("//", "/*", "#")):
        cause = Message("a document cannot hold comments")
    elif rest[0] in "\r\n":
        cause = Message("a closing quotation mark is missing")
    elif rest[0] in '"{' and "','" in error.msg:
        cause = Message("a comma is missing before this")
    else:
        cause = Message(
            "the document is damaged at '{found}'", found=excerpt(rest.partition("\n")[0])
        )
    return InputError(error.lineno, cause)


def _read_cases(
    problem: Problem, content: dict[str, Any], progress: Progress | None
) -> tuple[Case, ...]:
    entries = _field(content, "cases", list)
    if not entries:
        raise UserError(Message("the document has no cases"))
    check_case_count(len(entries))
    cases = []
    for number, entry in enumerate(reporting(entries, progress), 1):
        try:
            cases.append(_read_case(problem, entry))
        except UserError as error:
            raise in_case(number, error) from None
    return tuple(cases)


def _read_case(problem: Problem, entry: object) -> Case:
    rows, layout = _texts(entry, "rows"), problem.layout
    columns = len(rows[0]) if rows else 0
    floors = _field(entry, "floors", int) if layout.has_floors else 1
    if floors < 1 or len(rows) % floors or layout.fixed_floors not in (0, floors):
        raise _bad_field("floors")
    check_size(len(rows) // floors, columns, floors)
    cells, known = [], Tiles(problem)
    for number, row in enumerate(rows, 1):
        if len(row) != columns or not (tiles := known.decode(row)):
            cause = known.fault(row, columns, 0).cause
            raise UserError(Message("row {number}: {cause}", number=number, cause=cause))
        cells.append(tiles)
    maze = Maze(len(rows), columns, b"".join(cells), floors)
    numbers = tuple(_number(entry, name, layout) for name in layout.numbers)
    markers = tuple(_marker(entry, name, maze) for name in layout.markers)
    name, note = (_field(entry, each, str, default="") for each in ("name", _NOTE))
    return Case(maze, numbers, markers, name, note)


def _number(entry: object, name: str, layout: Layout) -> int:
    if letters := layout.letters_of(name):
        if (letter := _field(entry, name, str)) not in list(letters):
            raise UserError(Message("{name} must be one of {letters}", name=name, letters=letters))
        return letters.index(letter)
    value: int = _field(entry, name, int)
    check_number(name, value, layout.range_of(name))
    return value


def _marker(entry: object, name: str, maze: Maze) -> Cell:
    cell = _field(entry, name, list)
    if list(map(type, cell)) != [int, int]:
        raise _bad_field(name)
    if not maze.area.holds(cell):
        raise outside_the_maze(name, 0)
    return cell[0], cell[1]


def _texts(fields: object, name: str) -> list[str]:
    texts: list[str] = _field(fields, name, list)
    if not all(isinstance(text, str) for text in texts):
        raise _bad_field(name)
    return texts


def _field(fields: object, name: str, kind: type, default: object = None) -> Any:
    value = fields.get(name, default) if isinstance(fields, dict) else None
    if type(value) is not kind:
        raise _bad_field(name)
    return value


def _bad_field(name: str) -> UserError:
    return UserError(Message("the field '{name}' is missing or of the wrong type", name=name))
