"""Baekjoon 1194."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Problem, Promises
from desktop_app.rules.keys import Keys
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

_KEYS = Keys("abcdef")

SIX_KEYS = Problem(
    id="boj1194",
    source="BOJ 1194",
    title=Message("Six Keys"),
    summary=Message(
        "Step on a key to take it. It opens every door with its letter and is never used up. "
        "There may be several goals; the nearest counts."
    ),
    characters={Tile.FLOOR: ".", Tile.WALL: "#", Tile.START: "0", Tile.GOAL: "1"}
    | _KEYS.characters,
    rules=Rules((_KEYS,)),
    framing=Framing(one_case=True),
    promises=Promises(largest_side=50, most_cases=1, single=(Tile.START,)),
)
