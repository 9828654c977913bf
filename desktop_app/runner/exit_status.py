"""Explains a process's exit status or signal, on any system."""

import re
import signal

from desktop_app.runner.process import Run, Verdict
from desktop_app.text import Message

_BAD_ADDRESS = Message("it used memory that is not its own, as by an index out of bounds")
_STACK = Message("the stack overflowed, as by endless recursion")
_DIVISION = Message("it divided by zero")
_ABORT = Message("it aborted, as by a failed assertion or an exception")
_BAD_CODE = Message("it ran into no valid code, as after a missing return")
_WINDOWS = {
    0xC0000005: _BAD_ADDRESS,
    0xC0000374: _BAD_ADDRESS,
    0xC00000FD: _STACK,
    0xC0000094: _DIVISION,
    0xC0000409: _ABORT,
    0x40000015: _ABORT,
    0xC000001D: _BAD_CODE,
}
_SIGNALS = {
    "SIGSEGV": _BAD_ADDRESS,
    "SIGBUS": _BAD_ADDRESS,
    "SIGFPE": _DIVISION,
    "SIGABRT": _ABORT,
    "SIGILL": _BAD_CODE,
    "SIGTRAP": _BAD_CODE,
}
_ABORTED_ON_WINDOWS = 3
_UNCAUGHT = re.compile(
    r"terminate called after throwing an instance of '(.+)'|uncaught exception of type ([\w:]+)"
)
_DLL_TROUBLE = {0xC0000135, 0xC0000139, 0xC0000142, 0xC000007B}
_LOADERS = re.compile(
    r"^.*(error while loading shared libraries|version `\w+_[\d.]+' not found|Library not loaded"
    r"|Could not find or load main class|Main method|UnsupportedClassVersionError"
    r"|Could not reserve enough space|Could not create the Java Virtual Machine"
    r"|ModuleNotFoundError|^ImportError|^Error: Cannot find module|^The method's parameters do not"
    # LeetCode has these libraries, and the user may not.
    r"|name 'Sorted(?:List|Dict|Set)' is not defined"
    r"|^ReferenceError: (?:_|Deque|(?:M..)?(?:Priority)?Queue) is not defined).*$",
    re.MULTILINE,
)


def _unsigned(status: int) -> int:
    """psutil gives Windows's codes with a sign, which makes them look like signals."""
    return status & 0xFFFFFFFF


def status_in_words(status: int, errors: str = "") -> Message:
    """`errors` is the standard error. With MinGW, only that tells an exception from `exit(3)`."""
    if thrown := _UNCAUGHT.search(errors):
        return Message("It threw {name}, and nothing caught it.", name=thrown[1] or thrown[2])
    if status == _ABORTED_ON_WINDOWS and re.search(r"Assertion failed|terminate called", errors):
        return Message("It ended with the code {code}: {cause}.", code=status, cause=_ABORT)
    if cause := _WINDOWS.get(_unsigned(status)):
        code = f"0x{_unsigned(status):08X}"
        return Message("It ended with the code {code}: {cause}.", code=code, cause=cause)
    if -status in set(signal.Signals):
        name = signal.Signals(-status).name
        if cause := _SIGNALS.get(name):
            return Message("It ended with the signal {name}: {cause}.", name=name, cause=cause)
        return Message("It ended with the signal {name}.", name=name)
    number = status if abs(status) < 256 else f"0x{_unsigned(status):08X}"
    return Message("It ended with the status {number}.", number=number)


def why_not_started(run: Run) -> Message | None:
    if run.verdict is not Verdict.CRASH:
        return None
    if _unsigned(run.status or 0) in _DLL_TROUBLE:
        return Message(
            "a DLL that it needs is missing, or is of another compiler. "
            "Give its source instead, or link it with -static"
        )
    found = _LOADERS.search(run.errors)
    return found and Message("{text}", text=found[0].strip())
