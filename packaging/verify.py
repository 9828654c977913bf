"""Checks on the frozen app. Each stops the release if it fails."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from common import BUILD, ROOT, as_numbers, run
from desktop_app import VERSION_LINE
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.runner.compilers import tools_for
from desktop_app.runner.source import CPP

_BINARY = re.compile(r"\.(so(\.\d+)*|dll|pyd|dylib|exe)$")
# The system's loader knows these by name; there is no file to find.
_VIRTUAL = re.compile(r"(api|ext)-ms-|/usr/lib/|/System/")
_STARTS = 6
_ENDLESS_PROBLEM = """format = 1
[tiles]
S = "start"
T = "goal"
"." = { does = "while 1: pass" }"""
# What lists a binary's needs, and where glibc's or macOS's version is in that.
_SYSTEM_NEEDED = {
    "linux": (("objdump", "-p"), r"\bGLIBC_([0-9.]+)"),
    "darwin": (("otool", "-l"), r"\bminos ([0-9.]+)"),
}


def binaries(folder: Path) -> list[Path]:
    return [
        path for path in folder.rglob("*") if _BINARY.search(path.name) and not path.is_symlink()
    ]


def libraries_resolve(folder: Path) -> None:
    """PyInstaller only warns of a missing library, and Qt then blames another."""
    carried = {path.name.lower() for path in folder.rglob("*")}
    missing = {
        f"{name}, needed by {binary.name}"
        for binary in binaries(folder)
        for name, found in get_imports(str(binary), [str(folder / "_internal")])
        if not (found or Path(name).name.lower() in carried or _VIRTUAL.match(name))
    }
    if missing:
        raise SystemExit("release failed: unresolved libraries:\n" + "\n".join(sorted(missing)))


def needs_no_newer_than(least: str, folder: Path) -> None:
    """Check that no binary needs a newer glibc or macOS than the docs promise."""
    command, pattern = _SYSTEM_NEEDED[sys.platform]
    needs = {
        (as_numbers(version), version, binary.name)
        for binary in (folder / "mazesmith", *binaries(folder))
        for version in re.findall(pattern, run(*command, binary))
    }
    newest, version, name = max(needs)
    if newest[:2] > as_numbers(least):
        raise SystemExit(f"release failed: {name} needs {version}, and we promise {least}")


def app_starts(command: Path, window: Path) -> None:
    _expect(VERSION_LINE, run(command, "--version"))
    _expect("2", run(command, "solve", input="1 3\nS|T\n"))
    listing = run(command, "problems")
    for problem_id in PROBLEMS:
        _expect(problem_id, listing)
    _expect("line 5", _solve_with_an_endless_rule(command))
    picture = BUILD / "rendered.svg"
    run(command, "render", "-o", picture, input="1 3\nS|T\n")
    _expect("<svg", picture.read_text("utf-8"))
    _expect("3 3", run(command, "generate", "--problem", "hdu1180", "--size", "3x3"))
    _expect("Wrong answer", _test_a_program(command))
    _expect("from 1, line", _watch(command, "boj7562.py", "--compiler", sys.executable))
    if tools_for(CPP):
        _expect("from 1, line", _watch(command, "boj2206.cpp"))
    seconds = [seconds_to_first_paint(window) for _ in range(_STARTS)]
    print(f"launch to first paint: {statistics.median(seconds[1:]):.2f} s warm")


def _solve_with_an_endless_rule(command: Path) -> str:
    """A fault ends the search by a trap, which only a working signal handler survives."""
    problem = BUILD / "endless.toml"
    problem.write_text(_ENDLESS_PROBLEM, encoding="utf-8")
    options = {"input": "1 3\nS.T\n", "stderr": subprocess.STDOUT}
    return run(command, "solve", "--problem", problem, status=2, **options)


def _test_a_program(command: Path) -> str:
    """Run `stress`, which also shows that the bundle's libraries do not break a child process."""
    source = BUILD / "wrong.py"
    source.write_text("print(0)\n", encoding="utf-8")
    options = ("--problem", "hdu1180", "--compiler", sys.executable)
    return run(command, "stress", *options, source, status=1)


def _watch(command: Path, name: str, *options: str) -> str:
    """Watching needs tree-sitter's libraries and the files of the probes."""
    source = ROOT / "tests" / "benchmarks" / "students" / name
    case = run(command, "generate", "--problem", source.stem, "--size", "8x8", "--seed", "1")
    return run(command, "watch", "--problem", source.stem, *options, source, "-", input=case)


def _expect(text: str, output: str) -> None:
    if text not in output:
        raise SystemExit(f"release failed: the frozen app printed {output!r}, without {text!r}")


def seconds_to_first_paint(program: Path) -> float:
    picture = BUILD / "first-paint.png"
    picture.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"MAZESMITH_HOME": home, "MAZESMITH_START_CHECK": str(picture)}
        if sys.platform == "linux" and "DISPLAY" not in environment:
            environment["QT_QPA_PLATFORM"] = "offscreen"
        launched = time.time()
        run(program, env=environment, timeout=120)
        if (Path(home) / "mazesmith.log").exists() or not picture.exists():
            raise SystemExit("release failed: the frozen window did not start cleanly")
    return picture.stat().st_mtime - launched
