"""Drawing a route: lanes coloured by leg, arrows for direction, numbered badges for events."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from desktop_app.maze.maze import Area
from desktop_app.ui.drawing.grid_painter import paint_indexed
from desktop_app.ui.drawing.legs import Ink
from desktop_app.ui.drawing.route_shape import RouteShape
from desktop_app.ui.drawing.tile_art import paint_centred
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import Theme

_Ints = NDArray[np.intp]

# These keep a frame quick. Past them the route is tinted cells, or loses arrows or badges.
_MOST_STROKES = 40_000
_MOST_LINES = 700
_MOST_LONG = 3_000
_MOST_ARROWS = 400
_MOST_BADGES = 200
_CROWDED_BELOW = 24
_DETAIL_FROM = 14


@dataclass(frozen=True)
class ShownRoute:
    shape: RouteShape
    moments: range | None = None  # These moments are in full colour, and the rest are faint.
    layer: int | None = None  # Draw only the moves made in this layer.


def paint_route(painter: QPainter, view: Viewport, shown: ShownRoute) -> None:
    shape = shown.shape
    area = view.places
    # A stroke that ends just outside the view may begin inside it, and a long one may cross it.
    near = (shape.xs >= area.left - 2) & (shape.xs < area.right + 2)
    near &= (shape.ys >= area.top - 2) & (shape.ys < area.bottom + 2)
    ends = np.stack([shape.begin[shape.long], shape.end[shape.long]])
    is_by = (ends.max(axis=0) > (area.left - 3, area.top - 3)) & (
        ends.min(axis=0) < (area.right + 3, area.bottom + 3)
    )
    near[shape.long] = is_by.all(axis=1)
    if shown.layer is not None:
        near &= shape.layer_at[shape.moments] == shown.layer
    strokes = np.flatnonzero(near)
    painter.save()
    if shown.moments is not None:
        painter.setOpacity(0.25)
        _paint_strokes(painter, view, shape, strokes)
        painter.setOpacity(1)
        first, last = shape.moments.searchsorted([shown.moments.start, shown.moments.stop])
        strokes = strokes[strokes.searchsorted(first) : strokes.searchsorted(last)]
    _paint_strokes(painter, view, shape, strokes)
    painter.restore()


def _paint_strokes(painter: QPainter, view: Viewport, shape: RouteShape, strokes: _Ints) -> None:
    if not len(strokes):
        return
    if len(strokes) > _MOST_STROKES:
        _paint_tinted(painter, view, shape, strokes)
        return
    breaks = (np.diff(strokes) > 1) | (np.diff(shape.runs[strokes]) != 0)
    breaks |= np.diff(shape.legs[strokes]) != 0
    firsts, lasts = strokes[np.append(True, breaks)], strokes[np.append(breaks, True)]
    if len(firsts) > _MOST_LINES and not (
        view.vector or view.cell >= 2 * _DETAIL_FROM * view.scale
    ):
        _paint_tinted(painter, view, shape, strokes)
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    width = max(view.cell * min(0.065, shape.lane_gap * 0.6), 1.5 * view.scale)
    is_arc = shape.is_arc[firsts]
    lines = _lines_by_colour(view, shape, firsts, lasts)
    if view.cell >= _DETAIL_FROM * view.scale:  # Outline it, to stand out from the tiles.
        painter.setPen(_pen(view.theme.floor, width * 1.45))
        painter.drawLines([line for each in lines.values() for line in each])
    for ink, each in lines.items():
        painter.setPen(ink.pen(width))
        painter.drawLines(each)
    for stroke in firsts[is_arc].tolist():
        _paint_arc(painter, view, shape, stroke, width)
    if view.cell >= _DETAIL_FROM * view.scale:
        _paint_arrows(painter, view, shape, strokes, firsts, width)
        if shape.stops_show:
            _paint_stops(painter, view, shape, strokes[:_MOST_ARROWS], width)


def _paint_arc(
    painter: QPainter, view: Viewport, shape: RouteShape, stroke: int, width: float
) -> None:
    begin, end = shape.begin[stroke], shape.end[stroke]
    first, control, last = _pixels(
        view, np.stack([begin, (begin + end) / 2 + 2 * shape.bulge(stroke), end])
    )
    path = QPainterPath(first)
    path.quadTo(control, last)
    pen = shape.ink(view.theme, int(shape.legs[stroke])).pen(width)
    pen.setDashPattern([1.6, 1.8])
    painter.strokePath(path, _pen(view.theme.floor, width * 1.45))
    painter.strokePath(path, pen)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pen.color())
    painter.drawEllipse(last, width * 1.3, width * 1.3)


def _paint_stops(
    painter: QPainter, view: Viewport, shape: RouteShape, strokes: _Ints, width: float
) -> None:
    """Mark where each dash ends, or two in a line would look like one."""
    painter.setBrush(QColor(view.theme.floor))
    for leg, end in zip(
        shape.legs[strokes].tolist(), _pixels(view, shape.end[strokes]), strict=True
    ):
        painter.setPen(_pen(shape.ink(view.theme, leg).colour, width * 0.8))
        painter.drawEllipse(end, width * 1.3, width * 1.3)


def _pen(colour: str, width: float) -> QPen:
    return Ink(colour).pen(width)


def _pixels(view: Viewport, positions: NDArray[np.float32]) -> Iterator[QPointF]:
    return (view.point(x, y) for x, y in positions.tolist())


def _lines_by_colour(
    view: Viewport, shape: RouteShape, firsts: _Ints, lasts: _Ints
) -> dict[Ink, list[QLineF]]:
    lines: dict[Ink, list[QLineF]] = {}
    inks = shape.inks(view.theme)
    for is_arc, leg, previous, begin, end in zip(
        shape.is_arc[firsts].tolist(),
        shape.legs[firsts].tolist(),
        _pixels(view, np.where(firsts[:, None] > 0, shape.end[firsts - 1], shape.begin[firsts])),
        _pixels(view, shape.begin[firsts]),
        _pixels(view, shape.end[lasts]),
        strict=True,
    ):
        own = lines.setdefault(inks[leg % len(inks)], [])
        if previous != begin:  # A U-turn changes lane.
            own.append(QLineF(previous, begin))
        if not is_arc:
            own.append(QLineF(begin, end))
    return lines


def _paint_arrows(
    painter: QPainter,
    view: Viewport,
    shape: RouteShape,
    strokes: _Ints,
    firsts: _Ints,
    width: float,
) -> None:
    """Put an arrow on every third stroke of a line, or on every dash."""
    into_line = strokes - firsts[firsts.searchsorted(strokes, "right") - 1]
    marked = strokes[(into_line % 3 == 0) | shape.stops_show]
    marked = marked[:: ceil(len(marked) / _MOST_ARROWS)]
    size = max(width * 1.5, 3 * view.scale)
    painter.setPen(Qt.PenStyle.NoPen)
    for stroke, leg, begin, end in zip(
        marked.tolist(),
        shape.legs[marked].tolist(),
        _pixels(view, shape.begin[marked]),
        _pixels(view, shape.end[marked]),
        strict=True,
    ):
        middle, ahead = (begin + end) / 2, (end - begin) * (size / QLineF(begin, end).length())
        if shape.is_arc[stroke]:
            middle += QPointF(*shape.bulge(stroke).tolist()) * view.cell
        aside = QPointF(-ahead.y(), ahead.x())
        back = middle - ahead * 0.8
        painter.setBrush(QColor(shape.ink(view.theme, leg).colour))
        painter.drawConvexPolygon(QPolygonF([middle + ahead * 1.2, back + aside, back - aside]))


def _paint_tinted(painter: QPainter, view: Viewport, shape: RouteShape, strokes: _Ints) -> None:
    """Colour the cells on the route, in blocks large enough never to fall between pixels."""
    area, is_long = view.places, np.isin(strokes, shape.long)
    long, strokes = strokes[is_long][:_MOST_LONG], strokes[~is_long]
    painter.setPen(_pen(shape.ink(view.theme, 0).colour, max(view.cell / 2, view.scale)))
    painter.drawLines(
        list(map(QLineF, _pixels(view, shape.begin[long]), _pixels(view, shape.end[long])))
    )
    block = ceil(1 / view.cell)
    margin = 2
    top, left = area.top // block - margin, area.left // block - margin
    rows, columns = (count // block + 2 * margin + 2 for count in (area.rows, area.columns))
    strokes = strokes[:: ceil(block / 2)]  # A stroke spans at most two cells, so no gap opens.
    tints = np.zeros((rows, columns), np.uint8)
    places = (shape.ys.take(strokes) // block - top).astype(np.intp) * columns
    places += shape.xs.take(strokes) // block - left
    inks = shape.inks(view.theme)
    tint_of_leg = np.arange(len(shape.leg_modes)) % len(inks) + 1
    tints.put(places, tint_of_leg.astype(np.uint8).take(shape.legs.take(strokes)))
    colours = [QColor(ink.colour).rgb() & 0xC8FFFFFF for ink in inks]
    blocks = Area(top * block, left * block, rows * block, columns * block)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    paint_indexed(painter, view, view.box(blocks), tints, [0, *colours])


def paint_badges(painter: QPainter, view: Viewport, shown: ShownRoute) -> None:
    shape, area = shown.shape, view.places
    if view.cell < _DETAIL_FROM * view.scale:
        return
    x, y = shape.badges.T
    near = (x >= area.left) & (x < area.right) & (y >= area.top) & (y < area.bottom)
    if shown.layer is not None:
        near &= shape.layer_at[(shape.badge_moments - 1).clip(0)] == shown.layer
    if np.count_nonzero(near) > _MOST_BADGES:
        return
    radius = max(view.cell * 0.15, 6.5 * view.scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index in np.flatnonzero(near).tolist():
        moment = int(shape.badge_moments[index])
        painter.setOpacity(
            1 if shown.moments is None or moment - 1 in shown.moments or not moment else 0.35
        )
        centre = view.point(*shape.badges[index].tolist())
        middle = view.point(*(np.floor(shape.badges[index]) + 0.5).tolist())
        if view.cell < _CROWDED_BELOW * view.scale:  # Move it off the tile's letter.
            centre += (centre - middle) * 0.8
        colour = shape.ink(view.theme, int(shape.leg_at[moment])).colour
        paint_badge(painter, centre, radius, index + 1, colour, view.theme)
    painter.setOpacity(1)


def paint_badge(
    painter: QPainter, centre: QPointF, radius: float, number: int, colour: str, theme: Theme
) -> None:
    """An event's number, in the colour of the leg that follows it."""
    text = str(number)
    half_width = radius * max(1, 0.42 * len(text))
    box = QRectF(centre.x() - half_width, centre.y() - radius, 2 * half_width, 2 * radius)
    painter.setPen(QPen(QColor(theme.floor), radius / 6))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)
    paint_centred(painter, box, text, theme.floor, radius * (1.3 if number < 10 else 1.05))
