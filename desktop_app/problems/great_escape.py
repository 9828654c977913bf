"""HDU 1429, Great Escape."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Group, Problem, Promises
from desktop_app.problems.units import MINUTES
from desktop_app.rules.keys import Keys
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

_KEYS = Keys("abcdefghij")

GREAT_ESCAPE = Problem(
    id="hdu1429",
    source="HDU 1429",
    title=Message("Great Escape"),
    summary=Message(
        "Step on a key to take it. It opens every door with its letter and is never used up. "
        "Reach the goal strictly before minute t: arriving at t is too late."
    ),
    characters={Tile.FLOOR: ".", Tile.WALL: "*", Tile.START: "@", Tile.GOAL: "^"}
    | _KEYS.characters,
    rules=Rules((_KEYS,)),
    framing=Framing(deadline=True, blank_between=True),
    promises=Promises(smallest_side=2, largest_side=20),
    unit=MINUTES,
    group=Group.CORE,
)
