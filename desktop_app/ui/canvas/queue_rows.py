"""The rows that the queue panel paints, whichever search they tell of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from desktop_app.ui.drawing.moves import Fate
from desktop_app.ui.kit.i18n import tr

_Entry = TypeVar("_Entry")
SIGNS = {Fate.MADE: "+", Fate.SEEN: "○", Fate.REFUSED: "×"}


class QueueRow(NamedTuple):
    text: str
    note: str = ""
    colour: str = "text"  # This names a field of the theme.
    is_lit: bool = False
    is_heading: bool = False
    indent: int = 0
    columns: Sequence[str] = ()  # These line up from row to row, in the note's place.
    substep: int | None = None  # A click on the row goes to this step.


def both_ends(
    waiting: Sequence[_Entry], room: int, row_of: Callable[[_Entry], QueueRow]
) -> list[QueueRow]:
    """List a queue in so many rows. A long one shows both ends, where it changes."""
    if len(waiting) <= room:
        return [row_of(each) for each in waiting]
    first, last = waiting[: room // 2], waiting[len(waiting) - (room - 1) // 2 :]
    gap = tr("and {count:,} more", count=len(waiting) - len(first) - len(last))
    return [*map(row_of, first), QueueRow(f"… {gap}", colour="muted"), *map(row_of, last)]
