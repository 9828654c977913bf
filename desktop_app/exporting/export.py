"""What an export consists of: judge input, its answers, and what the user should be warned of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_app.exporting.warnings import Remarks, remarks_on
from desktop_app.formats.atomic_files import names_of
from desktop_app.formats.judge_input.write import write_input, write_output
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.answers import answer_all
from desktop_app.text import Message


@dataclass(frozen=True)
class Export:
    texts: tuple[bytes, ...]  # One, unless the format holds one case a file.
    answers: tuple[bytes, ...]  # One for each text, or none.
    remarks: Remarks
    is_judge_input: bool = False  # Otherwise the texts are pictures, which never have answers.

    def files(self, path: Path) -> dict[Path, bytes]:
        paths = numbered_paths(path, len(self.texts))
        files = dict(zip(paths, self.texts, strict=True))
        return files | dict(zip(map(_answers_path, paths), self.answers, strict=False))

    def left_over(self, path: Path) -> list[Message]:
        """Warn of files from an earlier export that could be taken for part of this one."""
        answers, warnings = self._older_answers(path), []
        if answers:
            text = Message(
                "Left from an earlier export, so perhaps not the answers to this input: {names}",
                names=names_of(answers),
            )
            warnings.append(text)
        if others := sorted(self._other_numbered(path).difference(answers)):
            warnings.append(Message("Left from an earlier export: {names}", names=names_of(others)))
        return warnings

    def _older_answers(self, path: Path) -> list[Path]:
        if self.answers or not self.is_judge_input:
            return []
        return [each for each in map(_answers_path, self.files(path)) if each.is_file()]

    def _other_numbered(self, path: Path) -> set[Path]:
        if len(self.texts) == 1:
            return set()
        name = re.compile(re.escape(path.stem) + r"-[0-9]+")
        found = {each for each in path.parent.glob("*") if name.fullmatch(each.stem)}
        return found.difference(self.files(path))


def numbered(number: int, count: int) -> str:
    return str(number).zfill(max(2, len(str(count))))


def numbered_paths(path: Path, count: int) -> list[Path]:
    """Name `count` files that are exported under one name. A single file keeps the name."""
    if count == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{numbered(n, count)}") for n in range(1, count + 1)]


def _answers_path(path: Path) -> Path:
    """Name the answers' file, which must never be the input's own."""
    is_taken = path.suffix.lower() == ".out"
    return path.with_name(path.name + ".out") if is_taken else path.with_suffix(".out")


def prepare_export(
    problem: Problem,
    cases: Sequence[Case],
    *,
    with_answers: bool = False,
    progress: Progress | None = None,
    numbers: Sequence[int] | None = None,
) -> Export:
    size = 1 if problem.layout.is_one_case else len(cases)
    files = [slice(first, first + size) for first in range(0, len(cases), size)]
    texts = tuple(write_input(problem, cases[file]) for file in files)
    answers: tuple[bytes, ...] = ()
    if with_answers:
        outputs = [found.output for found in answer_all(problem, cases, progress, numbers)]
        answers = tuple(write_output(problem, outputs[file]) for file in files)
    return Export(
        texts, answers, remarks_on(problem, cases, progress, numbers), is_judge_input=True
    )
