"""The kinds of line in judge input. Quantifiers are possessive, so that no text can be slow."""

import re
from functools import cache

from desktop_app.problems.layout import SIZES, Layout, Line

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

_DIGITS = re.compile(r"\d+")


@cache
def fields_line(fields: Line) -> re.Pattern[str]:
    """A line with a number for each of these fields."""
    numbers = _GAP.join(_SIZE if field in SIZES else _NUMBER for field in fields)
    return re.compile(rf"^ *+{numbers}{_END}", re.MULTILINE)


def clean_header(layout: Layout) -> re.Pattern[str] | None:
    """From the end of one case to the end of the next one's header, in the commonest layout."""
    is_common = layout.before == (("rows", "columns", *layout.numbers),) and layout.has_grid
    if not is_common or layout.after or any(layout.terminator):
        return None
    numbers = r" ([0-9]{1,9})" * len(layout.numbers)
    return re.compile(rf"\n++([1-9][0-9]{{0,3}}) ([1-9][0-9]{{0,3}}){numbers}(?=\n)")


def numbers_in(text: str) -> list[int]:
    return list(map(int, _DIGITS.findall(text)))


def row_line(alphabet: str, columns: int) -> re.Pattern[str]:
    """A line of exactly this many tiles."""
    return re.compile(rf"^ *+(?:[{re.escape(alphabet)}] *+){{{columns}}}+$", re.MULTILINE)


def line_with_start(alphabet: str, start: str) -> re.Pattern[str]:
    """A line of tiles with a start among them, and not a mere number or rule of stars."""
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
