"""The subcommands for making test data and testing a program. Imported only when one is run."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from desktop_app.cli.streams import named_problem, put, put_cases, read_cases, tell
from desktop_app.exporting.test_sets import make_test_set, write_for_luogu, write_for_oj
from desktop_app.exporting.warnings import remarks_on
from desktop_app.formats.atomic_files import write_file
from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.text import InputError, tidy
from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.load import read_file
from desktop_app.generator.generate import PastLimitsError, Request, generate
from desktop_app.maze.maze import Case
from desktop_app.mistakes.catalogue import coverage, uncaught
from desktop_app.problems.problem import Problem
from desktop_app.runner.compilers import MissingCompilerError
from desktop_app.runner.process import Limits, Verdict
from desktop_app.runner.source import Recipe, Source
from desktop_app.tester import summary
from desktop_app.tester.report import USUAL_SECONDS, Plan, Report
from desktop_app.tester.stress import stress
from desktop_app.text import Message, UserError
from desktop_app.watcher.watched import Cause

_FOUND_A_FAILURE = 1
_VERDICT_NAMES = {
    Verdict.WRONG: "wrong answer",
    Verdict.TIME: "time limit",
    Verdict.MEMORY: "memory limit",
    Verdict.OUTPUT: "output limit",
    Verdict.CRASH: "crash",
}


def generate_cases(options: Namespace) -> int:
    problem = named_problem(options.problem)
    solvable = {"yes": True, "no": False, "both": None}[options.solvable]
    rows, columns = options.size
    request = Request(rows, columns, options.count, options.seed, options.style, solvable)
    try:
        cases = generate(problem, request)
    except PastLimitsError as error:
        text = Message(
            "{cause}. For other limits, change [promises] in a copy (problems --show)",
            cause=error.message,
        )
        raise UserError(text) from None
    put_cases(problem, cases, options.out)
    return 0


def export_test_set(options: Namespace) -> int:
    if options.out is None:
        raise UserError(Message("--layout needs -o"))
    reading = read_cases(options)
    problem, cases = reading.problem, reading.cases
    size = 1 if options.cases_per_file is None else options.cases_per_file
    files = make_test_set(problem, cases, size)
    for warning in remarks_on(problem, cases, as_one_file=False).all:
        tell("warning", warning)
    if options.layout == "oj":
        write_for_oj(Path(options.out), files)
    else:
        for warning in write_for_luogu(Path(options.out), files):
            tell("warning", warning)
    for note in coverage(uncaught(problem, cases)):
        tell("note", note)
    return 0


def plan_of(problem: Problem, options: Namespace) -> Plan:
    recipe = Recipe(options.flags, options.build, options.start)
    source = replace(Source.of_file(Path(options.program)), recipe=recipe)
    seconds = options.time_limit or source.usual_seconds
    limits = Limits(seconds, options.memory_limit, options.output_limit)
    return Plan(problem, source, limits, tool=Path(options.compiler) if options.compiler else None)


def stress_program(options: Namespace) -> int:
    problem = named_problem(options.problem)
    out = Path(options.out) if options.out else None
    plan = replace(
        plan_of(problem, options),
        seconds=options.seconds or USUAL_SECONDS,
        seed=options.seed,
        earlier_failures=_earlier_failures(problem, out),
    )
    report = _run(_against(plan, Path(options.against)) if options.against else plan)
    if options.json:
        for note in report.notes:
            tell("note", note)
    failure = report.failure
    data = write_input(problem, [each.case for each in failure.batch]) if failure else b""
    text = data.decode("ascii")
    put((_as_json(report, text) if options.json else _in_words(report, text, out)).encode("utf-8"))
    if failure and out:
        write_file(out, data)
    return _FOUND_A_FAILURE if failure else 0


def _in_words(report: Report, failing_input: str, out: Path | None) -> str:
    lines = [str(summary.headline(report)), *map(str, summary.remarks(report))]
    if report.failure:
        lines += ["", "Input:", *_about_input(failing_input.rstrip(), out)]
    for title, content in summary.details(report):
        lines += ["", f"{title}:", content]
    return "\n".join([*lines, ""])


def _as_json(report: Report, failing_input: str) -> str:
    failure = report.failure
    fields = {
        "verdict": _VERDICT_NAMES[failure.verdict] if failure else "passed",
        "input": failing_input if failure else None,
        "expected": failure.expected + "\n" if failure else None,
        "printed": failure.run.output if failure else None,
        "causes": causes_as_json(summary.causes(report)),
    }
    return json.dumps(fields) + "\n"


def causes_as_json(causes: list[Cause]) -> list[dict[str, object]]:
    return [{"text": str(each.text), "line": each.line} for each in causes]


def _against(plan: Plan, path: Path) -> Plan:
    """A reference in the program's language is built as the program is."""
    reference = Source.of_file(path)
    if reference.file_name != plan.source.file_name:
        return replace(plan, reference=reference)
    reference = replace(reference, recipe=plan.source.recipe)
    return replace(plan, reference=reference, reference_tool=plan.tool)


def _about_input(text: str, out: Path | None) -> list[str]:
    if (shown := summary.shortened(text)) == text:
        return [text]
    where = f"All of it is in {out}." if out else "To get all of it, add -o FAILING.in."
    return [shown, f"({len(text):,} characters. {where})"]


def _earlier_failures(problem: Problem, path: Path | None) -> list[tuple[Case, ...]]:
    if not (path and path.is_file() and path.stat().st_size):
        return []
    try:
        return [read_input(problem, tidy(read_file(path))).cases]
    except InputError:  # Out of habit from g++, -o may well name the program itself.
        text = Message("-o would overwrite {path}, which is no input of this problem", path=path)
        raise UserError(text) from None


def _run(plan: Plan) -> Report:
    report, told = Report(plan), set[Message]()

    def tell_news(*_: int) -> None:
        if report.failure and (verdict := report.failure.title) not in told:
            told.add(verdict)
            tell("note", verdict)
        if report.stage not in told:
            told.add(report.stage)
            tell("note", report.stage)

    with running_programs():
        return stress(report, tell_news)


@contextmanager
def running_programs() -> Iterator[None]:
    try:
        with ending_by_exception():
            yield
    except MissingCompilerError as error:
        raise UserError(Message("{cause} (use --compiler)", cause=error.message)) from None


@contextmanager
def ending_by_exception() -> Iterator[None]:
    """Turn SIGTERM and SIGHUP into SystemExit, so that the tested program is ended too."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    previous = {each: signal.signal(each, lambda n, _: sys.exit(128 + n)) for each in endings}
    try:
        yield
    finally:
        for each, handler in previous.items():
            signal.signal(each, handler)
