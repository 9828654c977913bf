"""Reads moves that are written out one by one, as in `if (x > 0 && !seen[x - 1][y])`.

When the first test fails, nothing in the record names the cell. That test is a *guard*: it is known
by the one direction whose pushes it precedes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_moves import Outcome, outcome_of
from desktop_app.watcher.decode_targets import Search
from desktop_app.watcher.followed import Entry, Refusal
from desktop_app.watcher.record import SiteKind

_LEAST_PUSHES = 3

Offset = tuple[int, ...]  # It is in the program's own numbers, so that it holds for every maze.
Guards = Mapping[Outcome, Offset]  # Each outcome refuses the move with that offset.


class _Expansion(NamedTuple):
    """What happened while one entry was looked at, by event."""

    tests: dict[int, Outcome]
    pushes: dict[int, Offset]
    function: str  # The function that took the entry.


def learn_guards(searches: Sequence[Search], cells: CellReading) -> Guards:
    looks = [] if cells.packing else [e for search in searches for e in _looks(search, cells)]
    guards = dict[Outcome, Offset]()
    for offset, run in _runs_before_pushes(looks).items():
        later = None
        for site, passes in run:
            stopped = [each for each in looks if (site, not passes) in each.tests.values()]
            if any(offset in e.pushes.values() or later in e.tests.values() for e in stopped):
                break
            if any(each.pushes for each in stopped):  # Otherwise it stops every move.
                guards[site, not passes] = offset
            later = site, passes
    return guards


def _looks(search: Search, cells: CellReading) -> Iterator[_Expansion]:
    events = search.events
    for index, look, children in search.looks():
        own = _numbers(search.entries[index], cells)
        tests = {at: outcome_of(events[at]) for at in look if events[at].site.kind is SiteKind.TEST}
        ends = {child.pushed: zip(_numbers(child, cells), own, strict=True) for child in children}
        pushes = {at: tuple(a - b for a, b in pairs) for at, pairs in ends.items()}
        yield _Expansion(tests, pushes, events[look.start].site.function)


def _numbers(entry: Entry, cells: CellReading) -> tuple[int, ...]:
    return cells.numbers([value for _, value in entry.fields]) or ()


def _runs_before_pushes(looks: Sequence[_Expansion]) -> dict[Offset, list[Outcome]]:
    """Find the tests that lead up to every push in a direction, the latest first."""
    counts = (Counter(site for site, _ in look.tests.values()) for look in looks)
    repeated = {site for each in counts for site, count in each.items() if count > 1}
    runs = defaultdict[Offset, list[list[Outcome]]](list)
    for tests, pushes, function in looks:
        for since, pushed in pairwise([-1, *pushes]):
            run = (tests[at] for at in reversed(tests) if since < at < pushed)
            # A helper's tests serve every direction. So do those of a loop, and all before it.
            own = (outcome for outcome in run if outcome[0].function == function)
            runs[pushes[pushed]].append(list(takewhile(lambda e: e[0] not in repeated, own)))
    return {
        offset: [each[0] for each in takewhile(_is_alike, zip(*own, strict=False))]
        for offset, own in runs.items()
        if len(own) >= _LEAST_PUSHES and sum(map(abs, offset)) == 1
    }


def _is_alike(outcomes: Sequence[Outcome]) -> bool:
    return len(set(outcomes)) == 1


def with_guarded_moves(search: Search, guards: Guards, cells: CellReading) -> list[Entry]:
    """Add the moves that a guard refused to those that are known already."""
    entries, events = list(search.entries), search.events
    for index, look, children in search.looks() if guards else ():
        entry = entries[index]
        known = {each.cell for each in entry.refusals} | {each.cell for each in children}
        refusals = list(entry.refusals)
        for at in look:
            if offset := guards.get(outcome_of(events[at])):
                numbers = [a + b for a, b in zip(_numbers(entry, cells), offset, strict=True)]
                cell = cells.cell(numbers, search.terrain.maze)
                if cell not in known and search.terrain.is_near(entry.cell, cell):
                    refusals.append(Refusal(cell, range(at, at + 1), at))
        entries[index] = entry._replace(refusals=sorted(refusals, key=lambda each: each.test))
    return entries
