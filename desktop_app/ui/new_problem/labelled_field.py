"""A field for a sample input, with each part of it tinted and named."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QMimeData, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextEdit

from desktop_app.formats.judge_input.match import Part
from desktop_app.new_problem.layout_questions import name_of
from desktop_app.new_problem.shapes import is_listed
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say
from desktop_app.ui.kit.text_field import TextField

_MOST_PARTS = 400
_GAP = 4
# Red is left out, as it would look like an error.
_TINTS = (*theme.ACCENTS[:2], *theme.ACCENTS[3:])


class LabelledField(TextField):
    pasted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setTabChangesFocus(True)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.parts: Sequence[Part] = ()

    def label(self, parts: Sequence[Part]) -> None:
        self._wrap_json()
        self.parts, marks = parts[:_MOST_PARTS], []
        for part in self.parts:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._cursor_at(part.start)
            mark.cursor.setPosition(part.end, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(self._tint(part))
            marks.append(mark)
        self.setExtraSelections(marks)
        self.viewport().update()

    def _wrap_json(self) -> None:
        """Wrap JSON, which comes on one long line whose end and labels would be out of sight."""
        mode = self.LineWrapMode
        self.setLineWrapMode(mode.WidgetWidth if is_listed(self.toPlainText()) else mode.NoWrap)

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor

    def _tint(self, part: Part) -> QColor:
        names = list(dict.fromkeys(each.name for each in self.parts))
        tint = QColor(_TINTS[names.index(part.name) % len(_TINTS)])
        tint.setAlpha(80)
        return tint

    def insertFromMimeData(self, source: QMimeData) -> None:
        super().insertFromMimeData(source)
        self.pasted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        blocks = groupby(self.parts, lambda part: self.document().findBlock(part.start))
        font = QFont()
        font.setPointSizeF(font.pointSizeF() * 0.85)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for block, parts in blocks:
                end = self.cursorRect(self._cursor_at(block.position() + block.length() - 1))
                left = max(end.right() + 3 * _GAP, self.viewport().width() // 5)
                is_last = block.position() + block.length() >= len(self.toPlainText().rstrip())
                if is_last and self.lineWrapMode() is self.LineWrapMode.WidgetWidth:
                    left, end = _GAP, end.translated(0, end.height() + _GAP)
                for part in parts:
                    left = self._paint_name(painter, part, left, end) + _GAP

    def _paint_name(self, painter: QPainter, part: Part, left: int, line: QRect) -> int:
        """Paint a part's name, and return the x of its right edge."""
        text = say(name_of(part.name))
        width = painter.fontMetrics().horizontalAdvance(text) + 2 * _GAP
        box = QRect(left, line.top(), width, line.height() - 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._tint(part))
        painter.drawRoundedRect(box, _GAP, _GAP)
        painter.setPen(QColor(theme.current().text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
        return box.right()
