"""Judge text that the user has typed for a case, and that does not read yet."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from desktop_app.maze.maze import Case


class Drafts(QObject):
    """A draft is no part of its case and cannot be saved, but it is work all the same."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._texts: WeakKeyDictionary[Case, str] = WeakKeyDictionary()

    def of(self, case: Case) -> str:
        return self._texts.get(case, "")

    def set(self, case: Case, text: str) -> None:
        """An empty text is no draft."""
        if text != self.of(case):
            self._texts.pop(case, None)
            if text:
                self._texts[case] = text
            self.changed.emit()

    def among(self, cases: Sequence[Case]) -> dict[int, str]:
        """By the case's index."""
        if not self._texts:
            return {}
        return {index: text for index, case in enumerate(cases) if (text := self.of(case))}

    def clear(self) -> None:
        self._texts.clear()
