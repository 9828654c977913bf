"""Mazes written as text, with `/` for a line break, and seeded random ones."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest.mock import create_autospec

import pytest

from desktop_app.formats.load import load
from desktop_app.maze.maze import Maze
from desktop_app.problems.catalogue import CORE_IDS, PROBLEMS
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.search.solve import solve
from tests.oracles.table import JUDGES

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the published cases are absent")
# These draw their start and goal as tiles, and all have a header of sizes above packed rows.
SIMPLE_IDS = [*CORE_IDS, "boj1194", "abc420d", "cses1193", "hdu1242", "mixed"]


def for_problems(argument, ids, value=PROBLEMS.get):
    """Run a test for each of these problems. The quick run takes only the core ones."""
    cases = [
        pytest.param(value(each), id=each, marks=() if each in CORE_IDS else pytest.mark.slow)
        for each in ids
    ]
    return pytest.mark.parametrize(argument, cases)


every_problem = for_problems("problem", PROBLEMS)
every_problem_id = for_problems("problem_id", PROBLEMS, str)
# A window costs more than most tests do with it, so one window takes several problems in turn.
_OTHERS = [each for each in PROBLEMS if each not in CORE_IDS]
every_group_of_ids = pytest.mark.parametrize(
    "problem_ids",
    [CORE_IDS, *(pytest.param(_OTHERS[n::4], marks=pytest.mark.slow) for n in range(4))],
    ids=lambda ids: f"{ids[0]} and others",
)
simple_problems = for_problems("problem", SIMPLE_IDS)


def problem_of(problem):
    """Look a problem up by its id, or pass on one that is a problem already."""
    return PROBLEMS.get(problem, problem)


def own_problem(text):
    """Make a problem with the usual four tiles, whose file goes on with this text from line 7."""
    tiles = '"." = "floor"\n"#" = "wall"\nS = "start"\nT = "goal"\n'
    return read_problem(f"format = 1\n[tiles]\n{tiles}{text}")


def tile_of(problem, character):
    return problem_of(problem).rules.by_character[character]


def maze_of(problem, rows):
    problem, rows = problem_of(problem), rows.split("/")
    return Maze(len(rows), len(rows[0]), bytes(tile_of(problem, c) for c in "".join(rows)))


def case_of(problem, maze, deadline=None):
    problem = problem_of(problem)
    case = problem.new_case(maze_of(problem, maze) if isinstance(maze, str) else maze)
    return replace(case, numbers=(deadline,)) if deadline is not None and case.numbers else case


def rows_of(problem, maze):
    text = maze.cells.translate(problem_of(problem).encoding).decode()
    return "/".join(text[at : at + maze.columns] for at in range(0, len(text), maze.columns))


def read(problem, text):
    return load(text.replace("/", "\n"), problem=problem_of(problem))


def solved(problem, rows, deadline=None):
    return solve(problem_of(problem), case_of(problem, rows, deadline))


def random_case(problem, rng):
    """Make a small, crowded case in which rules meet. Some have several starts or no goal."""
    return load(JUDGES[problem.id].make(rng), problem=problem).cases[0]


def calls_of(monkeypatch, owner, name):
    """Give a list that grows with each call of a function or method, which still does its work."""
    spy = create_autospec(getattr(owner, name), side_effect=getattr(owner, name))
    monkeypatch.setattr(owner, name, spy)
    return spy.call_args_list


def has_old_gcc():
    """Dev-C++ 5 and other old builds of MinGW come with a GCC from before C++17."""
    version = shutil.which("g++") and subprocess.check_output(["g++", "-dumpversion"], text=True)
    return bool(version) and int(version.split(".")[0].split("-")[0]) < 7


def skip_without_cpp17():
    if has_old_gcc():
        pytest.skip("there is no compiler for C++17")
