"""The difference between two mazes, small enough to keep for every undo step."""

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Maze

_BYTES_PER_LISTED_CELL = 5


class Patch:
    """Turns either of two mazes into the other."""

    def __init__(self, before: Maze, after: Maze) -> None:
        self._whole: tuple[Maze, Maze] | None = None
        if (before.area, before.floors) != (after.area, after.floors):
            self._whole = (before, after)
            return
        difference = (before.grid ^ after.grid).ravel()
        self._where: NDArray[np.uint32] | slice = slice(None)
        if np.count_nonzero(difference) * _BYTES_PER_LISTED_CELL < difference.size:
            self._where = np.flatnonzero(difference != 0).astype(np.uint32)
        self._difference = difference[self._where]

    def toggle(self, maze: Maze) -> Maze:
        if self._whole is not None:
            before, after = self._whole
            return after if (maze.area, maze.floors) == (before.area, before.floors) else before
        grid = maze.grid.copy()
        grid.ravel()[self._where] ^= self._difference
        return maze.with_cells(grid.tobytes())
