"""Explains a wrong answer after a search that found a best route, and priced each step rightly.

A print or a return is blamed only if the record shows that the right count was held elsewhere.
"""

from desktop_app.text import Message
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_costs import Holder, claims_in
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.endings import Claim, deadline_test, trail_of_answer
from desktop_app.watcher.explain.goal_test import has_seen_goal, went_past
from desktop_app.watcher.explain.history import WriteHistory, is_same_element, taken_at, true_cost
from desktop_app.watcher.explain.prices import line_of_cost
from desktop_app.watcher.explain.wrong_state import wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_MOST_LISTED = 4
_NEAR = 1  # A program may add this to its count, or take it away, as it prints.


def after_the_search(history: WriteHistory, entry: Entry, cost: int, claim: Claim) -> Blame | None:
    """The entry's chain is a best route of this cost, perhaps without its last step."""
    if not history.followed.is_alone:
        return None
    if late := _deadline(history, entry, cost, claim):
        return late
    unit, own = history.truth.problem.unit, history.own_count(entry)
    if own is None or unit.times != 1 or history.truth.answer.too_slow:
        return None
    trail = [each for each in trail_of_answer(history, claim) if not history.unpacks(each)]
    if claim.cost is None or not trail:
        return _unused_count(history, entry, claim) if history.is_end(entry) else None
    given, right, ending = int(claim.text), unit.value(cost), trail[-1]
    if not (history.is_end(entry) or history.ends_at_last_cell):
        is_seen = has_seen_goal(history, entry, ending)
        return _at_last_step(history, entry, cost, given, ending) if is_seen else None
    return _at_the_end(history, entry, right, claim, ending)


def _at_the_end(
    history: WriteHistory, entry: Entry, right: int, claim: Claim, ending: int
) -> Blame | None:
    """The program queued the goal, or the cell that is reached last."""
    own, given = history.own_count(entry), int(claim.text)
    assert own is not None
    if other := _other_source(history, entry, ending, given - (right - own)):
        return other
    if given == own:
        return _wrong_start(history, entry, right - given, ending)
    gaps = {each.cost - true_cost(each) for each in history.chain(entry) if each.cost is not None}
    if len(gaps) > 1:
        return None  # A step was miscounted, so the count is right only by chance.
    if own == right and _is_in_reach(history, entry, ending, given):
        return _not_given(history, entry, ending, given)
    if history.ends_at_last_cell:
        return _wrong_latest(history, entry, ending, given - (right - own))
    return _unused_count(history, entry, claim)


def _wrong_latest(history: WriteHistory, entry: Entry, ending: int, used: int) -> Blame | None:
    """Every cell has its right count, and a variable that should hold the highest does not."""
    is_write = history.events[ending].site.kind is SiteKind.WRITE
    variables = [each for each in _variables_of(history, ending) if history.number(each) == used]
    writes = [ending] if is_write else variables
    if len(writes) != 1 or entry.cost_event is None or writes[0] < entry.pushed:
        return None
    if history.number(writes[0]) is None:
        return None
    line, site = history.line(writes[0]), history.events[writes[0]].site
    why = Message(
        "But the answer came from {name}, which line {line} set to {value}.",
        name=words.code(site.text),
        line=line,
        value=history.number(writes[0]),
    )
    return Blame(words.sentences(_held(history, entry), why), line, writes[0])


def _deadline(history: WriteHistory, entry: Entry, cost: int, claim: Claim) -> Blame | None:
    is_late = history.truth.answer.too_slow
    is_unseen = entry.looked is None or entry.parent is None
    since = history.attempt(entry).start if is_unseen else entry.pushed
    test = deadline_test(history, range(since, len(history.events)))
    if test is None or not (claim.cost is None or is_late):
        return None
    duration = history.truth.problem.unit.duration(cost)
    if is_late:
        said = Message("Its route takes {duration}, which is too late.", duration=duration)
    else:
        said = Message("The search found a best route, of {duration}.", duration=duration)
    why = Message(
        "But {outcome}, and the answer was {answer}.",
        outcome=words.outcome(history, test),
        answer=claim.text,
    )
    return Blame(words.sentences(said, why), history.line(test), test)


def _at_last_step(
    history: WriteHistory, entry: Entry, cost: int, given: int, ending: int
) -> Blame | None:
    """The program answered on seeing the goal, from the entry before it."""
    own, rest = history.own_count(entry), cost - true_cost(entry)
    right = history.truth.problem.unit.value(cost)
    if own is None:
        return None
    if given == own + rest:
        return _wrong_start(history, entry, right - given, ending)
    if own + rest != right or abs(given - right) > max(rest, _NEAR):
        return None
    text = Message(
        "The count at {cell} was {count}, and the step from there to the goal costs {price}. "
        "But line {line} gave {answer}.",
        cell=words.place(history.maze, entry.cell),
        count=own,
        price=rest,
        line=history.line(ending),
        answer=given,
    )
    return Blame(text, history.line(ending), ending)


def _wrong_start(history: WriteHistory, entry: Entry, short: int, ending: int) -> Blame | None:
    """Every step was counted rightly, so the count is off by as much as it was at the start."""
    chain = history.chain(entry)
    first, gaps = history.own_count(chain[0]), {(e.cost or 0) - true_cost(e) for e in chain}
    if first is None or len(gaps) > 1 or entry.cost_event is None or not short:
        return None
    line = line_of_cost(history, chain[0])
    text = Message(
        "The count starts at {first} (line {line}), and each step is added rightly. "
        "For line {ending} to give the right answer, it must start at {right}.",
        first=first,
        line=line,
        ending=history.line(ending),
        right=first + short,
    )
    return Blame(text, line, chain[0].pushed)


def _held(history: WriteHistory, entry: Entry) -> Message:
    """Say where the program kept the entry's count."""
    parts = {"count": history.own_count(entry), "cell": words.place(history.maze, entry.cell)}
    if (write := _stored(history, entry)) is None:
        return Message("The search reached {cell} by a best route, and counted {count}.", **parts)
    return Message(
        "The search reached {cell} by a best route, and line {line} stored {count} in {element}.",
        line=history.line(write),
        element=words.element(history.events[write]),
        **parts,
    )


def _stored(history: WriteHistory, entry: Entry) -> int | None:
    """Return the write of an entry's count to an array, which may only mirror a field."""
    followed, entries = history.followed, history.entries
    if followed.cost_field is None:
        return entry.cost_event
    cells, index = CellReading(followed.cell_fields, followed.origin), entries.index(entry)
    writes = [
        own[index][1]
        for place, own in claims_in(entries, history.events, cells).items()
        if place.holder is Holder.ARRAY and index in own
        if all(held == history.own_count(entries[at]) for at, (held, _) in own.items())
    ]
    return writes[0] if len(writes) == 1 else None


def _not_given(history: WriteHistory, entry: Entry, ending: int, given: int) -> Blame:
    line = history.line(ending)
    why = Message("But line {line} gave {answer}.", line=line, answer=given)
    return Blame(words.sentences(_held(history, entry), why), line, ending, is_symptom=True)


def _is_in_reach(history: WriteHistory, entry: Entry, ending: int, given: int) -> bool:
    """Whether the line that gave the answer used the count, or ended the search at the goal."""
    own, write = history.own_count(entry), _stored(history, entry)
    if write is not None:
        reads = (history.events[read] for read in _reads_before(history, ending))
        if any(is_same_element(read, history.events[write]) for read in reads):
            return True
    if history.ends_at_last_cell:
        return own is not None and abs(given - own) <= _NEAR and _uses(history, ending, own)
    is_last = entry in (history.taken[-1], history.entries[-1]) and not history.attempts(entry)
    return is_last and has_seen_goal(history, history.taken[-1], ending)


def _uses(history: WriteHistory, ending: int, count: int) -> bool:
    return any(history.number(write) == count for write in _variables_of(history, ending))


def _reads_before(history: WriteHistory, event: int) -> list[int]:
    """Return the elements that an event's own statement read."""
    reads = []
    for index in reversed(range(event)):
        site = history.events[index].site
        if site.kind is not SiteKind.READ or site.line != history.line(event):
            break
        reads.append(index)
    return reads


def _variables_of(history: WriteHistory, event: int) -> list[int]:
    """Return the last write since the search began to each variable on an event's line."""
    names, latest = history.names_used(event), dict[str, int]()
    for write in history.of_kind(SiteKind.WRITE, range(taken_at(history.taken[0]), event)):
        site, key, _ = history.events[write]
        if not key and site.name in names:
            latest.setdefault(site.name, write)
    return list(latest.values())


def _other_source(history: WriteHistory, entry: Entry, ending: int, used: int) -> Blame | None:
    """Blame reading `used` from the wrong element. The entry's own would have been right."""
    write, events = _stored(history, entry), history.events
    if write is None:
        return None
    variables = [each for each in _variables_of(history, ending) if history.number(each) == used]
    reads = [
        read
        for event in (ending, *variables)
        for read in _reads_before(history, event)
        if events[read].site.name == events[write].site.name
    ]
    if len(reads) != 1 or history.number(read := reads[0]) != used:
        return None
    line = history.line(read)
    if not is_same_element(events[read], events[write]):
        why = Message(
            "But the answer came from {element}, which was {value} at line {line}.",
            element=words.element(events[read]),
            value=used,
            line=line,
        )
        if _is_own_element(entry, events[read].key) and not _is_own_element(
            entry, events[write].key
        ):
            if spoilt := wrong_state(history, entry):
                return spoilt
            line = history.line(write)
    elif (later := history.last_write(read)) is not None and later > write:
        line = history.line(later)
        why = Message("But line {line} changed it to {value}.", line=line, value=used)
    else:
        return None
    return Blame(
        words.sentences(_held(history, entry), why), line, read, is_symptom=entry.parent is None
    )


def _is_own_element(entry: Entry, key: tuple[object, ...]) -> bool:
    """Whether the indices are the entry's own fields, in any order."""
    return sorted(map(str, key)) == sorted(str(held) for _, held in entry.fields)


def _unused_count(history: WriteHistory, entry: Entry, claim: Claim) -> Blame | None:
    """The goal was reached, and the answer takes no account of it."""
    write, events = _stored(history, entry), history.events
    array = None if write is None else events[write].site.name
    afterwards = range(max(history.entries[-1].pushed, taken_at(history.taken[-1])), len(events))
    in_search = {each.site for each in events[: afterwards.start]}
    reads = [
        read
        for read in history.of_kind(SiteKind.READ, afterwards)
        if events[read].site.name == array and events[read].site not in in_search
    ]
    if write is None or not reads:
        return went_past(history, entry)
    if any(is_same_element(events[read], events[write]) for read in reads):
        return None
    why = Message(
        "But line {line} read only {elements}, and the answer was {answer}.",
        line=history.line(reads[-1]),
        elements=tuple(dict.fromkeys(words.element(events[read]) for read in reversed(reads))),
        answer=claim.text,
    )
    if not claim.text or len({events[read].key for read in reads}) > _MOST_LISTED:
        return None
    return Blame(words.sentences(_held(history, entry), why), history.line(reads[-1]), reads[-1])
