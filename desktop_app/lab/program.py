"""The user's program: built as a judge would build it, in a temporary folder."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_app.formats.files import file_error
from desktop_app.formats.lines import decode
from desktop_app.lab.process import Heartbeat, Limits, Run, Verdict, run_process
from desktop_app.text import Message, UserError

_COMPILER_LIMITS = Limits(seconds=120, memory_megabytes=4096)
_JVM_MEGABYTES = 256  # The virtual machine's own, which is not the program's doing.
_NATIVE_SECONDS = 2
_BINARY = "program.exe"


@dataclass(frozen=True)
class Language:
    id: str
    name: str
    suffixes: tuple[str, ...]
    file_name: str
    tools: tuple[str, ...]  # Looked for on the PATH, in this order.
    compile_options: tuple[str, ...] = ()
    seconds: float = _NATIVE_SECONDS


_OPTIMISED = ("-O2", "-DONLINE_JUDGE", "-o", _BINARY, "-lm")
# On Windows `python3` is usually a stub that opens the Store.
_PYTHONS = ("py", "python") if sys.platform == "win32" else ("python3", "python")

CPP = Language("cpp", "C++", (".cpp", ".cc", ".cxx"), "main.cpp", ("g++", "clang++"), _OPTIMISED)
C = Language("c", "C", (".c",), "main.c", ("gcc", "clang"), _OPTIMISED)
JAVA = Language("java", "Java", (".java",), "Main.java", ("javac",), ("-encoding", "UTF-8"), 10)
PYTHON = Language("python", "Python", (".py",), "main.py", _PYTHONS, seconds=10)
LANGUAGES = (CPP, C, JAVA, PYTHON)

# In the order of trying: a Java program has `import` lines too.
_TELLTALES = (
    (CPP, r"^[ \t]*#[ \t]*include"),
    (JAVA, r"\bstatic\s+void\s+main\b"),
    (PYTHON, r"^(import|from|def)\s|\b(input|print)\("),
)


def language_of(code: str) -> Language | None:
    """A guess, for pasted code. C passes for C++, as most judges take it so too."""
    return next((each for each, sign in _TELLTALES if re.search(sign, code, re.MULTILINE)), None)


@dataclass(frozen=True)
class Source:
    language: Language | None  # None for an executable.
    content: Path | str  # A file, read anew at each run, or pasted code.

    @classmethod
    def of_file(cls, path: Path) -> "Source":
        languages = (each for each in LANGUAGES if path.suffix.lower() in each.suffixes)
        return cls(next(languages, None), path.absolute())

    @property
    def usual_seconds(self) -> float:
        return self.language.seconds if self.language else _NATIVE_SECONDS

    def read(self) -> bytes:
        if isinstance(self.content, str):
            return self.content.encode("utf-8", "replace")
        try:
            return self.content.read_bytes()
        except OSError as error:
            raise file_error(Message("cannot read {path}", path=self.content), error) from None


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


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    folder: Path
    tools: Path | None = None
    is_java: bool = False

    def run(self, data: bytes, limits: Limits, heartbeat: Heartbeat) -> Run:
        if not self.is_java:
            return run_process(self.command, self.folder, data, limits, heartbeat, self.tools)
        # Unless it is told the limit, Java lets garbage pile up far beyond it.
        java, *rest = self.command
        command = (java, f"-Xmx{limits.memory_megabytes}m", *rest)
        roomy = replace(limits, memory_megabytes=limits.memory_megabytes + _JVM_MEGABYTES)
        run = run_process(command, self.folder, data, roomy, heartbeat, self.tools)
        is_full = run.verdict is Verdict.CRASH and "OutOfMemoryError" in run.errors
        return replace(run, verdict=Verdict.MEMORY) if is_full else run


@contextmanager
def build(source: Source, tool: Path | None, heartbeat: Heartbeat) -> Iterator[Program]:
    """`tool` is the compiler or interpreter, if the user has chosen one."""
    with tempfile.TemporaryDirectory(prefix="mazesmith-", ignore_cleanup_errors=True) as name:
        if source.language is None:
            if not shutil.which(source.content):
                text = Message(
                    "{path} is no executable, nor a .c, .cpp, .java or .py file",
                    path=source.content,
                )
                raise UserError(text)
            yield Program((str(source.content),), Path(name))
        else:
            yield _compile(source.language, source.read(), tool, Path(name), heartbeat)


def _compile(
    language: Language, code: bytes, chosen: Path | None, folder: Path, heartbeat: Heartbeat
) -> Program:
    found = (shutil.which(name) for name in ([str(chosen)] if chosen else language.tools))
    tool = next((Path(path).absolute() for path in found if path), None)
    if tool is None:
        if chosen:
            raise UserError(Message("cannot run {path}", path=chosen))
        raise MissingCompilerError(language)
    # javac alone refuses a byte-order mark, or a comment in another encoding.
    code = decode(code).encode("utf-8") if language is JAVA else code
    (folder / language.file_name).write_bytes(code)

    check_only = ("-m", "py_compile") if language is PYTHON else ()
    command = (str(tool), *check_only, language.file_name, *language.compile_options)
    run = run_process(command, folder, b"", _COMPILER_LIMITS, heartbeat, tool.parent)
    if run.verdict:
        details = (run.errors + run.output).strip() or run.verdict.value
        if language is JAVA and b"class Main" not in code:
            raise UserError(Message("The class must be called Main, with no package line."))
        raise UserError(Message("it does not compile:\n{details}", details=details))
    if language is PYTHON:
        return Program((str(tool), language.file_name), folder)
    if language is JAVA:
        java = tool.resolve().with_stem("java")
        options = ("-Xss64m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp", ".", "Main")
        return Program((str(java), *options), folder, is_java=True)
    return Program((str(folder / _BINARY),), folder, tool.parent)
