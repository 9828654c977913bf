"""Finds out why a program ran out of time or memory, and a small maze that shows it.

A failing run costs the whole time limit, so only the maze that is to be shown gets that limit.
"""

import time
from dataclasses import replace
from typing import NamedTuple

from desktop_app.generator.edge_cases import smallest
from desktop_app.tester.growth import Curve, Growth, Meter, Trend
from desktop_app.tester.scaling import families, work_of
from desktop_app.tester.shrink import TIME_OR_MEMORY, descend
from desktop_app.tester.trial import Failure, Trial

_MEASURING_SECONDS = 40.0  # Only a busy computer gets here, as `Meter` limits processor time.
_SHRINKING_SECONDS = 5.0
_STUCK_SECONDS = 0.2  # While shrinking, a run counts as stuck this long after starting up.
_STUCK_MEGABYTES = 128
TINY_WORK = 20  # With so few states, even a walk along every path would end.


class Timeout(NamedTuple):
    failure: Failure  # It has failed under the full limits.
    growth: Growth | None = None


def examine_timeout(trial: Trial, failure: Failure) -> Timeout:
    tiny = smallest(trial.problem, trial.progress)
    if not tiny or len(failure.batch) > 1 or work_of(failure.batch[0]) <= TINY_WORK:
        return Timeout(failure)
    meter = Meter(trial, failure, tiny[0], time.monotonic() + _MEASURING_SECONDS)
    stuck = failure
    for family in families(trial.problem, failure.batch[0]):
        curve = meter.curve(family)
        if growth := meter.growth(curve):
            if growth.trend is not Trend.EXPLODES:  # No small maze would pass the limit.
                return Timeout(failure, growth)
            return Timeout(_small_explosion(trial, curve, failure), growth)
        if curve.over and curve.over.cut_off and curve.over.work < work_of(stuck.batch[0]):
            stuck = curve.over.cut_off
            if not meter.was_slow(curve):  # From quick to stuck in one step suggests a hang.
                break
    return Timeout(_small_hang(trial, stuck, meter.startup_seconds) or failure)


def _small_explosion(trial: Trial, curve: Curve, failure: Failure) -> Failure:
    """A maze that passes the short limit needs only a little more room to pass the full one."""
    assert curve.over
    for side in (curve.over.side + 2, curve.over.side * 3 // 2 + 2):
        answered = curve.family(side)
        if answered and work_of(answered) < work_of(failure.batch[0]):
            found = trial.failure((answered,))
            if found and found.verdict in TIME_OR_MEMORY:
                return found
    return failure


def _small_hang(trial: Trial, stuck: Failure, startup_seconds: float) -> Failure | None:
    limits = replace(
        trial.limits,
        seconds=min(trial.limits.seconds, 2 * startup_seconds + _STUCK_SECONDS),
        memory_megabytes=min(trial.limits.memory_megabytes, _STUCK_MEGABYTES),
    )
    trail = descend(replace(trial, limits=limits), stuck, _SHRINKING_SECONDS)
    # If the program is only slow, the smallest maze passes at little cost, and an earlier may not.
    for candidate in dict.fromkeys([trail[-1].batch, trail[len(trail) // 2].batch]):
        found = trial.failure(candidate)
        if found and found.verdict in TIME_OR_MEMORY:
            return found
    return None
