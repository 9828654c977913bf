"""What a statement counts a route in."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.text import Message


class Unit(NamedTuple):
    duration: Callable[[int], Message]  # How long.
    moment: Callable[[int | str], Message]  # When.
    is_time: bool = False  # A move that costs 2 is then shown as lasting that long.


STEPS = Unit(
    lambda count: Message("1 step") if count == 1 else Message("{count:,} steps", count=count),
    lambda number: Message("step {number}", number=number),
)
MINUTES = Unit(
    lambda count: Message("1 minute") if count == 1 else Message("{count:,} minutes", count=count),
    lambda number: Message("minute {number}", number=number),
    is_time=True,
)
SECONDS = Unit(
    lambda count: Message("1 second") if count == 1 else Message("{count:,} seconds", count=count),
    lambda number: Message("second {number}", number=number),
    is_time=True,
)
COST = Unit(
    lambda count: Message("a cost of {count:,}", count=count),
    lambda number: Message("cost {number}", number=number),
)
UNITS = {"steps": STEPS, "minutes": MINUTES, "seconds": SECONDS, "cost": COST}
