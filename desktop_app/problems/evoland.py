"""BNU 49102, Evoland."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Group, Problem, Promises
from desktop_app.rules.dimensions import Dimensions
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

EVOLAND = Problem(
    id="bnu49102",
    source="BNU 49102",
    title=Message("Evoland"),
    summary=Message(
        "The world starts in 2D. Saplings can be entered only in 2D, platforms only in 3D. "
        "On a time stone you may switch between the two, for free. The goal counts in either."
    ),
    characters={
        Tile.FLOOR: ".",
        Tile.WALL: "#",
        Tile.START: "0",
        Tile.GOAL: "1",
        Tile.STONE: "@",
        Tile.SAPLING: "2",
        Tile.PLATFORM: "3",
    },
    rules=Rules((Dimensions(),)),
    framing=Framing(counted=True),
    promises=Promises(smallest_side=2, largest_side=100, most_cases=30, most_of={Tile.STONE: 12}),
    group=Group.CORE,
)
