"""The user's program, run on the maze on screen and on each case in the list."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from desktop_app.maze.maze import Case
from desktop_app.runner.process import Verdict
from desktop_app.tester.hints import faulty_line_in
from desktop_app.tester.single_run import SingleRun, run_once
from desktop_app.tester.stress import BadReferenceError
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.jobs import Job, JobQueue
from desktop_app.ui.kit.throttle import Throttle
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.tester import Tester
from desktop_app.ui.state.view import ViewState

_AGAIN_MS = 120  # While the user draws, the program runs at most this often.

_Input = tuple[Case, ...]  # These are the cases of one input file, without their names.


class Ran(NamedTuple):
    result: SingleRun
    version: object  # This is the version of the program that ran.


class CaseRuns:
    """Results are kept by their input, so none is ever shown for a maze that has changed."""

    def __init__(
        self,
        parent: QObject,
        announce: Announce,
        document: Document,
        view: ViewState,
        tester: Tester,
    ) -> None:
        self._announce, self._document, self._view, self._tester = announce, document, view, tester
        self.repeats = False  # Whether the program runs again after each stroke and each save.
        self._known: dict[_Input, Ran] = {}
        self._wanted: deque[_Input] = deque()
        self._running: _Input = ()
        self._version: object = None  # The wanted runs and the error belong to this version.
        self._error: UserError | None = None
        self._queue = JobQueue(parent, self._finish)
        self._again = Throttle(parent, _AGAIN_MS, self._repeat)

    @property
    def is_busy(self) -> bool:
        return self._queue.job is not None

    @property
    def is_running_current(self) -> bool:
        return self.is_busy and self._running == self._current_input

    @property
    def error(self) -> Message | None:
        """Why the program could not be built or started."""
        return self._error.message if self._error else None

    @property
    def current(self) -> Ran | None:
        return self._known.get(self._current_input)

    @property
    def follows_other_cases(self) -> bool:
        """Whether the maze on screen is run after the earlier cases of a failing file."""
        return len(self._current_input) > 1

    def of(self, case: Case) -> Ran | None:
        return self._known.get((case.unnamed,)) if self._known else None

    def is_outdated(self, ran: Ran) -> bool:
        return ran.version != self._tester.version

    @property
    def faulty_line(self) -> int | None:
        if self._error and not isinstance(self._error, BadReferenceError):
            return faulty_line_in(str(self._error.message))
        ran = self.current
        if ran and ran.result.verdict is Verdict.CRASH and not self.is_outdated(ran):
            return faulty_line_in(ran.result.run.errors)
        return None

    def run(self) -> None:
        """The user pressed Run on this maze. The other cases follow it."""
        if self._tester.is_ready:
            self._tester.allow()
            self._cancel()
            self._error = None
            self._want([self._current_input, *self._unanswered()])
            self._announce(Change(What.RUNS))

    def set_repeats(self, repeats: bool) -> None:
        self.repeats = repeats
        self._announce(Change(What.RUNS))

    def stop(self) -> None:
        self._cancel()
        self._announce(Change(What.RUNS, Why.FINISHED))

    def close(self) -> None:
        self._cancel()
        self._queue.close()

    def follow(self, change: Change) -> What:
        if change.touches(What.PROBLEM):
            self._known.clear()
        is_other_program = change.touches(What.PROGRAM) and self._version != self._tester.version
        if is_other_program or change.touches(What.PROBLEM):
            self._cancel()
            self._error = None
        if change.touches(What.PANELS) and not self._view.is_testing:
            self._cancel()
        if change.touches(What.TEST):
            self._follow_test(is_over=change.why is Why.FINISHED)
        if not change.touches(What.CASE | What.LIST | What.PROGRAM | What.PANELS | What.TEST):
            is_ticked = change.touches(What.RUNS) and change.why is Why.CHOSEN
            if not is_ticked:
                return What.NOTHING
        if self.repeats:
            self._again.request()
        return What.RUNS

    def _follow_test(self, *, is_over: bool) -> None:
        """Take over the failure that the test found, and when it is over, fill in the list."""
        tester, report = self._tester, self._tester.report
        if not report or tester.is_outdated:
            return
        if report.failure and (cases := tuple(case.unnamed for case in tester.failing_cases())):
            self._known[cases] = Ran(SingleRun.of_failure(report.failure), tester.version)
        if is_over and not report.stopped and self._view.is_testing:
            self._want(self._unanswered())

    @property
    def _current_input(self) -> _Input:
        """A failure that needs earlier cases in its file is run with them."""
        case = self._document.case.unnamed
        failing = tuple(each.unnamed for each in self._tester.last_failure)
        return failing if self._document.is_previewing and failing[-1:] == (case,) else (case,)

    def _unanswered(self) -> list[_Input]:
        """List the inputs that this version has not run on, and forget those that are gone."""
        inputs = [self._current_input, *((case.unnamed,) for case in self._document.snapshot())]
        kept = [*inputs, tuple(case.unnamed for case in self._tester.last_failure)]
        self._known = {each: self._known[each] for each in kept if each in self._known}
        version = self._tester.version
        done = {each for each, ran in self._known.items() if ran.version == version}
        return [each for each in inputs if each not in done]

    def _repeat(self) -> None:
        if self.repeats and self._view.is_testing and self._tester.is_allowed and not self._error:
            self._want(self._unanswered())
            self._announce(Change(What.RUNS, Why.EDITED))

    def _want(self, inputs: Iterable[_Input]) -> None:
        """A run under way goes on, or steady drawing would never let the compiler finish."""
        running = self._running if self.is_busy else None
        self._wanted = deque(each for each in dict.fromkeys(inputs) if each != running)
        self._version = self._tester.version
        self._start_next()

    def _cancel(self) -> None:
        self._again.stop()
        self._wanted.clear()
        self._queue.cancel()

    def _start_next(self) -> None:
        if self._wanted and not self.is_busy and self._tester.is_allowed:
            self._running = self._wanted.popleft()
            self._queue.submit(partial(run_once, self._tester.plan(), self._running))

    def _finish(self, job: Job[SingleRun]) -> None:
        try:
            self._known[self._running] = Ran(job.result(), self._version)
        except UserError as error:
            self._error = error
            self._wanted.clear()
        self._start_next()
        self._announce(Change(What.RUNS, Why.FINISHED))
