"""What there is to see of a state beyond the tiles: hazards, pieces, and what the walker has."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from desktop_app.maze.maze import Cell
from desktop_app.rules.directions import SIDES, Direction
from desktop_app.rules.model import Holds, Look
from desktop_app.search.record import Ints, as_grid, words_between
from desktop_app.search.world import World


class ShownMap(NamedTuple):
    picture: str
    values: Ints
    spreads: bool  # If so, a value is an arrival time. Otherwise, nonzero means present.


class Gauge(NamedTuple):
    """A flag that is set, or a number."""

    picture: str
    text: str


class Scenery:
    def __init__(self, world: World) -> None:
        self.world, self._fields = world, world.state_layout.fields

    @cached_property
    def maps(self) -> list[ShownMap]:
        world, shown = self.world, []
        for number, each in enumerate(world.rules.maps):
            if each.picture:
                start = world.state_layout.addresses[f"map{number}"]
                values = as_grid(
                    world.state_layout,
                    words_between(world, start, start + 4 * world.state_layout.size),
                )
                shown.append(ShownMap(each.picture, values, spreads=each.each is None))
        return shown

    def pieces(self, mode: int) -> list[tuple[str, Cell]]:
        """The things that move besides the walker, each with its picture."""
        return [
            (field.variable.picture or "box", self.world.state_layout.cell(field.value_in(mode)))
            for field in self._fields
            if field.variable.holds is Holds.CELL
        ]

    def changed_cells(self, mode: int) -> list[tuple[Cell, Look]]:
        """Return the cells that are in a set which has a picture."""
        return [
            (cell, Look(field.variable.picture))
            for field, cells in zip(self._fields, self._members, strict=True)
            for bit, cell in enumerate(cells)
            if field.value_in(mode) >> bit & 1
        ]

    @cached_property
    def _members(self) -> list[list[Cell]]:
        grid = self.world.maze.grid
        return [
            [(r, c) for r, c in np.argwhere(np.isin(grid, field.variable.members)).tolist()]
            if field.variable.holds is Holds.CELLS and field.variable.picture
            else []
            for field in self._fields
        ]

    def facing(self, mode: int) -> Direction | None:
        fields = (field for field in self._fields if field.variable.holds is Holds.DIRECTION)
        return next((SIDES[field.value_in(mode)] for field in fields), None)

    def gauges(self, mode: int) -> list[Gauge]:
        gauges = []
        for field in (field for field in self._fields if field.values > 1):
            variable, value = field.variable, field.value_in(mode)
            if variable.holds is Holds.NUMBER:
                gauges.append(Gauge(variable.picture, str(value)))
            elif variable.holds is Holds.FLAG and variable.picture and value:
                gauges.append(Gauge(variable.picture, ""))
        return gauges
