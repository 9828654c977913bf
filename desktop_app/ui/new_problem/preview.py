"""The preview beside every page: the solved sample, and fixes that would make it agree."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from desktop_app.maze.maze import Case
from desktop_app.new_problem.misfits import possible_list
from desktop_app.new_problem.similar_problems import SimilarProblem
from desktop_app.new_problem.tile_meanings import Meaning
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.compare_answers import SampleResult
from desktop_app.text import Message, UserError
from desktop_app.ui.drawing.pictures import fitted_image
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.jobs import Job, JobQueue
from desktop_app.ui.kit.widgets import (
    STRETCH,
    Label,
    NumberBox,
    Refilled,
    column,
    push_button,
    row,
    take_spare_height,
)
from desktop_app.ui.new_problem.form_state import FormState, SampleCheck
from desktop_app.ui.new_problem.ticks import Doubts, Ticks
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.scenes.solved import solve_and_explain

_FIRST_FIXES = 3


def _scene(problem: Problem, case: Case, progress: Progress) -> Scene:
    try:
        return Scenes(solve_and_explain(problem, case, progress)).answer()
    except UserError:
        return Scene(problem, case)


class _SampleView(QWidget):
    scene: Scene | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.current().desk)
            if self.scene:
                scale = self.devicePixelRatioF()
                image: QImage = fitted_image(self.scene, self.size() * scale, theme.current())
                image.setDevicePixelRatio(scale)
                painter.drawImage(QPointF(), image)


class Preview(QWidget):
    copy_wanted = Signal(object)
    sample_wanted = Signal()

    def __init__(self, form_state: FormState) -> None:
        super().__init__()
        self._form_state, self._shown = form_state, list[object]()
        self._check: SampleCheck | None = None
        self.picture, self.ticks, self._offers = _SampleView(), Ticks(), Refilled()
        self.fault, self.caution = Label("", "error", wrap=True), Label("", "warning", wrap=True)
        self.doubts = Doubts(self.sample_wanted.emit)
        self.searching = Label("", "muted", wrap=True)
        self._shows_all_fixes = False
        self.more: QPushButton | None = None
        self._faulty_case: int | None = None
        self.fixes: list[QPushButton] = []
        self.copies: list[QPushButton] = []
        self.case = NumberBox(tr("The case shown"), 1, 1)
        self.case.setPrefix(tr("Case") + " ")
        self.case.valueChanged.connect(self._draw)
        take_spare_height(self.picture, 110)
        words = self.fault, self.ticks, self.caution, self.doubts, self.searching, self._offers
        self.setLayout(column(self.picture, row(STRETCH, self.case), *words, margin=8))
        self.drawing = JobQueue(self, self._drawn)
        form_state.changed.connect(self._refresh)
        self._refresh()

    def show_sample(self, index: int) -> None:
        self.case.setValue(self._cases_before(index) + 1)

    def _cases_before(self, sample: int) -> int:
        return sum(len(each.cases) for each in self._check.outcomes[:sample]) if self._check else 0

    def _refresh(self) -> None:
        form_state, check, unsaid = self._form_state, self._form_state.check, self._unsaid()
        self.fault.show_text(sentence(form_state.fault) if form_state.fault else "")
        doubts = None if unsaid else form_state.doubts
        is_sure = doubts is not None and not any(doubt.is_grave for doubt in doubts)
        self.ticks.show_outcomes(check.outcomes if check else (), is_sure=is_sure)
        self.doubts.show_doubts(doubts or [])
        self.caution.show_text("\n".join(self._cautions(unsaid)))
        self.searching.show_text("" if form_state.fixes else self._state_of_search(unsaid))
        self._shows_all_fixes &= bool(form_state.fixes)
        if check is not self._check:
            self._check = check
            self._choose_case(check.outcomes if check else [])
            self._draw()
        self.case.setVisible(self.case.maximum() > 1)
        if (wanted := [form_state.fixes, self._similar()]) != self._shown:
            self._shown = [*wanted]
            self._offer()

    def _state_of_search(self, unsaid: str) -> str:
        if self._form_state.is_searching:
            return tr("Looking for a change that would agree…")
        if not unsaid and self._form_state.has_searched:
            return tr("No small change was found that agrees. It may take Edit rules.")
        return ""

    def _cautions(self, unsaid: str) -> list[str]:
        form, check = self._form_state.form, self._form_state.check
        found = (form and possible_list(form.fit), check and not unsaid and check.broken_promise)
        untold = tr("Taken for floor until you say what they are: {tiles}", tiles=unsaid)
        return [untold] * bool(unsaid) + [say(each) for each in found if isinstance(each, Message)]

    def _similar(self) -> list[SimilarProblem]:
        """Other problems are no help to a form that has no rules, or whose own rules agree."""
        form, check = self._form_state.form, self._form_state.check
        agrees = check and all(each.agrees for each in check.outcomes) and not self._unsaid()
        similar = self._form_state.similar if form and form.has_rules else []
        return [each for each in similar if each.agrees or not agrees]

    def _choose_case(self, outcomes: Sequence[SampleResult]) -> None:
        """Go to a case that has just begun to fail, and otherwise keep the user's choice."""
        count = self._cases_before(len(outcomes))
        self.case.setMaximum(max(count, 1))
        self.case.setSuffix(f" / {count}")
        faulty = (self._cases_before(n) + o.faulty_case for n, o in enumerate(outcomes) if o.fault)
        first = next(faulty, None)
        if first is not None and first != self._faulty_case:
            self.case.setValue(first + 1)
        self._faulty_case = first

    def _unsaid(self) -> str:
        form = self._form_state.form
        return " ".join(form.characters(Meaning.OTHER)) if form and form.has_rules else ""

    def _draw(self) -> None:
        check = self._check
        if check and (cases := [case for outcome in check.outcomes for case in outcome.cases]):
            self.drawing.submit(partial(_scene, check.problem, cases[self.case.value() - 1]))
        else:
            self.drawing.cancel()
            self.picture.scene = None
            self.picture.update()

    def _drawn(self, job: Job[Scene]) -> None:
        self.picture.scene = job.result()
        self.picture.update()

    def _show_all_fixes(self) -> None:
        self._shows_all_fixes = True
        self._offer()

    def _offer(self) -> None:
        form_state, similar, layout = self._form_state, self._similar(), column()
        fixes = form_state.fixes[: None if self._shows_all_fixes else _FIRST_FIXES]
        self.fixes = [
            push_button(tr("Apply"), partial(form_state.apply_fix, each)) for each in fixes
        ]
        self.copies = [
            push_button(tr("Copy"), partial(self.copy_wanted.emit, n.copy)) for n in similar
        ]
        texts = ["\n".join(map(say, fix.texts)) for fix in fixes]
        _list(layout, tr("This would agree. Is it what the statement says?"), texts, self.fixes)
        self.more = None
        if hidden := len(form_state.fixes) - len(fixes):
            self.more = push_button(tr("Show {count} more", count=hidden), self._show_all_fixes)
            self.more.setAutoDefault(False)
            layout.addLayout(row(self.more, STRETCH))
        texts = [say(each.original.name) + " ✓" * each.agrees for each in similar]
        _list(layout, tr("Or start from a problem like it"), texts, self.copies)
        self._offers.fill(layout)


def _list(layout: QBoxLayout, title: str, texts: list[str], buttons: list[QPushButton]) -> None:
    if texts:
        layout.addWidget(Label(title, "heading", wrap=True))
    for text, button in zip(texts, buttons, strict=True):
        button.setAutoDefault(False)
        layout.addLayout(line := row(Label(text, wrap=True), button))
        line.setStretch(0, 1)
