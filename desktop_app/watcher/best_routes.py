"""Every best route of a small case, walked in the direction in which the program searches."""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from desktop_app.search.solve import SearchResult
from desktop_app.watcher.followed import Entry

_MOST_STATES = 8000

_Links = dict[int, list[int]]


class BestRoutes(NamedTuple):
    """These hold only the states that lie on a best route."""

    costs: dict[int, int]  # The cost from where the program's search starts.
    onward: _Links
    moves_left: dict[int, int]  # The fewest moves to where the program's search ends.

    def state_of(self, entry: Entry) -> int | None:
        """Return the furthest state on a best route that the entry reaches at the best cost."""
        states = [state for state, cost in entry.states.items() if self.costs.get(state) == cost]
        return min(states, key=self.moves_left.__getitem__, default=None)


def best_routes(truth: SearchResult, *, is_backward: bool) -> BestRoutes | None:
    total = truth.answer.cost
    if total is None or truth.answer.states > _MOST_STATES:
        return None
    costs, before, goals = _search(truth, total)
    to_goal = _distances(goals, before)
    after: _Links = defaultdict(list)
    for state in to_goal:
        for earlier in before[state]:
            after[earlier].append(state)
    if not is_backward:
        return BestRoutes({state: costs[state] for state in to_goal}, after, to_goal)
    starts = [state for state, _ in truth.record.starts(None) if state in to_goal]
    from_goal = {state: total - costs[state] for state in to_goal}
    return BestRoutes(from_goal, before, _distances(starts, after))


def least_costs(truth: SearchResult, total: int) -> tuple[dict[int, int], _Links]:
    """Return each state's least cost, up to a total, and the parents that give it that."""
    costs, before, _ = _search(truth, total)
    return {state: cost for state, cost in costs.items() if cost <= total}, before


def _search(truth: SearchResult, total: int) -> tuple[dict[int, int], _Links, list[int]]:
    """This is Dijkstra's search, but it keeps every parent that gives a state its least cost."""
    world = truth.world
    costs = {state: cost + truth.record.left_out for state, cost in truth.record.starts(None)}
    heap = [(cost, state) for state, cost in costs.items()]
    heapify(heap)
    before: _Links = defaultdict(list)
    goals = []
    while heap and heap[0][0] <= total:
        cost, state = heappop(heap)
        if cost > costs[state]:
            continue
        if world.is_goal(state):
            goals.append(state)
            continue
        for step in world.steps_from(state, cost):
            reached, new = step.state, cost + step.cost
            if reached is None or new > costs.get(reached, new):
                continue
            if new != costs.get(reached):
                costs[reached], before[reached] = new, []
                heappush(heap, (new, reached))
            before[reached].append(state)
    return costs, before, goals


def _distances(sources: list[int], links: _Links) -> dict[int, int]:
    distances, queue = dict.fromkeys(sources, 0), list(sources)
    for state in queue:
        for other in links[state]:
            if other not in distances:
                distances[other] = distances[state] + 1
                queue.append(other)
    return distances
