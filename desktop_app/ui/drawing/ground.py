"""What each cell looks like at a moment: its tile, or the fire on it, or what is left of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from desktop_app.maze.maze import Area, Cell, Grid, Maze
from desktop_app.rules.model import Look
from desktop_app.search.scenery import ShownMap

_MOST_LOOKS = 240  # A look's index must fit in a byte, with room left for the blends.


@dataclass
class Ground:
    maze: Maze
    looks: list[Look]  # The tiles' looks come first, and others are added as needed.
    maps: Sequence[ShownMap] = ()
    now: int | None = None  # This is the cost so far. With None, nothing has spread.
    changed: Sequence[tuple[Cell, Look]] = ()
    _bare: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self._bare = [tile for tile, look in enumerate(self.looks) if look.picture == "floor"]

    def numbers_in(self, area: Area) -> Grid:
        """For each cell, the index of its look."""
        numbers = self.maze.grid[area.slices]
        if self.maps or self.changed:
            numbers = numbers.copy()
        for each in self.maps:
            values = each.values[area.slices]
            if not each.spreads:
                numbers[(values != 0) & np.isin(numbers, self._bare)] = self._number(
                    Look(each.picture)
                )
            elif self.now:
                numbers[values <= self.now] = self._number(Look(each.picture))
        for (row, column), look in self.changed:
            if area.holds((row, column)):
                numbers[row - area.top, column - area.left] = self._number(look)
        return numbers

    def _number(self, look: Look) -> int:
        if look not in self.looks and len(self.looks) < _MOST_LOOKS:
            self.looks.append(look)
        return self.looks.index(look) if look in self.looks else 0
