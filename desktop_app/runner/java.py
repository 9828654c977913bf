"""Compiles Java, whatever its class and its package are called."""

import re

from desktop_app.runner.code_text import bare, replace_in_code
from desktop_app.runner.compilers import SUPPORT_FILES, CompileError, Compiler
from desktop_app.runner.containment import STACK_BYTES
from desktop_app.runner.executable import Executable
from desktop_app.runner.leetcode import Call
from desktop_app.runner.source import JAVA, Source, words_of
from desktop_app.text import Message, UserError

_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?"
    r"\b(?:class|enum|interface|record)\s+(?P<name>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)
_CALLER = "mazesmith.LeetCodeCaller"
_LEETCODE_PACKAGES = (
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.io",
    "java.math",
    "javafx.util",
)
# Each generation of Java has its own name for the encoding of its messages.
_READABLE = (
    "-Duser.language=en",
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "sun.stderr", "stderr")),
)


def names_in(code: str) -> tuple[str, str]:
    """Return the name that the file must have, and the full name of the class to run."""
    code = bare(code, JAVA)
    around: list[str] = []  # Each open brace adds the name of the class that it began, or "".
    public = coming = ""
    mains = []
    for found in _LANDMARK.finditer(code):
        if found["name"]:
            coming = found["name"]
            public = coming if found["public"] and not around else public
        elif found["main"]:
            mains.append("$".join(filter(None, around)))
        elif found[0] == "{":
            around, coming = [*around, coming], ""
        else:
            around = around[:-1]
    if not mains:
        raise UserError(
            Message(
                "it has no main method; it must read its input and print the answer,"
                " or be a class named Solution if the problem is LeetCode's"
            )
        )
    main = (public if public in mains else mains[0]) or "Main"
    package = re.search(r"^\s*package\s+([\w$.]+)\s*;", code, re.MULTILINE)
    return f"{public or 'Main'}.java", f"{package[1]}.{main}" if package else main


def compile_java(compiler: Compiler, source: Source, code: str, call: Call | None) -> Executable:
    start: tuple[str, ...]
    portable = _with_ascii_names(code)
    if call:
        files, start = _for_leetcode(portable), (_CALLER, call.method, call.quote)
    else:
        file_name, main = names_in(portable)
        files, start = {file_name: portable}, (main,)
    for name, text in files.items():
        (path := compiler.folder / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode("utf-8"))
    usual = (*(f"-J{option}" for option in _READABLE), "-encoding", "UTF-8", "-d", ".")
    run = compiler.run(*usual, *words_of(source.recipe.options), *files)
    if run.verdict:
        raise CompileError(run)
    java = compiler.tool.resolve().with_stem("java")
    options = (f"-Xss{STACK_BYTES}", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", *_READABLE)
    command = (str(java), *options, "-cp", ".", *start)
    return Executable(command, compiler.folder, is_java=True, notes=() if call else _notes_on(code))


def _notes_on(code: str) -> tuple[Message, ...]:
    main = names_in(code)[1]
    note = Message("Its class is {name}. Most judges want Main, with no package.", name=main)
    return (note,) * (main != "Main")


def _with_ascii_names(code: str) -> str:
    """Classes and packages become files, whose names Java can write only in some locales."""
    declared = re.findall(
        r"\b(?:class|enum|interface|record|package)\s+([\w$.]+)", bare(code, JAVA)
    )
    for name in {name for dotted in declared for name in dotted.split(".") if not name.isascii()}:
        plain = "".join(each if each.isascii() else f"U{ord(each):X}" for each in name)
        code = replace_in_code(code, JAVA, rf"(?<![\w$]){re.escape(name)}(?![\w$])", plain)
    return code


def _for_leetcode(code: str) -> dict[str, str]:
    """Give the files to compile. The imports share the first line, so line numbers stay true."""
    code = replace_in_code(code, JAVA, r"\bpackage\s+[\w$.]+\s*;", "")
    imports = "".join(f"import {package}.*; " for package in _LEETCODE_PACKAGES)
    return {
        "Solution.java": imports + code,
        "support/LeetCodeCaller.java": (SUPPORT_FILES / "LeetCodeCaller.java").read_text("utf-8"),
        "support/Pair.java": (SUPPORT_FILES / "LeetCodePair.java").read_text("utf-8"),
    }
