"""On a first start: one line with the three things that can be done here."""

from PySide6.QtWidgets import QToolButton, QWidget

from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import STRETCH, CloseButton, Label, row
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.shell.qt_actions import Actions
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.view import Side
from desktop_app.ui.state.window_state import WindowState


class Welcome(QWidget):
    def __init__(self, state: WindowState, actions: Actions) -> None:
        super().__init__()
        self._view = state.view
        texts = {
            Command.NEW: tr("Draw and solve"),
            Command.TEST_PROGRAM: tr("Test my program"),
            Command.NEW_PROBLEM: tr("Add my problem"),
        }
        self.links = [self._link(text, actions, command) for command, text in texts.items()]
        first, second, third = self.links
        first.clicked.connect(lambda: state.view.choose_side(Side.ANSWER))
        close = CloseButton(tr("Close"), lambda: state.view.set_welcoming(False))
        line = row(first, Label("·", "muted"), second, Label("·", "muted"), third, STRETCH, close)
        line.setSpacing(0)
        line.setContentsMargins(3, 3, 6, 0)
        self.setLayout(line)
        self.setMinimumWidth(1)
        if not state.view.is_welcoming:
            self.hide()
        state.changed.connect(self._follow)

    def _link(self, text: str, actions: Actions, command: Command) -> QToolButton:
        link = QToolButton()
        link.setText(text)
        link.setProperty("look", "link")
        link.setToolTip(actions[command].toolTip())
        link.clicked.connect(actions[command].trigger)
        return link

    def _follow(self, change: Change) -> None:
        if change.touches(What.PANELS):
            self.setVisible(self._view.is_welcoming)
