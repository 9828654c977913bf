"""Says why a move of a best route was not queued: it was refused, or never tried."""

import re
from collections import Counter
from itertools import pairwise

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.decode_moves import outcome_of
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.deciding_test import deciding_test, search_write
from desktop_app.watcher.explain.history import (
    NAME,
    ORDERING,
    WriteHistory,
    names_in,
    true_cost,
)
from desktop_app.watcher.explain.order import out_of_order
from desktop_app.watcher.explain.prices import drift, wrong_price
from desktop_app.watcher.explain.spread import early_spread
from desktop_app.watcher.explain.state_fields import (
    has_facing,
    held_in,
    names_of,
    state_fields,
    state_test,
)
from desktop_app.watcher.explain.untried_move import never_tried
from desktop_app.watcher.explain.value_trail import origin_of_state
from desktop_app.watcher.explain.wrong_state import (
    is_state_spoilt,
    leaked_write,
    wrong_state,
)
from desktop_app.watcher.followed import Entry, Refusal
from desktop_app.watcher.record import SiteKind

_INDEX = re.compile(r"\[([^\[\]]*)\]")
_MOST_GUARDS = 3  # So many lines may test an entry before its first move.


def missing_move(history: WriteHistory, entry: Entry, cell: Cell) -> Blame | None:
    assert entry.looked is not None
    if any(child.cell == cell for child in history.children(entry)):
        return None
    holds = history.maze.area.holds
    if not holds(cell) and all(holds(each.cell) for each in history.entries):
        return None  # Many programs stop at the edge, and never queue the step out.
    if has_facing(history) and any(move.stays for move in history.world.rules.moves):
        return None  # The step that a program tries depends on a facing that we do not check.
    if refusals := [each for each in entry.refusals if each.cell == cell]:
        blame = _refused(history, entry, refusals)
    elif not history.attempts(entry):
        blame = _dropped(history, entry)
    else:
        return never_tried(history, entry, cell)
    is_doubted = blame and blame.is_symptom and _is_in_doubt(history, entry, blame.event)
    return None if is_doubted else blame


def _refused(history: WriteHistory, entry: Entry, refusals: list[Refusal]) -> Blame | None:
    cell, attempt, _ = refusals[0]
    # A later try at the same cell, with others between, is another kind of move.
    apart = (n for n, (a, b) in enumerate(pairwise(refusals), 1) if a.events.stop < b.events.start)
    refusals = refusals[: next(apart, None)]
    test = deciding_test(history, entry, refusals)
    if test is None or _may_be_no_refusal(history, refusals, test):
        return None
    said = Message(
        "{move} was not queued: {outcome}.",
        move=words.move(history, entry, cell),
        outcome=words.outcome(history, test),
    )
    for field in state_fields(history)[:1]:
        is_tested = state_test(history, range(test, test + 1)) is not None
        if is_tested and (leak := leaked_write(history, entry, range(attempt.start, test), field)):
            return Blame(words.sentences(said, leak[0]), leak[1], test)
        if is_tested and is_state_spoilt(history, entry):
            return None  # The test may be right, and we did not find who spoilt what it read.
        if is_tested and not search_write(history, test):
            said = words.sentences(said, origin_of_state(history, entry))
    return _with_writer(history, entry, cell, test, said)


def _may_be_no_refusal(history: WriteHistory, refusals: list[Refusal], test: int) -> bool:
    """Whether the program may have dealt with the move in a way that we did not follow."""
    cell = refusals[0].cell
    if history.maze.floors > 1 and _reads_elsewhere(history, test, cell):
        return True  # Moves between floors may have variables of their own, which we mixed up.
    if has_facing(history) and state_test(history, range(test, test + 1)) is not None:
        return True  # The test may be right for the facing that the program holds.
    tests = (at for each in refusals for at in history.of_kind(SiteKind.TEST, each.events))
    is_arrival = any(_is_arrival(history, cell, at) for at in tests)
    return is_arrival or history.has_noted_goal(cell, test) or _is_put_by(history, refusals[0])


def _is_put_by(history: WriteHistory, refusal: Refusal) -> bool:
    """Whether the move went on another queue, such as one for a later round."""
    if history.world.rules.maps:
        return False  # That is the queue of the fire.
    numbers = Counter(history.numbers_of(refusal.cell))
    pushes = (history.events[at] for at in history.of_kind(SiteKind.PUSH, refusal.events))
    return any(numbers <= Counter(held for _, held in each.fields) for each in pushes)


def _reads_elsewhere(history: WriteHistory, test: int, cell: Cell) -> bool:
    reads = [read for read in history.reads_of(test) if len(history.events[read].key) > 2]
    return bool(reads) and not any(history.is_about(read, cell) for read in reads)


def _is_arrival(history: WriteHistory, cell: Cell, test: int) -> bool:
    """Whether a test recognised the goal's tile. A program need not queue the goal after that."""
    site, is_true = outcome_of(history.events[test])
    is_match = is_true and "==" in site.text and history.reads_tile(test, cell)
    return (
        is_match and cell in history.end_cells and history.maze[cell] in history.world.rules.goals
    )


def _with_writer(
    history: WriteHistory, entry: Entry, cell: Cell, test: int, said: Message
) -> Blame | None:
    """Add who wrote the element that refused a move. That entry may have the real fault."""
    if spread := early_spread(history, cell, test, said):
        return spread
    blame = Blame(said, history.line(test), test, is_symptom=True)
    write = search_write(history, test, cell)
    rival = None if write is None else history.marked_by(write, cell)
    is_own = any(write in each.events for each in entry.refusals if each.cell == cell)
    if write is None or rival is entry or is_own:
        return blame
    line = history.line(write)
    if rival is not None:
        return _with_rival(history, entry, rival, blame, line)
    if any(each.cell == cell and each.pushed < write for each in history.entries):
        return None  # The cell was waiting already, and may rightly have been improved in place.
    looker = history.looking_at(write)
    if looker is None or len(history.events[write].key) < 2:  # It is not about a cell.
        return blame
    where = words.whereabouts(history, looker)
    why = Message(
        "Line {line} set it earlier, from {origin}, and did not queue it.", line=line, origin=where
    )
    return blame._replace(text=words.sentences(said, why))


def _is_in_doubt(history: WriteHistory, entry: Entry, test: int) -> bool:
    """Whether a test may be right, and only have been given a wrong cell or a wrong cost."""
    if history.followed.strays and state_test(history, range(test, test + 1)) is None:
        return True
    if len(history.entries) == 1:
        return False  # Nothing has been worked out yet.
    compares = ORDERING.search(history.events[test].site.text) and search_write(history, test)
    return bool(compares) and entry.cost is None and not history.world.rules.maps


def _with_rival(
    history: WriteHistory, entry: Entry, rival: Entry, blame: Blame, line: int
) -> Blame | None:
    """The rival came to the cell first, and marked it at this line."""
    cell, said, test = rival.cell, blame.text, blame.event
    if not rival.states:
        why = Message("Line {line} set it earlier, on a route that breaks the rules.", line=line)
    elif wrong := wrong_state(history, rival):
        return wrong
    elif (gaps := drift(history, rival)) and gaps[-1] and not history.is_special(cell):
        return wrong_price(history, rival)
    elif (mode := history.mode(rival)) is not None and _is_other_mode(history, entry, rival):
        if _shares_state_index(history, entry, rival, test):
            return None
        name = history.world.modes.phrase(mode)
        why = Message("Line {line} set it earlier, {mode}.", line=line, mode=name)
        why = words.sentences(why, _shared_index(history, test, cell))
    elif true_cost(rival) <= _cost_of_reaching(history, entry, cell):
        return None  # The earlier route was as good, so the refusal lost nothing.
    elif _holds_as_good(history, test, cell, _cost_of_reaching(history, entry, cell)):
        return None  # The program holds that route to be as good, and we cannot tell why.
    else:
        duration = history.truth.problem.unit.duration(true_cost(rival))
        why = Message(
            "Line {line} set it earlier, on a route of {duration}.", line=line, duration=duration
        )
        parent = history.parent(rival) if cell != entry.cell else rival
        if (
            parent
            and not _corrects_costs(history, entry, cell, test)
            and (late := out_of_order(history, entry, parent))
        ):
            then = Message(
                "So {cell} was first reached by a worse route, and the best one was refused "
                "at line {line}.",
                cell=words.place(history.maze, cell),
                line=blame.line,
            )
            return late._replace(text=words.sentences(late.text, then))
    return blame._replace(text=words.sentences(said, why))


def _corrects_costs(history: WriteHistory, entry: Entry, cell: Cell, test: int) -> bool:
    """A program that compares costs may take its entries in any order, and correct them later."""
    spans = (range(each.events.start, test + 1) for each in entry.refusals if test in each.events)
    tests = [at for span in spans for at in history.of_kind(SiteKind.TEST, span)] or [test]
    orderings = (at for at in tests if ORDERING.search(history.events[at].site.text))
    return any(at == test or search_write(history, at, cell) for at in orderings)


def _shares_state_index(history: WriteHistory, entry: Entry, rival: Entry, test: int) -> bool:
    """Whether the mark is kept by state, and the entry has not been given its own true state."""
    fields, used = state_fields(history), set(NAME.findall(history.events[test].site.text))
    is_indexed = any(used & names_of(history, field) for field in fields)
    is_alike = all(held_in(entry, field) == held_in(rival, field) for field in fields)
    return is_indexed and is_alike and history.mode(entry) != history.mode(rival)


def _shared_index(history: WriteHistory, test: int, cell: Cell) -> Message | None:
    """If a mark is kept by state, two states met because they were given the same number."""
    for read in history.reads_of(test):
        site, key, _ = history.events[read]
        indices = _INDEX.findall(site.text)
        if len(indices) != len(key) or len(key) != len(history.followed.cell_fields) + 1:
            continue
        place = (
            -1 if sorted(map(str, key[:-1])) == sorted(map(str, history.numbers_of(cell))) else 0
        )
        write = history.last_write(read)
        written = _INDEX.findall(history.events[write].site.text) if write is not None else []
        is_shared = len(written) == len(indices) and written[place] == indices[place]
        if is_shared and history.is_about(read, cell) and not words.is_literal(indices[place]):
            shown = words.named_value(history, test, indices[place].strip(), key[place])
            return Message("Both times, {value}.", value=shown)
    return None


def _holds_as_good(history: WriteHistory, test: int, cell: Cell, cost: int) -> bool:
    """Whether a comparison of costs read an element that was no worse than this true cost."""
    write = search_write(history, test, cell)
    is_ordering = ORDERING.search(history.events[test].site.text)
    held = history.number(write) if write is not None and is_ordering else None
    return held is not None and held <= cost + history.followed.cost_shift


def _cost_of_reaching(history: WriteHistory, entry: Entry, cell: Cell) -> int:
    if cell == entry.cell:
        return true_cost(entry)
    return min(history.terrain.states_after(entry.states, cell).values(), default=0)


def _is_other_mode(history: WriteHistory, entry: Entry, rival: Entry) -> bool:
    world = history.world
    if history.followed.is_backward:
        return False
    states = (
        set(entry.states)
        if entry.cell == rival.cell
        else {
            step.state
            for state, cost in entry.states.items()
            for step in world.steps_from(state, cost)
            if step.state is not None and world.cell_of(step.state) == rival.cell
        }
    )
    return states.isdisjoint(rival.states)


def _dropped(history: WriteHistory, entry: Entry) -> Blame | None:
    """The entry was taken, but no move was tried from it."""
    assert entry.looked is not None
    tests = _tests_on_the_way(history, entry)
    if not tests or not _is_about_entry(history, entry, tests[0]):
        return None
    if _lets_entries_on(history, tests[0]):
        return None
    is_loop = max(Counter(history.events[test].site for test in tests).values()) > 2
    is_long = len(set(map(history.line, tests))) > _MOST_GUARDS
    if is_loop or (is_long and not any(history.events[tests[0]].key)):
        return None  # Moves were probably tried that we could not read.
    test = history.inside_call(tests[0])
    said = Message(
        "{origin} is on a best route, but no move was tried from it: {outcome}.",
        origin=words.whereabouts(history, entry),
        outcome=words.outcome(history, test),
    )
    return _with_writer(history, entry, entry.cell, test, said)


def _tests_on_the_way(history: WriteHistory, entry: Entry) -> list[int]:
    """Keep the tests that other entries met before their moves, and those nested just below.

    A round of spreading may follow an entry that is dropped, and is left out.
    """
    met, kept = {site for site, _ in history.followed.leads}, list[int]()
    for test in reversed(_tests_of_entry(history, entry)):
        is_nested = bool(kept) and history.line(test) - history.line(kept[0]) in (1, 2)
        if not met or history.events[test].site in met or is_nested:
            kept.insert(0, test)
    return kept


def _lets_entries_on(history: WriteHistory, test: int) -> bool:
    """Whether other entries went on after a test had come out in the same way."""
    return outcome_of(history.events[test]) in history.followed.leads


def _is_about_entry(history: WriteHistory, entry: Entry, test: int) -> bool:
    """The events of the last entry run on past the search, into tests that decided nothing."""
    assert entry.looked is not None
    take, site = history.events[entry.looked.start].site, history.events[test].site
    if "--" in site.text or "++" in site.text:  # This is the counter of a loop.
        return False
    since = history.of_kind(SiteKind.WRITE, range(entry.looked.start, test))
    written = {name for each in since for name in names_in(history.events[each].site.name)}
    pushes = (
        history.events[each.pushed].site for each in history.entries if each.parent is not None
    )
    guards_moves = any(each.function == site.function and each.line > site.line for each in pushes)
    reads_own = any(history.is_about(read, entry.cell) for read in history.reads_of(test))
    is_own = guards_moves or bool(written & names_in(site.text))
    return site.function == take.function and (is_own or (reads_own and len(history.entries) == 1))


def _tests_of_entry(history: WriteHistory, entry: Entry) -> list[int]:
    """The loop's own test comes before the line that takes an entry, and is left out."""
    assert entry.looked is not None
    first, events = history.events[entry.looked.start].site, history.events
    return [
        test
        for test in history.of_kind(SiteKind.TEST, entry.looked)
        if events[test].site.function != first.function or history.line(test) >= first.line
        if history.followed.container not in names_in(events[test].site.text)
    ]
