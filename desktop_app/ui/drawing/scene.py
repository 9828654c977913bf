"""Everything that a picture of a maze shows, and the one function that paints it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from desktop_app.maze.maze import Area, Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Look, Role
from desktop_app.search.scenery import Scenery
from desktop_app.ui.drawing import figures
from desktop_app.ui.drawing.board import Board
from desktop_app.ui.drawing.figures import Place
from desktop_app.ui.drawing.floor_titles import paint_floor_titles
from desktop_app.ui.drawing.foreground import paint_beads, paint_foreground
from desktop_app.ui.drawing.grid_painter import PICTURES_FROM, paint_cells, paint_coloured
from desktop_app.ui.drawing.ground import Ground
from desktop_app.ui.drawing.moves import MarkedMove, paint_labels, paint_move
from desktop_app.ui.drawing.route_painter import ShownRoute, paint_badges, paint_route, paint_turns
from desktop_app.ui.drawing.shade_painter import (
    SearchShade,
    paint_reached,
    paint_search,
    paint_search_marks,
)
from desktop_app.ui.drawing.tile_art import paint_lettering, tile_colour
from desktop_app.ui.drawing.trails import Trail, paint_trail
from desktop_app.ui.drawing.viewport import Viewport

_MOST_RINGS = 20
_FLOOR = Look("floor")


@dataclass(frozen=True, eq=False)
class Scene:
    problem: Problem
    case: Case
    scenery: Scenery | None = None
    mode: int | None = None  # With a mode, the world is shown as it is in that mode.
    now: int | None = None  # With a cost, hazards have spread as far as they have by then.
    changed: Sequence[tuple[Cell, Look]] = ()  # The walker has changed these cells.
    route: ShownRoute | None = None
    reached: NDArray[np.bool_] | None = None
    search: SearchShade | None = None
    walker: Place | None = None
    pieces: Sequence[tuple[str, Place]] | None = None  # These override the mode's own positions.
    marks: tuple[Cell, ...] = ()  # These cells are ringed.
    moves: Sequence[MarkedMove] = ()
    trails: Sequence[Trail] = ()
    marks_turns: bool = False  # The route has a sign on each stair that had turned by then.
    choices: tuple[Place, ...] = ()  # A player may go to these places.

    @property
    def maze(self) -> Maze:
        return self.case.maze

    @property
    def board(self) -> Board:
        return Board.of(self.maze)

    def shown_pieces(self) -> Sequence[tuple[str, Place]]:
        if self.pieces is not None or self.scenery is None or self.mode is None:
            return self.pieces or ()
        pieces = self.scenery.pieces(self.mode)
        return [(picture, Place(*self.board.place_of(cell))) for picture, cell in pieces]

    def look(self, tile: int) -> Look:
        if self.scenery is None or self.mode is None:
            return self.problem.rules.tiles[tile].look
        return self.scenery.world.look(tile, self.mode)

    def ground(self) -> Ground:
        """Return the cells' looks. A moving figure's starting tile becomes floor."""
        moving = {picture for picture, _ in self.shown_pieces()}
        moving |= {self.problem.rules.walker.picture} if self.walker else set()
        looks = map(self.look, range(len(self.problem.rules.tiles)))
        looks_now = [_FLOOR if look.picture in moving else look for look in looks]
        if self.scenery is None:
            return Ground(self.maze, looks_now)
        in_sets = [] if self.mode is None else self.scenery.changed_cells(self.mode)
        return Ground(self.maze, looks_now, self.scenery.maps, self.now, [*self.changed, *in_sets])


def paint_scene(painter: QPainter, view: Viewport, scene: Scene) -> None:
    ground = scene.ground()
    for area in view.visible():
        paint_cells(painter, view, area, ground.numbers_in(area), ground.looks)
    for area in view.visible():
        _paint_shading(painter, view, scene, area, ground)
    painter.save()
    paint_floor_titles(painter, view)
    _paint_routes(painter, view, scene, ground)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_markers(painter, view, scene)
    painter.restore()
    if scene.search:  # The distances go over the trails, which would otherwise hide them.
        for area in view.visible():
            paint_search_marks(painter, view, scene.maze, area, scene.search)
    painter.save()
    if scene.route:
        if scene.marks_turns:
            paint_turns(painter, view, scene.route)
        paint_badges(painter, view, scene.route)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_figures(painter, view, scene)
    if view.cell < PICTURES_FROM:
        _ring_the_ends(painter, view, scene)
    painter.restore()


def _paint_shading(
    painter: QPainter, view: Viewport, scene: Scene, area: Area, ground: Ground
) -> None:
    if scene.reached is not None:
        paint_reached(painter, view, area, scene.reached)
    if scene.search:
        paint_search(painter, view, area, scene.search)
    if scene.search or scene.reached is not None:
        paint_coloured(painter, view, area, ground.numbers_in(area), ground.looks)


def _paint_routes(painter: QPainter, view: Viewport, scene: Scene, ground: Ground) -> None:
    """Paint the route and the trails, and then what they must not hide."""
    for trail in scene.trails:
        paint_trail(painter, view, trail)
    if scene.route:
        paint_route(painter, view, scene.route)
    if view.cell >= PICTURES_FROM and (scene.route or scene.trails):
        for area in view.visible():
            crossed = scene.route.shape.crossed(area) if scene.route else None
            paint_foreground(painter, view, area, ground, crossed)
    if scene.route:
        paint_beads(painter, view, scene.route.shape, ground.looks)


def _paint_markers(painter: QPainter, view: Viewport, scene: Scene) -> None:
    """A start or goal that is no tile lies over whatever tile is there."""
    problem = scene.problem
    ends, walker = problem.marked_ends(scene.case), problem.rules.walker.picture
    for role, cell in reversed(ends.items()):
        is_own = role is Role.START and walker != "walker" and scene.walker is None
        is_alone = scene.look(scene.maze[cell]) == _FLOOR
        figures.paint_marker(
            painter, view, cell, walker if is_own else role.value, is_alone=is_alone
        )
    for name, cell in zip(problem.layout.markers, scene.case.markers, strict=True):
        if name not in map(problem.end_name, ends):
            paint_lettering(painter, view.square(cell), Look("glyph", name[0], 4))


def _paint_figures(painter: QPainter, view: Viewport, scene: Scene) -> None:
    for picture, place in scene.shown_pieces():
        figures.paint_figure(painter, figures.box_at(view, place), picture)
    for place in scene.choices:
        figures.paint_dot(painter, view, place)
    for cell in scene.marks:
        figures.paint_ring(painter, view, cell, QColor(view.theme.error))
    for move in scene.moves:
        paint_move(painter, view, move)
        cell = view.board.cell_at((round(move.after.row), round(move.after.column)))
        if scene.maze.area.holds(cell) and view.cell >= PICTURES_FROM:
            paint_lettering(painter, view.square(cell), scene.look(scene.maze[cell]))
    if scene.walker:
        _paint_walker(painter, view, scene, figures.box_at(view, scene.walker))
    paint_labels(painter, view, scene.moves)


def _paint_walker(painter: QPainter, view: Viewport, scene: Scene, box: QRectF) -> None:
    if scene.search:  # Shrink it, to leave a corner for the distance.
        box.adjust(box.width() * 0.2, box.width() * 0.04, -box.width() * 0.08, -box.width() * 0.24)
    scenery, mode, picture = scene.scenery, scene.mode, scene.problem.rules.walker.picture
    if scenery is None or mode is None:  # What it holds is not known.
        figures.paint_figure(painter, box, picture)
        return
    if facing := scenery.facing(mode):
        figures.paint_facing(painter, box, facing)
    figures.paint_figure(painter, box, picture)
    figures.paint_hand(painter, view, box, scenery.world.modes.in_hand(mode))
    figures.paint_gauges(painter, view, box, scenery.gauges(mode))


def _ring_the_ends(painter: QPainter, view: Viewport, scene: Scene) -> None:
    """Ring the start and the goal, which would be invisible when zoomed far out."""
    rules = scene.problem.rules
    for role, cell in scene.problem.marked_ends(scene.case).items():
        figures.paint_ring(painter, view, cell, QColor(tile_colour(Look(role.value), view.theme)))
    for tile in (*rules.starts, *rules.goals):
        colour = QColor(tile_colour(rules.tiles[tile].look, view.theme))
        for cell in islice(scene.maze.find(tile), _MOST_RINGS):
            figures.paint_ring(painter, view, cell, colour)
