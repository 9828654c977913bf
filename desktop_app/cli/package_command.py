"""`mazesmith package`. Imported only when it is run."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from desktop_app.cli.streams import named_problem, read_cases, tell
from desktop_app.cli.testing_commands import ending_by_exception
from desktop_app.formats.atomic_files import write_file
from desktop_app.generator.strong_set import strong_set
from desktop_app.judge_package.contents import contents_of
from desktop_app.judge_package.solutions import Solution
from desktop_app.judge_package.writers import JUDGES
from desktop_app.maze.maze import Case
from desktop_app.mistakes.catalogue import coverage, uncaught
from desktop_app.problems.problem import Problem
from desktop_app.progress import no_progress
from desktop_app.runner.source import Source
from desktop_app.text import Message, UserError
from desktop_app.ui.files.render import QT_SERVICES, start_qt


def write_package(options: Namespace) -> int:
    out, paths = Path(options.out), [Path(each) for each in options.solution]
    if out.suffix.lower() != ".zip":
        raise UserError(Message("a package's name must end in .zip"))
    solutions = [Solution(path.name, Source.of_file(path)) for path in paths]
    for each in solutions:
        each.source.read()  # Report a wrong path before the long work.
    problem, cases = _given_cases(options) if options.file else _strong_cases(options)
    start_qt()
    with ending_by_exception():
        contents = contents_of(problem, cases, solutions, QT_SERVICES, no_progress)
    package = JUDGES[options.format](contents, no_progress)
    write_file(out, package.archive)
    for note in package.notes:
        tell("note", note)
    for warning in package.warnings:
        tell("warning", warning)
    return 0


def _given_cases(options: Namespace) -> tuple[Problem, Sequence[Case]]:
    reading = read_cases(options)
    if reading.problem.has_rules:
        for note in coverage(uncaught(reading.problem, reading.cases)):
            tell("note", note)
    return reading.problem, reading.cases


def _strong_cases(options: Namespace) -> tuple[Problem, Sequence[Case]]:
    if options.problem is None:
        raise UserError(Message("a strong set needs --problem"))
    problem = named_problem(options.problem)
    choice = strong_set(problem, options.seed, no_progress)
    for note in choice.notes:
        tell("note", note)
    return problem, choice.named()
