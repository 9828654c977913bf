"""The problems that ship with the app. A file is read only when its problem is wanted."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from desktop_app.problems.problem import Problem
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.rules.syntax import characters_in
from desktop_app.shipped import read_resource

_OUTLINE = re.compile(r"^\[(?:tiles|input)\]\n(?:(?!\[).*\n)*|^\[tiles\..*\n", re.MULTILINE)
_LISTED = tomllib.loads(read_resource("problems/index.toml"))
IDS: list[str] = _LISTED["problems"]
CORE_IDS: list[str] = _LISTED["core"]


class _Shipped(Mapping[str, Problem]):
    def __init__(self) -> None:
        self._read: dict[str, Problem] = {}

    def __getitem__(self, problem_id: str) -> Problem:
        if problem_id not in IDS:
            raise KeyError(problem_id)
        if problem_id not in self._read:
            # Two threads may get here at once, and must end up with the same object.
            problem = read_problem(read_resource(f"problems/{problem_id}.toml"))
            self._read.setdefault(problem_id, problem)
        return self._read[problem_id]

    def __iter__(self) -> Iterator[str]:
        return iter(IDS)

    def __len__(self) -> int:
        return len(IDS)


PROBLEMS = _Shipped()


def problems_with(characters: str) -> list[Problem]:
    """List the problems that have all these tiles, without reading the others in full."""
    return [PROBLEMS[each] for each in IDS if not characters or set(characters) <= _tiles(each)]


def problems_of_numbers() -> list[Problem]:
    """List those whose input can be numbers alone: they have a digit for a tile, or no grid."""
    return [PROBLEMS[each] for each in IDS if _may_be_all_numbers(each)]


def _may_be_all_numbers(problem_id: str) -> bool:
    has_grid = "grid" in _outline(problem_id)["input"].get("layout", "grid")
    return not has_grid or any(map(str.isdigit, _tiles(problem_id)))


def _tiles(problem_id: str) -> set[str]:
    keys = _outline(problem_id)["tiles"]
    return {character for key in keys if key != "outside" for character in characters_in(key)}


@cache
def _outline(problem_id: str) -> dict[str, Any]:
    """Parse only a file's input and tiles, which takes a fraction of the time."""
    tables = _OUTLINE.findall(read_resource(f"problems/{problem_id}.toml"))
    return {"input": {}} | tomllib.loads("".join(tables))


def is_last_resort(problem: Problem) -> bool:
    """Mixed Maze is no judge's problem, and reads the input of many that are."""
    return problem.id == _LISTED["last_resort"] and is_shipped(problem)


def is_shipped(problem: Problem) -> bool:
    """A user's own file may have any id, so the id alone does not tell."""
    return PROBLEMS.get(problem.id) is problem


def problem_from(text: str) -> Problem:
    """Read a user's problem file. An unchanged copy of a shipped file gives that problem."""
    problem = read_problem(text)
    shipped = PROBLEMS.get(problem.id)
    return shipped if shipped and shipped.text == problem.text else problem
