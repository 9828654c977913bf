"""Blames a count that is added rightly, but starts wrongly or lacks its last step."""

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.answer.endings import Claim, final_cost, trail_of_answer
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import (
    WriteHistory,
    names_in,
    taken_at,
    true_cost,
)
from desktop_app.watcher.explain.prices import line_of_cost
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

NEAR = 1  # A program may add this to its count, or take it away, as it prints.


def at_last_step(
    history: WriteHistory, entry: Entry, cost: int, given: int, ending: int
) -> Blame | None:
    """The program answered on seeing the goal, from the entry before it."""
    own, rest = history.own_count(entry), cost - true_cost(entry)
    right = history.truth.problem.unit.value(cost)
    if own is None or not is_usual_error(history, given - right):
        return None
    if given == own + rest:
        return wrong_start(history, entry, right - given, ending)
    if own + rest != right or abs(given - right) > max(rest, NEAR):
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
    start = start_of_count(history, entry)
    return Blame(words.sentences(text, start), history.line(ending), ending)


def start_of_count(history: WriteHistory, entry: Entry) -> Message | None:
    """An ending that looks wrong may be right for a count that starts from another number."""
    chain = history.chain(entry)
    first, line = history.own_count(chain[0]), _line_of_first_count(history, chain)
    if first is None or line is None:
        return None
    return Message("The count starts at {first} (line {line}).", first=first, line=line)


def _has_array_too(history: WriteHistory) -> bool:
    start = history.entries[0]
    writes = history.of_kind(SiteKind.WRITE, range(taken_at(history.taken[0])))
    own = (at for at in writes if history.is_about(at, start.cell))
    return any(history.number(at) == history.own_count(start) for at in own)


def _line_of_first_count(history: WriteHistory, chain: list[Entry]) -> int | None:
    """A field may only be a copy of an array that counts by itself, and has a start of its own."""
    start = chain[0]
    if not chain[1:] and history.followed.cost_field is not None and _has_array_too(history):
        return None  # No step shows which of the two counts.
    for step in chain[1:2] if history.followed.cost_field is not None else ():
        writes = history.of_kind(SiteKind.WRITE, history.own_attempt(step))
        copies = (at for at in writes if history.number(at) == history.own_count(step))
        if sources := [read for write in copies for read in history.sources_of(write)]:
            write = history.last_write(sources[0])
            return None if write is None else history.line(write)
    is_known = start.cost_event is not None and history.is_seen_queued(start)
    is_input = history.ends_at_last_cell and history.followed.cost_field is None
    is_input = is_input and history.spells(history.own_count(start) or 0, start.cell)
    return line_of_cost(history, start) if is_known and not is_input else None


def wrong_start(
    history: WriteHistory, entry: Entry, short: int, ending: int | None
) -> Blame | None:
    """Every step was counted rightly, so the count is off by as much as it was at the start."""
    chain = history.chain(entry)
    first, gaps = history.own_count(chain[0]), {(e.cost or 0) - true_cost(e) for e in chain}
    if first is None or len(gaps) > 1 or entry.cost_event is None or not short:
        return None
    if not (is_usual_error(history, -short) or history.world.rules.walker.start_cost):
        return None
    if (line := _line_of_first_count(history, chain)) is None:
        return _unwritten_start(history, first, short, ending)
    return Blame(_about_start(history, first, line, short, ending), line, chain[0].pushed)


def _unwritten_start(
    history: WriteHistory, first: int, short: int, ending: int | None
) -> Blame | None:
    """No line beside the start's push gave it a count, so it has what its array held already."""
    if ending is None:
        return None
    said = Message("The count starts at {first}, and each step is added rightly.", first=first)
    text = words.sentences(said, _mending(history, first + short, ending))
    return Blame(text, history.line(ending), ending)


def wrong_first_level(history: WriteHistory, claim: Claim) -> Blame | None:
    """A counter of levels rises rightly, and every answer is off by the same amount."""
    followed, best = history.followed, history.truth.answer.cost
    if claim.cost is None or best is None or set(followed.errors) != {claim.cost - best}:
        return None
    if followed.strays or any(each.cost_event is not None for each in history.entries):
        return None
    if abs(claim.cost - best) > NEAR or not _found_best(history, best):
        return None
    writes = history.of_kind(SiteKind.WRITE, range(len(history.events)))
    own = [at for at in writes if history.events[at].site.name == followed.cost_name]
    trail = trail_of_answer(history, claim)
    if (
        not own
        or (first := history.number(own[-1])) is None
        or history.truth.problem.unit.times != 1
    ):
        return None
    if followed.cost_name in names_in(history.assigned(own[-1])) or "+" in history.text_of_line(
        own[-1]
    ):
        return None  # Its first value was not recorded.
    if not any(followed.cost_name in history.names_used(at) for at in trail):
        return None
    line, ending = history.line(own[-1]), first_return(history, trail)
    return Blame(_about_start(history, first, line, best - claim.cost, ending), line, own[-1])


def _found_best(history: WriteHistory, best: int) -> bool:
    if history.ends_at_last_cell:
        return max((true_cost(each) for each in history.entries if each.states), default=0) == best
    return any(final_cost(history, each) == best for each in history.entries)


def _about_start(
    history: WriteHistory, first: int, line: int, short: int, ending: int | None
) -> Message:
    said = Message(
        "The count starts at {first} (line {line}), and each step is added rightly.",
        first=first,
        line=line,
    )
    return words.sentences(said, _mending(history, first + short, ending))


def _mending(history: WriteHistory, right: int, ending: int | None) -> Message:
    if ending is None:
        return Message("It must start at {right}, or else be corrected at the end.", right=right)
    return Message(
        "It must start at {right}, or else line {line} must correct it.",
        right=right,
        line=history.line(ending),
    )


def is_usual_error(history: WriteHistory, error: int) -> bool:
    """A count that starts or ends wrongly is as far off on the other mazes as on this one."""
    errors = [each for each in history.followed.errors if each is not None]
    return 2 * errors.count(error) >= len(errors)


def first_return(history: WriteHistory, trail: list[int]) -> int | None:
    returns = (at for at in trail if history.events[at].site.kind is SiteKind.RETURN)
    return min(returns, default=None)
