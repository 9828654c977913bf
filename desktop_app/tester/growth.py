"""Measures how a program's work grows on mazes of rising size, and classifies that growth."""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from desktop_app.generator.valid_case import AnsweredCase
from desktop_app.runner.process import Run, Verdict
from desktop_app.tester.scaling import Family, work_of
from desktop_app.tester.shrink import TIME_OR_MEMORY
from desktop_app.tester.trial import Failure, Trial

_SHORT_SECONDS = 1.0  # A run is cut off this long after the program has started up.
_LEAST_SECONDS, _LEAST_MEGABYTES = 0.05, 8  # Smaller differences are noise.
_POLLING_ERROR = 0.4  # A measurement can be too low by this share of the noise.
_STARTUPS_A_RUN = 14  # A program that is slow to start gets longer, to rise above its noise.
_MOST_SECONDS = 12.0  # All runs together get this much processor time.
_BUSY_SHARE, _BUSY_FACTOR = 0.7, 3
_MEMORY_FACTOR = 2  # Python needs this much longer to fill enough memory to measure.
_FIRST_SIDE, _SIDE_FACTOR = 4, 1.3
_LEAST_STEP = 1.4  # Each maze needs this many times the work of the one before.
_SMALL_CELLS = 1600
_MOST_BISECTIONS = 4
# Cost is taken to be a power of the work. An exponent between these ranges gets no name.
_LINEAR, _SUPERLINEAR, _EXPLOSIVE = (0.6, 1.25), (1.55, 3.2), 3.5
_LEAST_SPAN = 2.5  # An exponent is measured between mazes whose work differs this many times.
_LEAST_RISE = 5  # Their costs must differ this many times, or a poll more or less would matter.
_LEAST_EXPLAINED = 0.4  # The growth must predict this share of the limit on the failing maze.


class Trend(Enum):
    EXPLODES = auto()
    SUPERLINEAR = auto()  # The search is repeated, or a state costs more in a larger maze.
    LINEAR = auto()  # Each state is slow or large.


class Point(NamedTuple):
    side: int
    answered: AnsweredCase
    cost: float  # This is in seconds or megabytes, and includes starting the program.
    cut_off: Failure | None = None  # If it is set, the true cost is higher.

    @property
    def work(self) -> int:
        return work_of(self.answered)


class Growth(NamedTuple):
    """A trend, with the two measurements that show it."""

    trend: Trend
    smaller: Point
    larger: Point
    is_memory: bool


@dataclass
class Curve:
    """The measurements on one family of mazes, up to the first that was cut off."""

    family: Family
    finished: list[Point] = field(default_factory=list)
    over: Point | None = None


class Meter:
    """Runs a program under a short time limit, and measures the resource that it ran out of."""

    def __init__(self, trial: Trial, failure: Failure, tiny: AnsweredCase, until: float) -> None:
        self._failure, self._until, self._full = failure, until, trial
        self._seconds_spent = 0.0
        # Java's memory is mostly garbage, which says nothing about the search.
        self._is_memory = failure.verdict is Verdict.MEMORY and not trial.program.is_java
        limits = trial.limits
        self._limit = limits.memory_megabytes if self._is_memory else limits.seconds
        startup = _within(trial, 2 * _SHORT_SECONDS).run((tiny,))
        self.startup_seconds = 0 if startup.verdict else startup.usage.seconds
        seconds = max(self.startup_seconds + _SHORT_SECONDS, self.startup_seconds * _STARTUPS_A_RUN)
        self._trial = _within(trial, seconds * (_MEMORY_FACTOR if self._is_memory else 1))
        self._startup = 0 if startup.verdict else self._cost_of(startup)
        self._noise = _LEAST_MEGABYTES if self._is_memory else max(_LEAST_SECONDS, self._startup)

    def curve(self, family: Family) -> Curve:
        curve, side = Curve(family), _FIRST_SIDE
        most = 2 * max(self._failure.batch[0].case.maze.stack.shape)
        while side <= most and not curve.over and self._has_time():
            least = curve.finished[-1].work * _LEAST_STEP if curve.finished else 0
            if (answered := family(side)) and work_of(answered) > least:
                self._measure(curve, side, answered)
            side = math.ceil(side * _SIDE_FACTOR)
        self._bisect(curve)
        return curve

    def _bisect(self, curve: Curve) -> None:
        """Look for a maze that is slow but ends. Only that tells an explosion from a hang."""
        for _ in range(_MOST_BISECTIONS):
            if not (curve.over and curve.finished and self._has_time()):
                return
            low, high = curve.finished[-1].side, curve.over.side
            if high - low < 2 or not _is_small(curve.over) or self._explosion(curve):
                return
            if (answered := curve.family(side := (low + high) // 2)) is None:
                return
            self._measure(curve, side, answered)

    def _measure(self, curve: Curve, side: int, answered: AnsweredCase) -> None:
        run = self._run(answered)
        point = Point(side, answered, self._cost_of(run))
        if run.verdict in TIME_OR_MEMORY:
            if failure := self._trial.failure_in((answered,), run):
                curve.over = point._replace(cut_off=failure)
        elif not run.verdict:
            if self._measurable([point]) and not self.was_slow(curve):
                # The first measurable cost is the one most easily caused by noise.
                again = self._cost_of(self._run(answered))
                point = point._replace(cost=min(point.cost, again))
            curve.finished.append(point)

    def _run(self, answered: AnsweredCase) -> Run:
        """On a busy computer the clock ends a run early, so such a run gets a second try."""
        run, short = self._trial.run((answered,)), self._trial.limits.seconds
        if run.verdict is Verdict.TIME and _LEAST_SECONDS < run.usage.seconds < short * _BUSY_SHARE:
            run = _within(self._full, short * _BUSY_FACTOR).run((answered,))
        self._seconds_spent += run.usage.seconds
        return run

    def was_slow(self, curve: Curve) -> bool:
        """Tell whether some run that ended cost measurably more than starting up."""
        return bool(self._measurable(curve.finished))

    def growth(self, curve: Curve) -> Growth | None:
        """Return None unless the measurements show one trend clearly."""
        return self._explosion(curve) or self._power_law(curve)

    def _explosion(self, curve: Curve) -> Growth | None:
        over = curve.over
        if not (over and _is_small(over) and self.was_slow(curve)):
            return None
        for larger in (over, *reversed(self._measurable(curve.finished))):
            for smaller in reversed(curve.finished):
                # The smaller cost is rounded up, so that the exponent is never too high.
                most = max(smaller.cost - self._startup, 0) + self._noise * _POLLING_ERROR
                rise, span = self._net(larger) / most, larger.work / smaller.work
                if span >= _LEAST_STEP and rise >= max(_LEAST_RISE, span**_EXPLOSIVE):
                    return Growth(Trend.EXPLODES, smaller, larger, self._is_memory)
        return None

    def _power_law(self, curve: Curve) -> Growth | None:
        points = self._measurable(curve.finished)
        spanning = [each for each in points if each.work * _LEAST_SPAN <= points[-1].work]
        if not spanning:
            return None
        smaller, larger = spanning[0], points[-1]
        if self._net(larger) < self._net(smaller) * _LEAST_RISE:
            return None
        exponent = self._exponent(smaller, larger)
        scale = work_of(self._failure.batch[0]) / larger.work
        if self._net(larger) * scale**exponent < self._limit * _LEAST_EXPLAINED:
            return None
        if self._full.program.is_java and exponent <= _LINEAR[1]:
            return None  # Java speeds up as it runs, so a repeated search can look linear.
        for trend, (low, high) in ((Trend.LINEAR, _LINEAR), (Trend.SUPERLINEAR, _SUPERLINEAR)):
            if low <= exponent <= high:
                return Growth(trend, smaller, larger, self._is_memory)
        return None

    def _exponent(self, smaller: Point, larger: Point) -> float:
        return math.log(self._net(larger) / self._net(smaller), larger.work / smaller.work)

    def _net(self, point: Point) -> float:
        return max(point.cost - self._startup, self._noise)

    def _measurable(self, points: Iterable[Point]) -> Sequence[Point]:
        return [each for each in points if each.cost - self._startup >= self._noise]

    def _cost_of(self, run: Run) -> float:
        return run.usage.megabytes if self._is_memory else run.usage.seconds

    def _has_time(self) -> bool:
        self._trial.progress()
        return self._seconds_spent < _MOST_SECONDS and time.monotonic() < self._until


def _is_small(point: Point) -> bool:
    return len(point.answered.case.maze.cells) <= _SMALL_CELLS


def _within(trial: Trial, seconds: float) -> Trial:
    return replace(trial, limits=replace(trial.limits, seconds=min(seconds, trial.limits.seconds)))
