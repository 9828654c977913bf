"""Running another program under limits, and leaving none of it behind."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import psutil

from desktop_app.formats.files import file_error
from desktop_app.formats.lines import decode
from desktop_app.text import Message

# Called often while work goes on. Raise from it to stop.
Heartbeat = Callable[[], None]

_MEGABYTE = 2**20
_POLL_SECONDS = 0.02
_WALL_FACTOR = 3  # A program that only sleeps or waits uses no processor time.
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


@dataclass(frozen=True)
class Run:
    verdict: Verdict | None  # None if it ended well, whatever it printed.
    output: str
    errors: str
    status: int | None  # None if we ended it.


def run_process(
    command: Sequence[str],
    folder: Path,
    data: bytes,
    limits: Limits,
    heartbeat: Heartbeat,
    tools: Path | None = None,
) -> Run:
    """Through files, not pipes: they need no threads, and a full one cannot stall anybody."""
    paths = [folder / name for name in (".input", ".output", ".errors")]
    paths[0].write_bytes(data)
    with paths[0].open("rb") as stdin, paths[1].open("wb") as out, paths[2].open("wb") as errors:
        try:
            with _outside_the_bundle():
                process = psutil.Popen(
                    command,
                    stdin=stdin,
                    stdout=out,
                    stderr=errors,
                    cwd=folder,
                    env=_environment(tools),
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            raise file_error(Message("cannot run {path}", path=command[0]), error) from None
        family: set[psutil.Process] = set()
        try:
            _set_backstop(process, limits)
            verdict = _watch(process, family, paths[1:], limits, heartbeat)
            status = process.poll()
        finally:
            _end(process, family)
    verdict = verdict or _too_much_output(paths[1:], limits) or (Verdict.CRASH if status else None)
    output = _start_of(paths[1], limits.output_megabytes * _MEGABYTE)
    return Run(verdict, output, _start_of(paths[2], _ERROR_BYTES), status)


def _start_of(path: Path, size: int) -> str:
    with path.open("rb") as stream:
        return decode(stream.read(size))


def _environment(tools: Path | None) -> dict[str, str]:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The bundle's libraries are not for other programs.
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    if tools:  # What MinGW builds needs the DLLs beside the compiler.
        environment["PATH"] = os.pathsep.join([str(tools), environment.get("PATH", "")])
    return environment


@contextmanager
def _outside_the_bundle() -> Iterator[None]:
    """On Windows a child inherits the bundle's DLL folder, and the dialog shown on a crash."""
    if sys.platform == "win32":
        system = ctypes.windll.kernel32
        system.SetErrorMode(0x8003)
        system.SetDllDirectoryW(None)
        try:
            yield
        finally:
            system.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
    else:
        yield


def _set_backstop(process: psutil.Process, limits: Limits) -> None:
    """If we are killed ourselves, an endless loop must not spin on for ever."""
    if sys.platform == "linux":
        seconds = int(limits.seconds * _WALL_FACTOR * (os.cpu_count() or 1)) + 5
        with suppress(psutil.Error, OSError):
            process.rlimit(psutil.RLIMIT_CPU, (seconds, seconds))


def _watch(
    process: psutil.Popen,
    family: set[psutil.Process],
    outputs: Sequence[Path],
    limits: Limits,
    heartbeat: Heartbeat,
) -> Verdict | None:
    began = time.monotonic()
    while True:
        heartbeat()
        with suppress(psutil.TimeoutExpired):
            process.wait(_POLL_SECONDS)
            return None
        processor, memory = _usage(process, family)
        wall = time.monotonic() - began
        if memory > limits.memory_megabytes * _MEGABYTE:
            return Verdict.MEMORY
        # Not the clock alone, or a busy computer would fault a program that is fast enough.
        if min(processor, wall) > limits.seconds or wall > limits.seconds * _WALL_FACTOR:
            return Verdict.TIME
        if verdict := _too_much_output(outputs, limits):
            return verdict


def _too_much_output(outputs: Sequence[Path], limits: Limits) -> Verdict | None:
    """Standard error gets far more room, as debugging lines there are no fault."""
    out, errors = (path.stat().st_size / _MEGABYTE for path in outputs)
    return Verdict.OUTPUT if max(out, errors / 32) > limits.output_megabytes else None


def _usage(process: psutil.Process, family: set[psutil.Process]) -> tuple[float, int]:
    """Processor seconds and bytes of the whole tree, whose members are noted for the end."""
    seconds, memory = 0.0, 0
    with suppress(psutil.Error):
        family.update(process.children(recursive=True))
    for member in (process, *family):
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:2])
            memory += member.memory_info().rss
    return seconds, memory


def _end(process: psutil.Popen, family: set[psutil.Process]) -> None:
    if process.poll() is None:
        _usage(process, family)
        family.add(process)
    if sys.platform != "win32":  # This also ends orphans, which no tree holds any more.
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    for member in family:
        with suppress(psutil.Error):
            member.kill()
    process.wait()
