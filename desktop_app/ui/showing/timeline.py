"""A position in time that can be played, stepped and scrubbed: moments, or depths."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal


class Timeline(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.time = 0.0
        self.end = 0
        self.speed = 3  # Steps a second.
        self._stops: Sequence[int] = ()
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._advance)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def rewind(self, end: int, stops: Sequence[int] = ()) -> None:
        """Start afresh, silently. `stops` are the sorted times that a jump lands on."""
        self._timer.stop()
        self.time, self.end, self._stops = 0.0, end, stops

    def seek(self, time: int) -> None:
        self._timer.stop()
        self.time = float(min(max(time, 0), self.end))
        self.moved.emit()

    def step_back(self) -> None:
        self.seek(ceil(self.time) - 1)

    def step_on(self) -> None:
        self.seek(floor(self.time) + 1)

    def jump_back(self) -> None:
        index = bisect_left(self._stops, self.time)
        self.seek(self._stops[index - 1] if index else 0)

    def jump_on(self) -> None:
        index = bisect_right(self._stops, self.time)
        self.seek(self._stops[index] if index < len(self._stops) else self.end)

    def play_or_pause(self) -> None:
        if self.is_playing:
            self.seek(round(self.time))
            return
        if self.time >= self.end:
            self.time = 0.0
        self._clock.start()
        self._timer.start()
        self.moved.emit()

    def _advance(self) -> None:
        self.time += self.speed * self._clock.restart() / 1000
        if self.time >= self.end:
            self.seek(self.end)
        else:
            self.moved.emit()
