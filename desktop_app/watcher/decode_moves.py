"""Finds the moves that a program tried and did not queue, and the test that stopped each.

A test stopped a move if it had an outcome that it had for no queued move.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from desktop_app.maze.maze import Cell
from desktop_app.watcher.decode_cells import CellReading
from desktop_app.watcher.followed import Entry, Refusal
from desktop_app.watcher.record import Event, Site, SiteKind
from desktop_app.watcher.terrain import Terrain, midway

_LEAST_PUSHES = 4

Outcome = tuple[Site, bool]
Names = tuple[str, ...]  # The variables that hold a move's target, such as `nx` and `ny`.


class Search(NamedTuple):
    terrain: Terrain
    events: Sequence[Event]
    entries: Sequence[Entry]

    def looks(self) -> Iterator[tuple[int, range, list[Entry]]]:
        """Yield each entry that was taken, its events, and the entries that it queued."""
        children = defaultdict(list)
        for entry in self.entries:
            children[entry.parent].append(entry)
        for index, entry in enumerate(self.entries):
            if entry.looked:
                yield index, entry.looked, children[index]


class Attempt(NamedTuple):
    cell: Cell
    events: range


@dataclass
class Habits:
    """How one program goes about a move, as learned from the moves that it queued."""

    targets: set[Names] = field(default_factory=set)
    grids: set[tuple[str, tuple[int, ...]]] = field(default_factory=set)  # With the cell's indices.
    passing: set[Outcome] = field(default_factory=set)  # These came before a push.
    trailing: set[Outcome] = field(default_factory=set)  # These came after one.
    gates: set[Site] = field(default_factory=set)  # Each was the last test before a push.
    outside: set[Site] = field(default_factory=set)  # These tests belong to no move.
    loop: Site | None = None  # The test that the search makes before it takes each entry.


def _assigned(event: Event) -> dict[str, int]:
    site = event.site
    if site.kind is not SiteKind.WRITE or event.key:
        return {}
    if len(event.fields) == 1:
        return {site.name: value} if isinstance(value := event.fields[0][1], int) else {}
    return {
        f"{site.name}.{name or place}": value
        for place, (name, value) in enumerate(event.fields)
        if isinstance(value, int)
    }


def _outcome(event: Event) -> Outcome:
    return event.site, bool(event.key and event.key[0])


def _tests(events: Sequence[Event], span: range) -> list[int]:
    return [at for at in span if events[at].site.kind is SiteKind.TEST]


def learn_habits(searches: Sequence[Search], cells: CellReading) -> Habits:
    habits = Habits(_target_variables(searches, cells), loop=_loop_test(searches))
    if not habits.targets:
        habits.grids = _grids(searches, cells)
    for search in searches:
        events, looks = search.events, list(search.looks())
        first = min((look.start for _, look, _ in looks), default=0)
        habits.outside.update(events[at].site for at in _tests(events, range(first)))
        for _, look, children in looks:
            attempts = _attempts(search, look, children, habits, cells)
            lead = range(look.start, attempts[0].events.start) if attempts else range(0)
            habits.outside.update(events[at].site for at in _tests(events, lead))
            for attempt, child in product(attempts, children):
                if child.pushed in attempt.events:
                    _learn_from_push(habits, events, attempt.events, child.pushed)
    habits.outside -= {site for site, _ in habits.passing}
    return habits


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


def _learn_from_push(habits: Habits, events: Sequence[Event], span: range, pushed: int) -> None:
    before = _tests(events, range(span.start, pushed))
    habits.passing.update(_outcome(events[at]) for at in before)
    habits.gates.update(events[at].site for at in before[-1:])
    habits.trailing.update(_outcome(events[at]) for at in _tests(events, range(pushed, span.stop)))


def _target_variables(searches: Sequence[Search], cells: CellReading) -> set[Names]:
    """For each push, find the variables that nearly always hold the new entry's cell."""
    votes: dict[Site, Counter[Names]] = defaultdict(Counter)
    pushes = Counter[Site]()
    for search in searches:
        for index, look, children in search.looks():
            held, at = dict[str, int](), look.start
            for child in (each for each in children if each.cell != search.entries[index].cell):
                for event in search.events[at : child.pushed]:
                    held |= _assigned(event)
                at, site = child.pushed, search.events[child.pushed].site
                numbers = cells.numbers([value for _, value in child.fields]) or ()
                holders = [[name for name in held if held[name] == each] for each in numbers]
                votes[site].update(product(*holders))
                pushes[site] += 1
    overall = sum(votes.values(), Counter[Names]())
    found = set()
    for site, own in votes.items():
        steady = [names for names, count in own.items() if count >= 0.9 * pushes[site]]
        best = max(steady, key=overall.__getitem__, default=())
        if overall[best] >= _LEAST_PUSHES and len(set(best)) == len(best):
            found.add(best)
    return found


def _grids(searches: Sequence[Search], cells: CellReading) -> set[tuple[str, tuple[int, ...]]]:
    """Find the arrays that are read at the new entry's cell just before it is pushed."""
    votes, pushes = Counter[tuple[str, tuple[int, ...]]](), 0
    for search in searches:
        for _, look, children in search.looks():
            for child in children:
                numbers = cells.numbers([value for _, value in child.fields]) or ()
                before = search.events[max(look.start, child.pushed - 20) : child.pushed]
                pushes += 1
                votes.update(
                    {
                        (site.name, places)
                        for site, key, _ in before
                        if site.kind is SiteKind.READ
                        for places in product(
                            *([p for p, k in enumerate(key) if k == n] for n in numbers)
                        )
                    }
                )
    return {grid for grid, count in votes.items() if count >= max(_LEAST_PUSHES, 0.8 * pushes)}


def _attempts(
    search: Search, look: range, children: Sequence[Entry], habits: Habits, cells: CellReading
) -> list[Attempt]:
    """Split the events of one entry by move. None begins after the search's loop has gone round."""
    events, maze = search.events, search.terrain.maze
    rest = range(max((child.pushed for child in children), default=look.start), look.stop)
    moving = range(
        look.start, next((at for at in rest if events[at].site == habits.loop), look.stop)
    )
    if search.terrain.slides:
        begun = _slides(events, moving, habits.targets)
    elif habits.targets:
        begun = list(_assignments(events, moving, habits.targets))
    else:
        begun = list(_lookups(events, moving, habits.grids))
    ends = [at for at, _ in begun[1:]] + [look.stop]
    return [
        Attempt(cells.cell(numbers, maze), range(at, end))
        for (at, numbers), end in zip(begun, ends, strict=False)
    ]


def _assignments(
    events: Sequence[Event], look: range, targets: set[Names]
) -> Iterator[tuple[int, list[int]]]:
    """A move begins when all of its target's variables have been set, and a test follows."""
    held, fresh = dict[str, int](), dict[str, int]()
    for at in look:
        if events[at].site.kind is SiteKind.TEST:
            for names in targets:
                if all(name in fresh for name in names):
                    yield min(fresh[name] for name in names), [held[name] for name in names]
                    fresh.clear()
        elif assigned := _assigned(events[at]):
            held |= assigned
            fresh |= dict.fromkeys(assigned, at)


def _slides(
    events: Sequence[Event], look: range, targets: set[Names]
) -> list[tuple[int, list[int]]]:
    """A slide begins where its target is first set, and leads to where that is left in the end."""
    held, first, slides = dict[str, int](), None, dict[int, list[int]]()
    for at, names in product(look, sorted(targets)[:1]):
        assigned = _assigned(events[at])
        if not assigned.keys().isdisjoint(names):
            held |= assigned
            if events[at].site == (first := first or events[at].site):
                begun = at
            slides[begun] = [held[name] for name in names if name in held]
    return [(at, numbers) for at, numbers in slides.items() if len(numbers) == len(names)]


def _lookups(
    events: Sequence[Event], look: range, grids: set[tuple[str, tuple[int, ...]]]
) -> Iterator[tuple[int, list[int]]]:
    """With no variables for its target, a move begins when another cell is looked up."""
    last, places_in = None, dict(grids)
    for at in look:
        site, key, _ = events[at]
        if site.kind is SiteKind.READ and (places := places_in.get(site.name)):
            numbers = [n for p in places if p < len(key) and isinstance(n := key[p], int)]
            if len(numbers) == len(places) and numbers != last:
                last = numbers
                yield at, numbers


def refusals_in(search: Search, habits: Habits, cells: CellReading) -> dict[int, list[Refusal]]:
    found = defaultdict(list)
    for index, look, children in search.looks():
        here = search.entries[index].cell
        for cell, span in _attempts(search, look, children, habits, cells):
            if any(child.pushed in span for child in children) or cell == here:
                continue
            if not habits.targets and any(child.cell == cell for child in children):
                continue
            if not search.terrain.is_near(here, cell) and not _is_beside(here, cell):
                continue
            if refusal := _refusal(search, Attempt(cell, span), habits):
                found[index].append(refusal)
        ends = [child.cell for child in children] + [each.cell for each in found[index]]
        crossed = {midway(here, end) for end in ends if search.terrain.is_across(here, end)}
        # A move went on across such a tile, a stair for example, so no test refused it.
        found[index] = [each for each in found[index] if each.cell not in crossed]
    return found


def _is_beside(here: Cell, cell: Cell) -> bool:
    return max(abs(cell[0] - here[0]), abs(cell[1] - here[1])) <= 2


def _refusal(search: Search, attempt: Attempt, habits: Habits) -> Refusal | None:
    """The deciding test is the last whose outcome no queued move had.

    One that guards a push comes first, since an `elif` after it is tested only in passing.
    """
    events, span = search.events, attempt.events
    end = next((at for at in _tests(events, span) if events[at].site in habits.outside), span.stop)
    tests = _tests(events, span := range(span.start, end))
    tests = _before_next_move(search, attempt.cell, tests, habits)
    if not habits.targets:  # Other tests may belong to the next move.
        tests = [at for at in tests if events[at - 1].site.kind is SiteKind.READ]
    own = [at for at in tests if _outcome(events[at]) not in habits.trailing]
    unusual = [at for at in own if _outcome(events[at]) not in habits.passing]
    gates = [at for at in unusual if events[at].site in habits.gates]
    if not (deciding := gates or unusual or (own if habits.targets else [])):
        return None
    site, is_true = _outcome(events[deciding[-1]])
    is_arrival = attempt.cell in search.terrain.goals and is_true and "==" in site.text
    is_last = attempt.events.stop == len(events)
    if is_last and (end == len(events) or is_arrival):  # The move ended the search.
        return None
    if is_arrival and not any(site == passed for passed, _ in habits.passing):
        return None
    return Refusal(attempt.cell, span, _inside_call(events, tests, deciding[-1], unusual))


def _before_next_move(search: Search, cell: Cell, tests: list[int], habits: Habits) -> list[int]:
    """Moves that are written out one by one may each set just one variable of the target.

    A slide, or a tile such as a stair, changes the target within one move.
    """
    maze, kinds = search.terrain.maze, search.terrain.truth.problem.rules.kind_of
    if search.terrain.slides or (maze.area.holds(cell) and kinds[maze[cell]].is_special):
        return tests
    names = {name for target in habits.targets for name in target}
    later = range(tests[0], tests[-1]) if tests else ()
    moved = next((at for at in later if not names.isdisjoint(_assigned(search.events[at]))), None)
    return [at for at in tests if moved is None or at < moved]


def _inside_call(events: Sequence[Event], tests: list[int], test: int, unusual: list[int]) -> int:
    """If the test calls a helper, the helper's own last test says more."""
    inner = tests[max(0, tests.index(test) - 1)]
    function = events[inner].site.function
    is_called = function != events[test].site.function and f"{function}(" in events[test].site.text
    return inner if is_called and inner in unusual else test
