"""The open cases, where they came from, and their undo stack. Views only listen."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from desktop_app.limits import check_case_count
from desktop_app.maze.maze import FLOOR, Case
from desktop_app.problems.problem import Problem
from desktop_app.ui.document.commands import EditCase, ReplaceCases
from desktop_app.ui.document.drafts import Drafts


@dataclass(frozen=True)
class Origin:
    name: str = ""  # For the title bar, and to suggest file names.
    path: Path | None = None  # Only ever a .maze document: Save must not overwrite judge text.
    stamp: int | None = None  # That file's modification time when we last read or wrote it.
    is_example: bool = False


class Document(QObject):
    """A gesture under way is a *sketch*: shown as the current case, and one undo step when settled.

    Anything else that changes the document settles the sketch first, so no gesture can outlive the
    maze that it began on.
    """

    changed = Signal()  # The current case is different, for whatever reason.
    switched = Signal()  # Before `changed`, when it is another case altogether.
    browsed = Signal()  # Before `switched`, when the user only went to look at another case.
    problem_changed = Signal()
    cases_changed = Signal()  # Cases were added, removed or reordered.
    status_changed = Signal()  # The origin, or whether there are unsaved changes.
    interrupted = Signal()  # Whatever gesture is under way is over.

    def __init__(self, problem: Problem, cases: Sequence[Case], origin: Origin) -> None:
        super().__init__()
        self.problem, self.cases, self.origin = problem, list(cases), origin
        self.index = 0
        self.revision = 0  # Goes up with every `changed`.
        self._sketch: tuple[str, Case] | None = None
        self.drafts = Drafts(self)
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)

    @property
    def case(self) -> Case:
        return self._sketch[1] if self._sketch else self.settled_case

    @property
    def settled_case(self) -> Case:
        return self.cases[self.index]

    @property
    def is_sketching(self) -> bool:
        return self.case != self.settled_case

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean() or self.is_sketching

    @property
    def is_untouched_example(self) -> bool:
        return self.origin.is_example and not self.is_modified and not self.drafts.among(self.cases)

    @property
    def is_blank(self) -> bool:
        """Whether it is one case with no name and nothing but floor."""
        maze = self.case.maze
        is_bare = not self.case.name and maze.count(FLOOR) == len(maze.cells)
        return len(self.cases) == 1 and is_bare

    def snapshot(self) -> tuple[Case, ...]:
        """All the cases as they are shown, with any sketch."""
        return (*self.cases[: self.index], self.case, *self.cases[self.index + 1 :])

    def reset(
        self, problem: Problem, cases: Sequence[Case], origin: Origin, *, saved: bool = True
    ) -> None:
        self.settle()
        self.origin = origin
        self.undo_stack.clear()
        self.drafts.clear()
        if not saved:
            self.undo_stack.resetClean()
        self.put_cases(slice(None), cases, problem, 0)
        self.status_changed.emit()

    def mark_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.undo_stack.setClean()
        self.status_changed.emit()

    def select(self, index: int) -> None:
        if index != self.index and 0 <= index < len(self.cases):
            self.settle()
            self.index = index
            self.browsed.emit()
            self.switched.emit()
            self._announce()

    def sketch(self, text: str, case: Case) -> None:
        if self._sketch and self._sketch[0] != text:
            self.settle()
        differs = case != self.case
        self._sketch = (text, case if differs else self.case)
        if differs:
            self._announce()
            self.status_changed.emit()

    def is_sketch_of(self, text: str) -> bool:
        return self._sketch is not None and self._sketch[0] == text

    def discard_sketch(self) -> None:
        if self._sketch:
            self.sketch(self._sketch[0], self.settled_case)
        self.settle()

    def settle(self) -> None:
        if self._sketch:
            text, case = self._sketch
            if self.is_sketching:
                self.undo_stack.push(EditCase(self, text, self.index, case))
            self._sketch = None
        self.interrupted.emit()

    def edit(self, text: str, case: Case) -> None:
        """Change the current case, as one undo step."""
        self.settle()
        self.sketch(text, case)
        self.settle()

    def replace_cases(
        self,
        text: str,
        replaced: range,
        cases: Sequence[Case],
        then_show: int,
        problem: Problem | None = None,
    ) -> None:
        check_case_count(len(self.cases) - len(replaced) + len(cases))
        self.settle()
        self.undo_stack.push(ReplaceCases(self, text, replaced, cases, then_show, problem))

    def insert_cases(self, text: str, cases: Sequence[Case], at: int) -> None:
        """Add cases, and show the first."""
        self.replace_cases(text, range(at, at), cases, at)

    def undo(self) -> None:
        self.settle()
        self.undo_stack.undo()

    def redo(self) -> None:
        self.settle()
        self.undo_stack.redo()

    # For the commands alone.

    def put_case(self, index: int, case: Case) -> None:
        shown, elsewhere = self.case, index != self.index
        # Settling changes nothing on screen, so whatever was found for the sketch still holds.
        same = not elsewhere and case == shown
        self.cases[index], self.index, self._sketch = shown if same else case, index, None
        if elsewhere:
            self.switched.emit()
        if not same:
            self._announce()

    def put_cases(self, span: slice, cases: Sequence[Case], problem: Problem, index: int) -> None:
        is_new_problem = problem is not self.problem
        self.cases[span], self.problem, self.index = cases, problem, index
        self.revision += 1
        if is_new_problem:
            self.drafts.clear()
            self.problem_changed.emit()
        self.cases_changed.emit()
        self.switched.emit()
        self._announce()

    def _announce(self) -> None:
        self.revision += 1
        self.changed.emit()
