"""Testing the user's program in a thread of its own. It runs only when `start` is called."""

import random
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.runner.build import Builds
from desktop_app.tester.hints import faulty_line_in, faulty_line_of
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.stress import BadReferenceError, stress
from desktop_app.tester.summary import causes
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled, Job, JobQueue
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.inbox import Effect, Inbox
from desktop_app.ui.state.program import ProgramChoice
from desktop_app.ui.state.view import ViewState

_POLL_MS = 30


def _line_to_light(report: Report) -> int | None:
    return faulty_line_of(report) or next((each.line for each in causes(report)), None)


class Tester:
    def __init__(
        self,
        parent: QObject,
        announce: Announce,
        document: Document,
        view: ViewState,
        inbox: Inbox,
        program: ProgramChoice,
        reference: ProgramChoice,
        builds: Builds,
    ) -> None:
        self._builds = builds
        self._announce, self._document, self._view = announce, document, view
        self._program, self._reference = program, reference
        self._inbox, self._started_on = inbox, document.version
        self._wants_reference = False
        self.faulty_line: int | None = None  # It is cleared when the code changes.
        self.tested_version: object = None  # The report is about this version.
        self._allowed: set[object] = set()
        self._offered: tuple[Case, ...] = ()
        self.report: Report | None = None
        self.error: Message | None = None
        self._failures: dict[Problem, list[tuple[Case, ...]]] = {}
        self._queue = JobQueue(parent, self._finish)
        self._poll = QTimer(parent, interval=_POLL_MS)
        self._poll.timeout.connect(self._offer_early)

    @property
    def job(self) -> Job[Report] | None:
        return self._queue.job

    @property
    def uses_reference(self) -> bool:
        return self._wants_reference or not self._document.problem.has_rules

    def use_reference(self, is_wanted: bool) -> None:
        self._wants_reference = is_wanted
        self._announce(Change(What.PROGRAM))

    @property
    def is_ready(self) -> bool:
        return bool(self._program.source and (self._reference.source or not self.uses_reference))

    @property
    def found_a_difference(self) -> bool:
        return bool(self.report and self.report.failure and self.report.failure.is_difference)

    @property
    def _programs(self) -> tuple[ProgramChoice, ...]:
        return (self._program, self._reference) if self.uses_reference else (self._program,)

    @property
    def _identity(self) -> object:
        """A file stays the same program when it is saved. Changed pasted code may be anyone's."""
        return tuple((each.source, each.tool) for each in self._programs)

    @property
    def version(self) -> object:
        """A value that changes whenever the code or its settings do."""
        return self._identity, tuple(each.digest for each in self._programs), self._program.limits

    @property
    def is_outdated(self) -> bool:
        """Whether the report or the error is about older code."""
        return bool(self.report or self.error) and self.tested_version != self.version

    @property
    def is_allowed(self) -> bool:
        """Whether the user has pressed Run for this program in this window."""
        return self._identity in self._allowed

    @property
    def last_failure(self) -> tuple[Case, ...]:
        return next(iter(self._failures.get(self._document.problem, ())), ())

    def allow(self) -> None:
        """Call this only when the user has pressed Run."""
        for each in self._programs:
            each.reload()
        self._allowed.add(self._identity)

    def plan(self) -> Plan:
        program, source = self._program, self._program.source
        assert source
        settings = (program.limits, program.seconds, random.randrange(2**32), program.tool)
        plan = Plan(self._document.problem, source, *settings, builds=self._builds)
        if self.uses_reference:
            return replace(
                plan, reference=self._reference.source, reference_tool=self._reference.tool
            )
        return plan

    def start(self) -> None:
        if self.job or not self.is_ready:
            return
        self.allow()
        earlier = tuple(self._failures.get(self._document.problem, ()))
        plan = replace(self.plan(), earlier_failures=earlier, open_cases=self._document.snapshot())
        self._inbox.withdraw(Effect.PREVIEWS)
        self._started_on, self._offered = self._document.version, ()
        report = self.report = Report(plan)
        self.error, self.faulty_line, self.tested_version = None, None, self.version
        self._queue.submit(lambda progress: stress(report, progress))
        self._poll.start()
        self._announce(Change(What.TEST))

    def stop(self) -> None:
        """Stop the test. What was found so far is still reported."""
        if self.job:
            self.job.cancel()

    def close(self) -> None:
        self._poll.stop()
        self._queue.close()

    def failing_cases(self) -> tuple[Case, ...]:
        report = self.report
        failure = report.failure if report and (report.is_shrunk or not self.job) else None
        return tuple(answered.case for answered in failure.batch) if failure else ()

    def named_failing_cases(self) -> list[Case]:
        """Return the failing cases under a new name, not that of the case they came from."""
        name = tr("The programs differ") if self.found_a_difference else tr("Breaks my program")
        return [replace(case, name=name) for case in self.failing_cases()]

    def show_failure(self) -> None:
        """Preview the last failing case, as any before it only set the failure up."""
        self._inbox.withdraw(Effect.PREVIEWS)
        self._document.preview(self.named_failing_cases()[-1])

    def compare_searches(self) -> None:
        report = self.report
        if report and report.failure and report.mistake:
            self.show_failure()
            self._view.compare(report.mistake, report.failure.printed)

    def follow(self, change: Change) -> What:
        if not change.touches(What.PROBLEM):
            if change.touches(What.PROGRAM) and self.is_outdated:
                self.faulty_line = None
            return What.NOTHING
        self._poll.stop()
        self._queue.cancel()
        self._inbox.withdraw(Effect.PREVIEWS)
        self.report = self.error = self.faulty_line = None
        return What.TEST

    def _finish(self, job: Job[Report]) -> None:
        self._poll.stop()
        is_own_fault = True
        try:
            job.result()
        except UserError as error:
            self.report, self.error = None, error.message
            is_own_fault = not isinstance(error, BadReferenceError)
        except Cancelled:
            if self.report:
                self.report.stopped = True
        finally:
            if is_own_fault and not self.is_outdated:
                self.faulty_line = (
                    _line_to_light(self.report) if self.report else faulty_line_in(str(self.error))
                )
            self._offer_failure()
            self._announce(Change(What.TEST, Why.FINISHED))

    def _offer_early(self) -> None:
        """Show the failing maze as soon as it is small, while its cause is still sought."""
        if self.failing_cases():
            self._poll.stop()
            self._offer_failure()
            self._announce(Change(What.TEST))

    def _offer_failure(self) -> None:
        cases = self.failing_cases()
        if not cases or cases == self._offered:
            return
        # A better maze replaces the first one only if the user has not moved on from that.
        is_wanted = (
            not self._offered
            or self._document.is_previewing
            or self._inbox.is_waiting(Effect.PREVIEWS)
        )
        earlier = self._failures.get(self._document.problem, [])
        self._failures[self._document.problem] = [cases, *(e for e in earlier if e != cases)]
        self._offered = cases
        if is_wanted:
            self._inbox.offer(Effect.PREVIEWS, self._started_on, self.show_failure)
