"""`mazesmith package`. Imported only when it is run."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from desktop_app.cli.lab_commands import ending_by_exception
from desktop_app.cli.streams import named_problem, read_cases, tell
from desktop_app.formats.files import write_file
from desktop_app.lab.mistakes import coverage, uncaught
from desktop_app.lab.source import Source
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.setting.judges import JUDGES
from desktop_app.setting.package import contents_of
from desktop_app.setting.solutions import Solution
from desktop_app.setting.strong import strong_set
from desktop_app.text import Message, UserError
from desktop_app.ui.render import STUDIO, start_qt


def _quietly(done: int, total: int) -> None:
    pass


def write_package(options: Namespace) -> int:
    out, paths = Path(options.out), [Path(each) for each in options.solution]
    if out.suffix.lower() != ".zip":
        raise UserError(Message("a package's name must end in .zip"))
    solutions = [Solution(path.name, Source.of_file(path)) for path in paths]
    for each in solutions:
        each.source.read()  # A wrong path is told before the work, not after it.
    problem, cases = _given_cases(options) if options.file else _strong_cases(options)
    start_qt()
    with ending_by_exception():
        contents = contents_of(problem, cases, solutions, STUDIO, _quietly)
    package = JUDGES[options.format](contents, _quietly)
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
    choice = strong_set(problem, options.seed, _quietly)
    for note in choice.notes:
        tell("note", note)
    return problem, choice.named()
