"""The current case as judge text. Typing there redraws the maze; a fault changes nothing."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.text import InputError, tidy
from desktop_app.formats.judge_input.write import write_input
from desktop_app.maze.maze import Case
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.text_field import TOO_MUCH, TextField
from desktop_app.ui.kit.throttle import Throttle
from desktop_app.ui.kit.widgets import Label, column, is_undo_key, is_window_key, take_spare_height
from desktop_app.ui.state.change import Change, What, Why
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.window_state import WindowState

_MOST_CELLS = 40_000  # A text field with more would slow the drawing down.
_LONGEST_GLANCED = 200_000  # A longer text would take a while to read.
_PASTE = QKeySequence.StandardKey.Paste


class _JudgeInputField(TextField):
    def __init__(self, document: Document) -> None:
        super().__init__(tr("Judge input"))
        self._document = document
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)  # A file dropped here is for the window to open.
        take_spare_height(self, 56)

    def event(self, event: QEvent) -> bool:
        # With no typing of its own to take back, it leaves Undo and Redo to the document.
        text = self.document()
        has_typing = text.isUndoAvailable() or text.isRedoAvailable()
        if (
            (is_undo_key(event) and not has_typing)
            or is_window_key(event)
            or self._pastes_several(event)
        ):
            event.ignore()
            return False
        return super().event(event)

    def _pastes_several(self, event: QEvent) -> bool:
        """This field holds one case, so it leaves a paste of several to the window."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        text = QGuiApplication.clipboard().text() if event.matches(_PASTE) else ""
        with suppress(UserError):
            is_short = 0 < len(text) <= _LONGEST_GLANCED
            return is_short and len(read_input(self._document.problem, tidy(text)).cases) > 1
        return False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._document.is_sketch_of(Edit.TYPE):
            self._document.settle()

    def mark_line(self, number: int | None) -> None:
        self.tint_line(number and min(number, self.blockCount()), alpha=60)


class JudgeText(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._document = state.document
        self.field = _JudgeInputField(state.document)
        self.fault = Label(look="error", wrap=True)
        self._notes = Label(look="muted", wrap=True)
        heading = Label(tr("Judge input"), "heading")
        self.setLayout(column(heading, self.field, self.fault, self._notes, margin=10))
        self.field.textChanged.connect(self._take_text)
        self._soon = Throttle(self, 100, self._refresh)
        self.field.refused.connect(self._refuse)
        state.changed.connect(self._follow)
        self._refresh()

    def _follow(self, change: Change) -> None:
        if not change.touches(What.CASE | What.PENDING_TEXT) or change.why is Why.TYPED:
            return
        if change.why is Why.SKETCHED:  # A stroke changes the case many times a second.
            self._soon.request()
        else:
            self._refresh()
        if change.why in (Why.OPENED, Why.BROWSED):
            self.field.verticalScrollBar().setValue(0)

    def _refresh(self) -> None:
        self._soon.stop()
        pending_text, fault = self._document.current.pending_text, None
        text, excuse = (pending_text, "") if pending_text else self._text_of(self._document.case)
        scrolled = self.field.verticalScrollBar().value()
        with QSignalBlocker(self.field):
            self.field.setPlainText(text)
        self.field.verticalScrollBar().setValue(scrolled)
        self.field.setReadOnly(bool(excuse))
        self.field.setPlaceholderText(excuse)
        try:
            if pending_text:
                self._read()
        except UserError as error:
            fault = error
        self._report(fault)

    def _refuse(self) -> None:
        text = Message("{limit}; paste more than that on the maze instead", limit=TOO_MUCH)
        self.fault.show_text(sentence(text))

    def _text_of(self, case: Case) -> tuple[str, str]:
        """Return a case's judge input, or an empty text and the reason."""
        if len(case.maze.cells) > _MOST_CELLS:
            return "", tr("Too large to show. Export it instead.")
        try:
            return write_input(self._document.problem, [case]).decode("ascii"), ""
        except UserError as error:
            return "", sentence(error.message)

    def _take_text(self) -> None:
        self._soon.stop()
        try:
            case, notes = self._read()
        except UserError as error:
            self._document.set_pending_text(self.field.toPlainText())
            self._report(fault=error)
        else:
            self._document.sketch(Edit.TYPE, case)
            self._report(notes=notes)

    def _read(self) -> tuple[Case, tuple[Message, ...]]:
        reading = read_input(self._document.problem, tidy(self.field.toPlainText()))
        if len(reading.cases) > 1:
            raise UserError(Message("this pane holds one case; paste several with Ctrl+V"))
        typed, case = reading.cases[0], self._document.case
        if reading.is_bare and self.field.toPlainText().strip().isdigit():
            raise UserError(Message("a header is to follow the number of cases"))
        if reading.is_bare:  # A bare grid has no header, so the old numbers stay.
            markers = tuple(map(typed.maze.area.nearest, case.markers))
            return replace(case, maze=typed.maze, markers=markers), reading.notes[:1]
        return replace(typed, name=case.name, note=case.note), reading.notes

    def _report(self, fault: UserError | None = None, notes: tuple[Message, ...] = ()) -> None:
        self.fault.show_text(sentence(fault.message) if fault else "")
        self._notes.show_text(" ".join(map(say, notes)))
        self.field.mark_line(fault.line if isinstance(fault, InputError) else None)
