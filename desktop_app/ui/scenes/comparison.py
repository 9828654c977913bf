"""The right and a mistaken search of one case, to be shown side by side."""

from dataclasses import dataclass

from desktop_app.mistakes.mistake import Mistake
from desktop_app.mistakes.trace import Divergence, Trace, divergence_of, trace_of
from desktop_app.search.solve import SearchResult


@dataclass(frozen=True, eq=False)
class Comparison:
    right: Trace
    mistaken: Trace
    divergence: Divergence | None
    printed: str  # By the user's program.

    @property
    def last_cost(self) -> int:
        return max((stop.cost for stop in self.right.visits + self.mistaken.visits), default=0)


def compare(mistake: Mistake, printed: str, search: SearchResult) -> Comparison:
    right = trace_of(search)
    mistaken = mistake.trace(search.case, printed)
    return Comparison(right, mistaken, divergence_of(right, mistaken), printed)
