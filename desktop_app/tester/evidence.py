"""Records a program's outputs for small mazes, and how well each mistake explains them."""

import time
from collections.abc import Sequence

from desktop_app.generator.valid_case import AnsweredCase, Batch, in_files
from desktop_app.mistakes.mistake import Mistake
from desktop_app.runner.process import Run
from desktop_app.tester.trial import Trial
from desktop_app.text import UserError


class Evidence:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._printed: dict[AnsweredCase, str] = {}
        # The outer key is a mistake's id. None means that it and the program are both right.
        self._agrees: dict[str, dict[AnsweredCase, bool | None]] = {}

    def __len__(self) -> int:
        return len(self._printed)

    def add(self, batch: Batch, run: Run) -> None:
        self._printed.update(zip(batch, self._trial.outputs(batch, run) or (), strict=False))

    def ask(self, cases: Sequence[AnsweredCase], until: float) -> None:
        """Run the program on the new cases, until they are done or time is up."""
        new = tuple(dict.fromkeys(each for each in cases if each not in self._printed))
        for batch in in_files(self._trial.problem, new):
            if not (run := self._trial.run(batch)).verdict:
                self.add(batch, run)
            if time.monotonic() > until:
                break

    def allows(self, mistake: Mistake, answered: AnsweredCase) -> bool:
        """Tell whether the mistake gives the program's answer, on a maze that it can predict."""
        try:
            agrees = self._telling(mistake, [answered])
            return bool(agrees) and all(agrees.values())
        except UserError:
            return False

    def support(self, mistake: Mistake) -> int:
        """Count the mazes on which the program is wrong just as the mistake is."""
        return sum(filter(None, self._compared(mistake).values()))

    def agreement(self, mistake: Mistake) -> float:
        """Of the mazes that the program or the mistake gets wrong, the share where they agree."""
        telling = [each for each in self._compared(mistake).values() if each is not None]
        return sum(telling) / max(len(telling), 1)

    def favours(self, mistake: Mistake, rival: Mistake) -> bool:
        """Tell whether some answer fits the mistake and not its rival."""
        own, others = self._compared(mistake), self._compared(rival)
        return any(others[each] is False and own[each] is not False for each in own)

    def _compared(self, mistake: Mistake) -> dict[AnsweredCase, bool | None]:
        known = self._agrees.setdefault(mistake.id, {})
        if new := [answered for answered in self._printed if answered not in known]:
            self._trial.progress()
            try:
                known |= dict.fromkeys(new) | self._telling(mistake, new)
            except UserError:  # The mistaken search can pass a limit that the right one keeps.
                known |= dict.fromkeys(new, False)
        return known

    def _telling(self, mistake: Mistake, cases: list[AnsweredCase]) -> dict[AnsweredCase, bool]:
        accepts, printed = self._trial.accepts, self._printed
        telling = [
            each
            for each, output in zip(cases, mistake.outputs([a.case for a in cases]), strict=True)
            if mistake.is_predictable(each.case)
            and not (accepts(each, output) and accepts(each, printed[each]))
        ]
        agrees = mistake.could_print([(each.case, printed[each]) for each in telling])
        return dict(zip(telling, agrees, strict=True))
