"""How a release build proves that its window starts, and measures how fast."""

import os

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class _AfterFirstPaint(QObject):
    def __init__(self, canvas: QWidget, path: str) -> None:
        super().__init__(canvas)
        self._canvas, self._path = canvas, path
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._save_and_close)
        return False

    def _save_and_close(self) -> None:
        window = self._canvas.window()
        window.grab().save(self._path)
        window.close()


def check_start_if_asked(canvas: QWidget) -> None:
    """If MAZESMITH_START_CHECK names a file, save the window there once it has painted; close."""
    if path := os.environ.get("MAZESMITH_START_CHECK"):
        _AfterFirstPaint(canvas, path)
