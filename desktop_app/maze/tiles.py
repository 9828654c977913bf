"""What a cell can be. Characters belong to a problem's format, not to the tile."""

from enum import IntEnum


class Tile(IntEnum):
    """One byte a cell. The numbers are never stored, so they are free to change."""

    FLOOR = 0
    WALL = 1
    START = 2
    GOAL = 3
    STONE = 4
    SAPLING = 5
    PLATFORM = 6
    STAIR_VERTICAL = 7
    STAIR_HORIZONTAL = 8
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9 = range(9, 19)
    DOOR_0, DOOR_1, DOOR_2, DOOR_3, DOOR_4, DOOR_5, DOOR_6, DOOR_7, DOOR_8, DOOR_9 = range(19, 29)
    OPEN_GATE = 29  # As drawn: a switch flips it.
    SHUT_GATE = 30
    SWITCH = 31
    GUARD = 32


PLAIN_TILES = (Tile.FLOOR, Tile.WALL, Tile.START, Tile.GOAL)
KEYS = tuple(Tile(Tile.KEY_0 + number) for number in range(10))
DOORS = tuple(Tile(Tile.DOOR_0 + number) for number in range(10))

# What a tile becomes when the maze is given a quarter turn.
TURNED = {Tile.STAIR_VERTICAL: Tile.STAIR_HORIZONTAL, Tile.STAIR_HORIZONTAL: Tile.STAIR_VERTICAL}
