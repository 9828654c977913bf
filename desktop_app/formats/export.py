"""What an export consists of: judge input, its answers, and what the user should be warned of."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_app.formats.writer import write_input, write_output
from desktop_app.maze.maze import Case
from desktop_app.problems.checks import check_case, check_file, undefined_output
from desktop_app.problems.problem import Problem
from desktop_app.search.batch import solve_all
from desktop_app.search.solve import Progress, solve
from desktop_app.text import Message, UserError

_MOST_WARNINGS = 10
_MOST_NUMBERS = 5


@dataclass(frozen=True)
class Export:
    texts: tuple[bytes, ...]  # One, unless the format holds one case a file.
    answers: tuple[bytes, ...]  # One for each text, or none.
    warnings: tuple[Message, ...]

    def files(self, path: Path) -> dict[Path, bytes]:
        count = len(self.texts)
        numbers = (numbered(number, count) for number in range(1, count + 1))
        paths = [path] if count == 1 else [path.with_stem(f"{path.stem}-{n}") for n in numbers]
        files = dict(zip(paths, self.texts, strict=True))
        return files | dict(zip(map(_answers_path, paths), self.answers, strict=False))


def numbered(number: int, count: int) -> str:
    return str(number).zfill(max(2, len(str(count))))


def _answers_path(path: Path) -> Path:
    """Where the answers go: beside the input, and never on top of it."""
    is_taken = path.suffix.lower() == ".out"
    return path.with_name(path.name + ".out") if is_taken else path.with_suffix(".out")


def prepare_export(
    problem: Problem,
    cases: Sequence[Case],
    *,
    with_answers: bool = False,
    progress: Progress | None = None,
    first_number: int = 1,
) -> Export:
    size = 1 if problem.framing.one_case else len(cases)
    files = [slice(first, first + size) for first in range(0, len(cases), size)]
    texts = tuple(write_input(problem, cases[file]) for file in files)
    answers: tuple[bytes, ...] = ()
    if with_answers:
        outputs = solve_all(problem, cases, lambda found: found.output, progress)
        answers = tuple(write_output(outputs[file]) for file in files)
    return Export(texts, answers, export_warnings(problem, cases, progress, first_number))


def export_warnings(
    problem: Problem,
    cases: Sequence[Case],
    progress: Progress | None = None,
    first_number: int = 1,
    *,
    as_one_file: bool = True,
) -> tuple[Message, ...]:
    numbers: dict[Message, list[int]] = defaultdict(list)
    for number, case in enumerate(cases, first_number):
        report = None if progress is None else lambda *_, n=number: progress(n, len(cases))
        if report:
            report()
        findings = check_case(problem, case)
        if problem.promises.has_route and _has_no_route(problem, case, report):
            findings.append(undefined_output())
        for finding in findings:
            numbers[finding.text].append(number)
    warnings = [finding.text for finding in check_file(problem, cases) if as_one_file]
    if problem.also_accepts and not as_one_file:
        warnings.append(Message("Other answers are right too, so the judge will need a checker."))
    warnings += [_about_cases(text, own) for text, own in numbers.items()]
    if len(warnings) <= _MOST_WARNINGS:
        return tuple(warnings)
    more = Message("and {count:,} more", count=len(warnings) - _MOST_WARNINGS)
    return (*warnings[:_MOST_WARNINGS], more)


def _about_cases(text: Message, numbers: list[int]) -> Message:
    if len(numbers) == 1:
        return Message("Case {number}: {text}", number=numbers[0], text=text)
    listed: tuple[object, ...] = tuple(numbers[:_MOST_NUMBERS])
    if len(numbers) > _MOST_NUMBERS:
        listed += (Message("and {count:,} more", count=len(numbers) - _MOST_NUMBERS),)
    return Message("Cases {numbers}: {text}", numbers=listed, text=text)


def _has_no_route(problem: Problem, case: Case, progress: Progress | None) -> bool:
    try:
        return solve(problem, case, progress).route is None
    except UserError:  # No start has its own warning, and a limit on searching stops no export.
        return False
