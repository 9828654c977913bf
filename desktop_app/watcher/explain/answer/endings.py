"""Reads the program's answer, and follows it back to where it came from."""

import re
from collections import defaultdict
from typing import NamedTuple

from desktop_app.formats.judge_output import answers_in, lines_of
from desktop_app.runner.process import Run
from desktop_app.search.compare_answers import accepts
from desktop_app.search.solve import SearchResult
from desktop_app.text import Message, excerpt
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import (
    ORDERING,
    WriteHistory,
    names_in,
    taken_at,
    true_cost,
)
from desktop_app.watcher.followed import Entry
from desktop_app.watcher.record import Event, Site, SiteKind

_BARE = re.compile(r"^(?:[\w.]+\()?\w+(?:\.toString\(\))?\)?$")  # A variable, or its print.
_NUMBER = re.compile(r"-?\d{1,18}")


class Claim(NamedTuple):
    """What the program's answer says."""

    cost: int | None  # It is None for "no route".
    text: str


def answer_in(truth: SearchResult, output: str) -> str | None:
    if not output.strip():
        return ""
    answers = answers_in(truth.problem.output, output, [truth.answer.output])
    return answers[0] if answers else None


def is_accepted(truth: SearchResult, answer: str | None) -> bool:
    return answer is not None and accepts(truth.problem, truth.case, answer, truth.answer.output)


def claim_of(truth: SearchResult, answer: str) -> Claim | None:
    """Return None unless the answer has the form of a right one, and its number is a cost."""
    output, unit, lines = truth.problem.output, truth.problem.unit, lines_of(answer)
    if lines == lines_of(output.none) or answer.strip() in ("", "None"):
        return Claim(None, excerpt(answer.strip()))
    form = lines_of(output.around_route()[0])
    if len(lines) != len(form) and not output.spells_route:
        return None
    given, wanted = "\n".join(lines[: len(form)]), "\n".join(form)
    numbers = _NUMBER.findall(given)
    if len(numbers) != 1 or _NUMBER.sub("0", given) != wanted:
        return None
    right = _NUMBER.findall(truth.answer.output)[:1] if truth.answer.is_solvable else None
    if right is not None and right != [str(unit.value(truth.answer.cost or 0))]:
        return None
    cost, rest = divmod(int(numbers[0]) - unit.plus, unit.times)
    return None if rest else Claim(cost, numbers[0])


def error_of(truth: SearchResult, run: Run) -> int | None:
    """Tell how far the cost that a run gave is above the true one."""
    answer = None if run.verdict else answer_in(truth, run.output)
    claim = None if answer is None else claim_of(truth, answer)
    if claim is None or claim.cost is None or truth.answer.cost is None:
        return None
    return claim.cost - truth.answer.cost


def deadline_test(history: WriteHistory, entry: Entry) -> int | None:
    """Return the last comparison that puts the deadline itself on the wrong side.

    Failing that, a route that is too late got past the only comparison with the deadline.
    """
    number, is_late = history.truth.problem.deadline_number, history.truth.answer.too_slow
    if number is None:
        return None
    limit = history.truth.case.numbers[number]
    sides = _comparisons_with(history, limit)
    events = range(history.attempt(entry).start, len(history.events))
    tests = [
        at for at in history.of_kind(SiteKind.TEST, events) if history.events[at].site in sides
    ]
    costs = set(map(history.own_count, history.entries))
    for test in tests if costs & {limit, limit - 1} else ():
        site, _, fields = history.events[test]
        is_tie = [each for _, each in fields] == [limit, limit]
        if is_tie and is_late_when_equal(site.text, sides[site]) != is_late:
            return test
    passed = [test for test in tests if test < entry.pushed]
    return passed[0] if passed and is_late and len(sides) == 1 else None


def _comparisons_with(history: WriteHistory, limit: int) -> dict[Site, int]:
    """Find the tests that always have the deadline on one side, and a cost on the other."""
    runs = defaultdict(list)
    for site, _, fields in history.events:
        if site.kind is SiteKind.TEST and len(site.operands) == len(fields) == 2:
            runs[site].append([held for _, held in fields])
    return {
        site: side
        for site, own in runs.items()
        if ORDERING.search(site.text) and _is_about_cost(history, site)
        for side in (0, 1)
        if all(run[side] == limit for run in own)
    }


def is_late_when_equal(comparison: str, side_of_limit: int) -> bool:
    """`time < t` and `time >= t` both count t itself as late. `time <= t` and `time > t` do not."""
    sign = ORDERING.search(comparison)
    assert sign is not None
    is_strict = not comparison.startswith("=", sign.end())
    return ((sign[0] == "<") == is_strict) == bool(side_of_limit)


def _is_about_cost(history: WriteHistory, test: Site) -> bool:
    name = history.followed.cost_name.rstrip("[]").rpartition(".")[2]
    return bool(name and re.search(rf"\b{re.escape(name)}\b", test.text))


def trail_of_answer(history: WriteHistory, claim: Claim) -> list[int]:
    """Follow the answer back from where it was printed, through returns and variables."""
    events, trail, names = history.events, list[int](), set[str]()
    for index in reversed(range(taken_at(history.taken[0]), len(events))):
        site, key, _ = events[index]
        if key or not _holds_answer(events[index], claim):
            if site.kind is SiteKind.WRITE and not key:
                names.discard(site.name)  # Its earlier values were overwritten here.
            continue
        if site.kind is SiteKind.RETURN:
            # A helper that the search calls for each move may return the same number by chance.
            is_source = site.function in names if trail else _runs_once(history, site)
        else:
            is_source = site.kind is SiteKind.WRITE and site.name in names
        if is_source:
            trail.append(index)
            is_whole = site.kind is SiteKind.RETURN  # A write's text is only its left side.
            names = names_in(site.text) if is_whole else history.names_used(index)
            if history.takes_on(site.line):
                break  # The answer is a field of the entry that was taken.
    return trail


def _runs_once(history: WriteHistory, site: Site) -> bool:
    return sum(each.site == site for each in history.events) == 1


def _holds_answer(event: Event, claim: Claim) -> bool:
    """A line of text may have the answer as its last number. A truth value is never one."""
    if event.site.text.lower() in ("true", "false"):
        return False
    texts = [str(held).strip() for _, held in event.fields]
    is_text = any(isinstance(held, str) for _, held in event.fields)
    if is_text and event.site.kind is SiteKind.RETURN and _BARE.search(event.site.text):
        return False  # The text was put together on another line.
    return any(claim.text == text or _NUMBER.findall(text)[-1:] == [claim.text] for text in texts)


def source_of_answer(history: WriteHistory, claim: Claim) -> int | None:
    trail = trail_of_answer(history, claim)
    return trail[-1] if trail else history.ending()


def answer_without_route(history: WriteHistory, claim: Claim) -> Blame | None:
    """The search rightly ran dry, and the program still gave a number."""
    ending, entries = source_of_answer(history, claim), history.entries
    if ending is None or history.truth.answer.cost is not None or not history.followed.is_alone:
        return None
    if 0 < (claim.cost or 0) <= 2 * len(history.maze.cells):
        return None  # This may be a true count of something, and not a value left from the start.
    if not all(each.looked and each.states for each in entries) or not history.end_cells:
        return None
    text = Message(
        "The search never reached the goal, and there is no route. "
        "But after line {line}, its answer was {answer}.",
        line=history.line(ending),
        answer=claim.text,
    )
    return Blame(text, history.line(ending), ending)


def misprinted_route(history: WriteHistory, winner: Entry | None) -> Blame | None:
    """The answer has the right cost, and a route that the judge does not accept."""
    is_best = winner and final_cost(history, winner) == history.truth.answer.cost
    if not (is_best and history.truth.problem.output.spells_route and history.followed.is_alone):
        return None
    if any(history.strays()):
        return None
    legal = [each for each in history.entries if each.states and each.cost is not None]
    if len({(each.cost or 0) - true_cost(each) for each in legal}) > 1:
        return None  # Some move was mispriced, so the program may hold another route to be best.
    text = Message(
        "The search reached the goal by a best route, but what was printed is not accepted. "
        "Look at how the route is stored, traced back and written out."
    )
    return Blame(text, None, len(history.events) - 1)


def final_cost(history: WriteHistory, entry: Entry) -> int | None:
    """Return the true cost of a legal chain, with its last step if the goal was never queued."""
    if not entry.states:  # A further search that began elsewhere has no true cost.
        return None
    if history.is_end(entry):
        return true_cost(entry)
    world = history.world
    if history.followed.is_backward:
        return min(
            (
                entry.states[step.state] + step.cost
                for start, cost in history.truth.record.starts(None)
                for step in world.steps_from(start, cost)
                if step.state is not None and step.state in entry.states
            ),
            default=None,
        )
    return min(
        (
            cost + step.cost
            for state, cost in entry.states.items()
            for step in world.steps_from(state, cost)
            if step.state is not None and world.is_goal(step.state)
        ),
        default=None,
    )
