"""HDU 1242, Rescue."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Problem, Promises
from desktop_app.problems.units import MINUTES
from desktop_app.rules.guards import Guards
from desktop_app.rules.rules import Rules
from desktop_app.text import Message


def _output(moves: bytes | None) -> str:
    if moves is None:
        return "Poor ANGEL has to stay in the prison all his life."
    return str(len(moves))


RESCUE = Problem(
    id="hdu1242",
    source="HDU 1242",
    title=Message("Rescue"),
    summary=Message(
        "A step takes one minute, and a step onto a guard takes two. There may be several starts; "
        "the one that reaches the goal soonest counts."
    ),
    characters={Tile.FLOOR: ".", Tile.WALL: "#", Tile.START: "r", Tile.GOAL: "a", Tile.GUARD: "x"},
    rules=Rules((Guards(),)),
    framing=Framing(),
    promises=Promises(largest_side=200, single=(Tile.GOAL,)),
    output=_output,
    unit=MINUTES,
)
