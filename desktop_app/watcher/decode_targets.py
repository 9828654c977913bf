"""Learns where a program holds the cell that a move leads to: in variables, or as indices."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Event, Site, SiteKind
from desktop_app.watcher.terrain import Terrain

_LEAST_PUSHES = _LEAST_NEIGHBOURS = 4
_MOST_VARIABLES, _MOST_LOOKS = 8, 3

Names = tuple[str, ...]  # The variables that hold a move's target, such as `nx` and `ny`.


class Search(NamedTuple):
    terrain: Terrain
    events: Sequence[Event]
    entries: Sequence[Entry]

    def looks(self) -> Iterator[tuple[int, range, list[Entry]]]:
        """Yield each entry that was taken, its events, and the entries that it queued."""
        children = defaultdict(list)
        for entry in self.entries:
            children[entry.parent].append(entry)
        for index, entry in enumerate(self.entries):
            if entry.looked:
                yield index, entry.looked, children[index]


def assigned_in(event: Event) -> dict[str, int]:
    """The function is part of a variable's name, as another function may use the same names."""
    site = event.site
    if site.kind is not SiteKind.WRITE or event.key:
        return {}
    variable = f"{site.function}:{site.name}"
    if len(event.fields) == 1:
        return {variable: value} if isinstance(value := event.fields[0][1], int) else {}
    return {
        f"{variable}.{name or place}": value
        for place, (name, value) in enumerate(event.fields)
        if isinstance(value, int)
    }


def target_variables(searches: Sequence[Search], cells: CellReading) -> list[Names]:
    """For each push, find the variables that nearly always hold the new entry's cell."""
    votes: dict[Site, Counter[Names]] = defaultdict(Counter)
    pushes = Counter[Site]()
    for search in searches:
        for index, look, children in search.looks():
            held, at = dict[str, int](), look.start
            for child in (each for each in children if each.cell != search.entries[index].cell):
                for event in search.events[at : child.pushed]:
                    held |= assigned_in(event)
                at, site = child.pushed, search.events[child.pushed].site
                numbers = cells.numbers([value for _, value in child.fields]) or ()
                holders = [[name for name in held if held[name] == each] for each in numbers]
                votes[site].update(product(*holders))
                pushes[site] += 1
    overall = sum(votes.values(), Counter[Names]())
    bests = []
    for site, own in votes.items():
        steady = [names for names, count in own.items() if count >= 0.9 * pushes[site]]
        bests.append(max(steady, key=overall.__getitem__, default=()))
    # If pushes differ in the order of the same variables, the commonest order is taken.
    found = {frozenset(names): names for names in sorted(bests, key=overall.__getitem__)}
    enough = (names for names in found.values() if overall[names] >= _LEAST_PUSHES)
    return sorted(names for names in enough if len(set(names)) == len(names))


def target_grids(
    searches: Sequence[Search], cells: CellReading
) -> set[tuple[str, tuple[int, ...]]]:
    """Find the arrays that are read at the new entry's cell just before it is pushed."""
    votes, pushes = Counter[tuple[str, tuple[int, ...]]](), 0
    for search in searches:
        for _, look, children in search.looks():
            for child in children:
                numbers = cells.numbers([value for _, value in child.fields]) or ()
                before = search.events[max(look.start, child.pushed - 20) : child.pushed]
                pushes += 1
                votes.update(
                    {
                        (site.name, places)
                        for site, key, _ in before
                        if site.kind is SiteKind.READ
                        for places in product(
                            *([p for p, k in enumerate(key) if k == n] for n in numbers)
                        )
                    }
                )
    return {grid for grid, count in votes.items() if count >= max(_LEAST_PUSHES, 0.8 * pushes)}


def neighbour_variables(searches: Sequence[Search], cells: CellReading) -> list[Names]:
    """A program that queues hardly any move is known by the variables that go round its cell."""
    found = [
        {
            names
            for names, own in _cells_held(search, look, cells).items()
            if _go_round(search, index, own)
        }
        for search in (() if cells.packing else searches)
        for index, look, _ in list(search.looks())[:_MOST_LOOKS]
    ]
    steady = set.intersection(*some) if (some := list(filter(None, found))) else set()
    return list(steady) if len(steady) == 1 else []


def _cells_held(search: Search, look: range, cells: CellReading) -> dict[Names, set[Cell]]:
    """Read each choice of variables as a cell, whenever a test follows their assignment."""
    found, fresh = defaultdict[Names, set[Cell]](set), dict[str, int]()
    for event in search.events[look.start : look.stop]:
        fresh |= assigned_in(event)
        if event.site.kind is SiteKind.TEST:
            for names in permutations(list(fresh)[-_MOST_VARIABLES:], len(cells.fields)):
                found[names].add(cells.cell([fresh[name] for name in names], search.terrain.maze))
            fresh.clear()
    return found


def _go_round(search: Search, entry: int, held: set[Cell]) -> bool:
    here = search.entries[entry].cell
    is_near = all(search.terrain.is_near(here, cell) for cell in held)
    return is_near and len(held - {here}) >= _LEAST_NEIGHBOURS
