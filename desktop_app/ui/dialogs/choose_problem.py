"""Choosing among problems, each with a small picture and a line about it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_app.problems.lookup import Card, found_by
from desktop_app.ui.drawing.pictures import thumbnail
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import NO_PARENT, STRETCH, Index, Label, column, push_button, row

_PICTURE = QSize(96, 64)
_MARGIN = 6
_SIZE = QSize(620, 560)
_LONGEST_TEXT = 500
_FOR_THE_LIST = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Option(NamedTuple):
    card: Card
    scene: Callable[[], Scene]  # It is called only once visible, as it reads the rules.


def _line(text: str) -> str:
    return " ".join(text[:_LONGEST_TEXT].split())


class _Options(QAbstractListModel):
    def __init__(self, parent: QObject, options: Sequence[Option]) -> None:
        super().__init__(parent)
        self._options = options
        self.shown = list(range(len(options)))
        self._pictures: dict[int, QImage] = {}

    def narrow_to(self, query: str) -> None:
        self.beginResetModel()
        self.shown = found_by(query, [option.card for option in self._options])
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.shown)

    def card(self, row: int) -> Card:
        return self._options[self.shown[row]].card

    def picture(self, row: int, scale: float) -> QImage:
        if (number := self.shown[row]) not in self._pictures:
            scene = self._options[number].scene()
            self._pictures[number] = thumbnail(scene, _PICTURE * scale, theme.current())
        return self._pictures[number]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return _line(say(self.card(index.row()).name))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return _line(say(self.card(index.row()).summary))
        return None


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, options: _Options) -> None:
        super().__init__(view)
        self._view, self._options = view, options

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, max(_PICTURE.height(), 4 * option.fontMetrics.lineSpacing()) + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, card = theme.current(), self._options.card(index.row())
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            is_selected = option.state & QStyle.StateFlag.State_Selected
            painter.fillRect(
                option.rect, QColor(colours.selected if is_selected else colours.window)
            )
        box = option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        picture = self._options.picture(index.row(), self._view.devicePixelRatioF())
        painter.drawImage(QRect(box.topLeft(), _PICTURE), picture)
        box.setLeft(box.left() + _PICTURE.width() + 2 * _MARGIN)
        _write(painter, box, index.data(), colours.text, is_bold=True)
        _write(painter, box, _line(" · ".join(map(say, card.ideas))), colours.accent_text)
        _write(painter, box, _line(say(card.summary)), colours.muted, lines=2)
        painter.restore()


def _write(
    painter: QPainter, box: QRect, text: str, colour: str, *, is_bold: bool = False, lines: int = 1
) -> None:
    """Draw text at the top of the box, and move the box's top below it."""
    font = painter.font()
    font.setBold(is_bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    metrics = QFontMetrics(font)
    room = box.width() * lines - (lines - 1) * 10 * metrics.averageCharWidth()
    fitting = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(box, Qt.TextFlag.TextWordWrap, fitting)
    box.setTop(box.top() + metrics.lineSpacing() * lines * bool(text))


class ProblemDialog(QDialog):
    """This is a dialog because some systems cannot type Chinese into a popup."""

    def __init__(
        self, parent: QWidget, options: Sequence[Option], question: str = "", current: int = 0
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose a problem"))
        self._options = _Options(self, options)
        self.search = QLineEdit(clearButtonEnabled=True, maxLength=_LONGEST_TEXT)
        self.search.setAccessibleName(tr("Find a problem"))
        self.search.setPlaceholderText(tr("Judge, number, title, link, or an idea such as keys"))
        self.list = QListView(uniformItemSizes=True)
        self.list.setMouseTracking(True)
        self.list.setAccessibleName(tr("Problems"))
        self.list.setModel(self._options)
        self.list.setItemDelegate(_CardDelegate(self.list, self._options))
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setCurrentIndex(self._options.index(current))
        self.nothing = Label(tr("No problem matches that."), "muted")
        asking = [Label(question, wrap=True)] if question else []
        self._offers = row(STRETCH)
        self.setLayout(
            column(*asking, self.search, self.nothing, self.list, self._offers, margin=10)
        )
        self.nothing.hide()
        self.resize(_SIZE.boundedTo(parent.window().size()))
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._take)
        self.search.installEventFilter(self)
        self.list.clicked.connect(self._take)
        self.list.activated.connect(self._take)

    @property
    def chosen(self) -> int:
        return self._options.shown[self.list.currentIndex().row()]

    def offer(self, text: str, result: int) -> QPushButton:
        """Add a button that closes the dialog with this result."""
        button = push_button(text, lambda: self.done(result))
        button.setAutoDefault(False)
        self._offers.insertWidget(self._offers.count() - 1, button)
        return button

    def _narrow(self, query: str) -> None:
        self._options.narrow_to(query)
        self.list.setCurrentIndex(self._options.index(0))
        self.nothing.setVisible(not self._options.shown)

    def _take(self) -> None:
        if self.list.currentIndex().isValid():
            self.accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pass the arrow keys from the search field to the list."""
        if isinstance(event, QKeyEvent) and event.key() in _FOR_THE_LIST:
            return QApplication.sendEvent(self.list, event)
        return False
