"""Where a maze's cells lie in a picture. Its floors lie side by side, in as many rows as it takes.

A *place* is a position in that picture, counted in cells. With one floor it is the cell itself.
"""

from math import ceil, sqrt
from typing import NamedTuple, TypeVar

from desktop_app.maze.maze import Area, Cell, Maze
from desktop_app.search.record import Ints

_Numbers = TypeVar("_Numbers", int, Ints)
_WIDTH_TO_HEIGHT = 2
_SHARE_FOR_GAPS = 10


class Board(NamedTuple):
    floors: int
    rows: int
    columns: int
    across: int  # This many floors lie side by side.
    gap: int  # This many cells lie between floors, and above each for its title.

    @classmethod
    def of(cls, maze: Maze) -> "Board":
        floors, rows, columns = maze.floors, maze.floor_rows, maze.columns
        if floors == 1:
            return cls(1, rows, columns, 1, 0)
        gap = 1 + max(rows, columns) // _SHARE_FOR_GAPS
        across = ceil(sqrt(floors * _WIDTH_TO_HEIGHT * (rows + gap) / (columns + gap)))
        return cls(floors, rows, columns, ceil(floors / ceil(floors / across)), gap)

    @property
    def area(self) -> Area:
        down = ceil(self.floors / self.across)
        return Area(
            0, 0, down * (self.rows + self.gap), self.across * (self.columns + self.gap) - self.gap
        )

    @property
    def tops(self) -> range:
        """The first place of each row of floors."""
        return range(self.gap, self.area.rows, self.rows + self.gap)

    @property
    def lefts(self) -> range:
        """The first place of each column of floors."""
        return range(0, self.area.columns, self.columns + self.gap)

    def cells_of(self, floor: int) -> Area:
        return Area(floor * self.rows, 0, self.rows, self.columns)

    def corner_of(self, floor: _Numbers) -> tuple[_Numbers, _Numbers]:
        top = floor // self.across * (self.rows + self.gap) + self.gap
        return top, floor % self.across * (self.columns + self.gap)

    def place_of(self, cell: Cell) -> Cell:
        floor = min(max(cell[0] // self.rows, 0), self.floors - 1)
        top, left = self.corner_of(floor)
        return top + cell[0] - floor * self.rows, left + cell[1]

    def places_of(self, cells: Ints) -> Ints:
        if self.floors == 1:
            return cells
        floors, places = (cells[:, 0] // self.rows).clip(0, self.floors - 1), cells.copy()
        tops, lefts = self.corner_of(floors)
        places[:, 0] += tops - floors * self.rows
        places[:, 1] += lefts
        return places

    def floors_in(self, places: Area) -> list[int]:
        first, last = (
            self._spot((row, column))
            for row, column in ((places.top, places.left), (places.bottom, places.right))
        )
        spots = (
            down * self.across + right
            for down in range(first[0], last[0] + 1)
            for right in range(first[1], last[1] + 1)
        )
        return [floor for floor in spots if floor < self.floors]

    def _spot(self, place: Cell) -> Cell:
        """Which row and column of floors a place is in, or nearest to."""
        spots = Area(0, 0, ceil(self.floors / self.across), self.across)
        right = (place[1] + self.gap // 2) // (self.columns + self.gap)
        return spots.nearest((place[0] // (self.rows + self.gap), right))

    def cell_at(self, place: Cell, *, nearest: bool = False) -> Cell:
        """A place on no floor gives a cell outside the maze.

        `nearest` picks a cell inside instead, if there are several floors.
        """
        if self.floors == 1:
            return place
        down, right = self._spot(place)
        floor = min(down * self.across + right, self.floors - 1)
        (top, left), cells = self.corner_of(floor), self.cells_of(floor)
        cell = (cells.top + place[0] - top, place[1] - left)
        if nearest or cells.holds(cell):
            return cells.nearest(cell)
        return cells.nearest(cell)[0], -1 if cell[1] < self.columns / 2 else self.columns
