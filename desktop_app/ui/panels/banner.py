"""A notice above the maze that stays until it is closed or outdated, and stops nobody."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QToolButton

from desktop_app.text import Message
from desktop_app.ui import assets, theme
from desktop_app.ui.i18n import sentence, tr
from desktop_app.ui.widgets import Label, row

_MOST_LINES = 5


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "banner")
        self.label = Label(wrap=True)
        self._close = QToolButton()
        self._close.setAccessibleName(tr("Close the notice"))
        self._close.clicked.connect(self.hide)
        self.setLayout(row(self.label, self._close, margin=6))
        self.hide()

    def tell(self, messages: Sequence[Message]) -> None:
        """Replace the notice. With no messages there is none."""
        lines = [sentence(message) for message in messages]
        if len(lines) > _MOST_LINES + 1:
            lines[_MOST_LINES:] = [tr("and more")]
        self.label.setText("\n".join(lines))
        self.setVisible(bool(lines))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.ParentChange):
            self._close.setIcon(assets.icon("close", theme.current().text))
        super().changeEvent(event)
