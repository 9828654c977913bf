"""Cases as the tests of a judge: a test is one input file."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from desktop_app.formats.judge_input.write import write_input, write_output
from desktop_app.generator.valid_case import AnsweredCase, Batch, batch_size, validate
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, held_at
from desktop_app.text import Message, UserError, in_case

_MIXED_CASES = 5  # A file has few unrelated cases, so that a failure points to its cause.
_LEAST_WORK = 200_000


class Test(NamedTuple):
    first: int  # The index of its first case among all.
    batch: Batch

    @property
    def name(self) -> str:
        return "; ".join(dict.fromkeys(filter(None, (each.case.name for each in self.batch))))

    def input(self, problem: Problem) -> bytes:
        return write_input(problem, [each.case for each in self.batch])

    def answer(self, problem: Problem) -> bytes:
        return write_output(problem, [each.output for each in self.batch])


def tests_of(problem: Problem, cases: Sequence[Case], progress: Progress) -> list[Test]:
    """Group cases into tests. A case that breaks the judge's promises is refused."""
    answered: list[AnsweredCase] = []
    for number, case in enumerate(cases, 1):
        progress(len(answered), len(cases))
        found = validate(problem, case, held_at(progress, len(answered), len(cases)))
        if isinstance(found, Message):
            raise in_case(number, UserError(found))
        answered.append(found)
    tests, first = [], 0
    for batch in _files(problem, answered):
        tests.append(Test(first, batch))
        first += len(batch)
    return tests


def _files(problem: Problem, cases: Sequence[AnsweredCase]) -> Iterator[Batch]:
    """Split cases into files. Cases whose names differ only by a number stay together."""
    most, work = batch_size(problem), max(_LEAST_WORK, 3 * max(map(_work_of, cases)))
    runs = [tuple(run) for _, run in groupby(cases, lambda a: re.sub(r"\d", "", a.case.name))]
    for is_mixed, some in groupby(runs, lambda run: len(run) == 1):
        if is_mixed:
            yield from _cut([case for (case,) in some], min(most, _MIXED_CASES), work)
        else:
            yield from (batch for run in some for batch in _cut(run, most, work))


def _work_of(answered: AnsweredCase) -> int:
    return max(answered.states, len(answered.case.maze.cells))


def _cut(cases: Sequence[AnsweredCase], most: int, most_work: int) -> Iterator[Batch]:
    first = work = 0
    for index, case in enumerate(cases):
        work += _work_of(case)
        if index - first == most or work > most_work:
            yield tuple(cases[first:index])
            first, work = index, _work_of(case)
    yield tuple(cases[first:])
