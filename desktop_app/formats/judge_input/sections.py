"""The sections of a pasted page, known by their titles in English, Chinese, Japanese or Korean."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from desktop_app.formats.judge_input.text import Cursor, tidy
from desktop_app.problems.problem import Sample
from desktop_app.text import Message, excerpt

_INPUT = "input|输入|輸入|入力|입력"
_OUTPUT = "output|answer|输出|輸出|答案|出力|출력"
_EXPECTED = "expected(?: output| answer)?|[预預]期(?:结果|結果|输出|輸出)"
_REMARK = "explanation|constraints|note|hint|解释|解釋|说明|說明|提示|解説|説明|설명|힌트"
_SAMPLE = "sample|example|test|case|standard|[样樣示范範用]?例|测试|数据|结果|サンプル|예제|예시"
_COPY = "copy|复制|複製|コピー|복사"
_MARKS = r"[ #*_>=`/.()\[\]【】「」-]++"
_AFFIXES = rf"(?:{_MARKS}|\d++|{_SAMPLE}|{_COPY}){{0,12}}+"
_FLAGS = re.IGNORECASE | re.MULTILINE

# A title is a whole line, or the start of one up to a colon.
_TITLE = (
    rf"{_AFFIXES}(?:(?P<INPUT>{_INPUT})|(?P<REMARK>{_REMARK})"
    rf"|(?P<OUTPUT>(?:{_OUTPUT})(?: for (?:the )?sample input)?|{_EXPECTED}))"
    rf"{_AFFIXES}(?::(?:\*\*)?+|$)(?:\s*+(?:{_COPY}) *+$)?+"
)
# A title with its sample on the same line. A bare number after it belongs to the sample.
_LEADING_TITLE = (
    rf"(?:(?:{_SAMPLE}) ?)?+(?:(?P<INPUT>{_INPUT})|(?P<OUTPUT>{_OUTPUT})) ?(?:{_SAMPLE})?+ ?"
    rf"(?:# ?\d++|\d++ *+(?=:|{_COPY}))?+ ?(?:{_COPY})?+:?+(?(INPUT)(?= *+\d++[ ,]++\d))"
)
_FENCE_OR_BUTTON = rf"^ *(?:```|~~~|(?:{_COPY}) *$).*\n?"
_MOST_NOTED = 3  # A file may have other text after each of thousands of cases.


class Section(Enum):
    INPUT = 1
    OUTPUT = 2
    REMARK = 3


class Title(NamedTuple):
    kind: Section
    end: int


def title_at(cursor: Cursor) -> Title | None:
    """Recognise a title at the cursor, which stands at a word."""
    before = cursor.text[max(0, cursor.position - 40) : cursor.position].rstrip(" ")
    is_in_line = bool(before[-1:].strip())
    # The patterns are slow to compile, and clean input never needs them.
    leading, whole = (cursor.match(re.compile(each, _FLAGS)) for each in (_LEADING_TITLE, _TITLE))
    is_leading = leading and (is_in_line or (leading["INPUT"] and not whole))
    found = leading if is_leading else whole
    return Title(Section[str(found.lastgroup)], found.end()) if found else None


def samples_of_page(page: str, first_output: str = "") -> list[Sample]:
    """Cut a page into samples at its titles, for a problem whose layout is not known yet."""
    sections = [(kind, text) for kind, text in _sections(page) if text]
    wanted = Section.INPUT if any(kind is Section.INPUT for kind, _ in sections) else None
    samples: list[Sample] = []
    for kind, text in sections:
        if kind is wanted:
            samples.append(Sample(text))
        elif kind is Section.OUTPUT and samples:
            samples[-1] = samples[-1]._replace(output=text)
    # Only a line above the output is its title, as an answer may well begin with "Answer:".
    above, _, below = (output := tidy(first_output).strip()).partition("\n")
    title = title_at(Cursor(above))
    output = _cleaned(below if below and title and title.end == len(above) else output)
    return [samples[0]._replace(output=output), *samples[1:]] if samples and output else samples


def _sections(page: str) -> Iterator[tuple[Section | None, str]]:
    cursor, kind, start = Cursor(tidy(page)), None, 0
    while cursor.skip_blanks():
        if title := title_at(cursor):
            yield kind, _cleaned(cursor.text[start : cursor.position])
            kind, start, cursor.position = title.kind, title.end, title.end
        if not cursor.is_line_end(cursor.position):
            cursor.take_line()
    yield kind, _cleaned(cursor.text[start:])


def _cleaned(text: str) -> str:
    lines = [
        line.strip()
        for line in re.sub(_FENCE_OR_BUTTON, "", text, flags=_FLAGS).strip().split("\n")
    ]
    return "".join(f"{line}\n" for line in lines) if any(lines) else ""


class Skipped:
    """The stretches of a text that hold no case, and the notes that name their lines."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._stretch: range | None = None
        self.notes: list[Message] = []

    def add(self, start: int) -> None:
        """Record that the text from this offset up to the cursor was skipped."""
        first = self._stretch.start if self._stretch else start
        self._stretch = range(first, self._cursor.position)

    def end_stretch(self) -> None:
        stretch, self._stretch = self._stretch, None
        if stretch and len(self.notes) == _MOST_NOTED:
            self.notes.append(Message("Skipped more such lines further on."))
        elif stretch and len(self.notes) < _MOST_NOTED:
            self.notes.append(self._note(stretch))

    def _note(self, stretch: range) -> Message:
        first, last = map(self._cursor.line_number, (stretch.start, stretch.stop - 1))
        opening = self._cursor.text[stretch.start : stretch.stop][:80]
        text = excerpt(opening.partition("\n")[0].strip())
        if first == last:
            return Message("Skipped line {line}: '{text}'.", line=first, text=text)
        return Message(
            "Skipped lines {first} to {last}, from '{text}'.", first=first, last=last, text=text
        )
