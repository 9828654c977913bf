"""Finds a compiler or an interpreter, and runs it."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from desktop_app.progress import Progress
from desktop_app.runner.process import Environment, Limits, Run, run_process
from desktop_app.runner.source import CPP, C, Language
from desktop_app.shipped import RESOURCES
from desktop_app.text import Message, UserError

SUPPORT_FILES = RESOURCES / "compiling"
_LIMITS = Limits(seconds=120, memory_megabytes=4096)
_IN_ENGLISH = (("LANGUAGE", "en"), ("LC_ALL", "C"), ("PYTHONIOENCODING", "utf-8"))
_BESIDE_EDITORS = (
    "Dev-Cpp/MinGW64/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "CodeBlocks/MinGW/bin",
)


class MissingCompilerError(UserError):
    def __init__(self, language: Language) -> None:
        text = Message(
            "{language} needs {tool}, which is not on the PATH. Install it, or say where it is",
            language=language.name,
            tool=language.tools[0],
        )
        if language in (C, CPP):
            text = Message("{cause}; Dev-C++ keeps its compilers in MinGW64\\bin", cause=text)
        super().__init__(text)


def tools_for(language: Language) -> list[Path]:
    """Search the PATH, and then the folders where Windows editors keep their compilers."""
    roots = filter(None, map(os.environ.get, ("ProgramFiles(x86)", "ProgramFiles")))
    folders = [None, *(Path(root, folder) for root in roots for folder in _BESIDE_EDITORS)]
    found = (shutil.which(name, path=folder) for folder in folders for name in language.tools)
    return [Path(path).absolute() for path in found if path]


def find_tool(language: Language, chosen: Path | None) -> Path:
    if chosen:
        if path := shutil.which(str(chosen)):
            return Path(path).absolute()
        raise UserError(Message("cannot run {path}", path=chosen))
    if tools := tools_for(language):
        return tools[0]
    raise MissingCompilerError(language)


def new_build_folder() -> Path:
    """MinGW cannot use a folder whose name is outside the code page, as a user's name may be.

    Every user of Windows may make a folder in ProgramData.
    """
    usual = tempfile.gettempdir()
    parent = usual if usual.isascii() else os.environ.get("PROGRAMDATA", usual)
    return Path(tempfile.mkdtemp(prefix="mazesmith-", dir=parent))


class Compiler(NamedTuple):
    tool: Path
    folder: Path
    progress: Progress

    def run(self, *arguments: str) -> Run:
        """Messages are asked for in English, as translated ones come in an unknown encoding."""
        command = (str(self.tool), *arguments)
        scratch = tuple((name, str(self.folder)) for name in ("TMP", "TEMP", "TMPDIR"))
        environment = Environment(self.tool.parent, (*_IN_ENGLISH, *scratch))
        return run_process(command, self.folder, b"", _LIMITS, self.progress, environment)


class CompileError(UserError):
    def __init__(self, run: Run, advice: Message | None = None) -> None:
        assert run.verdict
        details = (run.errors + run.output).strip() or run.verdict.value
        if advice:
            text = Message(
                "it does not compile: {advice}\n{details}", advice=advice, details=details
            )
        else:
            text = Message("it does not compile:\n{details}", details=details)
        super().__init__(text)
