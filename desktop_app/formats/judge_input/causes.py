"""Diagnosing two causes of unreadable input: a wrong encoding, and line numbers from a blog."""

import re

from desktop_app.formats.judge_input.text import InputError, Mismatch
from desktop_app.text import Message

_UNDECODED = re.compile("[\ufffd\0]")
# This matches numbers parted by an undecoded character, such as a full-width space in GBK.
_GARBLED_HEADER = re.compile(r"^ *+\d++ *+[\ufffd\0]++ *+\d[\d \ufffd\0]*+$", re.MULTILINE)
_LONGEST_POST = 200_000  # A text of more characters is not from a blog.


def undecodable(text: str, error: InputError | None) -> InputError | None:
    """Blame the encoding if it garbled the faulty line, a header, or the whole text."""
    if not (garbled := _UNDECODED.search(text)):
        return None
    cause = Message("the file is in an encoding that we cannot tell; save it as UTF-8")
    if header := _GARBLED_HEADER.search(text):
        return Mismatch(header.start(), cause).located(text)
    if error is None:
        return Mismatch(garbled.start(), cause).located(text)
    line = re.match(rf"(?:[^\n]*+\n){{{error.line - 1}}}+([^\n]*+)", text)
    is_garbled = line and _UNDECODED.search(line[1])
    return InputError(error.line, cause, error.position) if is_garbled else None


def without_line_numbers(text: str) -> tuple[str, InputError] | None:
    """If the lines are numbered from 1, give the text without that, and an error that says so."""
    lines = text.split("\n") if len(text) <= _LONGEST_POST else []
    for first, line in enumerate(lines):
        if _unnumbered(line, 1) is not None and len(run := _run_from(lines, first)) > 1:
            cause = Message("the lines are numbered, as on a blog; copy them without the numbers")
            kept = [run.get(index, line) for index, line in enumerate(lines)]
            return "\n".join(kept), InputError(first + 1, cause)
    return None


def _run_from(lines: list[str], first: int) -> dict[int, str]:
    run: dict[int, str] = {}
    for index in range(first, len(lines)):
        if (rest := _unnumbered(lines[index], len(run) + 1)) is not None:
            run[index] = rest
        elif lines[index].strip():
            break
    return run


def _unnumbered(line: str, number: int) -> str | None:
    line, digits = line.lstrip(" ").lstrip("0"), str(number)
    if not line.startswith(digits):
        return None
    return re.sub(r"^ ?[.:|)、](?= |$)", "", line.removeprefix(digits))
