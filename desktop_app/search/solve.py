"""Solves one case, and keeps everything that can be shown of the search."""

import time
from typing import NamedTuple

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.answers import Answer, answer_from, checked_layout, run_one
from desktop_app.search.record import Record
from desktop_app.search.route import Route
from desktop_app.search.world import Position, World


class SearchResult(NamedTuple):
    world: World
    answer: Answer
    route: Route | None  # The best route, even if it misses the deadline.
    record: Record
    seconds: float

    @property
    def problem(self) -> Problem:
        return self.world.problem

    @property
    def case(self) -> Case:
        return self.world.case

    @property
    def starts(self) -> list[Position]:
        """The route's start comes first. The list is empty if the rules forbid every start."""
        own = [Position(self.route.start, self.route.cost_at(0))] if self.route else []
        return list(dict.fromkeys(own + self.record.starts()))


def solve(
    problem: Problem, case: Case, progress: Progress | None = None, resume: Position | None = None
) -> SearchResult:
    """`resume` is where to search on from, in place of the start."""
    layout = checked_layout(problem, case)
    world = World(problem, case, layout)
    began = time.perf_counter()
    given = {"given": resume.state, "given_time": resume.cost} if resume else {}
    run_one(world.machine, layout, case, progress, wants_route=True, **given)
    answer = answer_from(problem, case, world.machine.results[0], world.machine)
    route = None if answer.cost is None else Route(world, answer.cost)
    start_cost = route.cost_at(0) if route and problem.rules.walker.start_cost else 0
    record = Record(world, answer.states, start_cost)
    return SearchResult(world, answer, route, record, time.perf_counter() - began)
