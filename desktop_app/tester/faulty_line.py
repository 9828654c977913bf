"""The line of the user's code that a compiler, a traceback or a sanitizer points to."""

import re

from desktop_app.runner.process import Verdict
from desktop_app.tester.report import Report

# GCC's and javac's errors, and the innermost frame of a Java program's own.
_FIRST = re.compile(
    r"(?m)^(?:main\.c(?:pp)?|\S+\.java):(\d+):(?:\d+:)? (?:fatal )?error"
    r"|^\s+at (?!java\.|jdk\.|sun\.).*\.java:(\d+)\)"
)
_PYTHON = re.compile(r'main\.py", line (\d+)')  # Its innermost frame comes last.


def line_in(messages: str) -> int | None:
    if found := _FIRST.search(messages):
        return int(found[1] or found[2])
    return next(map(int, reversed(_PYTHON.findall(messages))), None)


def line_of(report: Report) -> int | None:
    if report.flaw:
        return report.flaw.line
    failure = report.failure
    return line_in(failure.run.errors) if failure and failure.verdict is Verdict.CRASH else None
