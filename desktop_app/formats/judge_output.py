"""Cutting judge output into the answer to each case: a program's, or a pasted sample's."""

import re
from collections.abc import Sequence
from functools import cache

from desktop_app.problems.output import SPELT_ROUTE, Output, RouteLines
from desktop_app.text import GAP

_NUMBER = r"-?\d++"


def lines_of(text: str) -> list[str]:
    """Split output into lines, ignoring trailing white space and CR."""
    return [line.rstrip() for line in text.rstrip().split("\n")]


def answers_in(output: Output, text: str, expected: Sequence[str]) -> list[str] | None:
    """Give each case's answer without its prefix, or None if the output cannot be split."""
    lines, at, answers = lines_of(text), 0, []
    for number, right in enumerate(expected, 1):
        *above, beside = output.prefix_of(number).split("\n")
        above = [""] * (output.has_blank_between and number > 1) + above
        # Empty lines at the very end have been stripped, and may be all of an answer.
        lines += [""] * (at + len(above) + 1 - len(lines)) * (not right.strip())
        if lines[at : at + len(above)] != [line.rstrip() for line in above]:
            return None
        at += len(above)
        if at >= len(lines) or not lines[at].ljust(len(beside)).startswith(beside):
            return None
        lines[at] = lines[at][len(beside) :]
        end = len(lines) if number == len(expected) else _end_of_answer(output, lines, at, right)
        answers.append("\n".join(lines[at:end]))
        at = end
    # Otherwise the last case would be blamed for a line too many in an earlier one.
    most_lines = max(text.count("\n") for text in (expected[-1], output.none, _form(output)))
    is_overlong = len(expected) > 1 and not output.lines and answers[-1].count("\n") > most_lines
    return None if is_overlong else answers


def _form(output: Output) -> str:
    return "".join(output.around_route())


def _end_of_answer(output: Output, lines: list[str], at: int, right: str) -> int:
    """Find where an answer ends. It need not have as many lines as the expected one."""
    for known in (right, output.none):
        own = [line.rstrip() for line in known.split("\n")]
        if lines[at : at + len(own)] == own:
            return at + len(own)
    if not output.lines:
        return at + _form(output).count("\n") + 1
    before, after = (part.count("\n") for part in output.around_route())
    if not (before or after or output.prefix or output.has_blank_between):
        return at + right.count("\n") + 1  # Nothing shows where one route ends.
    end, pattern = at + before, _pattern(output.lines)
    while end < len(lines) and pattern.fullmatch(lines[end]):
        end += 1
    return max(end + after, at + 1)


def _pattern(lines: RouteLines) -> re.Pattern[str]:
    forms = filter(None, (lines.start, lines.step, lines.pause))
    return re.compile(
        "|".join("-?[0-9]{1,10}".join(map(re.escape, GAP.split(form)[::2])) for form in forms)
    )


def expected_answers(
    output: Output, text: str, start: int, count: int, *, is_titled: bool
) -> tuple[list[str], int]:
    """Take so many answers from an offset of a pasted text, and give where they end.

    They are known by the form of the output, loosely. Under an output title, a number will do
    for any answer, and there must be no more of them than there are cases.
    """
    answers, end, pattern = list[str](), start, _loose_answer(output, is_titled)
    while len(answers) < count and (answer := pattern.match(text, end)):
        answers.append(answer[1].strip())
        end = answer.end()
    has_more = is_titled and pattern.match(text, end)
    return (answers, end) if len(answers) == count and not has_more else ([], start)


@cache
def _loose_answer(output: Output, is_titled: bool) -> re.Pattern[str]:
    route = "".join(_loose_part(output, part) for part in output.route)
    prefix = _NUMBER.join(map(_loose, output.prefix.split("{case}")))
    forms = f"{route}|{_loose(output.none)}"
    if is_titled:
        forms, prefix = f"{forms}|{_NUMBER}", rf"[\s*]*+(?:{prefix})?"
    return re.compile(rf"\s*+{prefix}((?=\S)(?:{forms}))(?<=\S)[ *]*+$", re.MULTILINE)


def _loose_part(output: Output, part: str | int) -> str:
    if isinstance(part, str):
        return _loose(part)
    if part != SPELT_ROUTE:
        return _NUMBER
    if output.lines is None:
        return f"[{re.escape(output.letters)}]*+"
    lines = filter(None, (output.lines.start, output.lines.step, output.lines.pause))
    forms = (_NUMBER.join(map(_loose, re.split(r"\{\d\}", line))) for line in lines)
    return rf"(?:\s*+(?:{'|'.join(forms)}))*+"


def _loose(text: str) -> str:
    """Match the text with blanks of any kind between its words, or with none."""
    return r"(?:\s++(?=\S))?".join(map(re.escape, re.split(r"\s+", text)))
