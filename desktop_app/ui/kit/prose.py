"""Wrapped text in which code, written between backticks, is set in a fixed font."""

import re
from math import ceil

from PySide6.QtCore import QSize
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.ui.kit import theme
from desktop_app.ui.kit.widgets import fixed_font

_CODE = re.compile(r"(?<!')`([^`\n]+)`")  # A backtick in quotes is a value of the program's.
_GAP_IN_CELL = re.compile(r"(?<=\d,) (?=-?\d+[,)])")  # A line must not break inside "(2, 3)".
_CODE_TINT = 22


def without_backticks(text: str) -> str:
    return _CODE.sub(r"\1", text)


class Prose(QWidget):
    """The text may quote a program, so it is inserted piece by piece and never read as markup."""

    def __init__(self, scale: float = 1) -> None:
        super().__init__()
        self._text, self._scale = "", scale
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def text(self) -> str:
        return self._text

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(without_backticks(text))
            self.updateGeometry()
            self.update()
        self.setVisible(bool(text))

    def laid_out(self, width: int) -> QTextDocument:
        document, font = QTextDocument(), self.font()
        font.setPointSizeF(font.pointSizeF() * self._scale)
        document.setDefaultFont(font)
        document.setDocumentMargin(0)
        words, tint = QTextCharFormat(), QColor(theme.current().text)
        words.setForeground(tint)
        code = QTextCharFormat(words)
        code.setFontFamilies(fixed_font().families())
        tint.setAlpha(_CODE_TINT)
        code.setBackground(tint)
        cursor = QTextCursor(document)
        for number, piece in enumerate(_CODE.split(_GAP_IN_CELL.sub("\u00a0", self._text))):
            cursor.insertText(piece, code if number % 2 else words)
        document.setTextWidth(width)
        return document

    def heightForWidth(self, width: int) -> int:
        return ceil(self.laid_out(width).size().height())

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.laid_out(self.width()).drawContents(painter)
