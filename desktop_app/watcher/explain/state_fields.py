"""Tells which fields of an entry hold state, what they are called, and which line set them."""

import re
from collections import defaultdict
from itertools import pairwise, takewhile

from desktop_app.rules.model import Holds
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.history import NAME, WriteHistory, names_in, taken_at
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind, Value

_UPDATE = re.compile(r"[-+|&^]=|\+\+|--")
_ARITHMETIC = re.compile(r"[\w)]\s*(?:[+*^]|-(?!>)|\|(?!\|)|&(?!&)|<<)")
_SUBSCRIPT = re.compile(r"\[.*?\]")
_IN_CONSTRUCTOR = re.compile(r"(this|self)\b")
_MOST_SAMPLES, _LINES_TO_CALL = 8, 3
_SETTING_UP = 12  # A start is filled in within so many events before its push.


def state_fields(history: WriteHistory) -> list[int]:
    """Return the fields of an entry that hold state, such as keys or the walls broken."""
    followed, entries = history.followed, history.entries
    if followed.is_backward or not history.world.rules.variables:
        return []
    count = len(entries[0].fields)
    if any(len(entry.fields) != count for entry in entries):
        return []
    if any(held == "?" for _, held in entries[-1].fields):
        return []  # The probes could not read a field, and the state may be in it.
    others = [
        field
        for field in range(count)
        if field not in (*followed.cell_fields, followed.cost_field)
        and isinstance(held_in(entries[0], field), int)
    ]
    if len(others) == 1 and _is_no_cost(history, others[0]):
        return others
    tests = _is_steady, _is_an_index, _counts_down
    return [field for field in others if any(test(history, field) for test in tests)]


def _is_no_cost(history: WriteHistory, field: int) -> bool:
    """Whether the cost is known to be kept elsewhere, and the field is no copy of it."""
    priced = [(e.cost, held_in(e, field)) for e in history.entries if e.cost is not None]
    return len({held - cost for cost, held in priced if isinstance(held, int)}) > 1


def _is_steady(history: WriteHistory, field: int) -> bool:
    """Whether a field stays the same on most steps that leave the true mode alone."""
    steps = [(parent, entry) for entry in history.entries if (parent := history.parent(entry))]
    kept = [(a, b) for a, b in steps if held_in(a, field) == held_in(b, field)]

    def count_plain(pairs: list[tuple[Entry, Entry]]) -> int:
        return sum(bool(b.states) and history.mode(a) == history.mode(b) for a, b in pairs)

    return bool(kept) and not _is_ticking(history) and 2 * count_plain(kept) >= count_plain(steps)


def _plain_steps(history: WriteHistory) -> list[tuple[Entry, Entry]]:
    moved = (e for e in history.entries if e.states and not history.is_special(e.cell))
    return [(a, b) for b in moved if (a := history.parent(b)) and not history.is_special(a.cell)]


def has_facing(history: WriteHistory) -> bool:
    return any(each.holds is Holds.DIRECTION for each in history.world.rules.variables)


def _is_ticking(history: WriteHistory) -> bool:
    """Whether every step between plain cells changes the true mode, as with a timer."""
    steps = _plain_steps(history)
    is_one_move = (
        sum(bool(move.directions) and not move.stays for move in history.world.rules.moves) == 1
    )
    changes = all(history.mode(a) != history.mode(b) for a, b in steps)
    return bool(steps) and is_one_move and changes and not has_facing(history)


def _counts_down(history: WriteHistory, field: int) -> bool:
    """Whether a field falls by one on each plain step, as a timer in the true mode does."""
    falls = (_falls(held_in(a, field), held_in(b, field)) for a, b in _plain_steps(history))
    return history.entries[0].cost is not None and _is_ticking(history) and all(falls)


def _falls(old: Value, new: Value) -> bool:
    return isinstance(old, int) and new == old - 1


def _is_an_index(history: WriteHistory, field: int) -> bool:
    """Whether a field that is known not to be the cost indexes an array, beside the cell."""
    least = len(history.followed.cell_fields) + 1
    sites = {e.site for e in history.events if e.site.kind is SiteKind.READ and len(e.key) >= least}
    names = {name for site in sites for name in NAME.findall(site.text)}
    return history.entries[0].cost is not None and not names.isdisjoint(names_of(history, field))


def names_of(history: WriteHistory, field: int) -> set[str]:
    """Return the names by which the program knows a field, where it queues or takes an entry."""
    names = set(NAME.findall(history.entries[0].fields[field][0])[-1:])
    for site in {history.events[entry.pushed].site for entry in history.entries}:
        if len(site.operands) == len(history.entries[0].fields):
            names |= {
                NAME.findall(part)[-1]
                for part in site.operands[field : field + 1]
                if NAME.search(part)
            }
    names |= _copies_of(history, field)
    return names | {name for name in [_unpacked_name(history, field)] if name}


def _copies_of(history: WriteHistory, field: int) -> set[str]:
    """Return the variables that get a field's value whenever an entry is taken."""
    samples = {entry.fields[field : field + 1]: entry for entry in history.taken}
    copies = []
    for entry in list(samples.values())[:_MOST_SAMPLES] if len(samples) > 1 else ():
        events = (history.events[at] for at in entry.looked or ())
        lead = takewhile(lambda each: each.site.kind is not SiteKind.TEST, events)
        own = [held for _, held in entry.fields[field : field + 1]]
        writes = (each for each in lead if each.site.kind is SiteKind.WRITE and not each.key)
        copies.append({e.site.name for e in writes if [held for _, held in e.fields] == own})
    return set.intersection(*copies) if copies else set()


def _unpacked_name(history: WriteHistory, field: int) -> str:
    """Return the variable that a field is unpacked into, as in `r, c, keys = queue.popleft()`."""
    names = {_unpacked_names(history, entry)[field] for entry in history.taken[:_MOST_SAMPLES]}
    return names.pop() if len(names) == 1 else ""


def _unpacked_names(history: WriteHistory, entry: Entry) -> dict[int, str]:
    start, values = taken_at(entry) + 1, [(held,) for _, held in entry.fields]
    writes = [
        e for e in history.events[start : start + len(values)] if e.site.kind is SiteKind.WRITE
    ]
    is_whole = [tuple(held for _, held in each.fields) for each in writes] == values
    return defaultdict(str, enumerate(each.site.name for each in writes) if is_whole else ())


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
        is_used = not names.isdisjoint(name) and not history.takes_on(history.line(write))
        is_used = is_used and name != [history.followed.container]  # That is another field.
        is_used = is_used and "for" not in history.names_used(write)  # That is a direction.
        is_used = is_used and not _IN_CONSTRUCTOR.match(history.events[write].site.text)
        is_used = is_used and (parent is not None or "(" not in history.assigned(write))  # Input.
        is_used = is_used and not _repeats(history, write, since)
        is_used = is_used and not (parent and _is_shared_copy(history, parent, write))
        if is_used and _gives(history, write, held) and not history.unpacks(write):
            passed = _passed_on(history.assigned(write)) - set(name) - cell_names(history)
            event, names = write, set() if _overwrites(history, entry, write) else passed
    return line_of_call(history, parent, event) if names else history.line(event)


def _is_shared_copy(history: WriteHistory, parent: Entry, write: int) -> bool:
    """Whether a write only copies a field of the entry, which several pushes then use."""
    pushes = {history.events[e.pushed].site for e in history.entries if e.parent is not None}
    own = (
        names_of(history, at)
        for at, (_, held) in enumerate(parent.fields)
        if held == history.number(write)
    )
    passed = _passed_on(history.assigned(write))
    return (
        len(pushes) > 1
        and "?" not in history.assigned(write)
        and any(passed & each for each in own)
    )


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
    bare = _SUBSCRIPT.sub("", expression)
    return set() if _ARITHMETIC.search(bare) else names_in(expression)


def _repeats(history: WriteHistory, write: int, since: int) -> bool:
    """Whether a write, such as `keys &= 1023`, left a variable as it had just been set."""
    events, earlier = history.events, history.of_kind(SiteKind.WRITE, range(since, write))
    before = next((at for at in earlier if events[at].site.name == events[write].site.name), None)
    if before is None or events[before].fields != events[write].fields:
        return False
    return all(_UPDATE.search(history.text_of_line(each)) for each in (before, write))


def cell_names(history: WriteHistory) -> set[str]:
    return {name for field in history.followed.cell_fields for name in names_of(history, field)}


def _gives(history: WriteHistory, write: int, held: Value) -> bool:
    """A cost may be negated on its way into a heap."""
    if isinstance(held, int):
        return history.number(write) in (held, -held)
    return [each for _, each in history.events[write].fields] == [held]


def title_of(history: WriteHistory, entry: Entry, field: int) -> object:
    own, parts = entry.fields[field][0], history.events[entry.pushed].site.operands
    if NAME.fullmatch(own) and own not in ("first", "second"):
        return words.code(own)
    if name := _unpacked_name(history, field):
        return words.code(name)
    if len(copies := _copies_of(history, field)) == 1:
        return words.code(min(copies))
    if len(parts) == len(entry.fields) and _is_plain_name(parts[field]):
        return words.code(parts[field])
    return Message("field {number}", number=field + 1)


def _is_plain_name(text: str) -> bool:
    return not (words.is_literal(text) or _ARITHMETIC.search(_SUBSCRIPT.sub("", text)))


def held_in(entry: Entry, field: int) -> Value:
    return entry.fields[field][1]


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


def is_unchecked(history: WriteHistory, test: int) -> bool:
    """Whether a test reads one of several fields of state. Only a single one can be checked."""
    varying = [each for each in history.world.state_layout.fields if each.values > 1]
    fields = set(range(len(history.entries[0].fields))) - set(history.followed.cell_fields)
    names = {name for field in fields for name in names_of(history, field)}
    return len(varying) > 1 and bool(names & names_in(history.events[test].site.text))


def state_names(history: WriteHistory) -> set[str]:
    """A variable of the cell may hold the same numbers as the state by chance."""
    names = {name for field in state_fields(history) for name in names_of(history, field)}
    return names and names - cell_names(history)


def state_test(history: WriteHistory, events: range) -> int | None:
    """Return the last test of the entry's own state, such as whether it holds a key."""
    names = state_names(history)
    for test in history.of_kind(SiteKind.TEST, events):
        text = history.events[test].site.text
        is_named = any(_is_field(history, test, name) for name in names & names_in(text))
        if is_named and not re.search(r"\bin\b|\.(count|contains|find)", text):
            return test
    return None


def _is_field(history: WriteHistory, test: int, name: str) -> bool:
    """A variable elsewhere in the program may have the same name as a field of the entries."""
    site, entry = history.events[test].site, history.looking_at(test)
    is_in_helper = entry is None or history.events[taken_at(entry)].site.function != site.function
    is_member = bool(re.search(rf"(\.|->)\s*{name}\b|\b{name}\s*\[", site.text))
    return is_in_helper or is_member or history.variable_write(name, test) is not None
