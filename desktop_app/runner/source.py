"""Describes the user's program: its code, its language, and how to build it."""

import re
import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from desktop_app.formats.atomic_files import file_error
from desktop_app.text import Message, UserError

_NATIVE_SECONDS, _SLOW_SECONDS = 2, 10


@dataclass(frozen=True)
class Language:
    id: str
    name: str
    suffixes: tuple[str, ...]
    file_name: str
    tools: tuple[str, ...]  # The PATH is searched for these, in this order.
    seconds: float = _NATIVE_SECONDS


# On Windows `python3` is usually a stub that opens the Store.
_PYTHONS = ("py", "python") if sys.platform == "win32" else ("python3", "python")

CPP = Language("cpp", "C++", (".cpp", ".cc", ".cxx"), "main.cpp", ("g++", "clang++"))
C = Language("c", "C", (".c",), "main.c", ("gcc", "clang"))
JAVA = Language("java", "Java", (".java",), "Main.java", ("javac",), seconds=_SLOW_SECONDS)
PYTHON = Language("python", "Python", (".py",), "main.py", _PYTHONS, seconds=_SLOW_SECONDS)
JAVASCRIPT = Language(
    "javascript", "JavaScript", (".js", ".cjs"), "main.js", ("node", "nodejs"), _SLOW_SECONDS
)
LANGUAGES = (CPP, C, JAVA, PYTHON, JAVASCRIPT)

# The order matters, because a Java program has `import` lines too.
_LANGUAGE_SIGNS = (
    (CPP, r"^[ \t]*#[ \t]*include|^[ \t]*public[ \t]*:|\bvector[ \t]*<"),
    (PYTHON, r"^[ \t]*(class[ \t]+\w+(\(\w*\))?:|def[ \t]+\w+[ \t]*\()"),
    (JAVA, r"\bstatic\s+void\s+main\b|\bclass\s+Solution\s*\{(?s:.*)\b(public|int)\s"),
    (JAVASCRIPT, r"\brequire\(|\bconsole\.log\(|\bfunction\b[ \w]*\(.*\)\s*\{|\)\s*=>\s*\{"),
    (PYTHON, r"^(import|from|def)\s|\b(input|print)\("),
)


def language_of(code: str) -> Language | None:
    """Guess the language of pasted code. C is taken for C++, as most judges allow."""
    return next(
        (each for each, sign in _LANGUAGE_SIGNS if re.search(sign, code, re.MULTILINE)), None
    )


class Recipe(NamedTuple):
    """The user's own build settings. In the commands, `{source}` stands for the file."""

    options: str = ""  # These are added to our own compiler command.
    build: str = ""
    run: str = ""  # If this is set, the two commands replace ours.


def words_of(command: str) -> list[str]:
    """Quotes group words. No shell reads them, and a backslash is a letter, as in Windows paths."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return list(words)
    except ValueError:
        raise UserError(Message("a quote has no partner in: {text}", text=command)) from None


@dataclass(frozen=True)
class Source:
    language: Language | None  # It is None for an executable or an unknown language.
    content: Path | str  # A path is read anew at each run; a string is pasted code.
    recipe: Recipe = field(default_factory=Recipe)

    @classmethod
    def of_file(cls, path: Path) -> "Source":
        languages = (each for each in LANGUAGES if path.suffix.lower() in each.suffixes)
        return cls(next(languages, None), path.absolute())

    @property
    def usual_seconds(self) -> float:
        if self.recipe.run:
            return _SLOW_SECONDS
        return self.language.seconds if self.language else _NATIVE_SECONDS

    @property
    def file_name(self) -> str:
        """The copy has a fixed name: the user's could pass for an option or upset a compiler."""
        if self.language:
            return self.language.file_name
        return "main" + (self.content.suffix if isinstance(self.content, Path) else "")

    def read(self) -> bytes:
        if isinstance(self.content, str):
            return self.content.encode("utf-8", "replace")
        try:
            return self.content.read_bytes()
        except OSError as error:
            raise file_error(Message("cannot read {path}", path=self.content), error) from None
