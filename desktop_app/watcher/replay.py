"""Replays a record by a known reading: the entries, and the steps to show."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from desktop_app.text import Message
from desktop_app.watcher.decode import MOST_ENTRIES, Decoding, chains
from desktop_app.watcher.decode_cells import QueueSample
from desktop_app.watcher.decode_costs import Holder, claims_in
from desktop_app.watcher.decode_guards import with_guarded_moves
from desktop_app.watcher.decode_moves import with_attempts
from desktop_app.watcher.decode_queues import items_of
from desktop_app.watcher.decode_targets import Search
from desktop_app.watcher.followed import Entry, Followed
from desktop_app.watcher.record import Event, ProbeRecord, SiteKind
from desktop_app.watcher.switches import with_known_modes
from desktop_app.watcher.terrain import States, Terrain
from desktop_app.watcher.watched import Action, WatchedEntry, WatchedSearch, WatchedStep

_UNNAMED = re.compile(r"(?:[0-9.]|first|second)*")  # Such a name gives only a position.
_MOST_NAMED = 10


def follow(reading: Decoding, terrain: Terrain, record: ProbeRecord) -> Followed | None:
    """Return None if the program queued nothing on this maze."""
    fit, habits = reading.fit, reading.habits
    entries = chains(
        QueueSample(terrain, items_of(fit.queue, record.events)), fit, MOST_ENTRIES + 1
    )
    if not entries:
        return None
    if len(entries) > MOST_ENTRIES:
        record = record._replace(events=record.events[: entries.pop().pushed], is_cut_short=True)
        entries = [_cut_at(entry, len(record.events)) for entry in entries]
    events = record.events
    entries = _with_names(entries, events)
    entries = with_attempts(Search(terrain, events, entries), habits, fit.reading)
    entries = with_guarded_moves(Search(terrain, events, entries), reading.guards, fit.reading)
    looks = sorted((entry.looked.start, at) for at, entry in enumerate(entries) if entry.looked)
    followed = Followed(
        record,
        terrain,
        ", ".join(dict.fromkeys(fit.queue.names)),
        entries,
        [index for _, index in looks],
        fit.is_backward,
        fit.reading.fields,
        fit.reading.origin,
        is_alone=_is_one_search(entries, looks[0][0] if looks else len(events)),
        skips_start=fit.skips_start,
        strays=reading.strays,
        leads=habits.leads,
        passing=habits.passing,
        ways=reading.ways,
        onto_floor=habits.onto_floor,
        is_misread=reading.is_misread,
    )
    return with_known_modes(_with_costs(followed, reading))


def _with_costs(followed: Followed, reading: Decoding) -> Followed:
    fit, costs = reading.fit, reading.costs
    if costs is None:
        return followed
    place, entries, events = costs.place, list(followed.entries), followed.record.events
    for index, (value, at) in claims_in(entries, events, fit.reading).get(place, {}).items():
        cost = costs.sign * value - costs.shift
        entries[index] = entries[index]._replace(cost=cost, cost_event=at)
    _forget_part_payments(entries)
    field = place.field if place.holder is Holder.FIELD else None
    names = [name for name, _ in entries[-1].fields[place.field :]]
    name = place.name or next(iter(names), "")
    return followed._replace(
        entries=entries, cost_field=field, cost_name=name, cost_shift=costs.shift
    )


def _forget_part_payments(entries: list[Entry]) -> None:
    """A program may pay for a cell as it leaves it. The cost until then is no claim about it."""
    for child in entries:
        if child.parent is not None and child.cost in child.states.values():
            parent = entries[child.parent]
            if _is_underpaid(parent):
                entries[child.parent] = parent._replace(cost=None, cost_event=None)


def _is_underpaid(entry: Entry) -> bool:
    true = min(entry.states.values(), default=0)
    return entry.cost is not None and true > 0 and entry.cost < true


def _with_names(entries: list[Entry], events: Sequence[Event]) -> list[Entry]:
    """Call a tuple's fields after the variables that the program unpacks it into."""
    if not all(_UNNAMED.fullmatch(name) for name, _ in entries[0].fields):
        return entries
    taken = [entry for entry in entries[:_MOST_NAMED] if entry.looked]
    votes = Counter(filter(None, (_unpacked_into(entry, events) for entry in taken)))
    for names, count in votes.most_common(1):
        if count == len(taken) and len(set(names)) == len(names):
            return [_renamed(entry, names) for entry in entries]
    names = _copied_into(taken, events)
    return [_renamed(entry, names) for entry in entries]


def _copied_into(taken: Sequence[Entry], events: Sequence[Event]) -> tuple[str, ...]:
    """Fields may be copied out one by one. Each must have just one variable that always gets it."""
    copies = [entry.copies(events) for entry in taken]
    steady = sorted(set.intersection(*copies)) if copies else []
    names = tuple(name for _, name in steady)
    is_clear = [at for at, _ in steady] == list(range(len(set(names))))
    return names if is_clear else ()


def _unpacked_into(entry: Entry, events: Sequence[Event]) -> tuple[str, ...]:
    """Only one statement that takes all the fields in order leaves no doubt."""
    start = (entry.looked or range(0)).start
    line, after = events[start].site.line, events[start : start + 2 * len(entry.fields) + 2]
    writes = [
        e for e in after if e.site.kind is SiteKind.WRITE and e.site.line == line and not e.key
    ]
    del writes[len(entry.fields) :]
    values = [value for each in writes for _, value in each.fields]
    is_whole = len(writes) == len(values) and values == [value for _, value in entry.fields]
    return tuple(each.site.name for each in writes) if is_whole else ()


def _renamed(entry: Entry, names: Sequence[str]) -> Entry:
    if len(names) != len(entry.fields):
        return entry
    return entry._replace(
        fields=tuple(zip(names, (value for _, value in entry.fields), strict=True))
    )


def _cut_at(entry: Entry, end: int) -> Entry:
    looked = entry.looked and range(entry.looked.start, min(entry.looked.stop, end))
    return entry._replace(looked=looked or None)


def _is_one_search(entries: Sequence[Entry], first_taken: int) -> bool:
    return not any(
        entry.pushed > first_taken or not (entry.states or entry.first_illegal is not None)
        for entry in entries
        if entry.parent is None
    )


def shown(followed: Followed) -> WatchedSearch:
    events = followed.record.events
    entries = [
        _shown_entry(followed, entry, states)
        for entry, states in zip(followed.entries, _possible_states(followed), strict=True)
    ]
    moment = followed.record.moment
    steps = [step for _, step in sorted(_steps(followed), key=lambda each: moment(each[0]))]
    if not followed.record.is_cut_short:
        last = events[-1].site
        line = last.line if last.kind is SiteKind.RETURN else None
        steps.append(
            WatchedStep(Action.ENDED, line, followed.taken[-1] if followed.taken else None)
        )
    return WatchedSearch(followed.container, entries, steps, followed.record.is_cut_short)


def _possible_states(followed: Followed) -> list[States]:
    """Give each entry's states. A move may hide a wait, so they must have the program's cost."""
    entries, terrain = followed.entries, followed.terrain
    if followed.is_backward:
        return [{} for _ in entries]
    if terrain.has_free_switches or not any(m.stays for m in terrain.truth.world.rules.moves):
        return [entry.states for entry in entries]
    found: list[States] = []
    for entry in entries:
        states = entry.states
        if entry.parent is not None:
            states = terrain.states_after(found[entry.parent], entry.cell)
        found.append({state: cost for state, cost in states.items() if cost == entry.cost})
    return found


def _shown_entry(followed: Followed, entry: Entry, states: States) -> WatchedEntry:
    line, world = followed.record.events[entry.pushed].site.line, followed.terrain.truth.world
    mode, cost = _only(set(map(world.mode_of, states))), _only(set(states.values()))
    return WatchedEntry(entry.cell, entry.fields, entry.parent, line, entry.cost, mode, cost)


def _only(values: set[int]) -> int | None:
    return min(values) if len(values) == 1 else None


def step_at(followed: Followed, event: int) -> int:
    """Give the index of the step of an event's own move, or else of the last step before it."""
    record = followed.record
    if not (record.is_cut_short or record.moments):
        last = max(at for at, _ in _steps(followed))
        event = _end_of_move(followed, event)
        if event >= len(record.events) - 1 or event > last:
            return sum(1 for _ in _steps(followed))
    return max(0, sum(record.moment(at) <= record.moment(event) for at, _ in _steps(followed)) - 1)


def _end_of_move(followed: Followed, event: int) -> int:
    """If an event is on the way to a push or a refusal, return that."""
    moves = [(e.began, e.pushed) for e in followed.entries if e.began is not None]
    moves += [(each.events.start, each.test) for e in followed.entries for each in e.refusals]
    return next((end for began, end in moves if began <= event <= end), event)


def _steps(followed: Followed) -> Iterator[tuple[int, WatchedStep]]:
    """Yield each step with its event."""
    events = followed.record.events
    for index, entry in enumerate(followed.entries):
        line = events[entry.pushed].site.line
        yield entry.pushed, WatchedStep(Action.QUEUED, line, entry.parent, entry.cell, index)
        if entry.looked:
            at = entry.looked.start
            yield at, WatchedStep(Action.TAKEN, events[at].site.line, index)
        for cell, _, at in entry.refusals:
            line, reason = events[at].site.line, reason_of(events[at])
            yield at, WatchedStep(Action.REFUSED, line, index, cell, reason=reason)


def reason_of(test: Event) -> Message:
    text, line = test.site.text, test.site.line
    if test.key and test.key[0]:
        return Message("`{test}` was true (line {line})", test=text, line=line)
    return Message("`{test}` was false (line {line})", test=text, line=line)
