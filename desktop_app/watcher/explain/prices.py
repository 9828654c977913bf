"""Finds the step of a chain to which the program gave a wrong cost."""

import re
from itertools import pairwise

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import (
    WriteHistory,
    is_same_element,
    taken_at,
    true_cost,
)
from desktop_app.watcher.explain.state_fields import has_facing, names_of, title_of
from desktop_app.watcher.explain.value_trail import line_behind, line_that_gave
from desktop_app.watcher.explain.wrong_state import (
    overwritten_tile,
    wrong_state,
)
from desktop_app.watcher.followed import Entry, Followed
from desktop_app.watcher.record import SiteKind

_COPY = re.compile(r"\]\s*=\s*(?:\w+\.)?(\w+)\s*(?:[;#,]|$)")


def priced_by_field(history: WriteHistory, field: int) -> Followed | None:
    """Take a field for the cost, counted from what the first entry has in it."""
    held = [value for each in history.entries for _, value in each.fields[field : field + 1]]
    values = [value for value in held if isinstance(value, int)]
    if len(values) != len(history.entries) or not history.entries[0].states:
        return None
    shift = values[0] - true_cost(history.entries[0])
    entries = [
        entry._replace(cost=value - shift, cost_event=entry.pushed)
        for entry, value in zip(history.entries, values, strict=True)
    ]
    return history.followed._replace(entries=entries, cost_field=field, cost_shift=shift)


def drift(history: WriteHistory, entry: Entry) -> list[int] | None:
    """Tell how far the program's cost is above the true one, at each entry of a legal chain.

    It is 0 at the start, so that a program may count from any number.
    """
    chain = history.chain(entry)
    gaps = [each.cost - true_cost(each) for each in chain if each.cost is not None and each.states]
    if len(gaps) != len(chain):
        return None
    may_be_unused = history.followed.cost_field is None or true_cost(chain[0]) > 0
    if may_be_unused and gaps[1:2] == [0] and not history.is_special(chain[1].cell):
        gaps[0] = 0  # The start alone is off, so the program does not go by its cost.
    return [gap - gaps[0] for gap in gaps]


def wrong_price(history: WriteHistory, entry: Entry) -> Blame | None:
    """A program may pay for a tile on leaving it, so a drift that is made good is no fault."""
    gaps = drift(history, entry)
    if not gaps or not gaps[-1] or not history.followed.answers_by_costs:
        return None
    if has_facing(history):
        return None  # Programs pay for a turn at different moments, and by facings that we miss.
    if _may_pay_on_leaving(history, entry):
        return _paid_on_leaving(history, entry)
    number = max(index for index, gap in enumerate(gaps) if gap * gaps[-1] <= 0)
    before, after = list(pairwise(history.chain(entry)))[number]
    if true_cost(after) not in history.terrain.states_after(before.states, after.cell).values():
        return None  # A cheaper twin of the entry had come first, so the step has no one price.
    if history.is_another_start(after):
        return None
    if spoilt := _rewritten_source(history, before, after):
        return spoilt
    if earlier := overwritten_tile(history, after) or wrong_state(history, before):
        return earlier
    if stale := _stale_field(history, before, after):
        return stale
    return None if _was_changed(history, before, after) else _mispriced(history, before, after)


def _was_changed(history: WriteHistory, before: Entry, after: Entry) -> bool:
    """Whether the search wrote another cost over an entry's own, before it made this move."""
    if before.cost_event is None or history.followed.cost_field is not None:
        return False
    own = history.events[before.cost_event]
    later = history.of_kind(SiteKind.WRITE, range(before.cost_event, history.attempt(after).start))
    last = next((at for at in later if is_same_element(history.events[at], own)), None)
    return last is not None and history.events[last].fields != own.fields


def _mispriced(history: WriteHistory, before: Entry, after: Entry) -> Blame:
    assert before.cost is not None
    assert after.cost is not None
    line = line_of_cost(history, after)
    shift = history.followed.cost_shift
    parts = {
        "move": words.move(history, before, after.cell),
        "price": true_cost(after) - true_cost(before),
        "old": before.cost + shift,
        "new": after.cost + shift,
    }
    if len(lines := _lines_that_added(history, before, after, line)) > 1:
        text = Message(
            "{move} costs {price}, but lines {lines} took the cost from {old} to {new}.",
            lines=lines,
            **parts,
        )
        return Blame(text, _unusual(history, lines) or line, after.pushed)
    if after.cost_event is None:
        text = Message("{move} costs {price}, but the count went from {old} to {new}.", **parts)
    elif before.cost == after.cost:
        text = Message(
            "{move} costs {price}, but line {line} left the cost at {old}.", line=line, **parts
        )
    else:
        text = Message(
            "{move} costs {price}, but line {line} took the cost from {old} to {new}.",
            line=line,
            **parts,
        )
    why = _wrong_source(history, before, after, line) or _wait_before(history, before, after)
    return Blame(words.sentences(text, why), line, after.pushed)


def _wait_before(history: WriteHistory, before: Entry, after: Entry) -> Message | None:
    """A price that includes a wait may be missed by the test of when to go, and not by the sum."""
    world = history.world
    steps = (step for pair in before.states.items() for step in world.steps_from(*pair))
    cells = {world.cell_of(step.state) for step in steps if step.state is not None}
    if before.cell not in cells or after.cell in cells or not history.truth.problem.unit.is_time:
        return None
    return Message("That includes a wait, as the move cannot be made at this moment.")


def _lines_that_added(
    history: WriteHistory, before: Entry, after: Entry, last: int
) -> tuple[int, ...]:
    """Return the lines that changed the variable in which a move's cost was worked out."""
    events, writes = (
        history.events,
        sorted(history.of_kind(SiteKind.WRITE, history.own_attempt(after))),
    )
    own = (at for at in writes if history.line(at) == last and not events[at].key)
    names = {events[at].site.name for at in own if history.number(at) == history.own_count(after)}
    changes = (at for at in writes if history.number(at) != history.own_count(before))
    return tuple(dict.fromkeys(history.line(at) for at in changes if events[at].site.name in names))


def _unusual(history: WriteHistory, lines: tuple[int, ...]) -> int | None:
    """Return the first of these lines that wrote nothing for a move onto plain floor."""
    moved = (
        e
        for e in history.entries
        if e.parent is not None and e.cell not in history.terrain.landmarks
    )
    plain = (e for e in moved if not history.terrain.is_across(history.chain(e)[-2].cell, e.cell))
    writes = (history.of_kind(SiteKind.WRITE, history.own_attempt(each)) for each in plain)
    usual = {history.line(at) for own in writes for at in own}
    return next((line for line in lines if line not in usual), None) if usual else None


def _rewritten_source(history: WriteHistory, before: Entry, after: Entry) -> Blame | None:
    """A cost may be rightly worked out from an element that another arrival had made wrong."""
    if after.cost_event is None or history.followed.cost_field is not None:
        return None
    for twin in reversed(history.entries):
        if twin.cell == before.cell and before.pushed < twin.pushed < after.pushed:
            own = history.own_count(twin)
            is_read = own in map(history.number, history.sources_of(after.cost_event))
            return wrong_price(history, twin) if is_read and twin.cost != before.cost else None
    return None


def _prices(history: WriteHistory, end: Entry) -> list[int]:
    return [true_cost(after) - true_cost(before) for before, after in pairwise(history.chain(end))]


def _may_pay_on_leaving(history: WriteHistory, end: Entry) -> bool:
    """Whether each step paid for the cell that it left, on a maze whose cells differ in price."""
    paid = [
        (after.cost or 0) - (before.cost or 0) for before, after in pairwise(history.chain(end))
    ]
    prices = _prices(history, end)
    is_priced = len(set(prices[:-1])) > 1 or history.world.rules.walker.start_cost is not None
    return history.is_end(end) and is_priced and paid[1:] == prices[:-1]


def _paid_on_leaving(history: WriteHistory, end: Entry) -> Blame | None:
    """Each step may rightly pay for the cell that it leaves, but then the last is still owed."""
    prices = _prices(history, end)
    if len(set(prices[:-1])) <= 1:
        return None  # This route is too plain to show what is paid for.
    line = line_of_cost(history, end)
    text = Message(
        "Line {line} pays for a cell on leaving it, so the count at {cell} lacks that cell's own "
        "cost of {price}.",
        line=line,
        cell=words.place(history.maze, end.cell),
        price=prices[-1],
    )
    return Blame(text, line, end.pushed) if prices[-1] else None


def _wrong_source(history: WriteHistory, before: Entry, after: Entry, line: int) -> Message | None:
    """Name the element that a cost was worked out from, if it is not the cost before the move."""
    writes = history.of_kind(SiteKind.WRITE, history.attempt(after))
    own = (at for at in writes if history.line(at) == line and history.events[at].key)
    write = after.cost_event if history.followed.cost_field is None else next(own, None)
    if write is None or before.cost is None:
        return None
    sources = history.sources_of(write)
    if len(sources) != 1 or (held := history.number(sources[0])) in (
        None,
        history.own_count(before),
    ):
        return None
    parts = {"element": words.code(history.events[sources[0]].site.text), "value": held}
    writer = history.last_write(sources[0])
    if writer is None or history.line(writer) == line:
        return Message("It read {element}, which was {value}.", **parts)
    return Message(
        "It read {element}, which line {line} had set to {value}.",
        line=history.line(writer),
        **parts,
    )


def _stale_field(history: WriteHistory, before: Entry, after: Entry) -> Blame | None:
    """An array's cost may be rightly worked out from an entry that was queued with a wrong one."""
    followed, write = history.followed, after.cost_event
    if followed.cost_field is not None or write is None or before.parent is None:
        return None
    if before.cost is None or after.cost is None or history.sources_of(write):
        return None
    names = history.names_behind(write, taken_at(before))
    used = after.cost + followed.cost_shift - (true_cost(after) - true_cost(before))
    for field, (_, held) in enumerate(before.fields):
        if field not in followed.cell_fields and held == used and names & names_of(history, field):
            return queued_with_wrong_cost(history, before, field)
    return None


def queued_with_wrong_cost(history: WriteHistory, entry: Entry, field: int) -> Blame:
    line = line_that_gave(history, entry, field)
    text = Message(
        "The route to {cell} costs {cost}, but line {line} gave its entry {name} = {value}.",
        cell=words.place(history.maze, entry.cell),
        cost=true_cost(entry) + history.followed.cost_shift,
        line=line,
        name=title_of(history, entry, field),
        value=words.value(entry.fields[field][1]),
    )
    return Blame(text, line, entry.pushed)


def line_of_cost(history: WriteHistory, entry: Entry) -> int:
    field, event = history.followed.cost_field, entry.cost_event
    if field is not None:
        return line_that_gave(history, entry, field)
    if event is None or (held := history.number(event)) is None:
        return history.line(entry.pushed if event is None else event)
    # Only a plain copy, as in `dist[y][x] = cost`, leaves the sum to an earlier line.
    copied = _COPY.search(history.text_of_line(event))
    return line_behind(history, entry, event, {copied[1]} if copied else set(), held)
