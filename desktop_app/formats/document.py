"""The .maze document: JSON with one row of a maze a line. docs/formats.md describes it."""

import json
from collections.abc import Sequence
from typing import Any

from desktop_app.formats.cells import row_fault, to_tiles
from desktop_app.formats.lines import InputError
from desktop_app.formats.reader import Reading
from desktop_app.limits import check_case_count, check_deadline, check_size
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems import PROBLEMS
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, UserError, excerpt, in_case

SUFFIX = ".maze"
_FORMAT = "mazesmith"
_VERSION = 1


def write_document(problem: Problem, cases: Sequence[Case], **extra: object) -> bytes:
    """`extra` adds fields, which a reader ignores."""
    content = {
        "format": _FORMAT,
        "version": _VERSION,
        "problem": problem.id,
        **extra,
        "cases": [_case_fields(problem, case) for case in cases],
    }
    # In small pieces: safety copies are made beside the GUI thread, which a long call would stall.
    pieces = json.JSONEncoder(indent=2, ensure_ascii=False).iterencode(content)
    # A lone surrogate in a name has no UTF-8 form, and its backslash form is valid JSON.
    return b"".join([*(piece.encode("utf-8", "backslashreplace") for piece in pieces), b"\n"])


def _case_fields(problem: Problem, case: Case) -> dict[str, object]:
    deadline = {"t": case.deadline} if problem.framing.deadline else {}
    cells, width = case.maze.cells, case.maze.columns
    rows = [
        cells[start : start + width].translate(problem.encoding).decode("ascii")
        for start in range(0, len(cells), width)
    ]
    return {"name": case.name, **deadline, "rows": rows}


def read_document(text: str) -> Reading:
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
    problem_id = _field(content, "problem", str)
    if problem_id not in PROBLEMS:
        raise UserError(
            Message("the problem '{id}' is unknown to this Mazesmith", id=excerpt(problem_id))
        )
    return Reading(PROBLEMS[problem_id], _read_cases(PROBLEMS[problem_id], content))


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = Message("the document is damaged ({detail})", detail=error.msg)
        raise InputError(error.lineno, cause) from None
    except (ValueError, RecursionError):  # A number too long, or nesting too deep.
        raise UserError(Message("this is not a Mazesmith document")) from None


def _read_cases(problem: Problem, content: dict[str, Any]) -> tuple[Case, ...]:
    entries = _field(content, "cases", list)
    if not entries:
        raise UserError(Message("the document has no cases"))
    check_case_count(len(entries))
    cases = []
    for number, entry in enumerate(entries, 1):
        try:
            cases.append(_read_case(problem, entry))
        except UserError as error:
            raise in_case(number, error) from None
    return tuple(cases)


def _read_case(problem: Problem, entry: object) -> Case:
    rows = _field(entry, "rows", list)
    if not all(isinstance(row, str) for row in rows):
        raise _bad_field("rows")
    columns = len(rows[0]) if rows else 0
    check_size(len(rows), columns)
    cells = []
    for number, row in enumerate(rows, 1):
        if len(row) != columns or not (tiles := to_tiles(problem, row)):
            _, cause = row_fault(problem, row, columns)
            raise UserError(Message("row {number}: {cause}", number=number, cause=cause))
        cells.append(tiles)
    deadline = None
    if problem.framing.deadline:
        deadline = _field(entry, "t", int)
        check_deadline(deadline)
    name = _field(entry, "name", str, default="")
    return Case(Maze(len(rows), columns, b"".join(cells)), deadline, name)


def _field(fields: object, name: str, kind: type, default: object = None) -> Any:
    value = fields.get(name, default) if isinstance(fields, dict) else None
    if type(value) is not kind:
        raise _bad_field(name)
    return value


def _bad_field(name: str) -> UserError:
    return UserError(Message("the field '{name}' is missing or of the wrong type", name=name))
