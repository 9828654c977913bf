"""Changes to the list of cases, and to the problem that they belong to."""

from collections.abc import Sequence
from dataclasses import replace

from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.convert import convert
from desktop_app.problems.problem import Problem
from desktop_app.text import Message
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import tr


def _blank_like_current(document: Document) -> Case:
    maze = document.case.maze
    return document.problem.new_case(Maze.blank(maze.floor_rows, maze.columns, maze.floors))


def add_case(document: Document) -> None:
    document.insert_cases(tr("Add case"), [_blank_like_current(document)], document.index + 1)


def bring_in(document: Document, text: str, cases: Sequence[Case], at: int) -> None:
    """Add cases made elsewhere. A new document's blank one gives way: it would stop an export."""
    if document.is_blank:
        document.replace_cases(text, range(1), cases, 0)
    else:
        document.insert_cases(text, cases, at)


def rename_case(document: Document, index: int, name: str) -> None:
    document.select(index)
    document.edit(tr("Rename case"), replace(document.case, name=name))


# Here `picked` are the sorted indexes of one case or several.


def duplicate_cases(document: Document, picked: Sequence[int]) -> range:
    """Gives where the copies are."""
    document.settle()
    at = picked[-1] + 1
    document.insert_cases(tr("Duplicate case"), [document.cases[index] for index in picked], at)
    return range(at, at + len(picked))


def delete_cases(document: Document, picked: Sequence[int]) -> None:
    """When none would be left, a blank one takes their place."""
    document.settle()
    span, left = range(picked[0], picked[-1] + 1), len(document.cases) - len(picked)
    kept = _others(document, span, picked) if left else [_blank_like_current(document)]
    document.replace_cases(tr("Delete case"), span, kept, max(0, min(span.start, left - 1)))


def move_cases(document: Document, picked: Sequence[int], first: int) -> range:
    """Gather the cases so that the first has this index, or the nearest. Gives where they are."""
    first = max(0, min(first, len(document.cases) - len(picked)))
    target = range(first, first + len(picked))
    if list(target) != list(picked):
        document.settle()
        span = range(min(picked[0], first), max(picked[-1] + 1, target.stop))
        cases, at = _others(document, span, picked), first - span.start
        cases[at:at] = [document.cases[index] for index in picked]
        document.replace_cases(tr("Move case"), span, cases, first + picked.index(document.index))
    return target


def _others(document: Document, span: range, picked: Sequence[int]) -> list[Case]:
    return [document.cases[index] for index in sorted(set(span).difference(picked))]


def switch_problem(document: Document, problem: Problem) -> list[Message]:
    """Convert every case, as one undo step. Gives what the user should know was lost."""
    document.settle()
    text, stack = tr("Switch problem"), document.undo_stack
    if stack.undoText() == text and not stack.isClean():
        # Stepping through the selector must not lose what each problem on the way lacks.
        shown = document.index
        document.undo()
        document.select(shown)
    source = document.problem
    if problem is source:
        return []
    lost_numbers = tuple(
        number.name
        for index, number in enumerate(source.numbers)
        if number.name not in problem.layout.numbers
        and any(case.numbers[index] != number.usual for case in document.cases)
    )
    cases, lost = convert(document.cases, source, problem)
    document.replace_cases(text, range(len(cases)), cases, document.index, problem)
    losses = []
    if lost:
        losses.append(
            Message(
                "These have no counterpart in {problem} and became floor: {tiles}.",
                problem=problem.title,
                tiles=lost,
            )
        )
    if lost_numbers:
        losses.append(
            Message("{problem} has no {names}.", problem=problem.title, names=lost_numbers)
        )
    return [*losses, Message("Undo brings everything back.")] if losses else []
