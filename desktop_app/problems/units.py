"""What a statement counts a route in."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.text import Message


class Unit(NamedTuple):
    duration: Callable[[int], Message]  # How long.
    moment: Callable[[int], Message]  # When.


STEPS = Unit(
    lambda count: Message("1 step") if count == 1 else Message("{count:,} steps", count=count),
    lambda number: Message("step {number}", number=number),
)
MINUTES = Unit(
    lambda count: Message("1 minute") if count == 1 else Message("{count:,} minutes", count=count),
    lambda number: Message("minute {number}", number=number),
)
