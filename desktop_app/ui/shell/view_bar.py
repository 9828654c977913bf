"""The buttons under the maze that switch views. They drop their texts when room is short."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.ui.canvas.mistake_picker import MistakePicker
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import STRETCH, row, tool_button
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.shell.qt_actions import Actions
from desktop_app.ui.state.change import What
from desktop_app.ui.state.window_state import WindowState

_SWITCHES = (Command.REPLAY, Command.SEARCH, Command.PLAY, Command.LAYERS, Command.HIDE)
_NARROWEST = 320
_Style = Qt.ToolButtonStyle


class ViewBar(QWidget):
    def __init__(self, state: WindowState, actions: Actions) -> None:
        super().__init__()
        self._state, self._shown = state, (False, False)
        self._switches = [tool_button(actions[command]) for command in _SWITCHES]
        self.mistakes = MistakePicker(state)
        self.every_layer = QCheckBox(tr("All reached"))
        self.every_layer.setToolTip(tr("Also show the layers that are not on the route"))
        self.every_layer.setChecked(state.view.every_layer)
        self.every_layer.clicked.connect(lambda checked: state.view.set_every_layer(checked))
        *views, hide = self._switches
        self._row = row(*views, self.every_layer, self.mistakes, STRETCH, hide)
        self._row.setSpacing(2)
        self.setLayout(self._row)
        self.setMinimumWidth(_NARROWEST)
        self.every_layer.hide()
        self.mistakes.hide()
        state.watch(What.SHOWING, self, self._show_extras)
        self._show_extras()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_extras(self) -> None:
        scenes = self._state.solver.scenes
        has_many = bool(self._state.view.layered and scenes and scenes.has_many_layers)
        if (shown := (has_many, self.mistakes.has_choices)) != self._shown:
            self._shown = shown
            self.every_layer.setVisible(shown[0])
            self.mistakes.setVisible(shown[1])
            self._fit()

    def _fit(self) -> None:
        """First the last switch loses its text, then all of them."""
        for with_text in (len(self._switches), len(self._switches) - 1, 0):
            for place, switch in enumerate(self._switches):
                style = (
                    _Style.ToolButtonTextBesideIcon
                    if place < with_text
                    else _Style.ToolButtonIconOnly
                )
                switch.setToolButtonStyle(style)
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                return
