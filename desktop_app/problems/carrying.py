"""Carrying cases over to another version of their problem, character for character."""

from collections.abc import Sequence

from desktop_app.maze.maze import FLOOR, NO_TILE, Case, Maze
from desktop_app.problems.layout import carried_number
from desktop_app.problems.problem import Problem
from desktop_app.problems.resizing import with_fixed_floors
from desktop_app.text import Message


def _by_name(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """What each name that is kept was before. With as many as before, one was only renamed."""
    gone, come = ([n for n in a if n not in b] for a, b in ((old, new), (new, old)))
    renamed = dict(zip(come, gone, strict=True)) if len(gone) == len(come) else {}
    return {name: name for name in new if name in old} | renamed


def _numbers(case: Case, old: Problem, new: Problem) -> dict[str, int | None]:
    """The values of the numbers that are kept, by their new names. None cannot be written now."""
    known = dict(zip(old.layout.numbers, case.numbers, strict=True))
    return {
        name: carried_number(known[was], old.layout, was, new.layout, name)
        for name, was in _by_name(old.layout.numbers, new.layout.numbers).items()
    }


def carried(case: Case, old: Problem, new: Problem) -> Case:
    """A character that is no tile any more becomes floor."""
    table = old.encoding.translate(new.decoding).replace(bytes([NO_TILE]), bytes([FLOOR]))
    floors = case.maze.floors if new.layout.has_floors else 1
    maze = Maze(case.maze.rows, case.maze.columns, case.maze.cells.translate(table), floors)
    maze = with_fixed_floors(new, maze)
    usual = new.new_case(maze)
    numbers = {name: n for name, n in _numbers(case, old, new).items() if n is not None}
    cells = dict(zip(old.layout.markers, map(maze.area.nearest, case.markers), strict=True))
    names = _by_name(old.layout.markers, new.layout.markers)
    markers = {name: cells[was] for name, was in names.items()}
    return Case(
        maze,
        tuple(map(numbers.get, new.layout.numbers, usual.numbers)),
        tuple(map(markers.get, new.layout.markers, usual.markers)),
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
    if was.letters or was.signed or now.letters:
        unfit = (
            name for case in cases for name, n in _numbers(case, old, new).items() if n is None
        )
        lost += [Message("'{name}'", name=name) for name in dict.fromkeys(unfit)]
    most = now.fixed_floors if now.has_floors else 1
    if most and any(case.maze.floors > most for case in cases):
        lost.append(Message("floors"))
    return tuple(lost)
