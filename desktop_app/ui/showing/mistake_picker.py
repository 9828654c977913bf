"""Choosing whose search the Search view shows: the right one, or a classic mistake's."""

from functools import partial

from PySide6.QtWidgets import QComboBox

from desktop_app.lab.mistakes import Mistake, mistakes_of
from desktop_app.text import UserError
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import tr
from desktop_app.ui.showing.mistaken_search import search_mistakenly
from desktop_app.ui.showing.stage import Show, Stage
from desktop_app.ui.throttle import Throttle
from desktop_app.ui.worker import Cancelled, wait_for


class MistakePicker(QComboBox):
    """The choice holds from case to case, for as long as the Search view does."""

    def __init__(self, document: Document, stage: Stage) -> None:
        super().__init__()
        self._document, self._stage = document, stage
        self._mistakes: tuple[Mistake, ...] = ()
        self.setAccessibleName(tr("Which search to show"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(60)
        self.activated.connect(self._choose)
        # Not from within the stage's signal, as it may put up a progress dialog.
        self._show_soon = Throttle(self, 0, self._show_chosen)
        document.problem_changed.connect(self._refill)
        stage.choices_changed.connect(self._refresh)
        self.hide()
        self._refill()

    def _refill(self) -> None:
        self._mistakes = mistakes_of(self._document.problem)
        self.clear()
        self.addItem(tr("No mistake"))
        self.addItems([tr("Mistake: {mistake}", mistake=each.text) for each in self._mistakes])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self._refresh()

    def _refresh(self) -> None:
        stage = self._stage
        has_search = stage.scenes is not None and stage.scenes.can_look_into_search
        self.setVisible(stage.show is Show.SEARCH and has_search and bool(self._mistakes))
        if stage.show is not Show.SEARCH:
            self.setCurrentIndex(0)
        elif self.currentIndex() and stage.mistaken is None:
            self._show_soon.request()

    def _choose(self, index: int) -> None:
        self.setCurrentIndex(index)
        if index:
            self._show_chosen()
        else:
            self._stage.choose(Show.SEARCH)

    def _show_chosen(self) -> None:
        stage = self._stage
        if stage.solved is None or self.currentIndex() == 0:
            return
        mistake, cases = self._mistakes[self.currentIndex() - 1], self._document.snapshot()
        search = partial(search_mistakenly, mistake, stage.solved.solution, cases)
        try:
            stage.show_mistake(wait_for(self, tr("Solving…"), search))
        except (Cancelled, UserError):  # A mistake can drive a user's rules into a fault.
            self._choose(0)
