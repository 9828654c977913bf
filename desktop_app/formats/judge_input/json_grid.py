"""A grid written as a JSON list of rows. It is scanned by hand, so that a fault has its line."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.text import Cursor, Mismatch
from desktop_app.limits import MAX_SIDE, check_size
from desktop_app.maze.maze import Maze
from desktop_app.problems.layout import Cells
from desktop_app.text import Message

LIST_OPENING = re.compile(r"""\[\s*+[\["'“]""")
_QUOTED = r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'|[“”][^“”\n]*+[“”]"""
_LISTED_ROW = {
    Cells.JSON: re.compile(r"\s*+(\[[^\[\]]*+\])"),
    Cells.JSON_CHARACTERS: re.compile(rf"\s*+(\[(?:\s*+(?:{_QUOTED})\s*+,?+)++\s*+\])"),
    Cells.JSON_STRINGS: re.compile(rf"\s*+({_QUOTED})"),
}
_AFTER_LISTED_ROW = re.compile(r"\s*+(?:(?:,\s*+)?+(\])|,)")


def take_list(cursor: Cursor, tiles: Tiles, cells: Cells) -> Maze:
    """Take the list that opens on the line at the cursor."""
    rows: list[bytes] = []
    opening = LIST_OPENING.search(cursor.text, cursor.position, cursor.line_end() + 200)
    if not opening or opening.start() > cursor.line_end():
        raise cursor.expected(Message("a whole grid"))
    cursor.position = opening.start() + 1
    while True:
        if not (row := cursor.match(_LISTED_ROW[cells])):
            is_text = cells is Cells.JSON_STRINGS
            what = Message("a row in quotes") if is_text else Message("a row in [brackets]")
            raise cursor.expected(what)
        rows.append(_row(cursor, tiles, cells, row, rows))
        cursor.position = row.end()
        if not (after := cursor.match(_AFTER_LISTED_ROW)):
            raise cursor.expected(Message("a comma or ]"))
        cursor.position = after.end()
        if after[1]:
            return Maze(len(rows), len(rows[0]), b"".join(rows))


def _row(
    cursor: Cursor, tiles: Tiles, kind: Cells, row: re.Match[str], above: Sequence[bytes]
) -> bytes:
    cells: Sequence[str]
    if kind is Cells.JSON:
        cells = list(map(str.strip, row[1][1:-1].split(",", MAX_SIDE)))
    elif kind is Cells.JSON_CHARACTERS:
        cells = list(map(_unquoted, re.findall(_QUOTED, row[1])))
    else:
        cells = _unquoted(row[1])
    columns = len(above[0]) if above else len(cells)
    with cursor.blaming(row.start(1)):
        check_size(len(above) + 1, columns)
    try:
        return tiles.row(cells, columns, row.start(1))
    except Mismatch as fault:  # All the rows may be on one line, so say which row it is.
        cause = Message("row {number}: {cause}", number=len(above) + 1, cause=fault.cause)
        raise Mismatch(row.start(1), cause) from None


def _unquoted(text: str) -> str:
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(text))
    return text[1:-1]
