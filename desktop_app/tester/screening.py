"""Screens small mazes many to a process, where starting a process takes longer than solving one.

Only a pass is believed. Whatever else happens to an input, it is run again in a process of its own.
"""

import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import zip_longest

from desktop_app.generator.valid_case import AnsweredCase, Batch
from desktop_app.runner.process import Run
from desktop_app.tester.parallel import map_in_order, run_all
from desktop_app.tester.trial import Trial

_SMALL_CELLS = 150
_MOST_GROUP_SECONDS = 2  # Past this, one input probably hangs.
_MOST_INPUTS = 200
_GROUP_SECONDS = 0.2  # A group takes about this long at most, both to make and to run.


def can_screen(trial: Trial) -> bool:
    return bool(trial.program.command_for_many) and not trial.reference


def not_seen_to_pass(trial: Trial, cases: Sequence[AnsweredCase]) -> list[AnsweredCase]:
    """Run the small cases in one process, each as a file, and return all but those that passed."""
    small: list[Batch] = [(each,) for each in cases if _is_small((each,))]
    runs = zip(small, _run_group(trial, small) if small else (), strict=False)
    passed = {batch[0] for batch, run in runs if not trial.failure_in(batch, run)}
    return [each for each in cases if each not in passed]


def screen_all(trial: Trial, batches: Iterable[Batch]) -> Generator[tuple[Batch, Run]]:
    """Give what `run_all` gives, but sooner where the program can run many inputs at once."""
    if not can_screen(trial):
        return run_all(trial, batches)
    return _Screen(trial).runs(batches)


def _is_small(batch: Batch) -> bool:
    return sum(len(each.case.maze.cells) for each in batch) <= _SMALL_CELLS


def _run_group(trial: Trial, group: list[Batch]) -> list[Run]:
    if len(group) == 1:
        return [trial.run(group[0])]
    limits = replace(trial.limits, seconds=min(trial.limits.seconds, _MOST_GROUP_SECONDS))
    return trial.program.run_many([*map(trial.input_of, group)], limits, trial.progress)


class _Screen:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._size = 1  # Groups grow while they pass, so that an early failure is not kept waiting.
        self._can_share = True

    def runs(self, batches: Iterable[Batch]) -> Generator[tuple[Batch, Run]]:
        with closing(map_in_order(self._trial, _run_group, self._groups(batches))) as results:
            for group, runs in results:
                if _is_small(group[0]):
                    self._resize(runs)
                for batch, run in zip_longest(group, runs):
                    yield batch, run if len(group) == 1 else self._believed(batch, run)

    def _believed(self, batch: Batch, screened: Run | None) -> Run:
        if screened and not self._trial.failure_in(batch, screened):
            return screened
        alone = self._trial.run(batch)
        if not self._trial.failure_in(batch, alone):
            self._can_share = False
        return alone

    def _resize(self, runs: list[Run]) -> None:
        seconds = sum(run.usage.seconds for run in runs)
        fitting = int(_GROUP_SECONDS * len(runs) / seconds) if seconds else _MOST_INPUTS
        least = 2 if len(runs) == 1 else 1  # The time of a lone run may be all starting up.
        self._size = max(least, min(self._size * 4, fitting, _MOST_INPUTS))

    def _groups(self, batches: Iterable[Batch]) -> Iterator[list[Batch]]:
        group: list[Batch] = []
        until = 0.0
        for batch in batches:
            if not (_is_small(batch) and self._can_share):
                yield from filter(None, (group, [batch]))
                group = []
                continue
            if not group:
                until = time.monotonic() + _GROUP_SECONDS
            group.append(batch)
            if len(group) >= self._size or time.monotonic() > until:
                yield group
                group = []
        if group:
            yield group
