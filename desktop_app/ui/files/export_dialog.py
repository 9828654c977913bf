"""Asks what to export, and where to."""

from enum import IntEnum

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QRadioButton,
    QWidget,
)

from desktop_app.ui.i18n import tr
from desktop_app.ui.widgets import column


class Destination(IntEnum):
    """The dialog's result. Cancel is 0."""

    FILE = 1
    CLIPBOARD = 2
    ANSWERS_TO_CLIPBOARD = 3


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, case_count: int, current: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export judge input"))
        self.all_cases = QRadioButton(tr("All cases ({count:,})", count=case_count))
        self.all_cases.setChecked(True)
        self.one_case = QRadioButton(tr("Only case {number}", number=current + 1))
        self.with_answers = QCheckBox(tr("Save the answers beside it, as a .out file"))

        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        box.rejected.connect(self.reject)
        self.buttons = {
            Destination.FILE: QPushButton(tr("Save to a file…")),
            Destination.CLIPBOARD: QPushButton(tr("Copy input")),
            Destination.ANSWERS_TO_CLIPBOARD: QPushButton(tr("Copy answers")),
        }
        for destination, button in self.buttons.items():
            box.addButton(button, QDialogButtonBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, result=destination: self.done(result))
        self.buttons[Destination.FILE].setDefault(True)
        self.setLayout(column(self.all_cases, self.one_case, self.with_answers, box, margin=14))
