"""Lays out a route for drawing, with a lane for each pass over a cell.

This runs in a worker thread. Positions are (x, y), and the first cell's centre is (0.5, 0.5).
"""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import Area, Cell, Grid
from desktop_app.rules.model import Look
from desktop_app.search.record import Ints
from desktop_app.search.route import Route
from desktop_app.ui.drawing.arcs import dash_bulge, leap_bulge
from desktop_app.ui.drawing.badges import place_badges
from desktop_app.ui.drawing.board import Board
from desktop_app.ui.drawing.figures import Place
from desktop_app.ui.drawing.legs import Accents, Ink, inks_of
from desktop_app.ui.kit.theme import Theme

_Ints = NDArray[np.intp]

_UP, _DOWN, _LEFT, _RIGHT, _ASKEW, _NONE = range(6)
_BEYOND = 0.14
_MOST_ACCENTS = 100
_MOST_ARCS_AVOIDED = 100  # Badges keep off this many of the first arcs.
_LANE_GAP = 0.24
_ROAD_WIDTH = 0.72  # Lanes close up rather than spread wider than this.
_HIGHEST_ARC = 8  # No curve strays this many cells from the box of its ends.


class StrokeRuns(NamedTuple):
    """A *line* is strokes that are painted as one: a run within one leg, or a single curve."""

    firsts: _Ints
    lasts: _Ints
    boxes: NDArray[np.float32]  # Its rows are the lines' left, top, right and bottom edges.

    def near(self, area: Area) -> tuple[_Ints, _Ints]:
        """Return the first and the last stroke of each line that may show in an area."""
        left, top, right, bottom = self.boxes
        is_near = (right >= area.left) & (left <= area.right)
        is_near &= (bottom >= area.top) & (top <= area.bottom)
        return self.firsts[is_near], self.lasts[is_near]


class RouteShape:
    """A *stroke* is a move that goes somewhere; a *run* is strokes in one direction."""

    def __init__(self, route: Route) -> None:
        self.route, self.board = route, Board.of(route.maze)
        # These are indexed by moment. Legs are numbered as their lasting modes first appear.
        self.leg_at, self.leg_modes = _numbered(route.modes & route.world.modes.lasting_bits)
        self._accents = _accents_of(route, self.leg_at)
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
        lengths = np.maximum(abs(right[goes]), abs(down[goes]))
        self.is_curved = self.is_arc | (lengths > 1)
        short = np.flatnonzero((lengths == 2) & ~self.is_arc)
        middles = (cells[goes[short]] + cells[goes[short] + 1]) // 2
        self.is_curved[short[_are_stairs(route, middles)]] = False
        self.curves = np.flatnonzero(self.is_curved)
        self._strays = bool(self.is_curved.any() or (moves == _ASKEW).any())
        # These are contiguous arrays, as every frame compares them with the edges of the view.
        narrow = np.int16 if max(self.board.area) < 2**14 else np.int32
        self.xs, self.ys = (points[goes + 1, axis].astype(narrow) for axis in (0, 1))
        self.lane_gap = _LANE_GAP
        if len(moves):
            self._spread_into_lanes(moves)
            self.end[-1] = self.end[-1].clip(-_BEYOND, np.add(self.board.area[:1:-1], _BEYOND))
        self._crossed = np.zeros(route.maze.grid.shape, np.bool_)
        for some in (cells, np.array([cell for _, cell in route.passed], np.int32).reshape(-1, 2)):
            self._crossed.put(some[:, 0] * route.maze.columns + some[:, 1], True, mode="clip")
        self.changes = _changes_along(route)
        self._bulges: dict[int, NDArray[np.float32]] = {}
        self.badges = self._place_badges()
        self.turn_moments, self.turns = self._place_turns()
        self.tints: dict[tuple[int, int], Grid] = {}  # route_tint.py keeps its images here.
        self._lines = self._lines_of(np.arange(len(moves)))
        self.badge_moments = np.array([event.moment for event in route.events], np.intp)

    def inks(self, theme: Theme) -> tuple[Ink, ...]:
        return inks_of(self._accents, theme)

    def ink(self, theme: Theme, leg: int) -> Ink:
        inks = self.inks(theme)
        return inks[leg % len(inks)]

    def crossed(self, area: Area) -> NDArray[np.bool_] | None:
        """Return the cells that the line lies on, or None if curves may take it over any."""
        return None if self._strays else self._crossed[area.slices]

    @cached_property
    def coloured(self) -> tuple[Ints, Grid]:
        """The places and the tiles of the keys, doors and the like that are on the route."""
        maze, tiles = self.route.maze, self.route.world.rules.tiles
        is_coloured = np.array([tile.look.accent is not None for tile in tiles])
        indices = np.flatnonzero(self._crossed)
        indices = indices[is_coloured.take(maze.grid.take(indices))]
        cells = np.stack(np.divmod(indices, maze.columns), axis=1).astype(np.int32)
        return self.board.places_of(cells), maze.grid.take(indices)

    def _place_badges(self) -> NDArray[np.float32]:
        world, maze = self.route.world, self.route.maze
        if not self.route.events:
            return np.empty((0, 5), np.float32)
        marked = {*world.case.markers, *world.problem.marked_ends(world.case).values()}
        marked |= self._cells_under_arcs()
        is_bare = [
            tile.look.picture in ("floor", "wall") and not tile.look.letter
            for tile in world.rules.tiles
        ]

        def is_free(cell: Cell) -> bool:
            return is_bare[maze[cell]] and not self._crossed[cell] and cell not in marked

        def is_key(cell: Cell) -> bool:
            return maze.area.holds(cell) and world.rules.tiles[maze[cell]].look.picture == "key"

        cells = [event.cell for event in self.route.events]
        return place_badges(self.board, cells, is_free, is_key)

    def _cells_under_arcs(self) -> set[Cell]:
        cells: set[Cell] = set()
        shares = np.linspace(0, 1, 24)[:, np.newaxis]
        for arc in np.flatnonzero(self.is_arc)[:_MOST_ARCS_AVOIDED].tolist():
            points = self.begin[arc] + (self.end[arc] - self.begin[arc]) * shares
            points += 4 * shares * (1 - shares) * self.bulge(arc)
            cells.update(map(self.board.cell_at, {(y, x) for x, y in points.astype(int).tolist()}))
        return cells

    def lines(self, layer: int | None) -> StrokeRuns:
        if layer is None:
            return self._lines
        return self._lines_of(np.flatnonzero(self.layer_at[self.moments] == layer))

    def _lines_of(self, strokes: _Ints) -> StrokeRuns:
        is_curved = self.is_curved[strokes]
        breaks = (np.diff(strokes) > 1) | (np.diff(self.runs[strokes]) != 0)
        breaks |= (np.diff(self.legs[strokes]) != 0) | is_curved[1:] | is_curved[:-1]
        firsts = np.append(strokes[:1], strokes[1:][breaks])
        lasts = np.append(strokes[:-1][breaks], strokes[-1:])
        begin, end = self.begin[firsts].T, self.end[lasts].T
        margin = np.where(self.is_arc[firsts], np.float32(_HIGHEST_ARC), np.float32(1))
        boxes = np.vstack([np.minimum(begin, end) - margin, np.maximum(begin, end) + margin])
        return StrokeRuns(firsts, lasts, np.ascontiguousarray(boxes))

    def _place_turns(self) -> tuple[_Ints, NDArray[np.float32]]:
        """Return when the route crosses each turned stair, and where its lane lies on the stair."""
        turned = self.route.turned if len(self.moments) else []
        moments = np.array([moment for moment, _ in turned], np.intp)
        cells = np.array([cell for _, cell in turned], np.int32).reshape(-1, 2)
        centres = self.board.places_of(cells)[:, ::-1] + 0.5
        strokes = self.moments.searchsorted(moments).clip(max=len(self.moments) - 1)
        begin, end = self.begin[strokes], self.end[strokes]
        return moments, np.where(begin == end, begin, centres).astype(np.float32)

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
        """Return the offset from the middle of a leap or a dash to the top of its curve."""
        if stroke not in self._bulges:
            ends, is_leap = (self.begin[stroke], self.end[stroke]), self.is_arc[stroke]
            self._bulges[stroke] = leap_bulge(self.board, *ends) if is_leap else dash_bulge(*ends)
        return self._bulges[stroke]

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


def _are_stairs(route: Route, cells: Ints) -> NDArray[np.bool_]:
    """A stair's picture shows that it carries the walker, so the line over it stays straight."""
    tiles, maze = route.world.rules.tiles, route.maze
    is_stair = np.array([tile.look.picture.startswith("stair") for tile in tiles])
    return is_stair.take(maze.grid.take(cells[:, 0] * maze.columns + cells[:, 1], mode="clip"))
