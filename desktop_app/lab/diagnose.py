"""Telling whether a program's wrong answers are those of a classic mistake."""

import time
from collections.abc import Sequence

from desktop_app.lab.batches import make_batch
from desktop_app.lab.dice import Dice
from desktop_app.lab.judged import Judged
from desktop_app.lab.mistakes import Mistake, mistakes_of
from desktop_app.lab.process import Verdict
from desktop_app.lab.trial import Failure, Trial

_SECONDS = 2.0
_MOST_MAZES = 400
_LEAST_AGREEMENT = 0.9  # Not all: its answers may depend on an order of moves that we do not try.


def diagnose(trial: Trial, failures: Sequence[Failure], dice: Dice) -> Mistake | None:
    """`failures` are what is known already, the one to be shown last."""
    shown = failures[-1]
    if shown.verdict is not Verdict.WRONG or len(shown.batch) > 1:
        return None
    printed = {
        failure.batch[0]: output
        for failure in failures
        if len(failure.batch) == 1
        for output in trial.outputs(failure.batch, failure.run) or ()
    }
    case, output = shown.batch[0].case, printed[shown.batch[0]]
    likely = [each for each in mistakes_of(trial.problem) if each.could_print(case, output)]
    if not likely:
        return None
    printed |= _sample(trial, dice, likely)
    agreement = [_agreement(trial, mistake, printed) for mistake in likely]
    return likely[agreement.index(max(agreement))] if max(agreement) >= _LEAST_AGREEMENT else None


def _sample(trial: Trial, dice: Dice, likely: Sequence[Mistake]) -> dict[Judged, str]:
    printed: dict[Judged, str] = {}
    until = time.monotonic() + _SECONDS
    while len(printed) < _MOST_MAZES and time.monotonic() < until:
        if not (batch := make_batch(trial, 5, dice)):
            break
        # Where each maze costs a run, spend runs only on those that can tell the mistakes apart.
        if len(batch) == 1 and all(
            each.output(batch[0].case) == batch[0].output for each in likely
        ):
            continue
        run = trial.run(batch)
        if not run.verdict and (outputs := trial.outputs(batch, run)):
            printed |= zip(batch, outputs, strict=True)
    return printed


def _agreement(trial: Trial, mistake: Mistake, printed: dict[Judged, str]) -> float:
    """Of the mazes that the program or the mistake gets wrong, the share where they agree."""
    telling = [
        (judged.case, output)
        for judged, output in printed.items()
        if not trial.accepts(judged, output) or mistake.output(judged.case) != judged.output
    ]
    return sum(mistake.could_print(case, output) for case, output in telling) / len(telling)
