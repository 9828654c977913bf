"""What a search saw. This is the kernel's own queue, so there is no second search for show."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Cell, Maze
from desktop_app.rules.rules import Rules, State
from desktop_app.search.layout import Layout, States

UNREACHED = np.iinfo(np.int32).max
# Looking into a record reads all of it, and past this that takes longer than a frame or two.
MOST_STATES_SHOWN = 5_000_000


@dataclass(frozen=True, eq=False)
class Record:
    maze: Maze
    rules: Rules  # Fitted to the maze; the modes are theirs.
    layout: Layout
    states: States  # In the order reached, as far as the goal's depth.
    depth_ends: NDArray[np.uint32]  # Where in `states` each depth ends.
    seen: NDArray[np.uint8]  # The kernel's byte for every state.

    @property
    def last_depth(self) -> int:
        return len(self.depth_ends) - 1

    def reached_cells(self) -> NDArray[np.bool_]:
        """In any mode. With a route, this takes in some cells one step past the goal's depth."""
        by_mode = self.seen[: self.rules.modes << self.layout.shift].reshape(self.rules.modes, -1)
        marks = np.bitwise_or.reduce(by_mode[:, : self.layout.size])
        return self.layout.without_border(marks != 0)

    def span(self, depth: int) -> slice:
        """Where in `states` one depth is."""
        return slice(int(self.depth_ends[depth - 1]) if depth else 0, int(self.depth_ends[depth]))

    def frontier(self, depth: int, layer: int | None = None) -> NDArray[np.int32]:
        """The cells of the states at one depth, in one layer or in all."""
        span = self.span(depth)
        states = self.states[span]
        return self.layout.cells(states if layer is None else states[self._layers[span] == layer])

    def distances(self, layer: int | None = None) -> NDArray[np.int32]:
        """For each cell, the depth at which it was first reached, or UNREACHED."""
        chosen = self._are_shown if layer is None else self._are_shown & (self._layers == layer)
        distances = np.full(self.layout.size, UNREACHED, np.int32)
        np.minimum.at(distances, self._cells[chosen], self._depths[chosen])
        return self.layout.without_border(distances)

    def visits(self, depth: int) -> NDArray[np.intp]:
        """For each cell, in how many states it has been reached by a depth."""
        end = self.depth_ends[depth]
        cells = self._cells[:end][self._are_shown[:end]]
        return self.layout.without_border(np.bincount(cells, minlength=self.layout.size))

    def states_at(self, cell: Cell) -> list[tuple[int, int]]:
        """Each (layer, distance) in which a cell was reached, nearest first."""
        here = np.flatnonzero((self._cells == self.layout.pack(State(cell))) & self._are_shown)
        return list(zip(self._layers[here].tolist(), self._depths[here].tolist(), strict=True))

    @cached_property
    def layers(self) -> list[int]:
        """Those that were reached, in that order."""
        first = np.full(self.rules.modes, UNREACHED, np.int32)
        np.minimum.at(first, self._layers, np.arange(len(self.states), dtype=np.int32))
        return [layer for layer in np.argsort(first).tolist() if first[layer] != UNREACHED]

    @cached_property
    def _cells(self) -> States:
        return self.layout.bordered_cells(self.states)

    @cached_property
    def _layers(self) -> NDArray[np.uint16]:
        layer_of = np.array(list(map(self.rules.layer_of, range(self.rules.modes))), np.uint16)
        return layer_of.take(self.layout.modes(self.states))

    @cached_property
    def _are_shown(self) -> NDArray[np.bool_]:
        """A state with a hidden part is half-way through a move: the cell is not yet reached."""
        shown: NDArray[np.bool_] = self._layers == self.layout.modes(self.states)
        return shown

    @cached_property
    def _depths(self) -> NDArray[np.int32]:
        counts = np.diff(self.depth_ends, prepend=0).astype(np.intp)
        return np.repeat(np.arange(len(counts), dtype=np.int32), counts)
