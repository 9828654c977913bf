"""Colouring code by Pygments's tokens."""

from collections import defaultdict
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextDocument

from desktop_app.ui.kit import theme
from desktop_app.ui.kit.throttle import Throttle

if TYPE_CHECKING:
    from pygments.token import _TokenType

_MOST_CHARACTERS = 30_000  # Lexing more would be felt between keys.
_DELAY_MS = 150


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
        """By Pygments's name for it."""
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
    from pygments.lexers import get_lexer_by_name  # Not at the top: it would slow every start.

    spans, line, column = defaultdict(list), 0, 0
    for token, value in get_lexer_by_name(language, stripnl=False).get_tokens(text):
        for number, part in enumerate(value.split("\n")):
            line, column = (line + 1, 0) if number else (line, column)
            length = len(part.encode("utf-16-le", "surrogatepass")) // 2  # As Qt counts.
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
