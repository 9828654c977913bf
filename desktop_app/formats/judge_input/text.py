"""Decoding and normalising text, and a cursor over it whose errors can name their line."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import webencodings

from desktop_app.text import Message, UserError, excerpt

# Any white space but a line break, what web pages leave behind unseen, and a console's Ctrl+Z.
_ODD_SPACE = re.compile(r"[^\S\n ]|[\u200b-\u200d\u2060\ufeff\x1a]")
_PIECE = 256
_BLANKS, _LINE_END = re.compile(r"[ \n]*+"), re.compile(r" *+(?![^\n])")
# The marks of a comment, a quotation or a fence are keyed by a character that they all contain.
_MARKS = {
    "`": r"^ *+```++[A-Za-z+]*+(?= *+$)|`++",
    "~": r"^ *+~~~++[A-Za-z+]*+(?= *+$)",
    "/": r"^ *+(?:/\*++|//++)|\*/(?= *+$)",
    '"': r'^ *+"""|"""(?= *+$)',
    "'": r"^ *+'''|'''(?= *+$)",
    ">": r"^ *+>|^ *+(?:<!--|(?:<pre>|<code>){1,2})|(?:-->|(?:</code>|</pre>){1,2})(?= *+$)",
}


def decode(data: bytes) -> str:
    """Decode UTF-8, or what a byte-order mark says. Invalid bytes become U+FFFD."""
    text: str = webencodings.decode(data, "utf-8")[0]
    return text


def decode_strictly(data: bytes) -> str:
    """Refuse invalid bytes. Use this for files with names, which must not be saved garbled."""
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        cause = Message(
            "the file is not in UTF-8, but perhaps in GBK or ANSI; "
            "open it in a text editor and save it as UTF-8"
        )
        raise InputError(before.count("\n") + 1, cause) from None
    return text


def tidy(text: str) -> str:
    """Apply NFKC, and turn every line break into LF and every other blank into a space."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        # Normalise in pieces, as a run of accents takes time quadratic in its length.
        pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
        text = "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])
    if not text.isascii() or any(blank in text for blank in "\t\v\f\x1a"):
        text = _ODD_SPACE.sub(" ", text)
    return text


def without_marks(text: str, alphabet: str) -> str:
    """Blank out the marks that cannot be tiles. Every offset stays as it was."""
    for sign, marks in _MARKS.items():
        if sign in text and sign not in alphabet:
            text = re.sub(marks, lambda mark: " " * len(mark[0]), text, flags=re.MULTILINE)
    return text


class InputError(UserError):
    """A fault at a place in a text. Lines count from 1."""

    def __init__(self, line: int, cause: Message, position: int = 0) -> None:
        super().__init__(Message("line {line}: {cause}", line=line, cause=cause))
        self.line, self.cause = line, cause
        self.position = position  # How far reading got.


class Mismatch(Exception):
    """A failure at an offset. Finding its line takes time, so that is left until it is reported."""

    def __init__(self, position: int, cause: Message, blamed: int | None = None) -> None:
        """`blamed` is an offset on the line to name, if that is not where reading got to."""
        self.position, self.cause = position, cause
        self._blamed = position if blamed is None else blamed

    def located(self, text: str) -> InputError:
        line = text.count("\n", 0, self._blamed) + 1 + (self._blamed > len(text))
        return InputError(line, self.cause, self.position)


class Cursor:
    """A position in a text. It keeps no list of lines, as there may be sixty million."""

    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0
        self._line = range(0)  # The rest of the line last looked at, which may be very long.

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.position)

    def next_word(self) -> int:
        blanks = self.match(_BLANKS)
        return blanks.end() if blanks else self.position

    def skip_blanks(self) -> bool:
        """Move to the next word, and tell whether there is one."""
        self.position = self.next_word()
        return self.position < len(self.text)

    def is_line_end(self, position: int) -> bool:
        return _LINE_END.match(self.text, position) is not None

    def line_end(self) -> int:
        """Find the end of the line that the next word is on."""
        if (start := self.next_word()) not in self._line:
            end = self.text.find("\n", start)
            self._line = range(start, len(self.text) if end < 0 else end)
        return self._line.stop

    def peek(self) -> str:
        """Give the text from the next word to the end of its line, or nothing at the very end."""
        return self.text[self.next_word() : self.line_end()].rstrip(" ")

    def take_line(self) -> None:
        self.position = self.line_end()

    def line_number(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1

    def expected(self, what: Message, *, in_line: bool = False, at: int | None = None) -> Mismatch:
        """Say what stands at the cursor, or at another offset, in place of what was expected."""
        if in_line and self.is_line_end(self.position):
            cause = Message("expected {what}, found the end of the line", what=what)
            return Mismatch(self.position, cause)
        start = self.next_word() if at is None else at
        if found := self.text[start : start + 80].partition("\n")[0].rstrip(" "):
            cause = Message("expected {what}, found '{found}'", what=what, found=excerpt(found))
            return Mismatch(start, cause)
        cause = Message("expected {what}, found the end of the input", what=what)
        return Mismatch(start, cause, (self.text.find("\n", self.position) + 1) or start + 1)

    @contextmanager
    def blaming(self, position: int) -> Iterator[None]:
        """Give an offset to an error that has none, such as a limit's."""
        try:
            yield
        except UserError as error:
            raise Mismatch(position, error.message) from None
