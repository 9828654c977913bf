"""HDU 1885, Key Task (CERC 2007)."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Group, Problem, Promises
from desktop_app.rules.keys import Keys
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

_KEYS = Keys("byrg")


def _output(moves: bytes | None) -> str:
    if moves is None:
        return "The poor student is trapped!"
    return f"Escape possible in {len(moves)} steps."  # The judge says "1 steps" too.


KEY_TASK = Problem(
    id="hdu1885",
    source="HDU 1885",
    title=Message("Key Task"),
    summary=Message(
        "Step on a blue, yellow, red or green key to take it. It opens every door of its colour "
        "and is never used up. There may be any number of goals; the nearest counts."
    ),
    characters={Tile.FLOOR: ".", Tile.WALL: "#", Tile.START: "*", Tile.GOAL: "X"}
    | _KEYS.characters,
    rules=Rules((_KEYS,)),
    framing=Framing(blank_after=True, terminated=True),
    promises=Promises(largest_side=100, single=(Tile.START,), has_goal=False),
    output=_output,
    group=Group.CORE,
)
