"""Starts a process with a judge's stack size, and ensures that it cannot outlive the app."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

STACK_BYTES = 256 * 2**20

_lock = threading.Lock()  # The settings that a child inherits are shared by all our threads.

if sys.platform == "win32":
    _system = ctypes.WinDLL("kernel32")
    _system.CreateJobObjectW.restype = _system.OpenProcess.restype = ctypes.c_void_p
    _NO_CRASH_DIALOGS, _QUOTA_AND_TERMINATE = 0x8003, 0x0101
    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000

    @contextmanager
    def starting() -> Iterator[None]:
        """A child must neither inherit the bundle's DLL folder nor show a crash dialog."""
        with _lock:
            _system.SetErrorMode(_NO_CRASH_DIALOGS)
            _system.SetDllDirectoryW(None)
            try:
                yield
            finally:
                _system.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))

    @contextmanager
    def contained(pid: int) -> Iterator[None]:
        """Windows ends a job's processes when its last handle closes, as it does if we die."""
        job = ctypes.c_void_p(_system.CreateJobObjectW(None, None))
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of 64 bits.
        limits[4] = _KILL_ON_CLOSE
        _system.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        process = ctypes.c_void_p(_system.OpenProcess(_QUOTA_AND_TERMINATE, False, pid))
        _system.AssignProcessToJobObject(job, process)
        _system.CloseHandle(process)
        try:
            yield
        finally:
            _system.CloseHandle(job)

else:
    import resource

    _groups: set[int] = set()
    _WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -9 $groups'

    @contextmanager
    def starting() -> Iterator[None]:
        with _lock:
            _watchdog()
            ours, most = resource.getrlimit(resource.RLIMIT_STACK)
            wanted = STACK_BYTES if most == resource.RLIM_INFINITY else min(STACK_BYTES, most)
            _set_stack(wanted, most)
            try:
                yield
            finally:
                _set_stack(ours, most)

    def _set_stack(size: int, most: int) -> None:
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_STACK, (size, most))

    @cache
    def _watchdog() -> "subprocess.Popen[bytes]":
        """The watchdog's input closes when we exit or crash. It then kills the listed groups."""
        return subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            env={},
            start_new_session=True,
        )

    def _toggle(group: int) -> None:
        with _lock, suppress(BrokenPipeError):
            _groups.symmetric_difference_update({group})
            pipe = _watchdog().stdin
            assert pipe
            pipe.write(" ".join(f"-{each}" for each in _groups).encode() + b"\n")

    @contextmanager
    def contained(pid: int) -> Iterator[None]:
        """Kill the group that `pid` leads on leaving, including orphans that left its tree."""
        _toggle(pid)
        try:
            yield
        finally:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
            _toggle(pid)
