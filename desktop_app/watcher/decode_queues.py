"""Finds what a program uses as a queue, and lists what went in and out of it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from desktop_app.watcher.record import Event, Fields, Site, SiteKind, Value

_PUSHES, _TAKES = (SiteKind.PUSH, SiteKind.PUSH_FRONT), (SiteKind.PEEK, SiteKind.POP)
_MOST_COLUMNS, _MOST_WAITING = 10, 100
_IN_ORDER = 0.8  # This share of an array's writes must go to the same slot or to the next.


class QueueKind(Enum):
    CONTAINERS = auto()  # Library containers, which may take turns, as when searching by levels.
    PARALLEL = auto()  # One container for each field.
    ARRAYS = auto()  # Slots that are written in order and read in order.
    HEAP = auto()  # An array whose first slot is the one that is taken.


class Queue(NamedTuple):
    """Where a program keeps its entries. It holds for every run of one build."""

    storage: QueueKind
    names: tuple[str, ...]
    axis: int = 0  # Which of an array's indices numbers the slots.
    tail: frozenset[str] = frozenset()  # The variables in the index that an array is written at.


@dataclass(eq=False, slots=True)
class Item:
    """An entry, before it is known what its fields mean."""

    fields: Fields
    pushed: int
    site: Site
    after: "Item | None"  # The item that had been taken last.
    looked: range | None = None
    has_pushed: bool = False

    @property
    def values(self) -> tuple[Value, ...]:
        return _values(self.fields)


def _values(fields: Fields) -> tuple[Value, ...]:
    return tuple(map(itemgetter(1), fields))


def _base(site: Site) -> str:
    return site.name.partition("[")[0]


class _ItemLog:
    """Collects items, and notes which one is being looked at."""

    def __init__(self, end: int) -> None:
        self.items: list[Item] = []
        self.current: Item | None = None
        self._end = end

    def push(self, fields: Fields, at: int, site: Site) -> Item:
        self.items.append(item := Item(fields, at, site, self.current))
        if self.current:
            self.current.has_pushed = True
        return item

    def take_unpushed(self, fields: Fields, at: int, site: Site) -> Item:
        """Take an item that was there from the beginning, as in `queue = [start]`."""
        self.items.append(item := Item(fields, at, site, None))
        self.take(item, at)
        return item

    def take(self, item: Item, at: int) -> None:
        if item is self.current:
            return
        if (last := self.current) and last.looked and last.looked.stop == self._end:
            last.looked = range(last.looked.start, at)
        if not item.has_pushed:  # An earlier look that queued nothing was only a glance.
            item.looked = range(at, self._end)
        self.current = item


def queues_in(events: Sequence[Event]) -> Iterator[Queue]:
    """Yield everything that may be the search's queue."""
    yield from _containers_in(events)
    yield from _arrays_in(events)


def items_of(queue: Queue, events: Sequence[Event]) -> list[Item]:
    if queue.storage is QueueKind.ARRAYS:
        return _array_items(queue, events)
    if queue.storage is QueueKind.HEAP:
        return _heap_items(queue, events)
    own = [
        (at, event)
        for at, event in enumerate(events)
        if event.site.kind is not SiteKind.WRITE and _container(event.site) in queue.names
    ]
    is_parallel = queue.storage is QueueKind.PARALLEL
    items = _container_items(list(_zipped(own, queue.names)) if is_parallel else own, len(events))
    _end_looks_at_other_queues(items, queue, events)
    return items


def _end_looks_at_other_queues(
    items: Sequence[Item], queue: Queue, events: Sequence[Event]
) -> None:
    """The moves of a fire with a queue of its own are not those of the walker's last entry."""
    others = [
        at
        for at, (site, _, _) in enumerate(events)
        if site.kind in _TAKES and site.name not in queue.names
    ]
    last_pushes = {item.after: item.pushed for item in items}
    for item in items:
        if item.looked:
            after = bisect_right(others, last_pushes.get(item, item.looked.start))
            item.looked = range(
                item.looked.start, min([item.looked.stop, *others[after : after + 1]])
            )


def _container(site: Site) -> str:
    return _base(site) if site.kind is SiteKind.READ else site.name


def _containers_in(events: Sequence[Event]) -> Iterator[Queue]:
    """Containers that pass entries to each other belong together."""
    pushed: dict[str, list[tuple[Value, ...]]] = defaultdict(list)
    taken: dict[str, set[tuple[Value, ...]]] = defaultdict(set)
    for site, _, fields in events:
        if site.kind in _PUSHES:
            pushed[site.name].append(_values(fields))
        elif site.kind in _TAKES or (site.kind is SiteKind.READ and _base(site) in pushed):
            taken[_container(site)].add(_values(fields))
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


def _container_items(events: Sequence[tuple[int, Event]], end: int) -> list[Item]:
    """A taken entry is known by its values, so any order of taking can be followed."""
    found = _ItemLog(end)
    waiting: dict[tuple[Value, ...], list[Item]] = defaultdict(list)
    homes: dict[Item, Value] = {}
    pops = any(event.site.kind is SiteKind.POP for _, event in events)
    for at, (site, key, fields) in events:
        values = _values(fields)
        if site.kind in _PUSHES:
            item = found.current
            if not (item and item.values == values and item.site.name != site.name):
                item = found.push(fields, at, site)  # Otherwise it is only moved to another.
            waiting[values].append(item)
            homes[item] = key[0]
        elif site.kind is SiteKind.READ and not waiting.get(values):
            slot = key[0] if key and isinstance(key[0], int) and not pops else -1
            if 0 <= slot < len(found.items) and found.items[slot].looked is None:
                found.take(found.items[slot], at)
        elif site.kind is not SiteKind.TEST and fields:
            if not (alike := waiting[values]):
                if found.current and found.current.values == values and not pops:
                    continue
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


def _changed(values: Sequence[Value], items: Sequence[Item]) -> Item | None:
    """An object may be changed while it waits. Find the waiting item that is most like it."""

    def likeness(item: Item) -> int:
        return sum(own == other for own, other in zip(item.values, values, strict=False))

    best = max((item for item in items if item.looked is None), key=likeness, default=None)
    return best if best and likeness(best) >= 2 else None


def _index_variables(site: Site, axis: int) -> frozenset[str]:
    indices = re.findall(r"\[([^\[\]]*)\]", site.text)
    return frozenset(re.findall(r"[^\W\d]\w*", "".join(indices[axis : axis + 1]))[-2:])


def _arrays_in(events: Sequence[Event]) -> Iterator[Queue]:
    """Arrays that are written at the same variable hold the fields of one queue."""
    writes: dict[str, list[Event]] = defaultdict(list)
    read, read_at_root = set(), set()
    for event in events:
        if event.key and event.site.kind is SiteKind.WRITE:
            writes[_base(event.site)].append(event)
        elif event.key and event.site.kind is SiteKind.READ:
            read.add(_base(event.site))
            if event.site.text.endswith(("[0]", "[1]")) and len(event.key) == 1:
                read_at_root.add(_base(event.site))
    together = defaultdict(list)
    for name, own in writes.items():
        if name in read_at_root:
            yield Queue(QueueKind.HEAP, (name,))
        for axis in range(min(len(each.key) for each in own) if name in read else 0):
            if _is_written_in_order(own, axis):
                together[axis, _index_variables(own[-1].site, axis)].append(name)
    for (axis, tail), names in together.items():
        yield Queue(QueueKind.ARRAYS, tuple(sorted(names)), axis, tail)
        yield from (Queue(QueueKind.ARRAYS, (name,), axis, tail) for name in names)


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
    names = [
        f"{column}[{name}]" if name.isdecimal() else f"{column}.{name}" if name else column
        for name, _ in event.fields
    ]
    if len(set(names)) < len(names):
        names = [f"{column}[{place}]" for place in range(len(names))]
    prefix = f"{queue.names[0]}." if len(queue.names) == 1 else ""
    return {n.removeprefix(prefix): v for n, v in zip(names, _values(event.fields), strict=True)}


def _array_items(queue: Queue, events: Sequence[Event]) -> list[Item]:
    found, slots = _ItemLog(len(events)), dict[Value, Item]()
    columns: dict[str, None] = {}
    for at, event in enumerate(events):
        site = event.site
        if len(event.key) <= queue.axis or _base(site) not in queue.names:
            continue
        slot = event.key[queue.axis]
        item = slots.get(slot)
        if site.kind is SiteKind.WRITE:
            columns |= dict.fromkeys(written := _slot_fields(event, queue))
            if item and item is found.items[-1] and item.looked is None:
                item.fields, item.pushed = tuple((dict(item.fields) | written).items()), at
                item.after = found.current  # A slot may be written and then not kept.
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
    for item in found.items:
        held = dict(item.fields)
        item.fields = tuple((name, held.get(name, 0)) for name in sorted(columns))
    return found.items


def _heap_items(queue: Queue, events: Sequence[Event]) -> list[Item]:
    """Sifting only moves entries about, so a value that is not in the heap yet is a new entry."""
    found, waiting = _ItemLog(len(events)), dict[tuple[Value, ...], Item]()
    gone = set[tuple[Value, ...]]()
    for at, (site, _, fields) in enumerate(events):
        if site.name != f"{queue.names[0]}[]":
            continue
        values = _values(fields)
        if site.kind is SiteKind.WRITE and values not in waiting and values not in gone:
            waiting[values] = found.push(fields, at, site)
        elif (
            site.kind is SiteKind.READ and site.text.endswith(("[0]", "[1]")) and values in waiting
        ):
            found.take(waiting.pop(values), at)
            gone.add(values)
    return found.items
