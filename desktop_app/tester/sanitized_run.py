"""Runs a C or C++ program again under its compiler's sanitizers."""

from collections.abc import Iterable

from desktop_app.generator.valid_case import Batch
from desktop_app.runner.c_cpp import NativeBuild
from desktop_app.runner.process import Verdict
from desktop_app.runner.sanitizer import UndefinedBehaviour, sanitizer_of
from desktop_app.tester.trial import Failure, Trial
from desktop_app.text import Message

# GCC 12 and Clang fill each local variable with a pattern. Older compilers refuse the option.
_FILL_LOCALS, _FILLED_BINARY = ("-ftrivial-auto-var-init=pattern",), "filled.exe"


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


def unset_variable(native: NativeBuild, trial: Trial, failure: Failure) -> Message | None:
    """The sanitizers miss a variable that is never set, and GCC often gives no warning for it."""
    if failure.verdict is not Verdict.WRONG:
        return None
    if not native.compiles_with(_FILL_LOCALS, _FILLED_BINARY):
        return None
    data, output = trial.input_of(failure.batch), failure.run.output
    filled = native.program(_FILLED_BINARY).run(data, trial.limits, trial.progress)
    if filled.output == output:
        return None
    # A program that prints the time, say, differs from run to run in either build.
    again = native.program(_FILLED_BINARY).run(data, trial.limits, trial.progress)
    if again.output != filled.output:
        return None
    return Message(
        "Its answer depends on a local variable or a field that is never set: "
        "it changes when those start with other values."
    )


def worth_checking(passed: Iterable[Batch]) -> list[Batch]:
    """Pick the first file and those with the most cells and states, where arrays overflow."""
    batches = list(passed)
    if not batches:
        return []
    widest = max(batches, key=lambda batch: max(len(each.case.maze.cells) for each in batch))
    hardest = max(batches, key=lambda batch: max(each.states for each in batch))
    return list(dict.fromkeys([batches[0], widest, hardest]))
