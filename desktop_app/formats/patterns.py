"""The kinds of line in judge input. Quantifiers are possessive, so that no text can be slow."""

import re

_GAP = r"(?: *+[,，] *+| ++)"
_NUMBER = r"\d{1,18}+"
_SIZE = rf"(?!0++(?!\d)){_NUMBER}"
_SYMBOLS = ".#*@^|＃＊．"  # Cells in some problem, and rare side by side in prose.
_END = r"[,，]?+ *+$"

NUMBERS_LINE = re.compile(rf"^ *+{_NUMBER}(?:{_GAP}{_NUMBER})++{_END}", re.MULTILINE)
COUNT = re.compile(rf"{_NUMBER}$")
NO_CASES = re.compile(r"\s*+0 ++0\s*+$")
FENCE = re.compile(r"```|~~~")
OUTPUT_TITLE = re.compile(r"output|answer|输出|輸出|答案", re.IGNORECASE)

_HEADER = re.compile(rf"^ *+{_SIZE}{_GAP}{_SIZE}{_END}", re.MULTILINE)
_HEADER_WITH_T = re.compile(rf"^ *+{_SIZE}{_GAP}{_SIZE}{_GAP}{_NUMBER}{_END}", re.MULTILINE)
_DIGITS = re.compile(r"\d+")


def header_line(with_deadline: bool) -> re.Pattern[str]:
    return _HEADER_WITH_T if with_deadline else _HEADER


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in _DIGITS.findall(text)]


def row_line(alphabet: str, columns: int) -> re.Pattern[str]:
    """A line of exactly this many tiles."""
    return re.compile(rf"^ *+(?:[{re.escape(alphabet)}] *+){{{columns}}}+$", re.MULTILINE)


def line_with_start(alphabet: str, start: str) -> re.Pattern[str]:
    """A line of tiles with the start among them, and not a mere number or rule of stars."""
    start, tiles = re.escape(start), re.escape(alphabet)
    return re.compile(rf"^(?=[^\n{start}]*+{start})(?![\d {start}]*+$)[{tiles} ]++$", re.MULTILINE)


def header_with_rows(alphabet: str) -> re.Pattern[str]:
    """A case, however faulty: two sizes, then cells on that line or the next."""
    tile, symbol = f"[{re.escape(alphabet)}]", f"[{re.escape(_SYMBOLS)}]"
    cells = rf"[^\n]*?(?:{symbol} *+{tile}|{tile} *+{symbol}|{symbol}{{2}})"
    sizes = rf"^ *+{_SIZE}{_GAP}{_SIZE}[\d ,，]*+"
    pair = rf"{tile}{{2}}(?![^\W\d])"
    return re.compile(
        rf"{sizes}(?:{cells}|{pair}|[^\n]*+\s*+(?:{tile}|{symbol}|{cells}))", re.MULTILINE
    )
