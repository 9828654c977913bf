"""A problem's example mazes: those that ship with it, or else its samples."""

from contextlib import suppress

from desktop_app.formats.document import read_document
from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.text import tidy
from desktop_app.maze.maze import Case
from desktop_app.problems.catalogue import is_shipped
from desktop_app.problems.problem import Problem, Sample
from desktop_app.shipped import read_resource
from desktop_app.text import UserError


def cases_of(problem: Problem, sample: Sample) -> tuple[Case, ...]:
    return read_input(problem, tidy(sample.input)).cases


def examples_of(problem: Problem) -> tuple[Case, ...]:
    if is_shipped(problem):
        return read_document(read_resource(f"examples/{problem.id}.maze")).cases
    cases: list[Case] = []
    for sample in problem.samples:
        with suppress(UserError):  # The check of the samples reports this error.
            cases += cases_of(problem, sample)
    return tuple(cases)
