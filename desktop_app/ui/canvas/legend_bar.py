"""One line under the maze that says what its colours mean."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.ui.drawing.legend import Legend, LegendItem, keys_of
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import plain_tip
from desktop_app.ui.state.change import What
from desktop_app.ui.state.current_scene import current_layers, current_scene
from desktop_app.ui.state.view import View
from desktop_app.ui.state.window_state import WindowState


class LegendBar(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.setAccessibleName(tr("Legend"))
        state.watch(What.SHOWING, self, self.update)

    def sizeHint(self) -> QSize:
        return QSize(1, round(1.7 * self.fontInfo().pixelSize()) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keys(self) -> list[LegendItem]:
        is_comparing = self._state.view.current is View.COMPARE
        sides = current_layers(self._state) if is_comparing else None
        return list(
            keys_of(sides.scene(0) if sides else current_scene(self._state), theme.current())
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        keys = self.keys()
        legend = Legend(keys, self.width(), self.fontInfo().pixelSize(), most_rows=1)
        self.setToolTip(plain_tip("\n".join(key.text for key in keys)) if keys else "")
        with QPainter(self) as painter:
            legend.paint(painter, QPointF(0, (self.height() - legend.height) / 2), theme.current())
