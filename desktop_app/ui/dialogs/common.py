"""Modal questions, errors and file dialogs, all in plain text."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QWidget

from desktop_app.exporting.warnings import Remarks
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.problems.lookup import card_of
from desktop_app.text import Message
from desktop_app.ui.dialogs.choose_problem import Option, ProblemDialog
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit import assets, theme
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.kit.widgets import column, make_main

_MOST_NAMES = 12
_SIGN_SIZE = 36
_SIGNS = {
    QMessageBox.Icon.Information: ("information", "accent_text"),
    QMessageBox.Icon.Question: ("question", "accent_text"),
    QMessageBox.Icon.Warning: ("warning", "warning"),
}


def run_dialog(dialog: QDialog) -> int:
    """Run a dialog. It can be read until control is back in the event loop, and is then freed."""
    result = dialog.exec()
    dialog.deleteLater()
    return result


def message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Mazesmith")
    name, colour = _SIGNS[icon]
    sign = assets.icon(name, getattr(theme.current(), colour), (_SIGN_SIZE, 2 * _SIGN_SIZE))
    box.setIconPixmap(sign.pixmap(_SIGN_SIZE))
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
        layout, box = column(*options, margin=16), QDialogButtonBox()
        layout.addSpacing(8)
        layout.addWidget(box)
        self.setLayout(layout)  # Until the box has our style sheet, it would give Cancel an icon.
        box.addButton(QDialogButtonBox.StandardButton.Cancel)
        box.rejected.connect(self.reject)
        self.buttons = {
            result: box.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
            for result, text in buttons.items()
        }
        for result, button in self.buttons.items():
            button.clicked.connect(lambda _=False, chosen=result: self.done(chosen))
        make_main(next(iter(self.buttons.values())))


def _with_suffix(path: Path, suffixes: Sequence[str]) -> Path:
    """The suffix is added, never exchanged: `ge.v2` and `ge.v3` must stay two files."""
    if path.suffix.lower() in suffixes:
        return path
    return path.with_name(path.name.removesuffix(".") + suffixes[0])


def _file_dialog_always_confirms() -> bool:
    """Qt documents that `DontConfirmOverwrite` is not used by the native dialog of macOS."""
    return QGuiApplication.platformName() == "cocoa"


def _replace_question(taken: Sequence[Path]) -> str:
    names = tuple(sorted(path.name for path in taken))
    if len(names) <= _MOST_NAMES:
        return tr("Already there: {names}. Replace?", names=names)
    return tr(
        "{count:,} files are already there, from {first} to {last}. Replace?",
        count=len(names),
        first=names[0],
        last=names[-1],
    )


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
        box.setDefaultButton(ok := box.addButton(QMessageBox.StandardButton.Ok))
        box.setEscapeButton(ok)
        run_dialog(box)
        return box.clickedButton() is new

    def choose(self, question: str, answers: Sequence[str]) -> int | None:
        box = message_box(self.parent, QMessageBox.Icon.Question, question)
        buttons = [box.addButton(text, QMessageBox.ButtonRole.AcceptRole) for text in answers]
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.setDefaultButton(buttons[0])
        make_main(buttons[0])
        run_dialog(box)
        return next((n for n, button in enumerate(buttons) if button is box.clickedButton()), None)

    def choose_reading(self, readings: Sequence[Reading]) -> int | None:
        """Ask which problem was meant, showing the first maze as each one reads it."""
        options = [
            Option(card_of(each.problem), partial(Scene, each.problem, each.cases[0]))
            for each in readings
        ]
        dialog = ProblemDialog(self.parent, options, tr("This fits several problems. Which is it?"))
        return dialog.chosen if run_dialog(dialog) else None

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

    def file_ending_in(
        self,
        suffixes: str | tuple[str, ...],
        title: str,
        suggestion: str | Path,
        filters: str,
        written: Callable[[Path], Iterable[Path]] = lambda path: [path],
    ) -> Path | None:
        """Ask where to write, and then, once, about all the files that would be replaced.

        A name with none of `suffixes` gets the first. `written` gives the files that a name
        stands for, such as numbered frames.
        """
        while typed := self.ask_name(title, suggestion, filters):
            path = _with_suffix(typed, (suffixes,) if isinstance(suffixes, str) else suffixes)
            confirmed = typed if _file_dialog_always_confirms() else None
            taken = [each for each in written(path) if each != confirmed and os.path.lexists(each)]
            if not taken:
                return path
            choice = self.choose(_replace_question(taken), [tr("Another name…"), tr("Replace")])
            if choice != 0:
                return None if choice is None else path
            suggestion = path
        return None

    def ask_name(self, title: str, suggestion: str | Path, filters: str) -> Path | None:
        """The file dialog of `file_ending_in`. Nothing else may write to the name that it gives.

        The dialog cannot know which files a name stands for, so its own question is turned off.
        Its `defaultSuffix` would not do either: that leaves a name such as `ge.v2` as it is.
        """
        start = self._storage.folder() / suggestion
        options = QFileDialog.Option.DontConfirmOverwrite
        name, _ = QFileDialog.getSaveFileName(
            self.parent, title, str(start), filters, options=options
        )
        return self._remembered(name)

    def _remembered(self, name: str) -> Path | None:
        if not name:
            return None
        self._storage.set("folder", str(Path(name).parent))
        return Path(name)
