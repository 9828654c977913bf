"""Our own problem: keys, stairs and 2D/3D in one maze."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Group, Problem, Promises
from desktop_app.rules.dimensions import Dimensions
from desktop_app.rules.keys import Keys
from desktop_app.rules.rules import Rules
from desktop_app.rules.stairs import Stairs
from desktop_app.text import Message

_KEYS = Keys("abcdefghij")

MIXED = Problem(
    id="mixed",
    source="Mazesmith",
    title=Message("Mixed Maze"),
    summary=Message(
        "Keys open their doors, stairs turn every minute, and stones switch between 2D and 3D. "
        "The cell beyond a stair is entered as by any other step."
    ),
    characters={
        Tile.FLOOR: ".",
        Tile.WALL: "#",
        Tile.START: "S",
        Tile.GOAL: "T",
        Tile.STAIR_VERTICAL: "|",
        Tile.STAIR_HORIZONTAL: "-",
        Tile.SAPLING: "2",
        Tile.PLATFORM: "3",
        **_KEYS.characters,
        Tile.STONE: "@",
    },
    rules=Rules((_KEYS, Stairs(), Dimensions())),
    framing=Framing(),
    promises=Promises(single=(Tile.START,)),
    group=Group.LAST_RESORT,
)
