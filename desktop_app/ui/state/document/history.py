"""The steps that can be undone and redone. QUndoStack can bound their number, not their memory."""

from collections import deque
from typing import NamedTuple

from desktop_app.ui.state.document.undo_steps import UndoStep

MOST_BYTES = 128 * 2**20


class _Done(NamedTuple):
    step: UndoStep
    revision: object  # The revision that the step led to.


class History:
    def __init__(self, *, saved: bool = True) -> None:
        self._done: deque[_Done] = deque()
        self._undone: list[_Done] = []
        # Only the steps done are counted. Those undone hold no more than the document once did.
        self._bytes = 0
        self._oldest_revision = object()
        self._saved_revision = self._oldest_revision if saved else None

    def __len__(self) -> int:
        return len(self._done)

    @property
    def revision(self) -> object:
        """A token for the present contents. Undo and redo come back to the same token."""
        return self._done[-1].revision if self._done else self._oldest_revision

    @property
    def is_saved(self) -> bool:
        return self._saved_revision is self.revision

    @property
    def to_undo(self) -> UndoStep | None:
        return self._done[-1].step if self._done else None

    @property
    def to_redo(self) -> UndoStep | None:
        return self._undone[-1].step if self._undone else None

    def mark_saved(self, revision: object) -> None:
        self._saved_revision = revision

    def add(self, step: UndoStep) -> None:
        """The oldest steps make room for the new one, which is kept however large it is."""
        self._undone = [_Done(step, object())]
        self.forward()
        while self._bytes > MOST_BYTES and len(self._done) > 1:
            oldest, self._oldest_revision = self._done.popleft()
            self._bytes -= oldest.size

    def back(self) -> UndoStep:
        self._undone.append(done := self._done.pop())
        self._bytes -= done.step.size
        return done.step

    def forward(self) -> UndoStep:
        self._done.append(done := self._undone.pop())
        self._bytes += done.step.size
        return done.step
