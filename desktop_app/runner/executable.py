"""Runs a built program: the one under test, or a reference that gives the right answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from desktop_app.formats.judge_output import lines_of
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.exit_status import why_not_started
from desktop_app.runner.process import Environment, Limits, Run, Usage, Verdict, run_process
from desktop_app.text import Message, UserError

_JVM_MEGABYTES = 256  # The JVM's own memory is not counted against the program.
_MOST_KEPT = 256  # A cached run is asked for again within moments, or never.


@dataclass(frozen=True)
class Executable:
    command: tuple[str, ...]
    folder: Path
    environment: Environment = field(default_factory=Environment)
    is_java: bool = False
    notes: tuple[Message, ...] = ()  # These tell the user what was done to build it.
    command_for_many: tuple[str, ...] = ()  # If given, it runs many inputs in one process.

    def run(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        """Raise UserError if the program never started, since no maze is to blame for that."""
        run = (self._run_java if self.is_java else self._run)(data, limits, progress)
        if cause := why_not_started(run):
            raise UserError(Message("it did not start: {cause}", cause=cause))
        return run

    def run_many(self, inputs: Sequence[bytes], limits: Limits, progress: Progress) -> list[Run]:
        """Run quick inputs in one process, up to the first that does not end cleanly.

        One run can disturb the next, so a wrong output here proves nothing.
        The limits are for all the runs together.
        """
        command, data = self.command_for_many, b"\0".join(inputs)
        run = run_process(command, self.folder, data, limits, progress, self.environment)
        parts = re.split(r"\0(\d+\.\d+)\0", run.output)
        ended = zip(inputs, parts[::2], parts[1::2], strict=False)
        return [Run(None, output, "", 0, Usage(float(seconds))) for _, output, seconds in ended]

    def _run(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        return run_process(self.command, self.folder, data, limits, progress, self.environment)

    def _run_java(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        """Unless it is told the limit, Java lets garbage pile up far beyond it."""
        java, *rest = self.command
        command = (java, f"-Xmx{limits.memory_megabytes}m", *rest)
        roomy = replace(limits, memory_megabytes=limits.memory_megabytes + _JVM_MEGABYTES)
        run = run_process(command, self.folder, data, roomy, progress, self.environment)
        is_full = run.verdict is Verdict.CRASH and "OutOfMemoryError" in run.errors
        return replace(run, verdict=Verdict.MEMORY) if is_full else run


class Reference:
    def __init__(self, program: Executable, limits: Limits) -> None:
        self._program, self._limits = program, limits
        self._runs: dict[bytes, Run] = {}

    def run(self, data: bytes, progress: Progress) -> Run:
        """Runs are cached by input. Several threads may call this at once."""
        key = sha256(data).digest()
        if (run := self._runs.get(key)) is None:
            run = self._runs[key] = self._program.run(data, self._limits, progress)
            for old in list(self._runs)[:-_MOST_KEPT]:
                self._runs.pop(old, None)
        return run

    def sample_warnings(self, problem: Problem, progress: Progress) -> Iterator[Message]:
        """Code from a blog may be for another version of the problem."""
        for number, sample in enumerate(problem.samples, 1):
            if sample.output:
                run = self.run(sample.input.encode("utf-8"), progress)
                if run.verdict or lines_of(run.output) != lines_of(sample.output):
                    yield Message("Warning: the reference fails sample {number}.", number=number)
