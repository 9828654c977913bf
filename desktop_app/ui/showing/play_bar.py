"""Playing: the keys on the canvas, and the score with its buttons."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from desktop_app.text import excerpt
from desktop_app.ui.canvas.canvas import Canvas
from desktop_app.ui.canvas.keyboard import ARROWS
from desktop_app.ui.i18n import say, sentence, tr
from desktop_app.ui.showing.player import Player
from desktop_app.ui.showing.stage import Show, Stage
from desktop_app.ui.widgets import Label, column, is_undo_key, row
from desktop_app.ui.worker import Cancelled

_PADDING = 16
_Key = Qt.Key
_Act = Callable[[Player], None]


def _label(button: QPushButton, text: str) -> None:
    button.setText(text.replace("&", "&&"))
    button.setFixedWidth(button.fontMetrics().horizontalAdvance(text) + _PADDING)


class PlayBar(QWidget):
    def __init__(self, stage: Stage, canvas: Canvas) -> None:
        super().__init__()
        self._stage, self._canvas = stage, canvas
        self._acts: dict[int, _Act] = {
            **{key: partial(Player.go, way=way) for key, way in ARROWS.items()},
            _Key.Key_W: partial(Player.stay, is_free=False),
            _Key.Key_Space: partial(Player.stay, is_free=False),
            _Key.Key_S: partial(Player.stay, is_free=True),
            _Key.Key_Backspace: Player.undo,
            _Key.Key_H: self._hint,
        }
        self.score, self.remark = Label(), Label()
        # It takes what the buttons leave.
        self.score.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.remark.setMinimumWidth(1)
        self._wait = self._button("", _Key.Key_W)
        self._switch = self._button("", _Key.Key_S)
        back = self._button(tr("Back"), _Key.Key_Backspace)
        back.setToolTip(tr("Take a move back (Backspace)"))
        buttons = (self._wait, self._switch, back, self._button(tr("Hint (H)"), _Key.Key_H))
        top = row(self.score, *buttons)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.remark))
        stage.changed.connect(self._refresh)
        canvas.installEventFilter(self)  # Last, so that it is asked before the editing filters.

    def _button(self, text: str, key: Qt.Key) -> QPushButton:
        button = QPushButton()
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrows must stay with the maze.
        _label(button, text)
        button.clicked.connect(partial(self._act, key))
        return button

    def _act(self, key: int, _checked: bool = False) -> None:
        self._stage.play(self._acts[key])
        if player := self._stage.player:
            self._canvas.reveal(player.game.world.cell_of(player.game.position.state))

    def _hint(self, player: Player) -> None:
        with suppress(Cancelled):
            player.hint(self)

    def _refresh(self) -> None:
        player = self._stage.player
        self.score.setText(say(player.score()) if player else tr("Not solved"))
        self.remark.setText(sentence(player.remark()) if player else "")
        for button, key, is_free in ((self._wait, "W", False), (self._switch, "S", True)):
            move = player.move_on_the_spot(is_free=is_free) if player else None
            button.setVisible(bool(player and move and player.game.world.matters(move)))
            if move:
                _label(
                    button, tr("{move} ({key})", move=excerpt(sentence(move.title), 16), key=key)
                )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While playing, no key on the canvas reaches the editor."""
        if self._stage.show is not Show.PLAY:
            return False
        if not isinstance(event, QKeyEvent) or event.key() in (_Key.Key_Tab, _Key.Key_Backtab):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            is_command = event.modifiers() & (
                Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            )
            is_plain = not is_command and not _Key.Key_F1 <= event.key() <= _Key.Key_F12
            event.setAccepted(is_plain or is_undo_key(event))
        elif event.type() == QEvent.Type.KeyPress:
            self._press(event)
        return True

    def _press(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Escape:
            self._stage.choose(Show.EDIT)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._act(_Key.Key_Backspace)
        elif event.key() in self._acts:
            self._act(event.key())
