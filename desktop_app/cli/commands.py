"""What the subcommands do. Each takes the parsed options and gives the exit status."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from desktop_app.cli.streams import named_problem, put, put_cases, read_cases, tell
from desktop_app.formats.atomic_files import write_file, write_files
from desktop_app.formats.judge_input.write import write_lines, write_output
from desktop_app.maze.maze import Case
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.checks import surplus_ends
from desktop_app.problems.problem import Problem
from desktop_app.search.answers import NoStartError, answer_all
from desktop_app.search.compare_answers import agreement
from desktop_app.text import Message, UserError, in_case

_MOST_WARNINGS = 20
_DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def window(options: Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_SETTINGS)):
        raise UserError(Message("there is no display for the window; try --help"))
    from desktop_app.ui.shell.app import run

    return run(Path(options.file) if options.file else None)


def solve(options: Namespace) -> int:
    gc.disable()  # The collector would walk the cases many times, and free nothing.
    try:
        return _solve(options)
    finally:
        gc.freeze()
        gc.enable()


def _solve(options: Namespace) -> int:
    reading = read_cases(options)
    problem, cases = reading.problem, reading.cases
    outputs = None
    if options.json:
        put(("[\n" + ",\n".join(_as_json(problem, cases)) + "\n]\n").encode("ascii"))
    else:
        outputs = [found.output for found in answer_all(problem, cases)]
        put(write_output(problem, outputs))
    for note in agreement(reading, outputs=outputs):
        tell("note", note)
    for number, finding in islice(surplus_ends(problem, cases), _MOST_WARNINGS):
        tell("warning", f"case {number}: {finding.text}; the nearest pair counts")
    return 0


def _as_json(problem: Problem, cases: Sequence[Case]) -> list[str]:
    import json

    from desktop_app.search.solve import solve  # It needs NumPy, which is slow to import.

    objects = []
    for number, case in enumerate(cases, 1):
        try:
            _, answer, route, *_ = solve(problem, case)
        except UserError as error:
            raise in_case(number, error) from None
        path = route.cells.tolist() if route else None
        fields = {
            "output": problem.output.prefix_of(number) + answer.output,
            "steps": answer.cost,
            "path": path,
            "states": answer.states,
        }
        objects.append(json.dumps(fields))
        del _, route  # Otherwise two searches would be in memory at once.
    return objects


def export(options: Namespace) -> int:
    if options.layout:
        from desktop_app.cli.testing_commands import export_test_set

        return export_test_set(options)
    if options.cases_per_file is not None:
        raise UserError(Message("--cases-per-file needs --layout"))
    reading = read_cases(options)
    put_cases(reading.problem, reading.cases, options.out)
    return 0


def render(options: Namespace) -> int:
    reading, number = read_cases(options), options.case
    if not 1 <= number <= len(reading.cases):
        raise UserError(Message("--case must be from 1 to {count}", count=len(reading.cases)))
    try:
        _draw(options, reading.problem, reading.cases[number - 1])
    except NoStartError as error:
        raise in_case(number, error) from None
    return 0


def _draw(options: Namespace, problem: Problem, case: Case) -> None:
    from desktop_app.ui.files.render import animate, render

    out = Path(options.out)
    if not options.show:
        picture = render(problem, case, out, route=not options.no_route, layers=options.layers)
        write_file(out, picture)
        return
    export = animate(problem, case, out, options.show)
    write_files(export.files(out))
    for note in (*export.remarks.doubts, *export.left_over(out)):
        tell("note", note)


def problems(options: Namespace) -> int:
    if options.show:
        put(named_problem(options.show).text.encode("utf-8"))
    else:
        put(write_lines(f"{problem.id:<12} {problem.name}" for problem in PROBLEMS.values()))
    return 0
