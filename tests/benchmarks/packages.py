"""Kattis's own verifyproblem, on packages that the command line writes."""

import subprocess
import sys
import zipfile

from tests.benchmarks.catching import MISTAKES, program
from tests.judge_package import toll_road

SHIPPED = ("cses1193", "hdu1429", "boj1600", "uva11624", "poj2251", "boj3055", "hdu1072")


def orders(folder):
    """For each package its name, its problem, and its solutions as text by suffix."""
    (folder / "own.toml").write_text(toll_road.FILE, "utf-8")
    yield "own", folder / "own.toml", ".py", [toll_road.CODE, toll_road.FREE_TOLLS]
    for problem_id in SHIPPED:
        sources = [
            program(problem_id, e) for e in ((), *(m["edits"] for m in MISTAKES[problem_id]))
        ]
        suffix = sources[0].language.suffixes[0]
        yield problem_id, problem_id, suffix, [each.content for each in sources[:3]]


def report(folder, verifyproblem):
    for name, problem, suffix, codes in orders(folder):
        archive, options = folder / f"{name}.zip", []
        for number, code in enumerate(codes):
            (path := folder / f"{name}-{number}{suffix}").write_text(code, "utf-8")
            options += ["--solution", path]
        command = [sys.executable, "-m", "desktop_app", "package", "--format", "kattis"]
        subprocess.run([*command, "--problem", problem, *options, "-o", archive], check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(folder / name)
        said = subprocess.run([verifyproblem, folder / name], capture_output=True, text=True)
        lines = (said.stdout + said.stderr).split("\n")
        print(
            *(x for x in lines if x.startswith(("ERROR", "WARNING")) or " tested: " in x),
            sep="\n",
            flush=True,
        )
