"""The widget that shows the layers in place of the canvas."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from desktop_app.ui.drawing.sheet import Sheet
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.current_scene import current_layers
from desktop_app.ui.state.window_state import WindowState


class LayersView(QAbstractScrollArea):
    pointed = Signal(object)  # It carries a cell, or None.

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.sheet: Sheet | None = None
        self.setAccessibleName(tr("Layers"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A scroll bar that came and went would change the layout that it depends on.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(30)
        self.viewport().setMouseTracking(True)
        state.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        if change.touches(What.SCENE) and (self.sheet or self._state.view.has_sheet):
            self.refresh()

    def refresh(self) -> None:
        layers = current_layers(self._state) if self._state.view.has_sheet else None
        scale, room = self.devicePixelRatioF(), QSizeF(self.viewport().size())
        self.sheet = None
        if layers and layers.layers:
            self.sheet = Sheet(layers, room * scale, theme.current(), scale)
        height = self.sheet.size.height() / scale if self.sheet else 0
        self.verticalScrollBar().setRange(0, max(0, round(height - room.height())))
        self.verticalScrollBar().setPageStep(round(room.height()))
        self.viewport().update()

    def _corner(self, sheet: Sheet) -> QPointF:
        """The point of the sheet at the viewport's top left. A small sheet is centred."""
        scale = self.devicePixelRatioF()
        spare = (QSizeF(self.viewport().size()) * scale - sheet.size) / 2
        y = self.verticalScrollBar().value() * scale - max(spare.height(), 0)
        return QPointF(round(-max(spare.width(), 0)), round(y))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.sheet:
            point = event.position() * self.devicePixelRatioF() + self._corner(self.sheet)
            self.pointed.emit(self.sheet.cell_at(point))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale, whole = theme.current(), self.devicePixelRatioF(), self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(whole, QColor(colours.desk))
            if self.sheet is None:
                painter.setPen(QColor(colours.muted))
                text = tr("Too large to show.") if self._state.solver.scenes else tr("Not solved")
                if not self._state.solver.job:
                    painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, text)
                return
            corner = self._corner(self.sheet)
            painter.scale(1 / scale, 1 / scale)
            painter.translate(-corner)
            self.sheet.paint(painter, QRectF(corner, QSizeF(whole.size()) * scale))
