"""Shading what a search has reached."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from desktop_app.maze.maze import FLOOR, Area, Maze
from desktop_app.search.record import UNREACHED
from desktop_app.ui.drawing.grid_painter import paint_indexed, sampled
from desktop_app.ui.drawing.viewport import Viewport

_LEVELS = 24
NUMBERS_FROM, _CORNERS_FROM = 14, 26
_MOST_NUMBERED = 2000
_OUTLINES_FROM = 10


@dataclass(frozen=True, eq=False)
class SearchShade:
    """The search as it stood at one depth."""

    distances: NDArray[np.int32]
    costs: Callable[
        [], NDArray[np.int32] | None
    ]  # The costs are written on cells that are large enough.
    depth: int
    last_depth: int
    frontier: NDArray[np.int32]  # It holds (row, column) pairs.
    visits: NDArray[np.intp] | None = None
    is_of_one_state: bool = False
    is_watched: bool = False  # The search is that of the user's program.


def _tint(colour: str, alpha: float) -> int:
    return QColor(colour).rgb() & 0xFFFFFF | int(alpha) << 24


def paint_reached(
    painter: QPainter, view: Viewport, area: Area, reached: NDArray[np.bool_]
) -> None:
    values = sampled(reached[area.slices].view(np.uint8), view.cell)
    paint_indexed(painter, view, view.rectangle(area), values, [0, _tint(view.theme.reached, 55)])


def paint_search(painter: QPainter, view: Viewport, area: Area, shade: SearchShade) -> None:
    distances = sampled(shade.distances[area.slices], view.cell)
    # The tint grows with distance, so that it can be read without colour too.
    depths = np.minimum(distances, shade.last_depth, dtype=np.int64)
    levels = 1 + depths * (_LEVELS - 1) // max(shade.last_depth, 1)
    levels = np.where(distances <= shade.depth, levels, 0).astype(np.uint8)
    colours = [_tint(view.theme.reached, 25 + 95 * level / _LEVELS) for level in range(_LEVELS)]

    frontier = _frontier_in(area, shade).astype(np.int64)
    rows, columns = (frontier * levels.shape // (area.rows, area.columns)).T
    levels[rows, columns] = _LEVELS + 1
    is_close = view.cell >= _OUTLINES_FROM * view.scale
    bright = _tint(view.theme.frontier, 130 if is_close else 255)
    paint_indexed(painter, view, view.rectangle(area), levels, [0, *colours, bright])


def paint_search_marks(
    painter: QPainter, view: Viewport, maze: Maze, area: Area, shade: SearchShade
) -> None:
    if view.cell >= _OUTLINES_FROM * view.scale:
        _outline(painter, view, area, np.unique(_frontier_in(area, shade), axis=0))
    if view.cell >= NUMBERS_FROM * view.scale and area.rows * area.columns <= _MOST_NUMBERED:
        _number(painter, view, maze, area, shade)


def _frontier_in(area: Area, shade: SearchShade) -> NDArray[np.int32]:
    cells = shade.frontier - np.array((area.top, area.left), np.int32)
    return cells[((cells >= 0) & (cells < (area.rows, area.columns))).all(axis=1)]


def _outline(painter: QPainter, view: Viewport, area: Area, cells: NDArray[np.int32]) -> None:
    width = max(view.cell / 22, 1.5 * view.scale)
    painter.setPen(QPen(QColor(view.theme.text), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for row, column in cells.tolist():
        box = view.square((area.top + row, area.left + column))
        painter.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))


def _number(painter: QPainter, view: Viewport, maze: Maze, area: Area, shade: SearchShade) -> None:
    """Each cell's distance, and how often it has been reached where that is several."""
    costs, has_corners = shade.costs(), view.cell >= _CORNERS_FROM * view.scale
    font = QFont()
    font.setPixelSize(round(max(view.cell * 0.26, 9 * view.scale)))
    painter.setFont(font)
    painter.setPen(QColor(view.theme.text))
    pad, align = view.cell / 14, Qt.AlignmentFlag
    corner = align.AlignLeft | align.AlignBottom if has_corners else align.AlignCenter
    backing = QColor.fromRgba(_tint(view.theme.floor, 215))  # Digits get lost on a picture.
    for row, column in np.argwhere(shade.distances[area.slices] <= shade.depth).tolist():
        cell = (area.top + row, area.left + column)
        box = view.square(cell).adjusted(pad, pad / 2, -pad, -pad / 2)
        behind = None if maze[cell] == FLOOR else backing
        if costs is not None and costs[cell] != UNREACHED:
            is_lettered = behind is not None and not has_corners  # Move it off the letter.
            own = box.translated(0, view.cell * 0.45) if is_lettered else box
            _write(painter, own, corner, str(costs[cell]), behind)
        if has_corners and shade.visits is not None and shade.visits[cell] > 1:
            _write(
                painter, box, align.AlignRight | align.AlignTop, f"×{shade.visits[cell]}", behind
            )


def _write(
    painter: QPainter, box: QRectF, corner: Qt.AlignmentFlag, text: str, behind: QColor | None
) -> None:
    """Draw text, squeezed to fit, as a number with digits cut off would mislead."""
    squeeze = min(1, box.width() / painter.fontMetrics().horizontalAdvance(text))
    if squeeze < 1:
        painter.save()
        painter.scale(squeeze, 1)
        box = QRectF(box.left() / squeeze, box.top(), box.width() / squeeze, box.height())
    if behind is not None:
        painter.fillRect(painter.boundingRect(box, corner, text).adjusted(-1, 1, 1, -1), behind)
    painter.drawText(box, corner | Qt.TextFlag.TextDontClip, text)
    if squeeze < 1:
        painter.restore()
