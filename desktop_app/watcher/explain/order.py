"""Blames a search that takes its entries out of order, or ends before it has taken the best."""

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import History, taken_at, true_cost
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def out_of_order(history: History, cheap: Entry, dear: Entry) -> Blame | None:
    """Blame taking `dear` while `cheap`, or an entry on the way to it, was waiting."""
    if dear.looked is None or not (dear.states and cheap.states):
        return None
    moment = taken_at(dear)
    queued = [entry for entry in history.chain(cheap) if entry.pushed < moment]
    waiting = queued[-1] if queued else None
    if waiting is None or (waiting.looked is not None and taken_at(waiting) <= moment):
        return None
    if true_cost(waiting) >= true_cost(dear):
        return None
    if waiting.cost is not None and dear.cost is not None and waiting.cost >= dear.cost:
        return None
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
    if is_free and push.kind is SiteKind.PUSH and len(sites) > 1 and _is_in_turn(history):
        why = Message("Line {line} put that free move at the back.", line=push.line)
        return Blame(words.sentences(text, why), push.line, moment)
    return Blame(text, line, moment)


def _is_in_turn(history: History) -> bool:
    """Whether entries were taken in the order in which they were queued."""
    return list(history.followed.taken) == sorted(history.followed.taken)


def still_waiting(history: History, entry: Entry, winner: Entry | None) -> Blame | None:
    """The entry is on a best route, and was never taken."""
    for dear in reversed(history.chain(winner)) if winner else ():
        if blame := out_of_order(history, entry, dear):
            return blame
    ending = history.ending()
    if ending is None:
        return None
    line = history.line(ending)
    parts = {"line": line, "cell": words.whereabouts(history, entry)}
    if winner and (winner.looked is None or not history.is_end(winner)):
        text = Message(
            "Line {line} ended the search as soon as the goal was seen, "
            "while {cell}, on a better route, was still waiting.",
            **parts,
        )
    else:
        text = Message(
            "The search ended at line {line} while {cell}, on a best route, was still waiting.",
            **parts,
        )
    return Blame(text, line, ending)
