"""Everything that a picture of a maze shows, and the one function that paints it."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Look
from desktop_app.search.world import World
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
    problem: Problem
    case: Case
    world: World | None = None  # Once the case is solved.
    mode: int | None = None  # Show the world as it is in this mode, not as it was drawn.
    route: ShownRoute | None = None
    reached: NDArray[np.bool_] | None = None
    search: SearchShade | None = None
    walker: Walker | None = None
    marks: tuple[Cell, ...] = ()  # Cells to look at.

    @property
    def maze(self) -> Maze:
        return self.case.maze

    def look(self, tile: int) -> Look:
        if self.world is None or self.mode is None:
            return self.problem.rules.tiles[tile].look
        return self.world.look(tile, self.mode)


def paint_scene(painter: QPainter, view: View, scene: Scene) -> None:
    paint_cells(painter, view, scene.maze, scene.look, len(scene.problem.rules.tiles))
    _paint_floor_lines(painter, view, scene.maze)
    _paint_marked_ends(painter, view, scene)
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
    if scene.walker and scene.world:
        _paint_walker(painter, view, scene.walker, scene.world.modes.in_hand(scene.mode or 0))
    if view.cell < PICTURES_FROM:
        _ring_the_ends(painter, view, scene)
    painter.restore()


def _paint_floor_lines(painter: QPainter, view: View, maze: Maze) -> None:
    area, rows = view.visible(maze.area), maze.floor_rows
    if maze.floors == 1 or rows * view.cell < PICTURES_FROM:
        return
    painter.setPen(QPen(QColor(view.theme.accent), 3 * view.scale))
    for row in range(area.top - area.top % rows + rows, area.bottom, rows):
        painter.drawLine(view.point(area.left, row), view.point(area.right, row))


def _paint_marked_ends(painter: QPainter, view: View, scene: Scene) -> None:
    """A start or goal that is no tile lies over whatever tile is there."""
    for role, cell in scene.problem.marked_ends(scene.case).items():
        assets.picture(f"tiles/{role.value}").render(painter, view.square(cell))


def _ring(painter: QPainter, view: View, cell: Cell, colour: QColor) -> None:
    radius = max(view.cell * 0.56, 8 * view.scale)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour, 2.5 * view.scale))
    painter.drawEllipse(view.square(cell).center(), radius, radius)


def _ring_the_ends(painter: QPainter, view: View, scene: Scene) -> None:
    """From far away the start and the goal would be a pixel each, or none."""
    rules = scene.problem.rules
    for role, cell in scene.problem.marked_ends(scene.case).items():
        _ring(painter, view, cell, QColor(tile_colour(Look(role.value), view.theme)))
    for tile in (*rules.starts, *rules.goals):
        colour = QColor(tile_colour(rules.tiles[tile].look, view.theme))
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
