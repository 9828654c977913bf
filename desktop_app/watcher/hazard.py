"""Finds the marks with which a program spreads its own fire or water, to hold against the rules."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.rules.model import Role
from desktop_app.watcher.followed import Followed
from desktop_app.watcher.record import TAKES, Event, Site, SiteKind, Value

_BESIDE = 10  # The walker marks a cell within so many events of queueing it.


class Mark(NamedTuple):
    event: int
    cell: Cell
    value: Value


class Hazard:
    """Whatever the rules work out for each cell before the search, such as when a fire arrives."""

    def __init__(self, followed: Followed) -> None:
        self._followed, self._events = followed, followed.record.events
        self._terrain, self._maze = followed.terrain, followed.terrain.maze
        self._rules = rules = followed.terrain.truth.problem.rules
        sources = [rules.tiles[tile] for each in rules.maps for tile in each.sources]
        characters = {tile.character for tile in sources}
        self._spellings = characters | {str(ord(each)) for each in characters}
        self.spreads, self.name = bool(sources), tuple(dict.fromkeys(tile.name for tile in sources))

    def cell_of(self, event: Event) -> Cell | None:
        """Return the cell of an element that has one value for each cell."""
        match event.key[::-1] if event.site.name in self._transposed else event.key:
            case (int(row), int(column)) if len(event.fields) == 1:
                cell = row - self._followed.origin, column - self._followed.origin
                return cell if self._maze.area.holds(cell) else None
        return None

    @cached_property
    def _transposed(self) -> set[str]:
        """Find the arrays that the walker's moves read with the column first."""
        votes, origin = Counter[str](), self._followed.origin
        for entry in self._followed.entries:
            numbers = entry.cell[0] + origin, entry.cell[1] + origin
            for site, key, _ in self._events[entry.began or entry.pushed : entry.pushed]:
                votes[site.name] += (key == numbers[::-1]) - (key == numbers)
        return {name for name, count in votes.items() if count > 0}

    def is_spelt(self, value: Value) -> bool:
        """Whether a value is the character of the fire or the water."""
        return str(value) in self._spellings

    def marks(self, array: str) -> list[Mark]:
        """Return the hazard's writes to an array, in order."""
        return self._marks.get(array, [])

    @cached_property
    def _marks(self) -> dict[str, list[Mark]]:
        by_site = defaultdict[Site, list[Mark]](list)
        for at, event in enumerate(self._events):
            if event.site.kind is SiteKind.WRITE and (cell := self.cell_of(event)):
                by_site[event.site].append(Mark(at, cell, event.fields[0][1]))
        found = defaultdict[str, list[Mark]](list)
        for site, writes in by_site.items():
            is_setup = self._is_setup(writes)
            found[site.name] += [each for each in writes if self._is_mark(each, is_setup)]
        return {name: sorted(marks) for name, marks in found.items()}

    def _is_mark(self, write: Mark, is_setup: bool) -> bool:
        if write.cell in self._terrain.fires:
            return False
        return self.is_spelt(write.value) or not (is_setup or self._is_by_walker(write))

    def _is_setup(self, writes: list[Mark]) -> bool:
        """Whether a line reads the maze in, or fills an array with its first values."""
        cells = [each.cell for each in writes]
        if self.spreads and self._first_take is not None:
            return writes[-1].event < self._first_take
        floor = self._maze.find(self._rules.with_role(Role.FLOOR)[0])
        is_whole = set(floor) <= set(cells) or (self.spreads and self._terrain.fires <= set(cells))
        is_copy = all(str(each.value) == self._terrain.text_at(each.cell) for each in writes)
        return is_copy or (is_whole and cells == sorted(cells))

    @cached_property
    def _first_take(self) -> int | None:
        return next((at for at, e in enumerate(self._events) if e.site.kind in TAKES), None)

    def _is_by_walker(self, write: Mark) -> bool:
        refusals = (each for entry in self._followed.entries for each in entry.refusals)
        own = (each for each in refusals if each.cell == write.cell)
        if any(each.events.start <= write.event < each.test for each in own):
            return True
        return any(
            abs(entry.pushed - write.event) <= _BESIDE or write.event in (entry.looked or ())
            for entry in self._followed.entries
            if entry.cell == write.cell
        )

    def way_to(self, mark: Mark, marks: list[Mark]) -> list[Mark]:
        """Return the marks by which the hazard came to this one, from its source onwards."""
        way = [mark]
        while not any(_are_beside(way[0].cell, source) for source in self._terrain.fires):
            before = (e for e in marks if e.event < way[0].event)
            if not (came := next((e for e in before if _are_beside(e.cell, way[0].cell)), None)):
                break
            way.insert(0, came)
        return way


def _are_beside(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
