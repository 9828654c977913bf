"""Checking a case against the judge's promises, without solving it."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import islice
from typing import NamedTuple

from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems.problem import Problem, Span
from desktop_app.rules.model import Role
from desktop_app.text import Message

_FLOORS = Message("The number of floors")


class Finding(NamedTuple):
    text: Message
    cell: Cell | None = None
    breaks_promise: bool = False  # The judge would never give such a maze.


def check_case(problem: Problem, case: Case) -> list[Finding]:
    maze = case.maze
    return [
        *_missing_tiles(problem, maze),
        *_surplus(problem, maze, problem.promises.counts),
        *check_sides(problem, maze.floor_rows, maze.columns),
        *_numbers(problem, case),
        *_marked_ends(problem, case),
        *_border(problem, maze),
        *_side_by_side(problem, maze),
        *_without_opener(problem, maze),
    ]


def check_file(problem: Problem, cases: Sized) -> list[Finding]:
    most = problem.promises.most_cases
    if most is None or len(cases) <= most or problem.layout.is_one_case:  # Each case gets a file.
        return []
    text = Message(
        "There are {count:,} cases; the judge gives at most {most}", count=len(cases), most=most
    )
    return [Finding(text, breaks_promise=True)]


def undefined_output(problem: Problem) -> Finding:
    """Report a maze with no route, in a problem whose judge promises one."""
    text = Message(
        "There is no route, and the judge defines no output for that; we print {output}",
        output=problem.output.none,
    )
    return Finding(text, breaks_promise=True)


def _missing_tiles(problem: Problem, maze: Maze) -> Iterator[Finding]:
    rules, counts = problem.rules, problem.promises.counts
    told: tuple[int, ...] = ()
    if not problem.has_start(maze):
        told += rules.starts
        yield Finding(Message("There is no start"), breaks_promise=True)
    if problem.lacks_goal(maze):
        told += rules.goals
        yield Finding(Message("There is no goal"), breaks_promise=problem.promises_goal)
    for tile, promised in counts.items():
        count = len(list(islice(maze.find(tile), promised.least)))  # `_surplus` finds extras.
        if not promised.holds(count) and tile not in told:
            text = _too_few(rules.tiles[tile].name, count, promised.least)
            yield Finding(text, maze.first(tile), breaks_promise=True)


def _too_few(tile: Message, count: int, least: int) -> Message:
    if count == 0:
        return Message("There is no {tile}", tile=tile)
    if count == 1:
        return Message(
            "The {tile} appears once; the judge gives at least {least}", tile=tile, least=least
        )
    return Message(
        "The {tile} appears {count:,} times; the judge gives at least {least}",
        tile=tile,
        count=count,
        least=least,
    )


def surplus_ends(problem: Problem, cases: Sequence[Case]) -> Iterator[tuple[int, Finding]]:
    """Find extra starts or goals where the judge promises one, each with its case's number."""
    rules = problem.rules
    singles = [tile for tile in (*rules.starts, *rules.goals) if problem.promises.is_single(tile)]
    for number, case in enumerate(cases, 1):
        cells = case.maze.cells
        for tile in singles:
            if cells.find(tile, cells.find(tile) + 1) > 0:
                yield from ((number, each) for each in _surplus(problem, case.maze, [tile]))


def _surplus(problem: Problem, maze: Maze, tiles: Iterable[int]) -> Iterator[Finding]:
    for tile in tiles:
        most = problem.promises.counts[tile].most
        if most is not None and (surplus := next(islice(maze.find(tile), most, None), None)):
            text = Message(
                "The {tile} appears {count:,} times; the judge allows {most}",
                tile=problem.rules.tiles[tile].name,
                count=maze.count(tile),
                most=most,
            )
            yield Finding(text, surplus, breaks_promise=True)


def _in_words(span: Span) -> Message | int:
    if span.least == span.most:
        return span.least
    if span.most is None:
        return Message("at least {least}", least=span.least)
    return Message("{least} to {most}", least=span.least, most=span.most)


def check_sides(problem: Problem, rows: int, columns: int) -> Iterator[Finding]:
    """Check the size of one floor."""
    promises, size = problem.promises, {"rows": rows, "columns": columns}
    if problem.layout.is_square and rows != columns:
        text = Message("The maze is {rows} x {columns}; the judge's are square", **size)
    elif promises.rows.holds(rows) and promises.columns.holds(columns):
        return
    elif promises.rows == promises.columns:
        text = Message(
            "The maze is {rows} x {columns}; the judge's are {sides} each way",
            sides=_in_words(promises.rows),
            **size,
        )
    else:
        text = Message(
            "The maze is {rows} x {columns}; the judge's have {down} rows and {across} columns",
            down=_in_words(promises.rows),
            across=_in_words(promises.columns),
            **size,
        )
    yield Finding(text, breaks_promise=True)


def _numbers(problem: Problem, case: Case) -> Iterator[Finding]:
    named: list[tuple[object, Span]] = [(each.name, each.promised) for each in problem.numbers]
    named.append((_FLOORS, problem.promises.floors))
    for (name, promised), value in zip(named, (*case.numbers, case.maze.floors), strict=True):
        if not promised.holds(value):
            text = Message(
                "{name} is {value}; the judge's is {promised}",
                name=name,
                value=value,
                promised=_in_words(promised),
            )
            yield Finding(text, breaks_promise=True)


def _marked_ends(problem: Problem, case: Case) -> Iterator[Finding]:
    promises = problem.promises
    ends = problem.marked_ends(case) if promises.ends_on or promises.ends_differ else {}
    for role, cell in ends.items():
        if promises.ends_on and case.maze[cell] not in promises.ends_on:
            text = Message(
                "The {end} is on the {tile}, where the judge never puts it",
                end=Message("start") if role is Role.START else Message("goal"),
                tile=problem.rules.tiles[case.maze[cell]].name,
            )
            yield Finding(text, cell, breaks_promise=True)
    if promises.ends_differ and len(ends) == 2 and ends[Role.START] == ends[Role.GOAL]:
        yield Finding(Message("The start is on the goal"), ends[Role.START], breaks_promise=True)


def _border(problem: Problem, maze: Maze) -> Iterator[Finding]:
    allowed, confined = problem.promises.border, problem.promises.on_border
    if not (allowed or confined):
        return
    inner_row = bytes(1) + b"\1" * (maze.columns - 2) + bytes(maze.columns > 1)
    floor = bytes(maze.columns) + inner_row * (maze.floor_rows - 2)
    inside = _bits(floor.ljust(maze.floor_rows * maze.columns, b"\0") * maze.floors)
    barred = [tile for tile in problem.palette if tile not in allowed]
    if allowed and (cell := _first_marked(maze, _marks(maze, barred) & ~inside)):
        tiles = tuple(problem.rules.tiles[tile].name for tile in allowed)
        text = Message("The judge's border has only: {tiles}", tiles=tiles)
        yield Finding(text, cell, breaks_promise=True)
    if confined and (cell := _first_marked(maze, _marks(maze, confined) & inside)):
        text = Message(
            "The judge's {tile} is on the border", tile=problem.rules.tiles[maze[cell]].name
        )
        yield Finding(text, cell, breaks_promise=True)


def _side_by_side(problem: Problem, maze: Maze) -> Iterator[Finding]:
    apart, columns = problem.promises.apart, maze.columns
    if not any(map(maze.has, apart)):
        return
    marked = _marks(maze, apart)
    has_right = _bits((b"\1" * (columns - 1) + bytes(1)) * maze.rows)
    has_below = _bits((b"\1" * (columns * (maze.floor_rows - 1)) + bytes(columns)) * maze.floors)
    paired = marked & (marked >> 8 & has_right | marked >> 8 * columns & has_below)
    if cell := _first_marked(maze, paired):
        yield Finding(apart[maze[cell]], cell, breaks_promise=True)


def _marks(maze: Maze, tiles: Iterable[int]) -> int:
    """Make an integer with a byte per cell, 1 on these tiles. NumPy is too slow to import here."""
    table = bytearray(256)
    for tile in tiles:
        table[tile] = 1
    return _bits(maze.cells.translate(table))


def _bits(flags: bytes) -> int:
    return int.from_bytes(flags, "little")


def _first_marked(maze: Maze, marks: int) -> Cell | None:
    return divmod((marks & -marks).bit_length() // 8, maze.columns) if marks else None


def _without_opener(problem: Problem, maze: Maze) -> Iterator[Finding]:
    for number, tile in enumerate(problem.rules.tiles):
        if tile.alone and maze.has(number) and (tile.opener is None or not maze.has(tile.opener)):
            yield Finding(tile.alone, maze.first(number))
