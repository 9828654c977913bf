"""Lays out a route for drawing, with a lane for each pass over a cell.

This runs in a worker thread. Positions are (x, y), and the first cell's centre is (0.5, 0.5).
"""

from collections import Counter
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Area, Cell
from desktop_app.rules.model import Look
from desktop_app.search.record import Ints
from desktop_app.search.route import Route
from desktop_app.ui.drawing.board import Board
from desktop_app.ui.drawing.figures import Place
from desktop_app.ui.drawing.legs import Accents, Ink, inks_of
from desktop_app.ui.kit.theme import Theme

_Ints = NDArray[np.intp]

_UP, _DOWN, _LEFT, _RIGHT, _ASKEW, _NONE = range(6)
_BEYOND = 0.14
_MOST_ACCENTS = 100
_LANE_GAP = 0.24
_ROAD_WIDTH = 0.72  # Lanes close up rather than spread wider than this.
# These are the places for badges in a cell. The top left is last, as the tile's letter is there.
_BADGE_SPOTS = ((0.84, 0.16), (0.84, 0.84), (0.16, 0.84), (0.5, 0.12), (0.5, 0.88), (0.16, 0.16))


class RouteShape:
    """A *stroke* is a move that goes somewhere; a *run* is strokes in one direction."""

    def __init__(self, route: Route) -> None:
        self.route, self.board = route, Board.of(route.maze)
        # These are indexed by moment. Legs are numbered as their lasting modes first appear.
        self.leg_at, self.leg_modes = _numbered(route.modes & route.world.modes.lasting_bits)
        self._accents, self.turned = _accents_of(route, self.leg_at), route.turned
        self.layer_at, self.layers = route.modes, _numbered(route.modes)[1]
        moments, cells, leaps = _points_of(route)
        points = self.board.places_of(cells)[:, ::-1]
        right, down = np.diff(points, axis=0).T
        goes = np.flatnonzero(right | down)
        self.moments, self.is_arc = moments[goes], leaps[goes]  # These are indexed by stroke.
        self.legs = self.leg_at[self.moments]
        moves = np.where(self.is_arc, _ASKEW, _directions(right[goes], down[goes])).astype(np.uint8)
        self.runs = (
            np.cumsum((np.diff(moves, prepend=np.uint8(_NONE)) != 0) | (moves == _ASKEW)) - 1
        )
        self.begin = points[goes].astype(np.float32) + 0.5
        self.end = points[goes + 1].astype(np.float32) + 0.5
        self.long = np.flatnonzero(np.maximum(abs(right[goes]), abs(down[goes])) > 2)
        # These are contiguous arrays, as every frame compares them with the edges of the view.
        narrow = np.int16 if max(self.board.area) < 2**14 else np.int32
        self.xs, self.ys = (points[goes + 1, axis].astype(narrow) for axis in (0, 1))
        self.lane_gap = _LANE_GAP
        if len(moves):
            self._spread_into_lanes(moves)
            self.end[-1] = self.end[-1].clip(-_BEYOND, np.add(self.board.area[:1:-1], _BEYOND))
        self.stops_show = all(move.reach for move in route.world.rules.moves)
        self._crossed = np.zeros(route.maze.grid.shape, np.bool_)
        for some in (cells, np.array([cell for _, cell in route.passed], np.int32).reshape(-1, 2)):
            self._crossed.put(some[:, 0] * route.maze.columns + some[:, 1], True, mode="clip")
        self.changes = _changes_along(route)
        self.badges = _badge_positions(route, self.board)
        self.badge_moments = np.array([event.moment for event in route.events], np.intp)

    def inks(self, theme: Theme) -> tuple[Ink, ...]:
        return inks_of(self._accents, theme)

    def ink(self, theme: Theme, leg: int) -> Ink:
        inks = self.inks(theme)
        return inks[leg % len(inks)]

    def crossed(self, area: Area) -> NDArray[np.bool_]:
        return self._crossed[area.slices]

    def place_at(self, time: float) -> Place:
        """Return the walker's place, which between two moments may be on a line or an arc."""
        first, last = self.moments.searchsorted([int(time), int(time) + 1]).tolist()
        if first == last or time == int(time):
            return within_sight(self.board, self.route.cell_at(int(time)))
        stroke, share = divmod((time - int(time)) * (last - first), 1)
        begin, end = (np.floor(ends[first + int(stroke)]) for ends in (self.begin, self.end))
        x, y = begin + (end - begin) * share
        if self.is_arc[first + int(stroke)]:
            x, y = (x, y) + 4 * share * (1 - share) * self.bulge(first + int(stroke))
        return Place(float(y), float(x))

    def bulge(self, stroke: int) -> NDArray[np.float32]:
        """Return the offset from the middle of a leap to the top of its arc.

        It points left, so a leap back has its own arc, and it stays on the board.
        """
        begin, end = self.begin[stroke], self.end[stroke]
        (right, down), middle = end - begin, (begin + end) / 2
        length = float(np.hypot(right, down))
        top = middle + np.array([down, -right]) * (min(0.3 + 0.12 * length, 3) / max(length, 1))
        return np.asarray(top.clip(0, self.board.area[:1:-1]) - middle, np.float32)

    def _spread_into_lanes(self, moves: NDArray[np.uint8]) -> None:
        firsts = np.flatnonzero(np.diff(self.runs, prepend=-1))
        lasts = np.append(firsts[1:], len(moves)) - 1
        across = (moves[firsts] >= _LEFT).astype(np.intp)  # A lane is shifted along this axis.
        ends = self.begin[firsts, 1 - across], self.end[lasts, 1 - across]
        # Number the cells so that each row and each column is a stretch of its own.
        line = (np.floor(self.begin[firsts, across]).astype(np.intp) * 2 + across) * 2**23
        is_straight = moves[firsts] != _ASKEW
        low, high = (line + pick(*ends).astype(np.intp) for pick in (np.minimum, np.maximum))
        # Keeping to the right, a walk out and back never crosses itself.
        sides = np.where(np.isin(moves[firsts], (_RIGHT, _UP)), 1, -1)
        offsets = np.zeros(len(firsts), np.float32)
        if is_straight.any():
            straight = (each[is_straight] for each in (low, high, sides))
            offsets[is_straight], self.lane_gap = _lane_offsets(*straight)

        strokes = np.arange(len(moves))
        self.begin[strokes, across[self.runs]] += offsets[self.runs]
        self.end[strokes, across[self.runs]] += offsets[self.runs]
        # At a corner each run ends where the other's lane is. A U-turn is joined when drawn.
        turn = np.flatnonzero((across[:-1] != across[1:]) & is_straight[:-1] & is_straight[1:])
        self.end[lasts[turn], across[turn + 1]] += offsets[turn + 1]
        self.begin[firsts[turn + 1], across[turn]] += offsets[turn]


def _accents_of(route: Route, leg_at: _Ints) -> Accents:
    """Return for each leg the accent of what the walker took as that leg first began."""
    in_hand, accents = route.world.modes.in_hand, list[int | None]([None])
    for leg in range(1, min(int(leg_at.max()) + 1, _MOST_ACCENTS)):
        moment = int(np.argmax(leg_at == leg))
        before = in_hand(route.mode_at(moment - 1))
        taken = [look.accent for look in in_hand(route.mode_at(moment)) if look not in before]
        accents.append(taken[0] if taken else None)
    return tuple(accents)


def within_sight(board: Board, cell: Cell) -> Place:
    """A cell just outside the maze is shown half over its edge."""
    (row, column), area = board.place_of(cell), board.area
    return Place(min(max(row, -0.5), area.rows - 0.5), min(max(column, -0.5), area.columns - 0.5))


def _points_of(route: Route) -> tuple[_Ints, Ints, NDArray[np.bool_]]:
    """The cells that the line joins; for each, its moment, and whether a leap begins there."""
    moments, leaps = np.arange(len(route.cells)), np.zeros(len(route.cells), np.bool_)
    # A teleport is a step onto it, and a leap from there.
    sent = {m: cell for m, cell in route.leaps.items() if cell != route.cell_at(m + 1)}
    leaps[[moment for moment in route.leaps if moment not in sent]] = True
    if not sent:
        return moments, route.cells, leaps
    at = [moment + 1 for moment in sent]
    cells = np.insert(route.cells, at, list(sent.values()), axis=0)
    return np.insert(moments, at, list(sent)), cells, np.insert(leaps, at, True)


def _changes_along(route: Route) -> list[tuple[int, Cell, Look]]:
    """List the cells that the walker changes, each with the moment and the new look."""
    maze, world = route.maze, route.world
    changing = [number for number, tile in enumerate(world.rules.tiles) if tile.after]
    if not changing:
        return []
    tiles = maze.grid.take(route.cells[:, 0] * maze.columns + route.cells[:, 1], mode="clip")
    visits = [(m, route.cell_at(m)) for m in np.flatnonzero(np.isin(tiles, changing)).tolist() if m]
    # Something that is fought for a while is there until the last moment of that.
    last = {
        cell: m
        for m, cell in visits[::-1]
        if m == route.last_moment or route.cell_at(m + 1) != cell
    }
    last |= {cell: moment + 1 for moment, cell in route.passed}
    return [(m, cell, look) for cell, m in last.items() if (look := world.look_after(cell))]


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


def _badge_positions(route: Route, board: Board) -> NDArray[np.float32]:
    used: Counter[tuple[int, int]] = Counter()
    positions = np.empty((len(route.events), 2), np.float32)
    for number, event in enumerate(route.events):
        x, y = _BADGE_SPOTS[used[event.cell] % len(_BADGE_SPOTS)]
        used[event.cell] += 1
        row, column = board.place_of(event.cell)
        positions[number] = column + x, row + y
    return positions
