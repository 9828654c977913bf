"""Says why a best route's wait, or its free switch, was not queued."""

from collections.abc import Iterator
from itertools import pairwise

from desktop_app.maze.maze import Cell
from desktop_app.search.motion import cells_along
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.deciding_test import search_write
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def missing_wait(history: WriteHistory, entry: Entry, cell: Cell) -> Blame | None:
    """A best route stays at the entry's cell, and then goes on to this one."""
    ahead = cells_along(entry.cell, cell)[0]
    if any(child.cell in (entry.cell, ahead, cell) for child in history.children(entry)):
        return None
    refusals = [each for each in entry.refusals if each.cell in (ahead, cell)]
    if not refusals or not history.truth.problem.unit.is_time:
        return None
    text = Message(
        "A best route waits at {origin} before it goes to {cell}. "
        "No wait was queued, and the move was refused at that moment: {outcome}.",
        origin=words.place(history.maze, entry.cell),
        cell=words.place(history.maze, cell),
        outcome=words.outcome(history, refusals[-1].test),
    )
    return Blame(text, history.line(refusals[-1].test), refusals[-1].test)


def missing_switch(history: WriteHistory, entry: Entry, mode: int) -> Blame | None:
    """A best route changes to this mode for free, and the entry's own mark stood in the way."""
    own = history.mode(entry)
    for test in _tests_of_switch(history, entry):
        write = search_write(history, test)
        if write is None or own is None or history.marked_by(write, entry.cell) is not entry:
            continue
        modes = history.world.modes
        said = Message(
            "A best route switches to {mode} at {cell}. That was not queued: {outcome}.",
            mode=modes.name(mode),
            cell=words.place(history.maze, entry.cell),
            outcome=words.outcome(history, test),
        )
        why = Message(
            "Line {line} set it earlier, {mode}.", line=history.line(write), mode=modes.phrase(own)
        )
        return Blame(words.sentences(said, why), history.line(test), test)
    return None


def _tests_of_switch(history: WriteHistory, entry: Entry) -> Iterator[int]:
    """A program tries to switch right after queueing the cell, or on finding the tile under it."""
    events, parent = history.events, history.parent(entry)
    if parent and parent.looked:
        admitted = next(history.of_kind(SiteKind.TEST, history.attempt(entry)), None)
        later = history.of_kind(SiteKind.TEST, range(entry.pushed, parent.looked.stop))
        if admitted is not None:
            yield from (test for test in later if events[test].site == events[admitted].site)
    tests = list(history.of_kind(SiteKind.TEST, entry.looked or range(0)))
    for test, before in pairwise(tests):
        tile = history.terrain.text_at(entry.cell)
        if tile in events[before].site.text and history.reads_tile(before, entry.cell):
            yield test
