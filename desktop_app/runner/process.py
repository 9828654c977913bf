"""Runs a program under limits, from any thread, and leaves none of its processes behind."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

from desktop_app.formats.atomic_files import file_error
from desktop_app.progress import Progress
from desktop_app.runner.containment import contained, starting
from desktop_app.runner.system_text import decode_local
from desktop_app.text import Message

_MEGABYTE = 2**20
_FIRST_POLL_SECONDS, _POLL_SECONDS = 0.001, 0.02
_LISTING_SECONDS = 0.2  # Finding descendants reads every process on the computer, so it is rarer.
# A program that sleeps or waits uses no processor time, so the clock limits it too. These are
# multiples of the time limit: for one stretch without using any, and for the whole run.
_IDLE_FACTOR, _WALL_FACTOR = 3, 10
_ERROR_BYTES = 20_000


class Verdict(Enum):
    WRONG = Message("Wrong answer")
    TIME = Message("Time limit exceeded")
    MEMORY = Message("Memory limit exceeded")
    OUTPUT = Message("Output limit exceeded")
    CRASH = Message("Crash")


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_megabytes: int = 512
    output_megabytes: int = 16


class Environment(NamedTuple):
    libraries: Path | None = None  # What MinGW builds needs the DLLs beside the compiler.
    variables: tuple[tuple[str, str], ...] = ()


class Usage(NamedTuple):
    """The peak use of time and memory, polled every millisecond at first and later every 20 ms."""

    seconds: float = 0
    megabytes: float = 0


@dataclass(frozen=True)
class Run:
    verdict: Verdict | None  # It is None after a clean exit, whatever was printed.
    output: str
    errors: str
    status: int | None  # It is None if we killed the process.
    usage: Usage = field(default_factory=Usage)


def run_process(
    command: Sequence[str],
    folder: Path,
    data: bytes,
    limits: Limits,
    progress: Progress,
    environment: Environment,
) -> Run:
    """Through files, not pipes: they need no threads, and a full one cannot stall anybody."""
    with TemporaryFile() as stdin, TemporaryFile() as out, TemporaryFile() as errors:
        stdin.write(data)
        stdin.seek(0)
        monitor = _Monitor(
            _start(command, folder, environment, (stdin, out, errors)), limits, out, errors
        )
        with contained(monitor.process.pid):
            try:
                verdict = monitor.until_over(progress)
                status = monitor.process.poll()
            finally:
                monitor.end()
        verdict = verdict or monitor.too_much_output() or (Verdict.CRASH if status else None)
        output = _start_of(out, limits.output_megabytes * _MEGABYTE)
        return Run(verdict, output, _start_of(errors, _ERROR_BYTES), status, monitor.usage)


def _start(
    command: Sequence[str], folder: Path, environment: Environment, streams: Sequence[IO[bytes]]
) -> psutil.Popen:
    try:
        with starting():
            return psutil.Popen(
                command,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                cwd=folder,
                env=_variables(environment),
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except OSError as error:
        raise file_error(Message("cannot run {path}", path=command[0]), error) from None


def _start_of(stream: IO[bytes], size: int) -> str:
    stream.seek(0)
    return decode_local(stream.read(size)).replace("\r\n", "\n")


def _variables(environment: Environment) -> dict[str, str]:
    variables = dict(os.environ) | dict(environment.variables)
    if getattr(sys, "frozen", False):  # The bundle's libraries are not for other programs.
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
            variables["LD_LIBRARY_PATH"] = original
    if environment.libraries:
        variables["PATH"] = os.pathsep.join([str(environment.libraries), variables.get("PATH", "")])
    return variables


class _Monitor:
    """Enforces the limits on a process and all its descendants."""

    def __init__(self, process: psutil.Popen, limits: Limits, *outputs: IO[bytes]) -> None:
        self.process, self._limits, self._outputs = process, limits, outputs
        self.usage = Usage()
        self._descendants: set[psutil.Process] = set()

    def until_over(self, progress: Progress) -> Verdict | None:
        began, limits, wall = time.monotonic(), self._limits, 0.0
        used = idle_since = 0.0
        next_listing = _POLL_SECONDS
        while True:
            if is_listing := wall > next_listing:
                next_listing = wall + min(wall, _LISTING_SECONDS)
            seconds, megabytes = self._measure(for_children=is_listing)
            if seconds > used:
                used, idle_since = seconds, wall
            # Processor time is what counts, so that a busy computer fails no fast program.
            self.usage = Usage(*map(max, self.usage, (min(seconds, wall), megabytes)))
            if megabytes > limits.memory_megabytes:
                return Verdict.MEMORY
            waited = max((wall - idle_since) / _IDLE_FACTOR, wall / _WALL_FACTOR)
            if max(self.usage.seconds, waited) > limits.seconds:
                return Verdict.TIME
            if verdict := self.too_much_output():
                return verdict
            progress()
            with suppress(psutil.TimeoutExpired):
                self.process.wait(min(max(wall / 4, _FIRST_POLL_SECONDS), _POLL_SECONDS))
                return None
            wall = time.monotonic() - began

    def too_much_output(self) -> Verdict | None:
        """Standard error gets far more room, as debugging lines there are no fault."""
        out, errors = (os.fstat(each.fileno()).st_size / _MEGABYTE for each in self._outputs)
        return Verdict.OUTPUT if max(out, errors / 32) > self._limits.output_megabytes else None

    def _measure(self, *, for_children: bool = True) -> Usage:
        """Sum over the process tree. Listing the children is slow, so it can be skipped."""
        seconds = megabytes = 0.0
        with suppress(psutil.Error):
            self._descendants.update(self.process.children(recursive=True) if for_children else ())
        for member in (self.process, *self._descendants):
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:2])
                megabytes += member.memory_info().rss / _MEGABYTE
        return Usage(seconds, megabytes)

    def end(self) -> None:
        if self.process.poll() is None:
            self._measure()
            self._descendants.add(self.process)
        for member in self._descendants:
            with suppress(psutil.Error):
                member.kill()
        self.process.wait()
