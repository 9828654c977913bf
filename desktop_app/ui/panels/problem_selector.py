"""The control that names the problem and opens the list of them; and its rules in a few lines."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from desktop_app.formats.examples import examples_of
from desktop_app.maze.maze import Maze
from desktop_app.problems.catalogue import CORE_IDS, PROBLEMS, is_shipped
from desktop_app.problems.lookup import card_of, shipped_cards
from desktop_app.problems.problem import Problem
from desktop_app.text import excerpt
from desktop_app.ui.dialogs.choose_problem import Option, ProblemDialog
from desktop_app.ui.dialogs.common import run_dialog
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit import assets
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.widgets import Label, plain_tip
from desktop_app.ui.state.change import What
from desktop_app.ui.state.window_state import WindowState

_LONGEST_SUMMARY = 500
_CHARACTERS = 28
_NEW, _EDIT = 2, 3
_OPENING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _portrait(problem_id: str) -> Scene:
    return Scene(PROBLEMS[problem_id], assets.examples(PROBLEMS[problem_id])[0])


def _own_portrait(problem: Problem) -> Scene:
    """Return a scene of the first sample, or of a few tiles if there is none."""
    tiles = problem.new_case(Maze(2, 3, bytes(problem.palette * 6)[:6]))
    return Scene(problem, next(iter(examples_of(problem)), tiles))


class ProblemSelector(QComboBox):
    """It holds only the current problem, so that starting reads no other."""

    chosen = Signal(object)
    new_wanted, edit_wanted = Signal(), Signal()

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._document, self._rules = state.document, state.rules
        self.setAccessibleName(tr("Problem"))
        self.summary = Label(look="muted", wrap=True)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * _CHARACTERS))
        state.watch(What.PROBLEM, self, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        problem = self._document.problem
        self.clear()
        self.addItem(excerpt(say(problem.name), _LONGEST_SUMMARY))
        self.setToolTip(plain_tip(self.currentText()))
        self.summary.setText(excerpt(" ".join(say(problem.summary).split()), _LONGEST_SUMMARY))

    def _own_problems(self) -> list[Problem]:
        """List the library's problems, and any that only an opened document has."""
        older = self._rules.replaced.values()
        opened = (each for each in self._document.problems_opened if each not in older)
        problems = [*self._rules.library.problems().values(), *opened, self._document.problem]
        return list({each.text: each for each in problems if not is_shipped(each)}.values())

    def showPopup(self) -> None:
        current, cards, own = self._document.problem, shipped_cards(), self._own_problems()
        listed: list[str | Problem] = [card.id for card in cards]
        options = [Option(card, partial(_portrait, card.id)) for card in cards]
        core = len(CORE_IDS)
        listed[core:core] = own
        options[core:core] = [Option(card_of(p), partial(_own_portrait, p)) for p in own]
        faults = "\n".join(sentence(each.message) for each in self._rules.library.faults()[:2])
        place = listed.index(current if current in own else current.id)
        dialog = ProblemDialog(self, options, faults, place)
        dialog.offer(tr("New problem…"), _NEW)
        dialog.offer(tr("Edit rules"), _EDIT)
        self._put_below(dialog)
        result = run_dialog(dialog)
        if result in (_NEW, _EDIT):
            (self.new_wanted if result == _NEW else self.edit_wanted).emit()
        elif result:
            chosen = listed[dialog.chosen]
            if (problem := PROBLEMS[chosen] if isinstance(chosen, str) else chosen) is not current:
                self.chosen.emit(problem)

    def _put_below(self, dialog: ProblemDialog) -> None:
        corner = self.mapToGlobal(QPoint(0, self.height()))
        screen = self.screen().availableGeometry()
        if screen.contains(corner + QPoint(dialog.width(), dialog.height() + self.height())):
            dialog.move(corner)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - self.height() - 4
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
