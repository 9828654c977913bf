"""Changes to the list of cases, and to the problem that they belong to."""

from dataclasses import replace

from desktop_app.maze.maze import Maze
from desktop_app.problems.convert import convert
from desktop_app.problems.problem import Problem
from desktop_app.text import Message
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import tr


def add_case(document: Document) -> None:
    maze = document.case.maze
    blank = document.problem.new_case(Maze.blank(maze.rows, maze.columns))
    document.insert_cases(tr("Add case"), [blank])


def duplicate_case(document: Document) -> None:
    document.insert_cases(tr("Duplicate case"), [document.case])


def rename_case(document: Document, index: int, name: str) -> None:
    document.select(index)
    document.edit(tr("Rename case"), replace(document.case, name=name))


def delete_case(document: Document) -> None:
    """Delete the current case. The only case gives way to a blank one."""
    index, maze = document.index, document.case.maze
    is_only = len(document.cases) == 1
    blank = [document.problem.new_case(Maze.blank(maze.rows, maze.columns))] if is_only else []
    then_show = max(0, min(index, len(document.cases) - 2))
    document.replace_cases(tr("Delete case"), range(index, index + 1), blank, then_show)


def move_case(document: Document, target: int) -> None:
    """Move the current case so that it has the index `target`."""
    index = document.index
    if target == index or not 0 <= target < len(document.cases):
        return
    document.settle()
    span = range(min(index, target), max(index, target) + 1)
    cases = document.cases[span.start : span.stop]
    cases.insert(target - span.start, cases.pop(index - span.start))
    document.replace_cases(tr("Move case"), span, cases, target)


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
    if source.framing.deadline and not problem.framing.deadline:
        losses.append(Message("{problem} has no t.", problem=problem.title))
    return [*losses, Message("Undo brings everything back.")] if losses else []
