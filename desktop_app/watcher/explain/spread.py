"""Looks at how the program spread its own fire or water, where that decided a move."""

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, taken_at
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def entered_spread(history: WriteHistory, entry: Entry, said: Message) -> Blame:
    """The push is innocent if the program's own spread was late, so it is never blamed."""
    events = history.events
    # The first attempt from an entry may include a round of spreading, in a function of its own.
    function = events[entry.pushed].site.function
    tests = history.of_kind(SiteKind.TEST, history.attempt(entry))
    reads = [(test, read) for test in tests for read in history.reads_of(test)]
    for test, read in reads:
        is_own = events[test].site.function == function
        if _is_spread(history, read) and history.is_about(read, entry.cell) and is_own:
            why = Message("It was queued after {outcome}.", outcome=words.outcome(history, test))
            return Blame(words.sentences(said, why), history.line(test), entry.pushed)
    names = {events[read].site.name for _, read in reads}
    writes = history.of_kind(SiteKind.WRITE, range(_first_take(history), len(events)))
    marks = [at for at in writes if events[at].site.name in names and _is_spread(history, at)]
    if entry.looked and any(
        at < taken_at(entry) and history.is_about(at, entry.cell) for at in marks
    ):
        return _kept_when_taken(history, entry, said)
    if len({history.line(each) for each in marks}) != 1:
        return Blame(said, None, entry.pushed)
    why = Message(
        "Line {line} spreads it in {element}, but had not marked that cell by then.",
        line=history.line(marks[0]),
        element=words.code(events[marks[0]].site.text),
    )
    return Blame(words.sentences(said, why), history.line(marks[0]), entry.pushed)


def _kept_when_taken(history: WriteHistory, entry: Entry, said: Message) -> Blame:
    """The cell was marked while the entry waited, so the program may mean to drop it late."""
    for test in history.of_kind(SiteKind.TEST, history.taking(entry)):
        reads = history.reads_of(test)
        if any(_is_spread(history, at) and history.is_about(at, entry.cell) for at in reads):
            why = Message("When it was taken, {outcome}.", outcome=words.outcome(history, test))
            return Blame(words.sentences(said, why), history.line(test), entry.pushed)
    return Blame(said, None, entry.pushed)


def spread_too_far(history: WriteHistory, cell: Cell, test: int) -> Blame | None:
    """Blame a spread that marked a tile which it cannot enter, such as the hedgehog's den."""
    maps = [each for each in history.world.rules.maps if each.sources]
    if not maps or history.ends_at_last_cell or cell not in history.end_cells:
        return None
    if any(history.maze[cell] in each.through for each in maps) or history.followed.is_backward:
        return None
    if any(entry.cell == cell for entry in history.entries):
        return None  # The walker may have made the mark itself.
    for read in history.reads_of(test):
        write = history.last_write(read)
        if write is None or write < _first_take(history) or _is_by_walker(history, write):
            continue
        text = Message(
            "Line {line} set it while spreading, but nothing may spread into the goal.",
            line=history.line(write),
        )
        return Blame(text, history.line(write), test)
    return None


def _is_by_walker(history: WriteHistory, write: int) -> bool:
    """The walker's own marks are made on lines near those that queue it."""
    pushes = {history.line(entry.pushed) for entry in history.entries if entry.parent is not None}
    return any(abs(history.line(write) - line) <= 3 for line in pushes)


def _first_take(history: WriteHistory) -> int:
    """Return when any container was first taken from. What came before only set things up."""
    kinds = SiteKind.PEEK, SiteKind.POP
    takes = (at for at, event in enumerate(history.events) if event.site.kind in kinds)
    return next(takes, len(history.events))


def _is_spread(history: WriteHistory, event: int) -> bool:
    """Whether the value that was read or written is the character of the fire or the water."""
    rules, fields = history.world.rules, history.events[event].fields
    characters = {rules.tiles[tile].character for each in rules.maps for tile in each.sources}
    spellings = characters | {str(ord(each)) for each in characters}
    return len(fields) == 1 and str(fields[0][1]) in spellings
