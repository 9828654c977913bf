"""The units in which a statement counts a route, such as steps or minutes."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.text import Message, Words


class Unit(NamedTuple):
    amount: Callable[[object], Message]
    when: Callable[[object], Message]
    is_time: bool = False  # A move that costs 2 is then shown as lasting that long.
    # The judge's figure is cost * times + plus: it may count both ends, or 11 minutes a move.
    times: int = 1
    plus: int = 0

    def value(self, cost: int) -> int:
        return cost * self.times + self.plus

    def duration(self, cost: int) -> Message:
        """Describe a cost that is counted from the start."""
        return self.amount(self.value(cost))

    def stretch(self, cost: int) -> Message:
        """Describe the cost of part of a route."""
        return self.amount(cost * self.times)

    def moment(self, cost: int) -> Message:
        return self.when(self.value(cost))


def unit_in(words: Words) -> Unit:
    """Make a unit from a file's own template, such as "{value} warp{s}"."""

    def count(value: object) -> Message:
        return words.filled({"value": value, "s": "s" * (value != 1), "es": "es" * (value != 1)})

    return Unit(count, count)


STEPS = Unit(
    lambda count: Message("1 step") if count == 1 else Message("{count:,} steps", count=count),
    lambda number: Message("step {number}", number=number),
)
UNITS = {
    "steps": STEPS,
    "cells": Unit(
        lambda count: Message("1 cell") if count == 1 else Message("{count:,} cells", count=count),
        lambda number: Message("cell {number}", number=number),
    ),
    "minutes": Unit(
        lambda n: Message("1 minute") if n == 1 else Message("{count:,} minutes", count=n),
        lambda number: Message("minute {number}", number=number),
        is_time=True,
    ),
    "seconds": Unit(
        lambda n: Message("1 second") if n == 1 else Message("{count:,} seconds", count=n),
        lambda number: Message("second {number}", number=number),
        is_time=True,
    ),
    "cost": Unit(
        lambda count: Message("a cost of {count:,}", count=count),
        lambda number: Message("cost {number}", number=number),
    ),
}
