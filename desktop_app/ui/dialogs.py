"""The questions that stop the user, all in plain text."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QWidget

from desktop_app.exporting.remarks import Remarks
from desktop_app.formats.files import names_of
from desktop_app.formats.reader import Reading
from desktop_app.problems.finding import card_of
from desktop_app.text import Message
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.i18n import say, sentence, tr
from desktop_app.ui.panels.problem_dialog import Option, ProblemDialog
from desktop_app.ui.storage import Storage
from desktop_app.ui.widgets import column


def run_dialog(dialog: QDialog) -> int:
    """Run a dialog. It can be read until control is back in the event loop, and is then freed."""
    result = dialog.exec()
    dialog.deleteLater()
    return result


def message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Mazesmith")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


class ChoiceDialog(QDialog):
    """Options above a row of buttons. Its result is the button's number, or 0 for Cancel."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        options: Sequence[QWidget | QLayout],
        buttons: Mapping[int, str],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        box.rejected.connect(self.reject)
        self.buttons = {
            result: box.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
            for result, text in buttons.items()
        }
        for result, button in self.buttons.items():
            button.clicked.connect(lambda _=False, chosen=result: self.done(chosen))
        self.setLayout(column(*options, box, margin=14))
        next(iter(self.buttons.values())).setDefault(True)


class Dialogs:
    def __init__(self, parent: QWidget, storage: Storage) -> None:
        self.parent = parent
        self._storage = storage

    def error(self, message: Message, details: str = "") -> None:
        box = message_box(self.parent, QMessageBox.Icon.Warning, sentence(message))
        box.setDetailedText(details)
        run_dialog(box)

    def wants_new_problem(self, cause: Message) -> bool:
        """Tell why a text cannot be read, and offer to make a problem of it."""
        box = message_box(self.parent, QMessageBox.Icon.Warning, sentence(cause))
        box.setInformativeText(tr("If its problem is not in the list, you can add it."))
        new = box.addButton(tr("New problem…"), QMessageBox.ButtonRole.ActionRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Ok))
        run_dialog(box)
        return box.clickedButton() is new

    def choose(self, question: str, answers: Sequence[str]) -> int | None:
        """The index of the answer given, or None for Cancel. The first is the default."""
        box = message_box(self.parent, QMessageBox.Icon.Question, question)
        buttons = [box.addButton(text, QMessageBox.ButtonRole.AcceptRole) for text in answers]
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.setDefaultButton(buttons[0])
        run_dialog(box)
        return next((n for n, button in enumerate(buttons) if button is box.clickedButton()), None)

    def choose_reading(self, readings: Sequence[Reading]) -> int | None:
        """Each is shown with its first maze, as that problem would take it."""
        options = [
            Option(card_of(each.problem), partial(Scene, each.problem, each.cases[0]))
            for each in readings
        ]
        dialog = ProblemDialog(self.parent, options, tr("This fits several problems. Which is it?"))
        return dialog.chosen if run_dialog(dialog) else None

    def may_replace(self, *paths: Path) -> bool:
        """For paths that we derived, which no file dialog has asked about."""
        taken = [path for path in paths if path.exists()]
        question = tr("Already there: {names}. Replace?", names=names_of(taken))
        return not taken or self.choose(question, [tr("Replace")]) == 0

    def may_export(self, remarks: Remarks) -> bool:
        question = "\n".join(map(say, remarks.broken_promises))
        return not question or self.choose(question, [tr("Export as it is")]) == 0

    def folder_to_write(self, title: str) -> Path | None:
        start = str(self._storage.folder())
        return self._remembered(QFileDialog.getExistingDirectory(self.parent, title, start))

    def file_to_open(self, title: str, filters: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(
            self.parent, title, str(self._storage.folder()), filters
        )
        return self._remembered(name)

    def files_to_open(self, title: str, filters: str) -> list[Path]:
        start = str(self._storage.folder())
        names, _ = QFileDialog.getOpenFileNames(self.parent, title, start, filters)
        return [*filter(None, map(self._remembered, names))]

    def file_to_write(self, title: str, suggestion: str | Path, filters: str) -> Path | None:
        name, _ = QFileDialog.getSaveFileName(
            self.parent, title, str(self._storage.folder() / suggestion), filters
        )
        return self._remembered(name)

    def file_ending_in(
        self, suffix: str, title: str, suggestion: str | Path, filters: str
    ) -> Path | None:
        """A file to write, with the suffix added if the user left it out."""
        path = self.file_to_write(title, suggestion, filters)
        if path is None or path.suffix.lower() == suffix:
            return path
        path = path.with_name(path.name + suffix)
        return path if self.may_replace(path) else None

    def _remembered(self, name: str) -> Path | None:
        if not name:
            return None
        self._storage.set("folder", str(Path(name).parent))
        return Path(name)
