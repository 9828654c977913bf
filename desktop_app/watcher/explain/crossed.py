"""Explains a program whose parts differ on which number is the row. All else follows from that."""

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


def crossed_push(history: WriteHistory) -> Blame | None:
    """Blame the first push whose cell is the one that its move tested, but transposed."""
    for entry in history.entries if history.maze.floors == 1 else ():
        parent = history.parent(entry)
        if (
            parent
            and entry.aimed
            and entry.cell == entry.aimed[::-1] != entry.aimed
            and not entry.states
        ):
            text = Message(
                "{move} passed its tests, but line {line} queued {cell}, "
                "with row and column swapped.",
                move=words.move(history, parent, entry.aimed),
                line=history.line(entry.pushed),
                cell=words.place(history.maze, entry.cell),
            )
            return Blame(text, history.line(entry.pushed), entry.pushed)
    return None


def either_is_swapped(history: WriteHistory) -> Message:
    """A search from a start that is swapped mirrors the right one, so either line may be wrong."""
    return Message(
        "Row and column are swapped there, or in the start that line {start} queued.",
        start=history.line(history.entries[0].pushed),
    )


def _blame(history: WriteHistory, read: int, move: Message) -> Blame:
    text = Message(
        "{move} looked up {element} at line {line}, with the column first.",
        move=move,
        element=words.element(history.events[read]),
        line=history.line(read),
    )
    return Blame(words.sentences(text, either_is_swapped(history)), history.line(read), read)
