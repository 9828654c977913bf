"""A problem file as TOML: its limits, its syntax, and the line that a key is on."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from desktop_app.limits import MAX_BRACKETS, MAX_LINE, MAX_PROBLEM_BYTES, LimitError
from desktop_app.rules.model import Keys, RuleError
from desktop_app.rules.syntax import NOT_PLAIN, instead
from desktop_app.text import Message, excerpt

# Strings and comments are matched only so that the brackets and line breaks in them are not.
_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?|#.*+|[\[\]{}\n]"""
)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_UNQUOTED_KEY = re.compile(r"""\s*[^\w\s"'\[][^=]*=""")
_UNQUOTED = Message('put the name before the = in quotes, as in "#" = "wall"')


def check_problem_size(size: int) -> None:
    if size > MAX_PROBLEM_BYTES:
        raise LimitError(
            Message("a problem file is limited to {limit} KiB", limit=MAX_PROBLEM_BYTES // 2**10)
        )


class TomlText:
    def __init__(self, text: str) -> None:
        check_problem_size(len(text))
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self._lines = self.text.split("\n")
        for number, line in enumerate(self._lines, 1):
            _check_line(number, line)
            _check_wall(number, line)
        self._ends = list(self._statement_ends())
        try:
            self.data = tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from None

    def _statement_ends(self) -> Iterator[int]:
        """Give the lines on which a TOML statement ends."""
        line, depth = 1, 0
        for token in _TOKEN.findall(self.text + "\n"):
            depth += (token in "[{") - (token in "]}")
            if depth > MAX_BRACKETS:
                cause = Message("brackets are nested more than {limit} deep", limit=MAX_BRACKETS)
                raise RuleError(line, cause)
            if token == "\n" and depth == 0:
                yield line
            line += token.count("\n")

    def _syntax_error(self, text: str) -> RuleError:
        position = _POSITION.search(text)
        unclosed = min(max(self._ends, default=0) + 1, len(self._lines))
        number = int(position[1]) if position and position[1] else unclosed
        line, detail = self._lines[number - 1], _POSITION.sub("", text)
        unquoted = re.sub(r'"[^"]*"', "", line)
        if not re.sub(r"#.*|\w", "", unquoted).isascii():
            cause = NOT_PLAIN
        elif wrong := re.search(r"\b(True|False)\b|//", unquoted):
            cause = instead(wrong[1].lower() if wrong[1] else "#", wrong[0])
        elif unquoted.count("{") > unquoted.count("}"):
            cause = Message("a table in braces must stay on one line; or give it a [heading]")
        elif "Cannot" in detail or "Duplicate" in detail:
            cause = Message("this is given twice: '{text}'", text=excerpt(line.strip()))
        elif _UNQUOTED_KEY.match(line):
            cause = _UNQUOTED
        elif detail == "Invalid value":
            cause = Message('put the text after the = in quotes, as in rows = "1..20"')
        else:
            cause = Message(
                "cannot read '{text}' ({detail})",
                text=excerpt(line.strip()),
                detail=excerpt(detail, 80),
            )
        return RuleError(number, cause)

    def find_line(self, keys: Keys, quoted: str) -> int:
        """tomllib keeps no positions, so look for the shortest beginning that has the key.

        A key that is missing, or came from a ready-made tile, gets the line of what holds it.
        """
        depth = _depth_of(keys, self.data)
        if depth == 0:
            return 1

        def has_key(end: int) -> bool:
            return _depth_of(keys, tomllib.loads("\n".join(self._lines[:end]))) == depth

        index = bisect_left(self._ends, True, key=has_key)
        lines = range(self._ends[index - 1] + 1 if index else 1, self._ends[index] + 1)
        whole = (n for n in lines if quoted and self._lines[n - 1].strip() == quoted)
        partly = (n for n in lines if quoted in self._lines[n - 1])
        return next(whole, None) or next(partly, lines.start)


def _check_line(number: int, line: str) -> None:
    if len(line) > MAX_LINE:
        cause = Message("a line is limited to {limit:,} characters", limit=MAX_LINE)
        raise RuleError(number, cause)
    if re.search("[\ufffd\0\ud800-\udfff]", line):
        cause = Message("the file is in an encoding that we cannot tell; save it as UTF-8")
        raise RuleError(number, cause)


def _check_wall(number: int, line: str) -> None:
    """Refuse an unquoted `# = "wall"`, which TOML would silently take for a comment."""
    if re.match(r"""\s*#\s*=\s*["'{]""", line):
        raise RuleError(number, _UNQUOTED)


def _depth_of(keys: Keys, data: Any) -> int:
    for depth, key in enumerate(keys):
        if not isinstance(data, dict) or key not in data:
            return depth
        data = data[key]
    return len(keys)
