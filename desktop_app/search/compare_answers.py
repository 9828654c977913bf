"""Decides whether an output is right, and compares our answers with those pasted with an input."""

from collections.abc import Sequence

from desktop_app.formats.judge_input.reading import Reading
from desktop_app.formats.judge_output import lines_of
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, reporting
from desktop_app.search.answers import answer_all
from desktop_app.text import Message, excerpt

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
