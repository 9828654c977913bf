"""Draws a route that has too many lines for one frame, by tinting its cells."""

from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter

from desktop_app.maze.maze import Area, Grid
from desktop_app.ui.drawing.grid_painter import paint_indexed
from desktop_app.ui.drawing.route_shape import RouteShape
from desktop_app.ui.drawing.viewport import Viewport

_Ints = NDArray[np.intp]

_MOST_THREADS = 3_000


def paint_tinted(
    painter: QPainter, view: Viewport, shape: RouteShape, strokes: range, layer: int | None
) -> None:
    """Colour the cells on the route, in blocks large enough never to fall between pixels."""
    area, inks, block = view.places, shape.inks(view.theme), ceil(1 / view.cell)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    _paint_threads(painter, view, shape, _among(shape, shape.curves, strokes, layer))
    if layer is None and len(strokes) == len(shape.moments):
        if (block, len(inks)) not in shape.tints:
            shape.tints[block, len(inks)] = _tints(shape, strokes, layer, block, len(inks))
        tints = shape.tints[block, len(inks)]
    else:
        tints = _tints(shape, strokes, layer, block, len(inks))
    top, left = area.top // block, area.left // block
    tints = tints[top : ceil(area.bottom / block), left : ceil(area.right / block)]
    blocks = Area(top * block, left * block, tints.shape[0] * block, tints.shape[1] * block)
    colours = [QColor(ink.colour).rgb() & 0xC8FFFFFF for ink in inks]
    paint_indexed(painter, view, view.box(blocks), tints, [0, *colours])


def _among(shape: RouteShape, some: _Ints, strokes: range, layer: int | None) -> _Ints:
    some = some[some.searchsorted(strokes.start) : some.searchsorted(strokes.stop)]
    return some if layer is None else some[shape.layer_at[shape.moments[some]] == layer]


def _tints(shape: RouteShape, strokes: range, layer: int | None, block: int, inks: int) -> Grid:
    """Return for each block of the board the number of its ink, counted from 1, or else 0."""
    # A stroke that is not curved spans at most two cells, so skipping these opens no gap.
    some = slice(strokes.start, strokes.stop, ceil(block / 2))
    xs, ys, legs = shape.xs[some], shape.ys[some], shape.legs[some]
    if layer is not None:
        is_own = shape.layer_at[shape.moments[some]] == layer
        xs, ys, legs = xs[is_own], ys[is_own], legs[is_own]
    rows, columns = (ceil(count / block) for count in shape.board.area[2:])
    places = (ys // block).clip(0, rows - 1).astype(np.intp) * columns
    places += (xs // block).clip(0, columns - 1)
    tints = np.zeros((rows, columns), np.uint8)
    tints.put(places, (np.arange(len(shape.leg_modes)) % inks + 1).astype(np.uint8).take(legs))
    return tints


def _paint_threads(painter: QPainter, view: Viewport, shape: RouteShape, curves: _Ints) -> None:
    """Draw leaps and dashes as a thin thread, on which the tinted cells are where they land."""
    if not len(curves):
        return
    breaks = (np.diff(shape.runs[curves]) != 0) | (np.diff(shape.legs[curves]) != 0)
    firsts, lasts = curves[np.append(True, breaks)], curves[np.append(breaks, True)]
    ends = np.hstack([shape.begin[firsts], shape.end[lasts]])
    xs, ys, area = ends[:, ::2], ends[:, 1::2], view.places
    is_near = (xs.max(axis=1) >= area.left) & (xs.min(axis=1) <= area.right)
    is_near &= (ys.max(axis=1) >= area.top) & (ys.min(axis=1) <= area.bottom)
    near, inks = np.flatnonzero(is_near)[:_MOST_THREADS], shape.inks(view.theme)
    pixels = view.pixels(ends[near].reshape(-1, 2)).reshape(-1, 4)
    numbers = shape.legs[firsts[near]] % len(inks)
    for number in np.unique(numbers).tolist():
        painter.setPen(inks[number].pen(max(view.cell // 6, view.scale)))
        painter.drawLines([QLineF(*line) for line in pixels[numbers == number].tolist()])
