"""Finds the arrays that a program uses as a queue or as a heap, and lists their entries."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from desktop_app.watcher.queue_items import Item, ItemLog, Queue, QueueKind, array_of, values_of
from desktop_app.watcher.record import Event, Fields, Site, SiteKind, Value

_MOST_COLUMNS, _FIRST_READS = 10, 200
_IN_ORDER = 0.8  # This share of an array's writes must go to the same slot or to the next.


def _index_variables(site: Site, axis: int) -> frozenset[str]:
    indices = re.findall(r"\[([^\[\]]*)\]", site.text)
    return frozenset(re.findall(r"[^\W\d]\w*", "".join(indices[axis : axis + 1]))[-2:])


def arrays_in(events: Sequence[Event]) -> Iterator[Queue]:
    """Arrays that are written at the same variable hold the fields of one queue."""
    writes: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if event.key and event.site.kind is SiteKind.WRITE:
            writes[array_of(event.site)].append(event)
    reads = {(site, len(key)) for site, key, _ in events if key and site.kind is SiteKind.READ}
    read = {array_of(site) for site, _ in reads}
    read_at_root = {array_of(site) for site, rank in reads if rank == 1 and _is_at_top(site)}
    together = defaultdict(list)
    for name, own in writes.items():
        if name in read_at_root:
            yield Queue(QueueKind.HEAP, (name,))
        for axis in range(min(len(each.key) for each in own) if name in read else 0):
            if _is_written_in_order(own, axis):
                together[axis, _index_variables(own[-1].site, axis)].append(name)
    for (axis, tail), names in together.items():
        yield Queue(QueueKind.ARRAYS, tuple(sorted(names)), axis, tail)
        for name in names:
            for stride in _strides(writes[name]):
                yield Queue(QueueKind.ARRAYS, (name,), axis, tail, stride=stride)


def _is_at_top(site: Site) -> bool:
    return site.text.endswith(("[0]", "[1]"))


def _strides(writes: Sequence[Event]) -> tuple[int, ...]:
    is_flat = all(len(each.key) == len(each.fields) == 1 for each in writes)
    return (1, 2, 3, 4) if is_flat and len({each.site for each in writes}) > 1 else (1,)


def with_columns(queue: Queue, runs: Sequence[Sequence[Event]]) -> Queue:
    writes = (e for events in runs for e in events if e.site.kind is SiteKind.WRITE)
    own = (e for e in writes if len(e.key) > queue.axis and array_of(e.site) in queue.names)
    return queue._replace(columns=tuple(sorted({n for e in own for n in _slot_fields(e, queue)})))


def _is_written_in_order(writes: Sequence[Event], axis: int) -> bool:
    slots = [slot for each in writes if isinstance(slot := each.key[axis], int)]
    columns = {_column(each, axis) for each in writes}
    in_order = sum(0 <= after - before <= 1 for before, after in pairwise(slots))
    return len(columns) <= _MOST_COLUMNS and in_order >= _IN_ORDER * (len(slots) - 1) > 0


def _column(event: Event, axis: int) -> str:
    others = "".join(f"[{index}]" for index in event.key[:axis] + event.key[axis + 1 :])
    return event.site.name.replace("[]", "") + others


def _slot_fields(event: Event, queue: Queue) -> dict[str, Value]:
    """Name the fields alike, whether a slot is written whole or a field at a time."""
    column = _column(event, queue.axis)
    if queue.stride > 1 and isinstance(element := event.key[0], int):
        column = str(element % queue.stride)
    names = [
        f"{column}[{name}]" if name.isdecimal() else f"{column}.{name}" if name else column
        for name, _ in event.fields
    ]
    if len(set(names)) < len(names):
        names = [f"{column}[{place}]" for place in range(len(names))]
    prefix = f"{queue.names[0]}." if len(queue.names) == 1 else ""
    return {n.removeprefix(prefix): v for n, v in zip(names, values_of(event.fields), strict=True)}


def array_items(queue: Queue, events: Sequence[Event]) -> list[Item]:
    found, slots = ItemLog(len(events)), dict[Value, Item]()
    is_tentative = False  # Whether a slot may be written and then not kept.
    for at, event in enumerate(events):
        site = event.site
        if len(event.key) <= queue.axis or array_of(site) not in queue.names:
            continue
        slot = event.key[queue.axis]
        item = slots.get(slot := slot // queue.stride if isinstance(slot, int) else slot)
        if site.kind is SiteKind.WRITE:
            written = _slot_fields(event, queue)
            if item and item is found.items[-1] and item.looked is None:
                is_tentative |= item.site == site and item.after is not None
                item.fields, item.pushed = tuple((dict(item.fields) | written).items()), at
                item.after = found.current
            else:
                slots[slot] = found.push(tuple(written.items()), at, site)
        elif site.kind is SiteKind.READ:
            variables = _index_variables(site, queue.axis)
            if not variables or variables == queue.tail:
                continue
            if item is None and not slots:  # The first slot was left as zeros.
                slots[slot] = found.take_unpushed((), at, site)
            elif item and item.looked is None:
                found.take(item, at)
    if is_tentative and not _is_kept(found.items[-1], queue, events):
        found.items.pop()
    return [_filled(item, queue, events) for item in found.items]


def _first_slot(queue: Queue, events: Sequence[Event], taken: int) -> Fields:
    """A slot that was filled where the array is declared is known by what is read from it."""
    slot, held = events[taken].key[queue.axis], dict[str, Value]()
    for event in events[taken : taken + _FIRST_READS]:
        is_own = event.site.kind is SiteKind.READ and array_of(event.site) in queue.names
        if is_own and event.key[queue.axis : queue.axis + 1] == (slot,):
            held = _slot_fields(event, queue) | held
    return tuple(held.items())


def _filled(item: Item, queue: Queue, events: Sequence[Event]) -> Item:
    """A field that was never written is taken to be 0, as it is in a global array."""
    held = dict(item.fields or _first_slot(queue, events, item.pushed))
    item.fields = tuple((name, held.get(name, 0)) for name in queue.columns)
    return item


def _is_kept(item: Item, queue: Queue, events: Sequence[Event]) -> bool:
    """The last slot holds an entry only if it was taken, or the tail moved past it."""
    later = (each.site for each in events[item.pushed :] if each.site.kind is SiteKind.WRITE)
    return item.looked is not None or any(site.name in queue.tail for site in later)


def heap_items(queue: Queue, events: Sequence[Event]) -> list[Item]:
    """Sifting only moves entries about, so a value that is not in the heap yet is a new entry.

    A heap in a growing list gets its entries by pushes. It pops its last slot in order to sift
    that from the top, so a pop takes an entry only if the top was not read first.
    """
    found, name, has_read_top = ItemLog(len(events)), queue.names[0], False
    waiting = defaultdict[tuple[Value, ...], list[Item]](list)
    for at, (site, _, fields) in enumerate(events):
        if site.name not in (name, f"{name}[]"):
            continue
        values, is_element = values_of(fields), site.name != name
        is_new = is_element and site.kind is SiteKind.WRITE and values not in waiting
        is_top = is_element and site.kind is SiteKind.READ and _is_at_top(site)
        is_last = site.kind is SiteKind.POP and not has_read_top
        has_read_top = is_top or (has_read_top and site.kind is not SiteKind.POP)
        if is_new or site.kind is SiteKind.PUSH:
            waiting[values].append(found.push(fields, at, site))
        elif (is_top or is_last) and waiting.get(values):
            found.take(waiting[values].pop(0), at)
    return found.items
