"""Single moves marked on the maze, each with what came of it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from desktop_app.ui.drawing.figures import Place, box_at
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import Theme

_LABELS_FROM = 14
_FAINT = 0.45
_AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


class Fate(Enum):
    """What came of a move. Each value names a colour of the theme."""

    MADE = "good"
    SEEN = "muted"
    REFUSED = "error"

    def colour(self, theme: Theme) -> str:
        colour: str = getattr(theme, self.value)
        return colour


class MarkedMove(NamedTuple):
    before: Place
    after: Place  # It equals `before` for a start, or a move on the spot.
    fate: Fate
    label: str = ""
    is_faint: bool = False  # It was tried before the move that is being looked at.


def paint_move(painter: QPainter, view: Viewport, move: MarkedMove) -> None:
    tail, tip = (box_at(view, place).center() for place in move[:2])
    size = max(view.cell / 5, 5 * view.scale)
    painter.setOpacity(_FAINT if move.is_faint else 1)
    paint_arrow(painter, QLineF(tail, tip), size, move.fate, view.theme)
    painter.setOpacity(1)


def paint_arrow(painter: QPainter, way: QLineF, size: float, fate: Fate, theme: Theme) -> None:
    """Paint an arrow, or a ring on the spot. A move not made is dotted, and ends in ○ or ×."""
    line, head, tip = QPainterPath(), QPainterPath(), way.p2()
    if way.isNull():
        line.addEllipse(tip, 2.4 * size, 2.4 * size)
        tip += QPointF(1.7, 1.7) * size  # This keeps it clear of the walker.
    else:
        ahead = (tip - way.p1()) * size / way.length()
        aside = QPointF(-ahead.y(), ahead.x()) * 0.8
        line.addPolygon([way.p1() + ahead * 1.2, tip - ahead * (0.6 if fate is Fate.MADE else 1.2)])
        if fate is Fate.MADE:
            head.addPolygon(
                [tip - ahead * 1.6 + aside, tip - ahead * 0.6, tip - ahead * 1.6 - aside]
            )
    if fate is Fate.SEEN:
        head.addEllipse(tip, size * 0.55, size * 0.55)
    for corner in (QPointF(size, size), QPointF(size, -size)) if fate is Fate.REFUSED else ():
        head.addPolygon([tip - corner * 0.6, tip + corner * 0.6])
    halo = QPen(QColor(theme.floor), size * 0.7, c=Qt.PenCapStyle.RoundCap)
    pen = QPen(QColor(fate.colour(theme)), size * 0.36)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    for path in (line, head):
        painter.strokePath(path, halo)
    painter.strokePath(head, pen)
    pen.setStyle(Qt.PenStyle.SolidLine if fate is Fate.MADE else Qt.PenStyle.DotLine)
    painter.strokePath(line, pen)


def paint_labels(painter: QPainter, view: Viewport, moves: Sequence[MarkedMove]) -> None:
    """Paint each label near its move's end, where it covers the least."""
    if view.cell < _LABELS_FROM * view.scale:
        return
    font = QFont()
    font.setPixelSize(round(min(max(view.cell * 0.2, 11 * view.scale), 22 * view.scale)))
    painter.setFont(font)
    em, flags = font.pixelSize(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    taken = [box_at(view, place) for move in moves for place in move[:2]]
    labels: list[QRectF] = []
    for move in (each for each in moves if each.label):
        box = painter.boundingRect(QRectF(0, 0, 10 * em, em), flags, move.label)
        box.adjust(-em / 4, 0, em / 4, 0)
        is_short = move.before != move.after and box.width() <= view.cell * 1.15
        own = _in_its_cell(box, view, move)
        is_free = is_short and not any(map(own.intersects, labels))
        labels.append(box := own if is_free else _placed(box, view, move, taken))
        taken += [box] * 4  # To cover another label is worse than to cover a cell.
        colour = QColor(move.fate.colour(view.theme))
        painter.setPen(QPen(colour, view.scale))
        painter.setBrush(QColor(view.theme.field))
        painter.drawRoundedRect(box, em / 3, em / 3)
        painter.drawText(box, flags, move.label)


def _in_its_cell(box: QRectF, view: Viewport, move: MarkedMove) -> QRectF:
    """Put the label on the cell's top or bottom edge, away from the arrow."""
    target, is_downward = box_at(view, move.after), move.after.row > move.before.row
    edge = target.bottom() + box.height() * 0.3 if is_downward else target.top()
    top = max(view.bounds.top(), min(edge - box.height() / 2, view.bounds.bottom() - box.height()))
    left = min(target.center().x() - box.width() / 2, view.bounds.right() - box.width())
    return QRectF(QPointF(max(left, view.bounds.left()), top), box.size())


def _placed(box: QRectF, view: Viewport, move: MarkedMove, taken: Sequence[QRectF]) -> QRectF:
    target, bounds = box_at(view, move.after), view.bounds
    outward = (move.after.column - move.before.column, move.after.row - move.before.row)

    def beside(way: tuple[int, int]) -> QRectF:
        reach = (box.size() + target.size()) / 2
        x = target.center().x() + way[0] * reach.width()
        y = target.center().y() + way[1] * reach.height()
        left = max(bounds.left(), min(x - box.width() / 2, bounds.right() - box.width()))
        top = max(bounds.top(), min(y - box.height() / 2, bounds.bottom() - box.height()))
        return QRectF(QPointF(left, top), box.size())

    def covered(own: QRectF) -> int:
        return round(sum((part := own & other).width() * part.height() for other in taken))

    ways = sorted(
        _AROUND, key=lambda w: -(w[0] * outward[0] + w[1] * outward[1]) / sum(map(abs, w))
    )
    return min(map(beside, ways), key=covered)
