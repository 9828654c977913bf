"""Paints the visible cells as one image, so that the cost follows the screen's size."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from desktop_app.maze.maze import FLOOR, Area, Grid
from desktop_app.rules.model import Look
from desktop_app.ui.drawing.tile_art import paint_picture, paint_tile, tile_colour, tile_pixels
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import Theme

PICTURES_FROM = 8  # Cells of fewer pixels than this are drawn as flat colours.
_Value = TypeVar("_Value", bound=np.generic)


def paint_cells(
    painter: QPainter, view: Viewport, area: Area, grid: Grid, looks: Sequence[Look]
) -> None:
    """`grid` has the index of a look for each cell of the area."""
    tiles, count = sampled(grid, view.cell), len(looks)
    in_view = tiles.tobytes()
    used = {tile: look for tile, look in enumerate(looks) if tile in in_view}
    if view.vector:
        for (row, column), tile in np.ndenumerate(tiles):
            box = view.square((area.top + row, area.left + column))
            paint_tile(painter, box, used[int(tile)], view.theme)
    elif view.cell >= PICTURES_FROM:
        _paint_pictures(painter, view, area, tiles, used, view.theme)
    else:
        colours = [tile_colour(used[n], view.theme) if n in used else 0 for n in range(count)]
        wall = next((tile for tile, look in enumerate(looks) if look.picture == "wall"), None)
        if view.cell < 1 and wall is not None and looks[FLOOR].picture == "floor":
            tiles = _with_wall_shares(tiles, grid, view.cell, wall, count)
            colours += _blends(QColor(view.theme.floor), QColor(view.theme.wall))
        paint_indexed(painter, view, view.rectangle(area), tiles, colours)


def paint_coloured(
    painter: QPainter, view: Viewport, area: Area, grid: Grid, looks: Sequence[Look]
) -> None:
    """Repaint keys and doors over a shading, as their colours show which belong together."""
    tiles = sampled(grid, view.cell)
    in_view = tiles.tobytes()
    used = {n: look for n, look in enumerate(looks) if look.accent is not None and n in in_view}
    if not used:
        return
    if view.vector:
        for row, column in np.argwhere(np.isin(tiles, list(used))).tolist():
            box = view.square((area.top + row, area.left + column))
            paint_picture(painter, box, used[int(tiles[row, column])])
    elif view.cell >= PICTURES_FROM:
        _paint_pictures(painter, view, area, tiles, used, None)
    else:
        colours = [tile_colour(used[n], view.theme) if n in used else 0 for n in range(len(looks))]
        paint_indexed(painter, view, view.rectangle(area), tiles, colours)


def _with_wall_shares(tiles: Grid, grid: Grid, cell: float, wall: int, first: int) -> Grid:
    """Replace floor and wall by `first` plus the number of walls in the 2 x 2 cells there.

    Corridors repeat every two cells, so single samples would show a moiré pattern.
    """
    rows, columns = (_samples(count, cell) for count in grid.shape)
    pairs = sum(
        (grid.take(rows + down, axis=0, mode="clip") == wall).view(np.uint8) for down in (0, 1)
    )
    walls = sum(np.take(pairs, columns + right, axis=1, mode="clip") for right in (0, 1))
    return np.where((tiles == FLOOR) | (tiles == wall), walls + first, tiles).astype(
        np.uint8, copy=False
    )


def _blends(floor: QColor, wall: QColor) -> list[int]:
    """Return five colours, for zero to four walls among four cells."""
    none, four = ((each.red(), each.green(), each.blue()) for each in (floor, wall))
    return [QColor(*blend).rgb() for blend in np.linspace(none, four, 5, dtype=int).tolist()]


def _paint_pictures(
    painter: QPainter,
    view: Viewport,
    area: Area,
    tiles: Grid,
    looks: dict[int, Look],
    ground: Theme | None,
) -> None:
    size = int(view.cell)
    atlas = np.zeros((int(tiles.max()) + 1, size, size), np.uint32)
    for tile, look in looks.items():
        atlas[tile] = tile_pixels(look, size, ground)
    # For every line of pixels in every cell, which line of the atlas it is.
    lines = tiles.astype(np.intp)[:, np.newaxis, :] * size + np.arange(size)[:, np.newaxis]
    pixels = atlas.reshape(-1, size).take(lines, axis=0)
    kind = QImage.Format.Format_RGB32 if ground else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(pixels.data, area.columns * size, area.rows * size, kind)
    painter.drawImage(view.rectangle(area).topLeft(), image)


def sampled(values: NDArray[_Value], cell: float) -> NDArray[_Value]:
    """Downsample the values to at most one for each pixel."""
    if cell >= 1:
        return values
    rows, columns = (_samples(count, cell) for count in values.shape)
    return values.take(rows, axis=0).take(columns, axis=1)


def _samples(count: int, cell: float) -> NDArray[np.intp]:
    return np.linspace(0, count, ceil(count * cell), endpoint=False).astype(np.intp)


def paint_indexed(
    painter: QPainter, view: Viewport, box: QRectF, values: Grid, colours: Sequence[int]
) -> None:
    """Stretch a grid of colour numbers over a box. The colours are ARGB."""
    rows, columns = values.shape
    if view.vector and view.cell >= 1:  # Viewers blur a stretched image.
        first = QRectF(box.left(), box.top(), view.cell, view.cell)
        for (row, column), value in np.ndenumerate(values):
            if colour := colours[int(value)]:
                square = first.translated(column * view.cell, row * view.cell)
                painter.fillRect(square, QColor.fromRgba(colour))
        return
    pixels = np.array(colours, np.uint32).take(values)
    image = QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32)
    painter.drawImage(box, image)
