"""Puts the causes of a failure into words. Each rests on something that was seen or measured."""

from collections.abc import Iterator

from desktop_app.generator.valid_case import AnsweredCase
from desktop_app.maze.maze import Maze
from desktop_app.mistakes.mistake import Mistake
from desktop_app.runner.exit_status import status_in_words
from desktop_app.runner.process import Verdict
from desktop_app.tester.growth import Growth, Point, Trend
from desktop_app.tester.hints import exception_in, faulty_line_in, hint_for
from desktop_app.tester.report import Report
from desktop_app.tester.scaling import work_of
from desktop_app.tester.shrink import TIME_OR_MEMORY
from desktop_app.tester.timeouts import TINY_WORK
from desktop_app.tester.trial import Failure
from desktop_app.text import Message
from desktop_app.watcher.watched import Cause

_IDLE_SHARE = 0.05  # A program that used less of its time limit than this was not computing.
_SMALL_WORK = 400


Finding = Cause | Message  # A bare message explains the cause before it.


def findings(report: Report) -> Iterator[Finding]:
    failure = report.failure
    if failure is None:
        return
    watched = list(_watched_causes(report, failure))
    yield from watched
    if report.undefined:
        text = Message("On this input, {flaw}.", flaw=report.undefined.text)
        yield Cause(text, report.undefined.line)
    if failure.verdict is Verdict.CRASH and failure.run.status:
        yield _about_crash(failure.run.status, failure.run.errors)
    if report.symptom and not watched:
        yield Cause(report.symptom)
        if not failure.run.output.strip():  # The hints about silence would repeat or contradict it.
            return
    if report.mistake:
        what, *more = explanation(report.mistake, failure.batch[0])
        yield Cause(what)
        yield from more
    if hint := hint_for(failure, has_passed_any=report.passed.count > 0):
        yield Cause(hint)
    elif failure.verdict in TIME_OR_MEMORY and not report.undefined:
        yield from _about_timeout(failure, report)


def _watched_causes(report: Report, failure: Failure) -> Iterator[Cause]:
    """A symptom, such as a variable that is never set, leaves the search beside the point.

    Constant output does not, since a program that was followed does read the maze.
    """
    watched, is_beside_the_point = report.watched, report.symptom and not report.is_constant
    if not watched or is_beside_the_point or failure.by_reference is not None:
        return
    for cause in watched.causes:
        if watched.case != failure.batch[0].case:
            size = size_in_words(watched.case.maze)
            text = Message("Watched on a maze of {size}: {cause}", size=size, cause=cause.text)
            yield cause._replace(text=text)
        elif failure.verdict is Verdict.CRASH:
            # The record ends before the crash, so the line comes from the crash itself.
            checked = report.undefined.line if report.undefined else None
            yield cause._replace(line=checked or faulty_line_in(failure.run.errors))
        else:
            yield cause


def _about_crash(status: int, errors: str) -> Cause:
    name = exception_in(errors)
    text = (
        Message("It ended with the error {name}.", name=name)
        if name
        else status_in_words(status, errors)
    )
    return Cause(text, faulty_line_in(errors))


def explanation(mistake: Mistake, shown: AnsweredCase) -> Iterator[Message]:
    parts = mistake.parts
    exposed = [p for p in parts if p.is_caught_by(shown.case, shown.output)] if parts else [mistake]
    if mistake.parts:
        yield Message("It behaves like two classic mistakes: {mistake}.", mistake=mistake.text)
    else:
        yield Message("It behaves like a classic mistake: {mistake}.", mistake=mistake.text)
    for why in dict.fromkeys(each.lesson.why for each in exposed):
        yield Message("This maze exposes it because {why}.", why=why)
    if mistake.parts and not exposed:
        yield Message("This maze exposes only the two together.")
    for fix in dict.fromkeys(each.lesson.fix for each in mistake.parts or [mistake]):
        yield Message("The usual fix: {fix}.", fix=fix)


def _about_timeout(failure: Failure, report: Report) -> Iterator[Finding]:
    shown, limit = failure.batch[0], report.plan.limits.seconds
    if failure.verdict is Verdict.TIME and failure.run.usage.seconds < limit * _IDLE_SHARE:
        yield Cause(Message("It hardly used the processor. Does it sleep, or wait for a key?"))
    elif not failure.problem.has_rules:
        return
    elif report.growth:
        yield from _about_growth(report.growth, shown)
    elif report.passed.count and work_of(shown) <= _SMALL_WORK:
        yield Cause(
            Message(
                "It copes with other mazes, but not with this small one. "
                "Look for a loop that never ends, or a state that is queued again and again."
            )
        )
        yield _states_of(shown)
    elif work_of(shown) <= TINY_WORK:
        yield Cause(
            Message("Even a tiny maze takes that long. Look for a loop that never ends.")
            if failure.verdict is Verdict.TIME
            else Message(
                "Even a tiny maze takes that much. "
                "Look for a huge array, or a queue that never stops growing."
            )
        )


def _about_growth(growth: Growth, shown: AnsweredCase) -> Iterator[Finding]:
    what, advice = _trend_in_words(growth)
    yield Cause(what)
    yield Message(
        "Measured: {smaller}; {larger}.",
        smaller=_point_in_words(growth.smaller, is_memory=growth.is_memory),
        larger=_point_in_words(growth.larger, is_memory=growth.is_memory),
    )
    yield _states_of(shown)
    yield advice


def _trend_in_words(growth: Growth) -> tuple[Message, Message]:
    """Growth does not tell which line is at fault, so the advice lists what to look for."""
    if growth.trend is Trend.EXPLODES:
        return Message("It is not merely slow: its work explodes on a small maze."), Message(
            "Look for a state that is visited more than once: "
            "one that is marked only when popped, unmarked again, or queued again on a tie."
        )
    if growth.trend is Trend.SUPERLINEAR and growth.is_memory:
        return Message("Its memory grows far faster than the number of states."), Message(
            "Look for a route or a grid that is copied for each state, or states queued many times."
        )
    if growth.trend is Trend.SUPERLINEAR:
        return Message("Its work grows far faster than the number of states."), Message(
            "Look for a search that is repeated, or "
            "a step that scans, shifts or copies a whole list."
        )
    if growth.is_memory:
        return Message(
            "Its memory grows in step with the maze, but it keeps too much for each state."
        ), Message("Look for containers or objects where an array of numbers would do.")
    return Message("Its time grows in step with the maze, but each state takes too long."), Message(
        "Look for slow work in the inner loop, such as printing, copying or building strings."
    )


def _point_in_words(point: Point, *, is_memory: bool) -> Message:
    amount = f"{point.cost:,.0f} MB" if is_memory else f"{max(point.cost, 0.01):.2f} s"
    return Message(
        "{size} with {states:,} states took {amount}",
        size=size_in_words(point.answered.case.maze),
        states=point.answered.states,
        amount=Message("at least {amount}", amount=amount) if point.cut_off else amount,
    )


def _states_of(shown: AnsweredCase) -> Message:
    return Message("A right search of this maze has {states:,} states.", states=shown.states)


def size_in_words(maze: Maze) -> str:
    sides = (maze.floors,) * (maze.floors > 1) + (maze.floor_rows, maze.columns)
    return " x ".join(map(str, sides))
