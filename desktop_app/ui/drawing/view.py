"""Where cells fall on a paint device."""

from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF

from desktop_app.maze.maze import Area, Cell
from desktop_app.ui.theme import Theme


@dataclass(frozen=True)
class View:
    """All in the device's own pixels, so that tiles are sharp at any display scale."""

    cell: float  # Pixels a cell. Whole wherever tiles are drawn as pictures.
    origin: QPointF  # Of the maze's top left corner.
    bounds: QRectF  # What is to be painted.
    theme: Theme
    scale: float = 1  # Device pixels to one that a person would count.
    vector: bool = False  # The device is an SVG: prefer shapes to images.

    def point(self, x: float, y: float) -> QPointF:
        """The pixel at a position counted in cells."""
        return QPointF(self.origin.x() + x * self.cell, self.origin.y() + y * self.cell)

    def rectangle(self, area: Area) -> QRectF:
        return QRectF(self.point(area.left, area.top), self.point(area.right, area.bottom))

    def square(self, cell: Cell) -> QRectF:
        return self.rectangle(Area(*cell, 1, 1))

    def cell_at(self, point: QPointF) -> Cell:
        offset = (point - self.origin) / self.cell
        return floor(offset.y()), floor(offset.x())

    def visible(self, maze: Area) -> Area:
        top, left = self.cell_at(self.bounds.topLeft())
        rows, columns = self.bounds.height() / self.cell, self.bounds.width() / self.cell
        return Area(top, left, ceil(rows) + 1, ceil(columns) + 1).within(maze)
