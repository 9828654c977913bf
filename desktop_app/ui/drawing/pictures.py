"""PNG and SVG pictures, painted by the same code as the canvas. Always light, as for paper."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from desktop_app.text import Message, UserError
from desktop_app.ui.drawing.legend import Legend, keys_of, tile_keys
from desktop_app.ui.drawing.rulers import RULER_HEIGHT, RULER_WIDTH, paint_rulers
from desktop_app.ui.drawing.scene import Scene, paint_scene
from desktop_app.ui.drawing.sheet import Layers, Sheet
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.theme import LIGHT, Theme

_CELL = 64
_TEXT, _CELL_OF_USUAL_TEXT, _LEAST_WIDTH = 13, 44, 340
_MARGIN = 10
_LARGER = 3
_SHEET_ROOM = QSizeF(1600, 1200)
_MOST_PIXELS = 64_000_000
_MOST_VECTOR_CELLS = 10_000  # Beyond this an SVG holds its tiles as an image.


class Style(NamedTuple):
    cell: int = _CELL  # Cells have fewer pixels if the picture would be too large.
    has_coordinates: bool = False
    has_legend: bool = False
    theme: Theme = LIGHT
    longest_side: int = 4000


PLAIN = Style()


@dataclass(frozen=True)
class Picture:
    size: QSize
    cells: int
    paint: Callable[[QPainter, bool], None]  # The flag asks for shapes rather than images.
    lettering: float = 1  # Text is scaled by this, to suit the cells.

    def image(self) -> QImage:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        image.fill(QColor(LIGHT.field))
        with QPainter(image) as painter:
            self.paint(painter, False)
        return image

    def png(self) -> bytes:
        buffer = open_buffer()
        self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    def svg(self) -> bytes:
        buffer, generator = open_buffer(), QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setResolution(96)
        generator.setSize(self.size)
        generator.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
        generator.setTitle("Mazesmith")
        with QPainter(generator) as painter:
            painter.fillRect(generator.viewBox(), QColor(LIGHT.field))
            self.paint(painter, self.cells <= _MOST_VECTOR_CELLS)
        return bytes(buffer.data().data())

    def encoded_for(self, path: Path) -> bytes:
        encode = {".png": self.png, ".svg": self.svg}.get(path.suffix.lower())
        if encode is None:
            raise UserError(Message("a picture's name must end in .png or .svg"))
        return encode()


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def maze_picture(scene: Scene, style: Style = PLAIN) -> Picture:
    _, _, rows, columns = scene.board.area
    cell = max(1, min(style.cell, floor(style.longest_side / max(rows, columns))))
    size, lettering = QSize(columns * cell, rows * cell), _lettering(cell)
    rulers = QSizeF(RULER_WIDTH, RULER_HEIGHT) * lettering * style.has_coordinates
    corner = rulers.toSize().expandedTo(QSize(_MARGIN, _MARGIN))
    origin = QPointF(corner.width(), corner.height())
    whole = size + corner + QSize(_MARGIN, _MARGIN)

    def paint(painter: QPainter, vector: bool) -> None:
        bounds = QRectF(origin, QSizeF(size))
        view = Viewport(scene.board, cell, origin, bounds, style.theme, vector=vector)
        if style.has_coordinates:
            paint_rulers(painter, view, lettering)
        _outline_floors(painter, view)
        paint_scene(painter, view, scene)

    return _with_legend(Picture(whole, len(scene.maze.cells), paint, lettering), scene, style)


def _outline_floors(painter: QPainter, view: Viewport) -> None:
    """Draw each floor's top and left edge, as cells draw only their bottom and right."""
    for number in range(view.board.floors):
        box = view.rectangle(view.board.cells_of(number))
        painter.fillRect(box.adjusted(-1, -1, 0, 0), QColor(view.theme.grid))


def _lettering(cell: float) -> float:
    return max(1, cell / _CELL_OF_USUAL_TEXT)


def widened(picture: Picture) -> Picture:
    spare = max(0, round(_LEAST_WIDTH * picture.lettering) - picture.size.width())

    def paint(painter: QPainter, vector: bool) -> None:
        painter.translate(spare // 2, 0)
        picture.paint(painter, vector)
        painter.translate(-(spare // 2), 0)

    return replace(picture, size=picture.size + QSize(spare, 0), paint=paint)


def _with_legend(picture: Picture, scene: Scene, style: Style) -> Picture:
    if not style.has_legend:
        return picture
    above = widened(picture)
    keys = [*tile_keys([scene], style.theme), *keys_of(scene, style.theme)]
    legend = Legend(keys, above.size.width() - 2 * _MARGIN, round(_TEXT * above.lettering))

    def paint(painter: QPainter, vector: bool) -> None:
        above.paint(painter, vector)
        legend.paint(painter, QPointF(_MARGIN, above.size.height()), style.theme)

    return replace(above, size=above.size + QSize(0, ceil(legend.height) + _MARGIN), paint=paint)


def fitted_image(scene: Scene, size: QSize, theme: Theme) -> QImage:
    _, _, rows, columns = scene.board.area
    fitting = min(size.width() / columns, size.height() / rows)
    cell = min(floor(fitting), _CELL) or fitting
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.desk))
    origin = QPointF((image.width() - columns * cell) // 2, (image.height() - rows * cell) // 2)
    with QPainter(image) as painter:
        paint_scene(
            painter, Viewport(scene.board, cell, origin, QRectF(image.rect()), theme), scene
        )
    return image


def thumbnail(scene: Scene, size: QSize, theme: Theme) -> QImage:
    """Paint large and scale down, as tiles of a few pixels would have no pictures."""
    image = fitted_image(scene, size * _LARGER, theme)
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def layers_picture(layers: Layers, style: Style = PLAIN) -> Picture:
    zoom = style.cell / _CELL
    sheet = Sheet(
        replace(layers, largest_cell=round(layers.largest_cell * zoom)),
        _SHEET_ROOM * zoom,
        style.theme,
    )
    if sheet.size.width() * sheet.size.height() > _MOST_PIXELS:
        raise UserError(Message("there are too many layers for one picture"))

    def paint(painter: QPainter, vector: bool) -> None:
        sheet.paint(painter, QRectF(QPointF(), sheet.size), vector=vector)

    cells = len(layers.maze.cells) * len(layers.layers)
    picture = Picture(sheet.size.toSize(), cells, paint, _lettering(style.cell * 0.75))
    return _with_legend(picture, layers.scene(layers.layers[0]), style)
