"""A text field for code: numbered, coloured, and with one line marked as faulty."""

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit, QWidget

from desktop_app.ui.kit import theme
from desktop_app.ui.kit.highlighter import Highlighter
from desktop_app.ui.kit.text_field import TextField

_PADDING = 6


class CodeField(TextField):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.highlighter = Highlighter(self.document())
        self.marked_line: int | None = None  # From 1.
        self._gutter = _Gutter(self)
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        self._place_gutter()

    def show_text(self, text: str) -> None:
        """The cursor and the undo history stay, if it is what is there already."""
        if text != self.toPlainText():
            self.setPlainText(text)
            self._place_gutter()

    def mark(self, line: int | None) -> None:
        self.marked_line, marks = line, []
        if line and (block := self.document().findBlockByNumber(line - 1)).isValid():
            mark, tint = QTextEdit.ExtraSelection(), QColor(theme.current().error)
            tint.setAlpha(50)
            mark.cursor = QTextCursor(block)
            mark.format.setBackground(tint)
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)
        self._gutter.update()

    def go_to_mark(self) -> None:
        for mark in self.extraSelections():
            self.setTextCursor(mark.cursor)
            self.centerCursor()

    def _place_gutter(self) -> None:
        widest = "▶" + "9" * max(2, len(str(self.blockCount())))
        width, box = self.fontMetrics().horizontalAdvance(widest) + _PADDING, self.contentsRect()
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(box.left(), box.top(), width, self.viewport().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.hasFocus():  # The note about a fault takes its room from here.
            self.ensureCursorVisible()
        self._place_gutter()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.highlighter.refresh()
            self.mark(self.marked_line)
        super().changeEvent(event)


class _Gutter(QWidget):
    def __init__(self, field: CodeField) -> None:
        super().__init__(field)
        self._field = field

    def paintEvent(self, event: QPaintEvent) -> None:
        field, colours, block = self._field, theme.current(), self._field.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.setFont(field.font())
            while block.isValid():
                box = field.blockBoundingGeometry(block).translated(field.contentOffset()).toRect()
                if box.top() > self.height():
                    break
                number = block.blockNumber() + 1
                is_marked = number == field.marked_line
                painter.setPen(QColor(colours.error if is_marked else colours.muted))
                place = QRect(0, box.top(), self.width() - _PADDING // 2, box.height())
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, "▶" * is_marked + str(number))
                block = block.next()
