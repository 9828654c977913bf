"""What explaining gives."""

from typing import NamedTuple

from desktop_app.text import Message
from desktop_app.watcher.watched import BelievedRoute


class Blame(NamedTuple):
    text: Message
    line: int | None
    event: int  # The decisive moment, as an index of the record. The view opens at its step.
    is_symptom: bool = False  # The line may only suffer from a number that was wrong already.


class Explanation(NamedTuple):
    route: BelievedRoute | None = None
    blame: Blame | None = None
