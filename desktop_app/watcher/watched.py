"""What a program did on one case, as the window and the command line show it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from desktop_app.maze.maze import Case, Cell
from desktop_app.text import Message
from desktop_app.watcher.record import Fields


class WatchedEntry(NamedTuple):
    """Something that the program queued."""

    cell: Cell
    fields: Fields  # These have the program's own names and values.
    parent: int | None  # The index of the entry that had been taken, or None for a start.
    line: int
    cost: int | None  # What the program takes its cost to be, if that is known.
    # The rules give this mode and cost to the route that leads here, whatever the program believes.
    # Each is None unless it is certain.
    true_mode: int | None = None
    true_cost: int | None = None


class Action(Enum):
    TAKEN = auto()
    QUEUED = auto()
    REFUSED = auto()
    ENDED = auto()


class WatchedStep(NamedTuple):
    """One thing that the program did, and the line to light for it."""

    action: Action
    line: int | None
    entry: int | None  # The entry being looked at. It is None while the starts are queued.
    cell: Cell | None = None  # Where the move leads, which may be outside the maze.
    queued: int | None = None  # The new entry.
    reason: Message | None = None  # Why the move was refused, in the program's own terms.


class WatchedSearch(NamedTuple):
    container: str  # The program's name for its queue.
    entries: Sequence[WatchedEntry]
    steps: Sequence[WatchedStep]
    is_cut_short: bool


class BelievedRoute(NamedTuple):
    """The route behind the program's answer."""

    cells: Sequence[Cell]
    first_illegal: int | None  # The step to this one of the cells is the first to break the rules.


class Cause(NamedTuple):
    text: Message
    line: int | None = None
    step: int | None = None  # The decisive step of the watched search, if there is one.
    is_symptom: bool = False  # The line may only suffer from a number that was wrong already.


class Watched(NamedTuple):
    case: Case
    search: WatchedSearch | None
    excuse: Message | None = None  # Why the search could not be followed.
    route: BelievedRoute | None = None
    causes: Sequence[Cause] = ()  # The most useful comes first. A right answer has none.
