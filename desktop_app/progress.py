"""How long work reports its progress, and is cancelled."""

from collections.abc import Collection, Iterator
from typing import Protocol, TypeVar

_Item = TypeVar("_Item")


class Progress(Protocol):
    """Work calls this often, and is cancelled if the call raises.

    Work that cannot tell how far it has got passes no arguments.
    """

    def __call__(self, done: int = 0, total: int = 0, /) -> None: ...


def no_progress(done: int = 0, total: int = 0, /) -> None:
    """Stand in for a caller that neither shows progress nor cancels."""


def held_at(progress: Progress | None, done: int, total: int) -> Progress:
    """Let one part of a larger job be cancelled, while the job's own figures are shown."""
    return (lambda *_: progress(done, total)) if progress else no_progress


def reporting(items: Collection[_Item], progress: Progress | None) -> Iterator[_Item]:
    """Yield the items, and report progress before each."""
    for done, item in enumerate(items):
        if progress:
            progress(done, len(items))
        yield item
