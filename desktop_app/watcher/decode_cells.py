"""Works out which of an entry's fields give its cell, by trying each way on several mazes.

The right fields make a walk over open cells from the start or the goal. Entries that descend from a
fire are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from desktop_app.maze.maze import Cell, Maze
from desktop_app.watcher.queue_items import Item, Queue, QueueKind
from desktop_app.watcher.record import Site, Value
from desktop_app.watcher.terrain import Terrain

_MOST_FIELDS, _MOST_JUDGED, _MOST_READINGS = 7, 150, 8
_MOST_GLANCED = 40
_LEAST_NEAR, _LEAST_OPEN = 0.7, 0.9
_ROOT_SCORE, _ASTRAY = 6, 0.25  # A search that begins at neither end counts for this much.


class Packing(NamedTuple):
    """One number holds `line * stride + place * unit`. A line is a row, unless it is transposed."""

    stride: int
    is_relative: bool  # The stride is this much more than the length of a line.
    is_transposed: bool = False
    unit: int = 1
    first: int = 0  # The number of the first cell.
    key_tiles: tuple[int, ...] = ()  # Each of these that the maze has doubles the unit.

    def unpack(self, value: int, maze: Maze) -> Cell:
        value >>= sum(tile in maze.cells for tile in self.key_tiles)
        lines, length = (
            (maze.columns, maze.rows) if self.is_transposed else (maze.rows, maze.columns)
        )
        stride = self.stride + length if self.is_relative else self.stride
        stride *= self.unit if self.is_relative else 1
        line, place = divmod(value - self.first, stride)
        if value >= 0 and (self.stride == 0 or not self.is_relative):  # A mode may lie above it.
            line %= lines if self.is_relative else max(stride // self.unit, lines + 2)
        return (place // self.unit, line) if self.is_transposed else (line, place // self.unit)


class CellReading(NamedTuple):
    fields: tuple[int, ...]  # (Floor,) row and column, or the one field that is packed.
    origin: int
    packing: Packing | None = None

    def numbers(self, values: Sequence[Value]) -> tuple[int, ...] | None:
        """Pick the program's own numbers for the cell out of an entry's values."""
        size = len(values)
        numbers = tuple([n for f in self.fields if f < size and isinstance(n := values[f], int)])
        return numbers if len(numbers) == len(self.fields) else None

    def cell(self, numbers: Sequence[int], maze: Maze) -> Cell:
        if self.packing:
            numbers = self.packing.unpack(numbers[0], maze)
        row, column = numbers[-2] - self.origin, numbers[-1] - self.origin
        if len(numbers) == 2:
            return row, column
        if not 0 <= row < maze.floor_rows:  # It must not be taken for a cell of the next floor.
            return (-1 if row < 0 else maze.rows), column
        return (numbers[0] - self.origin) * maze.floor_rows + row, column


class QueueSample(NamedTuple):
    """What went through one queue on one maze."""

    terrain: Terrain
    items: Sequence[Item]


class Placed(NamedTuple):
    cell: Cell
    parent: Item | None
    root: Cell


def place(
    sample: QueueSample, reading: CellReading, start_sites: frozenset[Site]
) -> dict[Item, Placed]:
    """Give each item its cell and its parent, and leave out those of a fire and markers."""
    terrain, placed = sample.terrain, dict[Item, Placed]()
    for item in sample.items:
        if (numbers := reading.numbers(item.values)) is None:
            continue
        cell = reading.cell(numbers, terrain.maze)
        before = placed.get(item.after) if item.after else None
        if (
            before is None
            or item.site in start_sites
            or (cell in terrain.ends and _is_jump(terrain, before.cell, cell) and _is_last(item))
        ):
            placed[item] = Placed(cell, None, cell)
        else:
            placed[item] = Placed(cell, item.after, before.root)
    others = terrain.fires | _level_markers(terrain, placed)
    return {item: each for item, each in placed.items() if each.root not in others}


def _level_markers(terrain: Terrain, placed: dict[Item, Placed]) -> set[Cell]:
    """An entry such as (-1, -1) may end each level. It queues itself again, and nothing else."""
    moved = [each for each in placed.values() if each.parent]
    again = {each.root for each in moved if not terrain.maze.area.holds(each.root)}
    return again - {each.root for each in moved if each.cell != each.root}


def _is_jump(terrain: Terrain, before: Cell, after: Cell) -> bool:
    """Crossing a tile such as a stair is a move, even if it is made at the wrong time."""
    return not (terrain.is_near(before, after) or terrain.is_across(before, after))


def _is_last(item: Item) -> bool:
    """Tell whether the item is taken next, as the start of a new search would be."""
    before = item.after and item.after.looked
    return bool(before and item.looked and before.stop == item.looked.start)


def start_sites_of(samples: Sequence[QueueSample], reading: CellReading) -> frozenset[Site]:
    """Find the pushes that begin a search: always at a landmark, and not always from beside it."""
    jumped, elsewhere = set(), set()
    for terrain, items in samples:
        cells = {
            item: reading.cell(numbers, terrain.maze)
            for item in items
            if (numbers := reading.numbers(item.values))
        }
        for item, cell in cells.items():
            if cell not in terrain.landmarks:
                elsewhere.add(item.site)
            elif item.after not in cells or not terrain.is_near(cells[item.after], cell):
                jumped.add(item.site)
    return frozenset(jumped - elsewhere)


class QueueFit(NamedTuple):
    """How well a reading makes a search out of a queue."""

    score: float
    is_sound: bool
    is_plausible: bool  # It will do if no reading is sound, and the tiles confirm none.
    queue: Queue
    reading: CellReading
    start_sites: frozenset[Site]
    is_backward: bool
    is_rooted: bool  # Every search begins at the start or at the goal.
    skips_start: bool  # The program never queues the start, but begins with the moves from it.


def fits(queue: Queue, samples: Sequence[QueueSample]) -> Iterator[QueueFit]:
    short = [QueueSample(terrain, items[: 2 * _MOST_JUDGED]) for terrain, items in samples]
    glanced = [(t, [item.values for item in items[:_MOST_GLANCED]]) for t, items in samples]
    glanced = [(terrain, list(dict.fromkeys(rows))) for terrain, rows in glanced]
    readings = sorted(_readings(short), key=lambda each: -_inside(glanced, each))
    for reading in readings[:_MOST_READINGS]:
        yield _fit(queue, short, reading)


def _inside(
    glanced: Sequence[tuple[Terrain, list[tuple[Value, ...]]]], reading: CellReading
) -> int:
    """Count the different open cells, as a quick measure that rules out most readings."""
    count = 0
    for terrain, rows in glanced:
        numbers = filter(None, dict.fromkeys(map(reading.numbers, rows)))
        cells = [reading.cell(each, terrain.maze) for each in numbers]
        count += len(terrain.open.intersection(cells))
        count += _ROOT_SCORE * any(cell in terrain.ends | terrain.fires for cell in cells[:1])
    return count


def _readings(samples: Sequence[QueueSample]) -> Iterator[CellReading]:
    items = [item for sample in samples for item in sample.items]
    has_floors = any(sample.terrain.maze.floors > 1 for sample in samples)
    kinds = defaultdict[int, set[Value]](set)
    for item in items:
        for field, value in enumerate(item.values):
            if isinstance(value, int):
                kinds[field].add(value)
    varied = sorted(kinds, key=lambda field: -min(len(kinds[field]), 4))[:_MOST_FIELDS]
    for fields, origin in product(permutations(varied, 3 if has_floors else 2), (0, 1, 2)):
        yield CellReading(fields, origin)
    for field in (field for field in varied if len(kinds[field]) > 8 and len(kinds) <= 4):
        for packing, origin in product(_packings(items, field, samples[0].terrain), (0, 1)):
            yield CellReading((field,), origin, packing)


def _packings(items: Sequence[Item], field: int, terrain: Terrain) -> Iterator[Packing]:
    """A fixed stride shows as a common difference between an entry and its parent."""
    gaps = Counter[int]()
    for item in items:
        if item.after and field < min(len(item.fields), len(item.after.fields)):
            own, before = item.fields[field][1], item.after.fields[field][1]
            if isinstance(own, int) and isinstance(before, int) and own != before:
                gaps[abs(own - before)] += 1
    if len(common := [gap for gap, _ in gaps.most_common(4)]) < 2:
        return
    for is_transposed in (False, True):
        yield from (Packing(extra, True, is_transposed) for extra in (0, 1, 2))
        yield Packing(0, True, is_transposed, first=1)
        if terrain.key_tiles:
            yield Packing(0, True, is_transposed, key_tiles=terrain.key_tiles)
        yield from (Packing(0, True, is_transposed, unit) for unit in common[:2] if unit > 1)
        for stride, unit in permutations(common, 2):
            if stride >= 8 * unit and stride % unit == 0:
                yield Packing(stride, False, is_transposed, unit)


def _fit(queue: Queue, samples: Sequence[QueueSample], reading: CellReading) -> QueueFit:
    """Only entries that queued others must be open, since a program may filter late."""
    start_sites, score, counts = start_sites_of(samples, reading), 0.0, Counter[str]()
    searches = [(sample.terrain, place(sample, reading, start_sites)) for sample in samples]
    skips_start = _skips_start(searches)
    for terrain, placed in searches:
        roots = {each.root for item, each in placed.items() if item.looked is not None}
        roots = terrain.starts if roots and skips_start else roots
        moves = {(placed[p.parent].cell, p.cell) for p in placed.values() if p.parent}
        near = {move for move in moves if terrain.is_near(*move)}
        expanded = {before for before, _ in moves}
        reached = {after for before, after in near if before != after} & terrain.open
        own = len(reached) - 2 * len(expanded - terrain.open) - (len(moves) - len(near)) / 2
        is_rooted = bool(roots & terrain.ends)
        score += own + _ROOT_SCORE if is_rooted else min(own, own * _ASTRAY)
        counts.update(moves=len(moves), near=len(near), expanded=len(expanded))
        counts.update(open=len(expanded & terrain.open), reached=len(reached))
        counts.update(forward=bool(roots & terrain.starts), backward=bool(roots & terrain.goals))
        counts.update(stray=len(roots - terrain.landmarks), wide=len(reached) > 3)
        counts.update(rooted=is_rooted, searched=bool(roots), telling=bool(roots - {(0, 0)}))
    is_rooted = counts["rooted"] == counts["searched"] >= min(2, len(samples))
    is_walk = counts["near"] >= _LEAST_NEAR * counts["moves"]
    is_open = counts["open"] >= _LEAST_OPEN * counts["expanded"]
    # A program that is broken on every maze is still known by its start, if that moves about.
    is_known_by_start = is_rooted and counts["telling"] >= 3 and not counts["stray"]
    is_search = is_walk and is_open and counts["reached"] >= (3 if is_rooted else 20)
    # The rows of a table of zeros and ones read as a queue that stays within four cells.
    is_search = is_search and (counts["wide"] > 0 or queue.storage is not QueueKind.ARRAYS)
    is_sound = (is_search and counts["stray"] <= 2 * len(samples)) or (
        is_known_by_start
        and (is_walk or (queue.storage is QueueKind.CONTAINERS and not reading.packing))
    )
    # A program may walk through walls, or never get beyond its start.
    is_stuck = queue.storage is QueueKind.CONTAINERS and all(len(s.items) <= 1 for s in samples)
    has_true_roots = is_rooted and not counts["stray"]
    is_plausible = has_true_roots and (is_stuck or (is_walk and counts["reached"] >= 20))
    is_backward = counts["backward"] > counts["forward"]
    return QueueFit(
        score,
        is_sound,
        is_plausible,
        queue,
        reading,
        start_sites,
        is_backward,
        has_true_roots,
        skips_start,
    )


def _skips_start(searches: Sequence[tuple[Terrain, dict[Item, Placed]]]) -> bool:
    """A single root beside the start is more likely a slip, so some run must have several."""
    roots = [(terrain, {each.root for each in placed.values()}) for terrain, placed in searches]
    return any(len(own) > 1 for _, own in roots) and all(
        own <= terrain.first_steps - terrain.starts for terrain, own in roots
    )
