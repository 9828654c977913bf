"""The button that shows the current case's warnings. It is hidden when there are none."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QToolButton

from desktop_app.problems.checks import Finding, check_case, check_file
from desktop_app.search.promises import broken_promises
from desktop_app.ui.kit import assets, theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.throttle import Throttle
from desktop_app.ui.kit.widgets import plain_tip
from desktop_app.ui.scenes.wording import name_of_cell
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.window_state import WindowState

_AROUND_THE_TEXT = 44  # The icon and the margins take this many pixels.
_HEIGHT = 26
_LONGEST_ITEM = 700


class Findings(QToolButton):
    """It shows the first. A click goes to its cell, or lists them if there are several."""

    cell_picked = Signal(object)

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._findings: list[Finding] = []
        self.setProperty("look", "warning")
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setAccessibleName(tr("Warnings"))
        self.others = QMenu(self)
        self.clicked.connect(self._open)
        self.hide()
        self._soon = Throttle(self, 60, self.refill)
        state.changed.connect(self._follow)
        self._soon.request()

    def _follow(self, change: Change) -> None:
        if change.touches(What.RESULT | What.LIST | What.HIDING):
            self._soon.request()

    @property
    def texts(self) -> list[str]:
        return [say(finding.text) for finding in self._findings]

    @property
    def _summary(self) -> str:
        first, *others = self.texts or [""]
        return f"({len(others) + 1})  {first}" if others else first

    def refill(self) -> None:
        document, view = self._state.document, self._state.view
        problem, result = document.problem, None if view.hidden else self._state.solver.result
        self._findings = check_case(problem, document.case) + check_file(problem, document.entries)
        if result:
            self._findings += result.broken
        elif not problem.has_rules:  # No result will come, and this needs no search.
            self._findings += broken_promises(problem, document.case)
        self.setIcon(assets.icon("warning", theme.current().warning))
        self.setToolTip(plain_tip("\n".join(self.texts)))
        self.setAccessibleDescription("; ".join(self.texts))
        self.setVisible(bool(self._findings))
        self._fit_text()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance(self._summary) + _AROUND_THE_TEXT, _HEIGHT
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(_AROUND_THE_TEXT, _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        self.setText(self._elided(self._summary, self.width() - _AROUND_THE_TEXT + 2))

    def _elided(self, text: str, width: int) -> str:
        fitting = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
        return fitting.replace("&", "&&")

    def _open(self) -> None:
        if len(self._findings) == 1:
            self._go(self._findings[0])
            return
        self.others.clear()
        for finding in self._findings:
            text = self._elided(say(finding.text), _LONGEST_ITEM)
            if finding.cell:
                text += "\t" + say(name_of_cell(self._state.document.case.maze, finding.cell))
            self.others.addAction(text, partial(self._go, finding))
        self.others.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _go(self, finding: Finding) -> None:
        if finding.cell:
            self.cell_picked.emit(finding.cell)
