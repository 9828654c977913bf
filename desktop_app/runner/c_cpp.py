"""Compiles C and C++, whether written for today's judges or for old ones."""

import re
import shutil
import sys
from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.progress import Progress
from desktop_app.runner.compilers import CompileError, Compiler
from desktop_app.runner.containment import STACK_BYTES
from desktop_app.runner.executable import Executable
from desktop_app.runner.once import Once
from desktop_app.runner.process import Environment
from desktop_app.runner.source import CPP, C, Source, words_of
from desktop_app.shipped import RESOURCES
from desktop_app.text import Message

_BINARY = "program.exe"
# Linux sets the stack when a program starts; the others, when it is linked.
_LINKING = {
    "win32": ("-static", f"-Wl,--stack,{STACK_BYTES}"),
    "darwin": (f"-Wl,-stack_size,{STACK_BYTES:#x}",),
}.get(sys.platform, ())
_OLD = ("-include", "old_judge.h")


class _Dialect(NamedTuple):
    options: tuple[str, ...]
    note: Message | None = None


_FOR_OLD_JUDGES = Message("It was compiled as old judges would. A new one may refuse it.")
# No one standard suits all: Dev-C++'s GCC 4.9 stops at 14, and 11 took names such as `begin`.
_DIALECTS = {
    CPP: (
        _Dialect(("-std=gnu++17",)),
        _Dialect(("-std=gnu++14",)),
        _Dialect(("-std=gnu++14", *_OLD), _FOR_OLD_JUDGES),
        _Dialect(("-std=gnu++98", *_OLD), _FOR_OLD_JUDGES),
        _Dialect(("-std=gnu++2a",), Message("It needs C++20, which many judges lack.")),
    ),
    C: (
        _Dialect(("-std=gnu11",)),
        _Dialect(("-std=gnu11", "-fpermissive", *_OLD), _FOR_OLD_JUDGES),
    ),
}
_NO_HEADER = r"(?:: No such file|' file not found)"
_ADVICE = {
    r"extended character|\\U0000(?:ff|30)\w\w|stray '\\3[45]\d'|character <U\+": Message(
        "there is a full-width sign or space in the code; type it with an English keyboard"
    ),
    rf"atcoder/\S+{_NO_HEADER}": Message(
        "remove the AtCoder Library's #include, or add -I and its folder to the compiler options"
    ),
    rf"bits/stdc\+\+\.h{_NO_HEADER}": Message(
        "only GCC has bits/stdc++.h; name each header instead"
    ),
    rf"(?:iostream|fstream|iomanip)\.h{_NO_HEADER}": Message(
        "write <iostream> without .h, and add: using namespace std;"
    ),
    rf"(?:conio|windows|tchar)\.h{_NO_HEADER}": Message(
        "remove the #include that only Windows has"
    ),
    r"main' must return 'int'": Message("write int main, not void main"),
    r"error: [^\n]*'\w+_s'|undefined reference to `\w+_s'": Message(
        "only Visual C++ has scanf_s and its kin; drop the _s"
    ),
    r"reference to '\w+' is ambiguous": Message(
        "a global has a name that the standard library took later; rename it"
    ),
}


class NativeBuild(NamedTuple):
    """A source that compiles, and the options with which it does."""

    compiler: Compiler
    arguments: tuple[str, ...]
    notes: tuple[Message, ...]
    variants: Once[bool]

    def reporting_to(self, progress: Progress) -> "NativeBuild":
        """A kept build outlives the job that made it, so each later job brings its own progress."""
        return self._replace(compiler=self.compiler._replace(progress=progress))

    def compiles_with(self, options: tuple[str, ...], binary: str) -> bool:
        """Build the same source with more options, unless that was tried before."""
        arguments = (*self.arguments, *options, "-o", binary)
        return self.variants.get(
            arguments, lambda: not self.compiler.run(*arguments).verdict, self.compiler.progress
        )

    def program(self, binary: str = _BINARY) -> Executable:
        folder = self.compiler.folder
        return Executable(
            (str(folder / binary),),
            folder,
            Environment(self.compiler.tool.parent),
            notes=self.notes,
        )


def compile_native(compiler: Compiler, source: Source, code: str) -> NativeBuild:
    assert source.language
    notes: list[Message] = []
    if sys.platform != "win32" and "%I64" in code:  # Off Windows it pads to 64 columns.
        code = code.replace("%I64", "%ll")
        notes.append(Message("%I64d was run as %lld. Only judges on Windows know it."))
    (compiler.folder / source.file_name).write_bytes(code.encode("utf-8"))
    shutil.copytree(RESOURCES / "compiling", compiler.folder, dirs_exist_ok=True)
    own, refusals = words_of(source.recipe.options), []
    for dialect in _DIALECTS[source.language]:
        usual = ("-O2", "-DONLINE_JUDGE", "-I.", *dialect.options, *_LINKING)
        arguments = (source.file_name, *usual, *own, "-lm")
        run = compiler.run(*arguments, "-o", _BINARY)
        if not run.verdict:
            return NativeBuild(compiler, arguments, (*notes, *filter(None, [dialect.note])), Once())
        refusals.append(run)
        if run.status is None or "fatal error" in run.errors:
            break
    run = next((each for each in refusals if not _refuses_the_standard(each.errors)), refusals[0])
    raise CompileError(run, _advice_on([each.errors for each in refusals]))


def _refuses_the_standard(errors: str) -> bool:
    return bool(re.search(r"error: (unrecognized|invalid value).*-std=", errors))


def _advice_on(errors: Sequence[str]) -> Message | None:
    found = (advice for sign, advice in _ADVICE.items() if re.search(sign, "\n".join(errors[:2])))
    return next(found, None)
