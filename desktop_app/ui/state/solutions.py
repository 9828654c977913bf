"""The setter's solutions to the document's problem, and how they last fared on its cases."""

import json
import random
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from desktop_app.judge_package.data_files import tests_of
from desktop_app.judge_package.run_solutions import ResultTable, fill, find_counterexample
from desktop_app.judge_package.solutions import Intent, Solution, SolutionResult
from desktop_app.maze.maze import Case
from desktop_app.progress import Progress
from desktop_app.runner.build import Builds
from desktop_app.tester.trial import Failure
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled, Job, JobQueue
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.state.change import Announce, Change, What, Why
from desktop_app.ui.state.document.case_edits import bring_in
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.inbox import Effect, Inbox
from desktop_app.ui.state.program import as_set_up

_FILE_NAME_HINTS = {Intent.WRONG: {"wa", "wrong"}, Intent.SLOW: {"tle", "slow", "brute"}}


def _guessed_intent(path: Path) -> Intent:
    words = set(re.findall("[a-z]+", path.stem.lower()))
    return next((each for each, signs in _FILE_NAME_HINTS.items() if words & signs), Intent.RIGHT)


class Solutions:
    """Their paths are in the settings, under the problem's id. They run only when told to."""

    def __init__(
        self,
        parent: QObject,
        announce: Announce,
        document: Document,
        inbox: Inbox,
        storage: Storage,
        builds: Builds,
    ) -> None:
        self._builds = builds
        self._announce, self._document, self._storage = announce, document, storage
        self._inbox, self._started_on = inbox, document.version
        self.intents = self._stored()
        self.table: ResultTable | None = None
        self.remark: Message | None = None  # It says why the last run or search failed.
        self.found: Message | None = None  # It says what the last search added.
        self.target: Solution | None = None  # A counterexample is being sought for it.
        self._cases: Sequence[Case] = ()
        self._queue = JobQueue(parent, self._finish)

    @property
    def _key(self) -> str:
        return f"solutions/{self._document.problem.id}"

    def _stored(self) -> dict[Path, Intent]:
        with suppress(ValueError, KeyError, TypeError):  # A damaged setting lists none.
            return {
                Path(path): Intent[name] for path, name in json.loads(self._storage.text(self._key))
            }
        return {}

    @property
    def is_busy(self) -> bool:
        return self._queue.job is not None

    @property
    def is_stale(self) -> bool:
        return self.table is not None and self._cases != self._document.snapshot()

    @property
    def solutions(self) -> list[Solution]:
        set_up = {path: as_set_up(self._storage, path) for path in self.intents}
        return [
            Solution(path.name, source, self.intents[path], tool)
            for path, (source, tool) in set_up.items()
        ]

    def add(self, paths: Iterable[Path]) -> None:
        new = {path.absolute(): _guessed_intent(path) for path in paths}
        self._keep({**self.intents, **new, **self.intents})

    def remove(self, path: Path) -> None:
        self._keep({each: intent for each, intent in self.intents.items() if each != path})

    def set_intent(self, path: Path, intent: Intent) -> None:
        self._keep({**self.intents, path: intent})

    def _keep(self, intents: dict[Path, Intent]) -> None:
        self.intents = intents
        self._storage.set(self._key, json.dumps([(str(p), i.name) for p, i in intents.items()]))
        self._forget()
        self._announce(Change(What.SOLUTIONS))

    def _forget(self) -> None:
        self._queue.cancel()
        self._inbox.withdraw(Effect.ADDS_CASES)
        self.table = self.remark = self.found = self.target = None

    def run(self) -> None:
        self._document.settle()
        self._forget()
        table = self.table = ResultTable.of(self._document.problem, self.solutions, self._builds)
        cases = self._cases = self._document.snapshot()

        def work(progress: Progress) -> None:
            tests = tests_of(table.problem, cases, progress)
            fill(table, tests, progress, in_full=True)

        self._queue.submit(work)
        self._announce(Change(What.SOLUTIONS))

    def find_counterexample(self, result: SolutionResult) -> None:
        """Look for a case that this solution fails, add it, and run all solutions again."""
        table, seed = self.table, random.randrange(2**32)
        if table and not self.is_busy and not self._inbox.is_waiting(Effect.ADDS_CASES):
            self._started_on = self._document.version
            self.target, self.remark = result.solution, None
            self._queue.submit(
                lambda progress: find_counterexample(table, result.solution, seed, progress)
            )
            self._announce(Change(What.SOLUTIONS))

    def stop(self) -> None:
        if self._queue.job:
            self._queue.job.cancel()

    def show(self, case: Case) -> None:
        """Select a case, unless it was changed or deleted since the run."""
        if case in (cases := self._document.snapshot()):
            self._document.select(cases.index(case))

    def follow(self, change: Change) -> What:
        if not (change.touches(What.PROBLEM) or change.why is Why.OPENED):
            return What.NOTHING
        self._forget()
        self.intents = self._stored()
        return What.SOLUTIONS

    def close(self) -> None:
        self._queue.close()

    def _finish(self, job: Job[Failure | None]) -> None:
        target, self.target = self.target, None
        try:
            failure = job.result()
            if target and failure:
                self._offer(failure, target)
            elif target:
                self.remark = Message("No case was found that stops {name}.", name=target.name)
        except UserError as error:
            self.remark = error.message
        except Cancelled:
            self.remark = Message("Stopped before the end.")
        self._announce(Change(What.SOLUTIONS, Why.FINISHED))

    def _offer(self, failure: Failure, stopped: Solution) -> None:
        self.found = Message(
            "A case that stops {name} was found. It is added when you are back to drawing.",
            name=stopped.name,
        )
        self._inbox.offer(Effect.ADDS_CASES, self._started_on, partial(self._add, failure, stopped))

    def _add(self, failure: Failure, stopped: Solution) -> None:
        name = tr("Stops {name}", name=stopped.name)
        cases = [replace(each.case, name=name) for each in failure.batch]
        try:
            bring_in(self._document, Edit.KEEP_CASE, cases, len(self._document.entries))
        except UserError as error:
            self.found, self.remark = None, error.message
        else:
            self.run()
            self.found = Message(
                "A case that stops {name} was added at the end.", name=stopped.name
            )
        self._announce(Change(What.SOLUTIONS, Why.FINISHED))
