"""The list of what a new problem's samples never tested."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop_app.new_problem.untested import Doubt
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import STRETCH, Label, column, push_button, row


class Doubts(QWidget):
    def __init__(self, add_sample: Callable[[], object]) -> None:
        super().__init__()
        self._grave, self._slight = Label("", "warning", wrap=True), Label("", "muted", wrap=True)
        self.add = push_button(tr("Add another sample"), add_sample)
        heading = Label(tr("Not tested by the samples: check the statement"), "heading", wrap=True)
        self.setLayout(column(heading, self._grave, self._slight, row(self.add, STRETCH)))

    def text(self) -> str:
        return f"{self._grave.text()}\n{self._slight.text()}".strip()

    def show_doubts(self, doubts: Sequence[Doubt]) -> None:
        for label, is_grave in ((self._grave, True), (self._slight, False)):
            label.show_text("\n".join(f"• {say(d.text)}" for d in doubts if d.is_grave == is_grave))
        self.setVisible(bool(doubts))
