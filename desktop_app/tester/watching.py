"""Chooses the maze on which a failing program is watched, and watches it there."""

import logging
from collections.abc import Iterable, Sequence

from desktop_app.maze.maze import Case
from desktop_app.progress import Progress
from desktop_app.runner.process import Run, Verdict
from desktop_app.tester.growth import Trend
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.scaling import families, work_of
from desktop_app.tester.shrink import TIME_OR_MEMORY
from desktop_app.tester.trial import Failure
from desktop_app.text import Message, UserError
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.watched import Watched

_MOST_WORK = 2500  # The record of a larger search would be cut short.
_SIDES_FOR_SLOWNESS = (6, 9)


def watch_case(
    plan: Plan, case: Case, progress: Progress, plain: Run | None = None, *, is_slow: bool = False
) -> Watched:
    """With a reference, either program may be the wrong one, so nothing is blamed."""
    from desktop_app.watcher.watch import watch  # It is slow to import.

    how = plan.source, plan.tool, plan.builds, plan.limits, progress
    watched = watch(plan.problem, case, *how, plain, is_slow=is_slow)
    return watched._replace(causes=(), route=None) if plan.reference else watched


def watch_failure(report: Report, failure: Failure, progress: Progress) -> Watched | None:
    plan, shown = report.plan, failure.batch[0]
    if not plan.problem.has_rules:
        return None
    cancellations: list[Exception] = []

    def noting_cancellation(*figures: int) -> None:
        try:
            progress(*figures)
        except Exception as error:
            cancellations.append(error)
            raise

    try:
        if len(failure.batch) > 1:
            return _watch_several(plan, failure, noting_cancellation)
        if cases := _smaller_cases(report, failure):
            return _first_explained(plan, cases, noting_cancellation)
        if work_of(shown) <= _MOST_WORK:
            return _watch_wrong_case(plan, failure, noting_cancellation)
    except Exception as error:  # Even a fault of ours must not lose the failure that was found.
        if error in cancellations:
            raise
        if not isinstance(error, UserError | OSError | MemoryError):
            logging.getLogger(__name__).exception("Watching failed.")
        return Watched(shown.case, None, Message("The program could not be watched."))
    return None


def _watch_several(plan: Plan, failure: Failure, progress: Progress) -> Watched | None:
    """No search is drawn, as no one of the cases shows the failure."""
    from desktop_app.watcher.watch import watch_together

    is_small = sum(map(work_of, failure.batch)) <= _MOST_WORK
    if plan.reference or failure.verdict is not Verdict.WRONG or not is_small:
        return None
    cases, how = [each.case for each in failure.batch], (plan.source, plan.tool, plan.builds)
    cause = watch_together(plan.problem, cases, *how, failure.run, progress)
    return cause and Watched(cases[0], None, causes=[cause])


def _watch_wrong_case(plan: Plan, failure: Failure, progress: Progress) -> Watched:
    """The smallest failing maze may show nothing, or only a symptom. Another may show more."""
    from desktop_app.watcher.watch import explained_cases

    watched = watch_case(plan, failure.batch[0].case, progress, failure.run)
    is_settled = any(not cause.is_symptom for cause in watched.causes)
    if is_settled or not watched.search or plan.reference or failure.verdict is not Verdict.WRONG:
        return watched
    found = explained_cases(plan.problem, plan.source, plan.tool, plan.builds, progress)
    case = _clearest(found, watched.causes[0].line if watched.causes else None)
    other = case and watch_case(plan, case, progress)
    return other if other and other.causes else watched


def _clearest(found: Iterable[tuple[Case, Blame]], blamed: int | None) -> Case | None:
    """Prefer a cause to a symptom, and keep the small maze if its line is borne out."""
    symptoms = []
    for case, blame in found:
        if blame.line is not None and not blame.is_symptom:
            return None if blame.line == blamed else case
        symptoms.append(case)
    return symptoms[0] if symptoms and blamed is None else None


def _smaller_cases(report: Report, failure: Failure) -> list[Case]:
    """Wasted work shows on a small maze too, where the program ends at once."""
    growth = report.growth
    if failure.verdict not in TIME_OR_MEMORY or not growth or growth.trend is Trend.LINEAR:
        return []
    family = next(families(report.plan.problem, growth.larger.answered))
    return [each.case for each in map(family, _SIDES_FOR_SLOWNESS) if each]


def _first_explained(plan: Plan, cases: Sequence[Case], progress: Progress) -> Watched | None:
    """If none is explained, the failing maze stays on show, and not one that proves nothing."""
    for case in cases:
        watched = watch_case(plan, case, progress, is_slow=True)
        if watched.causes:
            return watched
        if not watched.search:
            break
    return None
