"""Converts between a timeline's count (of depths, states or moves) and substeps."""

from bisect import bisect_left
from itertools import pairwise

from desktop_app.search.textbook import TextbookSearch
from desktop_app.ui.state.view import Pace


def substep_at(textbook: TextbookSearch, pace: Pace, time: int) -> int:
    if pace is Pace.DEPTH:
        turn = bisect_left(textbook.turn_ends, time, key=textbook.depth_at)
        return textbook.turn_ends[min(turn, len(textbook.turn_ends) - 1)]
    return time if pace is Pace.MOVE else textbook.turn_ends[time]


def time_at(textbook: TextbookSearch, pace: Pace, substep: int) -> int:
    if pace is Pace.DEPTH:
        return textbook.depth_at(substep)
    return substep if pace is Pace.MOVE else textbook.turn_of(substep)


def extent_of(textbook: TextbookSearch, pace: Pace) -> tuple[int, list[int]]:
    """The last time, and those that a jump lands on: each new state, or each new depth."""
    ends = textbook.turn_ends
    if pace is Pace.MOVE:
        return ends[-1], [end + 1 for end in ends[:-1]]
    depths = enumerate(pairwise(map(textbook.depth_at, ends)), 1)
    return len(ends) - 1, [turn for turn, (before, now) in depths if now != before]
