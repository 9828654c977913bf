"""Keeps the current case solved: live while that is quick, and otherwise when asked."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.engine.machine import compiled, is_compiled
from desktop_app.search.answers import most_states
from desktop_app.search.plain import plain_problem
from desktop_app.text import Message, UserError
from desktop_app.ui.document.document import Document
from desktop_app.ui.solving.solved import Solved, solve_to_show
from desktop_app.ui.throttle import Throttle
from desktop_app.ui.worker import Job, Worker

LIVE_STATES = 1_500_000
# An edit waits this long for its route, so that both reach the screen in one frame. Otherwise
# the route would blink, or stay for a moment over a maze that it does not belong to.
_FRAME_SECONDS = 0.05


class Solver(QObject):
    changed = Signal()  # Also follows every change of the document's current case.
    live_changed = Signal()

    def __init__(self, document: Document, *, live: bool) -> None:
        super().__init__(document)
        self._document = document
        self.live = live
        self.error: Message | None = None
        self._solved: Solved | None = None
        self._worker = Worker(self)
        self._worker.job_done.connect(self._collect)
        self._preparer = Worker(self)
        self._prepare_soon = Throttle(self, 200, self._compile_ahead)
        self._has_begun = False
        document.problem_changed.connect(self._prepare_soon.request)
        document.changed.connect(self._follow_document)

    def begin(self) -> None:
        """For when the window is on screen: compiling any sooner would hold up its first paint."""
        if not self._has_begun:
            self._has_begun = True
            self._prepare_soon.request()
            if self.solved is None and self.job is None:
                self._follow_document()

    @property
    def is_busy(self) -> bool:
        """Whether an answer is on its way."""
        is_due = self.live and not (self._has_begun or self.solved or self.error)
        return is_due or self.job is not None

    @property
    def job(self) -> Job[Solved] | None:
        """The search under way."""
        return self._worker.job

    @property
    def solved(self) -> Solved | None:
        """The result for the case as it is now; never a stale one."""
        is_current = self._solved and self._solved.revision == self._document.revision
        return self._solved if is_current else None

    @property
    def is_too_heavy_for_live(self) -> bool:
        return most_states(self._document.problem, self._document.case) > LIVE_STATES

    def set_live(self, live: bool) -> None:
        self.live = live
        if self.solved is None and self.job is None:
            self._follow_document()
        self.live_changed.emit()

    def solve(self) -> None:
        document = self._document
        self._forget()
        is_quick = is_compiled(document.problem.rules) and not self.is_too_heavy_for_live
        job = Job(partial(solve_to_show, document.revision, document.problem, document.case))
        self._worker.submit(job)
        if is_quick and job.done.wait(_FRAME_SECONDS):
            self._collect()
        else:
            self.changed.emit()

    def cancel(self) -> None:
        if self.job:
            self._forget()
            self.changed.emit()

    def stop(self) -> None:
        self._forget()
        self._worker.stop()
        self._preparer.stop()

    def _compile_ahead(self) -> None:
        """Compiling takes longer than a frame, so do it before an edit has to wait for it."""
        problems = (self._document.problem, plain_problem(has_floors=False))
        self._preparer.submit(Job(lambda _: [compiled(each.rules) for each in problems]))

    def _forget(self) -> None:
        self._worker.cancel()
        self.error = self._solved = None

    def _follow_document(self) -> None:
        if self.live and not self.is_too_heavy_for_live:
            self.solve()
        else:
            self._forget()
            self.changed.emit()

    def _collect(self) -> None:
        job = self._worker.collect()
        if job is None:
            return
        try:
            self._solved = job.result()
        except UserError as error:
            self.error = error.message
        finally:
            self.changed.emit()
