"""A sample as lines of words, before its layout is known."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.problems.layout import Cells

COMPASSES = ("NESW", "URDL", "nesw", "urdl", "^>v<")
_NUMBER = re.compile(r"-?[0-9]{1,10}")
_LETTER = re.compile(r"[A-Za-z^<>]")


def compass_of(letters: Sequence[str]) -> str:
    """Give the four letters of directions that these are among, or nothing."""
    return next((each for each in COMPASSES if letters and set(letters) <= set(each)), "")


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


class Row(NamedTuple):
    """A line of a sample that is not blank."""

    line: int  # It counts from 1.
    words: list[str]

    @property
    def is_numbers(self) -> bool:
        return all(map(is_number, self.words))

    @property
    def is_fields(self) -> bool:
        """Tell whether it is numbers, but for directions or for one letter among them."""
        others = [word for word in self.words if not is_number(word)]
        has_one_letter = len(others) == 1 < len(self.words) and _LETTER.fullmatch(others[0])
        return bool(not others or has_one_letter or compass_of(others))

    @property
    def kind(self) -> Cells:
        return Cells.PACKED if len(self.words) == 1 else Cells.SPACED

    def cells(self, kind: Cells) -> Sequence[str]:
        if kind.are_words:
            return self.words
        return self.words[0] if len(self.words) == 1 else ()


def rows_of(text: str) -> list[Row]:
    lines = enumerate(text.split("\n"), 1)
    return [Row(number, line.split()) for number, line in lines if line.strip()]
