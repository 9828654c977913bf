"""Finds the step of a chain to which the program gave a wrong cost."""

from itertools import pairwise

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import History, true_cost
from desktop_app.watcher.explain.state_fields import line_that_gave, overwritten_tile
from desktop_app.watcher.followed import Entry


def drift(history: History, entry: Entry) -> list[int] | None:
    """Tell how far the program's cost is above the true one, at each entry of a legal chain.

    It is 0 at the start, so that a program may count from any number.
    """
    chain = history.chain(entry)
    gaps = [each.cost - true_cost(each) for each in chain if each.cost is not None and each.states]
    if len(gaps) != len(chain):
        return None
    if gaps[1:2] == [0]:  # The start alone is off, so the program does not go by its cost.
        gaps[0] = 0
    return [gap - gaps[0] for gap in gaps]


def wrong_price(history: History, entry: Entry) -> Blame | None:
    """A program may pay for a tile on leaving it, so a drift that is made good is no fault."""
    gaps = drift(history, entry)
    if not gaps or not gaps[-1]:
        return None
    number = max(index for index, gap in enumerate(gaps) if gap * gaps[-1] <= 0)
    before, after = list(pairwise(history.chain(entry)))[number]
    assert before.cost is not None
    assert after.cost is not None
    if erased := overwritten_tile(history, after):
        return erased
    line = _line_of_cost(history, after)
    shift = history.followed.cost_shift
    parts = {
        "move": words.move(history, before, after.cell),
        "price": true_cost(after) - true_cost(before),
        "old": before.cost + shift,
        "new": after.cost + shift,
    }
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
    return Blame(text, line, after.pushed)


def _line_of_cost(history: History, entry: Entry) -> int:
    field, event = history.followed.cost_field, entry.cost_event
    if field is not None:
        return line_that_gave(history, entry, field)
    return history.line(entry.pushed if event is None else event)
