"""Rules compiled to the tables that the kernel walks. kernel.py describes their layout."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import DIRECTIONS, Mechanic
from desktop_app.rules.rules import Rules
from desktop_app.search import kernel

COLUMNS, WAITING = kernel.table_shape()
_BLOCKED = -1
_MOST_ORIGINS = 32  # Five bits of the kernel's byte.

_Table = NDArray[np.int32]  # Modes by columns, holding a mode or _BLOCKED.


@dataclass(frozen=True)
class Tables:
    """Memoryviews, not arrays: the interpreted kernel needs plain ints when it indexes them."""

    entering: memoryview
    switching: memoryview  # A second outcome of entering, or 0.
    carrying: memoryview  # A bit for each direction that goes on to the cell beyond.
    earlier: memoryview  # By origin, then by the later mode and the column: the earlier mode.
    waits: bool
    forgotten: int  # Bits of the mode that "visited" ignores.


@lru_cache(maxsize=64)
def standard_tables(rules: Rules) -> tuple[Tables, dict[Tile, Tile]]:
    """The tables for fitted rules, and how to rename the maze's tiles to suit them."""
    mechanics = []
    renaming: dict[Tile, Tile] = {}
    for mechanic in rules.mechanics:
        standard, renamed = mechanic.standard_form()
        mechanics.append(standard)
        renaming |= renamed
    return _combine(Rules(tuple(mechanics))), renaming


@lru_cache(maxsize=32)
def _tabulate(mechanic: Mechanic) -> tuple[_Table, _Table, NDArray[np.uint8]]:
    """One mechanic alone: what entering does, what entering and switching does, what carries."""
    modes = range(mechanic.modes)

    def column(tile: Tile) -> list[int]:
        return [_BLOCKED if (to := mechanic.enter(mode, tile)) is None else to for mode in modes]

    entering = np.empty((len(modes), COLUMNS), np.int32)
    entering[:] = np.array(column(Tile.FLOOR))[:, np.newaxis]
    for tile in mechanic.tiles:
        entering[:, tile] = column(tile)
    entering[:, WAITING] = [mechanic.wait(mode) for mode in modes]

    switching = entering.copy()
    for tile in mechanic.switching_tiles:
        switching[:, tile] = [to if to == _BLOCKED else mechanic.switch(to) for to in column(tile)]

    carrying = np.zeros(entering.shape, np.uint8)
    for tile in mechanic.carrying_tiles:
        carrying[:, tile] = [
            sum(mechanic.carries(mode, tile, move) << move for move in DIRECTIONS) for mode in modes
        ]

    # The kernel checks no bounds, and retraces a carried move by the tile that it passed over.
    if not all(((t >= _BLOCKED) & (t < len(modes))).all() for t in (entering, switching)):
        raise ValueError(f"{mechanic} gives a mode that it does not have")
    if len(modes).bit_count() != 1:
        raise ValueError(f"{mechanic} has a number of modes that is no power of two")
    if (entering[:, list(mechanic.carrying_tiles)] != _BLOCKED).any():
        raise ValueError(f"{mechanic} lets the walker stand on a tile that carries")
    return entering, switching, carrying


@lru_cache(maxsize=32)
def _combine(rules: Rules) -> Tables:
    modes = np.arange(rules.modes)
    outcomes = np.zeros((2, rules.modes, COLUMNS), np.int32)  # Entering, then switching.
    blocked = np.zeros(outcomes.shape, np.bool_)
    carrying = np.zeros((rules.modes, COLUMNS), np.uint8)
    place, forgotten = 1, 0
    for mechanic in rules.mechanics:
        part = modes // place % mechanic.modes
        entering, switching, carries = _tabulate(mechanic)
        own = np.stack([entering[part], switching[part]])
        outcomes += own * place
        blocked |= own == _BLOCKED
        carrying |= carries[part]
        if mechanic.forgotten:
            forgotten |= (mechanic.modes - 1) * place
        place *= mechanic.modes
    blocked[:, :, Tile.WALL] = True
    blocked[:, :, len(Tile) : WAITING] = True
    blocked[1] |= outcomes[1] == outcomes[0]

    origins, earlier = _number_origins(outcomes, blocked)
    packed = (outcomes << 8 | origins << 3 | 1).astype(np.uint32)
    packed[0][blocked[0]] = rules.modes << 8 | 1
    packed[1][blocked[1]] = 0
    packed[0][(carrying != 0) | ~blocked[1]] |= 1 << 31
    return Tables(
        packed[0].ravel().data,
        packed[1].ravel().data,
        carrying.ravel().data,
        earlier.data,
        rules.allows_waiting,
        forgotten,
    )


def _number_origins(
    outcomes: _Table, blocked: NDArray[np.bool_]
) -> tuple[_Table, NDArray[np.uint32]]:
    """Number the ways into each (mode, column), and list the mode that each comes from."""
    kind, mode, column = np.nonzero(~blocked)
    target = outcomes[kind, mode, column] * COLUMNS + column
    order = np.argsort(target, kind="stable")
    origin = np.empty_like(order)
    origin[order] = np.arange(len(order)) - np.searchsorted(target[order], target[order])
    if origin.max() >= _MOST_ORIGINS:
        raise ValueError("too many modes lead to one for the kernel to record which")

    origins = np.zeros_like(outcomes)
    origins[kind, mode, column] = origin
    earlier = np.zeros((origin.max() + 1, outcomes[0].size), np.uint32)
    earlier[origin, target] = mode
    return origins, earlier
