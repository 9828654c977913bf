"""Pasted samples, and what they come to under a layout before anything is known of the tiles."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.formats.judge_input.cells import AnyTiles
from desktop_app.formats.judge_input.match import GRID, MatchedCase, Part, match
from desktop_app.formats.judge_input.sections import samples_of_page
from desktop_app.formats.judge_input.text import Mismatch
from desktop_app.limits import MAX_PROBLEM_BYTES, LimitError
from desktop_app.problems.layout import Layout
from desktop_app.problems.problem import Sample
from desktop_app.text import Message

MOST_CHARACTERS = MAX_PROBLEM_BYTES * 3 // 4  # The rest of the file is for the rules.


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        text = Message(
            "samples are kept in the problem's file, and may have {limit:,} characters in all",
            limit=MOST_CHARACTERS,
        )
        raise LimitError(text)


def samples_in(text: str, output: str = "") -> list[Sample]:
    """Split a page into samples at titles such as "Sample Input 2". `output` is the first's."""
    check_length(len(text) + len(output))
    return samples_of_page(text, output)


_BLANK_LINE = re.compile(r" *+\n *+\n")


class SampleCase(NamedTuple):
    values: dict[str, int]
    grid: list[Sequence[str]]
    sizes: tuple[int, int, int]  # The rows of a floor, the columns, and the floors.
    has_blank_inside: bool
    is_before_blank: bool


class Fit(NamedTuple):
    """A layout, with the cases and parts that it finds in each sample."""

    layout: Layout
    samples: list[list[SampleCase]]
    parts: list[list[Part]]

    @property
    def cases(self) -> list[SampleCase]:
        return [case for cases in self.samples for case in cases]

    @property
    def tallies(self) -> list[Counter[str]]:
        """Count each kind of cell in each case."""
        return [Counter(cell for row in case.grid for cell in row) for case in self.cases]


def fit_of(layout: Layout, texts: Sequence[str]) -> Fit | None:
    """Give None unless the layout accounts for every word of every text."""
    fit = Fit(layout, [], [])
    for text in texts:
        tiles = AnyTiles(layout.cells)
        try:
            cases, parts = match(layout, tiles, text)
        except Mismatch:
            return None
        fit.samples.append([_seen(case, list(tiles.words), text.rstrip()) for case in cases])
        fit.parts.append(parts)
    return fit


def _seen(case: MatchedCase, words: Sequence[str], text: str) -> SampleCase:
    maze, drawn = case.maze, [part for part in case.parts if part.name == GRID]
    starts = range(0, len(maze.cells), maze.columns) if drawn else ()
    return SampleCase(
        case.values,
        [[words[tile] for tile in maze.cells[at : at + maze.columns]] for at in starts],
        (maze.floor_rows, maze.columns, maze.floors),
        any(_BLANK_LINE.search(text, part.start, part.end) for part in drawn),
        _BLANK_LINE.match(text, case.parts[-1].end) is not None,
    )
