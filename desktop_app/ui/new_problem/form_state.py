"""The state of the New problem dialog, which its pages change and listen to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop_app.new_problem.fit import Fit, check_length, samples_in
from desktop_app.new_problem.form import Form, first_form
from desktop_app.new_problem.form_to_toml import problem_of
from desktop_app.new_problem.infer_layout import fits_of
from desktop_app.new_problem.layout_questions import TOPICS, Question, Reply, Topic, open_questions
from desktop_app.new_problem.similar_problems import SimilarProblem, similar_problems
from desktop_app.new_problem.suggest_fixes import Fix, suggest_fixes
from desktop_app.new_problem.tile_meanings import Group
from desktop_app.new_problem.untested import Doubt, untested
from desktop_app.problems.problem import Problem, Sample
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.rules.syntax import characters_in
from desktop_app.search.compare_answers import SampleResult, broken_promise, outcome_of
from desktop_app.text import Message, UserError
from desktop_app.ui.kit.jobs import Job, JobQueue
from desktop_app.ui.kit.throttle import Throttle

_DELAY_MS = 150


class SampleCheck(NamedTuple):
    problem: Problem
    outcomes: list[SampleResult]
    broken_promise: Message | None


def _fitted(typed: Sequence[Sample], _: Progress) -> tuple[list[Sample], list[Fit]]:
    check_length(sum(len(text) for sample in typed for text in sample))
    samples = [sample for each in typed for sample in samples_in(*each)]
    return samples, fits_of(samples) if samples else []


def _checked(form: Form, progress: Progress) -> SampleCheck:
    problem = problem_of(form)
    outcomes = [outcome_of(problem, sample, progress) for sample in form.samples]
    return SampleCheck(problem, outcomes, broken_promise(problem, outcomes))


class FormState(QObject):
    form_rebuilt = Signal()  # The form was replaced, so pages must refill their fields.
    changed = Signal()
    _fix_found = Signal(object, object)  # The worker thread emits its token and a suggested fix.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.form: Form | None = None
        self.questions: list[Question] = []
        self.fault: Message | None = None
        self.check: SampleCheck | None = None
        self.fixes: list[Fix] = []
        self.doubts: list[Doubt] | None = None  # It is None until agreeing samples are examined.
        self.has_searched = False
        self.similar: list[SimilarProblem] = []
        self._typed: Sequence[Sample] = ()
        self._samples: list[Sample] = []
        self._fits: list[Fit] = []
        self._given: dict[Topic, Reply] = {}
        self._own: dict[str, Any] = {}  # The user set these fields, which outlast new samples.
        self._fit_soon = Throttle(self, _DELAY_MS, self._fit)
        self._fit_jobs, self._check_jobs = (
            JobQueue(self, self._fitted),
            JobQueue(self, self._checked),
        )
        self._fix_jobs, self._similar_jobs = (
            JobQueue(self, self._fixes_ended),
            JobQueue(self, self._similar_found),
        )
        self._doubt_jobs = JobQueue(self, self._doubts_found)
        self._search = object()  # The token of the current search for fixes.
        self._fix_found.connect(self._take_fix)

    @property
    def _queues(self) -> tuple[JobQueue, ...]:
        return (
            self._fit_jobs,
            self._check_jobs,
            self._fix_jobs,
            self._similar_jobs,
            self._doubt_jobs,
        )

    @property
    def is_busy(self) -> bool:
        """Whether anything is under way but the search for fixes, which can take seconds."""
        queues = (queue for queue in self._queues if queue is not self._fix_jobs)
        return self._fit_soon.isActive() or any(queue.job for queue in queues)

    @property
    def is_searching(self) -> bool:
        return self._fix_jobs.job is not None

    @property
    def is_settled(self) -> bool:
        """Whether there is a layout, and no question about it is open."""
        is_stale = self._fit_soon.isActive() or self._fit_jobs.job
        return bool(self.form) and not is_stale and all(each.given for each in self.questions)

    def close(self) -> None:
        self._fit_soon.stop()
        for queue in self._queues:
            queue.close()

    def type_samples(self, typed: Sequence[Sample]) -> None:
        self._typed = tuple(typed)
        self._fit_soon.request()
        self.changed.emit()

    def answer(self, topic: Topic, answer: Reply) -> None:
        self._given[topic] = answer
        self._rebuild_form()

    def set(self, **fields: Any) -> None:
        self._own |= fields
        if self.form:
            self.form = replace(self.form, **fields)
            self._check_samples()

    def apply_fix(self, fix: Fix) -> None:
        if (before := self.form) is None:
            return
        for topic in TOPICS:  # A question that the fix does not touch stays open.
            if (answer := topic.answer_of(fix.form.fit.layout)) != topic.answer_of(
                before.fit.layout
            ):
                self._given[topic] = answer
        changed = {k: v for k, v in vars(fix.form).items() if v != getattr(before, k)}
        self._own |= {name: value for name, value in changed.items() if name != "fit"}
        self._rebuild_form()

    def _fit(self) -> None:
        self._fit_jobs.submit(partial(_fitted, self._typed))

    def _fitted(self, job: Job[tuple[list[Sample], list[Fit]]]) -> None:
        try:
            self._samples, self._fits = job.result()
        except UserError as error:
            self._fits = []
            self._rebuild_form(error.message)
        else:
            self._rebuild_form()

    def _rebuild_form(self, fault: Message | None = None) -> None:
        self.form, self.questions, self.similar, self.fault = None, [], [], fault
        self._similar_jobs.cancel()
        if self._fits:
            self.questions, fit = open_questions(self._fits, self._given)
            try:
                self.form = self._with_own(first_form(fit, self._samples))
            except UserError as error:
                self.fault = error.message
            else:
                self._similar_jobs.submit(partial(similar_problems, self.form))
        self.form_rebuilt.emit()
        self._check_samples()

    def _with_own(self, first: Form) -> Form:
        own = dict(self._own)
        own["limits"] = {k: own.get("limits", {}).get(k, v) for k, v in first.limits.items()}
        if "groups" in own:
            own["groups"] = (*own["groups"], *_missing_from(own["groups"], first.groups))
        return replace(first, **own)

    def _check_samples(self) -> None:
        self._fix_jobs.cancel()
        self._doubt_jobs.cancel()
        self.fixes, self.doubts, self._search = [], None, object()
        self.has_searched = False
        if self.form:
            self._check_jobs.submit(partial(_checked, self.form))
        else:
            self._check_jobs.cancel()
            self.check = None
        self.changed.emit()

    def _checked(self, job: Job[SampleCheck]) -> None:
        try:
            self.check, self.fault = job.result(), None
        except UserError as error:  # The user has not seen the file, so omit the line number.
            self.check = None
            self.fault = error.cause if isinstance(error, RuleError) else error.message
        outcomes = self.check.outcomes if self.check else []
        if self.form and any(each.fault and each.ours for each in outcomes):
            self._fix_jobs.submit(partial(self._find_fixes, self._search, self.form, self._fits))
        elif self.form and any(o.agrees for o in outcomes) and not any(o.fault for o in outcomes):
            self._doubt_jobs.submit(partial(untested, self.form))
        self.changed.emit()

    def _find_fixes(self, search: object, form: Form, fits: list[Fit], report: Progress) -> None:
        """Runs in the background. All the changes take seconds, so each is shown as it is found."""
        for fix in suggest_fixes(form, fits, report):
            self._fix_found.emit(search, fix)

    def _take_fix(self, search: object, fix: Fix) -> None:
        if search is self._search:
            self.fixes = [*self.fixes, fix]
            self.changed.emit()

    def _fixes_ended(self, job: Job[None]) -> None:
        job.result()
        self.has_searched = True
        self.changed.emit()

    def _doubts_found(self, job: Job[list[Doubt]]) -> None:
        self.doubts = job.result()
        self.changed.emit()

    def _similar_found(self, job: Job[list[SimilarProblem]]) -> None:
        self.similar = job.result()
        self.changed.emit()


def _missing_from(own: Sequence[Group], guessed: Sequence[Group]) -> list[Group]:
    known = "".join(characters_in(group.characters) for group in own)
    rests = ("".join(c for c in characters_in(g.characters) if c not in known) for g in guessed)
    return [g._replace(characters=rest) for g, rest in zip(guessed, rests, strict=True) if rest]
