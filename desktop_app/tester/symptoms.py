"""Looks for what makes nearly every answer wrong: ignoring the input, or another problem."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice

from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_output import lines_of
from desktop_app.generator.edge_cases import examples
from desktop_app.generator.valid_case import AnsweredCase, Batch
from desktop_app.problems.catalogue import problems_with
from desktop_app.problems.problem import Problem
from desktop_app.runner.process import Run, Verdict
from desktop_app.search.answers import answer_all
from desktop_app.tester.hints import SILENT_AT_TIMES
from desktop_app.tester.trial import Failure, Trial
from desktop_app.text import Message, UserError

_MAZES, _LEAST_MAZES, _MOST_BATCHES = 12, 6, 30
_MOST_OF_ONE_ANSWER, _LEAST_ANSWERS = 3, 3
_MOST_CELLS = 400
_SECONDS = 0.5  # This limits the making of mazes.


class Symptoms:
    """Each check stops at the first run that refutes it, which is usually the first or second."""

    def __init__(self, trial: Trial, failure: Failure, small: Iterator[Batch]) -> None:
        self._trial, self._failure, self._small = trial, failure, small
        self._runs: dict[AnsweredCase, Run] = {}

    def constant_output(self) -> Message | None:
        printed = self._failure.run.output
        if self._failure.verdict is not Verdict.WRONG:
            return None
        if not printed.strip():  # If it is always silent, `hint_for` asks about files.
            return SILENT_AT_TIMES if self._ever_prints() else None
        if self._mazes and all(self._prints(each, printed) for each in self._mazes):
            return Message(
                "It printed the same for {count} mazes with various answers. "
                "Does it read the real input, and use it?",
                count=len(self._mazes),
            )
        return None

    def other_problem(self) -> Message | None:
        failure = self._failure
        if failure.verdict is not Verdict.WRONG:
            return None
        text = self._trial.input_of(failure.batch).decode("ascii")
        tiles = "".join(set(text) - set('0123456789 \n,[]"-'))
        for other in problems_with(tiles):
            self._trial.progress()
            fits = self._output_as(other, failure.batch) == lines_of(failure.run.output)
            if fits and self._solves(other):
                return Message(
                    "On all {count} mazes tried, it printed the answer to another problem. "
                    "Is it written for {problem}?",
                    count=len(self._mazes),
                    problem=other.name,
                )
        return None

    def _solves(self, other: Problem) -> bool:
        """A slip can mimic a similar problem now and then, so most answers must be wrong here."""
        outputs = {each: self._output_as(other, (each,)) for each in self._mazes}
        texts = {each: "\n".join(lines) for each, lines in outputs.items() if lines}
        if len(texts) < len(outputs) or len({*texts.values()}) < _LEAST_ANSWERS:
            return False
        if not all(self._prints(each, text) for each, text in texts.items()):
            return False
        wrong = [each for each in texts if self._trial.failure_in((each,), self._runs[each])]
        return 2 * len(wrong) >= len(texts)

    def _output_as(self, other: Problem, batch: Batch) -> list[str] | None:
        with suppress(UserError):
            reading = read_input(other, self._trial.input_of(batch).decode("ascii"))
            if not reading.relaxations and len(reading.cases) == len(batch):
                answers = answer_all(other, reading.cases)
                return lines_of(other.output.file_text(each.output for each in answers))
        return None

    def _prints(self, answered: AnsweredCase, text: str) -> bool:
        run = self._run(answered)
        return not run.verdict and lines_of(run.output) == lines_of(text)

    def _ever_prints(self) -> bool:
        return any(self._run(each).output.strip() for each in self._mazes)

    def _run(self, answered: AnsweredCase) -> Run:
        if answered not in self._runs:
            self._runs[answered] = self._trial.run((answered,))
        return self._runs[answered]

    @cached_property
    def _mazes(self) -> list[AnsweredCase]:
        """Small mazes with various answers, or none if too few can be made."""
        until, answers = time.monotonic() + _SECONDS, Counter[str]()
        chosen: list[AnsweredCase] = []
        known = examples(self._trial.problem, self._trial.progress)
        for batch in chain([known], islice(self._small, _MOST_BATCHES)):
            for each in batch:
                is_new = each not in chosen and answers[each.output] < _MOST_OF_ONE_ANSWER
                if is_new and len(chosen) < _MAZES and len(each.case.maze.cells) <= _MOST_CELLS:
                    chosen.append(each)
                    answers[each.output] += 1
            if len(chosen) == _MAZES or (len(chosen) >= _LEAST_MAZES and time.monotonic() > until):
                break
        return chosen if len(chosen) >= _LEAST_MAZES and len(answers) >= _LEAST_ANSWERS else []
