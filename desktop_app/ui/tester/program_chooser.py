"""Choosing a program: a file, or pasted code."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import ButtonRow, Label, column, push_button
from desktop_app.ui.state.program import ProgramChoice


def program_filters() -> str:
    return tr("Programs (*.cpp *.cc *.cxx *.c *.java *.js *.py *.exe);;All files (*)")


class ProgramChooser(QWidget):
    code_wanted = Signal()

    def __init__(self, program: ProgramChoice, dialogs: Dialogs, hint: str) -> None:
        super().__init__()
        self._program, self._dialogs, self._hint = program, dialogs, hint
        self.choose = push_button(tr("Choose a file…"), self._choose_file)
        self.paste = push_button(tr("Paste code"), self._paste)
        self.name = Label(wrap=True)
        self.setLayout(column(ButtonRow(self.choose, self.paste), self.name))

    def refresh(self) -> None:
        if (source := self._program.source) is None:
            self.name.setText(self._hint)
            return
        name = source.content.name if isinstance(source.content, Path) else tr("Pasted code")
        self.name.setText(f"{name} ({source.language.name})" if source.language else name)

    def _choose_file(self) -> None:
        if path := self._dialogs.file_to_open(tr("Choose a program"), program_filters()):
            self._program.choose_file(path)

    def _paste(self) -> None:
        self._program.choose_file(None)
        self.code_wanted.emit()
