"""Finding shipped problems that a new one could start from."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from desktop_app.new_problem.form import Form
from desktop_app.new_problem.naming import renamed
from desktop_app.new_problem.variation import copy_of, with_layout
from desktop_app.problems.catalogue import problems_with
from desktop_app.problems.layout import Layout
from desktop_app.problems.problem import Problem
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.progress import Progress
from desktop_app.search.compare_answers import outcome_of
from desktop_app.text import UserError

_MOST_TRIED, _MOST_OFFERED = 10, 3


class SimilarProblem(NamedTuple):
    original: Problem
    copy: Problem  # The copy has the samples and their layout.
    agrees: bool


def similar_problems(form: Form, progress: Progress | None = None) -> list[SimilarProblem]:
    """Give the problems that can read the samples. Those that agree with them come first."""
    seen = {cell for case in form.fit.cases for row in case.grid for cell in row if len(cell) == 1}
    layout = form.fit.layout

    def distance(problem: Problem) -> tuple[int, ...]:
        own = problem.layout
        shapes = [(len(e.numbers), len(e.markers), e.has_floors, e.has_grid) for e in (own, layout)]
        return shapes[0] != shapes[1], len(problem.rules.kinds) - len(seen)

    likely = sorted(problems_with("".join(sorted(seen, reverse=True))), key=distance)[:_MOST_TRIED]
    found = [similar for problem in likely for similar in _tried(problem, form, progress)]
    return sorted(found, key=lambda similar: not similar.agrees)[:_MOST_OFFERED]


def _in_its_names(layout: Layout, problem: Problem) -> Layout:
    names = dict(zip(layout.numbers, problem.layout.numbers, strict=False))
    return renamed(layout, names)


def _tried(problem: Problem, form: Form, progress: Progress | None) -> Iterator[SimilarProblem]:
    with suppress(UserError):  # Its rules name a number that this layout lacks.
        text = copy_of(problem, str(problem.title), form.samples)
        copy = read_problem(with_layout(text, _in_its_names(form.fit.layout, problem)))
        outcomes = [outcome_of(copy, sample, progress) for sample in form.samples]
        if all(outcome.ours for outcome in outcomes):
            agrees = any(o.agrees for o in outcomes) and not any(o.fault for o in outcomes)
            yield SimilarProblem(problem, copy, agrees)
