"""Taking the cases out of a text that may also hold titles, sentences and answers.

In an input section no line of numbers or cells is skipped, nor is a `name = number`. Such a line is
part of a case, an expected answer, or an error.
"""

import re
from typing import NamedTuple

from desktop_app import limits
from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.json_grid import LIST_OPENING
from desktop_app.formats.judge_input.match import NUMBERS_LINE, MatchedCase, Matcher, Relaxation
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.sections import Section, Skipped, title_at
from desktop_app.formats.judge_input.text import Cursor, Mismatch
from desktop_app.formats.judge_output import expected_answers
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.layout import Framing, Layout
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.text import Message, excerpt

MOST_CASES_IN_LINES = 500  # Any long run of small numbers would otherwise read as tiny cases.
_NOTHING = Message("expected a maze, found nothing")
_NAMED_VALUE = re.compile(r"""(?<!\w)\w++ *+= *+(?:-?[0-9]|\[)""")
_LIST_PIECE = re.compile(r"""\[ *+[\["“]|[\]"”] *+\]""")
_LIST_ALONE = re.compile(r"""(?:\w++ *+= *+)?+\[(?:[\["'“]|$|.*[\]"'”] *+\])""")
# These lines may be mostly digits and tiles, but cannot be a mistyped header.
_NO_HEADER = re.compile(
    r"""
    [^A-Za-z]*+ [A-Za-z] [^;]*+ ;          # A statement of a program.
    | .*? (?: [≤≥] | [<>]= )               # A constraint.
    | \d{4} [-/] \d\d?+ [-/] \d            # A date.
    | \d++ [.%]?+ [ ] [A-Za-z][a-z]{2,}+ (?: [ ][a-z]++ )*+ $  # A number with words after it.
    """,
    re.VERBOSE,
)


def _clean_header(layout: Layout) -> re.Pattern[str] | None:
    """Match from the end of one case to the end of the next header, in the commonest layout."""
    is_common = layout.before == (("rows", "columns", *layout.numbers),) and layout.has_grid
    has_extras = layout.after or layout.letters or layout.has_floors or any(layout.terminator)
    if has_extras or not is_common:
        return None
    numbers = r" ([0-9]{1,9})" * len(layout.numbers)
    return re.compile(rf"\n++([1-9][0-9]{{0,3}}) ([1-9][0-9]{{0,3}}){numbers}(?=\n)")


class _Count(NamedTuple):
    position: int
    given: int
    total: int  # How many cases there will be when its file ends.


class CaseReader:
    """Reads all cases in one pass. The text may hold several input files, one after another."""

    def __init__(self, problem: Problem, text: str, progress: Progress | None) -> None:
        self._problem, self._layout, self._progress = problem, problem.layout, progress
        self._cursor, self._tiles = Cursor(text), Tiles(problem)
        self._matcher = Matcher(problem.layout, self._tiles, self._cursor)
        self._clean_header = _clean_header(problem.layout)
        self._relaxations, self._skipped = set[Relaxation](), Skipped(self._cursor)
        self._cases: list[Case] = []
        self._cases_in_lines = 0
        self._count: _Count | None = None
        self._is_in_input = self._may_begin_file = True
        self._is_closed = False  # Whether the format allows no further case in this file.
        self._case_end = -1
        self._expected: dict[int, str] = {}
        self._unanswered = 0  # The first case since the last answers, or input or output title.
        self._begins_group = False

    def read(self) -> Reading:
        while self._cursor.skip_blanks():
            if self._progress:
                self._progress(self._cursor.position, len(self._cursor.text))
            self._take_next()
        self._end_file(self._case_end)
        if not self._cases:
            raise Mismatch(0, _NOTHING)
        if self._layout.terminator and not self._is_closed:
            self._relaxations.add(Relaxation.NO_TERMINATOR)
        self._skipped.end_stretch()
        notes = [each.value for each in Relaxation if each in self._relaxations and each.value]
        expected = map(self._expected.get, range(len(self._cases))) if self._expected else ()
        return Reading(
            self._problem,
            tuple(self._cases),
            (*self._skipped.notes, *notes),
            frozenset(self._relaxations),
            tuple(expected),
        )

    def _take_next(self) -> None:
        """Take a case if one begins here, or else a title, answers or a line of other text."""
        start, long_row = self._cursor.position, self._matcher.long_row
        mismatch = self._take_input()
        if mismatch is None:
            return
        if long_row:
            raise long_row
        if self._take_title() or self._take_answers(is_titled=False):
            return
        line = self._cursor.peek()
        if self._must_be_read(line):
            raise self._explained(mismatch, line)
        if self._is_in_input:
            self._relaxations.add(Relaxation.OTHER_TEXT)
        self._cursor.take_line()
        self._skipped.add(start)

    def _take_input(self) -> Mismatch | None:
        """Take a terminator or a case, with its count if it has one. Return why there is none."""
        cursor, matcher, start = self._cursor, self._matcher, self._cursor.position
        if self._cases and not self._is_closed and matcher.is_at_terminator():
            self._skipped.end_stretch()
            matcher.terminator([])
            self._is_closed = True
            return None
        if not self._could_begin_case():
            return Mismatch(start, _NOTHING)
        is_counted = self._layout.framing is Framing.COUNTED
        may_have_count = is_counted and (self._may_begin_file or self._is_closed)
        mismatches = []
        for has_count in (True, False) if may_have_count else (False,):
            matcher.relaxations = []
            try:
                count = self._match_count() if has_count else None
                matched = matcher.case(self._problem.promises.fixed_size)
            except Mismatch as mismatch:
                mismatches.append(mismatch)
                cursor.position, matcher.long_row = start, None
            else:
                self._add(matched, count, start)
                return None
        return max(mismatches, key=lambda each: each.position)

    def _could_begin_case(self) -> bool:
        """Outside an input section, a grid with no sizes must be a list on its own line."""
        cursor, layout = self._cursor, self._layout
        if layout.has_sizes:
            return bool(layout.letters) or cursor.text[cursor.position] in "-[0123456789"
        if title_at(cursor):
            return False
        if layout.cells.are_listed:
            return self._is_in_input or bool(cursor.match(_LIST_ALONE))
        return self._is_in_input

    def _match_count(self) -> _Count:
        """Take the number of cases, and any sentences between it and the first case.

        The sentences end at the next number, or a long text would be scanned once per number.
        """
        cursor, start = self._cursor, self._cursor.position
        given = self._matcher.count([])
        while self._may_begin_file and (line := cursor.peek()):
            if line[0].isdigit() or self._must_be_read(line):
                break
            cursor.take_line()
            self._matcher.relaxations.append(Relaxation.OTHER_TEXT)
        return _Count(start, given, len(self._cases) + given)

    def _add(self, matched: MatchedCase, count: _Count | None, start: int) -> None:
        cases, used = self._cases, self._matcher.relaxations
        self._begin_case(count, start)
        self._cases_in_lines += Relaxation.ONE_LINE in used
        if self._cases_in_lines > MOST_CASES_IN_LINES:
            cause = Message(
                "at most {limit:,} cases can be read from whole lines", limit=MOST_CASES_IN_LINES
            )
            raise Mismatch(start, cause)
        self._relaxations.update(used)
        self._skip_words_before(matched, start)
        with self._cursor.blaming(start):
            limits.check_case_count(len(cases) + 1)
        cases.append(self._case_from(matched))
        last = len(cases) if self._layout.is_one_case else None  # The case that ends this file.
        if self._count:
            last = self._count.total
        self._take_clean_cases(min(last or limits.MAX_CASES, limits.MAX_CASES))
        self._is_closed, self._case_end = len(cases) == last, self._cursor.position
        self._is_in_input, self._may_begin_file = True, False

    def _begin_case(self, count: _Count | None, start: int) -> None:
        """Check that the file has room for the case, or begin the next file with it."""
        if self._is_closed:
            if self._layout.has_sizes and "\n" not in self._cursor.text[self._case_end : start]:
                raise Mismatch(start, self._cursor.expected(Message("the end"), at=start).cause)
            if not self._may_begin_file:  # A title between two samples is no fault of theirs.
                self._relaxations.add(Relaxation.JOINED_FILES)
        if count:
            self._end_file(start)
            self._count = count
            with self._cursor.blaming(count.position):
                limits.check_case_count(count.total)
            if not count.given:
                raise Mismatch(count.position, Message("the count is 0, but a case follows"))
        elif self._count and self._is_closed:
            cause = Message(
                "expected the {expected} cases that this line counts, found another on line {line}",
                expected=self._count.given,
                line=self._cursor.line_number(start),
            )
            raise Mismatch(start, cause, blamed=self._count.position)
        elif not self._count and self._layout.framing is Framing.COUNTED:
            self._relaxations.add(Relaxation.NO_COUNT)
        if self._begins_group:
            self._unanswered, self._begins_group = len(self._cases), False

    def _end_file(self, position: int) -> None:
        if self._count and (lacking := self._count.total - len(self._cases)):
            cause = Message(
                "expected the {expected} cases that this line counts, found {found}",
                expected=self._count.given,
                found=self._count.given - lacking,
            )
            raise Mismatch(position, cause, blamed=self._count.position)

    def _skip_words_before(self, matched: MatchedCase, start: int) -> None:
        """Check that the sentence before a JSON grid holds no other value, which would be lost."""
        if self._layout.cells.are_listed:
            opening = LIST_OPENING.search(self._cursor.text, start)
            words = self._cursor.text[start : opening.start() if opening else start]
            if _NAMED_VALUE.search(words) or "[" in words or "]" in words:
                raise self._cursor.expected(Message("a whole grid"), at=start)
        self._skipped.end_stretch()

    def _case_from(self, matched: MatchedCase) -> Case:
        layout, values, markers = self._layout, matched.values, []
        places = {part.name: part.start for part in matched.parts}
        for name in layout.numbers:
            with self._cursor.blaming(places[name]):
                limits.check_number(name, values[name], layout.range_of(name))
        for name in layout.markers:
            with self._cursor.blaming(places[f"{name}.row"]):
                markers.append(layout.marker_in(name, values, matched.maze))
        return Case(matched.maze, tuple([values[name] for name in layout.numbers]), tuple(markers))

    def _take_clean_cases(self, most: int) -> None:
        """This is the fast path, for files of thousands of cases just as a judge writes them."""
        if self._matcher.long_row or not self._clean_header:
            return
        cursor, cases, take_rows = self._cursor, self._cases, self._tiles.take_clean_rows
        match_header, text = self._clean_header.match, cursor.text
        while len(cases) < most and (header := match_header(text, cursor.position)):
            rows, columns, *numbers = map(int, header.groups())
            before, cursor.position = cursor.position, header.end()
            fits = max(rows, columns) <= limits.MAX_SIDE
            if not (fits and (cells := take_rows(cursor, rows, columns))):
                cursor.position = before
                return
            cases.append(Case(Maze(rows, columns, cells), tuple(numbers)))

    def _take_title(self) -> bool:
        cursor, start = self._cursor, self._cursor.position
        if not (title := title_at(cursor)):
            return False
        cursor.position = title.end
        self._skipped.add(start)
        # In "Note: the second case is hard", only that line is a remark.
        if title.kind is not Section.REMARK or cursor.is_line_end(title.end):
            self._is_in_input = title.kind is Section.INPUT
        if title.kind is Section.INPUT:
            self._may_begin_file = self._begins_group = True
        elif title.kind is Section.OUTPUT:
            self._take_answers(is_titled=True)
            self._begins_group = True
        return True

    def _take_answers(self, *, is_titled: bool) -> bool:
        """Take one answer for each case since the last answers or title, if they stand here."""
        cursor, waiting = self._cursor, range(self._unanswered, len(self._cases))
        if not waiting or (self._begins_group and not is_titled):
            return False
        output, start = self._problem.output, cursor.next_word()
        answers, end = expected_answers(
            output, cursor.text, start, len(waiting), is_titled=is_titled
        )
        if not answers or (not is_titled and self._could_be_rows(answers)):
            return False
        self._expected.update(zip(waiting, answers, strict=True))
        if not is_titled:
            self._relaxations.add(Relaxation.OTHER_TEXT)
        self._begins_group, cursor.position = True, end
        self._skipped.add(start)
        return True

    def _could_be_rows(self, answers: list[str]) -> bool:
        """Where cells are digits, an extra row or a damaged case must not pass for answers."""
        first, *others = answers
        is_as_wide = len(self._tiles.split(first)) == self._cases[-1].maze.columns
        is_extra_row = is_as_wide and self._tiles.has(first)
        is_extra_case = self._count is None and any(map(self._tiles.has, others))
        return self._layout.has_grid and (is_extra_row or is_extra_case)

    def _must_be_read(self, line: str) -> bool:
        """Tell whether skipping the line at the cursor could drop a case, or part of one."""
        cursor, is_listed = self._cursor, self._layout.cells.are_listed
        if self._is_in_input:
            if self._layout.has_sizes and _NO_HEADER.match(line):
                return False
            is_list = "]" in line and _LIST_PIECE.search(line)
            is_value = "=" in line and _NAMED_VALUE.search(line)
            return self._tiles.is_data(line) or bool(is_list or is_value or _LIST_ALONE.match(line))
        if is_listed or not self._layout.has_sizes:
            return is_listed and bool(_LIST_ALONE.match(line))
        start = cursor.position
        cursor.take_line()
        below, cursor.position = cursor.peek(), start
        is_header = self._matcher.is_at_header() and not below.isdigit()
        return bool(is_header or NUMBERS_LINE.match(line)) and self._tiles.is_data(below)

    def _explained(self, mismatch: Mismatch, line: str) -> Mismatch:
        """Say what a line that begins no case is, unless the matcher got further with it."""
        layout, start, found = self._layout, self._cursor.position, excerpt(line)
        # A line of too many numbers is likelier a faulty header than a case on one line.
        is_within_numbers = NUMBERS_LINE.match(line) and mismatch.position <= start + len(line)
        if not layout.has_sizes or (mismatch.position > start and not is_within_numbers):
            if self._cases and layout.cells.are_listed and mismatch.position == start:
                return self._cursor.expected(Message("a whole grid or the end"))
            return mismatch
        if self._matcher.is_at_header() and mismatch.position > start:
            return mismatch
        if "=" in line and _NAMED_VALUE.search(line):
            cause = Message("this problem's input has no such value here: '{found}'", found=found)
        elif (line[0].isdigit() or "[" in line) and not self._tiles.has(line):
            cause = Message(
                "expected a header '{form}' with at least one row and column, found '{found}'",
                form=layout.form_of(layout.before[0]),
                found=found,
            )
        elif self._cases and not self._may_begin_file:
            cause = Message(
                "expected no more rows than the header gives, found '{found}'", found=found
            )
        else:
            cause = Message("expected a header before this row of a maze: '{found}'", found=found)
        return Mismatch(start, cause)
