"""The types of the language, and which names a piece of code may use where it stands."""

from enum import Enum
from typing import NamedTuple

from desktop_app.rules.directions import SIDE_NAMES
from desktop_app.rules.model import Holds, Rules
from desktop_app.text import Message


class Type(Enum):
    NUMBER = Message("a number or a condition")
    TILE = Message("a tile")
    CELL = Message("a cell")
    DIRECTION = Message("a direction")
    MOVE = Message("a move")
    SET = Message("a set")
    MAP = Message("a map")


class Value(NamedTuple):
    """An expression in the kernel's terms. No text of the file's is in it."""

    text: str
    type: Type = Type.NUMBER
    is_flag: bool = False  # It can only be 0 or 1.


class Where(Enum):
    OUTPUT = 0
    SETUP = 1  # There is no walker yet.
    CELL = 2  # There is a cell, but no state yet.
    GOAL = 3
    LOOK = 4
    MOVE = 5
    TILE = 6
    ALWAYS = 7


_TYPE_OF = {
    Holds.FLAG: Type.NUMBER,
    Holds.NUMBER: Type.NUMBER,
    Holds.DIRECTION: Type.DIRECTION,
    Holds.CELL: Type.CELL,
    Holds.TILES: Type.SET,
    Holds.CELLS: Type.SET,
}
_SIZES = {"rows": Value("rows"), "columns": Value("columns")}
_BOARD = {
    **{name: Value(str(number), Type.DIRECTION) for number, name in enumerate(SIDE_NAMES)},
    "top_left": Value("top_left", Type.CELL),
    "bottom_right": Value("bottom_right", Type.CELL),
    "never": Value("NEVER"),
    "grid": Value("grid", Type.MAP),
}
_STANDING = {"at": Value("at", Type.CELL), "here": Value("grid[at]", Type.TILE)}
_STEP = {
    **_STANDING,
    "to": Value("to", Type.CELL),
    "tile": Value("grid[to]", Type.TILE),
    "dir": Value("way", Type.DIRECTION),
    "move": Value("move", Type.MOVE),
}
_ARRIVAL = "least(now + prepaid + cost, MAX_COST + 1)"  # It is always less than `never`.
_OWN = {
    Where.OUTPUT: {"cost": Value("cost")},
    Where.SETUP: {},
    Where.CELL: _STANDING,
    Where.GOAL: _STANDING,
    Where.LOOK: {"tile": Value("tile", Type.TILE)},
    Where.MOVE: _STEP,
    Where.TILE: {**_STEP, "tile": Value("tile", Type.TILE)},  # `tile` stays if `to` changes.
    Where.ALWAYS: {**_STEP, "cost": Value("cost"), "arrival": Value(_ARRIVAL)},
}
# A file may not give these names to its own things. Words added later must not join them.
RESERVED = frozenset({*_SIZES, *_BOARD, *_OWN[Where.ALWAYS], "floors", "size", "name", "moves"})


def names_at(rules: Rules, where: Where) -> dict[str, Value]:
    names = _SIZES | _OWN[where]
    names |= {name: Value(f"number{n}") for n, name in enumerate(rules.numbers)}
    if where is Where.OUTPUT:
        return names
    names |= _BOARD
    names |= {name: Value(f"marker{n}", Type.CELL) for n, name in enumerate(rules.markers)}
    names |= {each.name: Value(f"map{n}", Type.MAP) for n, each in enumerate(rules.maps)}
    if where not in (Where.SETUP, Where.CELL):
        for number, variable in enumerate(rules.variables):
            names[variable.name] = Value(
                f"value{number}", _TYPE_OF[variable.holds], variable.holds is Holds.FLAG
            )
    return names
