"""Runs a program on one input file, and judges its output."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.judge_output import answers_in, lines_of
from desktop_app.generator.valid_case import AnsweredCase, Batch
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.executable import Executable, Reference
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.search.compare_answers import accepts
from desktop_app.text import Message


@dataclass(frozen=True)
class Failure:
    problem: Problem
    batch: Batch
    verdict: Verdict
    run: Run
    by_reference: str | None = None  # This is the reference's output, if there is one.

    @property
    def is_difference(self) -> bool:
        """The output differs from the reference's, and either program may be the wrong one."""
        return self.by_reference is not None and self.verdict is Verdict.WRONG

    @property
    def title(self) -> Message:
        return Message("The outputs differ") if self.is_difference else self.verdict.value

    @property
    def expected(self) -> str:
        if self.by_reference is not None:
            return "\n".join(lines_of(self.by_reference))
        return self.problem.output.file_text(each.output for each in self.batch)[:-1]

    @property
    def printed(self) -> str:
        """The output for the last case, without its prefix."""
        expected = [each.output for each in self.batch]
        return (answers_in(self.problem.output, self.run.output, expected) or [""])[-1]

    @property
    def cells(self) -> int:
        """The number of cells in the largest maze."""
        return max(len(answered.case.maze.cells) for answered in self.batch)


@dataclass(frozen=True)
class Trial:
    problem: Problem
    program: Executable
    limits: Limits
    progress: Progress
    reference: Reference | None = None

    def input_of(self, batch: Sequence[AnsweredCase]) -> bytes:
        return write_input(self.problem, [answered.case for answered in batch])

    def run(self, batch: Sequence[AnsweredCase]) -> Run:
        """If the reference fails, return its run and do not run the program."""
        data = self.input_of(batch)
        if self.reference and (own := self.reference.run(data, self.progress)).verdict:
            return own
        return self.program.run(data, self.limits, self.progress)

    def reference_run(self, batch: Sequence[AnsweredCase]) -> Run | None:
        return self.reference.run(self.input_of(batch), self.progress) if self.reference else None

    def failure(self, batch: Batch) -> Failure | None:
        return self.failure_in(batch, self.run(batch))

    def failure_in(self, batch: Batch, run: Run) -> Failure | None:
        right = self.reference_run(batch)
        if right and right.verdict:
            return None
        is_right = self._is_alike(batch, run, right) if right else self._is_right(batch, run)
        verdict = run.verdict or (None if is_right else Verdict.WRONG)
        by_reference = right.output if right else None
        return verdict and Failure(self.problem, batch, verdict, run, by_reference)

    def _is_right(self, batch: Sequence[AnsweredCase], run: Run) -> bool:
        outputs = self.outputs(batch, run)
        return outputs is not None and all(map(self.accepts, batch, outputs))

    def _is_alike(self, batch: Sequence[AnsweredCase], run: Run, other: Run) -> bool:
        """Two different routes count as alike if the rules accept both."""
        if lines_of(run.output) == lines_of(other.output):
            return True
        can_check = self.problem.has_rules and self.problem.output.spells_route
        return can_check and self._is_right(batch, run) and self._is_right(batch, other)

    def outputs(self, batch: Sequence[AnsweredCase], run: Run) -> list[str] | None:
        """Split the output by case, or return None if that cannot be done."""
        return answers_in(self.problem.output, run.output, [each.output for each in batch])

    def accepts(self, answered: AnsweredCase, output: str) -> bool:
        return accepts(self.problem, answered.case, output, answered.output)

    def suspects(self, batch: Sequence[AnsweredCase], run: Run) -> list[AnsweredCase]:
        """Return the cases that a run got wrong, or all of them if that cannot be told."""
        if right := self.reference_run(batch):
            own, theirs = lines_of(run.output), lines_of(right.output)
            if run.verdict or not len(own) == len(theirs) == len(batch):
                return list(batch) if self.failure_in(tuple(batch), run) or run.verdict else []
            return [each for each, a, b in zip(batch, own, theirs, strict=True) if a != b]
        outputs = None if run.verdict else self.outputs(batch, run)
        if outputs is None:
            return list(batch)
        pairs = zip(batch, outputs, strict=True)
        return [answered for answered, output in pairs if not self.accepts(answered, output)]
