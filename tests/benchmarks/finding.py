"""How soon a small failing maze can be shown, and how many small mazes a Python program meets."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.beside import python_of
from tests.benchmarks.catching import MISTAKES, STUDENTS, program

_SCRIPT = Path(__file__).with_name("finding_run.py")
_PYTHON_ON_ONE_CASE = "boj3055"


def _measured(release, folder, problem_id, edits, seed):
    """Test one program in a new process for each version, the release first."""
    (path,) = STUDENTS.glob(f"{problem_id}.*")
    copy = folder / path.name
    copy.write_text(program(problem_id, edits).content, "utf-8")
    versions = [(python_of(release), release)] if release else []
    for python, checkout in (*versions, (sys.executable, Path.cwd())):
        command = [python, "-", problem_id, copy, str(seed)]
        yield json.loads(subprocess.check_output(command, input=_SCRIPT.read_bytes(), cwd=checkout))


def _row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _time_and_size(run):
    return f"{run['seconds']:.2f} s, {run['cells']} cells" if run["cells"] else "passed"


def report(folder, release, seed, problem_ids, most):
    names = ["Release", "Now"] if release else ["Now"]
    _row("Problem", "Program", *names)
    _row(*["---"] * (2 + len(names)))
    rows = []
    for problem_id in problem_ids or MISTAKES:
        for each in MISTAKES[problem_id][:most]:
            rows.append(list(_measured(release, folder, problem_id, each["edits"], seed)))
            _row(problem_id, each["cause"], *map(_time_and_size, rows[-1]))
    versions = list(zip(*rows, strict=True))
    # A program that passed counts with the whole time of its test.
    medians = [statistics.median(run["seconds"] for run in runs) for runs in versions]
    _row("All", f"Median of {len(rows)}", *(f"{each:.2f} s" for each in medians))
    if _PYTHON_ON_ONE_CASE in (problem_ids or MISTAKES):
        runs = _measured(release, folder, _PYTHON_ON_ONE_CASE, (), seed)
        _row(_PYTHON_ON_ONE_CASE, "Right: small mazes met", *(run["small"] for run in runs))
