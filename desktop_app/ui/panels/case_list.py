"""The list of cases, with their answers."""

from bisect import bisect_left

from PySide6.QtCore import QAbstractListModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QDropEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QSizePolicy

from desktop_app.ui.document.document import Document
from desktop_app.ui.editing import cases
from desktop_app.ui.i18n import say, tr
from desktop_app.ui.showing.stage import Stage
from desktop_app.ui.solving.answers import Answers
from desktop_app.ui.throttle import Throttle
from desktop_app.ui.widgets import NO_PARENT, NOTE_ROLE, Index, style_list

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag
_Select = QItemSelectionModel.SelectionFlag
_CASE_FLAGS = (
    _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsEditable | _Flag.ItemIsDragEnabled
)


class _CaseModel(QAbstractListModel):
    def __init__(
        self, parent: QListView, document: Document, answers: Answers, stage: Stage
    ) -> None:
        super().__init__(parent)
        self._document, self._answers, self._stage = document, answers, stage
        self._count = len(document.cases)

    def reload(self) -> None:
        self.beginResetModel()
        self._count = len(self._document.cases)
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._count

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _CASE_FLAGS if index.isValid() else _Flag.ItemIsDropEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not 0 <= index.row() < len(self._document.cases):
            return None
        number, name = index.row() + 1, self._document.cases[index.row()].name
        if role == _Role.DisplayRole:
            return f"{number}  {name}" if name else tr("Case {number}", number=number)
        if role in (NOTE_ROLE, _Role.AccessibleDescriptionRole) and not self._stage.hidden:
            answer = self._answers.of_case(index.row())
            return say(answer) if answer else "…"
        return name if role == _Role.EditRole else None

    def setData(self, index: Index, value: str, role: int = _Role.EditRole) -> bool:
        cases.rename_case(self._document, index.row(), value.strip())
        return True


class CaseList(QListView):
    def __init__(self, document: Document, answers: Answers, stage: Stage) -> None:
        super().__init__()
        self._document = document
        self._model = _CaseModel(self, document, answers, stage)
        self.setModel(self._model)
        # Once the panels above have taken their room.
        self._scroll_soon = Throttle(self, 20, lambda: self.scrollTo(self.currentIndex()))
        style_list(self, tr("Cases"))
        self.setMinimumHeight(56)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setEditTriggers(QAbstractItemView.EditTrigger.DoubleClicked)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.clicked.connect(stage.dismiss_guest)
        self.selectionModel().currentChanged.connect(self._select)
        document.cases_changed.connect(self._model.reload)
        document.switched.connect(self._show_current)
        answers.changed.connect(self.viewport().update)
        stage.choices_changed.connect(self.viewport().update)
        self._show_current()

    @property
    def picked(self) -> list[int]:
        """The indexes of the selected cases, or of the current one if it is not among them."""
        selection = self.selectionModel().selection()
        spans = (selection.at(number) for number in range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return sorted(rows) if self._document.index in rows else [self._document.index]

    def rename(self) -> None:
        self.setFocus()
        self.edit(self.currentIndex())

    def duplicate(self) -> None:
        self._pick(cases.duplicate_cases(self._document, self.picked))

    def delete(self) -> None:
        cases.delete_cases(self._document, self.picked)

    def shift(self, by: int) -> None:
        self._move_to(self.picked[0] + by)

    def _move_to(self, first: int) -> None:
        self._pick(cases.move_cases(self._document, self.picked, first))

    def _pick(self, rows: range) -> None:
        selection = QItemSelection(self._model.index(rows[0]), self._model.index(rows[-1]))
        self.selectionModel().select(selection, _Select.ClearAndSelect)

    def _select(self, current: QModelIndex) -> None:
        self._document.select(current.row())

    def _show_current(self) -> None:
        index = self._model.index(self._document.index)
        if index != self.currentIndex():  # Or it came from a click, which may have held Shift.
            self.selectionModel().setCurrentIndex(index, _Select.ClearAndSelect)
        self._scroll_soon.request()

    def _keep_current_picked(self) -> None:
        """After Ctrl+click has taken a case out, show one that is still in."""
        selection = self.selectionModel().selection()
        if selection.isEmpty():
            self._pick(range(self._document.index, self._document.index + 1))
        elif not selection.contains(self.currentIndex()):
            index = self._model.index(selection.first().top())
            self.selectionModel().setCurrentIndex(index, _Select.NoUpdate)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._keep_current_picked()

    def dropEvent(self, event: QDropEvent) -> None:
        """Reorder through the document, so that it can be undone, and let Qt move nothing."""
        point = event.position().toPoint()
        under = self.indexAt(point)
        gap = self._model.rowCount()
        if under.isValid():
            gap = under.row() + (point.y() > self.visualRect(under).center().y())
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.setState(QAbstractItemView.State.NoState)
        self._move_to(gap - bisect_left(self.picked, gap))
