"""The problem's tiles, each with its picture, name and judge character."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from desktop_app.ui.drawing.tile_art import tile_icon
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import NOTE_ROLE, ROW_HEIGHT, plain_tip, small_font, style_list
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.window_state import WindowState

_ONE_COLUMN_UP_TO = 9
_LEAST_ROWS = 3
_LEFT_FOR_OTHERS = 400  # The bars, the size panel and seven cases need this much height.
_AROUND_A_NAME = 56  # The picture, the character and the margins take this many pixels.


class Palette(QListWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._document, self._editor = state.document, state.editor
        self._tiles: list[int] = []
        style_list(self, tr("Tiles"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.currentRowChanged.connect(self.choose)
        self.itemClicked.connect(lambda item: self.choose(self.row(item)))
        state.changed.connect(self._follow)
        self.refill()

    def _follow(self, change: Change) -> None:
        if change.touches(What.PROBLEM):
            self.refill()
        elif change.touches(What.TOOL):
            self._show_choice()

    def refill(self) -> None:
        problem = self._document.problem
        self._tiles = list(problem.palette)
        self.blockSignals(True)
        self.clear()
        for tile in (problem.rules.tiles[number] for number in self._tiles):
            name, character = say(tile.name), tile.character
            item = QListWidgetItem(tile_icon(tile.look, theme.current()), name, self)
            item.setData(NOTE_ROLE, character)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}, {character}")
            item.setToolTip(plain_tip(f"{name}  {character}"))
        self.blockSignals(False)
        self._show_choice()
        self.lay_out()

    def _show_choice(self) -> None:
        if self._editor.tile in self._tiles:
            self.blockSignals(True)
            self.setCurrentRow(self._tiles.index(self._editor.tile))
            self.blockSignals(False)

    def choose(self, row: int) -> None:
        if row >= 0:
            self._editor.choose_tile(self._tiles[row])

    def lay_out(self) -> None:
        """Choose the columns and the height. Call it when the window's height changes too."""
        columns = 2 if self.count() > _ONE_COLUMN_UP_TO and self._has_room_for_two() else 1
        rows = -(-self.count() // columns)
        self.setMinimumHeight(min(rows, _LEAST_ROWS) * ROW_HEIGHT)
        fitting = max(_LEAST_ROWS, (self.window().height() - _LEFT_FOR_OTHERS) // ROW_HEIGHT)
        self.setMaximumHeight(min(rows, fitting) * ROW_HEIGHT + 4)
        # The scroll bar is set by hand, as an automatic one would break the columns.
        scrolls = rows * ROW_HEIGHT + 4 > self.height()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        bar = self.verticalScrollBar().sizeHint().width() if scrolls else 0
        self.setGridSize(QSize((self.width() - bar - 6) // columns, ROW_HEIGHT))

    def _has_room_for_two(self) -> bool:
        words = (word for row in range(self.count()) for word in self.item(row).text().split())
        longest = max(map(QFontMetrics(small_font()).horizontalAdvance, words), default=0)
        return (
            2 * (longest + _AROUND_A_NAME) + self.verticalScrollBar().sizeHint().width()
            <= self.width()
        )

    def sizeHint(self) -> QSize:
        return QSize(200, self.maximumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()
        super().resizeEvent(event)

    def _typed_tile(self, event: QKeyEvent) -> int | None:
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.modifiers() & commands:
            return None
        return self._document.problem.rules.by_character.get(event.text())

    def event(self, event: QEvent) -> bool:
        # Here a letter is a tile before it is a tool's shortcut.
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and self._typed_tile(event) is not None:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = self._typed_tile(event)
        if tile is not None:
            self._editor.choose_tile(tile)
        elif event.key() == Qt.Key.Key_Escape or not event.text().strip():
            super().keyPressEvent(event)
