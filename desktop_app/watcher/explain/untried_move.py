"""Blames a move that a program never tried, and finds the line that lists its moves."""

import re
from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import COMMENT, WriteHistory, taken_at
from desktop_app.watcher.explain.state_fields import state_test
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_LOOP = re.compile(r"^\W*(for|while|rep\w*)\b", re.IGNORECASE)
_MOST_LISTED, _LINES_TO_LOOP = 8, 5


class _Try(NamedTuple):
    """A move that was queued or refused."""

    began: int
    cell: Cell
    way: Cell


def never_tried(history: WriteHistory, entry: Entry, cell: Cell) -> Blame | None:
    assert entry.looked is not None
    wanted, rows = words.offset(entry.cell, cell), history.maze.floor_rows
    families = [
        {(way.down + way.floors * rows, way.right) for way in move.directions}
        for move in history.world.rules.moves
    ]
    family = next((each for each in families if wanted in each), None)
    if family is None:
        return None
    shared = {way for each in families if each is not family for way in each}
    tries = _tries(history, entry)
    # A whole kind of move, such as the knight's, may have been skipped.
    if (family - shared or family).isdisjoint(each.way for each in tries):
        return _skipped_kind(history, entry, cell)
    known = {each.way for other in history.taken for each in _tries(history, other)}
    if wanted in known or wanted in history.followed.ways:
        return None  # The direction is known, so a test that we did not follow refused it.
    if entry is history.taken[-1] and history.followed.strays:
        return None  # An illegal move may have ended the search in the middle of the tries.
    if len(tries) < len(family) and not _always_tries(history, len(tries)):
        return None
    own = _of_one_loop(history, tries, family, families) if shared else tries
    if len(_by_line(history, own)) > len(families) and not _repeated(history, entry):
        return None  # The moves are written out one by one, and a test may have stopped this one.
    count = len(history.world.rules.moves[families.index(family)].directions)
    is_short = sum(each.way not in shared - family for each in own) < count
    line = _line_of_moves(history, entry, own, wanted if is_short else None)
    return Blame(_not_among(history, entry, cell, own, line), line, history.attempts(entry)[-1][0])


def _not_among(
    history: WriteHistory, entry: Entry, cell: Cell, tries: list[_Try], line: int
) -> Message:
    move = words.move(history, entry, cell)
    # A step off one floor would be named as a cell of the next.
    if history.truth.problem.layout.has_floors or len(tries) > _MOST_LISTED:
        return Message("{move} is not among the moves tried (line {line}).", move=move, line=line)
    return Message(
        "{move} was never tried. The moves tried (line {line}) were: {ways}.",
        ways=tuple(words.way(history.maze, entry.cell, each.cell) for each in tries),
        move=move,
        line=line,
    )


def _tries(history: WriteHistory, entry: Entry) -> list[_Try]:
    queued = [(child.began or child.pushed, child.cell) for child in history.children(entry)]
    refused = [(each.events.start, each.cell) for each in entry.refusals]
    return [_Try(at, cell, words.offset(entry.cell, cell)) for at, cell in sorted(queued + refused)]


def _by_line(history: WriteHistory, tries: list[_Try]) -> list[list[_Try]]:
    groups = defaultdict(list)
    for each in tries:
        groups[history.line(each.began)].append(each)
    return list(groups.values())


def _of_one_loop(
    history: WriteHistory, tries: list[_Try], family: set[Cell], families: list[set[Cell]]
) -> list[_Try]:
    """Each kind of move may have a loop of its own. Pick the one whose moves are most alike."""

    def likeness(group: list[_Try]) -> float:
        ways = {each.way for each in group}
        return 0 if ways != family and ways in families else len(ways & family) / len(ways | family)

    best = max(_by_line(history, tries), key=likeness)
    return best if len(best) > 1 else tries


def _skipped_kind(history: WriteHistory, entry: Entry, cell: Cell) -> Blame | None:
    test = state_test(history, entry.looked or range(0))
    if test is None or not _ends_the_tries(history, entry, test):
        return None
    move, outcome = words.move(history, entry, cell), words.outcome(history, test)
    text = Message("{move} was never tried: {outcome}.", move=move, outcome=outcome)
    return Blame(text, history.line(test), test)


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


def line_of_move(history: WriteHistory, parent: Entry, child: Entry) -> int:
    """Return the line that lists the moves of the kind that queued an entry."""
    groups = _by_line(history, _tries(history, parent))
    began = child.began or child.pushed
    own = next(group for group in groups if any(each.began == began for each in group))
    return _line_of_moves(history, parent, own)


def _line_of_moves(
    history: WriteHistory, entry: Entry, tries: list[_Try], missing: Cell | None = None
) -> int:
    """Return the line of the moves' table, or else that of the code which uses it.

    `missing` is given if there are too few moves. A loop's bound is then likelier than its table.
    """
    if (repeated := _repeated(history, entry)) and len(_by_line(history, tries)) > 1:
        return history.line(repeated.pushed)
    start = tries[0].began
    loops = _loops_around(history, entry, start)
    if missing and loops and _is_counted(history, loop := _loop_for(loops, tries, missing)):
        return loop
    steps = [at for at in range(start, start + 4) if at in (entry.looked or ())]
    lines = {history.line(at) for at in steps if history.events[at].site.kind is not SiteKind.TEST}
    above = range(loops[-1], history.line(start))[-2:] if loops else ()
    names = {name for line in (*above, *loops, *lines) for name in history.names_on(line)}
    tables = sorted(filter(None, map(history.table_line, names)))
    lopsided = [line for line in tables if _is_lopsided(history.source_line(line))]
    # A table that looks right may be used wrongly, so then the line that uses it is named.
    is_inline = loops and not tables and not _is_counted(history, loops[-1])
    is_lookup = loops and history.events[start].key  # Its line need not work out the move.
    return next(iter(lopsided), loops[-1] if is_inline or is_lookup else history.line(start))


def _repeated(history: WriteHistory, entry: Entry) -> Entry | None:
    """Return a move that was queued twice from an entry."""
    pairs = combinations(history.children(entry), 2)
    return next((first for first, second in pairs if first.fields == second.fields), None)


def _loops_around(history: WriteHistory, entry: Entry, start: int) -> list[int]:
    """Return the lines of the loops at which a move begins, the outer one first."""
    site, take = history.events[start].site, history.events[taken_at(entry)].site
    first = take.line + 1 if site.function == take.function else site.line - _LINES_TO_LOOP
    loops = [n for n in range(max(1, first), site.line + 2) if _LOOP.search(history.source_line(n))]
    return [each for each in loops[-2:] if loops[-1] - each <= 2]


def _loop_for(loops: list[int], tries: list[_Try], missing: Cell) -> int:
    """Of two nested loops, the outer one goes over the number that changes more slowly."""
    slow = 0 if len(tries) < 2 or tries[0].way[0] == tries[1].way[0] else 1
    return loops[-1] if any(each.way[slow] == missing[slow] for each in tries) else loops[0]


def _is_counted(history: WriteHistory, loop: int) -> bool:
    return bool(re.search(r"\brange\b|;|^\W*(while|rep)", history.source_line(loop), re.IGNORECASE))


def _is_lopsided(table: str) -> bool:
    """Moves come in opposite pairs, so the numbers of a right table add up to 0."""
    code = re.sub(r"\w\[\d+\](\[\d+\])*", "", COMMENT.sub("", table))
    return sum(map(int, re.findall(r"-?\b\d\b", code))) != 0
