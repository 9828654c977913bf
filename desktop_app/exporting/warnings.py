"""What the user should know about cases that are being exported."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from desktop_app.maze.maze import Case
from desktop_app.problems.checks import Finding, check_case, check_file
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, held_at
from desktop_app.search.promises import broken_promises
from desktop_app.text import Message

_MOST_REMARKS = 10
_MOST_NUMBERS = 5
_Item = TypeVar("_Item")


class Remarks(NamedTuple):
    broken_promises: tuple[Message, ...]  # The judge would never give such input.
    doubts: tuple[Message, ...]  # These are about valid input, and are often intended.

    @property
    def all(self) -> tuple[Message, ...]:
        return self.broken_promises + self.doubts


def remarks_on(
    problem: Problem,
    cases: Sequence[Case],
    progress: Progress | None = None,
    numbers: Sequence[int] | None = None,
    *,
    as_one_file: bool = True,
) -> Remarks:
    """Collect the warnings. `numbers` are the cases' numbers to show, if not 1, 2, 3."""
    numbered = dict(zip(numbers or range(1, len(cases) + 1), cases, strict=True))
    where: dict[Finding, list[int]] = defaultdict(list)
    for number, finding in (*_findings(problem, numbered, progress), *_repeats(numbered)):
        where[finding._replace(cell=None)].append(number)
    broken = [finding.text for finding in check_file(problem, cases) if as_one_file]
    doubts = []
    if problem.output.spells_route and not (as_one_file or problem.promises.has_one_route):
        doubts.append(Message("Other answers are right too, so the judge will need a checker."))
    for finding, own in where.items():
        (broken if finding.breaks_promise else doubts).append(_about_cases(finding.text, own))
    return Remarks(_first_of(broken, _MOST_REMARKS), _first_of(doubts, _MOST_REMARKS))


def _findings(
    problem: Problem, numbered: Mapping[int, Case], progress: Progress | None
) -> Iterator[tuple[int, Finding]]:
    for done, (number, case) in enumerate(numbered.items()):
        report = held_at(progress, done, len(numbered))
        if report:
            report()
        yield from ((number, finding) for finding in check_case(problem, case))
        yield from ((number, finding) for finding in broken_promises(problem, case, report))


def _repeats(numbered: Mapping[int, Case]) -> Iterator[tuple[int, Finding]]:
    firsts: dict[object, int] = {}
    for number, case in numbered.items():
        first = firsts.setdefault((case.maze, case.numbers, case.markers), number)
        if first != number:
            yield number, Finding(Message("The same as case {number}", number=first))


def _about_cases(text: Message, numbers: list[int]) -> Message:
    if len(numbers) == 1:
        return Message("Case {number}: {text}", number=numbers[0], text=text)
    return Message("Cases {numbers}: {text}", numbers=_first_of(numbers, _MOST_NUMBERS), text=text)


def _first_of(items: Sequence[_Item], most: int) -> tuple[_Item | Message, ...]:
    if len(items) <= most:
        return tuple(items)
    return (*items[:most], Message("and {count:,} more", count=len(items) - most))
