"""Prepares a Python program, and checks its syntax."""

import re
import shutil

from desktop_app.runner.compilers import SUPPORT_FILES, CompileError, Compiler
from desktop_app.runner.executable import Executable
from desktop_app.runner.leetcode import Call
from desktop_app.runner.process import Environment
from desktop_app.runner.source import Source, words_of
from desktop_app.text import Message, UserError

_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
_STORE_STUB = 9009
_MANY_INPUTS, _CALLER = "many_inputs.py", "leetcode.py"


def compile_python(compiler: Compiler, source: Source, code: str, call: Call | None) -> Executable:
    # Windows's launcher obeys a shebang, and may then start the Store's stub.
    code = re.sub(r"\A#!", "# ", _DECLARED_ENCODING.sub(r"\1utf-8", code))
    (compiler.folder / source.file_name).write_bytes(code.encode("utf-8"))
    options = words_of(source.recipe.options)
    run = compiler.run(*options, "-m", "py_compile", source.file_name)
    if run.status == _STORE_STUB:
        text = Message(
            "{path} only opens the Store; install Python from python.org", path=compiler.tool
        )
        raise UserError(text)
    if run.verdict:
        raise CompileError(run)
    for name in (_MANY_INPUTS, _CALLER):
        shutil.copy(SUPPORT_FILES / name, compiler.folder)
    python = (str(compiler.tool), *options)
    script = (_CALLER, call.method, call.quote) if call else (source.file_name,)
    return Executable(
        (*python, *script),
        compiler.folder,
        Environment(variables=(("PYTHONIOENCODING", "utf-8"),)),
        command_for_many=(*python, _MANY_INPUTS, *script),
    )
