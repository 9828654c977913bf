"""The meanings that the form offers for a character, and the tile that each becomes."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from desktop_app.problems.layout import Layout
from desktop_app.text import Message


class MeaningSpec(NamedTuple):
    text: Message
    picture: str
    # A ready-made tile's name, or the tile's keys. In those, {own} is its characters in quotes,
    # and {most} the form's allowance.
    tile: str | Mapping[str, str]
    amount: str = ""  # This is the usual promise of how many a maze has.


def _own(en: str, zh: str, picture: str, **keys: str) -> Mapping[str, str]:
    return {"name.en": en, "name.zh": zh, "picture": picture, **keys}


class Meaning(Enum):
    FLOOR = MeaningSpec(Message("Floor"), "floor", "floor")
    WALL = MeaningSpec(Message("Wall"), "wall", "wall")
    START = MeaningSpec(Message("Start"), "start", "start", "1")
    GOAL = MeaningSpec(Message("Goal"), "goal", "goal", "1")
    KEY = MeaningSpec(Message("Key"), "key", "key")
    DOOR = MeaningSpec(Message("Door, for the key in lower case"), "door", "door")
    GUARD = MeaningSpec(Message("Costs 1 extra"), "guard", "guard")
    TOLL = MeaningSpec(
        Message("Costs its digit extra"), "coin", {"picture": "coin", "extra": "int(tile)"}
    )
    BREAKABLE = MeaningSpec(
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
    TELEPORT = MeaningSpec(Message("Teleport, always taken"), "teleport", "teleport", "0 or 2")
    PORTAL = MeaningSpec(
        Message("Teleport, as a move of choice"), "teleport", {"picture": "teleport"}
    )
    LIFT = MeaningSpec(
        Message("Sends to the next floor, at no cost"),
        "teleport",
        _own("lift", "传送机", "teleport"),
    )
    ICE = MeaningSpec(
        Message("Ice, to slide across"),
        "ice",
        _own(
            "ice", "冰面", "ice", does="while grid[to] in {own} and not wall(to + dir): to += dir"
        ),
    )
    FIRE = MeaningSpec(Message("Fire or water that spreads"), "fire", "fire")
    TREASURE = MeaningSpec(
        Message("Thing to collect"),
        "dirt",
        _own("thing to collect", "要收集的物品", "dirt", does="collected |= {{to}}"),
        "..10",
    )
    BOX = MeaningSpec(Message("Box, to push"), "box", _own("box", "箱子", "box"), "1")
    TARGET = MeaningSpec(
        Message("Place for the box"), "target", _own("target", "目标位置", "target"), "1"
    )
    REFILL = MeaningSpec(
        Message("Resets a timer"), "timer", _own("reset", "重置点", "timer", does="timer = {most}")
    )
    SWITCH = MeaningSpec(Message("Switch that flips the doors"), "switch", "switch")
    OPEN_DOOR = MeaningSpec(Message("Door that starts open"), "gate-open", "open door")
    CLOSED_DOOR = MeaningSpec(Message("Door that starts closed"), "gate-shut", "closed door")
    VERTICAL_STAIR = MeaningSpec(
        Message("Turning stair, vertical"), "stair-vertical", "vertical stair"
    )
    HORIZONTAL_STAIR = MeaningSpec(
        Message("Turning stair, horizontal"), "stair-horizontal", "horizontal stair"
    )
    STONE = MeaningSpec(Message("Switches 2D and 3D"), "stone", "stone")
    SAPLING = MeaningSpec(Message("Only in 2D"), "sapling", "sapling")
    PLATFORM = MeaningSpec(Message("Only in 3D"), "platform", "platform")
    OTHER = MeaningSpec(Message("Something else"), "glyph", {})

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
