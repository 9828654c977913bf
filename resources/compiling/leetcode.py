"""Calls the `Solution` in main.py as LeetCode does. The user's own Python runs this file.

Its arguments are the method's name, and the quote to put around a string that is returned.
"""

import importlib.util
import json
import pathlib
import re
import sys
import threading
import types

# LeetCode imports these modules, and every name in them. A later name hides an earlier one.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins"
)
STACK_BYTES, DEPTH = 255 * 2**20, 550_000  # Windows gives a thread less than 256 MB.


def load():
    names = MODULES.split()
    if importlib.util.find_spec("sortedcontainers"):
        names.insert(0, "sortedcontainers")
    module = sys.modules["main"] = types.ModuleType("main")
    for name in names:
        exec("from " + name + " import *", vars(module))
    exec("import time, " + ", ".join(names), vars(module))
    with pathlib.Path("main.py").open("rb") as source:
        exec(compile(source.read(), "main.py", "exec"), vars(module))
    return module


def main():
    method, quote = sys.argv[1:]
    words = re.findall(r'(?:"(?:\\.|[^"\\])*"|\S)+', sys.stdin.read())
    arguments = [word if word.isalpha() else json.loads(word) for word in words]
    out, sys.stdout = sys.stdout, sys.stderr  # What a solution prints is no part of its answer.
    answers = []

    def call():
        answers.append(getattr(load().Solution(), method)(*arguments))

    sys.setrecursionlimit(DEPTH)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=call)
    thread.start()
    thread.join()
    if not answers:
        sys.exit(1)
    if isinstance(answers[0], str):
        print(quote + answers[0] + quote, file=out)
    else:
        print(json.dumps(answers[0], separators=(",", ":")), file=out)


main()
