"""A cache of slow work that several threads may ask for at the same time."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from desktop_app.progress import Progress

_POLL_SECONDS = 0.02
T = TypeVar("T")


class Once(Generic[T]):
    def __init__(self) -> None:
        self._values: dict[Hashable, T] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def get(self, key: Hashable, make: Callable[[], T], progress: Progress) -> T:
        """Waiting for another thread can be cancelled. Work that raises is not remembered."""
        lock = self._locks.setdefault(key, threading.Lock())
        while not lock.acquire(timeout=_POLL_SECONDS):
            progress()
        try:
            if key not in self._values:
                self._values[key] = make()
            return self._values[key]
        finally:
            lock.release()
