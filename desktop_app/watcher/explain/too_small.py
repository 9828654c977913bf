"""Explains an answer that is too small, or a route where there is none, by the winning chain."""

import re

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.endings import Claim, after_the_search, final_cost
from desktop_app.watcher.explain.history import ORDERING, WriteHistory, names_in
from desktop_app.watcher.explain.prices import drift, wrong_price
from desktop_app.watcher.explain.state_fields import (
    names_of,
    overwritten_tile,
    state_fields,
    wrong_state,
)
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind


def winner_of(history: WriteHistory, claim: Claim) -> Entry | None:
    """Return the entry that the answer came from. It is next to the goal if that is not queued."""
    if claim.cost is None or not history.taken:
        return None
    last = history.taken[-1]
    ends = [entry for entry in history.entries if history.is_end(entry)]
    priced = [entry for entry in ends if entry.cost == claim.cost]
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


def illegal_step(history: WriteHistory, entry: Entry) -> Blame | None:
    parent, line = history.parent(entry), history.line(entry.pushed)
    if parent is None:
        return None
    reason = _refusal(history, parent, entry.cell)
    if reason is None:
        return None
    said = Message(
        "{move} breaks the rules: {reason}.",
        move=words.move(history, parent, entry.cell),
        reason=reason,
    )
    if earlier := wrong_state(history, entry) or overwritten_tile(history, entry):
        then = Message(
            "So its route enters {cell} against the rules: {reason}.",
            cell=words.place(history.maze, entry.cell),
            reason=reason,
        )
        return earlier._replace(text=words.sentences(earlier.text, then))
    if (test := _test_that_allowed(history, parent, entry)) is not None:
        why = Message("It was queued after {outcome}.", outcome=words.outcome(history, test))
        return Blame(words.sentences(said, why), history.line(test), entry.pushed)
    why = Message("Line {line} queued it all the same.", line=line)
    return Blame(words.sentences(said, why), line, entry.pushed)


def _refusal(history: WriteHistory, parent: Entry, cell: Cell) -> Message | None:
    """Return what the rules say against a move, if they say one thing."""
    if history.followed.is_backward:
        return None
    world, wanted = history.world, words.offset(parent.cell, cell)
    steps = [
        step
        for state, cost in parent.states.items()
        for step in world.steps_from(state, cost)
        if (
            step.direction.down + step.direction.floors * world.maze.floor_rows,
            step.direction.right,
        )
        == wanted
    ]
    if not steps:
        is_simple = all(move.directions and not move.reach for move in world.rules.moves)
        is_plain = not any(map(history.is_special, _around(parent.cell)))
        return Message("no move goes that way") if is_simple and is_plain and any(wanted) else None
    reasons = {step.refusal for step in steps}
    return reasons.pop() if len(reasons) == 1 else None


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def state_test(history: WriteHistory, events: range) -> int | None:
    """Return the last test of the entry's own state, such as whether it holds a key."""
    names = {name for field in state_fields(history) for name in names_of(history, field)}
    for test in history.of_kind(SiteKind.TEST, events):
        text = history.events[test].site.text
        if names & names_in(text) and not re.search(r"\bin\b|\.(count|contains|find)", text):
            return test
    return None


def _test_that_allowed(history: WriteHistory, parent: Entry, entry: Entry) -> int | None:
    assert parent.looked is not None
    attempt = history.attempt(entry)
    if history.world.rules.maps:
        return _test_of_time(history, attempt)
    for events in (attempt, entry.looked, range(parent.looked.start, attempt.start)):
        if events and (test := state_test(history, events)) is not None:
            return test
    return _test_for_this_tile(history, entry)


def _test_for_this_tile(history: WriteHistory, entry: Entry) -> int | None:
    """Return the first test that no plain tile gets, and that does not just identify the tile."""
    if not history.is_special(entry.cell):
        return None
    plain = [e for e in history.entries if e.parent is not None and not history.is_special(e.cell)]
    usual = {history.events[event].site for each in plain for event in history.attempt(each)}
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, history.attempt(entry))
        if history.events[test].site not in usual
        and not history.reads_tile(test, entry.cell)
        and not any(history.spells(held, entry.cell) for _, held in history.events[test].fields)
    ]
    return tests[-1] if tests and plain else None


def _test_of_time(history: WriteHistory, attempt: range) -> int | None:
    """Return the one test that compares a time with an element written before the search."""
    began = history.entries[0].pushed
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, attempt)
        if ORDERING.search(history.events[test].site.text)
        and any(
            (write := history.last_write(read)) is not None
            and write < max(began, history.taken[0].looked.start if history.taken[0].looked else 0)
            for read in history.reads_of(test)
        )
    ]
    return tests[0] if len(tests) == 1 else None
