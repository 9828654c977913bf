"""Explains where a recursive search lost every best route.

Its events are grouped by call, so only `Record.moment` tells which of two came first.
"""

import re
from collections.abc import Iterator

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.best_routes import BestRoutes, best_routes
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, is_same_element, taken_at, true_cost
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_NEIGHBOUR = re.compile(r"\w\s*[-+]\s*(1\b|\w+\[)")


def lost_route(history: WriteHistory) -> Blame | None:
    routes = best_routes(history.truth, is_backward=history.followed.is_backward)
    if not (routes and history.followed.is_alone):
        return None
    if history.terrain.has_free_steps:
        return None  # The recursion may only try the free walks, for a search that we do not see.
    good = [(e, state) for e in history.taken if (state := routes.state_of(e)) is not None]
    least = min((routes.moves_left[state] for _, state in good), default=0)
    deepest = [(entry, state) for entry, state in good if routes.moves_left[state] == least]
    if not least:
        return None
    # A call that returned at once may only repeat one that went on.
    if went_on := [pair for pair in deepest if history.attempts(pair[0])]:
        return next((blame for pair in went_on for blame in _refused(history, routes, *pair)), None)
    return _returned(history, routes, *deepest[0])


def _refused(
    history: WriteHistory, routes: BestRoutes, entry: Entry, state: int
) -> Iterator[Blame]:
    called = {child.cell for child in history.children(entry)}
    onward = {history.world.cell_of(each): each for each in routes.onward[state]}
    for cell, _, test in entry.refusals:
        if cell in onward and cell not in called:
            said = Message(
                "{move} is on a best route, but was not made: {outcome}.",
                move=words.move(history, entry, cell),
                outcome=words.outcome(history, test),
            )
            why = _earlier_visit(history, routes, test, cell, onward[cell])
            yield Blame(words.sentences(said, why), history.line(test), test)


def _returned(history: WriteHistory, routes: BestRoutes, entry: Entry, state: int) -> Blame | None:
    """The call's last test is blamed only if it guards every call, and looks at no neighbour."""
    assert entry.looked is not None
    function = history.events[taken_at(entry)].site.function
    tests = history.of_kind(SiteKind.TEST, entry.looked)
    own = [test for test in tests if history.events[test].site.function == function]
    if not own or _NEIGHBOUR.search(history.events[own[0]].site.text):
        return None
    callers = [each for each in history.taken if history.children(each)]
    if not callers or not all(_passed(history, each, own[0]) for each in callers):
        return None
    said = Message(
        "{origin} is on a best route, but no move was tried from it: {outcome}.",
        origin=words.whereabouts(history, entry),
        outcome=words.outcome(history, own[0]),
    )
    why = _earlier_visit(history, routes, own[0], entry.cell, state)
    return Blame(words.sentences(said, why), history.line(own[0]), own[0])


def _passed(history: WriteHistory, caller: Entry, test: int) -> bool:
    """Whether a test came out the other way before a call tried its first move."""
    site, outcome, _ = history.events[test]
    lead = history.events[taken_at(caller) : history.attempts(caller)[0][0]]
    return any(each.site == site and each.key != outcome for each in lead)


def _earlier_visit(
    history: WriteHistory, routes: BestRoutes, test: int, cell: Cell, state: int
) -> Message | None:
    """Name the write that a test read, if it was made for a worse route to the same state."""
    events, moment = history.events, history.followed.record.moment
    writes = [
        write
        for read in history.reads_of(test)
        for write in history.of_kind(SiteKind.WRITE, range(len(events)))
        if is_same_element(events[write], events[read]) and moment(write) < moment(read)
    ]
    if not writes:
        return None
    rival = history.marked_by(write := max(writes, key=moment), cell)
    if not (rival and state in rival.states and true_cost(rival) > routes.costs[state]):
        return None
    duration = history.truth.problem.unit.duration
    return Message(
        "Line {line} set it earlier, on a route of {worse}; the best takes {best}. "
        "A recursive search goes deep first, so its first route to a cell may not be the best.",
        line=history.line(write),
        worse=duration(true_cost(rival)),
        best=duration(routes.costs[state]),
    )
