"""Typed text that belongs to no document: pasted programs, and rules that are not applied yet.

Each text is a file that one window holds at a time, so windows never overwrite each other's.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject

from desktop_app.text import Message, UserError
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.kit.slot import Slot
from desktop_app.ui.kit.throttle import Throttle

_DELAY_MS = 300
_SUFFIX = ".txt"


class KeptTexts:
    """A text is known by a key such as `program/code`, which 0.2.0 used for it in the settings."""

    def __init__(self, parent: QObject, storage: Storage, warn: Callable[[Message], None]) -> None:
        self._storage, self._warn = storage, warn
        self._texts: dict[str, str | None] = {}
        self._slots: dict[str, Slot] = {}
        self._unwritten: set[str] = set()
        self.error: Message | None = None
        self._write_soon = Throttle(parent, _DELAY_MS, self.flush)

    def get(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = None
            self._claim(key)
        return self._texts[key]

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text
        self._unwritten.add(key)
        self._write_soon.request()

    def remove(self, key: str) -> None:
        self._texts[key] = None
        self._unwritten.discard(key)
        if slot := self._slots.pop(key, None):
            slot.discard()

    def has_others(self, key: str) -> bool:
        """Tell whether another window, open or closed, has kept a text under the key."""
        own = self._slots[key].path if key in self._slots else None
        return any(path != own for path in self._paths(key))

    def unwritten(self) -> dict[str, str]:
        return {key: self._texts[key] or "" for key in sorted(self._unwritten)}

    def flush(self) -> None:
        self._write_soon.stop()
        was_failing, self.error = self.error is not None, None
        for key, text in self.unwritten().items():
            if key not in self._slots:
                self._slots[key] = Slot.new(self._storage.typed_folder, _prefix(key), _SUFFIX)
            try:
                self._slots[key].write(text.encode("utf-8", "replace"))
            except UserError as error:
                self.error = error.message
            else:
                self._unwritten.remove(key)
        if self.error and not was_failing:
            self._warn(Message("No safety copy is being kept: {cause}", cause=self.error))

    def close(self) -> None:
        """Leave the texts for the next window to claim."""
        self._write_soon.stop()
        for slot in self._slots.values():
            slot.release()

    def _paths(self, key: str) -> list[Path]:
        return list(self._storage.typed_folder.glob(f"{_prefix(key)}*{_SUFFIX}"))

    def _claim(self, key: str) -> None:
        """Take the newest text under the key that no open window holds."""
        if self._storage.has(key):
            self._move_out_of_settings(key)
            return
        for slot in map(Slot, sorted(self._paths(key), key=_modified, reverse=True)):
            if not slot.take_over():
                continue
            if slot.was_discarded:
                slot.discard()
                continue
            with suppress(OSError):  # A file that cannot be read stays for a later start.
                self._texts[key] = slot.path.read_bytes().decode("utf-8", "replace")
                self._slots[key] = slot
                return

    def _move_out_of_settings(self, key: str) -> None:
        self.set(key, self._storage.text(key))
        self.flush()
        if not self.error:
            self._storage.remove(key)


def _prefix(key: str) -> str:
    return key.replace("/", "-") + "-"


def _modified(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
