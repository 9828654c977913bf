"""Blames a field of state that does not stand for the true state, whatever its encoding is.

Only plain cells are compared, because a program may apply a tile's rule as it leaves the tile.
"""

from itertools import combinations

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import NAME, WriteHistory
from desktop_app.watcher.explain.state_fields import held_in, names_of, title_of
from desktop_app.watcher.explain.value_trail import line_that_gave, setting
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def mismatched_state(history: WriteHistory, chain: list[Entry], field: int) -> Blame | None:
    """Find the first entry whose field agrees with an earlier one's, but not its true state.

    The other way round is a mismatch too.
    """
    plain = [e for e in chain if history.mode(e) is not None and not history.is_special(e.cell)]
    for earlier, later in sorted(combinations(plain, 2), key=lambda pair: pair[1].pushed):
        is_same_mode = history.mode(earlier) == history.mode(later)
        if is_same_mode != (held_in(earlier, field) == held_in(later, field)):
            said = _mismatch(history, earlier, later, field)
            if by_tile := _set_by_tile(history, later, field):
                return by_tile._replace(text=words.sentences(said, by_tile.text))
            cause = _cause(history, history.chain(later), field)
            line = line_that_gave(history, cause, field)
            return Blame(words.sentences(said, setting(history, cause, field)), line, cause.pushed)
    return None


def _set_by_tile(history: WriteHistory, entry: Entry, field: int) -> Blame | None:
    """Blame a write to the state that was made only as the walker left the tile before."""
    before, events = history.parent(entry), history.events
    if not (before and before.looked and history.is_special(before.cell)):
        return None
    plain = (each for each in history.taken if not history.is_special(each.cell))
    usual = {events[at].site for each in plain for at in each.looked or ()}
    for write in history.of_kind(SiteKind.WRITE, range(before.looked.start, entry.pushed)):
        site, key, _ = events[write]
        is_state = not key and NAME.findall(site.name)[-1] in names_of(history, field)
        held = history.number(write)
        is_passed_on = held is not None and held_in(entry, field) in (held - 1, held, held + 1)
        if is_state and is_passed_on and site not in usual:
            text = Message(
                "Line {line} set {name} to {value}, at {cell}.",
                line=site.line,
                name=words.code(site.text),
                value=held,
                cell=words.place(history.maze, before.cell),
            )
            return Blame(text, site.line, write)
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
