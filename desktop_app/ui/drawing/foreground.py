"""Paints again, over a route, what it must not hide: letters, and things such as keys.

A route passes under whatever stands on the floor, and over terrain such as doors and stairs.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from desktop_app.maze.maze import Area
from desktop_app.rules.model import Look
from desktop_app.ui.drawing.grid_painter import PICTURES_FROM, paint_over
from desktop_app.ui.drawing.ground import Ground
from desktop_app.ui.drawing.legs import Ink
from desktop_app.ui.drawing.route_shape import RouteShape
from desktop_app.ui.drawing.tile_art import (
    SMALL,
    paint_lettering,
    paint_picture,
    tile_colour,
)
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import Theme

_MOST_BOXES, _MOST_BEADS = 40, 1000
_BEADS_UNDER = 20  # On a door of this many pixels, the route shows beside the letter.
_STANDING = frozenset(
    {
        *("start", "goal", "key", "stone", "box", "teleport", "switch", "switch-on", "hammer"),
        *("friend", "guard", "monster", "snake", "den", "orange", "shop", "timer", "sapling"),
        *("knight", "robot", "tank", "wheel", "walker", "marble-red", "marble-blue"),
    }
)


def paint_foreground(
    painter: QPainter, view: Viewport, area: Area, ground: Ground, crossed: NDArray[np.bool_] | None
) -> None:
    """Repaint the crossed cells of an area, or with None, all of them."""
    numbers, looks = ground.numbers_in(area), ground.looks
    is_kept = _are_kept(looks)[numbers]
    paint_over(
        painter,
        view,
        area,
        numbers,
        is_kept if crossed is None else is_kept & crossed,
        lambda box, number: _paint_top(painter, box, looks[number], view.theme),
        lambda number: _top_image(looks[number], int(view.cell), view.theme),
    )


def foreground_boxes(view: Viewport, ground: Ground) -> list[QRectF]:
    """Return the cells in view that a line must not cross, unless they are tiny or very many."""
    boxes = []
    for area in view.visible() if view.cell >= PICTURES_FROM else ():
        numbers = ground.numbers_in(area)
        cells = np.argwhere(_are_kept(ground.looks)[numbers]) + area[:2]
        if len(cells) <= _MOST_BOXES:
            boxes += [view.square((row, column)) for row, column in cells.tolist()]
    return boxes


def _are_kept(looks: list[Look]) -> NDArray[np.bool_]:
    return np.array([bool(look.letter) or look.picture in _STANDING for look in looks])


def _paint_top(painter: QPainter, box: QRectF, look: Look, theme: Theme) -> None:
    if look.picture not in _STANDING:
        paint_lettering(painter, box, look)
        return
    if look.picture == "key" and box.width() >= SMALL:
        _clear_around_key(painter, box, theme)
    paint_picture(painter, box, look)


def _clear_around_key(painter: QPainter, box: QRectF, theme: Theme) -> None:
    """A key is as thin as the route and has its colour, so the route stops short of it."""
    size, corner = box.width(), box.topLeft()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Ink(theme.floor).pen(size * 0.46))
    painter.drawLine(corner + QPointF(0.71, 0.41) * size, corner + QPointF(0.37, 0.74) * size)


@lru_cache(maxsize=160)
def _top_image(look: Look, size: int, theme: Theme) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        _paint_top(painter, QRectF(0, 0, size, size), look, theme)
    return image


def paint_beads(painter: QPainter, view: Viewport, shape: RouteShape, looks: list[Look]) -> None:
    """Outline the keys and doors that the route passes, where they are so small as to hide it."""
    if view.cell >= _BEADS_UNDER:
        return
    (places, tiles), area = shape.coloured, view.places
    is_near = ((places >= area[:2]) & (places < (area.bottom, area.right))).all(axis=1)
    if is_near.sum() > _MOST_BEADS:
        return
    has_picture, half = view.cell >= PICTURES_FROM, max(view.cell, 4 * view.scale) / 2
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(view.theme.text), 1.5 if has_picture else 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    centres = view.pixels(places[is_near, ::-1] + 0.5)
    for (x, y), tile in zip(centres.tolist(), tiles[is_near].tolist(), strict=True):
        is_door = looks[tile].picture.startswith("door")
        if looks[tile].accent is None or (has_picture and not is_door):
            continue
        if not has_picture:
            painter.setBrush(QColor(tile_colour(looks[tile], view.theme)))
        box = QRectF(x - half - 0.5, y - half - 0.5, 2 * half + 1, 2 * half + 1)
        radius = 0 if is_door else half + 0.5
        painter.drawRoundedRect(box, radius, radius)
