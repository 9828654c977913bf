"""Explains running out of time or memory: a search that is repeated, or states queued again."""

from collections import Counter, defaultdict
from itertools import pairwise

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import ORDERING, WriteHistory, true_cost
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import SiteKind

_LEAST_SEARCHES = 4  # Right programs search from both ends, or once more for a fire.
_LEAST_REPEATS = 5  # A right program may queue a state once from each side.


def wasted_work(history: WriteHistory) -> Blame | None:
    return _repeated_search(history) or _queued_again(history)


def _repeated_search(history: WriteHistory) -> Blame | None:
    events, first = history.events, history.entries[0]
    roots = [each for each in history.taken if each.parent is None]
    starts = [each.pushed for each in roots if each.cell == first.cell]
    if len(starts) < _LEAST_SEARCHES or history.followed.is_alone:
        return None
    said = Message(
        "The search starts afresh from {cell} {count} times.",
        cell=words.place(history.maze, first.cell),
        count=len(starts),
    )
    callers = [_test_in_caller(history, range(*pair)) for pair in pairwise(starts)]
    tests = {(events[test].site, events[test].key) for test in callers if test is not None}
    if len(tests) != 1 or callers[-1] is None:
        return Blame(said, history.line(first.pushed), starts[1])
    test = events[callers[-1]]
    why = Message("It is repeated each time that {outcome}.", outcome=words.bare_outcome(test))
    return Blame(words.sentences(said, why), test.site.line, starts[1])


def _test_in_caller(history: WriteHistory, between: range) -> int | None:
    """Return the last test outside the search's function, between two starts of the search."""
    function = history.events[between.stop].site.function
    tests = history.of_kind(SiteKind.TEST, between)
    return next((test for test in tests if history.events[test].site.function != function), None)


def _queued_again(history: WriteHistory) -> Blame | None:
    """Count the entries that repeat a true state at no lower cost, and are searched from again."""
    repeats = defaultdict[frozenset[int], list[Entry]](list)
    for entry in history.entries:
        if entry.states and history.attempts(entry):
            same = repeats[frozenset(entry.states)]
            if not same or true_cost(entry) >= true_cost(same[0]):
                same.append(entry)
            else:
                same[:] = [entry]
    worst = max(repeats.values(), key=len, default=[])
    if len(worst) < _LEAST_REPEATS:
        return None
    again = worst[1]
    said = Message(
        "{cell} was queued and searched from {count} times, at no lower cost.",
        cell=words.whereabouts(history, again),
        count=len(worst),
    )
    if (tie := _tie(history, again)) is not None:
        outcome = words.outcome(history, tie)
        why = Message("A tie is queued again: {outcome}.", outcome=outcome)
        return Blame(words.sentences(said, why), history.line(tie), again.pushed)
    line = Counter(history.line(each.pushed) for each in worst[1:]).most_common(1)[0][0]
    why = Message("No mark kept line {line} from queueing it again.", line=line)
    return Blame(words.sentences(said, why), line, again.pushed)


def _tie(history: WriteHistory, entry: Entry) -> int | None:
    """Return the test that compared the entry's cost with an equal one, stored for its cell."""
    for test in history.of_kind(SiteKind.TEST, history.attempt(entry)):
        event = history.events[test]
        values = [each for _, each in event.fields]
        if ORDERING.search(event.site.text) and len(values) == 2 and values[0] == values[1]:
            writes = (history.last_write(read) for read in history.reads_of(test))
            if any(w is not None and history.marked_by(w, entry.cell) for w in writes):
                return test
    return None
