"""The open cases, which of them is the current one, where they came from, and their history."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop_app.limits import check_case_count
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.document.history import History
from desktop_app.ui.state.document.undo_steps import (
    CaseEntry,
    DocumentContents,
    Edit,
    EditCase,
    Origin,
    ReplaceCases,
    SwitchProblem,
    UndoStep,
)

_OTHER_CASE = What.PLACE | What.CASE | What.PENDING_TEXT | What.HISTORY


class Version(NamedTuple):
    """Identifies the document at one moment, for work that may end after it has changed."""

    identity: object
    revision: object
    problem: Problem


class _Sketch(NamedTuple):
    edit: Edit
    before: CaseEntry


class Document:
    """A gesture under way is a *sketch*: it changes the case, and is one undo step when settled.
    Any other change settles it first, so no gesture can outlive the maze that it began on.

    The current case may be a *preview*, which is not in the list. Editing it puts it there.
    """

    def __init__(
        self, announce: Announce, problem: Problem, cases: Sequence[Case], origin: Origin
    ) -> None:
        self._announce, self.history = announce, History()
        self._contents = DocumentContents(problem, [CaseEntry(case) for case in cases], origin)
        self._sketch: _Sketch | None = None
        self._preview: CaseEntry | None = None
        self.problems_opened = {problem: None}  # This is an ordered set, for going back to one.

    @property
    def problem(self) -> Problem:
        return self._contents.problem

    @property
    def origin(self) -> Origin:
        return self._contents.origin

    @property
    def identity(self) -> object:
        return self._contents.identity

    @property
    def version(self) -> Version:
        return Version(self.identity, self.history.revision, self.problem)

    @property
    def entries(self) -> Sequence[CaseEntry]:
        return self._contents.entries

    @property
    def index(self) -> int:
        """The current case's index, or during a preview, that of the case to go back to."""
        return self._contents.index

    @property
    def current(self) -> CaseEntry:
        return self._preview or self._contents.entries[self.index]

    @property
    def case(self) -> Case:
        return self.current.case

    @property
    def settled_case(self) -> Case:
        return self._sketch.before.case if self._sketch else self.case

    @property
    def is_previewing(self) -> bool:
        return self._preview is not None

    @property
    def is_sketching(self) -> bool:
        return self.case != self.settled_case

    @property
    def is_modified(self) -> bool:
        return not self.history.is_saved or self.is_sketching

    @property
    def can_undo(self) -> bool:
        return self.history.to_undo is not None or self.is_sketching

    @property
    def can_redo(self) -> bool:
        return self.history.to_redo is not None and not self.is_sketching

    @property
    def is_untouched_example(self) -> bool:
        return self.origin.is_example and not self.is_modified and not self.pending_texts()

    @property
    def is_blank(self) -> bool:
        """Whether it is one case with nothing drawn, named, set or typed."""
        entry = self.entries[0]
        return (
            len(self.entries) == 1 and not entry.pending_text and self.problem.is_blank(entry.case)
        )

    def snapshot(self) -> tuple[Case, ...]:
        return tuple([entry.case for entry in self.entries])

    def pending_texts(self) -> dict[int, str]:
        return {
            index: entry.pending_text
            for index, entry in enumerate(self.entries)
            if entry.pending_text
        }

    def open(
        self,
        problem: Problem,
        cases: Sequence[Case],
        origin: Origin,
        *,
        saved: bool = True,
        index: int = 0,
        pending_texts: Mapping[int, str] | None = None,
    ) -> None:
        pending_texts, what = pending_texts or {}, self._if_other(problem) | What.LIST | _OTHER_CASE
        entries = [CaseEntry(case, pending_texts.get(at, "")) for at, case in enumerate(cases)]
        self._contents = DocumentContents(
            problem, entries, origin, index if 0 <= index < len(entries) else 0
        )
        self.history = History(saved=saved)
        self._sketch = self._preview = self.problems_opened[problem] = None
        self._announce(Change(what, Why.OPENED))

    def mark_saved(self, written: Version, origin: Origin) -> None:
        """Whatever has changed since the version that was written is still unsaved."""
        if written.identity is self.identity:
            self._contents.origin = origin
            self.history.mark_saved(written.revision)
            self._announce(Change(What.HISTORY, Why.SAVED))

    def select(self, index: int) -> None:
        if 0 <= index < len(self.entries) and self.entries[index] is not self.current:
            self._settle()
            self._contents.index, self._preview = index, None
            self._announce(Change(_OTHER_CASE, Why.BROWSED))

    def preview(self, case: Case) -> None:
        self._settle()
        self._preview = CaseEntry(case)
        self._announce(Change(_OTHER_CASE, Why.PREVIEWED))

    def end_preview(self) -> None:
        self.select(self.index)

    def is_sketch_of(self, edit: Edit) -> bool:
        return self._sketch is not None and self._sketch.edit is edit

    def sketch(self, edit: Edit, case: Case) -> None:
        if self._sketch and not self.is_sketch_of(edit):
            self.settle()
        if what := self._put(edit, case):
            self._announce(Change(what, Why.TYPED if edit is Edit.TYPE else Why.SKETCHED))

    def set_pending_text(self, text: str) -> None:
        """Keep judge text that cannot be read yet with the current case. "" clears it."""
        if text != self.current.pending_text:
            what = self._keep_preview() | What.PENDING_TEXT
            self.current.pending_text = text
            self._announce(Change(what, Why.TYPED))

    def drop_pending_texts(self) -> None:
        for entry in self.entries:
            entry.pending_text = ""
        self._announce(Change(self._settle() | What.PENDING_TEXT, Why.SETTLED))

    def discard_sketch(self) -> None:
        what = What.CASE | What.PENDING_TEXT if self.is_sketching else What.NOTHING
        if self._sketch:
            self.current.case = self._sketch.before.case
        self._settle()
        self._announce(Change(what | What.HISTORY, Why.SETTLED))

    def settle(self) -> None:
        self._announce(Change(self._settle(), Why.SETTLED))

    def edit(self, edit: Edit, case: Case) -> None:
        what = self._settle() | self._put(edit, case) | self._settle()
        self._announce(Change(what, Why.EDITED))

    def replace_entries(
        self,
        edit: Edit,
        replaced: range,
        entries: Sequence[CaseEntry],
        then_show: int,
        problem: Problem | None = None,
    ) -> None:
        problem = problem or self.problem
        what = self._if_other(problem) | What.LIST | _OTHER_CASE
        self._replace(edit, replaced, entries, then_show, problem)
        self._announce(Change(what, Why.EDITED))

    def switch_problem(self, problem: Problem, cases: Sequence[Case]) -> None:
        """Go on with the converted cases as a new, untitled document."""
        self._settle()
        self._do(SwitchProblem(self._contents, list(map(CaseEntry, cases)), self.index, problem))
        self._announce(Change(What.PROBLEM | What.LIST | _OTHER_CASE, Why.EDITED))

    def pending_texts_removed_by(self, step: UndoStep | None) -> list[int]:
        """List the cases whose typed text would go if the step were undone or redone now."""
        if isinstance(step, ReplaceCases) and not self.is_sketching:
            return step.pending_texts_removed(self._contents)
        return []

    def insert_cases(self, edit: Edit, cases: Sequence[Case], at: int) -> None:
        self.replace_entries(edit, range(at, at), [CaseEntry(case) for case in cases], at)

    def undo(self) -> None:
        self._settle()
        self._swap(self.history.back() if self.history.to_undo else None)

    def redo(self) -> None:
        self._settle()
        self._swap(self.history.forward() if self.history.to_redo else None)

    def _swap(self, step: UndoStep | None) -> None:
        problem, entry, what = self.problem, self.current, What.HISTORY
        if step:
            step.swap(self._contents)
            self._preview = None
            what |= self._if_other(problem) | What.CASE | What.PENDING_TEXT
            if isinstance(step, ReplaceCases):
                what |= What.LIST | What.PLACE
            elif entry is not self.current:
                what |= What.PLACE
        self._announce(Change(what, Why.EDITED))

    def _if_other(self, problem: Problem) -> What:
        return What.NOTHING if problem is self.problem else What.PROBLEM

    def _replace(
        self,
        edit: Edit,
        replaced: range,
        entries: Sequence[CaseEntry],
        shown: int,
        problem: Problem,
    ) -> None:
        check_case_count(len(self.entries) - len(replaced) + len(entries))
        self._settle()
        self._do(ReplaceCases(edit, self._contents, replaced, entries, shown, problem))

    def _do(self, step: ReplaceCases) -> None:
        step.swap(self._contents)
        self.history.add(step)
        self._preview = None

    def _keep_preview(self) -> What:
        if self._preview is None:
            return What.NOTHING
        end = len(self.entries)
        self._replace(Edit.KEEP_CASE, range(end, end), [self._preview], end, self.problem)
        return What.LIST | What.HISTORY

    def _put(self, edit: Edit, case: Case) -> What:
        """Set the case, dropping pending text. Undo restores that, unless typing made this case."""
        entry, what = self.current, What.NOTHING
        if edit is Edit.TYPE and entry.pending_text:
            entry.pending_text, what = "", What.PENDING_TEXT
        if case == entry.case:
            return what
        what |= self._keep_preview() | What.CASE | What.PENDING_TEXT | What.HISTORY
        self._sketch = self._sketch or _Sketch(edit, replace(entry))
        entry.case, entry.pending_text = case, entry.pending_text if edit.keeps_pending_text else ""
        return what

    def _settle(self) -> What:
        if self._sketch is None:
            return What.NOTHING
        (edit, before), entry, self._sketch = self._sketch, self.current, None
        if entry.case != before.case:
            self.history.add(EditCase(edit, self.index, before, entry.case))
            return What.HISTORY
        entry.pending_text = entry.pending_text or before.pending_text
        return What.HISTORY | (What.PENDING_TEXT if before.pending_text else What.NOTHING)
