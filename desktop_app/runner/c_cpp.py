"""Compiles C and C++, whether written for today's judges or for old ones."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desktop_app.progress import Progress
from desktop_app.runner.compilers import SUPPORT_FILES, CompileError, Compiler
from desktop_app.runner.containment import STACK_BYTES
from desktop_app.runner.executable import Executable
from desktop_app.runner.leetcode import Call
from desktop_app.runner.missing_headers import missing_headers
from desktop_app.runner.once import Once
from desktop_app.runner.process import Environment, Run
from desktop_app.runner.source import CPP, C, Language, Source, words_of
from desktop_app.text import Message

_BINARY = "program.exe"
# Linux sets the stack when a program starts; the others, when it is linked.
_LINKING = {
    "win32": ("-static", f"-Wl,--stack,{STACK_BYTES}"),
    "darwin": (f"-Wl,-stack_size,{STACK_BYTES:#x}",),
}.get(sys.platform, ())
_FALLBACKS = "fallbacks"  # The headers in this folder are used only if the compiler has none.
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
_LEETCODE_DIALECTS = tuple(
    _Dialect((f"-std=gnu++{year}", "-include", "leetcode.h")) for year in ("17", "2a", "14")
)
# The caller has a file name of its own, so that no fault in it is laid on a line of the user's.
_LEETCODE_MAIN = """
#undef main
#line 1 "the call"
signed main() {{
    auto _call = [](auto &_in) {{ return (new Solution())->{method}({arguments}); }};
    return mazesmith::run(_call, "{quote}");
}}
"""
_NO_HEADER = r"(?:: No such file|' file not found)"
_ADVICE = {
    r"extended character|\\U0000(?:ff|30)\w\w|stray '\\3[45]\d'|character <U\+": Message(
        "there is a full-width sign or space in the code; type it with an English keyboard"
    ),
    rf"atcoder/\S+{_NO_HEADER}": Message(
        "remove the AtCoder Library's #include, or add -I and its folder to the compiler options"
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


def compile_native(compiler: Compiler, source: Source, code: str, call: Call | None) -> NativeBuild:
    assert source.language
    notes: list[Message] = []
    if sys.platform != "win32" and "%I64" in code:  # Off Windows it pads to 64 columns.
        code = code.replace("%I64", "%ll")
        notes.append(Message("%I64d was run as %lld. Only judges on Windows know it."))
    _write_files(compiler.folder / source.file_name, code + (_main_for(call) if call else ""))
    own, refusals = words_of(source.recipe.options), []
    for dialect in _LEETCODE_DIALECTS if call else _DIALECTS[source.language]:
        usual = ("-O2", "-DONLINE_JUDGE", "-I.", "-idirafter", _FALLBACKS, *dialect.options)
        arguments = (source.file_name, *usual, *_LINKING, *own, "-lm")
        run = compiler.run(*arguments, "-o", _BINARY)
        notes_if_built = (*notes, *filter(None, [dialect.note]))
        build = NativeBuild(compiler, arguments, notes_if_built, Once())
        if not run.verdict:
            return build
        if not call and (mended := _with_missing_headers(build, run, source.language)):
            return mended
        refusals.append(run)
        if run.status is None or "fatal error" in run.errors:
            break
    run = next((each for each in refusals if not _refuses_the_standard(each.errors)), refusals[0])
    raise CompileError(run, _advice_on([each.errors for each in refusals]))


def _write_files(path: Path, code: str) -> None:
    path.write_bytes(code.encode("utf-8"))
    for name in ("old_judge.h", "stdafx.h", "leetcode.h", "report_traps.cpp"):
        shutil.copy(SUPPORT_FILES / name, path.parent)
    (bits := path.parent / _FALLBACKS / "bits").mkdir(parents=True)
    if path.suffix != ".c":
        shutil.copy(SUPPORT_FILES / "all_headers.h", bits / "stdc++.h")


def _main_for(call: Call) -> str:
    arguments = ", ".join(f"_in[{index}]" for index in range(call.arguments))
    quote = call.quote.replace('"', r"\"")
    return _LEETCODE_MAIN.format(method=call.method, arguments=arguments, quote=quote)


def _with_missing_headers(build: NativeBuild, run: Run, language: Language) -> NativeBuild | None:
    """Add headers in rounds, as one error can hide the next. Return None if that does not help."""
    added: list[str] = []
    while more := [each for each in missing_headers(run.errors, language) if each not in added]:
        added += more
        arguments = (*build.arguments, *(word for each in added for word in ("-include", each)))
        run = build.compiler.run(*arguments, "-o", _BINARY)
        if not run.verdict:
            note = Message(
                "It compiled only with {lines} added. Add that, as your judge may need it too.",
                lines=", ".join(f"#include <{each}>" for each in added),
            )
            return build._replace(arguments=arguments, notes=(*build.notes, note))
    return None


def _refuses_the_standard(errors: str) -> bool:
    return bool(re.search(r"error: (unrecognized|invalid value).*-std=", errors))


def _advice_on(errors: Sequence[str]) -> Message | None:
    found = (advice for sign, advice in _ADVICE.items() if re.search(sign, "\n".join(errors[:2])))
    return next(found, None)
