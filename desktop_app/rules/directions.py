"""The directions in which a move can go."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple


class Direction(NamedTuple):
    down: int
    right: int
    floors: int = 0

    @property
    def turned_right(self) -> "Direction":
        return Direction(self.right, -self.down, self.floors)

    @property
    def opposite(self) -> "Direction":
        return Direction(-self.down, -self.right, -self.floors)


UP, DOWN, LEFT, RIGHT = Direction(-1, 0), Direction(1, 0), Direction(0, -1), Direction(0, 1)
SIDES = (UP, DOWN, LEFT, RIGHT)
SIDE_NAMES = ("up", "down", "left", "right")
STAY = Direction(0, 0)
_SPELLINGS = ("NSWE", "nswe", "UDLR", "udlr", "^v<>")  # Each is in the order of SIDES.


def sides_spelt(letters: str) -> tuple[Direction, ...]:
    """The side that each letter stands for, or nothing if they are not the usual letters."""
    spelling = next((each for each in _SPELLINGS if set(letters) <= set(each)), "")
    return tuple(SIDES[spelling.index(letter)] for letter in letters) if spelling else ()


def within(reach: int) -> tuple[Direction, ...]:
    """Return the offsets to the other cells of a square around the walker, the four sides first."""
    square = (Direction(*pair) for pair in product(range(-reach, reach + 1), repeat=2))
    return tuple(each for each in dict.fromkeys([*SIDES, *square]) if each != STAY)


NAMED = {
    "sides": SIDES,
    "eight": within(1),
    "six": (*SIDES, Direction(0, 0, -1), Direction(0, 0, 1)),
    "knight": tuple(each for each in within(2) if abs(each.down * each.right) == 2),
    "stay": (STAY,),
}


def numbered(used: Iterable[Direction]) -> tuple[Direction, ...]:
    """Return the sides, STAY, the used directions, and all their rotations and opposites."""
    directions = dict.fromkeys([*SIDES, STAY, *used])
    for each in list(directions):
        for _ in range(4):
            each = each.turned_right
            directions |= dict.fromkeys([each, each.opposite])
    return tuple(directions)
