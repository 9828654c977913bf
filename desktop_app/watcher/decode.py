"""Learns how to read a program's records, from its runs on a few mazes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.progress import Progress
from desktop_app.watcher.decode_cells import QueueFit, QueueSample, fits, place
from desktop_app.watcher.decode_costs import CostReading, claims_in, read_costs
from desktop_app.watcher.decode_guards import Guards, learn_guards
from desktop_app.watcher.decode_moves import Habits, learn_habits
from desktop_app.watcher.decode_queues import items_of, queues_in
from desktop_app.watcher.decode_targets import Search
from desktop_app.watcher.decode_tiles import holds_other_maze, looks_around, tiles_read
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.queue_items import Item, Queue
from desktop_app.watcher.record import PUSHES, TAKES, Event, Fields
from desktop_app.watcher.terrain import Terrain

MOST_ENTRIES = 5000  # A search is followed no further than this.
_MOST_LEARNED_EVENTS, _MOST_LEARNED_ENTRIES = 15_000, 300
_LEAD, _MOST_TWINS = 1000, 8
_NEARLY_TRUE, _CLEARLY_TRUER = 1.95, 0.2
_CLEARLY_MORE = 1.5
_MARGIN, _MOST_RIVALS = 2, 4  # Readings whose scores are this close are told apart by costs.


class Observed(NamedTuple):
    terrain: Terrain
    events: Sequence[Event]


class Decoding(NamedTuple):
    fit: QueueFit
    costs: CostReading | None
    habits: Habits
    guards: Guards
    ways: frozenset[Cell]  # It queued moves with these offsets, within a floor.
    strays: bool  # It goes on from a move that breaks the rules.
    # Its lookups give other tiles than the maze has, or differ from its starts or its bounds on
    # which is the row.
    is_misread: bool


def decode(runs: Sequence[Observed], progress: Progress) -> Decoding | None:
    """Return None if no reading is sound, or if two that differ are as good as each other."""
    runs = [Observed(terrain, _telling_part(events)) for terrain, events in runs]
    samples: dict[Queue, list[QueueSample]] = {}
    tried: list[QueueFit] = []
    for queue in queues_in([run.events for run in runs]):
        progress()
        samples[queue] = [QueueSample(terrain, items_of(queue, events)) for terrain, events in runs]
        tried += fits(queue, samples[queue])
    # A slip in the moves spoils the walk, but the program still looks around each entry's cell.
    confirmed = (
        fit
        for fit in tried
        if fit.is_rooted and looks_around(_searches(fit, runs, samples[fit.queue]), fit.reading)
    )
    found = (
        [fit for fit in tried if fit.is_sound]
        or list(confirmed)
        or [fit for fit in tried if fit.is_plausible]
    )
    found.sort(key=lambda fit: (-fit.score, fit.reading.packing is not None, len(fit.queue.names)))
    rivals: dict[object, QueueFit] = {}
    for fit in found:
        if fit.score > found[0].score - _MARGIN and len(rivals) < _MOST_RIVALS:
            rivals.setdefault(_cells_by(fit, samples[fit.queue]), fit)
    judged = [_judged(fit, runs, samples[fit.queue]) for fit in rivals.values()]
    judged.sort(key=lambda each: -each.merit)
    best = _untied([each for each in judged if each.merit == judged[0].merit])
    if best is None:
        return None
    progress()
    best = _transposed_if_better(best, runs, samples[best.fit.queue])
    habits = learn_habits(best.searches, best.fit.reading)
    guards, strays = learn_guards(best.searches, best.fit.reading), any(map(_strays, best.searches))
    is_misread = best.is_crossed or holds_other_maze(best.searches, best.fit.reading)
    return Decoding(best.fit, best.costs, habits, guards, _ways(best.searches), strays, is_misread)


def _ways(searches: Sequence[Search]) -> frozenset[Cell]:
    return frozenset(
        (child.cell[0] - row, child.cell[1] - column)
        for search in searches
        for index, _, children in search.looks()
        for row, column in [search.entries[index].cell]
        for child in children
        if search.terrain.maze.floors == 1
    )


def _strays(search: Search) -> bool:
    """A program may rightly queue an illegal move, if it drops that when it is taken.

    A step over the edge shows a wrong bound, and casts no doubt on how the cells were read.
    """
    entries, terrain = search.entries, search.terrain
    parents = (entries[each.parent] for each in entries if each.parent is not None)
    firsts = [entries[each.first_illegal] for each in parents if each.first_illegal is not None]
    return any(
        each.parent is None
        or terrain.maze.area.holds(each.cell)
        or not terrain.is_near(entries[each.parent].cell, each.cell)
        for each in firsts
    )


class _Judged(NamedTuple):
    fit: QueueFit
    costs: CostReading | None
    searches: Sequence[Search]
    is_crossed: bool = False

    @property
    def agreement(self) -> float:
        return self.costs.agreement if self.costs else 0

    @property
    def merit(self) -> float:
        return self.fit.score + 10 * self.agreement

    @property
    def truth(self) -> float:
        """The share of the entries that keep the rules, plus that of the costs that are right."""
        entries = [entry for search in self.searches for entry in search.entries]
        return sum(bool(entry.states) for entry in entries) / max(1, len(entries)) + self.agreement


def _searches(
    fit: QueueFit, runs: Sequence[Observed], samples: Sequence[QueueSample]
) -> list[Search]:
    return [
        Search(run.terrain, run.events, chains(sample, fit, _MOST_LEARNED_ENTRIES))
        for run, sample in zip(runs, samples, strict=True)
    ]


def _judged(fit: QueueFit, runs: Sequence[Observed], samples: Sequence[QueueSample]) -> _Judged:
    searches = _searches(fit, runs, samples)
    claims = [
        (each.entries, claims_in(each.entries, each.events, fit.reading)) for each in searches
    ]
    return _Judged(fit, read_costs(claims), searches)


def _untied(tied: Sequence[_Judged]) -> _Judged | None:
    """The tiles that the program read tell rows from columns, where its walk does not."""
    if len({each.fit.reading for each in tied}) <= 1:
        return next(iter(tied), None)
    confirmed = [each for each in tied if looks_around(each.searches, each.fit.reading)]
    if len({each.fit.reading for each in confirmed}) == 1:
        return confirmed[0]
    tied = confirmed or tied
    counts = [tiles_read(e.searches, e.fit.reading, in_order=bool(confirmed)) for e in tied]
    most, second, *_ = sorted(counts, reverse=True)
    is_clear = most > (second if confirmed else _CLEARLY_MORE * second)
    return tied[counts.index(most)] if is_clear else None


def _transposed_if_better(
    best: _Judged, runs: Sequence[Observed], samples: Sequence[QueueSample]
) -> _Judged:
    """A program that mixes up rows and columns may walk best when it is read transposed.

    The tiles that it looks up show the truth. Failing that, a square maze does.
    """
    reading, mazes = best.fit.reading, [run.terrain.maze for run in runs]
    squares = [at for at, maze in enumerate(mazes) if maze.floor_rows == maze.columns][:1]
    if reading.packing or best.truth > _NEARLY_TRUE:
        return best
    *floor, row, column = reading.fields
    twin = best.fit._replace(reading=reading._replace(fields=(*floor, column, row)))
    searches = _searches(twin, runs, samples)
    is_rooted = all(search.entries[0].states for search in searches if search.entries)
    around = looks_around(best.searches, reading)
    if looks_around(searches, twin.reading) > around:
        if not is_rooted:
            return best._replace(is_crossed=True)
        # If only the twin leaves the maze, the bounds disagree with the lookups.
        is_crossed = _leaves(searches) and not _leaves(best.searches)
        return _judged(twin, runs, samples)._replace(is_crossed=is_crossed)
    if around or not squares:
        return best
    square = [runs[squares[0]]], [samples[squares[0]]]
    is_better = _judged(twin, *square).truth > _judged(best.fit, *square).truth + _CLEARLY_TRUER
    return _judged(twin, runs, samples) if is_better else best


def _leaves(searches: Sequence[Search]) -> bool:
    cells = ((search.terrain.maze, entry.cell) for search in searches for entry in search.entries)
    return not all(maze.area.holds(cell) for maze, cell in cells)


def _telling_part(events: Sequence[Event]) -> Sequence[Event]:
    """Leave out the clearing of large arrays before a search, and the end of a long one."""
    takes = (at for at, e in enumerate(events) if e.site.kind in TAKES)
    if (first := next(takes, None)) is None:
        return events[: 4 * _MOST_LEARNED_EVENTS]
    start = max(0, first - _LEAD)
    pushes = [e for e in events[:start] if e.site.kind in PUSHES]
    return [*pushes, *events[start : first + _MOST_LEARNED_EVENTS]]


def _cells_by(fit: QueueFit, samples: Sequence[QueueSample]) -> object:
    placed = (place(sample, fit.reading, fit.start_sites) for sample in samples)
    return tuple(tuple(each.cell for each in own.values()) for own in placed)


def chains(sample: QueueSample, fit: QueueFit, most: int = MOST_ENTRIES) -> list[Entry]:
    """Follow each chain of cells through the rules. The entries have no costs or refusals yet."""
    terrain, placed = sample.terrain, place(sample, fit.reading, fit.start_sites)
    ends = terrain.goals if fit.is_backward else terrain.starts
    ends = terrain.first_steps if fit.skips_start else ends
    has_right_start = any(each.root in ends for each in placed.values())
    entries: list[Entry] = []
    twins: dict[Fields, list[Entry]] = defaultdict(list)
    indices: dict[Item | None, int] = {}
    for item, (cell, parent_item, root) in list(placed.items())[:most]:
        index, parent = len(entries), indices.get(parent_item)
        if parent is None and fit.skips_start:
            states, illegal = terrain.states_after(terrain.start_states, cell), None
        elif parent is None:
            states, illegal = terrain.states_at_start(cell, fit.is_backward), None
        else:
            before = entries[parent]
            states = terrain.states_after(_relaxed(before, twins[before.fields]), cell)
            illegal = entries[parent].first_illegal
        if illegal is None and not states and (root in ends or not has_right_start):
            illegal = index
        indices[item] = index
        entries.append(
            Entry(cell, item.fields, parent, item.pushed, item.looked, None, None, states, illegal)
        )
        twins[item.fields].append(entries[-1])
    return entries


def _relaxed(entry: Entry, twins: Sequence[Entry]) -> dict[int, int]:
    """An equal entry may have lowered its cost in the program's array before it was taken."""
    states, taken = dict(entry.states), entry.looked.start if entry.looked else 0
    for twin in twins[-_MOST_TWINS:]:
        if entry.pushed < twin.pushed < taken:
            states = {
                state: min(cost, twin.states.get(state, cost)) for state, cost in states.items()
            }
    return states
