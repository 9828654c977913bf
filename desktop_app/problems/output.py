"""How a problem's judge output is written."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.rules.model import Bound

SPELT_ROUTE = -1
LINE_GAPS = ("row", "column", "from.row", "from.column", "time")


class Deadline(NamedTuple):
    bound: Bound
    is_inclusive: bool


class RouteLines(NamedTuple):
    """A route as lines. Each is a `str.format` template of ours, whose gaps index LINE_GAPS."""

    start: str
    step: str
    pause: str
    counts_from: int

    def at_start(self, cell: Cell, now: int) -> list[str]:
        return [self._filled(self.start, cell, cell, now)] if self.start else []

    def of_step(self, before: Cell, after: Cell, now: int, cost: int) -> Iterator[str]:
        """Give the lines of one step. `now` is the cost before it."""
        yield self._filled(self.step, before, after, now + min(cost, 1))
        for time in range(now + 2, now + cost + 1) if self.pause else ():
            yield self._filled(self.pause, before, after, time)

    def _filled(self, line: str, before: Cell, after: Cell, time: int) -> str:
        return line.format(*[index + self.counts_from for index in (*after, *before)], time)


class Output(NamedTuple):
    route: tuple[str | int, ...]  # Text, and gaps: an index of `Rules.printed`, or SPELT_ROUTE.
    none: str
    deadline: Deadline | None
    letters: str  # For up, down, left and right.
    lines: RouteLines | None  # If given, the route is printed as lines, not letters.
    prefix: str
    has_blank_between: bool
    accepts_any_route: bool  # If false, only a best route is accepted.
    is_backwards: bool = False  # Only a classic mistake prints the route backwards.

    @property
    def spells_route(self) -> bool:
        """Whether the output gives a route, so that several outputs may be right."""
        return SPELT_ROUTE in self.route

    def text(self, printed: Sequence[int], spelt: str = "") -> str:
        gaps = (*printed, spelt)
        return "".join([part if isinstance(part, str) else str(gaps[part]) for part in self.route])

    def around_route(self) -> tuple[str, str]:
        """The text before `{moves}` and after it, with 0 for every number."""
        before, _, after = self.text([0] * len(self.route), "\0").partition("\0")
        return before, after

    def prefix_of(self, number: int) -> str:
        return self.prefix.replace("{case}", str(number))

    def file_text(self, outputs: Iterable[str]) -> str:
        if self.prefix:
            outputs = [self.prefix_of(n) + output for n, output in enumerate(outputs, 1)]
        return ("\n" * self.has_blank_between).join([f"{output}\n" for output in outputs])
