"""Decides whether an output is right, and checks our answers against samples and pasted ones."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from desktop_app.formats.examples import cases_of
from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_output import answers_in, lines_of
from desktop_app.maze.maze import Case
from desktop_app.problems.checks import check_case, check_file
from desktop_app.problems.problem import Problem, Sample
from desktop_app.progress import Progress, reporting
from desktop_app.search.answers import answer_all
from desktop_app.text import Message, UserError, excerpt

_MOST_NAMED = 5


def accepts(problem: Problem, case: Case, output: str, right: str) -> bool:
    """Return whether the judge would accept an output for a case, given our own as `right`.

    A route that differs from ours may still be correct, so it is checked against the rules.
    """
    if output == right or lines_of(output) == lines_of(right):
        return True
    return problem.output.spells_route and _fault_of_route(problem, case, output) is None


def _fault_of_route(problem: Problem, case: Case, output: str) -> Message | None:
    from desktop_app.search.checker import fault_of_output  # It needs NumPy, which is slow to load.

    return fault_of_output(problem, case, output)


def agreement(
    reading: Reading, progress: Progress | None = None, outputs: Sequence[str] | None = None
) -> list[Message]:
    """Compare our answers with any that came with the input. `outputs` are ours, if known.

    Raises UserError for a case that cannot be solved.
    """
    problem, cases = reading.problem, reading.cases
    given = {index: text for index, text in enumerate(reading.expected) if text is not None}
    if not given:
        return []
    if outputs is None:
        numbers = [index + 1 for index in given]
        answers = answer_all(problem, [cases[index] for index in given], progress, numbers)
        ours = [answer.output for answer in answers]
    else:
        ours = [outputs[index] for index in given]
    differences = [
        difference
        for index, our in reporting(list(zip(given, ours, strict=True)), progress)
        if (difference := _difference(problem, cases[index], index + 1, our, given[index]))
    ]
    return _summed_up(differences, len(given))


def _difference(problem: Problem, case: Case, number: int, ours: str, given: str) -> Message | None:
    # Pasting can lose or add any white space, so this is more lenient than `accepts`.
    if "".join(ours.split()) == "".join(given.split()):
        return None
    if not problem.output.spells_route:
        return Message(
            "Case {number}: the answer that came along is '{given}', but ours is '{ours}'.",
            number=number,
            given=excerpt(given, 60),
            ours=excerpt(ours, 60),
        )
    fault = _fault_of_route(problem, case, given)
    return fault and Message(
        "Case {number}: the answer that came along disagrees with ours. {fault}",
        number=number,
        fault=fault,
    )


def _summed_up(differences: list[Message], count: int) -> list[Message]:
    if count == 1:
        return differences or [Message("Our answer agrees with the one that came along.")]
    if not differences:
        return [Message("Our answers agree with all {count:,} that came along.", count=count)]
    total = Message(
        "Ours agree with {agreed:,} of the {count:,} answers that came along.",
        agreed=count - len(differences),
        count=count,
    )
    return [*differences[:_MOST_NAMED], total]


class SampleResult(NamedTuple):
    cases: tuple[Case, ...] = ()
    ours: tuple[str, ...] = ()  # Our output for each case, if all could be solved.
    fault: Message | None = None
    agrees: bool = False  # If it is False with no fault, there was nothing to compare.
    faulty_case: int = 0  # The index of the first case whose answer differs.


def outcome_of(problem: Problem, sample: Sample, progress: Progress | None = None) -> SampleResult:
    cases: tuple[Case, ...] = ()
    try:
        cases = cases_of(problem, sample)
        if not problem.has_rules:
            return SampleResult(cases)
        ours = tuple(found.output for found in answer_all(problem, cases, progress))
        if not sample.output.strip():
            return SampleResult(cases, ours)
        return _compared(problem, cases, ours, sample.output)
    except UserError as error:
        return SampleResult(cases, fault=error.message)


def _lines(text: str) -> list[str]:
    """Ignore blank lines and spacing, which web pages lose and add."""
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _compared(
    problem: Problem, cases: tuple[Case, ...], ours: tuple[str, ...], expected: str
) -> SampleResult:
    own, given = _lines(problem.output.file_text(ours)), _lines(expected)
    if own == given or (
        problem.output.spells_route and _has_other_routes(problem, cases, ours, expected)
    ):
        return SampleResult(cases, ours, agrees=True)
    pairs = list(zip_longest(own, given, fillvalue=""))
    line = next(number for number, (found, wanted) in enumerate(pairs) if found != wanted)
    found, wanted = pairs[line]
    fault = Message(
        "the rules give '{found}' where '{expected}' is expected",
        found=excerpt(found, 60),
        expected=excerpt(wanted, 60),
    )
    index = _case_of_line(problem, ours, line)
    if len(cases) > 1:
        fault = Message("in case {number}, {cause}", number=index + 1, cause=fault)
    return SampleResult(cases, ours, fault, faulty_case=index)


def _case_of_line(problem: Problem, ours: tuple[str, ...], line: int) -> int:
    """A line past the end counts as the last case's."""
    lengths = (len(_lines(problem.output.prefix_of(1) + each)) for each in ours[:-1])
    return bisect(list(accumulate(lengths)), line)


def _has_other_routes(
    problem: Problem, cases: tuple[Case, ...], ours: tuple[str, ...], expected: str
) -> bool:
    given = answers_in(problem.output, expected, ours)
    triples = zip(cases, given or (), ours, strict=False)
    return bool(given) and all(accepts(problem, *each) for each in triples)


def broken_promise(problem: Problem, outcomes: Sequence[SampleResult]) -> Message | None:
    """The judge did give its samples, so a promise that one of them breaks is mistaken."""
    broken = (
        Message("Sample {number} breaks a limit. {cause}.", number=number, cause=finding.text)
        for number, (cases, *_) in enumerate(outcomes, 1)
        for findings in (check_file(problem, cases), *(check_case(problem, c) for c in cases))
        for finding in findings
        if finding.breaks_promise
    )
    return next(broken, None)


def faults_of_samples(problem: Problem, progress: Progress | None = None) -> list[Message]:
    outcomes = (outcome_of(problem, sample, progress) for sample in problem.samples)
    return [
        Message("sample {number}: {cause}", number=number, cause=outcome.fault)
        for number, outcome in enumerate(outcomes, 1)
        if outcome.fault
    ]
