"""The one place where the result of background work is allowed to change the document."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

from desktop_app.ui.kit.throttle import Throttle
from desktop_app.ui.state.document.document import Document, Version
from desktop_app.ui.state.view import ViewState

_POLL_MS = 250


class Effect(Enum):
    """What a result would do to the document, which decides how long it waits."""

    # The user has just typed the rules, and expects them to be applied in any view.
    APPLIES_RULES = auto()
    ADDS_CASES = auto()
    # A preview is dropped if the user edits first: it would appear under their next stroke.
    PREVIEWS = auto()
    # The user asked for this view of the current case, and may be in any other meanwhile.
    OPENS_VIEW = auto()


class _Delivery(NamedTuple):
    effect: Effect
    made_for: Version
    revision: object  # This is the document's revision when the offer arrived.
    apply: Callable[[], object]


class Inbox:
    """A job offers its result here. The offer waits while the user is busy, and is dropped if
    the document or its problem is no longer the one that the job began with.
    """

    def __init__(self, parent: QObject, document: Document, view: ViewState) -> None:
        self._document, self._view = document, view
        self._offers: dict[Effect, _Delivery] = {}
        self._commands_running = 0
        # Dialogs, the mouse and the focus announce nothing to the window's state, so poll.
        self._retry = Throttle(parent, _POLL_MS, self._deliver)

    def offer(self, effect: Effect, made_for: Version, apply: Callable[[], object]) -> None:
        """The offer replaces any waiting offer with the same effect."""
        self._offers[effect] = _Delivery(effect, made_for, self._document.history.revision, apply)
        self._deliver()

    def withdraw(self, effect: Effect) -> None:
        self._offers.pop(effect, None)

    def is_waiting(self, effect: Effect) -> bool:
        return effect in self._offers

    @contextmanager
    def held(self) -> Iterator[None]:
        """Deliver nothing while a command runs, as its dialogs keep the event loop going."""
        self._commands_running += 1
        try:
            yield
        finally:
            self._commands_running -= 1

    def close(self) -> None:
        self._offers.clear()

    def _deliver(self) -> None:
        for effect in list(self._offers):
            if (offer := self._offers.get(effect)) is None:  # An earlier one withdrew it.
                continue
            if self._is_outdated(offer):
                self.withdraw(effect)
            elif self._must_wait(effect):
                self._retry.request()
            else:
                self.withdraw(effect)
                offer.apply()

    def _is_outdated(self, offer: _Delivery) -> bool:
        document, made_for = self._document, offer.made_for
        if document.identity is not made_for.identity or document.problem is not made_for.problem:
            return True
        return offer.effect is Effect.PREVIEWS and document.history.revision is not offer.revision

    def _must_wait(self, effect: Effect) -> bool:
        is_in_dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        is_occupied = self._commands_running or is_in_dialog or QApplication.mouseButtons()
        if is_occupied or self._view.is_presenting:
            return True
        if effect is Effect.OPENS_VIEW:
            return self._document.is_sketching
        return effect is not Effect.APPLIES_RULES and self._is_using_current_case()

    def _is_using_current_case(self) -> bool:
        is_typing = isinstance(QApplication.focusWidget(), QAbstractSpinBox | QLineEdit)
        is_editing = self._document.is_sketching or bool(self._document.current.pending_text)
        return is_typing or is_editing or not self._view.is_editing
