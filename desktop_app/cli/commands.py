"""What the subcommands do. Each takes the parsed options and gives the exit status."""

import json
from argparse import Namespace
from pathlib import Path

from desktop_app.cli.streams import put, read_cases, tell
from desktop_app.formats.document import SUFFIX, write_document
from desktop_app.formats.export import prepare_export
from desktop_app.formats.files import write_file
from desktop_app.formats.writer import write_output
from desktop_app.problems import PROBLEMS
from desktop_app.problems.checks import surplus_ends
from desktop_app.search.batch import solve_all
from desktop_app.search.solve import NoStartError, Solution
from desktop_app.text import Message, UserError, in_case

_MOST_WARNINGS = 20


def window(options: Namespace) -> int:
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
    reading = read_cases(options)
    out = None if options.out in (None, "-", "/dev/stdout") else Path(options.out)
    if out and out.suffix.lower() == SUFFIX:
        write_file(out, write_document(reading.problem, reading.cases))
        return 0
    prepared = prepare_export(reading.problem, reading.cases)
    for warning in prepared.warnings:
        tell("warning", warning)
    if out:
        write_file(out, prepared.text)
    else:
        put(prepared.text)
    return 0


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
