"""Testing the user's program in a thread of its own. It runs only when `start` is called."""

import random
from dataclasses import replace

from PySide6.QtCore import QObject

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.runner.source import Source
from desktop_app.tester.hints import faulty_line_in, faulty_line_of
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.stress import BadReferenceError, stress
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled, Job, JobQueue
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.inbox import Effect, Inbox
from desktop_app.ui.state.program import ProgramChoice
from desktop_app.ui.state.view import ViewState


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
    ) -> None:
        self._announce, self._document, self._view = announce, document, view
        self._program, self._reference = program, reference
        self._inbox, self._started_on = inbox, document.version
        self._wants_reference = False
        self.faulty_line: int | None = None  # It is cleared when the code changes.
        self._tested: Source | None = None
        self.report: Report | None = None
        self.error: Message | None = None
        self._failures: dict[Problem, list[tuple[Case, ...]]] = {}
        self._queue = JobQueue(parent, self._finish)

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

    def start(self) -> None:
        program, problem = self._program, self._document.problem
        if (source := program.source) is None or self.job or not self.is_ready:
            return
        earlier = tuple(self._failures.get(problem, ()))
        settings = (program.limits, program.seconds, random.randrange(2**32), program.tool)
        plan = Plan(problem, source, *settings, earlier, self._document.snapshot())
        if self.uses_reference:
            plan = replace(
                plan, reference=self._reference.source, reference_tool=self._reference.tool
            )
        self._inbox.withdraw(Effect.PREVIEWS)
        self._started_on = self._document.version
        report = self.report = Report(plan)
        self.error, self.faulty_line, self._tested = None, None, source
        self._queue.submit(lambda progress: stress(report, progress))
        self._announce(Change(What.TEST))

    def stop(self) -> None:
        """Stop the test. What was found so far is still reported."""
        if self.job:
            self.job.cancel()

    def close(self) -> None:
        self._queue.close()

    def failing_cases(self) -> tuple[Case, ...]:
        failure = self.report.failure if self.report and not self.job else None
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
        if self.faulty_line and self._program.source != self._tested:
            self.faulty_line = None
            return What.TEST | self.follow(change)
        if not change.touches(What.PROBLEM):
            return What.NOTHING
        self._queue.cancel()
        self._inbox.withdraw(Effect.PREVIEWS)
        self.report = self.error = self.faulty_line = None
        return What.TEST

    def _finish(self, job: Job[Report]) -> None:
        try:
            job.result()
        except UserError as error:
            self.report, self.error = None, error.message
            if isinstance(error, BadReferenceError):
                self._tested = None
        except Cancelled:
            if self.report:
                self.report.stopped = True
        finally:
            if self._program.source == self._tested:
                self.faulty_line = (
                    faulty_line_of(self.report) if self.report else faulty_line_in(str(self.error))
                )
            self._announce(Change(What.TEST, Why.FINISHED))
        if cases := self.failing_cases():
            earlier = self._failures.get(self._document.problem, [])
            self._failures[self._document.problem] = [cases, *(e for e in earlier if e != cases)]
            self._inbox.offer(Effect.PREVIEWS, self._started_on, self.show_failure)
