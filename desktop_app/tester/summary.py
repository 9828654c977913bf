"""Puts a test's report into words, for the window and the command line alike."""

from collections.abc import Iterator

from desktop_app.generator.edge_cases import largest_blank
from desktop_app.maze.maze import Maze
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.problem import JudgeLimits, Problem
from desktop_app.runner.process import Limits, Usage, Verdict
from desktop_app.tester.findings import findings, size_in_words
from desktop_app.tester.report import Passed, Report
from desktop_app.tester.trial import Failure
from desktop_app.text import Message
from desktop_app.watcher.watched import Cause

_LEAST_SECONDS = 0.02  # Shorter times cannot be measured.
_MOST_SKIPS = 5
_MOST_CHARACTERS = 2000
_SPARE_LINES = 10


def causes(report: Report) -> list[Cause]:
    """Tell what is known of why the program failed, the most useful first."""
    return [each for each in findings(report) if isinstance(each, Cause)]


def headline(report: Report) -> Message:
    if report.failure:
        return report.failure.title
    if report.stopped:
        return Message("Stopped")
    return Message("No difference found") if report.plan.reference else Message("No failure found")


def remarks(report: Report) -> Iterator[Message]:
    if report.failure:
        yield from _about_failure(report.failure, report)
    else:
        yield from _about_passing(report.plan.problem, report.passed, is_whole=not report.dropped)
        if report.undefined:
            yield Message(
                "Warning: its answers were right, but {flaw}. It may fail elsewhere.",
                flaw=report.undefined.text,
            )
    yield from report.notes
    if report.dropped:
        yield Message(
            "Inputs dropped, as the reference failed on them: {count}.", count=report.dropped
        )
    if report.unrepeatable:
        yield Message("Failures that did not happen again: {count}.", count=report.unrepeatable)
    for number, reason in report.skipped[:_MOST_SKIPS]:
        yield Message("Skipped case {number}: {reason}", number=number, reason=reason)
    if others := tuple(number for number, _ in report.skipped[_MOST_SKIPS:]):
        yield Message("Also skipped: {numbers}", numbers=others)


def has_warning(report: Report) -> bool:
    """Tell whether a program that passed still deserves a warning."""
    return bool(report.undefined) or _is_over(report.plan.problem.judge_limits, report.passed.usage)


def progress(report: Report) -> Message:
    """Describe a test that is still running."""
    if report.failure is None:
        return Message("Mazes passed: {count:,}", count=report.passed.count)
    return Message("Stop shows the maze as it is now.")


def _about_passing(problem: Problem, passed: Passed, *, is_whole: bool) -> Iterator[Message]:
    if passed.smallest is None or passed.largest is None:
        return
    yield Message(
        "Mazes passed: {count:,}, from {least} to {most}. That does not prove it correct.",
        count=passed.count,
        least=size_in_words(passed.smallest),
        most=size_in_words(passed.largest),
    )
    if passed.mistakes is not None and is_whole:
        yield from _about_coverage(problem, passed, passed.largest)
    yield from _about_usage(problem.judge_limits, passed.usage)


def _about_coverage(problem: Problem, passed: Passed, largest: Maze) -> Iterator[Message]:
    promises = problem.promises
    is_known = promises.rows.most and promises.columns.most
    if is_known and len(largest.cells) >= len(largest_blank(problem).cells):
        yield Message("Those are the judge's smallest and largest sizes.")
    if not problem.has_rules:
        return
    yield Message(
        "The hardest had {states:,} states, and the longest route took {duration}.",
        states=passed.states,
        duration=problem.unit.duration(passed.cost),
    )
    yield Message(
        "Classic mistakes that they would catch: {caught} of {known}.",
        caught=passed.mistakes,
        known=len(mistakes_of(problem)),
    )


def _about_usage(judge: JudgeLimits, usage: Usage) -> Iterator[Message]:
    if usage.megabytes:
        yield Message(
            "At worst it took {seconds:.2f} s and {size:,.0f} MB.",
            seconds=max(usage.seconds, _LEAST_SECONDS),
            size=usage.megabytes,
        )
    else:
        yield Message("Every run took under {seconds:g} s.", seconds=_LEAST_SECONDS)
    limits: list[Message | str] = []
    if judge.milliseconds:
        limits.append(Message("{seconds:g} s", seconds=judge.milliseconds / 1000))
    limits += [f"{judge.megabytes:,} MB"] if judge.megabytes else []
    if _is_over(judge, usage):
        yield Message(
            "Warning: that is more than the judge allows C++ ({limits}), "
            "though its data and its computer are not ours.",
            limits=tuple(limits),
        )
    elif limits:
        yield Message("The judge allows {limits}.", limits=tuple(limits))


def _is_over(judge: JudgeLimits, usage: Usage) -> bool:
    used = usage.seconds * 1000, usage.megabytes
    return any(limit and each > limit for each, limit in zip(used, judge, strict=True))


def _limit_passed(verdict: Verdict, limits: Limits) -> Message | None:
    return {
        Verdict.TIME: Message("One case took over {seconds:g} s.", seconds=limits.seconds),
        Verdict.MEMORY: Message("One case took over {size:,} MB.", size=limits.memory_megabytes),
        Verdict.OUTPUT: Message("It printed over {size:,} MB.", size=limits.output_megabytes),
    }.get(verdict)


def _about_failure(failure: Failure, report: Report) -> Iterator[Message]:
    if failure.is_difference:
        yield Message("Either program may be the wrong one, or the judge may accept both outputs.")
    if passed := _limit_passed(failure.verdict, report.plan.limits):
        yield passed
    for each in findings(report):
        yield each.text if isinstance(each, Cause) else each


def details(report: Report) -> Iterator[tuple[Message, str]]:
    """Yield the outputs to compare, each with its title."""
    if failure := report.failure:
        lines = failure.expected.count("\n") + _SPARE_LINES
        title = Message("The reference printed") if report.plan.reference else Message("Expected")
        yield title, shortened(failure.expected)
        yield Message("Printed"), shortened(failure.run.output, lines)
        if failure.run.errors.strip():
            yield Message("Standard error"), shortened(failure.run.errors)
    if report.undefined:
        yield (
            Message("The compiler's checks"),
            shortened(report.undefined.report.strip(), _SPARE_LINES),
        )


def shortened(text: str, most_lines: int = 110) -> str:
    whole = text.replace("\r", "").rstrip()
    kept = "\n".join(whole[:_MOST_CHARACTERS].split("\n")[:most_lines])
    printable = "".join(c if c.isprintable() or c in "\n\t" else "?" for c in kept)
    return printable if kept == whole else printable + "\n..."
