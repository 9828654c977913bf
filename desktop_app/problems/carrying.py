"""Carrying cases over to another version of their problem, character for character."""

from collections.abc import Sequence
from typing import TypeVar

from desktop_app.maze.maze import FLOOR, NO_TILE, Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.text import Message

_Value = TypeVar("_Value")


def _by_name(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """What each name that is kept was before. With as many as before, one was only renamed."""
    gone, come = ([n for n in a if n not in b] for a, b in ((old, new), (new, old)))
    renamed = dict(zip(come, gone, strict=True)) if len(gone) == len(come) else {}
    return {name: name for name in new if name in old} | renamed


def _carried(
    old: Sequence[str], values: Sequence[_Value], new: Sequence[str], usual: Sequence[_Value]
) -> tuple[_Value, ...]:
    before, known = _by_name(old, new), dict(zip(old, values, strict=True))
    return tuple(known[before[n]] if n in before else u for n, u in zip(new, usual, strict=True))


def carried(case: Case, old: Problem, new: Problem) -> Case:
    """A character that is no tile any more becomes floor."""
    table = old.encoding.translate(new.decoding).replace(bytes([NO_TILE]), bytes([FLOOR]))
    floors = case.maze.floors if new.layout.has_floors else 1
    maze = Maze(case.maze.rows, case.maze.columns, case.maze.cells.translate(table), floors)
    usual = new.new_case(maze)
    return Case(
        maze,
        _carried(old.layout.numbers, case.numbers, new.layout.numbers, usual.numbers),
        _carried(old.layout.markers, case.markers, new.layout.markers, usual.markers),
        case.name,
        case.note,
    )


def lost_in_carrying(cases: Sequence[Case], old: Problem, new: Problem) -> tuple[Message, ...]:
    lost = [
        Message("the tile '{character}'", character=tile.character)
        for number, tile in enumerate(old.rules.tiles)
        if tile.character not in new.alphabet and any(case.maze.has(number) for case in cases)
    ]
    was, now = old.layout, new.layout
    for before, after in ((was.numbers, now.numbers), (was.markers, now.markers)):
        kept = _by_name(before, after).values()
        lost += [Message("'{name}'", name=name) for name in before if name not in kept]
    if not now.has_floors and any(case.maze.floors > 1 for case in cases):
        lost.append(Message("floors"))
    return tuple(lost)
