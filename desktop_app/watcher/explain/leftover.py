"""Finds what earlier cases left behind, by comparing a case's record with and without them."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.history import is_same_element
from desktop_app.watcher.record import PUSHES, TAKES, Event, SiteKind
from desktop_app.watcher.watched import Cause


class Records(NamedTuple):
    """The events of three runs of one program."""

    earlier: Sequence[Event]  # On every case but the last.
    together: Sequence[Event]
    alone: Sequence[Event]  # On the last case, which it then gets right.


def leftover(records: Records) -> Cause | None:
    """Follow the last case's search in both runs, from its first take to where they part."""
    if (starts := _first_takes(records)) is None:
        return None
    together, alone = records.together, records.alone
    for at, own in zip(range(starts[0], len(together)), alone[starts[1] :], strict=False):
        event = together[at]
        if event.site != own.site:
            break
        if event.site.kind in TAKES and event.fields != own.fields:
            return _old_entry(records, at)
        if event.site.kind is SiteKind.TEST and event.key != own.key:
            return _old_element(records, at, at - starts[0] + starts[1])
    return None


def _first_takes(records: Records) -> tuple[int, int] | None:
    """Return where the last case first takes an entry, after the others and on its own."""
    first = next((at for at, e in enumerate(records.alone) if e.site.kind in TAKES), None)
    if first is None:
        return None
    site = records.alone[first].site
    takes = [at for at, each in enumerate(records.together) if each.site == site]
    later = takes[sum(each.site == site for each in records.earlier) :]
    return (later[0], first) if later else None


def _old_entry(records: Records, at: int) -> Cause | None:
    """Blame an entry that was taken, if only an earlier case has queued one like it."""
    take = records.together[at]
    pushes = _pushes_of(take, records.together[:at])
    if not pushes or len(pushes) != len(_pushes_of(take, records.earlier)):
        return None
    text = Message(
        "The last case is right on its own. After the others, line {line} took an entry that "
        "an earlier case had left in {queue}.",
        line=take.site.line,
        queue=words.code(take.site.name),
    )
    return Cause(text, take.site.line)


def _old_element(records: Records, test: int, own_test: int) -> Cause | None:
    """Blame an element that the test read, if only an earlier case can have given it its value."""
    together, alone = records.together, records.alone
    for back in range(1, own_test):
        read, own = together[test - back], alone[own_test - back]
        if read.site.kind is not SiteKind.READ:
            break
        if read.key != own.key or read.fields == own.fields or len(read.fields) != 1:
            continue
        writes = _writes_to(read, together[: test - back])
        is_old = len(writes) == len(_writes_to(read, records.earlier))
        if writes and is_old and writes[-1].fields == read.fields and own.fields:
            text = Message(
                "The last case is right on its own. After the others, line {line} read {element} "
                "as {value}, not {clean}: line {writer} had set it in an earlier case.",
                line=read.site.line,
                element=words.element(read),
                value=words.value(read.fields[0][1]),
                clean=words.value(own.fields[0][1]),
                writer=writes[-1].site.line,
            )
            return Cause(text, read.site.line)
    return None


def _pushes_of(take: Event, events: Sequence[Event]) -> list[Event]:
    alike = (e for e in events if (e.site.name, e.fields) == (take.site.name, take.fields))
    return [each for each in alike if each.site.kind in PUSHES]


def _writes_to(read: Event, events: Sequence[Event]) -> list[Event]:
    return [e for e in events if e.site.kind is SiteKind.WRITE and is_same_element(e, read)]
