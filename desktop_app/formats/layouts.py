"""Test sets with answers, laid out as other tools want them."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from desktop_app.formats.export import numbered
from desktop_app.formats.files import file_error, write_file, write_files
from desktop_app.formats.writer import write_input, write_output
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.search.batch import solve_all
from desktop_app.search.solve import Progress
from desktop_app.text import Message, UserError

_ZIP_TIME = (1980, 1, 1, 0, 0, 0)  # So that the same cases give the same bytes.


def make_test_set(
    problem: Problem, cases: Sequence[Case], cases_per_file: int, progress: Progress | None = None
) -> dict[str, bytes]:
    """Files by name. A name is digits alone: Luogu reads any second number as a subtask."""
    if cases_per_file < 1:
        raise UserError(Message("a file holds at least one case"))
    size = min(cases_per_file, problem.promises.most_cases or cases_per_file)
    answers = solve_all(problem, cases, lambda solution: solution.output, progress)
    firsts = range(0, len(cases), size)
    files = {}
    for number, first in enumerate(firsts, 1):
        name = numbered(number, len(firsts))
        files[f"{name}.in"] = write_input(problem, cases[first : first + size])
        files[f"{name}.out"] = write_output(answers[first : first + size])
    return files


def write_for_oj(folder: Path, files: Mapping[str, bytes]) -> None:
    try:
        folder.mkdir(exist_ok=True)
        others = sorted(path.name for path in folder.iterdir() if path.name not in files)
    except OSError as error:
        raise file_error(Message("cannot write {path}", path=folder), error) from None
    if others:  # `oj test` would stop at it, or take it for part of the set.
        raise UserError(
            Message(
                "{folder} also holds {name}; choose an empty folder", folder=folder, name=others[0]
            )
        )
    write_files({folder / name: data for name, data in files.items()})


def write_for_luogu(path: Path, files: Mapping[str, bytes]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, _ZIP_TIME)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_file(path, buffer.getvalue())


LAYOUTS = {"oj": write_for_oj, "luogu": write_for_luogu}
