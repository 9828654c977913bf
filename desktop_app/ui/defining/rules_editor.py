"""The problem's file as it is being edited. Whenever it is sound, the document takes it."""

from functools import partial
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from desktop_app.defining.copying import copy_of
from desktop_app.exporting.samples import Outcome, outcome_of
from desktop_app.problems.carrying import carried, lost_in_carrying
from desktop_app.problems.catalogue import is_shipped, problem_from
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.text import Message, UserError
from desktop_app.ui.background import Job, JobQueue
from desktop_app.ui.change import Announce, Change, What, Why
from desktop_app.ui.defining.library import Library
from desktop_app.ui.document.contents import Entry
from desktop_app.ui.document.document import Document
from desktop_app.ui.document.steps import Edit
from desktop_app.ui.i18n import tr
from desktop_app.ui.storage import Storage
from desktop_app.ui.view_state import Pane, ViewState

_PAUSE_MS = 350


def _outcomes(problem: Problem, progress: Progress) -> list[Outcome]:
    return [outcome_of(problem, sample, progress) for sample in problem.samples]


class RulesEditor:
    """Text that cannot be taken yet is a *draft*. It is kept in the settings under the problem
    that it began from, so it outlasts a crash, another document, and closing the pane.
    """

    def __init__(
        self,
        parent: QObject,
        announce: Announce,
        document: Document,
        view: ViewState,
        storage: Storage,
    ) -> None:
        self._announce, self._document, self._view, self._storage = (
            announce,
            document,
            view,
            storage,
        )
        self.library = Library(storage.problems_folder)
        self.fault: UserError | None = None  # Of the draft.
        self.losses: tuple[Message, ...] = ()  # To the mazes, were the draft taken.
        self.outcomes: list[Outcome] | None = None  # Of the samples, once they are checked.
        # The versions that undoing can go back to, each with the file that it was saved in.
        self.versions: dict[Problem, Path] = {}
        self._pause = QTimer(parent, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.take)
        self._checks = JobQueue(parent, self._finish)

    @property
    def is_busy(self) -> bool:
        return self._pause.isActive() or self._checks.job is not None

    @property
    def _key(self) -> str:
        return "rules/" + sha256(self._document.problem.text.encode("utf-8")).hexdigest()[:16]

    @property
    def draft(self) -> str | None:
        return self._storage.text(self._key) if self._storage.has(self._key) else None

    @property
    def _unchanged(self) -> str:
        problem = self._document.problem
        if is_shipped(problem):
            return copy_of(problem, tr("{problem} (my copy)", problem=problem.name))
        return problem.text

    @property
    def text(self) -> str:
        return self._unchanged if (draft := self.draft) is None else draft

    def type(self, text: str) -> None:
        if text == self._unchanged:
            self.discard()
        else:
            self._storage.set(self._key, text)
            self._pause.start()

    def discard(self) -> None:
        self._storage.remove(self._key)
        self._judge()
        self._announce(Change(What.RULES))

    def take(self, *, despite_losses: bool = False) -> None:
        problem, key = self._judge(), self._key
        if problem and (despite_losses or not self.losses):
            try:
                self.adopt(problem)
            except UserError as error:  # It could not be saved, so it stays a draft.
                self.fault = error
            else:
                self._storage.remove(key)
        self._announce(Change(What.RULES, Why.TYPED))

    def adopt(self, problem: Problem) -> None:
        """Make it the next version of the document's problem, in the library too."""
        old = self._document.problem
        if not is_shipped(problem):
            if path := self.library.path_of(old):
                self.library.save(path, problem)
                self.versions[old] = path
            self.versions[problem] = path or self.library.add(problem)
        self._carry_over(problem)

    def branch(self, problem: Problem) -> None:
        """As `adopt`, but the library keeps the old one too."""
        self.library.add(problem)
        self._document.problems_opened[self._document.problem] = None
        self._carry_over(problem)

    def _carry_over(self, problem: Problem) -> None:
        document, old = self._document, self._document.problem
        document.settle()
        entries = [Entry(carried(e.case, old, problem), e.draft) for e in document.entries]
        everything = range(len(entries))
        document.replace_entries(Edit.EDIT_RULES, everything, entries, document.index, problem)

    def _judge(self) -> Problem | None:
        """The draft's problem, if there is a draft and it is sound."""
        self._pause.stop()
        self.fault, self.losses, document = None, (), self._document
        if (draft := self.draft) is None:
            return None
        try:
            problem = problem_from(draft)
        except UserError as error:
            self.fault = error
            return None
        self.losses = lost_in_carrying(document.snapshot(), document.problem, problem)
        return problem

    @property
    def faulty_line(self) -> int | None:
        return self.fault.line if isinstance(self.fault, RuleError) else None

    def follow(self, change: Change) -> What:
        if change.why is Why.OPENED:
            self.versions.clear()
        if change.touches(What.PROBLEM):
            self.outcomes = None
            self._checks.cancel()
            self._judge()
            self._keep_file_in_step()
        elif not change.touches(What.PANELS):
            return What.NOTHING
        if self._view.pane is Pane.RULES and self.outcomes is None and not self._checks.job:
            self._checks.submit(partial(_outcomes, self._document.problem))
            if self._judge() and not self.losses:
                self._pause.start()
        return What.RULES

    def _keep_file_in_step(self) -> None:
        """After Undo or Redo, unless something else has changed the file since."""
        problem = self._document.problem
        if path := self.versions.get(problem):
            saved = self.library.problems().get(path)
            ours = (each.text for each in self.versions if each is not problem)
            if saved and saved.text in ours:
                try:
                    self.library.save(path, problem)
                except UserError as error:
                    self.fault = error

    def _finish(self, job: Job[list[Outcome]]) -> None:
        self.outcomes = job.result()
        self._announce(Change(What.RULES, Why.FINISHED))

    def close(self) -> None:
        self._pause.stop()
        self._checks.close()
