"""Explains a wrong answer to a problem that asks when the last cell is reached."""

from desktop_app.watcher.best_routes import least_costs
from desktop_app.watcher.explain.answer.endings import Claim
from desktop_app.watcher.explain.answer.printed import after_the_search
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, true_cost
from desktop_app.watcher.explain.illegal_move import first_stray, illegal_step
from desktop_app.watcher.explain.missing_move import missing_move
from desktop_app.watcher.explain.order import still_waiting
from desktop_app.watcher.explain.prices import wrong_price
from desktop_app.watcher.explain.too_large import never_started
from desktop_app.watcher.followed import Entry


def last_cell(history: WriteHistory, claim: Claim) -> Blame | None:
    """Every cell counts, so the fault may lie on the way to any of them."""
    entries, total = history.entries, history.truth.answer.cost
    if any(history.strays()):
        return first_stray(history)
    for last in (each for each in entries if each.looked and each.first_illegal is not None):
        if claim.cost is not None and last.cost == claim.cost != total:
            return illegal_step(history, last)
    if total is None or not history.followed.is_alone:
        return None
    highest = max((each.cost for each in entries if each.cost is not None), default=None)
    if claim.cost is not None and claim.cost == highest:
        prices = (wrong_price(history, each) for each in entries if each.states)
        if wrong := next(filter(None, prices), None):
            return wrong
    costs, before = least_costs(history.truth, total)
    best = {s: e for e in entries for s, cost in e.states.items() if costs.get(s) == cost}
    reached = {state for entry in entries for state in entry.states}
    lost = [state for state in costs if state not in best and before[state]]
    if claim.cost is None:  # Only a cell that was never reached explains "never".
        lost = [state for state in lost if state not in reached]
    if lost:
        return _lost(history, min(lost, key=costs.__getitem__), best, before)
    if best and all(each.states and each.cost == true_cost(each) for each in entries):
        return after_the_search(history, max(best.values(), key=true_cost), total, claim)
    return None


def _lost(
    history: WriteHistory, state: int, best: dict[int, Entry], before: dict[int, list[int]]
) -> Blame | None:
    """The state is the nearest that was not reached by a best route."""
    origins = [best[each] for each in before[state] if each in best]
    if taken := [each for each in origins if each.looked]:
        return missing_move(history, taken[0], history.world.cell_of(state))
    if origins:
        return still_waiting(history, origins[0], None)
    starts = [history.world.cell_of(each) for each in before[state] if not before[each]]
    return never_started(history, starts)
