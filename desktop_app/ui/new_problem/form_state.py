"""The state of the New problem dialog, which its pages change and listen to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.form import Form, first_form
from desktop_app.new_problem.form_to_toml import problem_of
from desktop_app.new_problem.infer_layout import fits_of
from desktop_app.new_problem.layout_questions import TOPICS, Question, Reply, Topic, open_questions
from desktop_app.new_problem.samples import check_length, samples_in
from desktop_app.new_problem.similar_problems import SimilarProblem, similar_problems
from desktop_app.new_problem.suggest_fixes import Fix, suggest_fixes
from desktop_app.new_problem.tile_meanings import Group
from desktop_app.new_problem.untested import Doubt, untested
from desktop_app.problems.problem import Problem, Sample
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.rules.syntax import characters_in
from desktop_app.search.samples import SampleResult, broken_promise, outcome_of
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


def _tried(form: Form, progress: Progress) -> SampleCheck:
    problem = problem_of(form)
    outcomes = [outcome_of(problem, sample, progress) for sample in form.samples]
    return SampleCheck(problem, outcomes, broken_promise(problem, outcomes))


class FormState(QObject):
    form_rebuilt = Signal()  # The form was replaced, so pages must refill their fields.
    changed = Signal()
    _mend_found = Signal(object, object)  # The worker thread emits its token and a suggested fix.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.form: Form | None = None
        self.questions: list[Question] = []
        self.fault: Message | None = None
        self.trial: SampleCheck | None = None
        self.mends: list[Fix] = []
        self.doubts: list[Doubt] | None = None  # It is None until agreeing samples are examined.
        self.has_searched = False
        self.near: list[SimilarProblem] = []
        self._typed: Sequence[Sample] = ()
        self._samples: list[Sample] = []
        self._fits: list[Fit] = []
        self._given: dict[Topic, Reply] = {}
        self._own: dict[str, Any] = {}  # The user set these fields, which outlast new samples.
        self._fit_soon = Throttle(self, _DELAY_MS, self._fit)
        self._fitting, self._trying = JobQueue(self, self._fitted), JobQueue(self, self._tried)
        self._mending, self._nearing = JobQueue(self, self._mended), JobQueue(self, self._neared)
        self._doubting = JobQueue(self, self._doubted)
        self._search = object()  # The token of the current search for mends.
        self._mend_found.connect(self._take_mend)

    @property
    def _queues(self) -> tuple[JobQueue, ...]:
        return self._fitting, self._trying, self._mending, self._nearing, self._doubting

    @property
    def is_busy(self) -> bool:
        """Whether anything is under way but the search for mends, which can take seconds."""
        queues = (queue for queue in self._queues if queue is not self._mending)
        return self._fit_soon.isActive() or any(queue.job for queue in queues)

    @property
    def is_mending(self) -> bool:
        return self._mending.job is not None

    @property
    def is_settled(self) -> bool:
        """Whether there is a layout, and no question about it is open."""
        is_stale = self._fit_soon.isActive() or self._fitting.job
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
            self._try()

    def mend(self, mend: Fix) -> None:
        if (before := self.form) is None:
            return
        for topic in TOPICS:  # A question that the mend does not touch stays open.
            if (answer := topic.answer_of(mend.form.fit.layout)) != topic.answer_of(
                before.fit.layout
            ):
                self._given[topic] = answer
        changed = {k: v for k, v in vars(mend.form).items() if v != getattr(before, k)}
        self._own |= {name: value for name, value in changed.items() if name != "fit"}
        self._rebuild_form()

    def _fit(self) -> None:
        self._fitting.submit(partial(_fitted, self._typed))

    def _fitted(self, job: Job[tuple[list[Sample], list[Fit]]]) -> None:
        try:
            self._samples, self._fits = job.result()
        except UserError as error:
            self._fits = []
            self._rebuild_form(error.message)
        else:
            self._rebuild_form()

    def _rebuild_form(self, fault: Message | None = None) -> None:
        self.form, self.questions, self.near, self.fault = None, [], [], fault
        self._nearing.cancel()
        if self._fits:
            self.questions, fit = open_questions(self._fits, self._given)
            try:
                self.form = self._with_own(first_form(fit, self._samples))
            except UserError as error:
                self.fault = error.message
            else:
                self._nearing.submit(partial(similar_problems, self.form))
        self.form_rebuilt.emit()
        self._try()

    def _with_own(self, first: Form) -> Form:
        own = dict(self._own)
        own["limits"] = {k: own.get("limits", {}).get(k, v) for k, v in first.limits.items()}
        if "groups" in own:
            own["groups"] = (*own["groups"], *_missing_from(own["groups"], first.groups))
        return replace(first, **own)

    def _try(self) -> None:
        self._mending.cancel()
        self._doubting.cancel()
        self.mends, self.doubts, self._search = [], None, object()
        self.has_searched = False
        if self.form:
            self._trying.submit(partial(_tried, self.form))
        else:
            self._trying.cancel()
            self.trial = None
        self.changed.emit()

    def _tried(self, job: Job[SampleCheck]) -> None:
        try:
            self.trial, self.fault = job.result(), None
        except UserError as error:  # The user has not seen the file, so omit the line number.
            self.trial = None
            self.fault = error.cause if isinstance(error, RuleError) else error.message
        outcomes = self.trial.outcomes if self.trial else []
        if self.form and any(each.fault and each.ours for each in outcomes):
            self._mending.submit(partial(self._find_mends, self._search, self.form, self._fits))
        elif self.form and any(o.agrees for o in outcomes) and not any(o.fault for o in outcomes):
            self._doubting.submit(partial(untested, self.form))
        self.changed.emit()

    def _find_mends(self, search: object, form: Form, fits: list[Fit], report: Progress) -> None:
        """Runs in the background. All the changes take seconds, so each is shown as it is found."""
        for mend in suggest_fixes(form, fits, report):
            self._mend_found.emit(search, mend)

    def _take_mend(self, search: object, mend: Fix) -> None:
        if search is self._search:
            self.mends = [*self.mends, mend]
            self.changed.emit()

    def _mended(self, job: Job[None]) -> None:
        job.result()
        self.has_searched = True
        self.changed.emit()

    def _doubted(self, job: Job[list[Doubt]]) -> None:
        self.doubts = job.result()
        self.changed.emit()

    def _neared(self, job: Job[list[SimilarProblem]]) -> None:
        self.near = job.result()
        self.changed.emit()


def _missing_from(own: Sequence[Group], guessed: Sequence[Group]) -> list[Group]:
    known = "".join(characters_in(group.characters) for group in own)
    rests = ("".join(c for c in characters_in(g.characters) if c not in known) for g in guessed)
    return [g._replace(characters=rest) for g, rest in zip(guessed, rests, strict=True) if rest]
