"""Rewrites the record of a recursive search as if each call had gone through a queue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from desktop_app.watcher.record import Event, Fields, ProbeRecord, Site, SiteKind

_Timed = tuple[float, Event]  # An event, and when it really happened.


@dataclass
class _Invocation:
    events: list[_Timed] = field(default_factory=list)  # Its own, without those of inner calls.
    inner: list["_Invocation"] = field(default_factory=list)


def is_function(container: str) -> bool:
    return container.endswith("()")


def as_queued(record: ProbeRecord) -> ProbeRecord:
    """Each call is a push among its caller's events, and later a take before its own events.

    A call's events are thus together, as an entry's are. `moments` keeps their true order.
    """
    timed = list(_timed(record))
    events, moments = [event for _, event in timed], [moment for moment, _ in timed]
    return ProbeRecord(events, record.is_cut_short, moments=moments)


def _timed(record: ProbeRecord) -> Iterator[_Timed]:
    stack, done = [outside := _Invocation()], 0
    for number, (at, site) in enumerate(record.calls):
        stack[-1].events += enumerate(record.events[done:at], done)
        done = at
        if site.kind is SiteKind.CALL:
            push, take = _push_and_take(site, number, record.events[at : at + len(site.operands)])
            if len(stack) == 1:  # The first call has a site of its own, as a first push has.
                push = push._replace(site=push.site._replace(function=""))
            stack[-1].events.append((at - 0.5, push))
            stack[-1].inner.append(call := _Invocation([(at - 0.25, take)]))
            stack.append(call)
        elif len(stack) > 1:
            stack.pop()
            if len(stack) == 1:
                yield from _in_order(outside)
                stack = [outside := _Invocation()]
    stack[-1].events += enumerate(record.events[done:], done)
    yield from _in_order(outside)


def _push_and_take(site: Site, number: int, parameters: Sequence[Event]) -> tuple[Event, Event]:
    """Each call gets a container's number of its own, so that equal calls are told apart."""
    fields: Fields = tuple(
        (".".join(filter(None, (each.site.name, name))), value)
        for each in parameters
        for name, value in each.fields
    )
    named = site._replace(name=f"{site.function}()")
    push, take = (named._replace(kind=kind) for kind in (SiteKind.PUSH, SiteKind.POP))
    return Event(push, (number,), fields), Event(take, (number,), fields)


def _in_order(call: _Invocation) -> Iterator[_Timed]:
    waiting = [call]
    while waiting:
        yield from (call := waiting.pop()).events
        waiting += reversed(call.inner)
