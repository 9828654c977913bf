"""What a character can be said to be, and what that comes to in a problem's file."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from desktop_app.problems.layout import Layout
from desktop_app.text import Message


class Spec(NamedTuple):
    text: Message
    picture: str
    # A ready-made tile's name, or the tile's keys. In those, {own} is its characters in quotes,
    # and {most} the form's allowance.
    tile: str | Mapping[str, str]
    amount: str = ""  # The promise that it comes with.


def _own(en: str, zh: str, picture: str, **keys: str) -> Mapping[str, str]:
    return {"name.en": en, "name.zh": zh, "picture": picture, **keys}


class Meaning(Enum):
    FLOOR = Spec(Message("Floor"), "floor", "floor")
    WALL = Spec(Message("Wall"), "wall", "wall")
    START = Spec(Message("Start"), "start", "start", "1")
    GOAL = Spec(Message("Goal"), "goal", "goal", "1")
    KEY = Spec(Message("Key"), "key", "key")
    DOOR = Spec(Message("Door, for the key in lower case"), "door", "door")
    GUARD = Spec(Message("Costs 1 extra"), "guard", "guard")
    TOLL = Spec(Message("Costs its digit extra"), "coin", {"picture": "coin", "extra": "int(tile)"})
    BREAKABLE = Spec(
        Message("Breakable wall"),
        "brick",
        _own(
            "breakable wall",
            "可打破的墙",
            "brick",
            after="rubble",
            needs="broken < {most}",
            does="broken += 1",
        ),
    )
    TELEPORT = Spec(Message("Teleport, always taken"), "teleport", "teleport", "0 or 2")
    PORTAL = Spec(Message("Teleport, as a move of choice"), "teleport", {"picture": "teleport"})
    LIFT = Spec(
        Message("Sends to the next floor, at no cost"),
        "teleport",
        _own("lift", "传送机", "teleport"),
    )
    ICE = Spec(
        Message("Ice, to slide across"),
        "ice",
        _own(
            "ice", "冰面", "ice", does="while grid[to] in {own} and not wall(to + dir): to += dir"
        ),
    )
    FIRE = Spec(Message("Fire or water that spreads"), "fire", "fire")
    TREASURE = Spec(
        Message("Thing to collect"),
        "dirt",
        _own("thing to collect", "要收集的物品", "dirt", does="collected |= {{to}}"),
        "..10",
    )
    BOX = Spec(Message("Box, to push"), "box", _own("box", "箱子", "box"), "1")
    TARGET = Spec(Message("Place for the box"), "target", _own("target", "目标位置", "target"), "1")
    REFILL = Spec(
        Message("Resets a timer"), "timer", _own("reset", "重置点", "timer", does="timer = {most}")
    )
    SWITCH = Spec(Message("Switch that flips the doors"), "switch", "switch")
    OPEN_DOOR = Spec(Message("Door that starts open"), "gate-open", "open door")
    CLOSED_DOOR = Spec(Message("Door that starts closed"), "gate-shut", "closed door")
    VERTICAL_STAIR = Spec(Message("Turning stair, vertical"), "stair-vertical", "vertical stair")
    HORIZONTAL_STAIR = Spec(
        Message("Turning stair, horizontal"), "stair-horizontal", "horizontal stair"
    )
    STONE = Spec(Message("Switches 2D and 3D"), "stone", "stone")
    SAPLING = Spec(Message("Only in 2D"), "sapling", "sapling")
    PLATFORM = Spec(Message("Only in 3D"), "platform", "platform")
    OTHER = Spec(Message("Something else"), "glyph", {})

    @property
    def is_family(self) -> bool:
        """Whether several characters with this meaning still differ, as keys do."""
        return self.name in ("KEY", "DOOR", "TOLL", "TELEPORT", "PORTAL")


def meanings_for(layout: Layout) -> list[Meaning]:
    return [each for each in Meaning if each is not Meaning.LIFT or layout.has_floors]


class Group(NamedTuple):
    """Characters with one meaning."""

    characters: str  # As a key of [tiles]: "a-j" is ten.
    meaning: Meaning
    amount: str = ""  # How many of each a maze has, as a range.
    written: str = ""  # The number that stands for it in the input, if that is no one character.

    @property
    def shown(self) -> str:
        return self.written or self.characters


COUNTS = {
    "": Message("any number"),
    "1": Message("exactly one"),
    "..1": Message("at most one"),
    "1..": Message("at least one"),
    "2": Message("exactly two"),
    "0 or 2": Message("none or two"),
    "..10": Message("up to ten"),
}
