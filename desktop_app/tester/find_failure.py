"""Looks for an input that breaks a program, and confirms that it does."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain

from desktop_app.generator import edge_cases
from desktop_app.generator.batches import small_batches, with_quick_cases
from desktop_app.generator.counterexamples import small_counterexamples
from desktop_app.generator.valid_case import AnsweredCase, Batch, in_files, validate
from desktop_app.maze.maze import Case
from desktop_app.rng import Rng
from desktop_app.runner.process import Verdict
from desktop_app.tester.report import Report
from desktop_app.tester.sanitized_run import worth_checking
from desktop_app.tester.screening import can_screen, screen_all
from desktop_app.tester.shrink import TIME_OR_MEMORY, same_fault
from desktop_app.tester.shrink_passes import size_of
from desktop_app.tester.trial import Failure, Trial
from desktop_app.text import Message

# A failure on a small maze is the quicker to shrink, so those get this much of the time first.
_SHARE_BEFORE_LARGE = 0.2
_MOST_SALVAGED = 8
# After a time-out on a maze of more cells than this, small mazes get a further budget.
_SMALL_CELLS, _SMALL_MAZES, _SMALL_CPU_SECONDS = 64, 1000, 4
_LEAST_RUN_SECONDS = 0.002  # A run can be too short for its time to be measured.


def _salvaged(batch: Batch, verdict: Verdict) -> list[Batch]:
    """Split a file on which the reference failed, so that one case does not lose the others."""
    count = 0 if len(batch) == 1 else 1 if verdict in TIME_OR_MEMORY else _MOST_SALVAGED
    return [(each,) for each in sorted(batch, key=size_of)[:count]]


class FailureFinder:
    def __init__(self, report: Report, trial: Trial, generated: Iterator[Batch]) -> None:
        self._report, self._plan, self._trial = report, report.plan, trial
        self._generated = generated
        if can_screen(trial):
            rng = Rng(report.plan.seed + 4)
            self._generated = with_quick_cases(trial.problem, generated, rng, trial.progress)
        self._cpu_seconds = 0.0
        self.notable: list[Batch] = []  # The sanitizer will run these passed files.

    def failure(self) -> Failure | None:
        problem, report, progress = self._plan.problem, self._report, self._trial.progress
        if failure := self._last_failure_again():
            return self._plainest(failure)
        first_example = edge_cases.examples(problem, progress)[:1]
        if failure := self._first_failure(in_files(problem, first_example)):
            return failure
        if failure := self._first_failure(self._batches()):
            return self._plainest(failure)
        report.passed.mistakes = len(small_counterexamples(problem, progress))
        return None

    def _plainest(self, failure: Failure) -> Failure:
        """A wrong answer on a small maze says more than a time-out on a large one."""
        if failure.verdict not in TIME_OR_MEMORY or failure.cells <= _SMALL_CELLS:
            return failure
        return self._first_failure(self._small_batches()) or failure

    def _small_batches(self) -> Iterator[Batch]:
        """The budget is in mazes and the program's CPU time, so a busy computer tries as many."""
        problem, progress = self._plan.problem, self._trial.progress
        rng, until = Rng(self._plan.seed + 3), self._cpu_seconds + _SMALL_CPU_SECONDS
        random = with_quick_cases(problem, small_batches(problem, rng, progress), rng, progress)
        batches = chain(self._designed_small(), random)
        enough = self._report.passed.count + _SMALL_MAZES
        while self._report.passed.count < enough and self._cpu_seconds < until:
            if not (batch := next(batches, None)):
                break
            yield batch

    def _designed_small(self) -> Iterator[Batch]:
        problem, progress = self._plan.problem, self._trial.progress
        yield from in_files(problem, edge_cases.smallest(problem, progress))
        counterexamples = small_counterexamples(problem, progress).values()
        yield from in_files(problem, [*dict.fromkeys(counterexamples)])
        yield from in_files(problem, edge_cases.needing_each_direction(problem, progress))

    def _last_failure_again(self) -> Failure | None:
        batches = [
            batch for cases in self._plan.earlier_failures[:1] for batch in self._file(cases)
        ]
        passed_before = self._report.passed.count
        failure = self._first_failure(batches)
        self._report.passes_last_failure = not failure and self._report.passed.count > passed_before
        return failure

    def _file(self, cases: Sequence[Case]) -> list[Batch]:
        """Return the valid cases as one file, or no file if there are none."""
        return in_files(self._plan.problem, self._validated(cases, lambda *_: None))[:1]

    def _batches(self) -> Iterator[Batch]:
        plan, problem, progress = self._plan, self._plan.problem, self._trial.progress
        for cases in plan.earlier_failures[1:]:
            yield from self._file(cases)
        yield from in_files(problem, self._validated(plan.open_cases, self._report.skipped.append))
        began = time.monotonic()
        yield from self._designed_small()
        yield from self._generated_until(began + plan.seconds * _SHARE_BEFORE_LARGE)
        yield from ((answered,) for answered in edge_cases.large(problem, progress))
        yield from self._generated_until(began + plan.seconds)

    def _generated_until(self, moment: float) -> Iterator[Batch]:
        while time.monotonic() < moment and (batch := next(self._generated, None)):
            yield batch

    def _validated(
        self, cases: Sequence[Case], skip: Callable[[tuple[int, Message]], None]
    ) -> Batch:
        batch = []
        for number, case in enumerate(cases, 1):
            self._trial.progress()
            found = validate(self._plan.problem, case, self._trial.progress)
            if isinstance(found, AnsweredCase):
                batch.append(found)
            else:
                skip((number, found))
        return tuple(batch)

    def _first_failure(self, batches: Iterable[Batch]) -> Failure | None:
        with closing(screen_all(self._trial, batches)) as runs:
            for batch, run in runs:
                self._cpu_seconds += max(run.usage.seconds, _LEAST_RUN_SECONDS)
                if (right := self._trial.reference_run(batch)) and right.verdict:
                    self._report.dropped += 1
                    if failure := self._first_failure(_salvaged(batch, right.verdict)):
                        return failure
                elif (failure := self._trial.failure_in(batch, run)) is None:
                    self._report.passed.add(batch, run.usage)
                    self.notable = worth_checking([*self.notable, batch])
                elif confirmed := self._confirmed(failure):
                    return confirmed
        return None

    def _confirmed(self, failure: Failure) -> Failure | None:
        batch = failure.batch
        if failure.verdict in TIME_OR_MEMORY and len(batch) > 1:  # The limits are for one case.
            return self._first_failure((answered,) for answered in batch)
        again = self._trial.failure(batch)
        if again and same_fault(again.verdict, failure.verdict):
            return again
        self._report.unrepeatable += 1
        return None
