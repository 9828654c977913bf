"""How a (cell, mode) state is packed into the one integer that the kernel uses."""

from typing import NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Maze
from desktop_app.rules.rules import State

States = NDArray[np.uint32]
_Value = TypeVar("_Value", bound=np.generic)


class Layout(NamedTuple):
    width: int  # Of the grid with its border of wall.
    size: int  # Cells in that grid.
    shift: int  # Bits that hold the cell; the mode is above them.

    @classmethod
    def of(cls, maze: Maze) -> Self:
        size = (maze.rows + 2) * (maze.columns + 2)
        return cls(maze.columns + 2, size, size.bit_length())

    def pack(self, state: State) -> int:
        row, column = state.cell
        return state.mode << self.shift | (row + 1) * self.width + column + 1

    def unpack(self, packed: int) -> State:
        row, column = divmod(packed & (1 << self.shift) - 1, self.width)
        return State((row - 1, column - 1), packed >> self.shift)

    def bordered_cells(self, states: States) -> States:
        return states & np.uint32((1 << self.shift) - 1)

    def cells(self, states: States) -> NDArray[np.int32]:
        """A (row, column) pair for each state."""
        index = self.bordered_cells(states).astype(np.int32)
        cells: NDArray[np.int32] = np.stack(np.divmod(index, self.width), axis=1) - 1
        return cells

    def without_border(self, values: NDArray[_Value]) -> NDArray[_Value]:
        """A value for each bordered cell, as a grid the shape of the maze."""
        return values.reshape(-1, self.width)[1:-1, 1:-1]

    def modes(self, states: States) -> States:
        return states >> np.uint32(self.shift)
