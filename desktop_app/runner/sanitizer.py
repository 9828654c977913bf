"""Builds C or C++ again with sanitizers, which stop the program at undefined behaviour."""

import re
import shutil
from dataclasses import replace
from typing import NamedTuple

from desktop_app.progress import Progress
from desktop_app.runner.c_cpp import NativeBuild
from desktop_app.runner.process import Limits, Run
from desktop_app.text import Message

_BINARY = "checked.exe"
_SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
# MinGW has the sanitizers but not their library. The oldest compilers check only containers.
_TRAPS = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "report_traps.cpp")
_CHECKS = (_SANITIZERS, (*_TRAPS, "-D_GLIBCXX_DEBUG"), ("report_traps.cpp", "-D_GLIBCXX_DEBUG"))
_VARIABLES = (
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
)
_SLOWDOWN = 2
_LINE = re.compile(r"(?<![\w.])main\.c(?:pp)?:(\d+)")
_TRAP = re.compile(r"trapped at \.text\+(0x\w+)")
_KINDS = {
    r"index -?\d+ out of bounds|buffer-(over|under)flow|insufficient space|out-of-bounds index"
    r"|__n < |__pos <": Message("an index is out of bounds"),
    r"end of a value-returning function": Message("a function ends without returning its value"),
    r"!this->empty|!empty\(\)|empty container": Message("it takes from an empty container"),
    r"use-after-|singular iterator": Message("it uses memory that was given back, as after pop()"),
    r"integer overflow|shift exponent|left shift of": Message("a number overflows"),
    r"division by zero": Message("it divides by zero"),
    r"stack-overflow": Message("the stack overflows"),
    r"AddressSanitizer: SEGV|null pointer": Message("it uses memory that is not its own"),
    r"runtime error:|ERROR: AddressSanitizer: (?!ABRT|allocator|out.of.memory)|trapped at": Message(
        "it does something undefined, such as an index out of bounds or a missing return"
    ),
}


class UndefinedBehaviour(NamedTuple):
    what: Message
    line: int | None
    report: str  # This is the sanitizer's own output.

    @property
    def text(self) -> Message:
        if self.line is None:
            return self.what
        return Message("at line {line}, {what}", line=self.line, what=self.what)


class Sanitizer:
    def __init__(self, native: NativeBuild) -> None:
        self._compiler = native.compiler
        program = native.program(_BINARY)
        self._program = replace(
            program, environment=program.environment._replace(variables=_VARIABLES)
        )

    def check(self, data: bytes, limits: Limits, progress: Progress) -> UndefinedBehaviour | None:
        roomy = replace(
            limits, seconds=limits.seconds * _SLOWDOWN, memory_megabytes=limits.memory_megabytes * 3
        )
        run = self._program.run(data, roomy, progress)
        found = (what for sign, what in _KINDS.items() if re.search(sign, run.errors))
        what = next(found, None) if run.status else None
        return UndefinedBehaviour(what, self._line_of(run), run.errors) if what else None

    def _line_of(self, run: Run) -> int | None:
        text = run.errors
        tool = shutil.which("addr2line", path=self._compiler.tool.parent)
        if tool and (trap := _TRAP.search(text)):
            compiler = self._compiler._replace(tool=self._compiler.tool.parent / tool)
            text = compiler.run("-i", "-e", _BINARY, "-j", ".text", trap[1]).output
        found = _LINE.search(text)
        return int(found[1]) if found else None


def sanitizer_of(native: NativeBuild) -> Sanitizer | None:
    """Build with the best checks that the compiler has. Return None if it has none."""
    for checks in _CHECKS:
        if native.compiles_with(("-O0", "-g", *checks), _BINARY):
            return Sanitizer(native)
    return None
