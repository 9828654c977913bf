"""Runs a C or C++ program again under its compiler's sanitizers."""

from collections.abc import Iterable

from desktop_app.generator.valid_case import Batch
from desktop_app.runner.c_cpp import NativeBuild
from desktop_app.runner.sanitizer import UndefinedBehaviour, sanitizer_of
from desktop_app.tester.trial import Trial


def first_undefined_behaviour(
    native: NativeBuild, trial: Trial, batches: Iterable[Batch]
) -> UndefinedBehaviour | None:
    sanitizer = sanitizer_of(native)
    if sanitizer is None:
        return None
    found = (
        sanitizer.check(data, trial.limits, trial.progress) for data in map(trial.input_of, batches)
    )
    return next(filter(None, found), None)


def worth_checking(passed: Iterable[Batch]) -> list[Batch]:
    """Pick the first file and those with the most cells and states, where arrays overflow."""
    batches = list(passed)
    if not batches:
        return []
    widest = max(batches, key=lambda batch: max(len(each.case.maze.cells) for each in batch))
    hardest = max(batches, key=lambda batch: max(each.states for each in batch))
    return list(dict.fromkeys([batches[0], widest, hardest]))
