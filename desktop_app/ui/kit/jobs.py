"""Work done off the window's thread: one job at a time, and the newest wins."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QThreadPool, Signal

from desktop_app.progress import Progress
from desktop_app.text import Message, UserError

Result = TypeVar("Result")

PROGRESS_STEPS = 1000


class Cancelled(Exception):
    """Raised inside a job's work, and by its `result`, once the job is cancelled."""


class Job(Generic[Result]):
    """The work must touch nothing mutable of the window's: give it snapshots."""

    def __init__(self, work: Callable[[Progress], Result]) -> None:
        self._work = work
        self._error: BaseException | None = None
        self.is_done = self.is_cancelled = False
        self.progress = (0, 1)  # A timer polls this, as signals would flood the window.

    def cancel(self) -> None:
        self.is_cancelled = True

    def run(self) -> None:
        try:
            self._report(0, 1)
            self._result = self._work(self._report)
        except MemoryError:
            self._error = UserError(Message("there is not enough memory"))
        except (Cancelled, UserError) as error:
            # The traceback would keep the search's memory alive.
            self._error = error.with_traceback(None)
            error.__context__ = None
        except Exception as error:
            self._error = error
        self.is_done = True

    def _report(self, done: int = 0, total: int = 0) -> None:
        if self.is_cancelled:
            raise Cancelled
        if total:
            self.progress = (done, total)

    @property
    def progress_steps(self) -> int:
        done, total = self.progress
        return PROGRESS_STEPS * done // max(total, 1)

    def result(self) -> Result:
        """Return the work's result, or raise its exception in the caller's thread."""
        if self._error:
            raise self._error
        return self._result


class JobQueue(QThreadPool):
    _ran = Signal()

    def __init__(
        self, parent: QObject | None, finish: Callable[[Job[Any]], object] = lambda _: 0
    ) -> None:
        """`finish` is given the latest job when it is done, on the window's thread."""
        super().__init__(parent, maxThreadCount=1)
        self._finish, self._is_closed = finish, False
        self.job: Job[Any] | None = None  # This is the latest job, until it ends or is cancelled.
        self._ran.connect(self._hand_over)

    def submit(self, work: Callable[[Progress], Result]) -> Job[Result]:
        self.cancel()
        job = Job(work)
        if not self._is_closed:
            self.job = job
            self.start(partial(self._run, job))
        return job

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None

    def take_within(self, milliseconds: int) -> Job[Any] | None:
        """Return the latest job if it ends within the time. `finish` is then not called for it."""
        self.waitForDone(milliseconds)
        return self._take()

    def close(self) -> None:
        """Call this before dropping the queue, or Qt waits for the thread while holding the GIL."""
        self._is_closed = True
        self.cancel()
        self.waitForDone()

    def _run(self, job: Job[Any]) -> None:
        job.run()
        self._ran.emit()

    def _take(self) -> Job[Any] | None:
        if self.job is None or not self.job.is_done:
            return None
        job, self.job = self.job, None
        return job

    def _hand_over(self) -> None:
        if job := self._take():
            self._finish(job)
