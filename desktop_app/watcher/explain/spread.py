"""Looks at how the program spread its own fire or water, where that decided a move.

The test that reads a mark is innocent if the mark is wrong, so the marks are checked first.
"""

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import ORDERING, WriteHistory, taken_at
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.hazard import Mark
from desktop_app.watcher.record import SiteKind


def early_spread(history: WriteHistory, cell: Cell, test: int, said: Message) -> Blame | None:
    """A test refused a cell of a best route. Blame the hazard's mark, if it read a wrong one."""
    mark, marks = _mark_read(history, cell, test)
    if mark is None:
        return None
    if not history.hazard.spreads:
        why = Message(
            "That cell is safe, but line {line} had marked it.", line=history.line(mark.event)
        )
        return Blame(words.sentences(said, why), history.line(mark.event), test)
    way, unsure = history.hazard.way_to(mark, marks), Blame(said, None, test)
    if closed := next((each for each in way if _is_closed(history, each)), None):
        entered = {history.maze[each.cell] for each in marks if _is_closed(history, each)}
        # The way is a guess, and the hazard may harmlessly mark one of several kinds of tile.
        return _into_closed_cell(history, closed, test, said) if len(entered) == 1 else unsure
    line = history.line(mark.event)
    if history.terrain.arrival(cell) is None:
        why = Message(
            "The {hazard} never gets there, but line {line} had marked it.",
            hazard=history.hazard.name,
            line=line,
        )
    elif _is_timed(history, test, mark):
        return _wrong_time(history, mark, marks, test, said)
    else:
        why = Message(
            "The {hazard} takes {duration} to get there, but line {line} had marked it already.",
            hazard=history.hazard.name,
            line=line,
            duration=_true_time(history, cell),
        )
    return Blame(words.sentences(said, why), line, test)


def _is_closed(history: WriteHistory, mark: Mark) -> bool:
    return all(history.maze[mark.cell] not in each.through for each in history.world.rules.maps)


def _into_closed_cell(history: WriteHistory, mark: Mark, test: int, said: Message) -> Blame:
    why = Message(
        "The {hazard} may not enter {cell}, but line {line} had let it in.",
        hazard=history.hazard.name,
        line=history.line(mark.event),
        cell=words.place(history.maze, mark.cell),
    )
    return Blame(words.sentences(said, why), history.line(mark.event), test)


def entered_spread(history: WriteHistory, entry: Entry, said: Message) -> Blame | None:
    """Only a test that read a mark is blamed. Some programs rightly look only at the exits."""
    blames = (_passed_mark(history, entry, test, said) for test in _tests_of(history, entry))
    return next(filter(None, blames), None)


def _tests_of(history: WriteHistory, entry: Entry) -> list[int]:
    """Return the tests of an entry's own move and of its taking, without a round of spreading."""
    move = history.of_kind(SiteKind.TEST, history.own_attempt(entry))
    taking = history.of_kind(SiteKind.TEST, history.taking(entry))
    function = history.events[taken_at(entry) if entry.looked else entry.pushed].site.function
    late = [at for at in taking if history.events[at].site.function == function]
    return sorted([*move, *(at for at in late if not history.names_goal(at))])


def _passed_mark(history: WriteHistory, entry: Entry, test: int, said: Message) -> Blame | None:
    """Blame a test that read the hazard's mark, and still let the entry through."""
    mark, marks = _mark_read(history, entry.cell, test)
    if mark is None or (_is_time(history, mark, marks) and not _is_timed(history, test, mark)):
        return None
    said = words.sentences(said, words.let_through(history, test, entry))
    late = _is_timed(history, test, mark) and _wrong_time(history, mark, marks, test, said)
    return (late or Blame(said, history.line(test), test))._replace(event=entry.pushed)


def _mark_read(history: WriteHistory, cell: Cell, test: int) -> tuple[Mark | None, list[Mark]]:
    """Return the mark that a test read at a cell, and all the marks in the same array."""
    read = _hazard_read(history, cell, test)
    if read is None:
        return None, []
    marks, write = history.hazard.marks(history.events[read].site.name), history.last_write(read)
    return next((each for each in marks if each.event == write), None), marks


def _hazard_read(history: WriteHistory, cell: Cell, test: int) -> int | None:
    """Return the first read by a test of the cell's element, in an array that has marks."""
    if history.ends_at_last_cell or not history.world.rules.maps:
        return None
    hazard, events = history.hazard, history.events
    own = [read for read in history.reads_behind(test) if hazard.cell_of(events[read]) == cell]
    marked = [(read, marks) for read in own if (marks := hazard.marks(events[read].site.name))]
    # The hazard may also keep marks of its own visits. Those that spell it are the telling ones.
    marked.sort(key=lambda each: not hazard.is_spelt(each[1][0].value))
    return marked[0][0] if marked else None


def _is_time(history: WriteHistory, mark: Mark, marks: list[Mark]) -> bool:
    return not history.hazard.is_spelt(mark.value) and len({each.value for each in marks}) > 1


def _is_timed(history: WriteHistory, test: int, mark: Mark) -> bool:
    """Whether a test compares the time in a mark with another."""
    is_number = isinstance(mark.value, int) and not history.hazard.is_spelt(mark.value)
    return is_number and bool(ORDERING.search(history.events[test].site.text))


def _wrong_time(
    history: WriteHistory, mark: Mark, marks: list[Mark], test: int, said: Message
) -> Blame | None:
    """A hazard may be timed from another number than the walker, if the test makes up for it."""
    lead = _lead(history, mark)
    is_steady = lead == _lead(history, marks[0])
    if lead is None or (is_steady and lead in (0, history.followed.cost_shift)):
        return None
    why = Message(
        "The {hazard} takes {duration} to get there, but line {line} stored {value}.",
        hazard=history.hazard.name,
        line=history.line(mark.event),
        value=mark.value,
        duration=_true_time(history, mark.cell),
    )
    return Blame(words.sentences(said, why), history.line(test if is_steady else mark.event), test)


def _lead(history: WriteHistory, mark: Mark) -> int | None:
    """Tell how far the time in a mark is above the true one. It may be stored negated."""
    arrival = history.terrain.arrival(mark.cell)
    return (
        abs(mark.value) - arrival if isinstance(mark.value, int) and arrival is not None else None
    )


def _true_time(history: WriteHistory, cell: Cell) -> Message:
    return history.truth.problem.unit.stretch(history.terrain.arrival(cell) or 0)
