"""Shrinks a failure of time or memory within a time budget, and tells what causes it."""

import time
from dataclasses import dataclass, replace
from enum import Enum, auto

from desktop_app.generator.edge_cases import open_room
from desktop_app.generator.valid_case import Batch
from desktop_app.mistakes.kinds.moves import plain_waits
from desktop_app.runner.process import Limits
from desktop_app.tester.shrink import confirmed_part, descend
from desktop_app.tester.trial import Failure, Trial

_MOST_SECONDS = 18.0  # Making a large candidate can overrun, and the whole is to take under 20.
_FULL_RUNS = 7  # This many runs are enough, even if a short limit leaves time for more.
_PROBE_SHARE, _LEAST_PROBE_MEGABYTES = 8, 64
# With fewer states than the first number, even a walk along every path would end. With fewer than
# the second, so would a program that looked at all states for each one.
_STATES_OF_A_HANG, _STATES_OF_AN_EXPLOSION = 20, 3000


class TimeoutCause(Enum):
    HANGS = auto()
    EXPLODES = auto()
    REPEATS_STATES = auto()  # The work explodes even on bare floor.
    REPEATS_WAITS = auto()
    IS_SLOW = auto()


class _OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class _TimedTrial(Trial):
    """A run that is not over by `until` counts as passed."""

    until: float = 0

    def failure(self, batch: Batch) -> Failure | None:
        def check_time(*_: int) -> None:
            self.progress()
            if time.monotonic() > self.until:
                raise _OutOfTime

        try:
            return Trial.failure(replace(self, progress=check_time), batch)
        except _OutOfTime:
            return None


def shrink_timeout(trial: Trial, failure: Failure) -> Failure:
    """A failing run costs the whole limit, so most tries get only a share of that limit."""
    # What is returned has failed twice, under the full limits.
    one_run = trial.limits.seconds * 1.1
    seconds = min(_MOST_SECONDS, max(_FULL_RUNS * one_run, _MOST_SECONDS / 2))
    full = _TimedTrial(**vars(trial), until=_in(seconds))
    probing = min(seconds / 2, seconds - one_run)
    probe = replace(full, limits=_probe_limits(trial.limits), until=_in(probing))
    probed = descend(probe, failure, probing)
    trail = confirmed_part(full, probed)
    if len(trail) < len(probed):  # It is slow, not stuck: only the full limit can tell more.
        left = full.until - one_run - time.monotonic()
        trail = confirmed_part(full, descend(replace(full, until=_in(left)), trail[-1], left))
    return trail[-1]


def _in(seconds: float) -> float:
    return time.monotonic() + seconds


def _probe_limits(limits: Limits) -> Limits:
    megabytes = max(_LEAST_PROBE_MEGABYTES, limits.memory_megabytes // _PROBE_SHARE)
    return replace(limits, seconds=limits.seconds / _PROBE_SHARE, memory_megabytes=megabytes)


def cause_of_timeout(trial: Trial, failure: Failure) -> TimeoutCause:
    (answered,), rules = failure.batch, trial.problem.rules
    if answered.states > _STATES_OF_AN_EXPLOSION:
        return TimeoutCause.IS_SLOW
    if answered.states <= _STATES_OF_A_HANG:
        return TimeoutCause.HANGS
    special = (tile for kind in rules.kinds if kind.is_special for tile in kind.tiles)
    if not any(map(answered.case.maze.has, special)):
        return TimeoutCause.REPEATS_STATES
    if plain_waits(rules) and (room := open_room(trial.problem, trial.progress)):
        probe = replace(trial, limits=_probe_limits(trial.limits))
        if probe.failure(room) is None:
            return TimeoutCause.REPEATS_WAITS
    return TimeoutCause.EXPLODES
