"""Carrying cases from one problem to another by what their tiles mean."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop_app.maze.maze import Case
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Problem
from desktop_app.text import Message


class Conversion(NamedTuple):
    cases: list[Case]
    lost: tuple[Message, ...]  # Names of the tiles that had no counterpart and became floor.


def convert(cases: Sequence[Case], source: Problem, target: Problem) -> Conversion:
    converted = []
    lost: set[Tile] = set()
    foreign = [tile for tile in source.characters if tile not in target.characters]
    for case in cases:
        renaming: dict[Tile, Tile] = {}
        present = [tile for tile in foreign if case.maze.has(tile)]
        for mechanic in target.rules.mechanics if present else ():
            renaming |= mechanic.renaming(case.maze)
        dropped = [tile for tile in present if renaming.get(tile, tile) not in target.characters]
        lost.update(dropped)
        maze = case.maze.replacing(renaming | dict.fromkeys(dropped, Tile.FLOOR))
        if source.framing.deadline == target.framing.deadline:
            converted.append(replace(case, maze=maze))
        else:
            converted.append(replace(target.new_case(maze), name=case.name))
    return Conversion(converted, tuple(source.rules.tile_name(tile) for tile in sorted(lost)))
