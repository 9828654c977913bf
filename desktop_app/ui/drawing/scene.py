"""Everything that a picture of a maze shows, and the one function that paints it."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop_app.maze.maze import Cell, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Look
from desktop_app.rules.rules import Rules
from desktop_app.ui import assets
from desktop_app.ui.drawing.grid_painter import PICTURES_FROM, paint_cells
from desktop_app.ui.drawing.route_painter import ShownRoute, paint_route
from desktop_app.ui.drawing.shade_painter import SearchShade, paint_reached, paint_search
from desktop_app.ui.drawing.tile_art import paint_held, tile_colour
from desktop_app.ui.drawing.view import View

_MOST_RINGS = 20


class Walker(NamedTuple):
    row: float
    column: float


@dataclass(frozen=True, eq=False)
class Scene:
    maze: Maze
    rules: Rules
    mode: int | None = None  # Show the world as it is in this mode, not as it was drawn.
    route: ShownRoute | None = None
    reached: NDArray[np.bool_] | None = None
    search: SearchShade | None = None
    walker: Walker | None = None
    marks: tuple[Cell, ...] = ()  # Cells to look at.


def paint_scene(painter: QPainter, view: View, scene: Scene) -> None:
    paint_cells(painter, view, scene.maze, lambda tile: scene.rules.look(tile, scene.mode))
    if scene.reached is not None:
        paint_reached(painter, view, scene.maze.area, scene.reached)
    if scene.search:
        paint_search(painter, view, scene.maze, scene.search)
    if scene.route:
        paint_route(painter, view, scene.route)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for cell in scene.marks:
        _ring(painter, view, cell, QColor(view.theme.error))
    if scene.walker:
        _paint_walker(painter, view, scene.walker, scene.rules.in_hand(scene.mode or 0))
    if view.cell < PICTURES_FROM:
        _ring_the_ends(painter, view, scene)
    painter.restore()


def _ring(painter: QPainter, view: View, cell: Cell, colour: QColor) -> None:
    radius = max(view.cell * 0.56, 8 * view.scale)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour, 2.5 * view.scale))
    painter.drawEllipse(view.square(cell).center(), radius, radius)


def _ring_the_ends(painter: QPainter, view: View, scene: Scene) -> None:
    """From far away the start and the goal would be a pixel each, or none."""
    for tile in (Tile.START, Tile.GOAL):
        colour = QColor(tile_colour(scene.rules.look(tile), view.theme))
        for cell in islice(scene.maze.find(tile), _MOST_RINGS):
            _ring(painter, view, cell, colour)


def _paint_walker(painter: QPainter, view: View, walker: Walker, in_hand: list[Look]) -> None:
    size = max(view.cell, 18 * view.scale)
    box = QRectF(0, 0, size, size)
    box.moveCenter(view.point(walker.column + 0.5, walker.row + 0.5))
    assets.picture("tiles/walker").render(painter, box)
    side = max(size * 0.32, 11 * view.scale)
    held = QRectF(box.center().x() - side * len(in_hand) / 2, box.bottom() - side, side, side)
    for number, look in enumerate(in_hand):
        paint_held(painter, held.translated(QPointF(number * side, 0)), look)
