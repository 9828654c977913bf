"""Writing judge input: ASCII and LF, the same bytes on every system."""

from collections.abc import Iterable, Mapping, Sequence

from desktop_app.limits import check_text_size
from desktop_app.maze.maze import FLOOR, Case, Maze
from desktop_app.problems.layout import Blank, Cells, Framing, Layout, Line
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, UserError

# The byte between the cells of a row. NUL is no tile, and marks where quotes go after escaping.
_GAPS = {Cells.SPACED: b" ", Cells.JSON: b",", Cells.JSON_CHARACTERS: b"\0"}


def write_grid(problem: Problem, maze: Maze, *, after_floor: bytes = b"") -> bytes:
    cells, rows = problem.layout.cells, _rows(problem, maze)
    if cells is Cells.JSON:
        return b"[[%s]]\n" % b"],[".join(rows)
    if cells is Cells.JSON_STRINGS:
        return b'["%s"]\n' % b'","'.join(map(_escaped, rows))
    if cells is Cells.JSON_CHARACTERS:
        quoted = (_escaped(row).replace(b"\0", b'","') for row in rows)
        return b'[["%s"]]\n' % b'"],["'.join(quoted)
    floors = (
        rows[first : first + maze.floor_rows] for first in range(0, maze.rows, maze.floor_rows)
    )
    return b"".join(b"\n".join(floor) + b"\n" + after_floor for floor in floors)


def _escaped(row: bytes) -> bytes:
    return row.replace(b"\\", b"\\\\").replace(b'"', b'\\"')


def _rows(problem: Problem, maze: Maze) -> list[bytes]:
    characters, width = maze.cells.translate(problem.encoding), maze.columns
    if (gap := _GAPS.get(problem.layout.cells)) is None:
        return [characters[at : at + width] for at in range(0, len(characters), width)]
    if problem.has_written_tiles:
        word = {tile: text.encode("ascii") for text, tile in problem.words.items()}.__getitem__
        starts = range(0, len(characters), width)
        return [gap.join(map(word, maze.cells[at : at + width])) for at in starts]
    spaced = bytearray(gap * (2 * len(characters)))
    spaced[::2] = characters
    return [bytes(spaced[at : at + 2 * width - 1]) for at in range(0, len(spaced), 2 * width)]


def _line(layout: Layout, line: Line, values: Mapping[str, int]) -> str:
    words = [layout.text_of(field, values[field]) for field in line]
    return f"[{','.join(words)}]" if line in layout.pairs else " ".join(words)


def _lines(layout: Layout, lines: Iterable[Line], values: Mapping[str, int]) -> bytes:
    return write_lines(_line(layout, line, values) for line in lines)


def write_case(problem: Problem, case: Case) -> bytes:
    """Write one case, without the file's count or terminator."""
    layout, maze = problem.layout, case.maze
    if layout.has_grid:
        grid = write_grid(problem, maze, after_floor=b"\n" * (layout.blank is Blank.AFTER_FLOOR))
    elif maze.count(FLOOR) == len(maze.cells):
        grid = b""
    else:
        raise UserError(Message("this problem's input has no grid, so the maze must be blank"))
    values = layout.values_of(case)
    return _lines(layout, layout.before, values) + grid + _lines(layout, layout.after, values)


def write_input(problem: Problem, cases: Sequence[Case]) -> bytes:
    layout = problem.layout
    check_text_size(sum(len(case.maze.cells) for case in cases) * layout.has_grid)
    gap = b"\n" * (layout.blank in (Blank.BETWEEN_CASES, Blank.AFTER_CASE))
    text = b"".join(
        [
            b"%d\n" % len(cases) if layout.framing is Framing.COUNTED else b"",
            gap.join(write_case(problem, case) for case in cases),
            b"\n" * (layout.blank is Blank.AFTER_CASE),
            write_lines([" ".join(map(str, layout.terminator))] if layout.terminator else []),
        ]
    )
    check_text_size(len(text))  # We must be able to read whatever we write.
    return text


def write_output(problem: Problem, outputs: Iterable[str]) -> bytes:
    return problem.output.file_text(outputs).encode("ascii")


def write_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode("ascii")
