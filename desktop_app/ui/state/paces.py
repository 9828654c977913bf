"""Between a timeline's count, which is of depths, states or moves, and the search's own beats."""

from bisect import bisect_left
from itertools import pairwise

from desktop_app.search.textbook import Stepping
from desktop_app.ui.state.view import Pace


def beat_at(stepping: Stepping, pace: Pace, time: int) -> int:
    if pace is Pace.DEPTH:
        turn = bisect_left(stepping.turn_ends, time, key=stepping.depth_at)
        return stepping.turn_ends[min(turn, len(stepping.turn_ends) - 1)]
    return time if pace is Pace.MOVE else stepping.turn_ends[time]


def time_at(stepping: Stepping, pace: Pace, beat: int) -> int:
    if pace is Pace.DEPTH:
        return stepping.depth_at(beat)
    return beat if pace is Pace.MOVE else stepping.turn_of(beat)


def extent_of(stepping: Stepping, pace: Pace) -> tuple[int, list[int]]:
    """The last time, and those that a jump lands on: each new state, or each new depth."""
    ends = stepping.turn_ends
    if pace is Pace.MOVE:
        return ends[-1], [end + 1 for end in ends[:-1]]
    depths = enumerate(pairwise(map(stepping.depth_at, ends)), 1)
    return len(ends) - 1, [turn for turn, (before, now) in depths if now != before]
