"""Prepares a JavaScript program for Node, and checks its syntax."""

import shutil

from desktop_app.runner.code_text import replace_in_code
from desktop_app.runner.compilers import SUPPORT_FILES, CompileError, Compiler
from desktop_app.runner.executable import Executable
from desktop_app.runner.leetcode import Call
from desktop_app.runner.source import JAVASCRIPT, Source, words_of

_PRELOAD = "judge.js"


def compile_javascript(
    compiler: Compiler, source: Source, code: str, call: Call | None
) -> Executable:
    # Many programs read /dev/stdin on Linux, and a file of their author's anywhere else.
    code = replace_in_code(code, JAVASCRIPT, r"\bprocess\.platform\b", '"linux"')
    if call:
        code += f"\n;callAsLeetCode({call.method});\n"
    (compiler.folder / source.file_name).write_bytes(code.encode("utf-8"))
    shutil.copy(SUPPORT_FILES / _PRELOAD, compiler.folder)
    options = words_of(source.recipe.options)
    if (run := compiler.run(*options, "--check", source.file_name)).verdict:
        raise CompileError(run)
    script = (source.file_name, call.method, call.quote) if call else (source.file_name,)
    return Executable(
        (str(compiler.tool), *options, "-r", f"./{_PRELOAD}", *script), compiler.folder
    )
