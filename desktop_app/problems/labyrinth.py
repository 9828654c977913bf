"""CSES 1193, Labyrinth."""

from desktop_app.maze.maze import Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Framing, Problem, Promises
from desktop_app.rules.mechanic import DIRECTIONS
from desktop_app.rules.rules import Rules
from desktop_app.text import Message

_LETTERS = "UDLR"  # In the order of DIRECTIONS.
_SPELLING = bytes.maketrans(bytes(DIRECTIONS.keys()), _LETTERS.encode("ascii"))
_STEPS = dict(zip(_LETTERS, DIRECTIONS.values(), strict=True))


def _output(moves: bytes | None) -> str:
    return "NO" if moves is None else f"YES\n{len(moves)}\n{moves.translate(_SPELLING).decode()}"


def _fault(maze: Maze, expected: str, printed: str) -> Message | None:
    ours, theirs = expected.split(), printed.split()
    if len(theirs) != len(ours) or theirs[:2] != ours[:2]:
        return Message("Another shortest route would do, but more than the route differs.")
    return _fault_of_route(maze, theirs[2], len(ours[2])) if theirs[2:] else None


def _fault_of_route(maze: Maze, route: str, length: int) -> Message | None:
    if len(route) != length:
        return Message("The length is right, but its route has another length.")
    row, column = next(maze.find(Tile.START))
    for number, letter in enumerate(route, 1):
        if letter not in _STEPS:
            return Message("Step {number} of its route is not L, R, U or D.", number=number)
        row, column = row + _STEPS[letter][0], column + _STEPS[letter][1]
        if maze[row, column] is Tile.WALL:
            return Message("Step {number} of its route hits a wall or the edge.", number=number)
    return None if maze[row, column] is Tile.GOAL else Message("Its route misses the goal.")


LABYRINTH = Problem(
    id="cses1193",
    source="CSES 1193",
    title=Message("Labyrinth"),
    summary=Message(
        "A plain maze with walls and nothing else. The output also spells a route in the letters "
        "L, R, U and D; any shortest one is right."
    ),
    characters={Tile.FLOOR: ".", Tile.WALL: "#", Tile.START: "A", Tile.GOAL: "B"},
    rules=Rules(()),
    framing=Framing(one_case=True),
    promises=Promises(largest_side=1000, most_cases=1),
    output=_output,
    checker=_fault,
)
