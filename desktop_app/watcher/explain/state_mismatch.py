"""Blames a field of state that does not stand for the true state, whatever its encoding is.

Only plain cells are compared, because a program may apply a tile's rule as it leaves the tile.
"""

from itertools import combinations

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.explain.state_fields import held_in, line_that_gave, setting, title_of
from desktop_app.watcher.followed import Entry


def mismatched_state(history: WriteHistory, chain: list[Entry], field: int) -> Blame | None:
    """Find the first entry whose field agrees with an earlier one's, but not its true state.

    The other way round is a mismatch too.
    """
    plain = [e for e in chain if history.mode(e) is not None and not history.is_special(e.cell)]
    for earlier, later in sorted(combinations(plain, 2), key=lambda pair: pair[1].pushed):
        is_same_mode = history.mode(earlier) == history.mode(later)
        if is_same_mode != (held_in(earlier, field) == held_in(later, field)):
            cause = _cause(history, history.chain(later), field)
            said = _mismatch(history, earlier, later, field)
            line = line_that_gave(history, cause, field)
            return Blame(words.sentences(said, setting(history, cause, field)), line, cause.pushed)
    return None


def _cause(history: WriteHistory, chain: list[Entry], field: int) -> Entry:
    """Return the chain's last entry, or the one before if a tile changed the field there."""
    *_, earlier, before, last = [chain[0], *chain]
    is_changed = held_in(earlier, field) != held_in(before, field)
    return before if is_changed and history.is_special(before.cell) else last


def _mismatch(history: WriteHistory, earlier: Entry, later: Entry, field: int) -> Message:
    parts = {
        "name": title_of(history, later, field),
        "old": words.value(held_in(earlier, field)),
        "there": words.whereabouts(history, earlier),
        "here": words.whereabouts(history, later),
    }
    if held_in(earlier, field) == held_in(later, field):
        return Message("At {there} and at {here}, {name} was {old} both times.", **parts)
    new = words.value(held_in(later, field))
    return Message("At {there}, {name} was {old}, but at {here} it was {new}.", new=new, **parts)
