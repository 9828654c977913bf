"""Blames a test for the goal that held at another cell, or that did not hold at the goal."""

from collections import defaultdict

from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.answer.endings import Claim, final_cost
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.crossed import crossed_ends
from desktop_app.watcher.explain.history import WriteHistory, taken_at
from desktop_app.watcher.explain.state_fields import is_unchecked
from desktop_app.watcher.explain.wrong_state import wrong_state
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Site, SiteKind


def stopped_short(history: WriteHistory, claim: Claim) -> Blame | None:
    """The search gave an answer at an entry that is not the goal, for that entry's own place."""
    last, ending = history.taken[-1], history.ending()
    if ending is None or not (history.followed.is_alone and last.states):
        return None
    if last.cell in history.end_cells or history.is_end(last) or history.attempts(last):
        return None
    if history.world.rules.walker.leaves or wrong_state(history, last):
        return None
    tests = _equalities(history, last, range(taken_at(last), ending))
    test = next((each for each in tests if history.events[each].key[0]), None)
    if test is None or not _held_to_the_end(history, test, tests):
        return None
    is_placed = history.end_cells and _compares_own_place(history, history.line(test))
    if not (is_placed or (claim.cost is not None and _is_made_on_taking(history, test, ending))):
        return None
    if claim.cost is None and any(history.of_kind(SiteKind.TEST, range(test + 1, ending))):
        return None  # The entry may only have been skipped, after which the queue ran dry.
    if _has_looked_around(history, last, test):
        return None
    for goal in history.end_cells:
        if crossed := crossed_ends(history, last.cell, goal, test):
            return crossed
    text = Message(
        "The search stopped at {cell}, which is not the goal: {outcome}.",
        cell=words.whereabouts(history, last),
        outcome=words.outcome(history, test),
    )
    return Blame(text, history.line(test), test)


def _held_to_the_end(history: WriteHistory, test: int, equalities: list[int]) -> bool:
    """One half of a test for the goal may hold by chance, while the other half fails."""
    return not any(at > test and history.line(at) == history.line(test) for at in equalities)


def _has_looked_around(history: WriteHistory, entry: Entry, test: int) -> bool:
    """If another cell was looked up before a test, the test may be about a move to that cell."""
    reads = history.of_kind(SiteKind.READ, range(taken_at(entry), test))
    others = [read for read in reads if not history.is_about(read, entry.cell)]
    row, column = entry.cell
    sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return any(history.is_about(read, cell) for read in others for cell in sides)


def _is_made_on_taking(history: WriteHistory, test: int, ending: int) -> bool:
    """Whether a test that led straight to the ending is made for each entry, before its moves."""
    went_on = [each for each in history.taken if history.attempts(each)]
    line = history.line(test)

    def tests_on_line(events: range) -> list[Site]:
        tests = history.of_kind(SiteKind.TEST, events)
        return [history.events[at].site for at in tests if history.line(at) == line]

    leads = [tests_on_line(history.taking(each)) for each in went_on]
    wholes = [tests_on_line(each.looked or range(0)) for each in went_on]
    is_last = not any(history.of_kind(SiteKind.TEST, range(test + 1, ending)))
    return is_last and any(leads) and leads == wholes


def missed_start(history: WriteHistory, claim: Claim) -> Blame | None:
    """The walker needs no search from where it starts, and only then is the program this wrong."""
    start, best = history.taken[0], history.truth.answer.cost
    leaves = history.world.rules.walker.leaves
    if best is None or claim.cost == best or history.truth.answer.too_slow or not claim.text:
        return None
    if not (history.is_end(start) or leaves) or final_cost(history, start) != best:
        return None
    is_stored = start.cost_event is not None and history.followed.cost_field is None
    if is_stored or set(history.followed.errors) != {0}:
        return None  # The fault may be in how any count is read out at the end.
    line = history.line(taken_at(start))
    text = Message(
        "The start, {cell}, is already where a best route ends, but after line {line} took it "
        "the answer was {answer}. Test the start itself first.",
        cell=words.place(history.maze, start.cell),
        line=line,
        answer=claim.text,
    )
    return Blame(text, line, taken_at(start))


def went_past(history: WriteHistory, goal: Entry) -> Blame | None:
    """The goal was taken, and the one line that tests an entry's own place did not know it."""
    if not goal.looked or not history.attempts(goal):
        return None
    tests = _equalities(history, goal, range(goal.looked.start, history.attempts(goal)[0][0]))
    own = [each for each in tests if _compares_own_place(history, history.line(each))]
    if len({history.line(each) for each in own}) != 1 or history.events[own[0]].key[0]:
        return None
    if is_unchecked(history, own[0]):
        return None
    if history.taken[-1].cell == goal.cell[::-1] != goal.cell:
        return crossed_ends(history, history.taken[-1].cell, goal.cell, own[0])
    text = Message(
        "The search took the goal, {cell}, and went on: {outcome}.",
        cell=words.place(history.maze, goal.cell),
        outcome=words.outcome(history, own[0]),
    )
    return Blame(text, history.line(own[0]), own[0])


def has_seen_goal(history: WriteHistory, entry: Entry, ending: int) -> bool:
    """Whether the search ended at this entry on an equality, without refusing the goal."""
    if entry is not history.taken[-1]:
        return False
    tests = _equalities(history, entry, range(taken_at(entry), ending))
    held = [each for each in tests if history.events[each].key[0]]
    marked = [cell for cell in history.end_cells if history.maze[cell] in history.world.rules.goals]
    if any(history.reads_tile(test, cell) for test in held for cell in marked):
        return True
    is_refused = any(each.cell in history.end_cells for each in entry.refusals)
    since = history.of_kind(SiteKind.TEST, range(held[0] if held else taken_at(entry), ending))
    has_run_dry = any(history.followed.container in history.names_used(each) for each in since)
    return not (is_refused or has_run_dry) and bool(held or history.world.rules.walker.leaves)


def _equalities(history: WriteHistory, entry: Entry, events: range) -> list[int]:
    """Return the tests with `==` inside the search's loop, the latest first."""
    take = history.events[taken_at(entry)].site
    return [
        test
        for test in history.of_kind(SiteKind.TEST, events)
        if "==" in (site := history.events[test].site).text and history.events[test].key
        if site.function == take.function and site.line >= take.line
    ]


def _compares_own_place(history: WriteHistory, line: int) -> bool:
    """Whether each equality on a line always has a coordinate of the taken entry on one side."""
    cell_fields = history.followed.cell_fields
    sides: dict[Site, list[set[tuple[int, int]]]] = defaultdict(list)
    for entry in history.taken:
        tests = _equalities(history, entry, entry.looked or range(0))
        own = [history.events[test] for test in tests if history.line(test) == line]
        if len({each.site for each in own}) < len(own):
            return False  # It is tested for each move, so it is about the neighbours.
        for site, _, fields in own:
            sides[site].append(
                {
                    (side, field)
                    for side, (_, held) in enumerate(fields)
                    for field in cell_fields
                    if held == entry.fields[field][1]
                }
            )
    return bool(sides) and all(set.intersection(*each) for each in sides.values())
