"""Telling which problem a judge input belongs to, by nothing but how well each problem fits it."""

import re
import string
from collections.abc import Callable, Iterable, Mapping, Sequence

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.match import Relaxation
from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.text import Cursor, InputError
from desktop_app.maze.maze import FLOOR
from desktop_app.problems.catalogue import (
    PROBLEMS,
    is_last_resort,
    problems_of_numbers,
    problems_with,
)
from desktop_app.problems.checks import check_case, check_file
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.text import Message, UserError

_OPENING = 4_096  # So many characters are enough to show whose tiles a text is made of.
_ROW_LIKE = re.compile(r"^ *+([^ \n]++|[^ \n](?: ++[^ \n])++) *+$", re.MULTILINE)


class AmbiguousError(UserError):
    def __init__(self, readings: Sequence[Reading]) -> None:
        ids = tuple(reading.problem.id for reading in readings)
        super().__init__(Message("the input fits several problems: {ids}", ids=ids))
        self.readings = readings


class FitsNothingError(InputError):
    """No problem reads the text, and none is clearly meant. The line is the farthest reached."""

    def __init__(self, line: int) -> None:
        super().__init__(line, Message("this is not the input of any problem that Mazesmith knows"))


def recognise(
    text: str, selected: Problem | None = None, progress: Progress | None = None
) -> Reading:
    """Read tidied text as the problem that fits it best. The window's selected one goes first."""
    if not text.strip():
        raise InputError(1, Message("expected a maze, found nothing"))
    results: dict[Problem, Reading | InputError] = {}

    def readings_as(problems: Iterable[Problem]) -> list[Reading]:
        for problem in problems:
            if problem not in results:
                results[problem] = _attempt(problem, text, progress)
        return [each for each in results.values() if isinstance(each, Reading)]

    own = next(iter(readings_as([selected])), None) if selected else None
    if own and own.notes and _keeps_promises(own):
        return own
    best = _best(readings_as(_exact_candidates(text)))
    if not best or best[0].notes or _missing_ends(best[0]):
        best = _best(readings_as(PROBLEMS.values()))
    if own:  # If it breaks a promise, it may be meant all the same. Only the user can say.
        rivals = [each for each in best if each is not own and _outdoes(each, own)]
        best = [own, *rivals] if rivals and not _keeps_promises(own) else [own]
    if len(best) > 1:
        raise AmbiguousError(best)
    errors = {each: error for each, error in results.items() if isinstance(error, InputError)}
    if not best:
        raise _farthest_error(text, errors, selected)
    return best[0] if best[0] is own else _noted(_checked_against_rivals(text, best[0], errors))


def _checked_against_rivals(
    text: str, best: Reading, errors: Mapping[Problem, InputError]
) -> Reading:
    """Raise another problem's error if only a line that `best` skips as prose stopped it."""
    if Relaxation.OTHER_TEXT not in best.relaxations:
        return best
    cursor, best_tiles = Cursor(text), Tiles(best.problem)
    for problem, error in errors.items():
        cursor.position = error.position
        if Tiles(problem).is_data(line := cursor.peek()) and not best_tiles.is_data(line):
            rest = "\n".join(each for each in text.split("\n") if each.strip() != line)
            if isinstance(rival := _attempt(problem, rest, None), Reading):
                rival = rival._replace(relaxations=rival.relaxations | {Relaxation.OTHER_TEXT})
                if rival in _best([best, rival]):
                    raise _read_as(problem, error)
    return best


def _read_as(problem: Problem, error: InputError) -> InputError:
    cause = Message("{cause} (read as {problem})", cause=error.cause, problem=problem.name)
    return InputError(error.line, cause, error.position)


def _attempt(problem: Problem, text: str, progress: Progress | None) -> Reading | InputError:
    try:
        return read_input(problem, text, progress)
    except InputError as error:  # Return a copy, as the traceback would keep all that was read.
        return InputError(error.line, error.cause, error.position)


def _exact_candidates(text: str) -> list[Problem]:
    """Only a problem that has the text's tiles can read it exactly, so most need not be loaded."""
    long_rows = re.findall(r"^.{60,}", text[:_OPENING], re.MULTILINE)
    digits = set("".join(long_rows)) & set(string.digits)  # No header is that long.
    tiles = set(text[:_OPENING]) - set(string.digits + ' \n,[]"') | digits
    problems = problems_with("".join(tiles)) if tiles else problems_of_numbers()
    return [each for each in problems if not is_last_resort(each)]


def _best(readings: Sequence[Reading]) -> list[Reading]:
    """Keep the readings that fit best. The costly tests come last, and only break ties."""
    best = list(filter(_is_plausible, readings))
    tests: tuple[Callable[[Reading], int], ...] = (
        _missing_ends,
        lambda reading: len(reading.relaxations) + reading.is_bare * len(Relaxation),
        lambda reading: is_last_resort(reading.problem),
        _breaks_promise,
    )
    for badness in tests:
        if len(best) > 1:
            scores = list(map(badness, best))
            best = [each for each, score in zip(best, scores, strict=True) if score == min(scores)]
    return best


def _missing_ends(reading: Reading) -> int:
    """Give 2 if some case has no start, 1 if one lacks a goal that is promised, or else 0."""
    problem = reading.problem
    if reading.is_bare and problem.layout.markers:
        return 2
    needs_start = problem.rules.starts and not problem.may_lack_start
    if needs_start and _lacks(reading, problem.rules.starts):
        return 2
    return int(problem.promises_goal and _lacks(reading, problem.rules.goals))


def _lacks(reading: Reading, tiles: Sequence[int]) -> bool:
    """Tell whether some case has none of these tiles."""
    lacking = [case.maze.cells for case in reading.cases]
    for tile in tiles:
        lacking = [cells for cells in lacking if tile not in cells]
    return bool(lacking)


def _breaks_promise(reading: Reading) -> bool:
    problem, cases = reading.problem, reading.cases
    if Relaxation.JOINED_FILES not in reading.relaxations and check_file(problem, cases):
        return True
    return any(each.breaks_promise for case in cases for each in check_case(problem, case))


def _keeps_promises(reading: Reading) -> bool:
    return not (_missing_ends(reading) or _breaks_promise(reading))


def _is_plausible(reading: Reading) -> bool:
    """Reject chance fits: words can pass for keys and doors, and a few numbers for a maze."""
    problem, maze = reading.problem, reading.cases[0].maze
    rules, layout = problem.rules, problem.layout
    if rules.starts and not problem.may_lack_start:
        plain = sum(map(maze.count, {FLOOR, *rules.walls, *rules.starts, *rules.goals}))
        has_ends = any(map(maze.has, rules.starts)) and not problem.lacks_goal(maze)
        return has_ends or 2 * plain >= len(maze.cells) or not _missing_ends(reading)
    is_loose = reading.relaxations & {Relaxation.BARE_GRID, Relaxation.ONE_LINE}
    if not is_loose and (layout.has_sizes or layout.cells.are_listed):
        return True
    return not (reading.is_bare and maze.rows == 1) and _keeps_promises(reading)


def _outdoes(rival: Reading, own: Reading) -> bool:
    """Tell whether a rival fits at least as well as the selected problem.

    A maze with no start yet also fits any problem without a start tile, so that is no evidence.
    """
    if is_last_resort(rival.problem) or not _keeps_promises(rival):
        return False
    is_closer = len(rival.relaxations) < len(own.relaxations)
    if _missing_ends(own) == 2:
        return is_closer or bool(rival.problem.rules.starts)
    return is_closer or rival.relaxations == own.relaxations


def _noted(reading: Reading) -> Reading:
    if not is_last_resort(reading.problem):
        return reading
    title = reading.problem.title
    note = Message("It fits no judge's problem; read it as {problem}.", problem=title)
    return reading._replace(notes=(note, *reading.notes))


def _farthest_error(
    text: str, errors: Mapping[Problem, InputError], selected: Problem | None
) -> InputError:
    """Of the problems that got to the farthest line, believe those that have most of its tiles."""
    drawn = set("".join(_ROW_LIKE.findall(text[:_OPENING]))) - set(' ,[]"')

    def likelihood(problem: Problem) -> tuple[int, ...]:
        unknown = len(drawn - set(problem.alphabet + string.digits))
        line_reached = text.rfind("\n", 0, errors[problem].position)
        return line_reached, -unknown, problem is selected, not is_last_resort(problem)

    scores = {problem: likelihood(problem) for problem in errors}
    problem = max(scores, key=scores.__getitem__)
    error, rivals = errors[problem], [each for each in errors if scores[each] == scores[problem]]
    ends = problem.characters_of([*problem.rules.starts, *problem.rules.goals])
    unknown, shown = -scores[problem][1], len(drawn.intersection(ends))
    has_its_tiles = unknown <= shown if shown else not (ends or unknown)
    if len(rivals) == 1 and has_its_tiles:
        return _read_as(problem, error)
    is_agreed = all(errors[each].message == error.message for each in rivals)
    return error if is_agreed and len(rivals) > 1 else FitsNothingError(error.line)
