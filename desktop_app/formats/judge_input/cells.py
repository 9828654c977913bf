"""Decoding the rows of a grid into tiles, and explaining why a row cannot be decoded."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import repeat, takewhile

from desktop_app.formats.judge_input.text import Cursor, Mismatch
from desktop_app.limits import MAX_SIDE
from desktop_app.maze.maze import NO_TILE
from desktop_app.problems.layout import Cells
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, excerpt

# Word processors, input methods and typists put these characters in place of a tile.
_LOOK_ALIKES = {
    "-": "‐‑‒–—―−─ー一_",
    "|": "丨│¦ǀlI",
    ".": "。·•…,",
    "*": "∗×✱#",  # Judges write a wall as either of these two.
    "#": "*",
    "^": "ˆ∧",
    "0": "Oo〇",
    "1": "lI",
}


_PREFIX_LENGTH = 200  # So many characters of a line show what kind of line it is.
_WORD = re.compile(r"[^\W\d_]{2}|(?![A-Za-z])[^\W\d_]")  # Two letters, or one of another script.
_NUMBERING = re.compile(r"[#({\[]\d++[)}\]]?+:?+|\d++[.):、]")
# A row of another problem is one word with a usual maze symbol, but no name or ruled line.
_FOREIGN_ROW = re.compile(r"(?!.*[a-z]{3}|(.)\1*+$)(?=.*[.#*@].)[!-~]++")
_PAIR = re.compile(r"\[[-0-9, ]*+\]?+")
_CASE_AT_END = re.compile(r"(?<!\d)\d++[ ,]++\d++ ++([^ ]*[^\d ][^ ]*+)$")


class Tiles:
    """The cells of one problem's input, as the matcher needs to know them."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._decoding = problem, problem.decoding
        self.are_words = problem.layout.cells.are_words
        self._has_long_words = problem.has_written_tiles
        self._without_known = str.maketrans("", "", f"{problem.alphabet}-0123456789")
        self._letters = {letter for _, letters in problem.layout.letters for letter in letters}

    def split(self, line: str) -> Sequence[str]:
        """Cut a row into cells. Where they are spaced numbers, `1 23` is two, and never three."""
        if self._has_long_words or (self.are_words and " " in line):
            return line.split(None, MAX_SIDE)
        return line.replace(" ", "")

    def decode(self, cells: Sequence[str]) -> bytes | None:
        """Give the tiles that characters or words stand for, or None if one stands for none."""
        if not isinstance(cells, str):
            tiles = bytes(map(self._problem.words.get, cells, repeat(NO_TILE)))
        else:
            tiles = cells.encode("ascii").translate(self._decoding) if cells.isascii() else b""
        return None if NO_TILE in tiles or not tiles else tiles

    def has(self, line: str) -> bool:
        """Tell whether a line is nothing but cells."""
        return self.decode(self.split(line)) is not None

    def row(self, cells: Sequence[str], columns: int, start: int) -> bytes:
        if len(cells) == columns and (tiles := self.decode(cells)):
            return tiles
        raise self.fault(cells, columns, start)

    def take_clean_rows(self, cursor: Cursor, rows: int, columns: int) -> bytes | None:
        """Take all the rows below the cursor at once, if they are just as a judge writes them."""
        width = 2 * columns if self.are_words else columns + 1
        start = cursor.position + 1
        block = cursor.text[start : start + rows * width]
        if self._has_long_words or not block.isascii() or block[width - 1 :: width] != "\n" * rows:
            return None
        if self.are_words:
            if block[1::2] != (" " * (columns - 1) + "\n") * rows:
                return None
            block = block[::2]
        tiles = block.encode("ascii").translate(self._decoding, b"\n")
        if len(tiles) != rows * columns or NO_TILE in tiles:
            return None
        cursor.position = start + rows * width - 1
        return tiles

    def is_data(self, line: str) -> bool:
        """Tell whether a line is numbers or cells, perhaps mistyped, and not prose."""
        line, alphabet = line[:_PREFIX_LENGTH], self._problem.alphabet
        if self._problem.layout.pairs and _PAIR.fullmatch(line):
            return True
        if self._letters:  # A letter that stands for a number counts as one.
            line = " ".join("0" if word in self._letters else word for word in line.split())
        packed = line.replace(" ", "").replace(",", "")
        unknown = packed.translate(self._without_known)
        if not unknown:  # Where every letter is a tile, words of unequal length are a sentence.
            lengths = {len(word) for word in line.replace(",", " ").split() if word.isalpha()}
            return len(lengths) < 2 and bool(packed.strip("-") or self.has(packed))
        if _NUMBERING.fullmatch(line):
            return False
        has_one_typo = len(unknown) == 1 and len(packed) > 1
        is_prose = not line[0].isdigit() and _WORD.search(line)
        if (has_one_typo and not is_prose) or _FOREIGN_ROW.fullmatch(line):
            return True
        if (end := _CASE_AT_END.search(line)) and len(end[1]) > 1 and self.has(end[1]):
            return True
        symbols = [character for character in alphabet if not character.isalpha()]
        return 2 * sum(map(packed.count, symbols)) > len(packed)

    def fault(self, cells: Sequence[str], columns: int, start: int) -> Mismatch:
        """Say how a row that begins at this offset goes wrong."""
        problem = self._problem
        if isinstance(cells, str):
            column = len(cells) - len(cells.lstrip(problem.alphabet))
            known, row = problem.alphabet, cells
        else:
            column = len(list(takewhile(problem.words.__contains__, cells)))
            known, row = " ".join(problem.words), " ".join(cells)
        if column < min(len(cells), columns) and (len(cells[column]) == 1 or len(cells) == columns):
            return Mismatch(start + column, _unknown_cell(problem, known, cells[column], column))
        return Mismatch(start + min(column, len(row) - 1), _wrong_width(row, len(cells), columns))


class AnyTiles(Tiles):
    """A decoder that accepts any cell, for samples whose tiles are not known yet."""

    def __init__(self, cells: Cells) -> None:
        self.are_words = self._has_long_words = cells.are_words
        self._decoding = bytes([NO_TILE]) * 256
        self.words: dict[str, int] = {}  # Each kind of cell that was met, with its number.

    def decode(self, cells: Sequence[str]) -> bytes | None:
        tiles = [self.words.setdefault(cell, len(self.words)) for cell in cells]
        return bytes(tiles) if len(self.words) < NO_TILE else None

    def is_data(self, line: str) -> bool:
        return bool(line)

    def fault(self, cells: Sequence[str], columns: int, start: int) -> Mismatch:
        row = cells if isinstance(cells, str) else " ".join(cells)
        return Mismatch(start, _wrong_width(row, len(cells), columns))


def _wrong_width(row: str, found: int, expected: int) -> Message:
    return Message(
        "expected a row of {expected} cells, found {found}: '{row}'",
        expected=expected,
        found=found,
        row=excerpt(row),
    )


def _unknown_cell(problem: Problem, known: str, cell: str, column: int) -> Message:
    cause = Message(
        "expected one of {alphabet} in column {column}, found '{found}'",
        alphabet=known,
        column=column + 1,
        found=excerpt(cell),
    )
    hint = _hint(problem, cell) if len(cell) == 1 and cell not in problem.alphabet else None
    return Message("{cause}; {hint}", cause=cause, hint=hint) if hint else cause


def _hint(problem: Problem, character: str) -> Message | None:
    if character in "\ufffd\0":
        return Message("the file is in an encoding that we cannot tell; save it as UTF-8")
    plain = unicodedata.normalize("NFKC", character)
    alike = [meant for meant, others in _LOOK_ALIKES.items() if character in others]
    for meant in (plain, plain.swapcase(), *alike):
        if meant in problem.rules.by_character:
            name = problem.rules.tiles[problem.rules.by_character[meant]].name
            return Message("probably '{meant}' ({name}) was meant", meant=meant, name=name)
    return None
