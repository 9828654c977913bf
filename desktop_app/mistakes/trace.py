"""Records where a search went, so that searches under different rules can be compared."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.search.solve import SearchResult
from desktop_app.text import Message, UserError

MOST_STATES_TRACED = 20_000


class Visit(NamedTuple):
    cell: Cell
    cost: int  # The cost so far.


class Trace(NamedTuple):
    visits: list[Visit]  # One for each state.
    route: list[Visit]  # Empty if there is no route.
    output: str

    def moved(self, move: Callable[[Cell], Cell]) -> "Trace":
        visits, route = ([Visit(move(cell), cost) for cell, cost in each] for each in self[:2])
        return Trace(visits, route, self.output)


class Divergence(NamedTuple):
    """A move that one search makes and the other does not."""

    before: Cell | None  # None where they already start differently.
    after: Visit
    is_right: bool  # Whether it is the right search that makes it.


def too_large_to_trace() -> UserError:
    return UserError(Message("this search is too large to compare move by move"))


def trace_of(search: SearchResult) -> Trace:
    record, cell_of = search.record, search.world.cell_of
    if len(record.states) > MOST_STATES_TRACED or record.state_costs is None:
        raise too_large_to_trace()
    visits = zip(record.states.tolist(), record.state_costs.tolist(), strict=True)
    route = search.route.stops() if search.route else []
    return Trace(
        [Visit(cell_of(state), cost) for state, cost in visits],
        [Visit(cell_of(state), cost) for state, cost in route],
        search.answer.output,
    )


def divergence_of(right: Trace, mistaken: Trace) -> Divergence | None:
    """The first move of the better route that the other search lacks: the one that decides.

    None if their routes cost the same, or neither has one.
    """
    ends = [each.route[-1].cost if each.route else float("inf") for each in (right, mistaken)]
    if ends[0] == ends[1]:
        return None
    is_right = ends[0] < ends[1]
    route, others = (right.route, mistaken.visits) if is_right else (mistaken.route, right.visits)
    moves = [(None, route[0]), *((before.cell, after) for before, after in pairwise(route))]
    made = set(others)
    # A search may fold a wait into the next move, so a wait counts only if that move is lost too.
    lost = (
        (before, after)
        for (before, after), following in zip(moves, [*moves[1:], moves[-1]], strict=True)
        if after not in made and (before != after.cell or following[1] not in made)
    )
    return Divergence(*next(lost, moves[-1]), is_right)
