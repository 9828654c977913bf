"""Blames a move that breaks the rules, and that the program went on from."""

from collections import Counter

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.allowing_test import (
    allowing_test,
    filters_late,
    is_open,
    may_carry,
    reads_grid,
)
from desktop_app.watcher.explain.answer.endings import Claim
from desktop_app.watcher.explain.answer.goal_test import has_seen_goal
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, taken_at
from desktop_app.watcher.explain.spread import entered_spread
from desktop_app.watcher.explain.state_fields import state_test
from desktop_app.watcher.explain.untried_move import line_of_move
from desktop_app.watcher.explain.value_trail import origin_of_state
from desktop_app.watcher.explain.wrong_state import is_state_spoilt, overwritten_tile, wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_NO_SUCH_MOVE = Message("no move goes that way")
_LEAST_ORIGINS = 4  # A move that is tried from so many cells is in a table, and no accident.


def first_stray(history: WriteHistory) -> Blame | None:
    """Going back to a cell of its own route, as a beam may not, is harmless."""
    for stray in history.strays():
        if all(each.cell != stray.cell for each in history.chain(stray)[:-1]):
            return illegal_step(history, stray)
    return None


def over_the_edge(history: WriteHistory) -> Blame | None:
    """A search that goes on outside the maze may have misread its size, which spoils all else."""
    outside = (each for each in history.strays() if not history.maze.area.holds(each.cell))
    stray = None if history.world.rules.walker.leaves else next(outside, None)
    return stray and illegal_step(history, stray)


def illegal_last_step(history: WriteHistory, claim: Claim) -> Blame | None:
    """The program answered on seeing the goal, by a step that the rules refuse."""
    last, ending = history.taken[-1], history.ending()
    goals = [cell for cell in history.end_cells if history.terrain.is_near(last.cell, cell)]
    if ending is None or len(goals) != 1 or last.cost is None or claim.cost != last.cost + 1:
        return None
    reason = _refusal(history, last, goals[0])
    if reason is None or not has_seen_goal(history, last, ending):
        return None
    if earlier := wrong_state(history, last):
        return earlier
    move = words.move(history, last, goals[0])
    said = Message("{move} breaks the rules: {reason}.", move=move, reason=reason)
    test = state_test(history, range(taken_at(last), ending))
    if test is None:
        why = Message("Line {line} took it all the same.", line=history.line(ending))
        return Blame(words.sentences(said, why), history.line(ending), ending)
    why = Message("It was taken after {outcome}.", outcome=words.outcome(history, test))
    return Blame(words.sentences(said, why), history.line(test), test, is_symptom=True)


def illegal_step(history: WriteHistory, entry: Entry) -> Blame | None:
    parent, line = history.parent(entry), history.line(entry.pushed)
    if parent is None:
        return _blocked_start(history, entry)
    reason = _refusal(history, parent, entry.cell)
    if reason is None or history.is_another_start(entry):
        return None
    said = Message(
        "{move} breaks the rules: {reason}.",
        move=words.move(history, parent, entry.cell),
        reason=reason,
    )
    is_up_to_state = reason != _NO_SUCH_MOVE and is_open(history, entry.cell)
    spoilt = wrong_state(history, entry) if is_up_to_state else None
    if earlier := spoilt or overwritten_tile(history, entry):
        then = Message(
            "So its route enters {cell} against the rules: {reason}.",
            cell=words.place(history.maze, entry.cell),
            reason=reason,
        )
        return earlier._replace(text=words.sentences(earlier.text, then))
    if reason == _NO_SUCH_MOVE:
        return _extra_direction(history, parent, entry, said)
    if history.world.rules.maps and is_open(history, entry.cell):
        return entered_spread(history, entry, said)
    if is_up_to_state and (is_state_spoilt(history, parent) or _has_hidden_state(history, parent)):
        return None  # Every test may be right, and we did not find who spoilt what they read.
    if (test := allowing_test(history, parent, entry)) is not None:
        why = words.let_through(history, test, entry)
        text = words.sentences(said, why, origin_of_state(history, parent))
        return Blame(text, history.line(test), entry.pushed, is_symptom=True)
    if filters_late(history):
        return None  # The push is right, and we did not find the test that should have dropped it.
    why = Message("Line {line} queued it all the same.", line=line)
    return Blame(words.sentences(said, why), line, entry.pushed)


def _has_hidden_state(history: WriteHistory, entry: Entry) -> bool:
    """An entry that is only a cell, and is queued again, stands for every route to that cell."""
    is_bare = len(entry.fields) == len(history.followed.cell_fields) > 1
    return is_bare and sum(each.fields == entry.fields for each in history.entries) > 1


def _extra_direction(
    history: WriteHistory, parent: Entry, entry: Entry, said: Message
) -> Blame | None:
    """A move from a table is tried from every entry. Any other may be a new start, or a swap."""
    way = words.offset(parent.cell, entry.cell)
    others = [each for each in history.taken[:-1] if history.attempts(each)]
    ways = [{words.offset(e.cell, cell) for _, cell in history.attempts(e)} for e in others]
    origins = {e.cell for e, own in zip(others, ways, strict=True) if way in own}
    directions = sum(len(move.directions) for move in history.world.rules.moves)
    is_usual = len(ways) > 1 and all(way in each for each in ways)
    is_listed = len(origins) >= _LEAST_ORIGINS and len(history.followed.ways) <= directions
    is_extra = max(map(abs, way)) == 1 and len(history.attempts(parent)) > directions
    if not (is_usual or is_listed or is_extra):
        return None
    if history.events[entry.pushed].site.function != history.events[taken_at(parent)].site.function:
        return None  # The moves are listed where a helper is called, which we do not see.
    line = line_of_move(history, parent, entry)
    why = Message("The moves come from line {line}.", line=line)
    return Blame(words.sentences(said, why), line, entry.pushed)


def _blocked_start(history: WriteHistory, start: Entry) -> Blame | None:
    """Some problems may put a wall on the start, which a program has to check first."""
    if start.cell not in history.terrain.starts or is_open(history, start.cell):
        return None
    if not history.is_seen_queued(start):
        return None
    line = history.line(start.pushed)
    parts = {"cell": words.place(history.maze, start.cell), "line": line}
    said = Message("The start, {cell}, is blocked, but line {line} queued it.", **parts)
    if start.cell in history.terrain.goals:  # The rules may allow a blocked start, but not a goal.
        said = Message("The goal, {cell}, is blocked, but line {line} queued it.", **parts)
    runs = Counter(each.site for each in history.events)
    for test in history.of_kind(SiteKind.TEST, range(start.pushed)):
        if runs[history.events[test].site] == 1 and reads_grid(history, test):
            why = words.let_through(history, test, start)
            return Blame(words.sentences(said, why), history.line(test), start.pushed)
    return Blame(said, line, start.pushed)


def _refusal(history: WriteHistory, parent: Entry, cell: Cell) -> Message | None:
    """Return what the rules say against a move, if they say one thing."""
    if history.followed.is_backward:
        return None
    world, wanted = history.world, words.offset(parent.cell, cell)
    if any(world.cell_of(state) != parent.cell for state in parent.states):
        return None  # The rules have sent the walker elsewhere, as a teleport does.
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
        is_plain = not any(may_carry(history, each) for each in _around(parent.cell))
        return _NO_SUCH_MOVE if is_simple and is_plain and any(wanted) else None
    if world.maze.area.holds(cell) and world.maze[cell] in world.rules.walls[1:]:
        return Message(
            "that cell is closed ({name})", name=world.rules.tiles[world.maze[cell]].name
        )
    reasons = {step.refusal for step in steps}
    return reasons.pop() if len(reasons) == 1 else None


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
