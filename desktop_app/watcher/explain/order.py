"""Blames a search that takes its entries out of order, or ends before it has taken the best."""

import re
from heapq import heappop, heappush

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, names_in, taken_at, true_cost
from desktop_app.watcher.explain.prices import priced_by_field, wrong_price
from desktop_app.watcher.explain.state_fields import is_unchecked, names_of, state_fields
from desktop_app.watcher.explain.wrong_state import wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_HEAP = re.compile("heap|priority", re.IGNORECASE)


def out_of_order(history: WriteHistory, cheap: Entry, dear: Entry) -> Blame | None:
    """Blame taking `dear` while `cheap`, or an entry on the way to it, was waiting."""
    if dear.looked is None or not (dear.states and cheap.states):
        return None
    if history.truth.problem.output.accepts_any_route:
        return None
    moment = taken_at(dear)
    queued = [entry for entry in history.chain(cheap) if entry.pushed < moment]
    waiting = queued[-1] if queued else None
    if waiting is None or (waiting.looked is not None and taken_at(waiting) <= moment):
        return None
    if true_cost(waiting) >= true_cost(dear):
        return None
    if (key := _key_followed(history)) is not None:
        return _wrong_key(history, key, waiting, dear)
    if waiting.cost is not None and dear.cost is not None and waiting.cost >= dear.cost:
        return None
    if not _is_in_turn(history) and _has_other_key(history):
        return None  # The container kept to a number of the program's, which may be a wrong cost.
    duration, line = history.truth.problem.unit.duration, history.line(moment)
    text = Message(
        "Line {line} took {dear} ({more}) while {cheap} ({less}) was still waiting: "
        "{queue} does not give the cheapest first.",
        line=line,
        dear=words.place(history.maze, dear.cell),
        more=duration(true_cost(dear)),
        cheap=words.place(history.maze, waiting.cell),
        less=duration(true_cost(waiting)),
        queue=words.code(history.followed.container),
    )
    parent, push = history.parent(waiting), history.events[waiting.pushed].site
    sites = {history.events[entry.pushed].site for entry in history.entries[1:]}
    is_free = parent and true_cost(parent) == true_cost(waiting)
    has_a_back = _is_in_turn(history) and _is_deque(history.code)
    if is_free and push.kind is SiteKind.PUSH and len(sites) > 1 and has_a_back:
        why = Message("Line {line} put that free move at the back.", line=push.line)
        return Blame(words.sentences(text, why), push.line, moment)
    return Blame(text, line, moment)


def _is_deque(code: str) -> bool:
    """On a tiny maze a heap may happen to give its entries in turn, so the code is asked."""
    return "deque" in code.lower() and not _HEAP.search(code)


def _key_followed(history: WriteHistory) -> int | None:
    """Return a field that may be the cost, if the entry taken always had the least of it."""
    followed, entries = history.followed, history.entries
    fields = [f for f in range(len(entries[0].fields)) if f not in followed.cell_fields]
    if followed.cost_field is not None:
        fields = [followed.cost_field]
    elif history.world.rules.variables:  # The other fields may hold state.
        fields = [field for field in fields if _is_added_to(history, field)]
    return next((field for field in fields if _is_taken_by(history, field)), None)


def _has_other_key(history: WriteHistory) -> bool:
    count, cell = len(history.entries[0].fields), history.followed.cell_fields
    others = set(range(count)) - {*cell, *state_fields(history)}
    return any(_is_taken_by(history, field) and _varies(history, field) for field in others)


def _varies(history: WriteHistory, field: int) -> bool:
    return len({entry.fields[field] for entry in history.entries}) > 1


def _is_added_to(history: WriteHistory, field: int) -> bool:
    """Whether a cost that is written to an array is worked out from this field."""
    for entry in history.entries:
        if entry.cost_event is not None and (parent := history.parent(entry)):
            names = history.names_behind(entry.cost_event, taken_at(parent))
            return bool(names & names_of(history, field)) and not history.sources_of(
                entry.cost_event
            )
    return False


def _is_taken_by(history: WriteHistory, field: int) -> bool:
    """Costs may be negated, to get the least from a heap that gives the greatest."""
    keys = {
        entry.pushed: abs(held)
        for entry in history.entries
        for _, held in entry.fields[field : field + 1]
        if isinstance(held, int)
    }
    if len(keys) != len(history.entries):
        return False
    pushes = [(entry.pushed, False, entry.pushed) for entry in history.entries]
    takes = [(taken_at(entry), True, entry.pushed) for entry in history.taken]
    waiting: list[int] = []
    for _, is_take, pushed in sorted(pushes + takes):
        if not is_take:
            heappush(waiting, keys[pushed])
        elif not waiting or heappop(waiting) != keys[pushed]:
            return False
    return True


def _wrong_key(history: WriteHistory, field: int, *entries: Entry) -> Blame | None:
    """The container kept to the program's own costs, so it is those that are wrong."""
    if history.followed.cost_field is None:
        priced = priced_by_field(history, field)
        if not priced or any(each.cost is None or each.cost < 0 for each in priced.entries):
            return None
        places = map(history.entries.index, entries)
        entries = tuple(priced.entries[place] for place in places)
        history = WriteHistory(priced, history.code)
    return next(filter(None, (wrong_price(history, each) for each in entries)), None)


def _is_in_turn(history: WriteHistory) -> bool:
    """Whether entries were taken in the order in which they were queued."""
    return list(history.followed.taken) == sorted(history.followed.taken)


def still_waiting(history: WriteHistory, entry: Entry, winner: Entry | None) -> Blame | None:
    """The entry is on a best route, and was never taken."""
    for dear in reversed(history.chain(winner)) if winner else ():
        if blame := out_of_order(history, entry, dear):
            return blame
    ending = history.ending()
    if ending is None or not history.taken[-1].states:
        return None  # If it ended on a route that breaks the rules, the ending is not the fault.
    if _may_have_arrived(history, winner, ending):
        return None
    line, test = history.line(ending), _test_that_ended(history, ending)
    if test is not None and history.followed.container in names_in(history.events[test].site.text):
        return None  # The queue ran dry, so the entry was lost, and was not waiting.
    if spoilt := wrong_state(history, history.taken[-1]):
        return spoilt
    if test is not None and is_unchecked(history, test):
        return None
    parts = {"line": line, "cell": words.whereabouts(history, entry)}
    if winner and (winner.looked is None or not history.is_end(winner)):
        text = Message(
            "Line {line} ended the search as soon as the goal was seen, "
            "while {cell}, on a better route, was still waiting.",
            **parts,
        )
    elif test is not None:
        text = Message(
            "The search ended while {cell}, on a best route, was still waiting: {outcome}.",
            cell=parts["cell"],
            outcome=words.outcome(history, test),
        )
        return Blame(text, history.line(test), test, is_symptom=True)
    else:
        text = Message(
            "The search ended at line {line} while {cell}, on a best route, was still waiting.",
            **parts,
        )
    return Blame(text, line, ending, is_symptom=True)


def _may_have_arrived(history: WriteHistory, winner: Entry | None, ending: int) -> bool:
    """Whether the search may have ended by a move that it never queued, even one into a fire."""
    if history.hazard.spreads and history.world.rules.walker.leaves:
        return True
    return not winner and any(history.has_noted_goal(cell, ending) for cell in history.end_cells)


def _test_that_ended(history: WriteHistory, ending: int) -> int | None:
    """Return the last test of the search's own loop, if it came out as it never had before."""
    events, last = history.events, taken_at(history.taken[-1])
    earlier = {each[:2] for each in events[: max(last, history.entries[-1].pushed)]}
    lines = {(site.function, site.line) for site, _ in earlier}
    tests = history.of_kind(SiteKind.TEST, range(last, ending))
    own = (at for at in tests if events[at].site.function == events[last].site.function)
    test = next((at for at in own if (events[at].site.function, history.line(at)) in lines), None)
    return None if test is None or events[test][:2] in earlier else _behind_flag(history, test)


def _behind_flag(history: WriteHistory, test: int) -> int:
    """If a flag such as `found` ended the search, return the test that had it raised."""
    site = history.events[test].site
    write = history.variable_write(site.text, test)
    if write is None or not history.number(write):
        return test
    site, outcome, _ = history.events[write - 1]
    return history.inside_call(write - 1) if site.kind is SiteKind.TEST and outcome[0] else test
