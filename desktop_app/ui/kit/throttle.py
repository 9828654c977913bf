"""Doing something soon, once for many requests."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Throttle(QTimer):
    def __init__(self, parent: QObject, milliseconds: int, work: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True, interval=milliseconds)
        self.timeout.connect(work)

    def request(self) -> None:
        # Further requests do not restart the wait, or steady drawing would put it off for ever.
        if not self.isActive():
            self.start()
