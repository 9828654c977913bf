"""Generating cases that keep the judge's promises. A seed always gives the same ones."""

from dataclasses import dataclass, replace

from desktop_app.lab.dice import Dice
from desktop_app.lab.judged import Judged, judge
from desktop_app.lab.puzzle import make_puzzle
from desktop_app.lab.terrain import STYLES
from desktop_app.limits import check_case_count, check_size, check_text_size
from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import PLAIN_TILES, Tile
from desktop_app.problems.checks import check_sides
from desktop_app.problems.problem import Problem
from desktop_app.search.solve import Progress, solve
from desktop_app.text import Message, UserError

_TRIES = 400  # For each case; fewer for large mazes, where a try is slow and seldom fails.
_CELLS_TRIED = 4_000_000


@dataclass(frozen=True)
class Request:
    rows: int
    columns: int
    count: int
    seed: int
    style: str | None = None  # One of STYLES, or any.
    solvable: bool | None = None  # None is some of each.


def generate(problem: Problem, request: Request, progress: Progress | None = None) -> list[Case]:
    _check(problem, request)
    dice, mazes = Dice(request.seed), set[Maze]()
    cases = []
    for number in range(request.count):
        solvable = request.solvable
        if solvable is None:
            solvable = problem.promises.has_route or number % 3 != 1
        report = None if progress is None else lambda *_, n=number: progress(n, request.count)
        case = _find(problem, request, dice, solvable, mazes, report)
        if case is None and request.solvable is None and not problem.promises.has_route:
            case = _find(problem, request, dice, not solvable, mazes, report)
        if case is None:
            raise UserError(
                Message(
                    "found only {found:,} different mazes of this kind at {rows} x {columns}; "
                    "ask for fewer or larger ones",
                    found=number,
                    rows=request.rows,
                    columns=request.columns,
                )
            )
        mazes.add(case.maze)
        cases.append(case)
    return cases


def _check(problem: Problem, request: Request) -> None:
    check_size(request.rows, request.columns)
    if request.count < 1:
        raise UserError(Message("the count must be at least 1"))
    check_case_count(request.count)
    check_text_size(request.count * request.rows * request.columns)
    for finding in check_sides(problem, request.rows, request.columns):
        raise UserError(finding.text)
    if request.solvable is False and problem.promises.has_route:
        raise UserError(Message("this judge gives only mazes that have a route"))


def _find(
    problem: Problem,
    request: Request,
    dice: Dice,
    solvable: bool,
    taken: set[Maze],
    progress: Progress | None,
) -> Case | None:
    """A new case of the kind wanted: one where the mechanic matters, if that is to be had."""
    second_best = None
    for attempt in range(max(8, min(_TRIES, _CELLS_TRIED // (request.rows * request.columns)))):
        if progress:
            progress(0, 1)
        if second_best and attempt > _TRIES // 10:
            break
        found = try_case(problem, request.rows, request.columns, dice, request.style, solvable)
        if found is None or found.is_solvable != solvable or found.case.maze in taken:
            continue
        if _is_telling(problem, found, len(taken)):
            return found.case
        second_best = second_best or found.case
    return second_best


def _is_telling(problem: Problem, found: Judged, number: int) -> bool:
    if found.is_solvable:
        return not problem.rules.mechanics or mechanic_matters(problem, found)
    # Every other unsolvable case misses its deadline by nothing at all.
    return not problem.framing.deadline or number % 2 == 0 or found.steps == found.case.deadline


def try_case(
    problem: Problem, rows: int, columns: int, dice: Dice, style: str | None, solvable: bool
) -> Judged | None:
    """One try, which may come out solvable or not whatever was hoped."""
    terrain = STYLES[style or dice.pick(list(STYLES))](rows, columns, dice)
    by_deadline = problem.framing.deadline and dice.chance(0.5)
    maze = make_puzzle(problem, terrain, dice, spoilt=not (solvable or by_deadline))
    return None if maze is None else with_deadline(problem, maze, dice, in_time=solvable)


def with_deadline(problem: Problem, maze: Maze, dice: Dice, *, in_time: bool) -> Judged | None:
    """The maze as a judge's case. Any t is mostly at or beside the answer, where mistakes show."""
    found = judge(problem, problem.new_case(maze))
    if isinstance(found, Judged) and problem.framing.deadline and found.steps is not None:
        slack = dice.pick((1, 1, 2, dice.between(3, 99)) if in_time else (0, 0, -1))
        found = judge(problem, replace(found.case, deadline=max(1, found.steps + slack)))
    return found if isinstance(found, Judged) else None


def mechanic_matters(problem: Problem, found: Judged) -> bool:
    """Whether taking the mechanics' tiles for floor would give another answer."""
    flat = found.case.maze.replacing({t: Tile.FLOOR for t in Tile if t not in PLAIN_TILES})
    route = solve(problem, Case(flat)).route
    return (route and route.steps) != found.steps
