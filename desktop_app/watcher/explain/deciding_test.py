"""Picks the test that refused a move, among the several branches that a program may try."""

from collections import Counter
from collections.abc import Sequence

from desktop_app.maze.maze import Cell
from desktop_app.watcher.decode_moves import outcome_of
from desktop_app.watcher.explain.history import NAME, WriteHistory, names_in, taken_at
from desktop_app.watcher.explain.state_fields import held_in, state_fields, state_test
from desktop_app.watcher.followed import Entry, Refusal
from desktop_app.watcher.record import Site, SiteKind


def deciding_test(history: WriteHistory, entry: Entry, refusals: Sequence[Refusal]) -> int | None:
    """A test that only tells the tile is a branch that did not apply, so another comes first."""
    cell, last = refusals[0].cell, refusals[-1].test
    attempt = range(refusals[0].events.start, refusals[-1].events.stop)
    candidates = [last]
    if _is_about_tile(history, last, cell) or _is_other_branch(history, attempt, last, cell):
        others = _other_conditions(history, attempt, cell, history.line(last))
        if not history.is_special(cell):
            others = [each for each in others if search_write(history, each)]
            others += _test_for_floor(history, attempt, cell)
        met = _sites_met_by_like_moves(history, entry, cell)
        candidates[:0] = sorted(others, key=lambda each: history.events[each].site not in met)
    # A test that is made with one value after another belongs to a loop, and refuses nothing.
    made = {history.events[at] for at in history.of_kind(SiteKind.TEST, attempt)}
    runs = Counter(each.site for each in made)
    candidates = [each for each in candidates if runs[history.events[each].site] <= len(refusals)]
    test = next(
        (each for each in candidates if not _is_other_branch(history, attempt, each, cell)), None
    )
    return None if test is None else _first_alike(history, attempt, test)


def _is_other_branch(history: WriteHistory, attempt: range, test: int, cell: Cell) -> bool:
    """Whether a test only chose a branch, as it or its twin did for a move that was queued."""
    if _is_for_other_tiles(history, test, cell):
        return True
    twin = _first_alike(history, attempt, test)
    return _lets_through(history, test, cell) or _lets_through(history, twin, cell)


def _is_for_other_tiles(history: WriteHistory, test: int, cell: Cell) -> bool:
    """Whether a test of the tile is the goal's, or one that plain floor has never passed."""
    followed, (site, is_true) = history.followed, outcome_of(history.events[test])
    if history.is_special(cell) and history.names_goal(test):
        return True
    if cell in history.terrain.landmarks or not followed.onto_floor:
        return False
    is_for_others = (site, not is_true) in followed.passing - followed.onto_floor
    return is_for_others and _is_about_tile(history, test, cell)


def _sites_met_by_like_moves(history: WriteHistory, entry: Entry, cell: Cell) -> set[Site]:
    """Return where the moves went that were queued onto such a tile, from the same state."""
    fields, maze = state_fields(history), history.maze
    state = [held_in(entry, field) for field in fields]
    alike = (each for each in history.taken if [held_in(each, f) for f in fields] == state)
    children = (child for each in alike for child in history.children(each))
    inside = (each for each in children if maze.area.holds(each.cell) and maze.area.holds(cell))
    spans = (history.own_attempt(each) for each in inside if maze[each.cell] == maze[cell])
    return {history.events[at].site for span in spans for at in span}


def _test_for_floor(history: WriteHistory, attempt: range, cell: Cell) -> list[int]:
    """A start or a goal is meant for the branch that takes plain floor, whose test then failed."""
    passed = history.followed.onto_floor
    failed = [
        test
        for test in history.of_kind(SiteKind.TEST, attempt)
        for site, is_true in [outcome_of(history.events[test])]
        if (site, not is_true) in passed and (site, is_true) not in passed
        if _is_about_tile(history, test, cell)
    ]
    return failed[-1:]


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
    writes = (history.variable_write(name, test) for name in names_in(site.text))
    held = (history.events[write].fields[0][1] for write in writes if write is not None)
    is_spelt = is_spelt or any(isinstance(e, str) and history.spells(e, cell) for e in held)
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


def search_write(history: WriteHistory, test: int, cell: Cell | None = None) -> int | None:
    """Return the latest write, made by the search, to an element that a test read.

    A test may compare the elements of two cells. Only that of `cell` counts then.
    """
    reads = list(history.reads_of(test))
    own = [read for read in reads if cell and history.is_about(read, cell)]
    writes = map(history.last_write, own or reads)
    began = taken_at(history.taken[0])
    return max(
        (w for w in writes if w is not None and (w > began or _marks_a_start(history, w))),
        default=None,
    )


def _marks_a_start(history: WriteHistory, write: int) -> bool:
    return any(abs(e.pushed - write) <= 3 for e in history.entries if e.parent is None)
