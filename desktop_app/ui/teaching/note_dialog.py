"""Asks for the teacher's note on the current case."""

from dataclasses import replace

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from desktop_app.ui.dialogs.common import ChoiceDialog, run_dialog
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.text_field import TextField
from desktop_app.ui.kit.widgets import Label
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit

LONGEST_SHOWN = 400


class NoteDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, note: str) -> None:
        self.field = TextField(tr("Note"))
        self.field.setFont(QFont())
        self.field.setLineWrapMode(TextField.LineWrapMode.WidgetWidth)
        self.field.setTabChangesFocus(True)
        self.field.setPlainText(note)
        about = tr(
            "The presentation and the worksheet show it, up to {count} characters.",
            count=LONGEST_SHOWN,
        )
        options = [self.field, Label(about, "muted", wrap=True)]
        super().__init__(parent, tr("Note for the class"), options, {1: tr("Keep")})
        self.resize(460, 220)


def ask_note(parent: QWidget, document: Document) -> None:
    """The note goes into the document as it is typed, so that the safety copy has it."""
    dialog = NoteDialog(parent, document.case.note)

    def take_text() -> None:
        note = dialog.field.toPlainText().strip()
        document.sketch(Edit.WRITE_NOTE, replace(document.case, note=note))

    document.settle()
    dialog.field.textChanged.connect(take_text)
    if run_dialog(dialog):
        document.settle()
    else:
        document.discard_sketch()


def shown_note(note: str) -> str:
    """Shorten a note to at most four lines."""
    *lines, last = note[:LONGEST_SHOWN].split("\n", 3)
    return "\n".join([*lines, " ".join(last.split())]) + "…" * (len(note) > LONGEST_SHOWN)
