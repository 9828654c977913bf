"""The immutable maze, and a case: a maze with what a judge or a document says about it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from desktop_app.limits import check_size

if TYPE_CHECKING:  # Importing NumPy takes longer than solving most files, which do without it.
    import numpy as np
    from numpy.typing import NDArray

Grid: TypeAlias = "NDArray[np.uint8]"
Cell = tuple[int, int]  # Row and column, counted from 0. Rows run on from floor to floor.

# A cell holds the number of one of its problem's tiles.
FLOOR = 0  # In every problem, what a blank maze is made of.
NO_TILE = 0xFF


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
    rows: int  # This counts the rows of all floors, which lie one below another.
    columns: int
    cells: bytes = field(repr=False)  # One tile a cell, row by row.
    floors: int = 1

    def __post_init__(self) -> None:
        check_size(self.rows // self.floors, self.columns, self.floors)
        if len(self.cells) != self.rows * self.columns or self.rows % self.floors:
            raise ValueError("the cells do not fill the maze")

    @classmethod
    def blank(cls, rows: int, columns: int, floors: int = 1) -> Self:
        """Make a blank maze. `rows` counts the rows of one floor."""
        check_size(rows, columns, floors)
        return cls(floors * rows, columns, bytes([FLOOR]) * (floors * rows * columns), floors)

    @classmethod
    def from_grid(cls, grid: Grid, floors: int = 1) -> Self:
        return cls(grid.shape[0], grid.shape[1], grid.tobytes(), floors)

    @classmethod
    def from_stack(cls, stack: Grid) -> Self:
        floors, rows, columns = stack.shape
        return cls(floors * rows, columns, stack.tobytes(), floors)

    @property
    def grid(self) -> Grid:
        """A read-only view of the cells."""
        import numpy as np

        return np.frombuffer(self.cells, np.uint8).reshape(self.rows, self.columns)

    @property
    def stack(self) -> Grid:
        """A read-only view by floor, row and column."""
        return self.grid.reshape(self.floors, -1, self.columns)

    @property
    def floor_rows(self) -> int:
        return self.rows // self.floors

    @property
    def area(self) -> Area:
        return Area(0, 0, self.rows, self.columns)

    def floor_at(self, cell: Cell) -> Area:
        """Give the area of the cell's floor, or of the nearest floor."""
        rows = self.floor_rows
        return Area(self.area.nearest(cell)[0] // rows * rows, 0, rows, self.columns)

    def __getitem__(self, cell: Cell) -> int:
        row, column = cell
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return self.cells[row * self.columns + column]
        return NO_TILE

    def has(self, tile: int) -> bool:
        return tile in self.cells

    def count(self, tile: int) -> int:
        return self.cells.count(tile)

    def find(self, tile: int) -> Iterator[Cell]:
        """The cells that hold a tile, in reading order."""
        index = -1
        while (index := self.cells.find(tile, index + 1)) >= 0:
            yield divmod(index, self.columns)

    def first(self, tile: int) -> Cell | None:
        return next(self.find(tile), None)

    def with_cells(self, cells: bytes) -> "Maze":
        return Maze(self.rows, self.columns, cells, self.floors)

    def replacing(self, replacements: Mapping[int, int]) -> "Maze":
        if not replacements:
            return self
        table = bytes.maketrans(bytes(replacements.keys()), bytes(replacements.values()))
        return self.with_cells(self.cells.translate(table))


@dataclass(frozen=True)
class Case:
    maze: Maze
    numbers: tuple[int, ...] = ()  # Such as t or k, in the order of the problem's.
    markers: tuple[Cell, ...] = ()  # Cells that the input gives by coordinates.
    name: str = ""
    note: str = ""  # A teacher's note for the class.

    @property
    def unnamed(self) -> "Case":
        """The case without its name and note, as a judge would see it."""
        return Case(self.maze, self.numbers, self.markers)
