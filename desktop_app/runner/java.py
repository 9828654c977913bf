"""Compiles Java, whatever its class and its package are called."""

import re

from desktop_app.runner.compilers import CompileError, Compiler
from desktop_app.runner.containment import STACK_BYTES
from desktop_app.runner.executable import Executable
from desktop_app.runner.source import Source, words_of
from desktop_app.text import Message, UserError

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'', re.DOTALL
)
_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?"
    r"\b(?:class|enum|interface|record)\s+(?P<name>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)
# Each generation of Java has its own name for the encoding of its messages.
_READABLE = (
    "-Duser.language=en",
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "sun.stderr", "stderr")),
)


def names_in(code: str) -> tuple[str, str]:
    """Return the name that the file must have, and the full name of the class to run."""
    code = _NOT_CODE.sub(" ", code)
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
            Message("it has no main method; it must read its input and print the answer")
        )
    main = (public if public in mains else mains[0]) or "Main"
    package = re.search(r"^\s*package\s+([\w$.]+)\s*;", code, re.MULTILINE)
    return f"{public or 'Main'}.java", f"{package[1]}.{main}" if package else main


def compile_java(compiler: Compiler, source: Source, code: str) -> Executable:
    file_name, main = names_in(code)
    (compiler.folder / file_name).write_bytes(code.encode("utf-8"))
    usual = (*(f"-J{option}" for option in _READABLE), "-encoding", "UTF-8", "-d", ".")
    run = compiler.run(*usual, *words_of(source.recipe.options), file_name)
    if run.verdict:
        raise CompileError(run)
    java = compiler.tool.resolve().with_stem("java")
    options = (f"-Xss{STACK_BYTES}", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", *_READABLE)
    note = Message("Its class is {name}. Most judges want Main, with no package.", name=main)
    command = (str(java), *options, "-cp", ".", main)
    return Executable(command, compiler.folder, is_java=True, notes=(note,) * (main != "Main"))
