"""Runs a script on many inputs in one interpreter. The user's own Python runs this file.

The inputs come on standard input, with NUL between them. Standard input must be a file that can
be written, as it is then given each input in turn. After each clean run, the processor time that it
took is printed between two NULs. Anything else ends the process.
"""

import atexit
import builtins
import gc
import os
import pathlib
import sys
import threading
import time
import types


def attach(files, data):
    """Give the script real descriptors and new streams, as the last run may have closed them."""
    os.ftruncate(files[0], 0)
    os.lseek(files[0], 0, os.SEEK_SET)
    os.write(files[0], data)
    os.lseek(files[0], 0, os.SEEK_SET)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(files[number], number)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, "__" + name + "__", stream)


def flush():
    for stream in (sys.stdout, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()


def join_threads():
    while threading.active_count() > 1:
        other = next((t for t in threading.enumerate() if t is not threading.main_thread()), None)
        if other:
            other.join()


def run(code):
    """Do what an interpreter does, from its start to its end."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))
    except SystemExit as end:
        if end.code not in (None, 0):
            raise
    join_threads()
    atexit._run_exitfuncs()
    flush()
    vars(module).clear()  # This closes the files that the script left open.
    gc.collect()


def main():
    del sys.argv[0]
    with pathlib.Path(sys.argv[0]).open("rb") as script:
        code = compile(script.read(), sys.argv[0], "exec")
    inputs = sys.stdin.buffer.read().split(b"\0")
    files = [os.dup(number) for number in range(3)]
    names, depth = dict(vars(builtins)), sys.getrecursionlimit()
    for data in inputs:
        attach(files, data)
        getattr(gc, "freeze", gc.enable)()  # A collection then skips the modules. PyPy lacks it.
        began = time.process_time()
        run(code)
        vars(builtins).update(names)
        sys.setrecursionlimit(depth)
        os.write(files[1], b"\0%f\0" % (time.process_time() - began))


if __name__ == "__main__":
    driver = sys.modules["__main__"]  # This keeps it alive when the script takes its name.
    main()
