"""Giving the document another problem."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from desktop_app.maze.maze import Case
from desktop_app.problems.convert import (
    carried,
    convert,
    ends_left_behind,
    kept_numbers,
    lost_in_carrying,
    meanings_of_numbers,
)
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Role
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import SwitchProblem


def switch_problem(
    document: Document, problem: Problem, offer_to_save: Callable[[Sequence[Message]], None]
) -> list[Message]:
    """Convert every case into a new, untitled document, and tell what was lost.

    Where unsaved work would be left behind, `offer_to_save` is first called with the losses.
    """
    document.settle()
    if document.is_blank and not (document.is_modified or document.origin.path):
        maze = document.entries[0].case.maze
        blank = problem.blank_case(maze.floor_rows, maze.columns, max(maze.floors, 2))
        document.open(problem, [blank], document.origin)
        return []
    with _last_switch_undone(document):
        if problem is document.problem:
            return []
        converted, losses = _converted(document.snapshot(), document.problem, problem)
        if document.is_blank:
            converted, losses = [problem.blank_like(converted[0].maze)], []
        if document.is_modified and (losses or document.origin.path):
            offer_to_save(losses)
    left = document.origin
    document.switch_problem(problem, converted)
    notes = [*losses, Message("Undo brings everything back.")] if losses else []
    if left.path:
        notes.insert(0, Message("This is a new document. {name} is unchanged.", name=left.name))
    return notes


@contextmanager
def _last_switch_undone(document: Document) -> Iterator[None]:
    """Undo an unsaved switch first, so that losses do not add up from problem to problem."""
    history, shown = document.history, document.index
    if history.is_saved or not isinstance(history.to_undo, SwitchProblem):
        yield
        return
    document.undo()
    document.select(shown)
    try:
        yield
    except (Cancelled, UserError):
        document.redo()
        document.select(shown)
        raise


def _converted(
    cases: Sequence[Case], source: Problem, target: Problem
) -> tuple[Sequence[Case], list[Message]]:
    if source.id == target.id and not lost_in_carrying(cases, source, target):
        return [carried(case, source, target) for case in cases], []  # Only the version differs.
    converted, tiles = wait_for(tr("Converting…"), partial(convert, cases, source, target))
    return converted, _losses(cases, converted, source, target, tiles)


def _unfit_numbers(cases: Sequence[Case], source: Problem, target: Problem) -> tuple[str, ...]:
    """Name the numbers that both problems have, but whose value in some case is not kept."""
    return tuple(
        name
        for name, meaning in zip(source.layout.numbers, meanings_of_numbers(source), strict=True)
        if meaning in meanings_of_numbers(target)
        and any(meaning not in kept_numbers(source, case, target) for case in cases)
    )


def _losses(
    cases: Sequence[Case],
    converted: Sequence[Case],
    source: Problem,
    target: Problem,
    tiles: tuple[Message, ...],
) -> list[Message]:
    numbers = tuple(
        number.name if number.name not in target.layout.numbers else number.title
        for index, number in enumerate(source.numbers)
        if meanings_of_numbers(source)[index] not in meanings_of_numbers(target)
        and any(case.numbers[index] != number.usual for case in cases)
    )
    losses = []
    if tiles:
        losses.append(
            Message(
                "These have no counterpart in {problem} and become floor: {tiles}.",
                problem=target.title,
                tiles=tiles,
            )
        )
    left = {
        role
        for old, new in zip(cases, converted, strict=True)
        for role in ends_left_behind(source, old, target, new)
    }
    names = {Role.START: Message("start"), Role.GOAL: Message("goal")}
    if ends := tuple(name for role, name in names.items() if role in left):
        text = Message(
            "These cannot stay where they were in {problem}: {ends}.",
            problem=target.title,
            ends=ends,
        )
        losses.append(text)
    if not target.layout.has_floors and any(case.maze.floors > 1 for case in cases):
        text = Message(
            "{problem} has no floors, so they lie one below another.", problem=target.title
        )
        losses.append(text)
    if (count := target.layout.fixed_floors) and any(case.maze.floors > count for case in cases):
        text = Message(
            "{problem} has {count} floors, so the others are dropped.",
            problem=target.title,
            count=count,
        )
        losses.append(text)
    if unfit := _unfit_numbers(cases, source, target):
        text = Message(
            "{problem} cannot take the value of {names}.", problem=target.title, names=unfit
        )
        losses.append(text)
    if numbers:
        losses.append(Message("{problem} has no {names}.", problem=target.title, names=numbers))
    return losses
