"""Row and column numbers, from 1, beside the maze or at the edge where it runs out of view."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from desktop_app.maze.maze import Cell
from desktop_app.problems.resizing import Line
from desktop_app.ui.drawing.viewport import Viewport

RULER_WIDTH, RULER_HEIGHT = 34, 20
_LABEL_EVERY = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


def paint_rulers(
    painter: QPainter, view: Viewport, scale: float, pointed: Cell | None = None
) -> None:
    """Paint the rulers, with text scaled by `scale`. Each floor is numbered afresh."""
    area, board = view.places, view.board
    width, height = RULER_WIDTH * scale, RULER_HEIGHT * scale
    corner = _corner(view, scale)
    left, top = corner.left(), corner.top()
    font = QFont()
    font.setPixelSize(round(11 * scale))
    painter.setFont(font)

    def label(box: QRectF, index: int, is_pointed: bool) -> None:
        if is_pointed:
            painter.fillRect(box, QColor(view.theme.selected))
        painter.setPen(QColor(view.theme.text if is_pointed else view.theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(index + 1))

    def label_row(row: int, place: int, is_pointed: bool = False) -> None:
        middle = view.point(0, place + 0.5).y()
        label(QRectF(left, middle - height / 2, width - scale, height), row, is_pointed)

    def label_column(column: int, place: int, is_pointed: bool = False) -> None:
        middle = view.point(place + 0.5, 0).x()
        label(QRectF(middle - width / 2, top, width, height - scale), column, is_pointed)

    for first in board.tops:
        seen = range(max(area.top - first, 0), min(area.bottom - first, board.rows))
        for row in _labelled(seen, 16 * scale / view.cell):
            label_row(row, first + row)
    digits = len(str(min(area.right, board.columns)))
    for first in board.lefts:
        seen = range(max(area.left - first, 0), min(area.right - first, board.columns))
        for column in _labelled(seen, (8 * digits + 4) * scale / view.cell):
            label_column(column, first + column)
    if pointed and area.holds(place := board.place_of(pointed)):
        label_row(pointed[0] % board.rows, place[0], is_pointed=True)
        label_column(pointed[1], place[1], is_pointed=True)


def line_at(view: Viewport, point: QPointF) -> Line | None:
    """Give the row or column whose part of a ruler is at this point."""
    board, corner, (row, column) = view.board, _corner(view, view.scale), view.place_at(point)
    if corner.left() <= point.x() < corner.right() and point.y() >= corner.bottom():
        return _line_among(board.tops, board.rows, Line(True, row))
    if corner.top() <= point.y() < corner.bottom() and point.x() >= corner.right():
        return _line_among(board.lefts, board.columns, Line(False, column))
    return None


def _line_among(firsts: range, count: int, place: Line) -> Line | None:
    numbers = (place.number - first for first in firsts)
    return next((place._replace(number=each) for each in numbers if 0 <= each < count), None)


def _corner(view: Viewport, scale: float) -> QRectF:
    """The box in which the two rulers meet."""
    width, height = RULER_WIDTH * scale, RULER_HEIGHT * scale
    left = max(view.origin.x(), view.bounds.left()) - width
    return QRectF(left, max(view.origin.y(), view.bounds.top()) - height, width, height)


def _labelled(seen: range, cells_needed: float) -> range:
    every = next((step for step in _LABEL_EVERY if step >= cells_needed), _LABEL_EVERY[-1])
    return range(seen.start + -(seen.start + 1) % every, seen.stop, every)
