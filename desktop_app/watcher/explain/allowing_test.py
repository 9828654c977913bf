"""Finds the test that should have stopped an illegal move, and did not."""

from desktop_app.maze.maze import Cell
from desktop_app.rules.checked import checked
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.history import ORDERING, WriteHistory, names_in
from desktop_app.watcher.explain.state_fields import cell_names, state_names, state_test
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Event, SiteKind, Value


def allowing_test(history: WriteHistory, parent: Entry, entry: Entry) -> int | None:
    assert parent.looked is not None
    attempt = history.own_attempt(entry)
    if not history.maze.area.holds(entry.cell):
        return _bound_passed(history, entry)
    if may_carry(history, entry.cell) or not is_open(history, entry.cell):
        return None  # No state allows standing on a stair or a wall, so no test of it is to blame.
    # A program that queues even walls tests each entry only as it takes it.
    is_late = not all(is_open(history, each.cell) for each in history.entries)
    takers = (entry, parent) if is_late else (parent, entry)
    takings = () if entry.began is None else map(history.taking, takers)
    for events in (attempt, *takings):
        test = state_test(history, events)
        if test is not None and (events is attempt or _may_drop_entry(history, test)):
            return _inside_call(history, range(events.start, test), test)
    return _test_for_this_tile(history, entry)


def filters_late(history: WriteHistory) -> bool:
    """Whether the program queues closed cells on purpose, and drops them as it takes them."""
    closed = (each for each in history.taken[:-1] if not is_open(history, each.cell))
    return any(not history.attempts(each) for each in closed)


def _bound_passed(history: WriteHistory, entry: Entry) -> int | None:
    """Return the one comparison of the number that is out of range with the edge that it passed."""
    if history.maze.floors > 1:
        return None
    axis = 0 if entry.cell[0] not in range(history.maze.rows) else 1
    number, is_low = entry.cell[axis] + history.followed.origin, entry.cell[axis] < 0
    events = history.taking(entry) if filters_late(history) else history.own_attempt(entry)
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, events)
        if ORDERING.search((event := history.events[test]).site.text)
        if len(event.fields) == len(event.site.operands) == 2 and not any(history.reads_of(test))
        if any(map(words.is_literal, event.site.operands)) == is_low
        if _first_variable(event) == number
    ]
    return tests[0] if len(tests) == 1 else None


def _first_variable(test: Event) -> Value | None:
    pairs = zip(test.site.operands, test.fields, strict=True)
    return next((held for text, (_, held) in pairs if not words.is_literal(text)), None)


def _inside_call(history: WriteHistory, before: range, test: int) -> int:
    """If a test calls a helper, the helper's own test of the state says more."""
    inner = state_test(history, before)
    if inner is None:
        return test
    is_called = f"{history.events[inner].site.function}(" in history.events[test].site.text
    return inner if is_called else test


def _may_drop_entry(history: WriteHistory, test: int) -> bool:
    """A test of an entry's state against something just worked out is a shortcut, and no rule."""
    others = names_in(history.events[test].site.text) - state_names(history)
    is_worked_out = any(history.variable_write(name, test) is not None for name in others)
    return not (is_worked_out or _is_made_for_moves(history, test))


def _is_made_for_moves(history: WriteHistory, test: int) -> bool:
    """Outside a move's own attempt, a test that is made for each move was about another one."""
    site, events = history.events[test].site, history.events
    spans = [each.events for entry in history.taken for each in entry.refusals]
    return any(events[at].site == site for span in spans for at in span)


def _test_for_this_tile(history: WriteHistory, entry: Entry) -> int | None:
    """Return the first test that no plain tile gets, unless it only looks up the cell."""
    if not history.is_special(entry.cell):
        return None
    plain = [e for e in history.entries if e.parent is not None and not history.is_special(e.cell)]
    usual = {history.events[event].site for each in plain for event in history.attempt(each)}
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, history.own_attempt(entry))
        if history.events[test].site not in usual
        and not reads_grid(history, test)
        and not names_in(history.events[test].site.text) & cell_names(history)
        and not history.reads_tile(test, entry.cell)
        and not any(history.spells(held, entry.cell) for _, held in history.events[test].fields)
    ]
    return tests[-1] if tests and plain else None


def reads_grid(history: WriteHistory, test: int) -> bool:
    return any(len(history.events[read].key) > 1 for read in history.reads_of(test))


def may_carry(history: WriteHistory, cell: Cell) -> bool:
    """A stair or a teleport makes one move look like another."""
    if not history.is_special(cell):
        return False
    rules = history.world.rules
    kind = rules.kind_of[history.maze[cell]]
    return bool(kind.carries) or "to" in checked(rules).changed_by([kind.rule])


def is_open(history: WriteHistory, cell: Cell) -> bool:
    return history.maze.area.holds(cell) and history.maze[cell] not in history.world.rules.walls
