"""Reading judge input of a known problem: as cases, or else as one grid with no header."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.json_grid import LIST_OPENING, take_list
from desktop_app.formats.judge_input.match import NUMBERS_LINE, Matcher, Relaxation
from desktop_app.formats.judge_input.pasted_cases import CaseReader
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.text import Cursor, Mismatch, without_marks
from desktop_app.maze.maze import Maze
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.text import Message


def read_input(problem: Problem, text: str, progress: Progress | None = None) -> Reading:
    """Read text that `tidy` has been over, or raise InputError."""
    plain = without_marks(text, problem.alphabet)
    try:
        reading = _read_cases_or_grid(problem, plain, progress)
    except Mismatch as mismatch:
        raise mismatch.located(text) from None
    if plain == text:
        return reading
    note = Message("Skipped the marks of a comment, a quotation or a fence.")
    return reading._replace(notes=(*reading.notes, note))


def read_grid(problem: Problem, text: str) -> Maze:
    """Read one grid with no header, or raise InputError."""
    try:
        return _bare_grid(problem, without_marks(text, problem.alphabet))[0]
    except Mismatch as mismatch:
        raise mismatch.located(text) from None


def has_header(problem: Problem, text: str) -> bool:
    """Tell whether some line is surely a header. A single number could be a row."""
    header = problem.layout.before[:1]
    if not header or len(header[0]) == 1:
        return False
    cursor = Cursor(text)
    matcher = Matcher(problem.layout, Tiles(problem), cursor)
    for line in NUMBERS_LINE.finditer(text):
        cursor.position = line.start()
        if matcher.is_at_header():
            return True
    return False


def _read_cases_or_grid(problem: Problem, text: str, progress: Progress | None) -> Reading:
    """Read cases, or else a bare grid. Rows of digits can be mistaken for one-line cases."""
    try:
        reading = CaseReader(problem, text, progress).read()
    except Mismatch as failure:
        if has_header(problem, text) or (problem.layout.cells.are_listed and "[" in text):
            raise
        starts_with_digit = text.lstrip()[:1].isdigit()
        try:
            bare = _read_bare(problem, text)
        except Mismatch as as_grid:
            is_grid = as_grid.position >= failure.position and not starts_with_digit
            raise (as_grid if is_grid else failure) from None
        if starts_with_digit and bare.cases[0].maze.columns == 1:  # That digit may be a header.
            raise
        return bare
    if Relaxation.ONE_LINE in reading.relaxations and not has_header(problem, text):
        with suppress(Mismatch):
            bare = _read_bare(problem, text)
            return bare if bare.cases[0].maze.rows > 1 else reading
    return reading


def _bare_grid(problem: Problem, text: str) -> tuple[Maze, list[Relaxation]]:
    cursor = Cursor(text)
    matcher = Matcher(problem.layout, Tiles(problem), cursor)
    if problem.layout.cells.are_listed and cursor.skip_blanks() and cursor.match(LIST_OPENING):
        maze = take_list(cursor, Tiles(problem), problem.layout.cells)
        if cursor.skip_blanks():
            raise cursor.expected(Message("the end"))
    else:
        maze = matcher.grid_of(_unbroken_lines(cursor))
    return maze, matcher.relaxations


def _read_bare(problem: Problem, text: str) -> Reading:
    maze, used = _bare_grid(problem, text)
    if floors := problem.layout.fixed_floors:
        if maze.rows % floors:
            cause = Message(
                "{rows} rows do not make {count} floors of one size", rows=maze.rows, count=floors
            )
            raise Mismatch(len(text.rstrip()) - 1, cause)
        maze = replace(maze, floors=floors)
    notes = [Relaxation.BARE_GRID.value]
    for number in problem.numbers:
        value = problem.layout.text_of(number.name, number.usual)
        notes.append(
            Message("There is no {name}; set it to {value}.", name=number.name, value=value)
        )
    for name in problem.layout.markers:
        notes.append(Message("There is no {name}; put it in a corner.", name=name))
    relaxations = frozenset([Relaxation.BARE_GRID, *used])
    return Reading(problem, (problem.new_case(maze),), tuple(notes), relaxations)


def _unbroken_lines(cursor: Cursor) -> Iterator[tuple[int, str]]:
    cursor.skip_blanks()
    while line := cursor.peek():
        end_above, start = cursor.position, cursor.next_word()
        if cursor.text.count("\n", end_above, start) > 1:
            cause = Message("expected a row, found an empty line; several mazes need headers")
            raise Mismatch(cursor.text.index("\n", end_above) + 1, cause)
        cursor.take_line()
        yield start, line
