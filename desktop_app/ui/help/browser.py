"""One page of Markdown, set for reading."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from desktop_app.ui.help import pages
from desktop_app.ui.kit import theme

_MARGIN = 16
_WIDEST_PICTURE = 800


class Browser(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._page = QTextDocument(self)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        scale, image = self.devicePixelRatioF(), QImage(str(pages.FOLDER / QUrl(name).path()))
        room = min(self.viewport().width() - 4 * _MARGIN, _WIDEST_PICTURE)
        width = min(image.width(), round(room * scale))
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(scale)
        return image

    def show_page(self, markdown: str) -> None:
        """Format the page before showing it, as Qt loses paragraphs that change during layout."""
        old, self._page = self._page, QTextDocument(self)
        features = QTextDocument.MarkdownFeature
        self._page.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self._page.setDocumentMargin(_MARGIN)
        for block in self._blocks():
            _space(block)
        for frame in self._page.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule(frame)
        self.setDocument(self._page)
        old.deleteLater()

    def go_to(self, anchor: str) -> None:
        for block in self._blocks():
            if block.blockFormat().headingLevel() and pages.anchor_of(block.text()) == anchor:
                # Coming from the end puts the heading at the top.
                self.moveCursor(QTextCursor.MoveOperation.End)
                self.setTextCursor(QTextCursor(block))
                return

    def go_to_text(self, text: str) -> bool:
        if is_found := self.find(text):
            bar = self.verticalScrollBar()
            # This forces the whole page to be laid out.
            self.document().documentLayout().documentSize()
            bar.setValue(bar.value() + self.cursorRect().top() - self.viewport().height() // 4)
        return is_found

    def scroll_to(self, position: int) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)  # This forces the whole page to be laid out.
        self.verticalScrollBar().setValue(position)

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self._page.findBlockByNumber, range(self._page.blockCount()))


def _space(block: QTextBlock) -> None:
    """Style a heading or a code block by hand, as Qt's Markdown takes no style sheet."""
    look = block.blockFormat()
    if look.headingLevel():
        look.setTopMargin(18)
        look.setBottomMargin(8)
    elif look.nonBreakableLines():
        look.setNonBreakableLines(False)
        look.setBackground(QColor(theme.current().window))
    else:
        return
    QTextCursor(block).setBlockFormat(look)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setCellPadding(5)
    look.setCellSpacing(0)
    look.setBorderCollapse(False)
    look.setBorder(0.5)
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(QColor(theme.current().border))
    look.setTopMargin(8)
    look.setBottomMargin(8)
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(look)
