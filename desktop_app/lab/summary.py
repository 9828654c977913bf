"""A test's report in words, for the window and the command line alike."""

import signal
from collections.abc import Iterator

from desktop_app.lab.process import Verdict
from desktop_app.lab.stress import Report
from desktop_app.lab.trial import Failure
from desktop_app.text import Message

_MOST_SKIPS = 5
_MOST_CHARACTERS = 2000


def headline(report: Report) -> Message:
    return report.failure.verdict.value if report.failure else Message("No failure found")


def remarks(report: Report) -> Iterator[Message]:
    if report.failure:
        yield from _about_failure(report.failure)
    else:
        yield Message(
            "Mazes passed: {count:,}, up to {rows} x {columns}. That does not prove it correct.",
            count=report.passed,
            rows=report.largest[0],
            columns=report.largest[1],
        )
    if report.mistake:
        yield Message("It behaves like a classic mistake: {mistake}.", mistake=report.mistake.text)
    if report.unrepeatable:
        yield Message(
            "Failures that did not happen again: {count}. Is some variable uninitialised?",
            count=report.unrepeatable,
        )
    for number, reason in report.skipped[:_MOST_SKIPS]:
        yield Message("Skipped case {number}: {reason}", number=number, reason=reason)
    if others := tuple(number for number, _ in report.skipped[_MOST_SKIPS:]):
        yield Message("Also skipped: {numbers}", numbers=others)


def _about_failure(failure: Failure) -> Iterator[Message]:
    run = failure.run
    if failure.verdict is Verdict.CRASH and run.status:
        yield Message("It ended with {status}.", status=_status(run.status))
    if failure.verdict is Verdict.WRONG and not run.output.strip():
        yield Message("It printed nothing. Does it use freopen, or read from a file?")
    elif len(failure.batch) > 1:
        yield Message("It takes several cases to fail. Is something left over between cases?")


def _status(status: int) -> Message:
    if -status in set(signal.Signals):
        return Message("the signal {name}", name=signal.Signals(-status).name)
    return Message("the status {number}", number=status if 0 < status < 256 else hex(status))


def details(failure: Failure) -> Iterator[tuple[Message, str]]:
    """The outputs to compare, each with its title."""
    yield Message("Expected"), shortened(failure.expected)
    yield Message("Printed"), shortened(failure.run.output)
    if failure.run.errors.strip():
        yield Message("Standard error"), shortened(failure.run.errors)


def shortened(text: str) -> str:
    kept = text[:_MOST_CHARACTERS].replace("\r", "").rstrip()
    printable = "".join(c if c.isprintable() or c in "\n\t" else "?" for c in kept)
    return printable + "\n..." if len(text) > _MOST_CHARACTERS else printable
