"""The current case as judge text. Typing there redraws the maze; a fault changes nothing."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtGui import QColor, QFocusEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from desktop_app.formats.lines import InputError, tidy
from desktop_app.formats.reader import read_input
from desktop_app.formats.writer import write_input
from desktop_app.maze.maze import Case
from desktop_app.text import Message, UserError
from desktop_app.ui import theme
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import say, sentence, tr
from desktop_app.ui.showing.stage import Stage
from desktop_app.ui.throttle import Throttle
from desktop_app.ui.widgets import Label, column, fixed_font, is_undo_key, is_window_key

_MOST_CELLS = 40_000  # A text field with more would slow the drawing down.


class _Field(QPlainTextEdit):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setAccessibleName(tr("Judge input"))
        self.setFont(fixed_font())
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)  # A file dropped here is for the window to open.
        self.setMinimumHeight(56)

    def event(self, event: QEvent) -> bool:
        # With no typing of its own to take back, it leaves Undo and Redo to the document.
        text = self.document()
        has_typing = text.isUndoAvailable() or text.isRedoAvailable()
        if (is_undo_key(event) and not has_typing) or is_window_key(event):
            event.ignore()
            return False
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._document.is_sketch_of(tr("Type")):
            self._document.settle()

    def mark_line(self, number: int | None) -> None:
        marks = []
        if number is not None:
            block = self.document().findBlockByNumber(min(number, self.blockCount()) - 1)
            colour = QColor(theme.current().error)
            colour.setAlpha(60)
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(block)
            mark.format.setBackground(colour)
            mark.format.setProperty(QTextCharFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)


class JudgeText(QWidget):
    def __init__(self, document: Document, stage: Stage) -> None:
        super().__init__()
        self._document, self._stage = document, stage
        self._typing = False
        self.field = _Field(document)
        self.fault = Label(look="error", wrap=True)
        self._notes = Label(look="muted", wrap=True)
        heading = Label(tr("Judge input"), "heading")
        self.setLayout(column(heading, self.field, self.fault, self._notes, margin=10))
        self.field.textChanged.connect(self._take_text)
        self._soon = Throttle(self, 100, self._refresh)
        document.changed.connect(self._follow_document)
        document.drafts.changed.connect(self._follow_drafts)
        stage.guest_changed.connect(self._refresh)
        self._refresh()

    def _follow_document(self) -> None:
        if self._typing:
            return
        # A stroke changes the case many times a second, and nobody types during one.
        if self._document.is_sketching:
            self._soon.request()
        else:
            self._refresh()

    def _follow_drafts(self) -> None:
        draft = self._document.drafts.of(self._document.case)
        if draft and draft != self.field.toPlainText():
            self._refresh()

    def _refresh(self) -> None:
        self._soon.stop()
        case, is_guest = self._stage.case, self._stage.guest is not None
        text, excuse = self._text_of(case)
        scrolled = self.field.verticalScrollBar().value()
        with QSignalBlocker(self.field):
            self.field.setPlainText(text)
        self.field.verticalScrollBar().setValue(scrolled)
        self.field.setReadOnly(is_guest or bool(excuse))
        self.field.setPlaceholderText(excuse)
        self._report()
        if not is_guest and (draft := self._document.drafts.of(case)):
            self.field.setPlainText(draft)

    def _text_of(self, case: Case) -> tuple[str, str]:
        """Its judge input, or else why there is none."""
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
            self._document.drafts.set(self._document.case, self.field.toPlainText())
            self._report(fault=error)
            return
        self._document.drafts.set(self._document.case, "")
        self._report(notes=notes)
        self._typing = True
        try:
            self._document.sketch(tr("Type"), case)
        finally:
            self._typing = False

    def _read(self) -> tuple[Case, tuple[Message, ...]]:
        reading = read_input(self._document.problem, tidy(self.field.toPlainText()))
        if len(reading.cases) > 1:
            raise UserError(Message("this pane holds one case; paste several on the maze instead"))
        typed, case = reading.cases[0], self._document.case
        if reading.bare and self.field.toPlainText().strip().isdigit():
            raise UserError(Message("a header is to follow the number of cases"))
        if reading.bare:  # With no header there are no new numbers either, so the old stay.
            markers = tuple(map(typed.maze.area.nearest, case.markers))
            return replace(case, maze=typed.maze, markers=markers), reading.notes[:1]
        return replace(typed, name=case.name), reading.notes

    def _report(self, fault: UserError | None = None, notes: tuple[Message, ...] = ()) -> None:
        self.fault.show_text(sentence(fault.message) if fault else "")
        self._notes.show_text(" ".join(map(say, notes)))
        self.field.mark_line(fault.line if isinstance(fault, InputError) else None)
