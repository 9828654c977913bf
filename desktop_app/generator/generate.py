"""Generates cases that keep the judge's constraints. A seed always gives the same ones."""

from collections.abc import Iterator
from dataclasses import dataclass

from desktop_app.generator.hill_climb import MEASURES, HillClimb, by_route
from desktop_app.generator.random_case import blank_of, is_plain_walk, most_revealing, try_case
from desktop_app.generator.valid_case import AnsweredCase, slack_of
from desktop_app.limits import check_case_count, check_size, check_text_size
from desktop_app.maze.maze import Case
from desktop_app.problems.checks import check_sides
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, held_at
from desktop_app.rng import Rng
from desktop_app.search.answers import NoRulesError, answer
from desktop_app.search.plain import START, plain_case, plain_problem
from desktop_app.text import Message, UserError

_LEAST_TRIES, _TRIES = 8, 400  # Each case gets this many tries; a large maze gets fewer.
_CELLS_TRIED = 4_000_000
_CLIMBING_WORK = 100_000_000  # A case may search this many states, in a second or two.


class PastLimitsError(UserError):
    """The judge gives no maze of that size, though a variation of its problem could."""


@dataclass(frozen=True)
class Request:
    rows: int
    columns: int
    count: int
    seed: int
    style: str | None = None  # It is a key of STYLES or MEASURES; None mixes the STYLES.
    solvable: bool | None = None  # None gives some of each.


def generate(problem: Problem, request: Request, progress: Progress | None = None) -> list[Case]:
    _check(problem, request)
    rng, taken = Rng(request.seed), set[object]()
    needs_route = (
        problem.promises.has_route or _is_about_the_route(request) or not problem.has_rules
    )
    cases = []
    for number in range(request.count):
        solvable = request.solvable
        if solvable is None:
            solvable = needs_route or number % 3 != 1
        report = held_at(progress, number, request.count)
        case = _find(problem, request, rng, solvable, taken, report)
        if case is None and request.solvable is None and not needs_route:
            case = _find(problem, request, rng, not solvable, taken, report)
        if case is None:
            raise UserError(_too_few(problem, request, number))
        taken.add(_identity(case))
        cases.append(case)
    return cases


def _too_few(problem: Problem, request: Request, found: int) -> Message:
    facts = {"found": found, "rows": request.rows, "columns": request.columns}
    if problem.promises.has_one_route:  # Larger mazes are likelier to have ties.
        return Message(
            "found only {found:,} different mazes of this kind at {rows} x {columns} that have "
            "just one best route; ask for fewer, or for another style or size",
            **facts,
        )
    return Message(
        "found only {found:,} different mazes of this kind at {rows} x {columns}; "
        "ask for fewer or larger ones",
        **facts,
    )


def _is_about_the_route(request: Request) -> bool:
    return MEASURES.get(request.style or "") is by_route


def _identity(case: Case) -> object:
    """Cases that differ only in their numbers count as the same maze."""
    return case.maze, case.markers


def _check(problem: Problem, request: Request) -> None:
    check_size(request.rows, request.columns)
    if request.count < 1:
        raise UserError(Message("the count must be at least 1"))
    check_case_count(request.count)
    check_text_size(request.count * request.rows * request.columns)
    for finding in check_sides(problem, request.rows, request.columns):
        raise PastLimitsError(finding.text)
    check_size(request.rows, request.columns, problem.promises.floors.least)
    if not problem.has_rules and (request.solvable is not None or request.style in MEASURES):
        raise NoRulesError
    if request.solvable is False and problem.promises.has_route:
        raise UserError(Message("this judge gives only mazes that have a route"))
    if request.solvable is False and _is_about_the_route(request):
        raise UserError(Message("a maze with the longest route cannot be unsolvable"))


def _find(
    problem: Problem,
    request: Request,
    rng: Rng,
    solvable: bool,
    taken: set[object],
    progress: Progress,
) -> Case | None:
    """Find a new case of the kind wanted, preferring one in which the rules matter."""

    def is_new(case: Case) -> bool:
        return _identity(case) not in taken

    if measure := MEASURES.get(request.style or ""):
        climb = HillClimb(problem, measure, solvable, rng, progress, _CLIMBING_WORK, is_new)
        best = climb.hardest(blank_of(problem, request.rows, request.columns, rng))
        return best.case if best else None

    def is_wanted(found: AnsweredCase) -> bool:
        return found.is_solvable == solvable and is_new(found.case)

    tries = _tries(problem, request, rng, solvable, progress)

    if not is_plain_walk(problem):
        best = most_revealing(problem, filter(is_wanted, filter(None, tries)), len(taken))
        return best.case if best else None
    second_best = None
    for attempt, found in enumerate(tries):
        if found and is_wanted(found):
            if _is_revealing(problem, found, len(taken)):
                return found.case
            second_best = second_best or found.case
        if second_best and attempt >= _TRIES // 10:
            break
    return second_best


def _tries(
    problem: Problem, request: Request, rng: Rng, solvable: bool, progress: Progress
) -> Iterator[AnsweredCase | None]:
    least = _LEAST_TRIES * (1 if is_plain_walk(problem) else 3)  # Scattering misses more often.
    for _ in range(max(least, min(_TRIES, _CELLS_TRIED // (request.rows * request.columns)))):
        progress()
        blank = blank_of(problem, request.rows, request.columns, rng)
        yield try_case(problem, blank, rng, request.style, solvable)


def _is_revealing(problem: Problem, found: AnsweredCase, number: int) -> bool:
    if found.is_solvable:
        has_special_tiles = any(kind.is_special for kind in problem.rules.kinds)
        return not has_special_tiles or _tiles_matter(problem, found)
    # Every second unsolvable case misses its deadline by the least possible amount.
    return problem.deadline_number is None or number % 2 == 0 or slack_of(problem, found) == 0


def _tiles_matter(problem: Problem, found: AnsweredCase) -> bool:
    """Tell whether the answer changes if every tile but the walls is treated as floor."""
    flat = plain_case(problem, found.case)
    plain = plain_problem(has_floors=flat.maze.floors > 1)
    return not flat.maze.has(START) or answer(plain, flat).cost != found.cost
