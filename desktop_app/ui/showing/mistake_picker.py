"""Choosing whose search the Search view shows: the right one, or a classic mistake's."""

from contextlib import suppress

from PySide6.QtWidgets import QComboBox

from desktop_app.lab.mistakes import Mistake, mistakes_of
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import tr
from desktop_app.ui.showing.stage import Show, Stage
from desktop_app.ui.worker import Cancelled, wait_for


class MistakePicker(QComboBox):
    def __init__(self, document: Document, stage: Stage) -> None:
        super().__init__()
        self._document, self._stage = document, stage
        self._mistakes: list[Mistake] = []
        self.setAccessibleName(tr("Which search to show"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(60)
        self.setMaximumWidth(260)
        self.activated.connect(self._choose)
        document.problem_changed.connect(self._refill)
        stage.choices_changed.connect(self._refresh)
        self.hide()
        self._refill()

    def _refill(self) -> None:
        self._mistakes = mistakes_of(self._document.problem)
        self.clear()
        self.addItem(tr("The right search"))
        self.addItems([tr("Mistake: {mistake}", mistake=each.text) for each in self._mistakes])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self._refresh()

    def _refresh(self) -> None:
        stage = self._stage
        has_search = stage.scenes is not None and stage.scenes.can_look_into_search
        self.setVisible(stage.show is Show.SEARCH and has_search and bool(self._mistakes))
        # While the problem is changing, the stage may still hold the old one's mistake.
        self.setCurrentIndex(
            [None, *self._mistakes].index(stage.mistake) if stage.mistake in self._mistakes else 0
        )

    def _choose(self, index: int) -> None:
        if index == 0:
            self._stage.choose(Show.SEARCH)
            return
        solved = self._stage.solved
        mistake = self._mistakes[index - 1]
        case = solved.solution.case if solved else self._document.case
        with suppress(Cancelled):
            solution = wait_for(self, tr("Solving…"), lambda report: mistake.solve(case, report))
            self._stage.show_mistake(mistake, solution)
        self._refresh()
