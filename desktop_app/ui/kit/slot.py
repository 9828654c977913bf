"""A file of unsaved work, and the lock that says whose it is.

Each window has a slot of its own. One whose lock can be taken was left by a process that is gone.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from desktop_app.formats.atomic_files import remove_file, write_error, write_file
from desktop_app.formats.document import SUFFIX
from desktop_app.text import Message, UserError


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # However old the lock is, its window may still be open.
        # These empty files beside the slot record what became of it.
        self._reported, self._discarded = map(path.with_suffix, (".reported", ".discarded"))

    @classmethod
    def new(cls, folder: Path, prefix: str = "", suffix: str = SUFFIX) -> "Slot":
        return cls(folder / f"{prefix}{os.urandom(8).hex()}{suffix}")

    def take_over(self) -> bool:
        """Try to lock the slot, and return whether no running window holds it."""
        lock = self._lock
        # What the lock's file says is no guide: a power cut leaves it empty, and a computer can
        # be renamed. Qt removes it only if the system says that no process holds it.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        # With no lock file, the disk cannot lock at all.
        return not Path(lock.fileName()).is_file()

    def write(self, data: bytes) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            remove_file(self._discarded)
        except OSError as error:
            raise write_error(self.path.parent, error) from None
        is_locked = self._lock.isLocked() or self._lock.tryLock(0)
        write_file(self.path, data)  # This names the cause, such as a full disk, and Qt does not.
        if not is_locked:
            raise UserError(Message("cannot write {path}", path=self._lock.fileName()))

    def discard(self) -> None:
        """If another program holds the file, it is marked for the next start to remove."""
        with suppress(OSError):
            try:
                for path in (self.path, self._reported, self._discarded):
                    remove_file(path)
            except PermissionError:
                self._discarded.touch()
        self._lock.unlock()

    def release(self) -> None:
        self._lock.unlock()

    @property
    def was_discarded(self) -> bool:
        return self._discarded.exists() or not self.path.exists()

    def leave_unread(self) -> bool:
        """Keep the file for a newer Mazesmith, and return whether the user is yet to be told."""
        is_news = not self._reported.exists()
        with suppress(OSError):
            self._reported.touch()
        self._lock.unlock()
        return is_news


def abandoned_slots(folder: Path) -> Iterator[Slot]:
    for slot in map(Slot, sorted(folder.glob(f"*{SUFFIX}"))):
        if not slot.take_over():
            continue
        if slot.was_discarded:  # Its window may even have closed since the folder was listed.
            slot.discard()
        else:
            yield slot
