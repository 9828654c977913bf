"""The header of the current case: rows, columns and, where the problem has one, t."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.limits import MAX_DEADLINE, MAX_SIDE
from desktop_app.maze import edits
from desktop_app.ui.document.document import Document
from desktop_app.ui.i18n import tr
from desktop_app.ui.showing.stage import Stage
from desktop_app.ui.widgets import Label, NumberBox, row


class SizePanel(QWidget):
    """Clicks on a box's arrows are one sketch, so stepping down and up again loses no cells."""

    def __init__(self, document: Document, stage: Stage) -> None:
        super().__init__()
        self._document, self._stage = document, stage
        self.rows = NumberBox(tr("Rows"), 1, MAX_SIDE)
        self.columns = NumberBox(tr("Columns"), 1, MAX_SIDE)
        self.deadline = NumberBox(tr("t: arrive before this minute"), 0, MAX_DEADLINE)
        self._deadline_label = Label("t")
        layout = row(self.rows, Label("×"), self.columns, self._deadline_label, self.deadline)
        self.setLayout(layout)
        self.rows.valueChanged.connect(self._resize)
        self.columns.valueChanged.connect(self._resize)
        self.deadline.valueChanged.connect(self._set_deadline)
        for box in (self.rows, self.columns, self.deadline):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            layout.setStretchFactor(box, 1)
            box.editingFinished.connect(self._finish)
        document.changed.connect(self._refresh)
        stage.guest_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        case = self._stage.case
        self.setEnabled(self._stage.guest is None)
        for box, value in (
            (self.rows, case.maze.rows),
            (self.columns, case.maze.columns),
            (self.deadline, case.deadline or 0),
        ):
            if box.value() != value:
                with QSignalBlocker(box):
                    box.setValue(value)
        self.deadline.setVisible(case.deadline is not None)
        self._deadline_label.setVisible(case.deadline is not None)

    def _resize(self) -> None:
        document, text = self._document, tr("Resize maze")
        size = self.rows.value(), self.columns.value()
        if not document.is_sketch_of(text):
            document.settle()
        case = document.settled_case
        document.sketch(text, replace(case, maze=edits.resize(case.maze, *size)))

    def _set_deadline(self, deadline: int) -> None:
        self._document.sketch(tr("Set t"), replace(self._document.case, deadline=deadline))

    def _finish(self) -> None:
        if any(map(self._document.is_sketch_of, (tr("Resize maze"), tr("Set t")))):
            self._document.settle()
