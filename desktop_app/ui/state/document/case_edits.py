"""Changes to the list of cases."""

from collections.abc import Sequence
from dataclasses import replace

from desktop_app.maze.maze import Case
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import CaseEntry, Edit


def _blank_like_current(document: Document) -> Case:
    return document.problem.blank_like(document.case.maze)


def add_case(document: Document) -> None:
    document.insert_cases(Edit.ADD_CASE, [_blank_like_current(document)], document.index + 1)


def replace_all(document: Document, edit: Edit, cases: Sequence[Case]) -> None:
    document.replace_entries(edit, range(len(document.entries)), list(map(CaseEntry, cases)), 0)


def bring_in(document: Document, edit: Edit, cases: Sequence[Case], at: int) -> None:
    """Add cases. They replace a new document's blank case, which would stop an export."""
    if document.is_blank:
        replace_all(document, edit, cases)
    else:
        document.insert_cases(edit, cases, at)


def rename_case(document: Document, index: int, name: str) -> None:
    document.select(index)
    document.edit(Edit.RENAME_CASE, replace(document.case, name=name))


# Below, `picked` holds the sorted indexes of one or more cases.


def duplicate_cases(document: Document, picked: Sequence[int]) -> range:
    """Insert copies after the picked cases, and return their indexes."""
    at = picked[-1] + 1
    document.insert_cases(
        Edit.DUPLICATE_CASE, [document.entries[index].case for index in picked], at
    )
    return range(at, at + len(picked))


def delete_cases(document: Document, picked: Sequence[int]) -> None:
    """When none would be left, a blank one takes their place."""
    span, left = range(picked[0], picked[-1] + 1), len(document.entries) - len(picked)
    kept = _others(document, span, picked) if left else [CaseEntry(_blank_like_current(document))]
    document.replace_entries(Edit.DELETE_CASE, span, kept, max(0, min(span.start, left - 1)))


def move_cases(document: Document, picked: Sequence[int], first: int) -> range:
    """Move the cases together to start as near `first` as they can, and return their indexes."""
    first = max(0, min(first, len(document.entries) - len(picked)))
    target = range(first, first + len(picked))
    if list(target) != list(picked):
        span = range(min(picked[0], first), max(picked[-1] + 1, target.stop))
        cases, at = _others(document, span, picked), first - span.start
        cases[at:at] = [document.entries[index] for index in picked]
        document.replace_entries(Edit.MOVE_CASE, span, cases, first + picked.index(document.index))
    return target


def _others(document: Document, span: range, picked: Sequence[int]) -> list[CaseEntry]:
    return [document.entries[index] for index in sorted(set(span).difference(picked))]
