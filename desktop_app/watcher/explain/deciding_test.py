"""Picks the test that refused a move, among the several branches that a program may try."""

from collections import Counter
from collections.abc import Sequence

from desktop_app.maze.maze import Cell
from desktop_app.watcher.explain.history import NAME, WriteHistory, names_in, taken_at
from desktop_app.watcher.explain.state_fields import state_test
from desktop_app.watcher.followed import Refusal
from desktop_app.watcher.record import Site, SiteKind


def deciding_test(history: WriteHistory, refusals: Sequence[Refusal]) -> int | None:
    """A test that only tells the tile is a branch that did not apply, so another comes first."""
    cell, last = refusals[0].cell, refusals[-1].test
    attempt = range(refusals[0].events.start, refusals[-1].events.stop)
    candidates = [last]
    if history.is_special(cell) and _is_about_tile(history, last, cell):
        candidates[:0] = _other_conditions(history, attempt, cell, history.line(last))
    # A test that is made again and again within one attempt belongs to a loop, and refuses nothing.
    runs = Counter(history.events[at].site for at in history.of_kind(SiteKind.TEST, attempt))
    candidates = [each for each in candidates if runs[history.events[each].site] <= len(refusals)]
    test = next((each for each in candidates if not _lets_through(history, each, cell)), None)
    return None if test is None else _first_alike(history, attempt, test)


def _first_alike(history: WriteHistory, attempt: range, test: int) -> int:
    """Several branches may repeat one test, and the first of them is the one meant."""
    events = history.events
    same = events[test].site.text, events[test].key
    tests = history.of_kind(SiteKind.TEST, attempt)
    return min(each for each in tests if (events[each].site.text, events[each].key) == same)


def _other_conditions(
    history: WriteHistory, attempt: range, cell: Cell, refusing: int
) -> list[int]:
    """Return each line's last test, the latest first, if it is about neither tile nor bounds.

    On the refusing line, that is the last test before those of the tile.
    """
    events, first = history.events, history.events[attempt.start].site
    lasts: dict[int, int] = {}
    for test in history.of_kind(SiteKind.TEST, attempt):
        # The loop over the moves makes its own test on an earlier line.
        line = history.line(test)
        is_own = events[test].site.function == first.function and line >= first.line
        if is_own and not (line == refusing and _is_about_tile(history, test, cell)):
            lasts.setdefault(line, test)
    target = _target_names(history, attempt)
    return [
        test
        for test in lasts.values()
        if not _is_about_tile(history, test, cell)
        and (search_write(history, test) or target.isdisjoint(names_in(events[test].site.text)))
    ]


def _target_names(history: WriteHistory, attempt: range) -> set[str]:
    """Return the variables, such as `nx` and `ny`, with which an attempt begins."""
    writes = list(history.of_kind(SiteKind.WRITE, attempt))[-len(history.followed.cell_fields) :]
    return {NAME.findall(history.events[write].site.name)[-1] for write in writes}


def _is_about_tile(history: WriteHistory, test: int, cell: Cell) -> bool:
    """Whether a test looks only at what the cell held before the search."""
    is_looked_up = any(history.is_about(read, cell) for read in history.reads_of(test))
    site, _, fields = history.events[test]
    is_spelt = ("'" in site.text or '"' in site.text) and any(
        history.spells(held, cell) for _, held in fields
    )
    is_mixed = state_test(history, range(test, test + 1)) is not None
    return (is_looked_up or is_spelt) and not (is_mixed or search_write(history, test))


def _lets_through(history: WriteHistory, test: int, cell: Cell) -> bool:
    """Whether a move onto the same tile was queued after the test had come out the same way."""
    maze, outcome = history.maze, history.events[test][:2]
    if not maze.area.holds(cell):
        return False
    moved = (e for e in history.entries if e.parent is not None and maze.area.holds(e.cell))
    alike = (history.attempt(entry) for entry in moved if maze[entry.cell] == maze[cell])
    return any(_stands(history, outcome, attempt) for attempt in alike)


def _stands(history: WriteHistory, outcome: tuple[Site, object], attempt: range) -> bool:
    """Whether a test came out so in an attempt, and its variables were then left alone."""
    names = set(NAME.findall(outcome[0].text))
    for site, key, _ in (history.events[at] for at in reversed(attempt)):
        if (site, key) == outcome:
            return True
        if site.kind is SiteKind.WRITE and not key and site.name in names:
            break
    return False


def search_write(history: WriteHistory, test: int) -> int | None:
    """Return the latest write, made by the search, to an element that a test read."""
    writes = (history.last_write(read) for read in history.reads_of(test))
    began = taken_at(history.taken[0])
    return max(
        (w for w in writes if w is not None and (w > began or _marks_a_start(history, w))),
        default=None,
    )


def _marks_a_start(history: WriteHistory, write: int) -> bool:
    return any(abs(e.pushed - write) <= 3 for e in history.entries if e.parent is None)
