"""Everything that a picture of a maze shows, and the one function that paints it."""

from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import Tile
from desktop_app.rules.rules import Rules
from desktop_app.ui.drawing.grid_painter import PICTURES_FROM, paint_cells
from desktop_app.ui.drawing.route_painter import ShownRoute, paint_route
from desktop_app.ui.drawing.tile_art import tile_colour
from desktop_app.ui.drawing.view import View

_MOST_RINGS = 20


@dataclass(frozen=True)
class Scene:
    maze: Maze
    rules: Rules
    mode: int | None = None  # Show the world as it is in this mode, not as it was drawn.
    route: ShownRoute | None = None


def paint_scene(painter: QPainter, view: View, scene: Scene) -> None:
    paint_cells(painter, view, scene.maze, lambda tile: scene.rules.look(tile, scene.mode))
    if scene.route:
        paint_route(painter, view, scene.route)
    if view.cell < PICTURES_FROM:
        _ring_the_ends(painter, view, scene)


def _ring_the_ends(painter: QPainter, view: View, scene: Scene) -> None:
    """From far away the start and the goal would be a pixel each, or none."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for tile in (Tile.START, Tile.GOAL):
        colour = QColor(tile_colour(scene.rules.look(tile), view.theme))
        painter.setPen(QPen(colour, 2.5 * view.scale))
        for cell in islice(scene.maze.find(tile), _MOST_RINGS):
            painter.drawEllipse(view.square(cell).center(), 8 * view.scale, 8 * view.scale)
    painter.restore()
