"""Explains a program whose parts differ on which number is the row. All else follows from that."""

import re
from collections import Counter
from itertools import combinations

from desktop_app.maze.maze import Cell
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.history import WriteHistory, taken_at
from desktop_app.watcher.record import Site, SiteKind

_INDEX = re.compile(r"\[([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]")
_LEAST_JUMPS = 3


def crossed_indices(history: WriteHistory) -> Blame | None:
    """Blame an array that the search indexes by the same two variables, in both orders.

    This does not depend on how the cells were read, which such a slip may have turned over.
    """
    if not history.followed.is_alone:
        return None  # A table of the distances between several searches is filled both ways.
    firsts: dict[Site, int] = {}
    for at in range(taken_at(history.taken[0]), len(history.events)):
        site, key, _ = history.events[at]
        if site.kind in (SiteKind.READ, SiteKind.WRITE) and len(set(key)) > 1:
            firsts.setdefault(site, at)
    indices = {site: _indices_of(site) for site in firsts}
    usage = Counter(indices.values())
    for pair in combinations(firsts, 2):
        rare, usual = sorted(pair, key=lambda site: usage[indices[site]])
        is_same_array = (rare.name, rare.function) == (usual.name, usual.function)
        if is_same_array and _are_swapped(indices[rare], indices[usual]):
            text = Message(
                "Line {line} uses {element}, but line {other} uses {usual}: "
                "two indices are swapped in one of them.",
                line=rare.line,
                element=words.code(rare.text),
                other=usual.line,
                usual=words.code(usual.text),
            )
            return Blame(text, rare.line, firsts[rare])
    return None


def _indices_of(site: Site) -> tuple[str, ...]:
    return tuple(_INDEX.findall(site.text.replace(" ", "")))


def _are_swapped(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    differing = [a for a, b in zip(one, other, strict=False) if a != b]
    is_variable = not any(map(words.is_literal, differing))
    return sorted(one) == sorted(other) and len(differing) == 2 and is_variable


def crossed_push(history: WriteHistory) -> Blame | None:
    """Blame the first push whose cell is the one that its move tested, but transposed."""
    for entry in history.entries if history.maze.floors == 1 else ():
        parent = history.parent(entry)
        if (
            parent
            and entry.aimed
            and entry.cell == entry.aimed[::-1] != entry.aimed
            and not entry.states
            and all(each.cell != entry.aimed for each in history.children(parent))
        ):
            text = Message(
                "{move} passed its tests, but line {line} queued {cell}, "
                "with row and column swapped.",
                move=words.move(history, parent, entry.aimed),
                line=history.line(entry.pushed),
                cell=words.place(history.maze, entry.cell),
            )
            return Blame(text, history.line(entry.pushed), entry.pushed)
    return None


def crossed_entries(history: WriteHistory) -> Blame | None:
    """Blame a search whose every jump would be a move, if its row and column changed places."""
    is_near, moves = history.terrain.is_near, [(history.parent(e), e) for e in history.entries]
    jumps = [(a, b) for a, b in moves if a and not is_near(a.cell, b.cell)]
    if len(jumps) < _LEAST_JUMPS or not all(is_near(a.cell, b.cell[::-1]) for a, b in jumps):
        return None
    if len({history.line(b.pushed) for _, b in jumps}) > 1 or history.maze.floors > 1:
        return None
    before, after = jumps[0]
    text = Message(
        "From {origin}, line {line} queued {cell}. Row and column are swapped there, "
        "or after line {take} takes an entry.",
        origin=words.place(history.maze, before.cell),
        line=history.line(after.pushed),
        cell=words.place(history.maze, after.cell),
        take=history.line(taken_at(before)),
    )
    return Blame(text, history.line(after.pushed), after.pushed)


def crossed_ends(history: WriteHistory, used: Cell, goal: Cell, event: int) -> Blame | None:
    """Blame an ending that took the mirror image of the goal for the goal.

    A search from a start that is swapped mirrors the right one, so either line may be wrong.
    """
    if used != goal[::-1] or max(goal) <= 1 or history.maze.floors > 1:
        return None  # Beside the corner, many other slips give the same numbers.
    if not history.is_seen_queued(history.entries[0]):
        return None
    line, start = history.line(event), history.line(history.entries[0].pushed)
    text = Message(
        "Row and column are swapped, either in the goal that line {line} uses "
        "or in the start that line {start} queued.",
        line=line,
        start=start,
    )
    return Blame(text, line, event)
