"""A text field for code, with line numbers, syntax highlighting and a mark for a faulty line."""

from collections import defaultdict
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from desktop_app.ui.kit import theme
from desktop_app.ui.kit.text_field import TextField
from desktop_app.ui.kit.throttle import Throttle

if TYPE_CHECKING:
    from pygments.token import _TokenType

_MOST_CHARACTERS = 30_000  # Lexing more would be felt between keys.
_DELAY_MS = 150
_PADDING = 6
_LINES_AROUND_MARK = 3


class CodeField(TextField):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.highlighter = Highlighter(self.document())
        self.marked_line: int | None = None  # Lines are numbered from 1.
        self.mark_colour = "error"  # This names a field of the theme.
        self._gutter = _Gutter(self)
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        self._place_gutter()

    def show_text(self, text: str) -> None:
        """Set the text if it differs, so that otherwise the cursor and undo history stay."""
        if text != self.toPlainText():
            top = self.verticalScrollBar().value()
            self.setPlainText(text)
            self.verticalScrollBar().setValue(top)  # A file that was saved again stays in place.
            self._place_gutter()

    def width_for(self, columns: int) -> int:
        """Return the width that shows this many columns, in a file of hundreds of lines."""
        text = QFontMetricsF(self.font()).horizontalAdvance("▶999" + "x" * columns)
        frame = 2 * (self.frameWidth() + self.document().documentMargin())
        return ceil(text + frame) + _PADDING + self.verticalScrollBar().sizeHint().width()

    def wrap_lines(self, wraps: bool) -> None:
        modes = self.LineWrapMode
        self.setLineWrapMode(modes.WidgetWidth if wraps else modes.NoWrap)
        # Qt does not count the wrapping of unseen lines, so a last line could stay out of reach.
        self.setCenterOnScroll(wraps)

    def mark(self, line: int | None, colour: str = "error") -> None:
        self.marked_line, self.mark_colour = line, colour
        self.tint_line(line, 50, colour)
        self._gutter.update()

    def go_to_mark(self) -> None:
        for mark in self.extraSelections():
            self.setTextCursor(QTextCursor(mark.cursor.block()))
            self.centerCursor()

    def reveal_mark(self) -> None:
        """Scroll only if the mark is near an edge, so that the code stays still within a loop."""
        for mark in self.extraSelections():
            box = self.cursorRect(mark.cursor)
            margin = _LINES_AROUND_MARK * box.height()
            if box.top() < margin or box.bottom() > self.viewport().height() - margin:
                self.go_to_mark()

    def _place_gutter(self) -> None:
        widest = "▶" + "9" * max(2, len(str(self.blockCount())))
        width, box = self.fontMetrics().horizontalAdvance(widest) + _PADDING, self.contentsRect()
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(box.left(), box.top(), width, self.viewport().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.hasFocus():  # A note about an error may have taken some of the height.
            self.ensureCursorVisible()
        self._place_gutter()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.highlighter.refresh()
            self.mark(self.marked_line, self.mark_colour)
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
                painter.setPen(
                    QColor(getattr(colours, field.mark_colour if is_marked else "muted"))
                )
                place = QRect(0, box.top(), self.width() - _PADDING // 2, box.height())
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, "▶" * is_marked + str(number))
                block = block.next()


class Highlighter(QSyntaxHighlighter):
    """Qt asks line by line, but a comment or a string can span many, so all is lexed at once."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._language = ""
        self._lexed: object = None
        self._spans: dict[int, list[tuple[int, int, str]]] = {}
        self._soon = Throttle(self, _DELAY_MS, self.refresh)
        document.contentsChanged.connect(self._soon.request)

    def set_language(self, language: str) -> None:
        """Choose the language by its name in Pygments."""
        self._language = language
        self._soon.request()

    def refresh(self) -> None:
        document = self.document()
        text = document.toPlainText()[:_MOST_CHARACTERS] if document else ""
        if (wanted := (text, self._language, theme.current())) != self._lexed:
            self._lexed = wanted
            self._spans = _spans_by_line(text, self._language) if text and self._language else {}
            self.rehighlight()

    def highlightBlock(self, text: str) -> None:
        for start, length, colour in self._spans.get(self.currentBlock().blockNumber(), ()):
            self.setFormat(start, length, QColor(colour))


def _spans_by_line(text: str, language: str) -> dict[int, list[tuple[int, int, str]]]:
    from pygments.lexers import get_lexer_by_name  # Importing it at the top would slow every start.

    spans, line, column = defaultdict(list), 0, 0
    for token, value in get_lexer_by_name(language, stripnl=False).get_tokens(text):
        for number, part in enumerate(value.split("\n")):
            line, column = (line + 1, 0) if number else (line, column)
            length = len(part.encode("utf-16-le", "surrogatepass")) // 2  # Qt counts UTF-16 units.
            if colour := _colour_of(token):
                spans[line].append((column, length, colour))
            column += length
    return spans


def _colour_of(token: "_TokenType") -> str | None:
    colours = theme.current()
    by_kind = {
        ("Comment", "Preproc"): colours.warning,
        ("Comment",): colours.muted,
        ("Keyword",): colours.accent_text,
        ("Literal", "String"): colours.good,
        ("Literal",): colours.warning,
    }
    return next((colour for kind, colour in by_kind.items() if token[: len(kind)] == kind), None)
