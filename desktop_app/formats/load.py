"""Loading cases from a file or a text, which may be judge input or a document."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from desktop_app.formats.atomic_files import file_error
from desktop_app.formats.document import read_document
from desktop_app.formats.judge_input.causes import undecodable, without_line_numbers
from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_input.recognise import AmbiguousError, FitsNothingError, recognise
from desktop_app.formats.judge_input.text import InputError, decode, decode_strictly, tidy
from desktop_app.limits import MAX_PROBLEM_BYTES, MAX_TEXT_BYTES, check_text_size
from desktop_app.problems.catalogue import problem_from
from desktop_app.problems.problem import Problem
from desktop_app.problems.reading.toml_text import check_problem_size
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.text import Message, UserError

_DOCUMENT = re.compile(r"""\s*+\{\s*+["']""")
_OPENING = 4096


def is_document(text: str) -> bool:
    return _DOCUMENT.match(text) is not None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_TEXT_BYTES + 1)
    # A document has no size limit, because whatever the app saves must open.
    if is_document(decode(data[:_OPENING])):
        return decode_strictly(data + stream.read() if len(data) > MAX_TEXT_BYTES else data)
    check_text_size(len(data))
    return decode(data)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise file_error(Message("cannot read {path}", path=path), error) from None


def read_problem_file(path: Path) -> Problem:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_PROBLEM_BYTES + 1)
    except OSError as error:
        raise file_error(Message("cannot read {path}", path=path), error) from None
    check_problem_size(len(data))
    try:
        return problem_from(decode_strictly(data))
    except (RuleError, InputError) as error:
        text = Message(
            "{path}, line {line}: {cause}", path=path, line=error.line, cause=error.cause
        )
        raise UserError(text) from None


def load(
    text: str,
    *,
    problem: Problem | None = None,
    preferred: Problem | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Judge input is read as `problem` if given, and otherwise recognised."""
    if is_document(text):
        return read_document(text, progress)
    check_text_size(len(text))

    def read(text: str) -> Reading:
        text = tidy(text)
        check_text_size(len(text))  # One character may have become several.
        if problem:
            return read_input(problem, text, progress)
        return recognise(text, preferred, progress)

    try:
        return read(text)
    except InputError as error:
        text, located = tidy(text), None if isinstance(error, FitsNothingError) else error
        raise _line_numbers(text, read) or undecodable(text, located) or error from None


def _line_numbers(text: str, read: Callable[[str], Reading]) -> InputError | None:
    """Blame line numbers only if the text reads without them, as they could also be cells."""
    if not (found := without_line_numbers(text)):
        return None
    unnumbered, error = found
    try:
        with suppress(AmbiguousError):
            read(unnumbered)
    except InputError:
        return None
    return error
