"""One run of the kernel over one maze: its memory, its slices, and the way back."""

from array import array
from collections.abc import Sequence

import numpy as np

from desktop_app.limits import check_states
from desktop_app.maze.maze import Grid, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.rules import Rules, State
from desktop_app.search import kernel
from desktop_app.search.layout import Layout
from desktop_app.search.record import Record
from desktop_app.search.route import Route
from desktop_app.search.tables import standard_tables

# A few milliseconds of work, so that progress and cancelling need nothing from the kernel.
SLICE = 2**18 if kernel.is_compiled() else 2**11
_SEEN = 0xFF
# As plain numbers: a file of small cases feels every look-up.
_WALL, _START, _GOAL, _TILES = Tile.WALL.value, Tile.START.value, Tile.GOAL.value, len(Tile)


class Search:
    def __init__(self, rules: Rules, maze: Maze, starts: Sequence[State] | None = None) -> None:
        """Prepare to search under fitted rules, from the maze's own starts unless told others."""
        self._modes = modes = rules.modes
        check_states(len(maze.cells), modes)
        self.rules, self.maze = rules, maze
        self.layout = layout = Layout.of(maze)
        self.most_states = len(maze.cells) * modes
        self._tables, renaming = standard_tables(rules)
        self._remembered = ~(self._tables.forgotten << layout.shift) & 0xFFFFFFFF
        grid = _bordered(maze.replacing(renaming))
        self._grid = grid.data

        spare_mode = modes << layout.shift
        seen = np.zeros(spare_mode + layout.size, np.uint8)
        seen[spare_mode:] = _SEEN
        # The kernel writes every candidate at the tail before it knows whether to keep it.
        self.queue = np.empty(self.most_states + 1, np.uint32)
        self._seen, self._queue = seen.data, self.queue.data

        first = (grid == _START).nonzero()[0] if starts is None else self._pack(starts)
        seen[first] = _SEEN
        self.queue[: len(first)] = first
        self._head, self.reached = 0, len(first)
        self.depth_ends = array("I", [self.reached])  # Where in the queue each depth ends.
        self._new_depths = np.empty(min(SLICE, self.most_states + 1), np.uint32)
        self.found = False

    def _pack(self, starts: Sequence[State]) -> list[int]:
        for cell, mode in starts:
            if not (self.maze.area.holds(cell) and 0 <= mode < self._modes):
                raise ValueError("a start is outside the maze or its modes")
        return list(dict.fromkeys(map(self.layout.pack, starts)))

    def advance(self) -> bool:
        """Search for one slice. True when the search is over."""
        tables = self._tables
        self._head, self.reached, self.found, depths = kernel.advance(
            self._grid,
            self.layout.width,
            self.layout.shift,
            self._remembered,
            _GOAL,
            tables.entering,
            tables.switching,
            tables.carrying,
            tables.waits,
            self._seen,
            self._queue,
            self._new_depths.data,
            self._head,
            self.reached,
            self.depth_ends[-1],
        )
        self.depth_ends.frombytes(self._new_depths[:depths].tobytes())
        return self.found or self._head == self.reached

    def record(self) -> Record:
        depth_ends = np.frombuffer(self.depth_ends, np.uint32)
        states = self.queue[: self.depth_ends[-1]]
        return Record(
            self.maze, self.rules, self.layout, states, depth_ends, np.asarray(self._seen)
        )

    def route(self) -> Route | None:
        if not self.found:
            return None
        states = np.empty(len(self.depth_ends), np.uint32)
        moves = bytearray(len(states) - 1)
        kernel.retrace(
            self._grid,
            self.layout.width,
            self.layout.shift,
            self._remembered,
            self._tables.earlier,
            self._tables.carrying,
            self._seen,
            self._queue[self._head],
            states.data,
            memoryview(moves),
        )
        return Route(self.maze, self.rules, self.layout, states, bytes(moves))


def _bordered(maze: Maze) -> Grid:
    """The cells inside a border of wall. One is enough: a move goes on only from a real cell."""
    grid = np.empty((maze.rows + 2, maze.columns + 2), np.uint8)
    grid.fill(_WALL)
    grid[1:-1, 1:-1] = maze.grid
    if grid.item(grid.argmax()) >= _TILES:
        raise ValueError("a cell holds no tile")
    return grid.ravel()
