"""What the subcommands do. Each takes the parsed options and gives the exit status."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from desktop_app.cli.streams import put, put_cases, read_cases, tell
from desktop_app.formats.files import write_file
from desktop_app.formats.writer import write_output
from desktop_app.problems import PROBLEMS
from desktop_app.problems.checks import surplus_ends
from desktop_app.search.batch import solve_all
from desktop_app.search.solve import NoStartError, Solution
from desktop_app.text import Message, UserError, in_case

_MOST_WARNINGS = 20
_DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def window(options: Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_SETTINGS)):
        raise UserError(Message("there is no display for the window; try --help"))
    from desktop_app.ui.app import run

    return run(Path(options.file) if options.file else None)


def solve(options: Namespace) -> int:
    reading = read_cases(options)
    problem, cases = reading.problem, reading.cases
    if options.json:
        objects = solve_all(problem, cases, _as_json)
        put(("[\n" + ",\n".join(objects) + "\n]\n").encode("ascii"))
    else:
        put(write_output(solve_all(problem, cases, lambda solution: solution.output)))
    warnings = [
        f"case {number}: {finding.text}; the nearest pair counts"
        for number, case in enumerate(cases, 1)
        for finding in surplus_ends(problem, case.maze)
    ]
    for warning in warnings[:_MOST_WARNINGS]:
        tell("warning", warning)
    return 0


def _as_json(solution: Solution) -> str:
    route = solution.route
    return json.dumps(
        {
            "output": solution.output,
            "steps": route.steps if route else None,
            "path": route.cells.tolist() if route else None,
            "states": solution.states,
        }
    )


def export(options: Namespace) -> int:
    if options.layout:
        from desktop_app.cli.lab_commands import export_test_set

        return export_test_set(options)
    if options.cases_per_file is not None:
        raise UserError(Message("--cases-per-file needs --layout"))
    reading = read_cases(options)
    put_cases(reading.problem, reading.cases, options.out)
    return 0


def generate(options: Namespace) -> int:
    from desktop_app.cli.lab_commands import generate_cases

    return generate_cases(options)


def stress(options: Namespace) -> int:
    from desktop_app.cli.lab_commands import stress_program

    return stress_program(options)


def render(options: Namespace) -> int:
    from desktop_app.ui.render import render as draw

    reading, number, out = read_cases(options), options.case, Path(options.out)
    if not 1 <= number <= len(reading.cases):
        raise UserError(Message("--case must be from 1 to {count}", count=len(reading.cases)))
    case = reading.cases[number - 1]
    try:
        data = draw(reading.problem, case, out, route=not options.no_route, layers=options.layers)
    except NoStartError as error:
        raise in_case(number, error) from None
    write_file(out, data)
    return 0


def problems(_options: Namespace) -> int:
    put(write_output(f"{problem.id:<10}{problem.name}" for problem in PROBLEMS.values()))
    return 0
