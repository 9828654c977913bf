"""A search with all that is needed to show it, made in one go off the window's thread."""

from dataclasses import dataclass

from desktop_app.maze.maze import Case
from desktop_app.problems.checks import Finding
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.explain import WhyNot, why_not
from desktop_app.search.promises import broken_promises
from desktop_app.search.solve import SearchResult, solve
from desktop_app.ui.drawing.route_shape import RouteShape


@dataclass(frozen=True, eq=False)
class ExplainedResult:
    search: SearchResult
    shape: RouteShape | None = None  # With a route.
    why_not: WhyNot | None = None  # Without one.
    broken: tuple[Finding, ...] = ()  # The promises that it takes a search to check.


def solve_and_explain(
    problem: Problem, case: Case, progress: Progress | None = None
) -> ExplainedResult:
    search = solve(problem, case, progress)
    broken = tuple(broken_promises(problem, case, progress, search.answer))
    if search.route:
        return ExplainedResult(search, shape=RouteShape(search.route), broken=broken)
    return ExplainedResult(search, why_not=why_not(search.record, progress), broken=broken)
