"""The text above the first case and below the last: skipped, unless it holds part of a maze."""

from desktop_app.formats import patterns
from desktop_app.formats.lines import InputError, Line, Lines
from desktop_app.limits import MAX_SIDE
from desktop_app.maze.maze import FLOOR
from desktop_app.problems.layout import Framing
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, excerpt


class Margins:
    def __init__(self, problem: Problem, lines: Lines) -> None:
        self._problem, self._lines = problem, lines

    def count_above(self, header: Line) -> Line | None:
        """The case count, if the problem has one and the line before the header is a number."""
        above = self._lines.text[: header.start].rstrip(" \n")
        line = self._lines.after(above.rfind("\n") + 1) if above else None
        is_counted = self._problem.layout.framing is Framing.COUNTED
        is_count = line and is_counted and patterns.COUNT.match(line.text)
        return line if is_count else None

    def skip_above(self, first_used: Line, header: Line) -> Message | None:
        first = self._lines.after(0)
        if first is None or first == first_used:
            return None
        end = first_used.start
        sizes = dict(
            zip(self._problem.layout.before[0], patterns.numbers_in(header.text), strict=True)
        )
        columns = min(sizes.get("columns") or sizes.get("size", MAX_SIDE), MAX_SIDE)
        if headed := self._search_case(0, end):
            raise self._lines.error(headed.start, not_a_header(self._problem, headed))
        if row := self._search_row(columns, 0, end):
            cause = Message(
                "expected a header before this row of a maze: '{found}'", found=excerpt(row.text)
            )
            raise InputError(self._lines.number(row.start), cause, header.end)
        return self._skipped(first, end)

    def case_below(self) -> Line | None:
        """The header of a case anywhere in what is left."""
        return self._search_case(self._lines.position, len(self._lines.text))

    def skip_below(self, columns: int, *, closed: bool) -> Message | None:
        """Skip what is left. `closed` says that the format allows no further case."""
        lines = self._lines
        first = lines.peek()
        if first is None:
            return None
        header = self.case_below()
        # Under a "Sample Output" title, a line such as "12" is an answer, even in Evoland.
        title = patterns.OUTPUT_TITLE.search(lines.text, first.start)
        ends = [len(lines.text), header and header.start, title and title.start()]
        row = self._search_row(columns, lines.position, min(end for end in ends if end is not None))
        if row := row or self._mistyped_row(first, columns):
            cause = Message(
                "expected no more rows than the header gives, found '{found}'",
                found=excerpt(row.text),
            )
            raise lines.error(row.start, cause)
        if header and closed:
            raise lines.error(header.start, Message("expected the end, found another case"))
        if header:
            raise lines.error(first.start, not_a_header(self._problem, first))
        return self._skipped(first, len(lines.text))

    def _mistyped_row(self, line: Line, columns: int) -> Line | None:
        """The line, if it is as wide as the grid and most of it is floor and wall."""
        row, problem = line.text.replace(" ", ""), self._problem
        plain = sum(map(row.count, problem.characters_of((FLOOR, *problem.rules.walls))))
        return line if len(row) == columns and plain * 2 > columns else None

    def _search_case(self, start: int, end: int) -> Line | None:
        return self._lines.search(patterns.header_with_rows(self._problem.alphabet), start, end)

    def _search_row(self, columns: int, start: int, end: int) -> Line | None:
        alphabet, starts = (
            self._problem.alphabet,
            self._problem.characters_of(self._problem.rules.starts),
        )
        found = [self._lines.search(patterns.row_line(alphabet, columns), start, end)]
        if starts:
            found.append(self._lines.search(patterns.line_with_start(alphabet, starts), start, end))
        return min(filter(None, found), key=lambda line: line.start, default=None)

    def _skipped(self, first: Line, end: int) -> Message:
        last = len(self._lines.text[:end].rstrip(" \n"))
        numbers = self._lines.number(first.start), self._lines.number(last)
        if numbers[0] == numbers[1]:
            return Message(
                "Skipped line {line}: '{text}'.", line=numbers[0], text=excerpt(first.text)
            )
        return Message(
            "Skipped lines {first} to {last}, from '{text}'.",
            first=numbers[0],
            last=numbers[1],
            text=excerpt(first.text),
        )


def not_a_header(problem: Problem, line: Line) -> Message:
    return Message(
        "expected a header '{form}' with at least one row and column, found '{found}'",
        form=" ".join(problem.layout.before[0]),
        found=excerpt(line.text),
    )
