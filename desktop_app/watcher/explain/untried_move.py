"""Blames a move that a program never tried, and finds the line that lists its moves."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import combinations

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import (
    WriteHistory,
)
from desktop_app.watcher.explain.state_fields import (
    state_test,
)
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def never_tried(history: WriteHistory, entry: Entry, cell: Cell) -> Blame | None:
    assert entry.looked is not None
    world, wanted = history.world, words.offset(entry.cell, cell)
    tried = history.attempts(entry)
    offsets = {words.offset(entry.cell, each) for _, each in tried}
    rows = history.maze.floor_rows
    families = [
        [(way.down + way.floors * rows, way.right) for way in move.directions]
        for move in world.rules.moves
    ]
    family = next((each for each in families if wanted in each), None)
    if family is None:
        return None
    move = words.move(history, entry, cell)
    shared = {way for each in families if each is not family for way in each}
    # A whole kind of move, such as the knight's, may have been skipped.
    if offsets.isdisjoint(set(family) - shared or family):
        test = state_test(history, entry.looked)
        if test is None or not _ends_the_tries(history, entry, test):
            return None
        outcome = words.outcome(history, test)
        text = Message("{move} was never tried: {outcome}.", move=move, outcome=outcome)
        return Blame(text, history.line(test), test)
    for other in history.taken:
        if any(words.offset(other.cell, each) == wanted for _, each in history.attempts(other)):
            return None  # The direction is known, so a test that we did not follow refused it.
    if entry is history.taken[-1] and history.followed.strays:
        return None  # An illegal move may have ended the search in the middle of the tries.
    if len(tried) < len(family) and not _always_tries(history, len(tried)):
        return None
    others = shared.difference(family)
    own = [each for _, each in tried if words.offset(entry.cell, each) not in others]
    is_short = len(own if others else tried) < len(family)
    line = line_of_moves(history, entry, others, is_short=is_short)
    if history.maze.floors > 1:  # A step off one floor would be named as a cell of the next.
        text = Message("{move} is not among the moves tried (line {line}).", move=move, line=line)
        return Blame(text, line, tried[-1][0])
    text = Message(
        "{move} was never tried. The moves tried (line {line}) were: {ways}.",
        ways=tuple(words.way(history.maze, entry.cell, each) for _, each in tried),
        move=move,
        line=line,
    )
    return Blame(text, line, tried[-1][0])


def _ends_the_tries(history: WriteHistory, entry: Entry, test: int) -> bool:
    """If more than a loop's own tests follow, the moves may have been tried without our seeing."""
    assert entry.looked is not None
    stop = next((end for end, _ in history.attempts(entry) if end > test), entry.looked.stop)
    runs = Counter(history.events[at].site for at in range(test + 1, stop))
    return max(runs.values(), default=0) <= 2


def _always_tries(history: WriteHistory, count: int) -> bool:
    """The last entry's moves may be cut off by the search's end, so only the others are proof."""
    counts = {len(history.attempts(each)) for each in history.taken[:-1]}
    return count > 1 and max(counts, default=count) == count and (bool(counts) or count > 2)


def line_of_moves(
    history: WriteHistory, entry: Entry, others: Collection[Cell] = (), *, is_short: bool = False
) -> int:
    """Return the line that lists the moves: their table, or else the loop over them.

    `others` are the offsets of other kinds of move, which have a loop of their own.
    """
    children = history.children(entry)
    for first, second in combinations(children, 2):
        if first.cell == second.cell and first.fields == second.fields:
            return history.line(first.pushed)  # The same move is made twice.
    refusals = ((taken.cell, each) for taken in history.taken for each in taken.refusals)
    own = (each for cell, each in refusals if words.offset(cell, each.cell) not in others)
    refusal = next(own, None)
    if refusal is None:
        return history.line(history.attempts(entry)[0][0])
    start = refusal.events.start
    lead = [at for at in range(start - 4, start) if 0 < history.line(start) - history.line(at) < 4]
    loop = lead[-1] if lead else start
    # A counted loop that makes too few moves may have a right table and a wrong bound.
    is_counted = "range" in history.names_used(loop)
    if is_short and (is_counted or history.events[loop].site.kind is SiteKind.TEST):
        return history.line(loop)
    steps = [at for at in refusal.events[:4] if history.events[at].site.kind is not SiteKind.TEST]
    names = {name for at in (loop, start, *steps) for name in history.names_used(at)}
    tables = map(history.table_line, names)
    lines = sorted(filter(None, tables))
    lopsided = [line for line in lines if _is_lopsided(history.code.split("\n")[line - 1])]
    # A table that looks right may be used wrongly, so then the line that uses it is named.
    return next(iter(lopsided), history.line(start if lines else loop))


def _is_lopsided(table: str) -> bool:
    """Moves come in opposite pairs, so the numbers of a right table add up to 0."""
    code = re.sub(r"//.*|#.*|\w\[\d+\](\[\d+\])*", "", table)
    return sum(map(int, re.findall(r"-?\b\d\b", code))) != 0
