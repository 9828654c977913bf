"""Names cells, moves, tests and values for the sentences."""

import re

from desktop_app.maze.maze import Cell, Maze
from desktop_app.text import Message, excerpt
from desktop_app.watcher.explain.history import WriteHistory, names_in, taken_at
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Event, Value

_LONGEST_CODE, _MOST_VALUES = 60, 3
_LITERAL = re.compile(r"""[-\d.\s]+|'.*'|".*"|[Tt]rue|[Ff]alse|None|null""")
_DIRECTIONS = {
    (-1, 0): Message("up"),
    (1, 0): Message("down"),
    (0, -1): Message("left"),
    (0, 1): Message("right"),
    (-1, -1): Message("up and left"),
    (-1, 1): Message("up and right"),
    (1, -1): Message("down and left"),
    (1, 1): Message("down and right"),
}


def place(maze: Maze, cell: Cell) -> str:
    """People count from 1. In a maze with floors, the floor comes first."""
    row, column = cell
    numbers = (*divmod(row, maze.floor_rows), column) if maze.floors > 1 else cell
    return f"({', '.join(str(number + 1) for number in numbers)})"


def offset(before: Cell, after: Cell) -> Cell:
    return after[0] - before[0], after[1] - before[1]


def _direction(maze: Maze, before: Cell, after: Cell) -> Message | None:
    is_level = maze.floors == 1 or before[0] // maze.floor_rows == after[0] // maze.floor_rows
    return _DIRECTIONS.get(offset(before, after)) if is_level else None


def way(maze: Maze, before: Cell, after: Cell) -> Message | str:
    """Name a move by its direction, or else by where it leads."""
    return _direction(maze, before, after) or place(maze, after)


def code(text: str) -> str:
    return f"`{excerpt(text, _LONGEST_CODE)}`"


def is_literal(text: str) -> bool:
    return bool(_LITERAL.fullmatch(text))


def element(event: Event) -> str:
    """Name an element by the values of its indices, as in `dist[2][3]`."""
    return code(event.site.name.partition("[")[0] + "".join(f"[{each}]" for each in event.key))


def value(shown: Value) -> str:
    return f"'{excerpt(shown)}'" if isinstance(shown, str) else str(shown)


def sentences(first: Message, *others: Message | None) -> Message:
    """Chinese puts no space between sentences, so even the joint is translated."""
    for other in filter(None, others):
        first = Message("{sentence} {next}", sentence=first, next=other)
    return first


def whereabouts(history: WriteHistory, entry: Entry) -> Message:
    """Name an entry's cell, and its true mode if the maze has several."""
    cell, mode, modes = place(history.maze, entry.cell), history.mode(entry), history.world.modes
    if mode is None or not modes.are_several or history.followed.is_backward:
        return Message("{names}", names=cell)
    return Message("{cell} {mode}", cell=cell, mode=modes.phrase(mode))


def move(history: WriteHistory, entry: Entry, cell: Cell) -> Message:
    """Begin a sentence whose subject is a move from an entry."""
    maze = history.maze
    ends = {"origin": whereabouts(history, entry), "cell": place(maze, cell)}
    if cell == entry.cell:
        return Message("At {origin}, staying in place", origin=ends["origin"])
    if maze.floors > 1 and not 0 <= cell[0] < maze.rows:  # Its floor and row are not known.
        return Message("From {origin}, a move out of the maze", origin=ends["origin"])
    if direction := _direction(maze, entry.cell, cell):
        return Message("From {origin}, the step {way} to {cell}", way=direction, **ends)
    return Message("From {origin}, the move to {cell}", **ends)


def bare_outcome(test: Event) -> Message:
    parts = {"test": code(test.site.text), "line": test.site.line}
    if test.key and test.key[0]:
        return Message("{test} was true at line {line}", **parts)
    return Message("{test} was false at line {line}", **parts)


def outcome(history: WriteHistory, test: int) -> Message:
    """Say how a test came out, with the values that it used."""
    said = bare_outcome(history.events[test])
    values = tuple(
        named_value(history, test, name, shown)
        for name, shown in list(_values_in(history, test).items())[:_MOST_VALUES]
    )
    return Message("{outcome} ({values})", outcome=said, values=values) if values else said


def let_through(history: WriteHistory, test: int, entry: Entry) -> Message:
    """Say how a test came out that an entry got past, before it was queued or as it was taken."""
    if test > entry.pushed:
        return Message("When it was taken, {outcome}.", outcome=outcome(history, test))
    return Message("It was queued after {outcome}.", outcome=outcome(history, test))


def named_value(history: WriteHistory, test: int, name: str, shown: Value) -> Message:
    """Add the line that set a variable, unless that only took the entry apart."""
    write, entry = history.variable_write(name, test), history.looking_at(test)
    parts = {"name": code(name), "value": value(shown)}
    if write is None or entry is None or history.events[write].fields[0][1] != shown:
        return Message("{name} was {value}", **parts)
    is_near = history.line(write) in (history.line(taken_at(entry)), history.line(test))
    if is_near or history.copies_field(write):
        return Message("{name} was {value}", **parts)
    return Message("{name} was {value} from line {line}", line=history.line(write), **parts)


def _values_in(history: WriteHistory, test: int) -> dict[str, Value]:
    site, _, fields = history.events[test]
    if len(site.operands) == len(fields) > 1:
        pairs = zip(site.operands, fields, strict=True)
        return {
            name: shown
            for name, (_, shown) in pairs
            if not is_literal(name) and shown != "?" and "," not in name
        }
    names = sorted(names_in(site.text) - {site.text}, key=site.text.index)
    writes = {name: history.variable_write(name, test) for name in names}
    return {name: history.events[at].fields[0][1] for name, at in writes.items() if at is not None}
