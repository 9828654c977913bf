"""Choosing the problem, and its rules in a few lines."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from desktop_app.problems import PROBLEMS
from desktop_app.problems.problem import Group
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import say, tr
from desktop_app.ui.widgets import Label


class ProblemSelector(QComboBox):
    chosen = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setAccessibleName(tr("Problem"))
        self.summary = Label(look="muted", wrap=True)
        for group in Group:
            if self.count():
                self.insertSeparator(self.count())
            for problem in PROBLEMS.values():
                if problem.group is group:
                    self.addItem(say(problem.name), problem.id)
        self.setMaxVisibleItems(self.count())
        self.activated.connect(self._choose)
        document.problem_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setCurrentIndex(self.findData(self._document.problem.id))
        self.summary.setText(say(self._document.problem.summary))

    def _choose(self) -> None:
        problem = PROBLEMS[self.currentData()]
        if problem is not self._document.problem:
            self.chosen.emit(problem)
            self._refresh()  # The user may have thought better of it.

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A stray scroll must not convert the maze."""
        event.ignore()
