"""Decides what the canvas shows."""

from PySide6.QtCore import QObject, Signal

from desktop_app.ui.document.document import Document
from desktop_app.ui.drawing.route_painter import ShownRoute
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.solving.solver import Solver


class Stage(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self._highlighted: range | None = None
        solver.changed.connect(self._start_afresh)

    def scene(self) -> Scene:
        solved = self._solver.solved
        route = ShownRoute(solved.shape, self._highlighted) if solved and solved.shape else None
        return Scene(self._document.case.maze, self._document.problem.rules, route=route)

    def highlight(self, minutes: range | None) -> None:
        self._highlighted = minutes
        self.changed.emit()

    def _start_afresh(self) -> None:
        self.highlight(None)
