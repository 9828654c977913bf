"""Explains a wrong answer after a search that found a best route, and priced each step rightly.

A print or a return is blamed only if the record shows that the right count was held elsewhere.
"""

from desktop_app.text import Message
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_costs import Holder, claims_in
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.answer.endings import Claim, deadline_test, trail_of_answer
from desktop_app.watcher.explain.answer.goal_test import has_seen_goal, went_past
from desktop_app.watcher.explain.answer.wrong_count import (
    NEAR,
    at_last_step,
    first_return,
    is_usual_error,
    start_of_count,
    wrong_start,
)
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.crossed import crossed_ends
from desktop_app.watcher.explain.history import (
    WriteHistory,
    is_same_element,
    taken_at,
    true_cost,
)
from desktop_app.watcher.explain.wrong_state import wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_MOST_LISTED = 4


def after_the_search(history: WriteHistory, entry: Entry, cost: int, claim: Claim) -> Blame | None:
    """The entry's chain is a best route of this cost, perhaps without its last step."""
    if not history.followed.is_alone:
        return None
    if late := _deadline(history, entry, cost, claim):
        return late
    unit, own = history.truth.problem.unit, history.own_count(entry)
    if own is None or unit.times != 1 or history.truth.answer.too_slow:
        return None
    trail = [each for each in trail_of_answer(history, claim) if not _only_copies(history, each)]
    if not trail and history.is_end(entry) and str(own) == claim.text:
        return wrong_start(history, entry, unit.value(cost) - own, None)
    if claim.cost is None or not trail:
        return unused_count(history, entry, claim) if history.is_end(entry) else None
    given, right, ending = int(claim.text), unit.value(cost), trail[-1]
    if (
        entry.cost_event is None
        and _is_counting(history, ending)
        and (given_at := first_return(history, trail)) is not None
    ):
        ending = given_at
    if not (history.is_end(entry) or history.ends_at_last_cell):
        is_seen = has_seen_goal(history, entry, ending)
        return at_last_step(history, entry, cost, given, ending) if is_seen else None
    return _at_the_end(history, entry, right, claim, ending)


def _only_copies(history: WriteHistory, write: int) -> bool:
    """Whether a write is a loop's own, or takes an entry apart, perhaps after tests that failed."""
    entry, site = history.looking_at(write), history.events[write].site
    tests = history.of_kind(SiteKind.TEST, range(taken_at(entry) if entry else 0, write))
    is_usual = site.kind is SiteKind.WRITE and (site, False) in history.followed.leads
    if site.kind is SiteKind.WRITE and history.is_on_for_line(write):
        return True
    return history.unpacks(write) or (is_usual and not any(history.events[t].key[0] for t in tests))


def _is_counting(history: WriteHistory, write: int) -> bool:
    """Whether this is the write that counts the levels, which is right for every level before."""
    site = history.events[write].site
    return site.kind is SiteKind.WRITE and site.name == history.followed.cost_name


def _at_the_end(
    history: WriteHistory, entry: Entry, right: int, claim: Claim, ending: int
) -> Blame | None:
    """The program queued the goal, or the cell that is reached last."""
    own, given = history.own_count(entry), int(claim.text)
    assert own is not None
    if other := _other_source(history, entry, ending, given - (right - own)):
        return other
    if given == own:
        given_at = first_return(history, trail_of_answer(history, claim))
        return wrong_start(history, entry, right - given, given_at or ending)
    gaps = {each.cost - true_cost(each) for each in history.chain(entry) if each.cost is not None}
    if len(gaps) > 1:
        return None  # A step was miscounted, so the count is right only by chance.
    is_by_levels = entry.cost_event is None and history.followed.cost_name in history.names_used(
        ending
    )
    is_near = (
        is_by_levels
        and is_usual_error(history, given - right)
        and entry.looked is not None
        and abs(given - own) <= NEAR
    )
    if own == right and (is_near or _is_in_reach(history, entry, ending, given)):
        if history.world.rules.walker.start_cost:
            return None  # A program may rightly leave the price of one end until it prints.
        return _not_given(history, entry, ending, given)
    if history.ends_at_last_cell:
        return _wrong_latest(history, entry, ending, given - (right - own))
    return unused_count(history, entry, claim)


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
    test = deadline_test(history, entry)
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
    text = words.sentences(_held(history, entry), why, start_of_count(history, entry))
    return Blame(text, line, ending, is_symptom=True)


def _is_in_reach(history: WriteHistory, entry: Entry, ending: int, given: int) -> bool:
    """Whether the line that gave the answer used the count, or ended the search at the goal."""
    own, write = history.own_count(entry), _stored(history, entry)
    if write is not None:
        reads = (history.events[read] for read in _reads_before(history, ending))
        if any(is_same_element(read, history.events[write]) for read in reads):
            return True
    if history.ends_at_last_cell:
        return own is not None and abs(given - own) <= NEAR and _uses(history, ending, own)
    if ending in history.own_attempt(entry):
        return True  # The program answered as it was about to queue the goal.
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
    if crossed := _transposition(history, entry, read, write):
        return crossed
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


def _transposition(history: WriteHistory, goal: Entry, read: int, write: int) -> Blame | None:
    used, own = history.events[read].key, history.events[write].key
    is_swapped = own != used == own[::-1] and history.is_end(goal)
    return crossed_ends(history, goal.cell[::-1], goal.cell, read) if is_swapped else None


def _is_own_element(entry: Entry, key: tuple[object, ...]) -> bool:
    """Whether the indices are the entry's own fields, in any order."""
    return sorted(map(str, key)) == sorted(str(held) for _, held in entry.fields)


def _is_in_loop(history: WriteHistory, event: int) -> bool:
    """Whether an event's line lies between the take and a push, and so is part of a move."""
    site, take = history.events[event].site, history.events[taken_at(history.taken[-1])].site
    pushes = (history.events[each.pushed].site for each in history.entries)
    return any(e.function == site.function and take.line <= site.line <= e.line for e in pushes)


def unused_count(history: WriteHistory, entry: Entry, claim: Claim) -> Blame | None:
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
    reads = [read for read in reads if not _is_in_loop(history, read)]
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
    if history.ends_at_last_cell:
        return None  # A scan of the grid may rightly stop at the first cell that looks unreached.
    if not claim.text or len({events[read].key for read in reads}) > _MOST_LISTED:
        return None
    if history.line(reads[0]) - history.line(reads[-1]) > 1:
        return None  # A later statement may have been meant to read the count.
    text = words.sentences(_held(history, entry), why)
    crossed = _transposition(history, entry, reads[-1], write)
    return crossed or Blame(text, history.line(reads[-1]), reads[-1])
