"""Finds the costs of a program whose costs are too often wrong for decoding to find them."""

from collections.abc import Iterator, Mapping

from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_costs import Claims, CostPlace, Holder, claims_in
from desktop_app.watcher.explain.answer.endings import Claim, final_cost, source_of_answer
from desktop_app.watcher.explain.history import ORDERING, WriteHistory, taken_at, true_cost
from desktop_app.watcher.explain.prices import priced_by_field
from desktop_app.watcher.explain.state_fields import names_of
from desktop_app.watcher.followed import Entry, Followed
from desktop_app.watcher.record import SiteKind

_Priced = Iterator[Followed]


def with_costs_from_answer(history: WriteHistory, claim: Claim) -> Followed | None:
    """The cost is the one field or array that the answer came from, and that accounts for it."""
    followed, first = history.followed, history.entries[0]
    if claim.cost is None or not (followed.is_alone and first.states):
        return None
    has_costs = any(each.cost is not None for each in history.entries)
    if has_costs and (followed.cost_field is None or _gives_answer(history, followed, claim)):
        return None
    cells = CellReading(followed.cell_fields, followed.origin)
    claims = claims_in(history.entries, history.events, cells)
    source = source_of_answer(history, claim)
    names = set() if source is None else history.names_behind(source, taken_at(history.taken[0]))
    ways = [_by_field(history, claims, names), _by_array(history, claims, names)]
    ways += [_by_rising_field(history, claims)] if claim.cost else []
    if has_costs:  # A field counts rightly, but the answer may come from an array that does not.
        ways = [(each for each in ways[1] if _is_counted_apart(history, each, names))]
    for candidates in ways:
        if found := [each for each in candidates if _gives_answer(history, each, claim)]:
            return found[0] if len(found) == 1 else None
    return None


def _is_counted_apart(history: WriteHistory, priced: Followed, names: set[str]) -> bool:
    """Whether the answer's array is worked out from itself, and so is no copy of a field."""
    writes = [each.cost_event for each in priced.entries[1:] if each.cost_event is not None]
    return priced.cost_name.partition("[")[0] in names and all(map(history.sources_of, writes))


def _by_field(
    history: WriteHistory, claims: Mapping[CostPlace, Claims], names: set[str]
) -> _Priced:
    """The answer was worked out from the field."""
    for place in claims:
        is_named = place.holder is Holder.FIELD and names & names_of(history, place.field)
        if is_named and (priced := priced_by_field(history, place.field)):
            yield priced


def _by_rising_field(history: WriteHistory, claims: Mapping[CostPlace, Claims]) -> _Priced:
    """A field that starts at 0 may be the cost. It is the last guess, as a state may rise too."""
    for place in claims:
        priced = priced_by_field(history, place.field) if place.holder is Holder.FIELD else None
        if priced and priced.entries[0].fields[place.field][1] == 0:
            yield priced


def _by_array(
    history: WriteHistory, claims: Mapping[CostPlace, Claims], names: set[str]
) -> _Priced:
    """The array is written beside each push, and feeds the answer, itself or a comparison."""
    moved = [at for at, entry in enumerate(history.entries) if entry.parent is not None]
    for place, own in claims.items():
        if place.holder is not Holder.ARRAY or not moved or not all(at in own for at in moved):
            continue
        write = own[moved[0]][1]
        assert write is not None
        is_printed = place.name.partition("[")[0] in names
        if not (is_printed or history.sources_of(write) or _is_relaxed(history, write)):
            continue
        start = own[0][0] if 0 in own else _value_at_start(history, history.entries[0], write)
        if start is None:
            continue
        shift = start - true_cost(history.entries[0])
        entries = [
            entry._replace(cost=own[at][0] - shift, cost_event=own[at][1]) if at in own else entry
            for at, entry in enumerate(history.entries)
        ]
        yield history.followed._replace(
            entries=entries, cost_field=None, cost_name=place.name, cost_shift=shift
        )


def _is_relaxed(history: WriteHistory, write: int) -> bool:
    """Whether the element is compared with something, as in `if new < dist[y][x]`."""
    tests = {history.events[at].site for at in history.of_kind(SiteKind.TEST, range(write))}
    element = history.events[write].site.text
    return any(element in each.operands and ORDERING.search(each.text) for each in tests)


def with_costs_of_starts(history: WriteHistory) -> Followed:
    """Many programs never write a start's cost, and go by what the array held already."""
    followed, entries = history.followed, list(history.entries)
    for at, entry in enumerate(entries):
        if entry.parent is None and entry.cost is None and followed.cost_field is None:
            writes = [e.cost_event for e in history.children(entry) if e.cost_event is not None]
            if writes and (held := _value_at_start(history, entry, writes[0])) is not None:
                entries[at] = entry._replace(cost=held - followed.cost_shift)
    return followed._replace(entries=entries)


def _value_at_start(history: WriteHistory, start: Entry, write: int) -> int | None:
    """Return what was read at a start's cell of an array, before a write to that array."""
    events, fields = history.events, history.followed.cell_fields
    numbers = tuple(start.fields[field][1] for field in fields)
    reads = [
        events[read]
        for read in history.of_kind(SiteKind.READ, range(write))
        if events[read].site.name == events[write].site.name and len(events[read].fields) == 1
    ]
    own = [each for each in reads if numbers in (each.key[: len(fields)], each.key[-len(fields) :])]
    # If it was never read, it holds what the rest of the array was filled with.
    own = own or [each for each in reads if each.key == events[write].key]
    return next((held for each in own if isinstance(held := each.fields[0][1], int)), None)


def with_costs_checked(history: WriteHistory, claim: Claim) -> Followed:
    """A number that orders the queue may rise as a cost does, and still not be the answer's."""
    ends = [each.cost for each in history.entries if each.cost is not None and history.is_end(each)]
    is_apart = claim.cost is not None and all(abs(each - claim.cost) > 1 for each in ends)
    return history.followed._replace(answers_by_costs=not (ends and is_apart))


def _gives_answer(history: WriteHistory, priced: Followed, claim: Claim) -> bool:
    entries = priced.entries
    if history.ends_at_last_cell:
        return max(each.cost or 0 for each in entries) == claim.cost
    if ends := list(filter(history.is_end, entries)):
        return any(each.cost == claim.cost for each in ends)
    last = entries[priced.taken[-1]]
    total = final_cost(history, last)
    if total is None or last.cost is None:
        return False
    return last.cost + total - true_cost(last) == claim.cost
