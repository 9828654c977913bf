"""A route laid out for drawing: each pass over a cell gets a lane of its own.

Built in the worker. Positions are (x, y) in cells, with (0.5, 0.5) the middle of the first.
"""

from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from desktop_app.search.route import Route

_Ints = NDArray[np.intp]

_UP, _DOWN, _LEFT, _RIGHT, _ASKEW = range(5)
_LANE_GAP = 0.24
_ROAD_WIDTH = 0.72  # Lanes close up rather than spread wider than this.
# Where in its cell a badge sits. The top left is the tile's letter's, so it comes last.
_BADGE_SPOTS = ((0.84, 0.16), (0.84, 0.84), (0.16, 0.84), (0.5, 0.12), (0.5, 0.88), (0.16, 0.16))


class RouteShape:
    """A *stroke* is a move that goes somewhere; a *run* is strokes in one direction."""

    def __init__(self, route: Route) -> None:
        self.route = route
        points = route.cells[:, ::-1]
        right, down = np.diff(points, axis=0).T
        self.moments = np.flatnonzero(right | down)  # When each stroke begins.
        # By moment. A leg is numbered by the order in which its lasting mode first appears.
        self.leg_at, _ = _numbered(route.modes & route.world.modes.lasting_bits)
        self.layer_at, self.layers = route.modes, _numbered(route.modes)[1]
        self.legs = self.leg_at[self.moments]
        moves = _directions(right[self.moments], down[self.moments])
        self.runs = np.cumsum((np.diff(moves, prepend=moves[:1]) != 0) | (moves == _ASKEW))
        self.begin = points[self.moments].astype(np.float32) + 0.5
        self.end = points[self.moments + 1].astype(np.float32) + 0.5
        # Apart and contiguous, as every frame compares them all with the edges of the view.
        narrow = np.int16 if route.maze.rows < 2**14 else np.int32
        self.xs, self.ys = (points[self.moments + 1, axis].astype(narrow) for axis in (0, 1))
        self.lane_gap = _LANE_GAP
        if len(moves) and _ASKEW not in moves:
            self._spread_into_lanes(moves)
        self.badges = _badge_positions(route)
        self.badge_moments = np.array([event.moment for event in route.events], np.intp)

    def _spread_into_lanes(self, moves: NDArray[np.uint8]) -> None:
        firsts = np.flatnonzero(np.diff(self.runs, prepend=-1))
        lasts = np.append(firsts[1:], len(moves)) - 1
        across = (moves[firsts] >= _LEFT).astype(np.intp)  # The axis that a lane shifts.
        ends = self.begin[firsts, 1 - across], self.end[lasts, 1 - across]
        # Number the cells so that each row and each column is a stretch of its own.
        line = (np.floor(self.begin[firsts, across]).astype(np.intp) * 2 + across) * 2**23
        low, high = (line + pick(*ends).astype(np.intp) for pick in (np.minimum, np.maximum))
        # Keeping to the right, a walk out and back never crosses itself.
        sides = np.where(np.isin(moves[firsts], (_RIGHT, _UP)), 1, -1)
        offsets, self.lane_gap = _lane_offsets(low, high, sides)

        strokes = np.arange(len(moves))
        self.begin[strokes, across[self.runs]] += offsets[self.runs]
        self.end[strokes, across[self.runs]] += offsets[self.runs]
        # At a corner each run ends where the other's lane is. A U-turn is joined when drawn.
        turn = np.flatnonzero(across[:-1] != across[1:])
        self.end[lasts[turn], across[turn + 1]] += offsets[turn + 1]
        self.begin[firsts[turn + 1], across[turn]] += offsets[turn]


def _directions(right: NDArray[np.int32], down: NDArray[np.int32]) -> NDArray[np.uint8]:
    straight = np.where(right == 0, _UP + (down > 0), _LEFT + (right > 0))
    return np.where((right != 0) & (down != 0), _ASKEW, straight).astype(np.uint8)


def _numbered(modes: NDArray[np.int32]) -> tuple[_Ints, list[int]]:
    """Number the modes as they appear. Gives each moment's number, and the modes."""
    changes = np.flatnonzero(np.diff(modes, prepend=-1))
    values, first, inverse = np.unique(modes[changes], return_index=True, return_inverse=True)
    order = np.argsort(first)
    numbers = np.repeat(np.argsort(order)[inverse], np.diff(changes, append=len(modes)))
    return numbers, values[order].tolist()


def _lane_offsets(low: _Ints, high: _Ints, sides: _Ints) -> tuple[NDArray[np.float32], float]:
    """How far each run is from the middle of its cells, and the narrowest gap between lanes."""
    order = np.argsort(low, kind="stable")
    apart = low[order][1:] > np.maximum.accumulate(high[order])[:-1]
    edges = np.flatnonzero(np.concatenate([[True], apart, [True]]))
    offsets = np.zeros(len(low), np.float32)
    narrowest = _LANE_GAP
    for first, last in pairwise(edges.tolist()):
        if last - first > 1:
            crowd = order[first:last]
            lanes = _lanes(low[crowd].tolist(), high[crowd].tolist(), sides[crowd].tolist())
            least, most = min(lanes), max(lanes)
            gap = min(_LANE_GAP, _ROAD_WIDTH / (most - least))
            offsets[crowd] = [(lane - (least + most) / 2) * gap for lane in lanes]
            narrowest = min(narrowest, gap)
    return offsets, narrowest


def _lanes(lows: list[int], highs: list[int], sides: list[int]) -> list[float]:
    """Give each of some overlapping runs the innermost free lane on its side."""
    taken_until: dict[float, int] = {}
    lanes = []
    for low, high, side in zip(lows, highs, sides, strict=True):
        lane = side / 2
        while taken_until.get(lane, -1) >= low:
            lane += side
        taken_until[lane] = high
        lanes.append(lane)
    return lanes


def _badge_positions(route: Route) -> NDArray[np.float32]:
    used: Counter[tuple[int, int]] = Counter()
    positions = np.empty((len(route.events), 2), np.float32)
    for number, event in enumerate(route.events):
        x, y = _BADGE_SPOTS[used[event.cell] % len(_BADGE_SPOTS)]
        used[event.cell] += 1
        positions[number] = event.cell[1] + x, event.cell[0] + y
    return positions
