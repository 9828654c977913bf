"""Finds the moves that a program tried and did not queue, and the test that stopped each.

A test stopped a move if it had an outcome that it had for no queued move.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.decode_targets import (
    Names,
    Search,
    assigned_in,
    neighbour_variables,
    target_grids,
    target_variables,
)
from desktop_app.watcher.followed import Entry, Refusal
from desktop_app.watcher.record import Event, Site, SiteKind
from desktop_app.watcher.terrain import midway

_FAR_MORE = 1.5

Outcome = tuple[Site, bool]


class Attempt(NamedTuple):
    cell: Cell
    events: range


@dataclass
class Habits:
    """How one program goes about a move, as learned from the moves that it queued."""

    targets: list[Names] = field(default_factory=list)
    is_nested: bool = False  # Each of those variables is the counter of a loop of its own.
    grids: set[tuple[str, tuple[int, ...]]] = field(default_factory=set)  # With the cell's indices.
    beginnings: set[Site] = field(default_factory=set)  # Each began a move that was queued.
    passing: set[Outcome] = field(default_factory=set)  # These came before a push.
    trailing: set[Outcome] = field(default_factory=set)  # These came after one.
    gates: set[Site] = field(default_factory=set)  # Each was the last test before a push.
    outside: set[Site] = field(default_factory=set)  # These tests belong to no move.
    leads: set[Outcome] = field(default_factory=set)  # These came before an entry's first push.
    onto_floor: set[Outcome] = field(default_factory=set)  # These came before a push of floor.
    loop: Site | None = None  # The test that the search makes before it takes each entry.


def outcome_of(event: Event) -> Outcome:
    return event.site, bool(event.key and event.key[0])


def _tests(events: Sequence[Event], span: range) -> list[int]:
    return [at for at in span if events[at].site.kind is SiteKind.TEST]


def learn_habits(searches: Sequence[Search], cells: CellReading) -> Habits:
    habits = Habits(target_variables(searches, cells), loop=_loop_test(searches))
    if not habits.targets:
        habits.grids = target_grids(searches, cells)
    if not (habits.targets or habits.grids):
        habits.targets = neighbour_variables(searches, cells)
    habits.is_nested = _is_nested(searches, habits, cells)
    for search in searches:
        events, looks = search.events, list(search.looks())
        first = min((look.start for _, look, _ in looks), default=0)
        habits.outside.update(events[at].site for at in _tests(events, range(first)))
        for index, look, children in looks:
            attempts = _attempts(search, search.entries[index], children, habits, cells)
            lead = range(look.start, attempts[0].events.start) if attempts else range(0)
            habits.outside.update(events[at].site for at in _tests(events, lead))
            first_push = children[0].pushed if children else look.start
            habits.leads.update(outcome_of(events[at]) for at in range(look.start, first_push))
            for attempt, child in product(attempts, children):
                if child.pushed in attempt.events:
                    _learn_from_push(habits, search, attempt.events, child)
    habits.outside -= {site for site, _ in habits.passing}
    return habits


def _is_nested(searches: Sequence[Search], habits: Habits, cells: CellReading) -> bool:
    """Whether far more pushes get a move to their own cell if one new variable may begin a move."""

    def count_matched(own: Habits) -> int:
        return sum(
            attempt.cell == child.cell and child.pushed in attempt.events
            for search in searches[:2]
            for index, _, children in search.looks()
            for attempt in _attempts(search, search.entries[index], children, own, cells)
            for child in children
        )

    return bool(habits.targets) and count_matched(
        replace(habits, is_nested=True)
    ) > _FAR_MORE * count_matched(habits)


def _loop_test(searches: Sequence[Search]) -> Site | None:
    """Find the test that comes last before the first take, and before nearly every other."""
    firsts, lasts, made = set[Site](), Counter[Site](), Counter[Site]()
    for search in searches:
        events, tests = search.events, _tests(search.events, range(len(search.events)))
        counts = sorted(bisect_left(tests, look.start) for _, look, _ in search.looks())
        sites = [events[tests[count - 1]].site for count in counts if count]
        lasts.update(sites)
        made.update(events[at].site for at in tests)
        if counts and counts[0]:
            firsts.add(sites[0])
    # An entry may first be read inside the loop over directions, whose test is more frequent.
    steady = (site for site in firsts if lasts[site] >= 0.8 * lasts.total())
    return next((site for site in steady if made[site] <= 3 * lasts[site]), None)


def _learn_from_push(habits: Habits, search: Search, span: range, child: Entry) -> None:
    events, pushed, terrain = search.events, child.pushed, search.terrain
    before = _tests(events, range(span.start, pushed))
    if child.cell in terrain.open and child.cell not in terrain.landmarks:
        habits.onto_floor.update(outcome_of(events[at]) for at in before)
    habits.beginnings.add(events[span.start].site)
    habits.passing.update(outcome_of(events[at]) for at in before)
    habits.gates.update(events[at].site for at in before[-1:])
    habits.trailing.update(
        outcome_of(events[at]) for at in _tests(events, range(pushed, span.stop))
    )


def _attempts(
    search: Search, entry: Entry, children: Sequence[Entry], habits: Habits, cells: CellReading
) -> list[Attempt]:
    """Split the events of one entry by move. None begins after the search's loop has gone round."""
    events, maze, look = search.events, search.terrain.maze, entry.looked or range(0)
    rest = range(max((child.pushed for child in children), default=look.start), look.stop)
    moving = range(
        look.start, next((at for at in rest if events[at].site == habits.loop), look.stop)
    )
    if search.terrain.slides:
        begun = _slides(events, moving, habits.targets)
    elif habits.targets:
        begun = list(_assignments(events, moving, habits))
    else:
        own = cells.numbers([value for _, value in entry.fields])
        begun = list(_lookups(events, moving, habits.grids, own))
    ends = [at for at, _ in begun[1:]] + [look.stop]
    return [
        Attempt(cells.cell(numbers, maze), range(at, end))
        for (at, numbers), end in zip(begun, ends, strict=False)
    ]


def _assignments(
    events: Sequence[Event], look: range, habits: Habits
) -> Iterator[tuple[int, list[int]]]:
    """A move begins when its target's variables have been set, and a test follows."""
    enough = any if habits.is_nested else all
    held, fresh = dict[str, int](), dict[str, int]()
    for at in look:
        if events[at].site.kind is SiteKind.TEST:
            for names in habits.targets:
                if enough(name in fresh for name in names) and held.keys() >= set(names):
                    yield (
                        min(fresh[name] for name in names if name in fresh),
                        [held[name] for name in names],
                    )
                    fresh.clear()
        elif assigned := assigned_in(events[at]):
            held |= assigned
            fresh |= dict.fromkeys(assigned, at)


def _slides(
    events: Sequence[Event], look: range, targets: list[Names]
) -> list[tuple[int, list[int]]]:
    """A slide begins where its target is first set, and leads to where that is left in the end."""
    held, first, slides = dict[str, int](), None, dict[int, list[int]]()
    for at, names in product(look, targets[:1]):
        assigned = assigned_in(events[at])
        if not assigned.keys().isdisjoint(names):
            held |= assigned
            if events[at].site == (first := first or events[at].site):
                begun = at
            slides[begun] = [held[name] for name in names if name in held]
    return [(at, numbers) for at, numbers in slides.items() if len(numbers) == len(names)]


def _lookups(
    events: Sequence[Event], look: range, grids: set[tuple[str, tuple[int, ...]]], own: object
) -> Iterator[tuple[int, list[int]]]:
    """With no variables for its target, a move begins when another cell is looked up.

    The entry's own cell, whose numbers are `own`, is looked up for its cost within a move.
    """
    last, places_in = None, dict(sorted(grids))
    for at in look:
        site, key, _ = events[at]
        if site.kind is SiteKind.READ and (places := places_in.get(site.name)):
            numbers = [n for p in places if p < len(key) and isinstance(n := key[p], int)]
            if len(numbers) == len(places) and numbers != last and tuple(numbers) != own:
                last = numbers
                yield at, numbers


def with_attempts(search: Search, habits: Habits, cells: CellReading) -> list[Entry]:
    """Give each entry the moves that were refused from it, and what is known of its own."""
    refusals, by_push = dict[int, list[Refusal]](), dict[int, Attempt]()
    for index, _, children in search.looks():
        attempts = _attempts(search, search.entries[index], children, habits, cells)
        queued = {c.pushed: a for a, c in product(attempts, children) if c.pushed in a.events}
        by_push |= queued
        others = [each for each in attempts if each not in queued.values()]
        refusals[index] = _refusals(search, search.entries[index].cell, children, others, habits)
    entries = [e._replace(refusals=refusals.get(at, ())) for at, e in enumerate(search.entries)]
    return [
        e._replace(began=own.events.start, aimed=own.cell) if (own := by_push.get(e.pushed)) else e
        for e in entries
    ]


def _refusals(
    search: Search, here: Cell, children: list[Entry], attempts: list[Attempt], habits: Habits
) -> list[Refusal]:
    queued = [child.cell for child in children]
    moves = (each for each in attempts if _is_move(search, here, each, habits))
    moves = (each for each in moves if habits.targets or each.cell not in queued)
    found = list(filter(None, (_refusal(search, each, habits) for each in moves)))
    found = [each for each in found if not _ends_loop(search, here, each)]
    ends = queued + [each.cell for each in found]
    crossed = {midway(here, end) for end in ends if search.terrain.is_across(here, end)}
    # A move went on across such a tile, a stair for example, so no test refused it.
    return [each for each in found if each.cell not in crossed]


def _is_move(search: Search, here: Cell, attempt: Attempt, habits: Habits) -> bool:
    """Other code, which traces the route for example, may use the same variables as the moves."""
    if attempt.cell == here:
        return False
    is_usual = search.events[attempt.events.start].site in habits.beginnings
    return search.terrain.is_near(here, attempt.cell) or (
        is_usual and _is_beside(here, attempt.cell)
    )


def _ends_loop(search: Search, here: Cell, refusal: Refusal) -> bool:
    """A loop such as `for (x = r - 1; x <= r + 1; x++)` ends one past its last move."""
    events, line = search.events, search.events[refusal.test].site.line
    before = events[refusal.events.start : refusal.test]
    is_counter = any(each.site.line == line and assigned_in(each) for each in before)
    return is_counter and not search.terrain.is_near(here, refusal.cell)


def _is_beside(here: Cell, cell: Cell) -> bool:
    return max(abs(cell[0] - here[0]), abs(cell[1] - here[1])) <= 2


def _refusal(search: Search, attempt: Attempt, habits: Habits) -> Refusal | None:
    """The deciding test is the last whose outcome no queued move had.

    One that guards a push comes first, since an `elif` after it is tested only in passing.
    """
    events, span = search.events, attempt.events
    end = next((at for at in _tests(events, span) if events[at].site in habits.outside), span.stop)
    tests = _tests(events, span := range(span.start, end))
    if attempt.cell in search.terrain.goals and _answers_in(events, span):
        return None
    tests = _before_next_move(search, attempt.cell, tests, habits)
    if not habits.targets:  # Other tests may belong to the next move.
        tests = [at for at in tests if events[at - 1].site.kind is SiteKind.READ]
    own = [at for at in tests if outcome_of(events[at]) not in habits.trailing]
    unusual = [at for at in own if outcome_of(events[at]) not in habits.passing]
    gates = [at for at in unusual if events[at].site in habits.gates]
    if not (deciding := gates or unusual or (own if habits.targets else [])):
        return None
    site, is_true = outcome_of(events[deciding[-1]])
    is_arrival = attempt.cell in search.terrain.goals and is_true and "==" in site.text
    is_last = attempt.events.stop == len(events)
    if is_last and (end == len(events) or is_arrival):  # The move ended the search.
        return None
    if is_arrival and not any(site == passed for passed, _ in habits.passing):
        return None
    return Refusal(attempt.cell, span, _inside_call(events, tests, deciding[-1], unusual))


def _answers_in(events: Sequence[Event], span: range) -> bool:
    """Whether the move printed or returned something straight after an equality had held."""
    function = events[span.start].site.function
    for at in span[1:]:
        if events[at].site.kind is SiteKind.RETURN and events[at].site.function == function:
            tests = _tests(events, range(span.start, at))
            site, is_true = outcome_of(events[tests[-1]] if tests else events[at])
            is_literal = events[at].site.text.lower() in ("true", "false", "0", "1")
            return bool(tests) and is_true and "==" in site.text and not is_literal
    return False


def _before_next_move(search: Search, cell: Cell, tests: list[int], habits: Habits) -> list[int]:
    """Moves that are written out one by one may each set just one variable of the target.

    A slide, or a tile such as a stair, changes the target within one move.
    """
    maze, kinds = search.terrain.maze, search.terrain.truth.problem.rules.kind_of
    if search.terrain.slides or (maze.area.holds(cell) and kinds[maze[cell]].is_special):
        return tests
    names = {name for target in habits.targets for name in target}
    later = range(tests[0], tests[-1]) if tests else ()
    moved = next((at for at in later if not names.isdisjoint(assigned_in(search.events[at]))), None)
    return [at for at in tests if moved is None or at < moved]


def _inside_call(events: Sequence[Event], tests: list[int], test: int, unusual: list[int]) -> int:
    """If the test calls a helper, the helper's own last test says more."""
    inner = tests[max(0, tests.index(test) - 1)]
    function = events[inner].site.function
    is_called = function != events[test].site.function and f"{function}(" in events[test].site.text
    return inner if is_called and inner in unusual else test
