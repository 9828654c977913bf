"""Explains an answer that is too large, or none, by where the program lost every best route."""

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.best_routes import BestRoutes, best_routes
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.answer.endings import Claim, final_cost
from desktop_app.watcher.explain.answer.goal_test import went_past
from desktop_app.watcher.explain.answer.printed import after_the_search, unused_count
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.explain.missing_move import missing_move
from desktop_app.watcher.explain.missing_stay import missing_switch, missing_wait
from desktop_app.watcher.explain.order import still_waiting
from desktop_app.watcher.explain.prices import drift, wrong_price
from desktop_app.watcher.explain.wrong_state import (
    wrong_state,
)
from desktop_app.watcher.followed import Entry

_MOST_LISTED = 4


def too_large(history: WriteHistory, winner: Entry | None, claim: Claim) -> Blame | None:
    routes = best_routes(history.truth, is_backward=history.followed.is_backward)
    if not (routes and routes.costs and history.followed.is_alone):
        return None
    good = [(e, state) for e in history.entries if (state := routes.state_of(e)) is not None]
    good = [pair for pair in good if not _is_from_dear_start(history, pair[0])]
    if not good:
        return _missing_start(history, routes)
    least = min(routes.moves_left[state] for _, state in good)
    deepest = [(entry, state) for entry, state in good if routes.moves_left[state] == least]
    deepest.sort(key=lambda pair: pair[0].looked is None)
    blames = (_lost_at(history, routes, *pair, winner, claim) for pair in deepest)
    return next(filter(None, blames), None)


def _is_from_dear_start(history: WriteHistory, entry: Entry) -> bool:
    """A program may start once for each direction, and rightly charge for turning from one."""
    start = history.chain(entry)[0]
    twins = [each for each in history.entries if each.parent is None and each.cell == start.cell]
    gaps = drift(history, entry) if len(twins) > 1 else None
    return bool(gaps and gaps[1:] and gaps[1] > 0)


def _lost_at(
    history: WriteHistory,
    routes: BestRoutes,
    entry: Entry,
    state: int,
    winner: Entry | None,
    claim: Claim,
) -> Blame | None:
    gaps, total = drift(history, entry), history.truth.answer.cost
    assert total is not None
    is_end = not routes.moves_left[state]
    is_last = entry is winner and final_cost(history, entry) == total
    if gaps and gaps[-1]:
        is_sure = total + gaps[-1] == claim.cost or not history.is_special(entry.cell)
        return wrong_price(history, entry) if is_sure else None
    if is_last or (is_end and (entry.looked or not winner)):
        if winner and not is_last and str(history.own_count(entry)) != claim.text:
            return unused_count(history, entry, claim)
        return after_the_search(history, entry, total, claim) if gaps else went_past(history, entry)
    if not is_end and (wrong := wrong_state(history, entry)):
        return wrong
    if entry.looked is None:
        if winner and final_cost(history, winner) == total:
            return wrong_price(history, winner)  # It ended on a best route, and miscounted that.
        return still_waiting(history, entry, winner)
    if history.mode(entry) is None and history.terrain.has_free_switches:
        return None  # The program may rightly refuse the move in the mode that it is in.
    cells = dict.fromkeys(map(history.world.cell_of, routes.onward[state]))
    if list(cells) == [entry.cell]:
        later = (each for waited in routes.onward[state] for each in routes.onward[waited])
        cell = next((c for c in map(history.world.cell_of, later) if c != entry.cell), None)
        after = routes.onward[state][0]
        if routes.costs[after] == routes.costs[state]:
            return missing_switch(history, entry, history.world.mode_of(after))
        return missing_wait(history, entry, cell) if cell else None
    blames = (missing_move(history, entry, cell) for cell in cells if cell != entry.cell)
    return next(filter(None, blames), None)


def _missing_start(history: WriteHistory, routes: BestRoutes) -> Blame | None:
    onward = {state for states in routes.onward.values() for state in states}
    starts = [history.world.cell_of(state) for state in routes.costs if state not in onward]
    return never_started(history, starts)


def never_started(history: WriteHistory, starts: list[Cell]) -> Blame | None:
    """Blame queueing none of the cells at which a best route starts."""
    roots = [entry for entry in history.entries if entry.parent is None]
    if not starts or not all(root.states for root in roots) or len(roots) > _MOST_LISTED:
        return None
    if any(root.cell in starts or not history.is_seen_queued(root) for root in roots):
        return None
    line = history.line(roots[0].pushed)
    text = Message(
        "The best route starts at {cell}, which was never queued as a start. "
        "Line {line} queued only {cells}.",
        cell=words.place(history.maze, starts[0]),
        line=line,
        cells=tuple(words.place(history.maze, root.cell) for root in roots),
    )
    return Blame(text, line, roots[0].pushed)
