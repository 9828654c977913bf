"""Two causes of failure that the faulty line alone does not show."""

import re

from desktop_app.formats.judge_input.text import InputError, Mismatch
from desktop_app.text import Message

_UNDECODED = re.compile("[\ufffd\0]")
# Digits and blanks with such a character among them: a header with a full-width space, say.
_SPOILT_NUMBERS = re.compile(r"^ *+\d++ *+[\ufffd\0]++ *+\d[\d \ufffd\0]*+$", re.MULTILINE)
_LONGEST_POST = 200_000  # Characters. No blog numbers more.


def undecodable(text: str, error: InputError | None) -> InputError | None:
    """An error that names the encoding, if that spoilt the faulty line, a header, or everything."""
    if not (spoilt := _UNDECODED.search(text)):
        return None
    cause = Message("the file is in an encoding that we cannot tell; save it as UTF-8")
    if header := _SPOILT_NUMBERS.search(text):
        return Mismatch(header.start(), cause).located(text)
    if error is None:
        return Mismatch(spoilt.start(), cause).located(text)
    line = re.match(rf"(?:[^\n]*+\n){{{error.line - 1}}}+([^\n]*+)", text)
    is_spoilt = line and _UNDECODED.search(line[1])
    return InputError(error.line, cause, error.position) if is_spoilt else None


def without_line_numbers(text: str) -> tuple[str, InputError] | None:
    """If lines are numbered from 1: the text without that, and the error that would name it."""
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
