"""The states in which the search reached the cell that is pointed at."""

from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from desktop_app.maze.maze import Cell
from desktop_app.ui.i18n import say, tr
from desktop_app.ui.showing.stage import Stage
from desktop_app.ui.widgets import NOTE_ROLE, Label, column, style_list


class CellStates(QWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self._shown: tuple[Cell, int] | None = None
        self.heading = Label(look="heading", wrap=True)
        self.list = QListWidget()
        style_list(self.list, tr("States of the cell"))
        self.list.setMinimumHeight(56)
        self.setLayout(column(self.heading, self.list, margin=10))
        stage.choices_changed.connect(self._clear)
        self._clear()

    def _clear(self) -> None:
        self._shown = None
        self.list.clear()
        self.heading.setText(tr("Point at a cell to list the states that reach it."))

    def show_cell(self, cell: Cell | None) -> None:
        """The last cell stays when the pointer leaves, so that its list can be scrolled."""
        stage, scenes = self._stage, self._stage.scenes
        cell = cell or (self._shown[0] if self._shown else None)
        if not (cell and scenes and self.isVisible() and scenes.can_look_into_search):
            return
        # The goal's distance is the answer, so it waits until the search gets there.
        depth = int(stage.timeline.time) if stage.hidden else scenes.record.last_depth
        if (cell, depth) == self._shown:
            return
        self._shown = (cell, depth)
        states = [state for state in scenes.record.states_at(cell) if state[1] <= depth]
        self.heading.setText(
            tr(
                "States at row {row}, column {column}: {count}",
                row=cell[0] + 1,
                column=cell[1] + 1,
                count=len(states),
            )
        )
        self.list.clear()
        for layer, distance in states:
            item = QListWidgetItem(say(scenes.record.world.modes.name(layer)), self.list)
            item.setData(NOTE_ROLE, tr("distance {distance}", distance=distance))
