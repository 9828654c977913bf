"""Follows a value in an entry back to the line that worked it out."""

import re
from itertools import pairwise

from desktop_app.rules.model import Holds
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.history import NAME, WriteHistory, names_in, taken_at
from desktop_app.watcher.explain.state_fields import (
    cell_names,
    held_in,
    is_worked_out,
    names_of,
    state_fields,
    title_of,
)
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind, Value

_UPDATE = re.compile(r"[-+|&^]=|\+\+|--")
_IN_CONSTRUCTOR = re.compile(r"(this|self)\b")
_SETTING_UP = 12  # A start is filled in within so many events before its push.
_LINES_TO_CALL = 3


def line_that_gave(history: WriteHistory, entry: Entry, field: int) -> int:
    """Follow a field's value back from the push, through the variables of that attempt."""
    names, event = names_of(history, field), entry.pushed
    operands = history.events[event].site.operands
    if len(operands) == len(entry.fields):
        names = _passed_on(operands[field])
    elif len(operands) == 2 and entry.fields[field][0] in ("first", "second"):
        names = names_in(operands[entry.fields[field][0] == "second"])
    elif history.events[event].site.kind is SiteKind.WRITE:  # The queue is an array.
        slots = history.of_kind(SiteKind.WRITE, history.attempt(entry))
        own = [each for each in slots if history.events[each].key][: len(entry.fields)]
        own = [each for each in own if _gives(history, each, held_in(entry, field))]
        names = names or history.names_used(event)
        if len(own) == 1:
            event, names = own[0], history.names_used(own[0])
    return line_behind(history, entry, event, names, held_in(entry, field))


def line_behind(
    history: WriteHistory, entry: Entry, event: int, names: set[str], held: Value
) -> int:
    """Follow a value back through the named variables, to where it was worked out."""
    parent = history.parent(entry)
    since = parent.looked.start if parent and parent.looked else max(0, event - _SETTING_UP)
    for write in history.of_kind(SiteKind.WRITE, range(since, event)):
        name = NAME.findall(history.events[write].site.name)[-1:]
        is_used = not names.isdisjoint(name) and name != [history.followed.container]
        if is_used and _gives(history, write, held) and _is_source(history, parent, write, since):
            passed = _passed_on(history.assigned(write)) - set(name) - cell_names(history)
            event, names = write, set() if _overwrites(history, entry, write) else passed
    return line_of_call(history, parent, event) if names else history.line(event)


def _is_source(history: WriteHistory, parent: Entry | None, write: int, since: int) -> bool:
    """Unpacking, a loop over directions, a constructor and input only hand a value on."""
    if history.takes_on(history.line(write)) or history.unpacks(write):
        return False
    if history.is_on_for_line(write) or _IN_CONSTRUCTOR.match(history.events[write].site.text):
        return False
    if parent is None:
        return "(" not in history.assigned(write) and not _repeats(history, write, since)
    return not (_repeats(history, write, since) or _is_shared_copy(history, parent, write))


def _is_shared_copy(history: WriteHistory, parent: Entry, write: int) -> bool:
    """Whether a write only copies a field of the entry, which several pushes then use."""
    pushes = {history.events[e.pushed].site for e in history.entries if e.parent is not None}
    if len(pushes) < 2 or "?" in (source := history.assigned(write)):
        return False
    alike = (at for at, (_, held) in enumerate(parent.fields) if held == history.number(write))
    return any(_passed_on(source) & names_of(history, field) for field in alike)


def _overwrites(history: WriteHistory, entry: Entry, write: int) -> bool:
    """Whether a write lost a value that the same move had given to the variable."""
    site, attempt = history.events[write].site, history.own_attempt(entry)
    earlier = (history.events[at] for at in range(attempt.start, write))
    return any(e.site.name == site.name and e.site.kind is site.kind and not e.key for e in earlier)


def line_of_call(history: WriteHistory, parent: Entry | None, event: int) -> int:
    """A helper that queues what it is given only passes a value on, so its call is named."""
    helper = history.events[event].site.function
    if parent is None or (caller := history.events[taken_at(parent)].site.function) == helper:
        return history.line(event)
    before = next(at for at in reversed(range(event)) if history.events[at].site.function == caller)
    lines = range(history.line(before), history.line(before) + _LINES_TO_CALL)
    call = re.compile(rf"(?<![\w.])(this\.|self\.)?{re.escape(helper)}\s*\(")
    return next((n for n in lines if call.search(history.source_line(n))), history.line(event))


def _passed_on(expression: str) -> set[str]:
    """Return the variables whose value an expression may give as it is. A sum gives none."""
    return set() if is_worked_out(expression) else names_in(expression)


def _repeats(history: WriteHistory, write: int, since: int) -> bool:
    """Whether a write, such as `keys &= 1023`, left a variable as it had just been set."""
    events, earlier = history.events, history.of_kind(SiteKind.WRITE, range(since, write))
    before = next((at for at in earlier if events[at].site.name == events[write].site.name), None)
    if before is None or events[before].fields != events[write].fields:
        return False
    return all(_UPDATE.search(history.text_of_line(each)) for each in (before, write))


def _gives(history: WriteHistory, write: int, held: Value) -> bool:
    """A cost may be negated on its way into a heap."""
    if isinstance(held, int):
        return history.number(write) in (held, -held)
    return [each for _, each in history.events[write].fields] == [held]


def origin_of_state(history: WriteHistory, entry: Entry) -> Message | None:
    """Say where a tile last set the one field of state, since a test of it may be innocent.

    A count that went up or down by one each time that it should needs no such note.
    """
    fields = state_fields(history)
    if len(fields) != 1:
        return None
    is_set = any(each.holds is Holds.TILES for each in history.world.rules.variables)
    steps = list(pairwise(history.chain(entry)))
    counted = sum(held_in(a, fields[0]) != held_in(b, fields[0]) for a, b in steps)
    if counted < sum(history.mode(a) != history.mode(b) for a, b in steps) and not is_set:
        return setting(history, entry, fields[0])
    for before, after in reversed(steps):
        old, held = held_in(before, fields[0]), held_in(after, fields[0])
        is_step = isinstance(old, int) and held in (old - 1, old + 1)
        if held != old and history.is_special(after.cell) and (is_set or not is_step):
            return setting(history, after, fields[0])
    return None


def setting(history: WriteHistory, entry: Entry, field: int) -> Message:
    return Message(
        "Line {line} set {name} to {value}, at {cell}.",
        line=line_that_gave(history, entry, field),
        name=title_of(history, entry, field),
        value=words.value(held_in(entry, field)),
        cell=words.place(history.maze, entry.cell),
    )
