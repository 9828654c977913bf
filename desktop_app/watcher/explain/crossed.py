"""Explains a program whose starts and lookups differ on which number is the row.

Either side may be the slip, and every other symptom follows from it, so both lines are named.
"""

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.record import SiteKind


def crossed_lookup(history: WriteHistory) -> Blame | None:
    """Blame the first move whose cell was looked up with its column before its row."""
    for entry in history.taken:
        tries = [(each.events, each.cell) for each in entry.refusals]
        tries += [(history.attempt(child), child.cell) for child in history.children(entry)]
        for events, cell in sorted(tries, key=lambda each: each[0].start):
            row, column = history.numbers_of(cell)
            reads = history.of_kind(SiteKind.READ, events)
            swapped = [read for read in reads if history.events[read].key[:2] == (column, row)]
            if swapped and row != column and history.maze.area.holds(cell):
                return _blame(history, min(swapped), words.move(history, entry, cell))
    return None


def _blame(history: WriteHistory, read: int, move: Message) -> Blame:
    text = Message(
        "{move} looked up {element} at line {line}, with the column first. "
        "Row and column are swapped there, or where line {start} queued the start.",
        move=move,
        element=words.element(history.events[read]),
        line=history.line(read),
        start=history.line(history.entries[0].pushed),
    )
    return Blame(text, history.line(read), read)
