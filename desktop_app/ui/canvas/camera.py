"""Zoom and pan: which part of the maze the canvas shows."""

from collections.abc import Callable
from math import floor

from PySide6.QtCore import QPointF, QRectF

from desktop_app.maze.maze import Cell
from desktop_app.ui.drawing.board import Board
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit import theme

NORMAL_CELL = 32  # A cell has this many pixels at 100%.
_ZOOM_RANGE = (0.1, 240.0)
_LARGEST_FITTED = 72
_WHOLE_FROM = 3  # From this many device pixels, cells are whole pixels, so that all are equal.
_MARGIN = 14
_LEAST_SIDE = 48  # Zooming out stops when the whole maze is this many pixels across.


class Camera:
    """The camera works in the widget's pixels, and `view` converts them to the device's."""

    def __init__(self) -> None:
        self.fitting = True  # The maze is kept fitted to the frame until the user pans or zooms.
        self._board = Board(1, 1, 1, 1, 0)
        self._frame = QRectF(0, 0, 1, 1)
        self._scale = 1.0
        self._zoom = float(NORMAL_CELL)  # It is not rounded, so that small trackpad steps add up.
        self._origin = QPointF()

    @property
    def cell(self) -> float:
        pixels = self._zoom * self._scale
        return (floor(pixels + 1e-6) if pixels >= _WHOLE_FROM else pixels) / self._scale

    def view(self) -> Viewport:
        scale, frame = self._scale, self._frame
        origin = QPointF((self._origin * scale).toPoint())
        bounds = QRectF(frame.topLeft() * scale, frame.size() * scale)
        return Viewport(
            self._board, round(self.cell * scale, 6), origin, bounds, theme.current(), scale
        )

    def cell_at(self, point: QPointF, *, nearest: bool = False) -> Cell:
        return self.view().cell_at(point * self._scale, nearest=nearest)

    def centre_of(self, cell: Cell) -> QPointF:
        return self.view().square(cell).center() / self._scale

    def frame(self, board: Board, frame: QRectF, scale: float) -> None:
        self._board, self._frame, self._scale = board, frame, scale
        if self.fitting:
            self.fit()
        self._keep_in_sight()

    def pin(self, board: Board, point_of: Callable[[Viewport], QPointF]) -> None:
        """Show another board at the same zoom, so that one point of it does not move."""
        before = point_of(self.view())
        self._board = board
        self._origin += (before - point_of(self.view())) / self._scale

    @property
    def shows_all(self) -> bool:
        view = self.view()
        return view.bounds.contains(view.box(self._board.area))

    def fit(self) -> None:
        room = self._frame.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        zoom = min(room.width() / self._board.area.columns, room.height() / self._board.area.rows)
        self._zoom = min(max(zoom, _ZOOM_RANGE[0]), _LARGEST_FITTED)
        self._origin = (
            room.center() - QPointF(self._board.area.columns, self._board.area.rows) * self.cell / 2
        )
        self.fitting = True

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = self._frame.center() if about is None else about
        before = self.cell
        least = max(_ZOOM_RANGE[0], min(_LEAST_SIDE / max(self._board.area), self._zoom))
        self._zoom = min(max(self._zoom * factor, least), _ZOOM_RANGE[1])
        self.pan((about - self._origin) * (1 - self.cell / before))

    def pan(self, by: QPointF) -> None:
        self.fitting = False
        self._origin += by
        self._keep_in_sight()

    def reveal(self, cell: Cell) -> None:
        centre, half = self.centre_of(cell), self.cell / 2
        room = self._frame.adjusted(half, half, -half, -half)
        if not room.contains(centre):
            self.pan(_nearest(centre, room) - centre)

    def go_to(self, cell: Cell) -> None:
        """Bring a cell into view, large enough to be made out."""
        if self.cell < NORMAL_CELL / 4:
            self.zoom(NORMAL_CELL / 2 / self._zoom)
        elif self._frame.contains(self.centre_of(cell)):
            return
        self.pan(self._frame.center() - self.centre_of(cell))

    def _keep_in_sight(self) -> None:
        """Stop the maze's edge at the middle of the frame, so that it is never lost."""
        size = QPointF(self._board.area.columns, self._board.area.rows) * self.cell
        centre = self._frame.center()
        self._origin = _nearest(self._origin, QRectF(centre - size, centre))


def _nearest(point: QPointF, box: QRectF) -> QPointF:
    x = min(max(point.x(), box.left()), box.right())
    return QPointF(x, min(max(point.y(), box.top()), box.bottom()))
