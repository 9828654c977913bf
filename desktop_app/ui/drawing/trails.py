"""Routes drawn as plain lines in lanes of their own, so that two can be compared on one maze."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop_app.ui.drawing.figures import Place, box_at
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import Theme

_MOST_PLACES = 5_000  # A longer line would slow each frame.
_SHARPEST_MITRE = -0.5  # This is the cosine of the turn.


class TrailKind(Enum):
    TRUE = auto()
    BELIEVED = auto()
    CHAIN = auto()  # It leads to the entry that is being looked at.
    ILLEGAL = auto()  # This is one step of the believed route.


class Trail(NamedTuple):
    kind: TrailKind
    places: Sequence[Place]


def trail_pen(kind: TrailKind, theme: Theme, width: float) -> QPen:
    """The kinds differ by dashes and width too, for those who cannot tell the colours apart."""
    if kind is TrailKind.ILLEGAL:
        pen = QPen(QColor(theme.error), 1.9 * width)
    else:
        pen = QPen(QColor(theme.legs[0 if kind is TrailKind.TRUE else 1]), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if kind in (TrailKind.BELIEVED, TrailKind.CHAIN):
        pen.setDashPattern([1.6, 1.9])
    return pen


def paint_trail(painter: QPainter, view: Viewport, trail: Trail) -> None:
    places = [place for place, _ in groupby(trail.places[:_MOST_PLACES])]
    centres = [box_at(view, place).center() for place in places]
    width = min(max(view.cell * 0.05, 2 * view.scale), 4 * view.scale)
    lane = view.cell * (0.17 if trail.kind is TrailKind.TRUE else 0.3)
    path = QPainterPath()
    if len(centres) > 1:
        points = _in_lane(centres, lane)
        path.addPolygon(points)
        path.addPolygon(_arrowhead(QLineF(*points[-2:]), 2.2 * width))
    elif centres:
        path.addEllipse(centres[0], lane, lane)
    pen = trail_pen(trail.kind, view.theme, width)
    halo = QPen(pen)
    halo.setStyle(Qt.PenStyle.SolidLine)
    halo.setColor(QColor(view.theme.floor))
    halo.setWidthF(pen.widthF() + width * 0.7)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, halo)
    painter.strokePath(path, pen)
    painter.restore()


def _in_lane(centres: Sequence[QPointF], lane: float) -> list[QPointF]:
    """Keep to the right of the centres, so that the way back does not hide the way there."""
    ways = [QLineF(before, after).unitVector() for before, after in pairwise(centres)]
    rights = [QPointF(-way.dy(), way.dx()) for way in ways]
    points = [centres[0] + rights[0] * lane]
    for centre, (before, after) in zip(centres[1:-1], pairwise(rights), strict=True):
        if (cosine := QPointF.dotProduct(before, after)) > _SHARPEST_MITRE:
            points.append(centre + (before + after) * (lane / (1 + cosine)))
        else:
            points += [centre + before * lane, centre + after * lane]
    return [*points, centres[-1] + rights[-1] * lane]


def _arrowhead(line: QLineF, size: float) -> list[QPointF]:
    tip, way = line.p2(), line.unitVector()
    ahead, aside = QPointF(way.dx(), way.dy()) * size, QPointF(-way.dy(), way.dx()) * size * 0.8
    return [tip - ahead + aside, tip, tip - ahead - aside]
