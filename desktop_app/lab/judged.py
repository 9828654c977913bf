"""Cases that the judge could really give, with their answers. Nothing else may fault a program."""

from dataclasses import dataclass

from desktop_app.maze.maze import Case
from desktop_app.problems.checks import check_case, undefined_output
from desktop_app.problems.problem import Problem
from desktop_app.search.solve import Progress, solve
from desktop_app.text import Message, UserError


@dataclass(frozen=True)
class Judged:
    case: Case
    output: str
    steps: int | None  # Of the shortest route, in time or not.
    states: int

    @property
    def is_solvable(self) -> bool:
        deadline = self.case.deadline
        return self.steps is not None and (deadline is None or self.steps < deadline)


def judge(problem: Problem, case: Case, progress: Progress | None = None) -> Judged | Message:
    """The case with its answer, or the reason why the judge would never give it."""
    for finding in check_case(problem, case):
        if finding.breaks_promise:
            return finding.text
    try:
        solution = solve(problem, case, progress)
    except UserError as error:
        return error.message
    if solution.route is None and problem.promises.has_route:
        return undefined_output().text
    steps = solution.route.steps if solution.route else None
    return Judged(case, solution.output, steps, solution.states)
