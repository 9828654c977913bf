"""A bar that finds text in a field."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import CloseButton, Label, push_button, restyle, row

_Flag = QTextDocument.FindFlag


class FindBar(QWidget):
    def __init__(self, field: QPlainTextEdit) -> None:
        super().__init__()
        self._field = field
        self.text = QLineEdit(placeholderText=tr("Find"))
        self.text.setAccessibleName(tr("Find"))
        self.text.textEdited.connect(self._find_as_typed)
        self.count = Label(look="muted")
        previous = push_button(tr("Previous match"), self.find_previous)
        following = push_button(tr("Next match"), self.find_next)
        close = CloseButton(tr("Close"), self._close)
        for button in (previous, following):
            button.setMinimumWidth(30)
        self.setLayout(row(self.text, self.count, previous, following, close))
        QShortcut(QKeySequence("F3"), self, self.find_next)
        QShortcut(QKeySequence("Shift+F3"), self, self.find_previous)
        self.hide()

    def open(self) -> None:
        """Show the bar, with the field's selection as the text to find if it is within a line."""
        if len(lines := self._field.textCursor().selectedText().splitlines()) == 1:
            self.text.setText(lines[0])
        self.show()
        self.text.setFocus()
        self.text.selectAll()

    def find_next(self) -> None:
        self._find(self._field.textCursor(), _Flag(0), QTextCursor.MoveOperation.Start)

    def find_previous(self) -> None:
        self._find(self._field.textCursor(), _Flag.FindBackward, QTextCursor.MoveOperation.End)

    def _find_as_typed(self) -> None:
        """Search from the start of the match, so that it grows as the text does."""
        cursor = self._field.textCursor()
        cursor.setPosition(cursor.selectionStart())
        self._field.setTextCursor(cursor)
        self.find_next()

    def _find(self, cursor: QTextCursor, way: _Flag, wrap_to: QTextCursor.MoveOperation) -> None:
        document, text = self._field.document(), self.text.text()
        if (found := document.find(text, cursor, way)).isNull():
            cursor.movePosition(wrap_to)
            found = document.find(text, cursor, way)
        if not found.isNull():
            self._field.setTextCursor(found)
        count = self._field.toPlainText().lower().count(text.lower())
        self.count.setText(tr("Matches: {count:,}", count=count) if text else "")
        restyle(self.count, "muted" if count else "error")

    def _close(self) -> None:
        self._field.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.find_previous()
        else:
            self.find_next()
