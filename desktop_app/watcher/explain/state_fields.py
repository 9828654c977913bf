"""Tells which fields of an entry hold state, what they are called, and which tests read them."""

import re
from collections import defaultdict

from desktop_app.rules.model import Holds
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.history import NAME, WriteHistory, names_in, taken_at
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind, Value

_ARITHMETIC = re.compile(r"[\w)]\s*(?:[+*^]|-(?!>)|\|(?!\|)|&(?!&)|<<)")
_SUBSCRIPT = re.compile(r"\[.*?\]")
_MOST_SAMPLES = 8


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
    entries = list(samples.values())[:_MOST_SAMPLES] if len(samples) > 1 else ()
    copies = [{name for at, name in e.copies(history.events) if at == field} for e in entries]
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


def cell_names(history: WriteHistory) -> set[str]:
    return {name for field in history.followed.cell_fields for name in names_of(history, field)}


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
    return not (words.is_literal(text) or is_worked_out(text))


def is_worked_out(expression: str) -> bool:
    """Whether an expression has arithmetic outside its subscripts."""
    return bool(_ARITHMETIC.search(_SUBSCRIPT.sub("", expression)))


def held_in(entry: Entry, field: int) -> Value:
    return entry.fields[field][1]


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
