"""A program's search, decoded and held against the rules. Explanations are drawn from this."""

from collections.abc import Mapping, Sequence, Set
from itertools import takewhile
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.watcher.record import Event, Fields, ProbeRecord, Site, SiteKind
from desktop_app.watcher.terrain import Terrain


class Refusal(NamedTuple):
    """A move that the program tried from an entry, and did not queue."""

    cell: Cell  # Where it leads, which may be outside the maze.
    events: range  # The events of this attempt.
    test: int  # The TEST event that decided it. Events are given by their index in the record.


class Entry(NamedTuple):
    """Something that the program queued. Entries are given by their index in the search."""

    cell: Cell  # It may be outside the maze.
    fields: Fields
    parent: int | None  # The entry that was being looked at, or None for a start.
    pushed: int  # The event that queued it. In an array, this is the last write to its slot.
    looked: range | None  # The events while it was being looked at, or None if it was never taken.
    # What the program takes its cost to be, if that is known. `Followed.cost_shift` is taken off,
    # and a negated cost is made positive, so that it can be compared with the costs in `states`.
    cost: int | None
    cost_event: int | None  # The push or the write that holds the cost. Levels have none.
    # The true states that its chain of cells can stand for, each with the least true cost of that
    # chain. It is empty if the chain breaks the rules. A backward search is followed as if the
    # walker set out from the goal. The entries of a further search from elsewhere have no states,
    # and no `first_illegal` either.
    states: Mapping[int, int]
    first_illegal: int | None  # The first entry of its chain that has no states. It may be itself.
    refusals: Sequence[Refusal] = ()
    # These are the first event of the move that queued it and the cell that this tested, if known.
    began: int | None = None
    aimed: Cell | None = None

    def copies(self, events: Sequence[Event]) -> set[tuple[int, str]]:
        """Pair each field with the variables that get its value, from the take to the next test."""
        own = (events[at] for at in self.looked or ())
        lead = takewhile(lambda each: each.site.kind is not SiteKind.TEST, own)
        writes = [each for each in lead if each.site.kind is SiteKind.WRITE and not each.key]
        return {
            (field, write.site.name)
            for field, (_, held) in enumerate(self.fields)
            for write in writes
            if [value for _, value in write.fields] == [held]
        }


class Followed(NamedTuple):
    record: ProbeRecord
    terrain: Terrain  # Its `truth` is our own search of the case.
    container: str
    entries: Sequence[Entry]  # In the order of queueing. A fire that shares the queue is left out.
    taken: Sequence[int]  # The entries in the order in which they were taken.
    is_backward: bool  # The program searches from the goal.
    cell_fields: tuple[int, ...]  # Which of an entry's fields give its cell: (floor,) row, column.
    origin: int  # The program's number for the first row and column.
    cost_field: int | None = None  # Which of an entry's fields is its cost.
    cost_name: str = ""  # The field, or the site's name of the array, that holds costs.
    cost_shift: int = 0  # The program's costs are this much above the true ones, on other mazes.
    answers_by_costs: bool = True  # It is false if the answer plainly came from other numbers.
    # Whether this is the only search by a walker in the run. If not, the answer may come from
    # another, or from several.
    is_alone: bool = True
    skips_start: bool = False  # Its first entries are the moves from the start, not the start.
    strays: bool = False  # On some maze it goes on from a move that breaks the rules.
    # On other mazes, these sites and their outcomes came before an entry's first push, before any
    # push in its own move, and before a push of plain floor.
    leads: Set[tuple[Site, bool]] = frozenset()
    passing: Set[tuple[Site, bool]] = frozenset()
    onto_floor: Set[tuple[Site, bool]] = frozenset()
    ways: Set[Cell] = frozenset()  # On those mazes, it queued moves with these offsets.
    # On each of those mazes, this is its cost less the true one, if it gave one.
    errors: Sequence[int | None] = ()
    is_misread: bool = False  # It holds another maze, or its parts differ on which is the row.
