"""The user's own problems: ordinary problem files, in a folder with their other data."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from desktop_app.formats.atomic_files import remove_file, write_error, write_file
from desktop_app.formats.load import read_problem_file
from desktop_app.problems.problem import Problem
from desktop_app.text import UserError


class Library:
    """The folder is read anew each time, as another window or an editor may have changed it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _paths(self) -> list[Path]:
        return sorted(self.folder.glob("*.toml"))

    def problems(self) -> dict[Path, Problem]:
        found = {}
        for path in self._paths():
            with suppress(UserError):
                found[path] = read_problem_file(path)
        return found

    def faults(self) -> list[UserError]:
        faults = []
        for path in self._paths():
            try:
                read_problem_file(path)
            except UserError as error:
                faults.append(error)
        return faults

    def path_of(self, problem: Problem) -> Path | None:
        """Find the file with exactly these rules, as a document may carry an older version."""
        return next(
            (path for path, own in self.problems().items() if own.text == problem.text), None
        )

    def add(self, problem: Problem) -> Path:
        """Store a problem without overwriting another, even one with the same id."""
        if path := self.path_of(problem):
            return path
        # The prefix keeps an id such as "con" from being a device on Windows.
        names = chain([problem.id], (f"{problem.id}-{number}" for number in count(2)))
        paths = (self.folder / f"own-{name}.toml" for name in names)
        path = next(each for each in paths if not each.exists())
        self.save(path, problem)
        return path

    def save(self, path: Path, problem: Problem) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_error(path, error) from None
        write_file(path, problem.text.encode("utf-8"))

    def remove(self, path: Path) -> None:
        try:
            remove_file(path)
        except OSError as error:
            raise write_error(path, error) from None
