"""Builds an executable from a source of any kind, and keeps it for the next run."""

import shutil
import weakref
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, no_progress
from desktop_app.runner.c_cpp import NativeBuild, compile_native
from desktop_app.runner.code_text import replace_in_code
from desktop_app.runner.compilers import (
    CompileError,
    Compiler,
    find_tool,
    new_build_folder,
    tools_for,
)
from desktop_app.runner.executable import Executable
from desktop_app.runner.java import compile_java
from desktop_app.runner.javascript import compile_javascript
from desktop_app.runner.leetcode import Call, call_of
from desktop_app.runner.once import Once
from desktop_app.runner.process import Environment
from desktop_app.runner.python import compile_python
from desktop_app.runner.source import CPP, JAVA, JAVASCRIPT, PYTHON, Source, words_of
from desktop_app.runner.system_text import decode_local
from desktop_app.text import Message, UserError

_PAUSE = r"""(?<![\w.])(?:std::|::|os\.)?system\s*\(\s*["'](?i:pause)\b[^"'\n]*["']\s*\)"""


class Built(NamedTuple):
    program: Executable
    native: NativeBuild | None = None  # The sanitizer compiles this again.


class Builds:
    """The programs that one window or command has built. Several threads may use it at once."""

    def __init__(self) -> None:
        self._built: Once[Built] = Once()
        self._folders: list[Path] = []
        weakref.finalize(self, _remove, self._folders)

    def get(self, source: Source, tool: Path | None, problem: Problem, progress: Progress) -> Built:
        """Build a source, unless that was done before. `tool` is the user's choice, if any.

        To build altered code, pass a copy of the source with that code as its content.
        """
        by_recipe = bool(source.recipe.run or source.recipe.build)
        if source.language is None and not by_recipe:
            path = Path(source.content)
            built = self._get((path, tool), lambda folder: Built(_executable(path, tool, folder)))
        elif source.language is None or by_recipe:
            data = source.read()
            key = (source.file_name, data, source.recipe)
            built = self._get(
                key, lambda at: Built(_by_recipe(source, data, at, progress)), progress
            )
        else:
            data, found = source.read(), find_tool(source.language, tool)
            call = call_of(decode_local(data), source.language, problem)
            built = self._get(
                (source.language, data, source.recipe, found, call),
                lambda folder: _compiled(Compiler(found, folder, progress), source, data, call),
                progress,
            )
        return built._replace(native=built.native and built.native.reporting_to(progress))

    def _get(
        self, key: Hashable, make: Callable[[Path], Built], progress: Progress = no_progress
    ) -> Built:
        def in_new_folder() -> Built:
            self._folders.append(folder := new_build_folder())
            return make(folder)

        return self._built.get(key, in_new_folder, progress)

    def close(self) -> None:
        self._built = Once()
        _remove(self._folders)


def _remove(folders: list[Path]) -> None:
    while folders:
        shutil.rmtree(folders.pop(), ignore_errors=True)


def _executable(path: Path, compiler: Path | None, folder: Path) -> Executable:
    """A program that MinGW built needs the DLLs beside that compiler."""
    if not shutil.which(str(path)):
        text = Message(
            "{path} is no executable, nor a .c, .cpp, .java, .js or .py file; "
            "for another language, give a run command",
            path=path,
        )
        raise UserError(text)
    compiler = compiler or next(iter(tools_for(CPP)), None)
    return Executable((str(path),), folder, Environment(compiler and compiler.absolute().parent))


def _compiled(compiler: Compiler, source: Source, data: bytes, call: Call | None) -> Built:
    """Compile from UTF-8, as a judge gets it from a browser, however the file was saved."""
    assert source.language
    written, native, notes = decode_local(data), None, [call.note] if call else []
    if not data.endswith(written.encode("utf-8")):
        notes.append(
            Message("The source is not in UTF-8. It was converted, as pasting it would do.")
        )
    if (code := replace_in_code(written, source.language, _PAUSE, "0")) != written:
        notes.append(Message('system("pause") was skipped. Take it out before you submit.'))
    if source.language is PYTHON:
        program = compile_python(compiler, source, code, call)
    elif source.language is JAVA:
        program = compile_java(compiler, source, code, call)
    elif source.language is JAVASCRIPT:
        program = compile_javascript(compiler, source, code, call)
    else:
        native = compile_native(compiler, source, code, call)
        program = native.program()
    return Built(replace(program, notes=(*notes, *program.notes)), native)


def _by_recipe(source: Source, data: bytes, folder: Path, progress: Progress) -> Executable:
    def command(text: str) -> tuple[Path, list[str]]:
        words = [word.replace("{source}", source.file_name) for word in words_of(text)]
        if not words:
            raise UserError(Message("a build command needs a run command too"))
        # Windows would look for what was just built in our folder, not in the program's.
        near = folder / words[0]
        if path := shutil.which(near.name, path=near.parent) or shutil.which(words[0]):
            return Path(path).absolute(), words[1:]
        raise UserError(Message("cannot run {path}", path=words[0]))

    (folder / source.file_name).write_bytes(data)
    libraries = None
    if source.recipe.build.strip():
        compiler, arguments = command(source.recipe.build)
        if (run := Compiler(compiler, folder, progress).run(*arguments)).verdict:
            raise CompileError(run)
        libraries = compiler.parent
    runner, arguments = command(source.recipe.run)
    return Executable((str(runner), *arguments), folder, Environment(libraries))
