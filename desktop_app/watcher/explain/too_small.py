"""Explains an answer that is too small, or a route where there is none, by the winning chain."""

from collections import Counter

from desktop_app.maze.maze import Cell
from desktop_app.rules.checked import checked
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.endings import Claim, final_cost
from desktop_app.watcher.explain.history import ORDERING, WriteHistory
from desktop_app.watcher.explain.prices import drift, wrong_price
from desktop_app.watcher.explain.printed import after_the_search
from desktop_app.watcher.explain.spread import entered_spread
from desktop_app.watcher.explain.state_fields import state_test
from desktop_app.watcher.explain.untried_move import line_of_moves
from desktop_app.watcher.explain.wrong_state import overwritten_tile, wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_NO_SUCH_MOVE = Message("no move goes that way")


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


def first_stray(history: WriteHistory) -> Blame | None:
    """Blame the first illegal move that the search went on from. Others may be dropped late.

    Going back to a cell of its own route, as a beam may not, is harmless.
    """
    for entry in history.entries:
        if entry.first_illegal is not None and history.children(entry):
            *before, stray = history.chain(history.entries[entry.first_illegal])
            if all(each.cell != stray.cell for each in before):
                return illegal_step(history, stray)
    return None


def illegal_step(history: WriteHistory, entry: Entry) -> Blame | None:
    parent, line = history.parent(entry), history.line(entry.pushed)
    if parent is None:
        return _blocked_start(history, entry)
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
    if reason == _NO_SUCH_MOVE:
        return _extra_direction(history, parent, entry, said)
    if (test := _test_that_allowed(history, parent, entry)) is not None:
        outcome = words.outcome(history, test)
        why = Message("It was queued after {outcome}.", outcome=outcome)
        if test > entry.pushed:
            why = Message("When it was taken, {outcome}.", outcome=outcome)
        return Blame(words.sentences(said, why), history.line(test), entry.pushed, is_symptom=True)
    if history.world.rules.maps and _is_open(history, entry.cell):
        return entered_spread(history, entry, said)
    why = Message("Line {line} queued it all the same.", line=line)
    return Blame(words.sentences(said, why), line, entry.pushed)


def _extra_direction(
    history: WriteHistory, parent: Entry, entry: Entry, said: Message
) -> Blame | None:
    """A move from a table is tried from every entry. Any other may be a new start, or a swap."""
    way = words.offset(parent.cell, entry.cell)
    others = [each for each in history.taken[:-1] if history.attempts(each)]
    ways = [{words.offset(e.cell, cell) for _, cell in history.attempts(e)} for e in others]
    is_usual = len(ways) > 1 and all(way in each for each in ways)
    directions = sum(len(move.directions) for move in history.world.rules.moves)
    if not (is_usual or (max(map(abs, way)) == 1 and len(history.attempts(parent)) > directions)):
        return None
    line = line_of_moves(history, parent)
    why = Message("The moves come from line {line}.", line=line)
    return Blame(words.sentences(said, why), line, entry.pushed)


def _is_open(history: WriteHistory, cell: Cell) -> bool:
    return history.maze.area.holds(cell) and history.maze[cell] not in history.world.rules.walls


def _reads_grid(history: WriteHistory, test: int) -> bool:
    return any(len(history.events[read].key) > 1 for read in history.reads_of(test))


def _blocked_start(history: WriteHistory, start: Entry) -> Blame | None:
    """Some problems may put a wall on the start, which a program has to check first."""
    if start.cell not in history.terrain.starts or _is_open(history, start.cell):
        return None
    line = history.line(start.pushed)
    said = Message(
        "The start, {cell}, is blocked, but line {line} queued it.",
        cell=words.place(history.maze, start.cell),
        line=line,
    )
    runs = Counter(each.site for each in history.events)
    for test in history.of_kind(SiteKind.TEST, range(start.pushed)):
        if runs[history.events[test].site] == 1 and _reads_grid(history, test):
            why = Message("It was queued after {outcome}.", outcome=words.outcome(history, test))
            return Blame(words.sentences(said, why), history.line(test), start.pushed)
    return Blame(said, line, start.pushed)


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
        is_plain = not any(_may_carry(history, each) for each in _around(parent.cell))
        return _NO_SUCH_MOVE if is_simple and is_plain and any(wanted) else None
    reasons = {step.refusal for step in steps}
    return reasons.pop() if len(reasons) == 1 else None


def _may_carry(history: WriteHistory, cell: Cell) -> bool:
    """A stair or a teleport makes one move look like another."""
    if not history.is_special(cell):
        return False
    rules = history.world.rules
    kind = rules.kind_of[history.maze[cell]]
    return bool(kind.carries) or "to" in checked(rules).changed_by([kind.rule])


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def _test_that_allowed(history: WriteHistory, parent: Entry, entry: Entry) -> int | None:
    assert parent.looked is not None
    attempt = history.attempt(entry)
    if _may_carry(history, entry.cell) or not _is_open(history, entry.cell):
        return None  # No state allows standing on a stair or a wall, so no test of it is to blame.
    if history.world.rules.maps:
        tests = (_test_of_time(history, entry, events) for events in (attempt, entry.looked))
        return next((test for test in tests if test is not None), None)
    for events in (attempt, history.taking(entry), range(parent.looked.start, attempt.start)):
        test = state_test(history, events)
        if test is not None and (events is attempt or not _is_made_for_moves(history, test)):
            return test
    return _test_for_this_tile(history, entry)


def _is_made_for_moves(history: WriteHistory, test: int) -> bool:
    """Outside a move's own attempt, a test that is made for each move was about another one."""
    site, events = history.events[test].site, history.events
    spans = [each.events for entry in history.taken for each in entry.refusals]
    return any(events[at].site == site for span in spans for at in span)


def _test_for_this_tile(history: WriteHistory, entry: Entry) -> int | None:
    """Return the first test that no plain tile gets, unless it only looks up the cell."""
    if not history.is_special(entry.cell):
        return None
    plain = [e for e in history.entries if e.parent is not None and not history.is_special(e.cell)]
    usual = {history.events[event].site for each in plain for event in history.attempt(each)}
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, history.attempt(entry))
        if history.events[test].site not in usual
        and not _reads_grid(history, test)
        and not history.reads_tile(test, entry.cell)
        and not any(history.spells(held, entry.cell) for _, held in history.events[test].fields)
    ]
    return tests[-1] if tests and plain else None


def _test_of_time(history: WriteHistory, entry: Entry, events: range | None) -> int | None:
    """Return the one test that compares a time with what was written for the cell beforehand."""
    own = [sorted(each + origin for each in entry.cell) for origin in (0, 1)]
    began = history.entries[0].pushed
    tests = [
        test
        for test in history.of_kind(SiteKind.TEST, events or range(0))
        if ORDERING.search(history.events[test].site.text)
        and any(
            (write := history.last_write(read)) is not None
            and write < max(began, history.taken[0].looked.start if history.taken[0].looked else 0)
            for read in history.reads_of(test)
            if sorted(each for each in history.events[read].key if isinstance(each, int)) in own
        )
    ]
    return tests[0] if len(tests) == 1 else None
