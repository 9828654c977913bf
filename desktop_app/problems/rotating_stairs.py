"""HDU 1180, Rotating Stairs."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Group, Problem, Promises
from desktop_app.problems.units import MINUTES
from desktop_app.rules.rules import Rules
from desktop_app.rules.stairs import Stairs
from desktop_app.text import Message

ROTATING_STAIRS = Problem(
    id="hdu1180",
    source="HDU 1180",
    title=Message("Rotating Stairs"),
    summary=Message(
        "Every stair turns after each minute. One that lies along your move carries you to the "
        "cell beyond it, in one minute. You never stand on a stair, but you may wait for it."
    ),
    characters={
        Tile.FLOOR: ".",
        Tile.WALL: "*",
        Tile.START: "S",
        Tile.GOAL: "T",
        Tile.STAIR_VERTICAL: "|",
        Tile.STAIR_HORIZONTAL: "-",
    },
    rules=Rules((Stairs(),)),
    framing=Framing(),
    promises=Promises(largest_side=20, has_route=True),
    unit=MINUTES,
    group=Group.CORE,
)
