"""The difference between two mazes, small enough to keep for every undo step."""

import zlib

import numpy as np

from desktop_app.maze.maze import Maze

_BYTES_PER_LISTED_CELL = 5
_MOST_LISTED = 100_000


def _packed(cells: bytes) -> bytes:
    packer = zlib.compressobj(strategy=zlib.Z_RLE)  # Mazes have runs, but few repeats.
    return packer.compress(cells) + packer.flush()


class Patch:
    """Swaps either of two mazes for the other. It stores a few changed cells, or all, zipped."""

    def __init__(self, kept: Maze, shown: Maze) -> None:
        """The first call of `trade` must be given `shown`, and returns `kept`."""
        self._where = None
        if (kept.area, kept.floors) == (shown.area, shown.floors):
            differs = kept.grid != shown.grid
            count = np.count_nonzero(differs)
            if count < min(_MOST_LISTED, differs.size / _BYTES_PER_LISTED_CELL):
                self._where = np.flatnonzero(differs).astype(np.uint32)
        self._keep(kept)

    @property
    def size(self) -> int:
        """The memory that the patch takes, in bytes."""
        return len(self._cells) * (1 if self._where is None else _BYTES_PER_LISTED_CELL)

    def _keep(self, maze: Maze) -> None:
        self._shape = maze.rows, maze.columns, maze.floors
        where = self._where
        self._cells = _packed(maze.cells) if where is None else maze.grid.take(where).tobytes()

    def trade(self, maze: Maze) -> Maze:
        rows, columns, floors = self._shape
        if self._where is None:
            cells = zlib.decompress(self._cells)
        else:
            grid = maze.grid.copy()
            grid.put(self._where, np.frombuffer(self._cells, np.uint8))
            cells = grid.tobytes()
        self._keep(maze)
        return Maze(rows, columns, cells, floors)
