"""A program of the user's that gives the right answers, in place of the rules."""

from collections.abc import Iterator
from hashlib import sha256

from desktop_app.formats.judge_output import lines_of
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.executable import Executable
from desktop_app.runner.process import Limits, Run
from desktop_app.text import Message

_MOST_KEPT = 256  # Runs. Each is asked for again within moments, or never.


class Reference:
    def __init__(self, program: Executable, limits: Limits) -> None:
        self._program, self._limits = program, limits
        self._runs: dict[bytes, Run] = {}

    def run(self, data: bytes, progress: Progress) -> Run:
        """Several threads may ask at once."""
        key = sha256(data).digest()
        if (run := self._runs.get(key)) is None:
            run = self._runs[key] = self._program.run(data, self._limits, progress)
            for old in list(self._runs)[:-_MOST_KEPT]:
                self._runs.pop(old, None)
        return run

    def doubts(self, problem: Problem, progress: Progress) -> Iterator[Message]:
        """Code from a blog may be for another version of the problem."""
        for number, sample in enumerate(problem.samples, 1):
            if sample.output:
                run = self.run(sample.input.encode("utf-8"), progress)
                if run.verdict or lines_of(run.output) != lines_of(sample.output):
                    yield Message("Warning: the reference fails sample {number}.", number=number)
