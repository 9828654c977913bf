"""Solves a case with all that is needed to show it, and puts the answer in words."""

from dataclasses import dataclass

from desktop_app.maze.maze import Case
from desktop_app.problems.checks import Finding
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.explain import WhyNot, unused_tiles, why_not
from desktop_app.search.promises import broken_promises
from desktop_app.search.solve import SearchResult, solve
from desktop_app.ui.drawing.route_shape import RouteShape
from desktop_app.ui.kit.i18n import sentence, tr

_MOST_OBSTACLES = 3


@dataclass(frozen=True, eq=False)
class ExplainedResult:
    search: SearchResult
    shape: RouteShape | None = None
    why_not: WhyNot | None = None
    broken: tuple[Finding, ...] = ()  # These broken promises take a search to find.


def solve_and_explain(
    problem: Problem, case: Case, progress: Progress | None = None
) -> ExplainedResult:
    search = solve(problem, case, progress)
    broken = tuple(broken_promises(problem, case, progress, search.answer))
    if search.route:
        return ExplainedResult(search, shape=RouteShape(search.route), broken=broken)
    return ExplainedResult(search, why_not=why_not(search.record, progress), broken=broken)


def verdict(result: ExplainedResult) -> tuple[str, str]:
    """A headline, and lines that explain it."""
    search = result.search
    if search.route is None:
        obstacles = result.why_not.obstacles if result.why_not else ()
        lines = [sentence(obstacle.text) for obstacle in obstacles]
        if len(lines) > _MOST_OBSTACLES + 1:
            lines[_MOST_OBSTACLES:] = [tr("and more")]
        return tr("No route"), "\n".join(lines)
    problem, cost = search.problem, search.route.cost
    duration = problem.unit.duration(cost)
    if not search.answer.too_slow:
        unused = tuple(problem.rules.tiles[tile].name for tile in unused_tiles(search.route))
        return sentence(duration), tr("Not needed: {tiles}", tiles=unused) if unused else ""
    late_from, index = problem.late_from(search.case) or 0, problem.deadline_number
    if index is None:
        return tr("Past the deadline"), tr(
            "The route takes {duration}, and {most} is the most allowed.",
            duration=duration,
            most=late_from - 1,
        )
    value = search.case.numbers[index]
    return tr("Past the deadline"), tr(
        "The route takes {duration} and {name} is {value}. It needs {name} of at least {least}.",
        duration=duration,
        name=problem.numbers[index].name,
        value=value,
        least=value + cost + 1 - late_from,
    )
