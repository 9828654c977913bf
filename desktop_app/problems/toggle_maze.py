"""AtCoder Beginner Contest 420, problem D."""

from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Problem, Promises
from desktop_app.rules.rules import Rules
from desktop_app.rules.toggles import Toggles
from desktop_app.text import Message

TOGGLE_MAZE = Problem(
    id="abc420d",
    source="ABC 420 D",
    title=Message("Toggle Maze"),
    summary=Message(
        "Only open doors can be entered. Every step onto a switch closes the open doors and opens "
        "the closed ones, whether you want it or not."
    ),
    characters={
        Tile.FLOOR: ".",
        Tile.WALL: "#",
        Tile.START: "S",
        Tile.GOAL: "G",
        Tile.OPEN_GATE: "o",
        Tile.SHUT_GATE: "x",
        Tile.SWITCH: "?",
    },
    rules=Rules((Toggles(),)),
    framing=Framing(one_case=True),
    promises=Promises(largest_side=500, most_cases=1),
)
