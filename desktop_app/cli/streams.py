"""Standard input, output and error, as the subcommands use them."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from desktop_app.formats.atomic_files import file_error, write_file, write_files
from desktop_app.formats.document import SUFFIX, write_document
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.recognise import AmbiguousError, FitsNothingError
from desktop_app.formats.load import is_document, load, read_file, read_problem_file, read_stream
from desktop_app.maze.maze import Case
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.problem import Problem
from desktop_app.search.compare_answers import faults_of_samples
from desktop_app.text import Message, UserError


def tell(kind: str, message: object) -> None:
    if sys.stderr is not None:  # A windowed Windows program has none.
        print(f"{kind}: {message}", file=sys.stderr)


def put(data: bytes) -> None:
    """Write results as bytes, so that Windows adds no CR."""
    if sys.stdout is None:
        return
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Otherwise Python flushes again on exit, and prints that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise file_error(Message("cannot write the output"), error) from None


def put_cases(problem: Problem, cases: Sequence[Case], out: str | None) -> None:
    """Write cases where -o says: judge input, or a document if the name ends in .maze."""
    path = None if out is None or out in ("-", "/dev/stdout") else Path(out)
    if path and path.suffix.lower() == SUFFIX:
        write_file(path, write_document(problem, cases))
        return
    from desktop_app.exporting.export import prepare_export

    export = prepare_export(problem, cases)
    for warning in export.remarks.all:
        tell("warning", warning)
    if path:
        files = export.files(path)
        write_files(files)
        for warning in export.left_over(path):
            tell("warning", warning)
        if path not in files:
            ends = {"first": min(files).name, "last": max(files).name}
            tell("note", Message("Wrote one case a file: {first} to {last}.", **ends))
    elif len(export.texts) > 1:
        raise UserError(Message("this problem has one case a file, so several need -o"))
    else:
        put(export.texts[0])


def named_problem(name: str) -> Problem:
    """Load a problem by its id or path, and warn of samples that it gets wrong."""
    problem = PROBLEMS.get(name) or read_problem_file(Path(name))
    for fault in faults_of_samples(problem):
        tell("warning", fault)
    return problem


def read_cases(options: Namespace) -> Reading:
    """Read FILE as the problem that --problem names, or else recognise its problem."""
    problem = named_problem(options.problem) if options.problem else None
    if options.file != "-":
        text = read_file(Path(options.file))
    elif sys.stdin is not None:
        text = read_stream(sys.stdin.buffer)
    else:
        raise UserError(Message("there is no standard input; name a file"))
    try:
        reading = load(text, problem=problem)
    except AmbiguousError as error:
        raise UserError(Message("{cause}; choose with --problem", cause=error.message)) from None
    except FitsNothingError as error:
        hint = Message("{cause}; with --problem, the faulty line is named", cause=error.message)
        raise UserError(hint) from None
    if problem is None and not is_document(text):
        chosen = reading.problem
        tell("note", Message("Read as {id} ({name}).", id=chosen.id, name=chosen.name))
    if problem and reading.problem.text != problem.text:
        raise UserError(_other_problem(reading.problem, problem))
    if reading.is_bare:
        _refuse_defaults(reading)
    for note in reading.notes:
        tell("note", note)
    return reading


def _other_problem(found: Problem, asked: Problem) -> Message:
    if found.id == asked.id:
        return Message("the document has other rules for {id}; leave out --problem", id=found.id)
    return Message("the document is for {found}, not {asked}", found=found.id, asked=asked.id)


def _refuse_defaults(reading: Reading) -> None:
    layout, maze = reading.problem.layout, reading.cases[0].maze
    missing = (*layout.numbers, *layout.markers)
    if not missing:
        return
    if layout.after:
        cause = Message(
            "line 1: the answer depends on {names}, which is missing; give the whole input",
            names=missing,
        )
        raise UserError(cause)
    sizes = {"rows": maze.floor_rows, "columns": maze.columns, "size": maze.columns, "floors": 1}
    lines = (" ".join(str(sizes.get(field, field)) for field in line) for line in layout.before)
    cause = Message(
        "line 1: the answer depends on {names}, which is missing; add the header '{header}'",
        names=missing,
        header=" / ".join(lines),
    )
    raise UserError(cause)
