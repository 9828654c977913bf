"""Finds where a chain's own state, such as its keys, parts from the true one, and who wrote it."""

from collections.abc import Iterator
from itertools import pairwise

from desktop_app.rules.model import Holds
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import NAME, WriteHistory, is_same_element, names_in
from desktop_app.watcher.explain.state_fields import held_in, names_of, state_fields, title_of
from desktop_app.watcher.explain.state_mismatch import mismatched_state
from desktop_app.watcher.explain.value_trail import line_of_call, line_that_gave
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def wrong_state(history: WriteHistory, entry: Entry) -> Blame | None:
    """Blame the first step of an entry's chain at which its one field of state goes wrong."""
    fields = state_fields(history)
    varying = [each for each in history.world.state_layout.fields if each.values > 1]
    if len(varying) == 1 and (lost := _count_not_added(history, entry, fields)):
        return lost
    if len(fields) != 1 or len(varying) > 1 or not _is_in_use(history, fields[0]):
        return None
    chain, field = history.chain(entry), fields[0]
    if fault := next(filter(None, _faults(history, chain, field)), None):
        return fault
    is_exact = not any(_may_change(history, *step, field) for step in _changes(chain, field))
    return mismatched_state(history, chain, field) if is_exact else None


def _changes(chain: list[Entry], field: int) -> list[tuple[Entry, Entry]]:
    return [(a, b) for a, b in pairwise(chain) if held_in(a, field) != held_in(b, field)]


def _count_not_added(history: WriteHistory, entry: Entry, steady: list[int]) -> Blame | None:
    """Blame a count that only ever tells the tile at its cell, and so forgets those before."""
    followed, entries = history.followed, history.entries
    if followed.is_backward or any(v.holds is Holds.TILES for v in history.world.rules.variables):
        return None
    if len({len(each.fields) for each in entries}) != 1:
        return None
    fields = [
        field
        for field in range(len(entry.fields))
        if field not in (*followed.cell_fields, followed.cost_field) and _tells_tile(history, field)
    ]
    if len(fields) != 1 or not set(steady) <= set(fields):
        return None
    (field,) = fields
    for before, after in pairwise(history.chain(entry)):
        if before.parent is None or not history.is_special(before.cell):
            continue
        modes = history.mode(entries[before.parent]), history.mode(before)
        if None in modes or modes[0] == modes[1]:
            return None
        if not history.is_special(after.cell):
            is_kept = history.mode(after) == modes[1]
            return _changed(history, before, after, field) if is_kept else None
        if not history.truth.case.numbers:  # With no limit in the input, it may be just a flag.
            return None
        line = line_that_gave(history, after, field)
        text = Message(
            "{move} should be counted in {name}, but after line {line} that is {old} again.",
            line=line,
            **_parts(history, before, after, field),
        )
        return Blame(text, line, after.pushed)
    return None


def _tells_tile(history: WriteHistory, field: int) -> bool:
    """Whether a field has one value on special tiles, and goes back to its first on the others."""
    first, moved = (
        held_in(history.entries[0], field),
        [e for e in history.entries if e.parent is not None],
    )
    special = {held_in(each, field) for each in moved if history.is_special(each.cell)}
    plain = [each for each in moved if not history.is_special(each.cell)]
    goes_back = any(held_in(history.chain(each)[-2], field) != first for each in plain)
    is_plain_alike = all(held_in(each, field) == first for each in plain)
    return len(special) == 1 and first not in special and is_plain_alike and goes_back


def _is_in_use(history: WriteHistory, field: int) -> bool:
    if len({held_in(entry, field) for entry in history.entries}) > 1:
        return True
    sites = {event.site for event in history.events}
    texts = " ".join(site.text for site in sites if site.kind in (SiteKind.TEST, SiteKind.READ))
    return not names_of(history, field).isdisjoint(NAME.findall(texts))


def _faults(history: WriteHistory, chain: list[Entry], field: int) -> Iterator[Blame | None]:
    """Some programs apply a tile's rule only on leaving it, so a change may come one step late."""
    is_owed = False
    for number, (before, after) in enumerate(pairwise(chain), 1):
        changes = held_in(before, field) != held_in(after, field)
        if changes and not is_owed:
            yield _leak(history, before, after, field)
        modes = history.mode(before), history.mode(after)
        if None in modes:
            return
        should_change = modes[0] != modes[1]
        if changes and not (should_change or is_owed):
            if not _may_change(history, before, after, field):
                yield _changed(history, before, after, field)
        elif changes and not is_owed and _spoils_the_set(history, before, after, field):
            yield _spoilt(history, before, after, field)
        elif should_change and not changes and not _changes_later(history, chain, number, field):
            yield overwritten_tile(history, after) or _unchanged(history, before, after, field)
        is_owed = should_change and (is_owed or not changes)


def _changes_later(history: WriteHistory, chain: list[Entry], number: int, field: int) -> bool:
    """Whether the program may yet apply the change, when it leaves this entry of the chain."""
    entry = chain[number]
    if _changes_on_entering(history, field):
        return False
    following = chain[number + 1 : number + 2] or history.children(entry)
    if not following:
        return not overwritten_tile(history, entry)
    return any(held_in(each, field) != held_in(entry, field) for each in following)


def _changes_on_entering(history: WriteHistory, field: int) -> bool:
    """Whether the program is seen to apply the rule of such a tile at once, and never late."""
    steps = [(before, each) for each in history.entries if (before := history.parent(each))]
    changes = [(a, b) for a, b in steps if b.states and held_in(a, field) != held_in(b, field)]
    is_prompt = all(history.mode(a) != history.mode(b) for a, b in changes)
    return is_prompt and any(not history.is_special(before.cell) for before, _ in changes)


def _may_change(history: WriteHistory, before: Entry, after: Entry, field: int) -> bool:
    """A program may also try a move as a costlier kind, if it tries it as it is too."""
    twins = [each for each in history.children(before) if each.cell == after.cell]
    has_twin = any(held_in(each, field) == held_in(before, field) for each in twins)
    return has_twin or _is_unused_key(history, after) or _is_unused_key(history, before)


def _is_unused_key(history: WriteHistory, entry: Entry) -> bool:
    """Our modes may leave out a key that opens nothing, which a program rightly picks up."""
    tile = history.maze[entry.cell] if history.maze.area.holds(entry.cell) else None
    fields = history.world.state_layout.fields
    return any(tile in each.variable.members and tile not in each.members for each in fields)


def _spoils_the_set(history: WriteHistory, before: Entry, after: Entry, field: int) -> bool:
    """Picking up a key adds one bit to a mask, or 1 to a count."""
    variables = history.world.rules.variables
    old, new = held_in(before, field), held_in(after, field)
    if [each.holds for each in variables] != [Holds.TILES]:
        return False
    if not (isinstance(old, int) and isinstance(new, int)):
        return False
    return (old ^ new).bit_count() > 1 and (abs(new - old) != 1 or _is_mask(history, field))


def _is_mask(history: WriteHistory, field: int) -> bool:
    names = names_of(history, field)
    tests = {each.site.text for each in history.events if each.site.kind is SiteKind.TEST}
    return any("&" in text and names & names_in(text) for text in tests)


def is_state_spoilt(history: WriteHistory, entry: Entry) -> bool:
    """Whether the chain's own state failed to tell two true modes apart."""
    fields = state_fields(history)
    plain = [each for each in history.chain(entry) if not history.is_special(each.cell)]
    pairs = {(history.mode(e), tuple(held_in(e, field) for field in fields)) for e in plain}
    modes, states = {mode for mode, _ in pairs}, {state for _, state in pairs}
    return bool(fields) and None not in modes and len(states) < len(pairs)


def overwritten_tile(history: WriteHistory, entry: Entry) -> Blame | None:
    """Blame a write that took a guard, a key or a door out of the grid before this entry came."""
    if not history.is_special(entry.cell):
        return None
    tile, events = history.world.rules.tiles[history.maze[entry.cell]], history.events
    attempt = history.attempt(entry)
    spans = attempt, entry.looked or range(0)
    for read in (each for span in spans for each in history.of_kind(SiteKind.READ, span)):
        write = history.last_write(read) if len(events[read].fields) == 1 else None
        if write is None or write >= attempt.start:
            continue
        if history.spells(events[read].fields[0][1], entry.cell):
            continue
        writer = history.marked_by(write, entry.cell)
        earlier = (events[each] for each in history.of_kind(SiteKind.READ, range(write)))
        first = [each for each in earlier if is_same_element(each, events[read])][-1:]
        if writer and first and history.spells(first[0].fields[0][1], entry.cell):
            text = Message(
                "Line {line} overwrote the '{tile}' at {cell} in {element}, for every route. "
                "A later route read {value} there, at line {later}.",
                line=history.line(write),
                tile=tile.character,
                cell=words.place(history.maze, entry.cell),
                element=words.code(events[write].site.text),
                value=words.value(events[read].fields[0][1]),
                later=history.line(read),
            )
            return Blame(text, history.line(write), entry.pushed)
    return None


def leaked_write(
    history: WriteHistory, before: Entry, attempt: range, field: int
) -> tuple[Message, int] | None:
    """`attempt` stops at a test of the state. Only a variable behind that test can have leaked."""
    behind = history.names_behind(attempt.stop, attempt.start)
    write = _stale_write(history, before, attempt, field, behind)
    return None if write is None else (_about_leak(history, before, write), history.line(write))


def _stale_write(
    history: WriteHistory, before: Entry, attempt: range, field: int, among: set[str] | None = None
) -> int | None:
    """Find a change to the state that was made for an earlier direction, and still stands."""
    attempts, events = history.attempts(before), history.events
    if not (attempts and before.looked):
        return None
    names, latest = names_of(history, field), dict[str, int]()
    for write in history.of_kind(SiteKind.WRITE, range(before.looked.start, attempt.stop)):
        # A test such as `used++` builds on the old value, and so does not replace it.
        is_tested = among is not None and history.line(write) == history.line(attempt.stop)
        is_tested = is_tested and write in attempt
        if not (events[write].key or is_tested) and len(events[write].fields) == 1:
            latest.setdefault(events[write].site.name, write)
    for name, write in latest.items():
        is_state = NAME.findall(name)[-1] in (names if among is None else names & among)
        is_stale = write < attempt.start and _is_for_one_move(history, before, write)
        is_stale = is_stale and not (history.copies_field(write) or history.is_on_for_line(write))
        if is_state and is_stale and events[write].fields[0][1] != held_in(before, field):
            return write
    return None


def _is_for_one_move(history: WriteHistory, entry: Entry, write: int) -> bool:
    """A write that follows the rule of the entry's own tile is meant for all its moves."""
    cell = next(cell for end, cell in history.attempts(entry) if end >= write)
    begun = [each.events.start for each in entry.refusals]
    begun += [history.own_attempt(each).start for each in history.children(entry)]
    is_in_move = history.is_special(cell) and write >= min(begun)
    return is_in_move or not history.is_special(entry.cell)


def _about_leak(history: WriteHistory, before: Entry, write: int) -> Message:
    event = history.events[write]
    cell = next(cell for end, cell in history.attempts(before) if end >= write)
    return Message(
        "Line {line} set {name} to {value} while trying {cell}, "
        "and that carried over to the next directions.",
        line=event.site.line,
        name=words.code(event.site.text),
        value=words.value(event.fields[0][1]),
        cell=words.place(history.maze, cell),
    )


def _leak(history: WriteHistory, before: Entry, after: Entry, field: int) -> Blame | None:
    write = _stale_write(history, before, history.attempt(after), field)
    if write is None or (after.states and history.mode(after) != history.mode(before)):
        return None
    if history.events[write].fields[0][1] != held_in(after, field):
        return None
    text = Message(
        "{move} was queued with {name} = {new}, not {old}.", **_parts(history, before, after, field)
    )
    text = words.sentences(text, _about_leak(history, before, write))
    return Blame(text, history.line(write), after.pushed)


def _changed(history: WriteHistory, before: Entry, after: Entry, field: int) -> Blame:
    line = line_that_gave(history, after, field)
    text = Message(
        "{move} should leave {name} at {old}, but line {line} made it {new}.",
        line=line,
        **_parts(history, before, after, field),
    )
    return Blame(text, line, after.pushed)


def _spoilt(history: WriteHistory, before: Entry, after: Entry, field: int) -> Blame:
    line = line_that_gave(history, after, field)
    text = Message(
        "{move} picks up one thing, but line {line} changed {name} from {old} to {new}.",
        line=line,
        **_parts(history, before, after, field),
    )
    return Blame(text, line, after.pushed)


def _unchanged(history: WriteHistory, before: Entry, after: Entry, field: int) -> Blame:
    line, mode = line_that_gave(history, after, field), history.mode(after)
    assert mode is not None
    if _is_run_for_every_move(history, before, line):
        line = line_of_call(history, before, after.pushed)
    text = Message(
        "{move} leaves you {mode}, but at line {line} {name} is still {old}.",
        line=line,
        mode=history.world.modes.phrase(mode),
        **_parts(history, before, after, field),
    )
    return Blame(text, line, after.pushed)


def _is_run_for_every_move(history: WriteHistory, entry: Entry, line: int) -> bool:
    """Such a line only copies the state, before any tile has been looked at."""
    refusals = [each for each in entry.refusals if not history.maze.area.holds(each.cell)]
    plain = [history.attempt(e) for e in history.entries[1:] if not history.is_special(e.cell)]
    spans = plain or [each.events for each in refusals]
    return bool(spans) and all(line in map(history.line, span) for span in spans)


def _parts(history: WriteHistory, before: Entry, after: Entry, field: int) -> dict[str, object]:
    return {
        "move": words.move(history, before, after.cell),
        "name": title_of(history, after, field),
        "old": words.value(held_in(before, field)),
        "new": words.value(held_in(after, field)),
    }
