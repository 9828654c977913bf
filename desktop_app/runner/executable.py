"""A program that is ready to run."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_app.progress import Progress
from desktop_app.runner.exit_status import why_not_started
from desktop_app.runner.process import Environment, Limits, Run, Verdict, run_process
from desktop_app.text import Message, UserError

_JVM_MEGABYTES = 256  # The virtual machine's own, which is not the program's doing.


@dataclass(frozen=True)
class Executable:
    command: tuple[str, ...]
    folder: Path
    setting: Environment = field(default_factory=Environment)
    is_java: bool = False
    notes: tuple[Message, ...] = ()  # What it took to build it.

    def run(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        """Raises UserError if it never started, for which no maze is to blame."""
        run = (self._run_java if self.is_java else self._run)(data, limits, progress)
        if cause := why_not_started(run):
            raise UserError(Message("it did not start: {cause}", cause=cause))
        return run

    def _run(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        return run_process(self.command, self.folder, data, limits, progress, self.setting)

    def _run_java(self, data: bytes, limits: Limits, progress: Progress) -> Run:
        """Unless it is told the limit, Java lets garbage pile up far beyond it."""
        java, *rest = self.command
        command = (java, f"-Xmx{limits.memory_megabytes}m", *rest)
        roomy = replace(limits, memory_megabytes=limits.memory_megabytes + _JVM_MEGABYTES)
        run = run_process(command, self.folder, data, roomy, progress, self.setting)
        is_full = run.verdict is Verdict.CRASH and "OutOfMemoryError" in run.errors
        return replace(run, verdict=Verdict.MEMORY) if is_full else run
