"""Confirms a reading by the tiles that the program looks up. A wrong move does not spoil this.

The tiles also tell rows from columns, and show a program that has read the maze in wrongly.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from desktop_app.maze.maze import Cell, Maze
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_targets import Search
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Event, Site, SiteKind

_LEAST_LOOKUPS, _LEAST_TRUE, _LEAST_AROUND = 6, 0.97, 0.85


def looks_around(searches: Sequence[Search], reading: CellReading) -> float:
    """Find an array that holds the maze, and is read around the cell of each taken entry.

    Return the share of its reads that are around that cell, or 0 if there is no such array.
    """
    counts = defaultdict[Site | str, Counter[str]](Counter)
    for search in () if reading.packing else searches:
        for site, is_true, is_around in _first_lookups(search, reading):
            for place in (site, site.name):  # Other lines may scan the same array.
                counts[place].update(all=1, true=is_true, around=is_around)
    shares = (
        own["around"] / own["all"]
        for own in counts.values()
        if own["all"] >= _LEAST_LOOKUPS and own["true"] >= _LEAST_TRUE * own["all"]
    )
    return max((share for share in shares if share >= _LEAST_AROUND), default=0)


def _first_lookups(search: Search, reading: CellReading) -> Iterator[tuple[Site, bool, bool]]:
    """Yield each site, whether it read the true tile, and whether that was beside the entry.

    Programs write over the ends and over cells that they have seen, so those do not count.
    """
    terrain, maze, seen = search.terrain, search.terrain.maze, set()
    for index, look, _ in search.looks():
        entry = search.entries[index]
        own = reading.numbers([value for _, value in entry.fields]) or ()
        for site, key, fields in search.events[look.start : look.stop]:
            if site.kind is not SiteKind.READ or len(fields) != 1 or (site.name, key) in seen:
                continue
            seen.add((site.name, key))
            numbers = [each for each in key if isinstance(each, int)]
            if not len(numbers) == len(key) == len(own):
                continue
            cell = reading.cell(numbers, maze)
            is_beside = all(abs(a - b) <= 1 for a, b in zip(numbers, own, strict=True))
            is_around = is_beside or terrain.is_near(entry.cell, cell)
            if maze.area.holds(cell) and cell not in terrain.ends:
                yield site, str(fields[0][1]) == terrain.text_at(cell), is_around


def holds_other_maze(searches: Sequence[Search], reading: CellReading) -> bool:
    """Whether some array is looked up for tiles, and no such array agrees with the maze.

    An array agrees if each tile always gives the same value.
    """
    if searches[0].terrain.truth.problem.rules.maps:
        return False  # A program may draw a fire or a line of sight on its own maze.
    plain, orders = CellReading((), reading.origin), _orders(searches, reading)
    found = defaultdict[str, Counter[tuple[str, str]]](Counter)
    for search in searches:
        terrain, indices = search.terrain, 2 + (search.terrain.maze.floors > 1)
        for name, numbers, held in _untouched_elements(search, indices):
            if name not in orders:
                continue
            cell = plain.cell([numbers[place] for place in orders[name]], terrain.maze)
            if terrain.maze.area.holds(cell) and cell not in terrain.ends:
                found[name][terrain.text_at(cell), held] += 1
    spellings = {each.terrain.text_at(cell) for each in searches for cell in _cells(each)}
    grids = [own for own in found.values() if len({held for _, held in own} & spellings) > 1]
    return bool(grids) and not any(map(_agrees, grids))


def _orders(searches: Sequence[Search], reading: CellReading) -> dict[str, tuple[int, ...]]:
    """Find, for each array that a move looks up, which indices are its (floor,) row and column."""
    votes = defaultdict[str, Counter[tuple[int, ...]]](Counter)
    for search in searches:
        for child, events in _moves(search):
            numbers = [each + reading.origin for each in _place(search.terrain.maze, child.cell)]
            for site, key, _ in events:
                if len(key) == len(set(numbers)) == len(numbers) and set(key) == set(numbers):
                    votes[site.name][tuple(map(key.index, numbers))] += 1
    return {name: own.most_common(1)[0][0] for name, own in votes.items()}


def _moves(search: Search) -> Iterator[tuple[Entry, Sequence[Event]]]:
    """Yield each entry that a move queued, with the events since the push before it."""
    for _, look, children in search.looks():
        starts = [look.start, *(child.pushed for child in children)]
        for start, child in zip(starts, children, strict=False):
            yield child, search.events[start : child.pushed]


def _place(maze: Maze, cell: Cell) -> tuple[int, ...]:
    return (*divmod(cell[0], maze.floor_rows), cell[1]) if maze.floors > 1 else cell


def _cells(search: Search) -> Iterator[Cell]:
    return product(range(search.terrain.maze.rows), range(search.terrain.maze.columns))


def _untouched_elements(search: Search, indices: int) -> Iterator[tuple[str, list[int], str]]:
    """Yield the array, indices and value of each element that the search read before it wrote."""
    seen = set()
    for _, look, _ in sorted(search.looks(), key=lambda each: each[1].start):
        for site, key, fields in search.events[look.start : look.stop]:
            numbers = [each for each in key if isinstance(each, int)]
            is_cell = len(numbers) == len(key) == indices and len(fields) == 1
            if is_cell and (site.name, key) not in seen:
                seen.add((site.name, key))
                if site.kind is SiteKind.READ:
                    yield site.name, numbers, str(fields[0][1])


def _agrees(pairs: Counter[tuple[str, str]]) -> bool:
    """`pairs` counts how often each tile gave each value."""
    usual = {tile: count for (tile, _), count in reversed(pairs.most_common())}
    return sum(usual.values()) >= _LEAST_TRUE * pairs.total()


def tiles_read(searches: Sequence[Search], reading: CellReading, *, in_order: bool) -> int:
    """Count the moves that read the tile of their cell. `in_order` asks for the row first."""
    count, indices = 0, tuple if in_order else frozenset
    for search in searches:
        terrain = search.terrain
        for child, events in _moves(search):
            reads = (each for each in events if each.site.kind is SiteKind.READ)
            seen = {(indices(e.key), str(held)) for e in reads for _, held in e.fields}
            key = indices(reading.numbers([value for _, value in child.fields]) or ())
            is_inside = terrain.maze.area.holds(child.cell)
            count += is_inside and (key, terrain.text_at(child.cell)) in seen
    return count
