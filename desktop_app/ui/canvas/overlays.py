"""What only the editor draws over a scene: the selection, the cursor, the preview."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop_app.maze.maze import Area, Cell
from desktop_app.rules.model import Look
from desktop_app.ui.drawing.tile_art import tile_image
from desktop_app.ui.drawing.viewport import Viewport


def paint_preview(painter: QPainter, view: Viewport, cell: Cell, look: Look) -> None:
    painter.setOpacity(0.6)
    painter.drawImage(view.square(cell), tile_image(look, max(1, int(view.cell)), view.theme))
    painter.setOpacity(1)


def paint_outline(painter: QPainter, view: Viewport, area: Area, *, selected: bool = False) -> None:
    accent = QColor(view.theme.accent)
    box = view.rectangle(area).intersected(view.bounds.adjusted(-9, -9, 9, 9))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(view.theme.floor), 3.5 * view.scale))
    painter.drawRect(box)
    style = Qt.PenStyle.DashLine if selected else Qt.PenStyle.SolidLine
    painter.setPen(QPen(accent, 2 * view.scale, style))
    painter.drawRect(box)
    if selected:
        accent.setAlpha(45)
        painter.fillRect(box, accent)
