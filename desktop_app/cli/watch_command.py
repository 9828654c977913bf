"""The subcommand that watches a program's own search on one case."""

import json
from argparse import Namespace

from desktop_app.cli.streams import put, read_cases, tell
from desktop_app.cli.testing_commands import causes_as_json, plan_of, running_programs
from desktop_app.maze.maze import Case
from desktop_app.progress import no_progress
from desktop_app.tester import summary
from desktop_app.tester.report import Report
from desktop_app.tester.single_run import SingleRun, run_once
from desktop_app.tester.watching import watch_case
from desktop_app.text import Message, UserError
from desktop_app.watcher.explain.words import place
from desktop_app.watcher.watched import Cause, Watched, WatchedEntry

_FAILS = 1
_MOST_LISTED = 200


def watch_program(options: Namespace) -> int:
    reading = read_cases(options)
    problem, cases = reading.problem, reading.cases
    if not 1 <= options.case <= len(cases):
        raise UserError(Message("--case must be from 1 to {count}", count=len(cases)))
    if not problem.has_rules:
        raise UserError(Message("this problem has no rules to hold a program's search against"))
    plan, case = plan_of(problem, options), cases[options.case - 1]
    with running_programs():
        single = run_once(plan, [case], no_progress)
        watched = watch_case(plan, case, no_progress, single.run)
    causes = summary.causes(Report(plan, failure=single.failure, watched=watched))
    for note in filter(None, (single.unjudged, watched.excuse)):
        tell("note", note)
    if watched.search and watched.search.is_cut_short:
        tell("note", Message("The record reached its limit, so only the first entries are listed."))
    write = _as_json if options.json else _in_words
    put(write(single, watched, causes).encode("utf-8"))
    return _FAILS if single.failure else 0


def _as_json(single: SingleRun, watched: Watched, causes: list[Cause]) -> str:
    entries = watched.search and [
        {"cell": list(each.cell), "parent": each.parent, "line": each.line}
        for each in watched.search.entries
    ]
    fields = {
        "expected": single.expected.removesuffix("\n") + "\n",
        "printed": single.run.output,
        "causes": causes_as_json(causes),
        "entries": entries,
    }
    return json.dumps(fields) + "\n"


def _in_words(single: SingleRun, watched: Watched, causes: list[Cause]) -> str:
    title = single.failure.title if single.failure else "Right" if single.passes else "Not judged"
    lines = [str(title), *(str(cause.text) for cause in causes)]
    lines += ["", "Expected:", summary.shortened(single.expected)]
    lines += ["", "Printed:", summary.shortened(single.run.output)]
    if search := watched.search:
        lines += ["", "Queued:"]
        for number, entry in enumerate(search.entries[:_MOST_LISTED], 1):
            lines.append(summary.shortened(f"{number}. {_entry_in_words(entry, watched.case)}"))
        if len(search.entries) > _MOST_LISTED:
            lines.append(f"({len(search.entries):,} in all. To get all of them, add --json.)")
    return "\n".join([*lines, ""])


def _entry_in_words(entry: WatchedEntry, case: Case) -> str:
    origin = "a start" if entry.parent is None else f"from {entry.parent + 1}"
    fields = " ".join(f"{name}={value}" if name else str(value) for name, value in entry.fields)
    return f"{place(case.maze, entry.cell)}, {origin}, line {entry.line}: {fields}"
