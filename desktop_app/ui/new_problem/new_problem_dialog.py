"""The dialog that makes a problem from samples. It only wires the pages together."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QDialog, QPushButton, QTabWidget

from desktop_app.new_problem.form_to_toml import problem_of
from desktop_app.new_problem.variation import copy_of
from desktop_app.problems.catalogue import problem_from
from desktop_app.problems.problem import Problem
from desktop_app.text import UserError
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.scrolling import Scrolling
from desktop_app.ui.kit.widgets import Label, column, push_button, row
from desktop_app.ui.new_problem.form_state import FormState
from desktop_app.ui.new_problem.preview import Preview
from desktop_app.ui.new_problem.rules_page import RulesPage
from desktop_app.ui.new_problem.sample_page import SamplePage
from desktop_app.ui.new_problem.tiles_page import TilesPage

_SIZE = QSize(1000, 620)


class NewProblemDialog(QDialog):
    def __init__(self, dialogs: Dialogs, pasted: str = "") -> None:
        super().__init__(dialogs.parent)
        self.setWindowTitle(tr("New problem"))
        self._dialogs, self.form_state = dialogs, (form_state := FormState(self))
        self.problem: Problem | None = None
        self.wants_editing = False
        self.tiles, self.rules = TilesPage(form_state), RulesPage(form_state)
        self.preview, self.samples = Preview(form_state), SamplePage(form_state, pasted)
        self.pages = QTabWidget()
        self.pages.addTab(Scrolling(self.samples), tr("1. Samples"))
        self.pages.addTab(Scrolling(self.tiles), tr("2. Characters"))
        self.pages.addTab(Scrolling(self.rules), tr("3. Rules and limits"))
        self.hint, self.next = Label(look="muted", wrap=True), push_button("", self._go_on)
        self.next.setProperty("look", "primary")
        self.no_rules = QCheckBox(tr("No rules: a program of mine will give the answers"))
        self.no_rules.clicked.connect(lambda is_on: form_state.set(has_rules=not is_on))
        halves = row(column(self.pages, self.no_rules), Scrolling(self.preview))
        buttons = row(self.hint, push_button(tr("Cancel"), self.reject), self.next)
        for layout, number, share in ((halves, 0, 3), (halves, 1, 2), (buttons, 0, 1)):
            layout.setStretch(number, share)
        self.setLayout(column(halves, buttons, margin=10))
        for button in self.findChildren(QPushButton):  # Enter in a field must not close the dialog.
            button.setAutoDefault(False)
        self.resize(_SIZE.boundedTo(dialogs.parent.size()))
        self.preview.copy_wanted.connect(self._copy)
        self.preview.sample_wanted.connect(self._add_sample)
        self.samples.tabs.currentChanged.connect(self.preview.show_sample)
        self.pages.currentChanged.connect(self._refresh)
        form_state.changed.connect(self._refresh)
        self.samples.input.setFocus()
        self._refresh()

    @property
    def _is_on_last_page(self) -> bool:
        return self.pages.currentIndex() == self.pages.count() - 1

    def _refresh(self) -> None:
        form_state = self.form_state
        for page in (1, 2):
            self.pages.setTabEnabled(page, form_state.is_settled)
        self.next.setText(tr("Create") if self._is_on_last_page else tr("Next"))
        self.next.setEnabled(
            form_state.is_settled and not (self._is_on_last_page and form_state.fault)
        )
        if not all(question.given for question in form_state.questions):
            self.hint.setText(tr("The samples leave something open: answer from the statement."))
        elif self._is_on_last_page:
            self.hint.setText(tr("For a twist that is not here, create it and use Edit rules."))
        elif form_state.form and self.pages.currentIndex() == 0:
            self.hint.setText(tr("Does the statement have more samples? Add every one."))
        else:
            self.hint.clear()

    def _add_sample(self) -> None:
        self.pages.setCurrentIndex(0)
        self.samples.add_sample()

    @property
    def _title(self) -> str:
        return " ".join(self.rules.title.text().split()) or tr("My problem")

    def _go_on(self) -> None:
        if not self._is_on_last_page:
            self.pages.setCurrentIndex(self.pages.currentIndex() + 1)
        elif form := self.form_state.form:
            try:
                self.problem = problem_of(replace(form, title=self._title))
            except UserError as error:
                self._dialogs.error(error.message)
            else:
                self.accept()

    def _copy(self, problem: Problem) -> None:
        own = tr("{problem} (my copy)", problem=problem.title)
        title = self._title if self.rules.title.text().strip() else own
        self.problem, self.wants_editing = problem_from(copy_of(problem, title)), True
        self.accept()

    def reject(self) -> None:
        question = tr("Discard this new problem?")
        if self.samples.is_empty or self._dialogs.choose(question, [tr("Discard it")]) == 0:
            super().reject()

    def done(self, result: int) -> None:
        self.form_state.close()
        self.preview.drawing.close()
        super().done(result)
