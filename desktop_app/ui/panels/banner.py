"""A notice above the maze that stays until it is closed or outdated, and stops nobody."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QMessageBox, QPushButton, QToolButton

from desktop_app.text import Message
from desktop_app.ui import assets, theme
from desktop_app.ui.dialogs import message_box, run_dialog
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
        self._lines: list[str] = []
        self.show_all = QPushButton(tr("Show all"))
        self.show_all.clicked.connect(self._show_all)
        layout = row(self.label, self.show_all, self._close, margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, messages: Sequence[Message]) -> None:
        """Replace the notice. With no messages there is none."""
        lines = self._lines = [sentence(message) for message in messages]
        self.label.setText("\n".join(lines[:_MOST_LINES]))
        self.show_all.setVisible(len(lines) > _MOST_LINES)
        self.setVisible(bool(lines))

    def _show_all(self) -> None:
        run_dialog(message_box(self, QMessageBox.Icon.Information, "\n".join(self._lines)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.ParentChange):
            self._close.setIcon(assets.icon("close", theme.current().text))
        super().changeEvent(event)
