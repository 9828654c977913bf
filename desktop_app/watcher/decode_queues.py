"""Finds what a program uses as a queue, and lists what went in and out of it.

An entry's parent is the entry that was last taken.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from desktop_app.watcher.decode_arrays import array_items, arrays_in, heap_items, with_columns
from desktop_app.watcher.queue_items import Item, ItemLog, Queue, QueueKind, array_of, values_of
from desktop_app.watcher.record import PUSHES, TAKES, Event, Site, SiteKind, Value

_MOST_WAITING = 100


def queues_in(runs: Sequence[Sequence[Event]]) -> Iterator[Queue]:
    """Yield everything that may be the search's queue."""
    found = (queue for events in runs for queue in (*_containers_in(events), *arrays_in(events)))
    for queue in dict.fromkeys(found):
        yield with_columns(queue, runs) if queue.storage is QueueKind.ARRAYS else queue


def items_of(queue: Queue, events: Sequence[Event]) -> list[Item]:
    if queue.storage is QueueKind.ARRAYS:
        return array_items(queue, events)
    if queue.storage is QueueKind.HEAP:
        return heap_items(queue, events)
    own = [
        (at, event)
        for at, event in enumerate(events)
        if event.site.kind is not SiteKind.WRITE and _container(event.site) in queue.names
    ]
    if len(queue.names) > 1:  # A container that is emptied may have been copied to the other.
        own = [(at, event) for at, event in own if not _only_empties(events, at)]
    is_parallel = queue.storage is QueueKind.PARALLEL
    items = _container_items(list(_zipped(own, queue.names)) if is_parallel else own, events)
    _end_looks_at_other_queues(items, queue, events)
    return items


def _end_looks_at_other_queues(
    items: Sequence[Item], queue: Queue, events: Sequence[Event]
) -> None:
    """The moves of a fire with a queue of its own are not those of the walker's last entry."""
    others = [
        at
        for at, (site, _, _) in enumerate(events)
        if site.kind in TAKES and site.name not in queue.names
    ]
    last_pushes = {item.after: item.pushed for item in items}
    for item in items:
        if item.looked:
            after = bisect_right(others, last_pushes.get(item, item.looked.start))
            item.looked = range(
                item.looked.start, min([item.looked.stop, *others[after : after + 1]])
            )


def _container(site: Site) -> str:
    return array_of(site) if site.kind is SiteKind.READ else site.name


def _containers_in(events: Sequence[Event]) -> Iterator[Queue]:
    """Containers that pass entries to each other belong together."""
    pushed: dict[str, list[tuple[Value, ...]]] = defaultdict(list)
    taken: dict[str, set[tuple[Value, ...]]] = defaultdict(set)
    for site, _, fields in events:
        if site.kind in PUSHES:
            pushed[site.name].append(values_of(fields))
        elif site.kind in TAKES or (site.kind is SiteKind.READ and array_of(site) in pushed):
            taken[_container(site)].add(values_of(fields))
    yield from (Queue(QueueKind.CONTAINERS, (name,)) for name in taken)
    by_size = defaultdict[int, set[str]](set)
    for name, entries in pushed.items():
        held = set(entries)
        for taker, own in taken.items():
            if taker == name or 2 * len(own & held) >= len(own):
                by_size[len(entries[-1])] |= {name, taker}
                yield Queue(QueueKind.CONTAINERS, tuple(sorted({name, taker})))
    yield from (Queue(QueueKind.CONTAINERS, tuple(sorted(names))) for names in by_size.values())
    yield from _parallel(
        {n: len(own) for n, own in pushed.items() if n in taken and len(own[-1]) == 1}
    )


def _parallel(pushes: dict[str, int]) -> Iterator[Queue]:
    """Single numbers may be pushed on several containers, or one after another on the same."""
    for name, count in pushes.items():
        if len(names := tuple(each for each in pushes if pushes[each] == count)) > 1:
            yield Queue(QueueKind.PARALLEL, names)
        yield from (Queue(QueueKind.PARALLEL, (name,) * size) for size in (2, 3, 4))


def _zipped(
    events: Iterable[tuple[int, Event]], names: Sequence[str]
) -> Iterator[tuple[int, Event]]:
    """Join each round of like operations on parallel containers into one."""
    rounds: dict[SiteKind, dict[int, Value]] = defaultdict(dict)
    for at, (site, _, fields) in events:
        if not fields or (site.kind is SiteKind.PEEK and len(set(names)) == 1):
            continue
        values = rounds[site.kind]
        places = [place for place, name in enumerate(names) if name == _container(site)]
        values[next((place for place in places if place not in values), places[0])] = fields[0][1]
        if len(values) == len(names):
            joined = tuple((name, values[place]) for place, name in enumerate(names))
            yield at, Event(site, (0,), joined)
            values.clear()


def _only_empties(events: Sequence[Event], at: int) -> bool:
    """Whether an event is the whole body of a loop, as in `while (!q.empty()) q.pop();`."""
    if events[at].site.kind is not SiteKind.POP or not 0 < at < len(events) - 1:
        return False
    before, after = events[at - 1].site, events[at + 1].site
    return before.kind is SiteKind.TEST and before == after and events[at].site.name in before.text


def _container_items(events: Sequence[tuple[int, Event]], whole: Sequence[Event]) -> list[Item]:
    """A taken entry is known by its values, so any order of taking can be followed."""
    found = ItemLog(len(whole))
    waiting: dict[tuple[Value, ...], list[Item]] = defaultdict(list)
    homes: dict[Item, Value] = {}
    pops = any(event.site.kind is SiteKind.POP for _, event in events)
    for at, (site, key, fields) in events:
        values = values_of(fields)
        if site.kind in PUSHES:
            item = found.current
            if not (item and item.values == values and item.site.name != site.name):
                item = found.push(fields, at, site)  # Otherwise it is only moved to another.
            waiting[values].append(item)
            homes[item] = key[0]
        elif _only_empties(whole, at):
            del waiting[values][:1]
        elif site.kind is SiteKind.READ and not waiting.get(values):
            slot = key[0] if key and isinstance(key[0], int) and not pops else -1
            if 0 <= slot < len(found.items) and found.items[slot].looked is None:
                found.take(found.items[slot], at)
        elif (
            site.kind is not SiteKind.TEST
            and fields
            and (pops or waiting[values] or not _is_current(found, values))
        ):
            if not (alike := waiting[values]):
                changed = _changed(
                    values,
                    [i for i in found.items[-_MOST_WAITING:] if key and homes.get(i) == key[0]],
                )
                alike.append(changed or found.take_unpushed(fields, at, site))
            item = next((each for each in alike if key and homes.get(each) == key[0]), alike[0])
            found.take(item, at)
            if site.kind is SiteKind.POP or not pops:
                alike.remove(item)
    return found.items


def _is_current(log: ItemLog, values: Sequence[Value]) -> bool:
    return log.current is not None and log.current.values == values


def _changed(values: Sequence[Value], items: Sequence[Item]) -> Item | None:
    """An object may be changed while it waits. Find the waiting item that is most like it."""

    def likeness(item: Item) -> int:
        return sum(own == other for own, other in zip(item.values, values, strict=False))

    best = max((item for item in items if item.looked is None), key=likeness, default=None)
    return best if best and likeness(best) >= 2 else None
