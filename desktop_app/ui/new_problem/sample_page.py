"""The first page: the samples, and the questions that they leave open."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QRadioButton, QTabBar, QWidget

from desktop_app.new_problem.fit import fit_of, samples_in
from desktop_app.new_problem.layout_questions import Question
from desktop_app.problems.problem import Sample
from desktop_app.text import UserError
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.text_field import TextField, can_show
from desktop_app.ui.kit.widgets import (
    STRETCH,
    ButtonRow,
    Label,
    Refilled,
    column,
    push_button,
    row,
    take_spare_height,
)
from desktop_app.ui.new_problem.form_state import FormState
from desktop_app.ui.new_problem.labelled_field import LabelledField


class SamplePage(QWidget):
    def __init__(self, form_state: FormState, pasted: str) -> None:
        super().__init__()
        self._form_state, self._samples = form_state, [Sample(pasted if can_show(pasted) else "")]
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Samples"))
        self.add = push_button(tr("Add a sample"), self.add_sample)
        self.input, self.output = LabelledField(tr("Sample input")), TextField(tr("Sample output"))
        self.input.setPlaceholderText(tr("Paste the sample input here."))
        self.output.setPlaceholderText(tr("And its output here."))
        self.output.setTabChangesFocus(True)
        self.output.setLineWrapMode(TextField.LineWrapMode.WidgetWidth)
        self.questions, self._asked = Refilled(), list[object]()
        self.answers: list[QRadioButton] = []
        fields = row(self.input, self.output)
        fields.setStretch(0, 5)
        fields.setStretch(1, 2)
        for field in (self.input, self.output):
            take_spare_height(field, 110)
            field.textChanged.connect(self._take_texts)
        layout = column(row(self.tabs, self.add, STRETCH), fields, self.questions, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.input.pasted.connect(self._split)
        form_state.form_rebuilt.connect(self._show_layout)
        self._split()
        self.tabs.currentChanged.connect(self._show_sample)

    @property
    def is_empty(self) -> bool:
        return not any(sample.input.strip() for sample in self._samples)

    @property
    def _at(self) -> int:
        return max(self.tabs.currentIndex(), 0)

    def add_sample(self) -> None:
        if self._samples[-1].input.strip():
            self._samples.append(Sample(""))
        self._count_tabs()
        self.tabs.setCurrentIndex(len(self._samples) - 1)
        self.input.setFocus()

    def _count_tabs(self) -> None:
        for number in range(self.tabs.count(), len(self._samples)):
            self.tabs.addTab(tr("Sample {number}", number=number + 1))

    def _split(self) -> None:
        """Split pasted text, as a judge's page often has the output and further samples too."""
        at = self._at
        with suppress(UserError):  # The form's state reports the error.
            self._samples[at : at + 1] = samples_in(*self._samples[at]) or [self._samples[at]]
        self._count_tabs()
        self._show_sample()
        self._form_state.type_samples(self._samples)

    def _show_sample(self) -> None:
        for field, text in zip((self.input, self.output), self._samples[self._at], strict=True):
            if text != field.toPlainText():
                with QSignalBlocker(field):
                    field.setPlainText(text)
        self._label()

    def _take_texts(self) -> None:
        self._samples[self._at] = Sample(self.input.toPlainText(), self.output.toPlainText())
        self.input.label(())
        self._form_state.type_samples(self._samples)

    def _label(self) -> None:
        form, text = self._form_state.form, self.input.toPlainText()
        fit = fit_of(form.fit.layout, [text]) if form else None
        self.input.label(fit.parts[0] if fit else ())

    def _show_layout(self) -> None:
        self._label()
        questions = self._form_state.questions
        shown = [button.isChecked() for button in self.answers]
        wanted = [answer == each.given for each in questions for answer in each.answers]
        # Rebuild the questions only if they differ, or each answer would lose the keyboard focus.
        if (asked := [*(each[:2] for each in questions)]) != self._asked or shown != wanted:
            self._asked, self.answers = [*asked], []
            self.questions.fill(column(*(w for each in questions for w in self._asking(each))))

    def _asking(self, question: Question) -> tuple[QWidget, QWidget]:
        buttons = []
        for answer in question.answers:
            buttons.append(button := QRadioButton(say(answer.text)))
            button.setChecked(answer == question.given)
            button.clicked.connect(partial(self._answer, question, len(buttons) - 1))
        self.answers += buttons
        return Label(say(question.topic.question), "heading", wrap=True), ButtonRow(*buttons)

    def _answer(self, question: Question, number: int) -> None:
        self._form_state.answer(question.topic, question.answers[number])
