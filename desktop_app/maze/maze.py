"""The immutable maze, and a case: a maze with what a judge or a document says about it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from desktop_app.limits import check_size
from desktop_app.maze.tiles import Tile

Grid = NDArray[np.uint8]
Cell = tuple[int, int]  # Row and column, counted from 0.

DEFAULT_DEADLINE = 100


class Area(NamedTuple):
    """A rectangle of cells. It may reach outside the maze."""

    top: int
    left: int
    rows: int
    columns: int

    @classmethod
    def between(cls, a: Cell, b: Cell) -> Self:
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)

    @property
    def bottom(self) -> int:
        """The first row below the area."""
        return self.top + self.rows

    @property
    def right(self) -> int:
        """The first column right of the area."""
        return self.left + self.columns

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def is_empty(self) -> bool:
        return self.rows == 0 or self.columns == 0

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell[0] < self.bottom and self.left <= cell[1] < self.right

    def nearest(self, cell: Cell) -> Cell:
        row = min(max(cell[0], self.top), self.bottom - 1)
        return row, min(max(cell[1], self.left), self.right - 1)

    def moved(self, down: int, right: int) -> "Area":
        return self._replace(top=self.top + down, left=self.left + right)

    def within(self, other: "Area") -> "Area":
        top, left = max(self.top, other.top), max(self.left, other.left)
        bottom, right = min(self.bottom, other.bottom), min(self.right, other.right)
        return Area(top, left, max(0, bottom - top), max(0, right - left))


@dataclass(frozen=True, slots=True)
class Maze:
    rows: int
    columns: int
    cells: bytes = field(repr=False)  # One Tile a cell, row by row.

    def __post_init__(self) -> None:
        check_size(self.rows, self.columns)
        if len(self.cells) != self.rows * self.columns:
            raise ValueError("the cells do not fill the maze")

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        check_size(rows, columns)
        return cls(rows, columns, bytes([Tile.FLOOR]) * (rows * columns))

    @classmethod
    def from_grid(cls, grid: Grid) -> Self:
        return cls(grid.shape[0], grid.shape[1], grid.tobytes())

    @property
    def grid(self) -> Grid:
        """A read-only view of the cells."""
        return np.frombuffer(self.cells, np.uint8).reshape(self.rows, self.columns)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.rows, self.columns)

    def __getitem__(self, cell: Cell) -> Tile:
        """The tile at a cell. Outside the grid all is wall."""
        row, column = cell
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return Tile(self.cells[row * self.columns + column])
        return Tile.WALL

    def has(self, tile: Tile) -> bool:
        return tile in self.cells

    def count(self, tile: Tile) -> int:
        return int(np.count_nonzero(self.grid == tile.value))

    def find(self, tile: Tile) -> Iterator[Cell]:
        """The cells that hold a tile, in reading order."""
        index = -1
        while (index := self.cells.find(tile, index + 1)) >= 0:
            yield divmod(index, self.columns)

    def first(self, tile: Tile) -> Cell | None:
        return next(self.find(tile), None)

    def replacing(self, replacements: Mapping[Tile, Tile]) -> "Maze":
        if not replacements:
            return self
        table = bytes.maketrans(bytes(replacements.keys()), bytes(replacements.values()))
        return Maze(self.rows, self.columns, self.cells.translate(table))


@dataclass(frozen=True)
class Case:
    maze: Maze
    deadline: int | None = None  # The t of the header, in problems that have one.
    name: str = ""
