"""Explains an answer that is too small, or a route where there is none, by the winning chain."""

from desktop_app.watcher.explain.answer.endings import Claim, final_cost
from desktop_app.watcher.explain.answer.printed import after_the_search
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.explain.illegal_move import illegal_step
from desktop_app.watcher.explain.prices import drift, wrong_price
from desktop_app.watcher.followed import Entry


def winner_of(history: WriteHistory, claim: Claim) -> Entry | None:
    """Return the entry that the answer came from. It is next to the goal if that is not queued."""
    if claim.cost is None or not history.taken:
        return None
    last = history.taken[-1]
    ends = [entry for entry in history.entries if history.is_end(entry)]
    priced = [entry for entry in ends if entry.cost == claim.cost]
    priced = priced or [entry for entry in ends if str(history.own_count(entry)) == claim.text]
    if history.is_end(last) and (not priced or last in priced):
        return last if priced or len(ends) == 1 or _stopped_early(history) else None
    if priced:
        return priced[0]
    if len(ends) == 1:
        return ends[0]
    return last if not ends and _may_finish(history, last) else None


def _stopped_early(history: WriteHistory) -> bool:
    return not history.attempts(history.taken[-1])


def _may_finish(history: WriteHistory, entry: Entry) -> bool:
    if entry.states:
        return final_cost(history, entry) is not None
    ways = {(way.down, way.right) for move in history.world.rules.moves for way in move.directions}
    cells = [(entry.cell[0] + down, entry.cell[1] + right) for down, right in ways]
    leaves = history.world.rules.walker.leaves
    return any(c in history.end_cells or (leaves and not history.maze.area.holds(c)) for c in cells)


def too_small(history: WriteHistory, winner: Entry, claim: Claim) -> Blame | None:
    if winner.first_illegal is not None:
        return illegal_step(history, history.entries[winner.first_illegal])
    cost, gaps = final_cost(history, winner), drift(history, winner)
    if cost is None or gaps is None or claim.cost is None:
        return None
    if gaps[-1]:
        return wrong_price(history, winner) if cost + gaps[-1] == claim.cost else None
    if cost == history.truth.answer.cost:
        return after_the_search(history, winner, cost, claim)
    return None
