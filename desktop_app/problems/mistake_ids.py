"""The ids of the classic mistakes. A problem file uses them as the keys of [mistakes].

The mistakes themselves are defined in mistakes/kinds, which reading a file must not import.
"""

from enum import StrEnum

from desktop_app.rules.model import Rules


class MistakeId(StrEnum):
    FLAT_COSTS = "flat-costs"
    PLAIN_QUEUE = "plain-queue"
    FREE_START = "free-start"
    FREE_GOAL = "free-goal"
    PAY_AGAIN = "pay-again"
    DEADLINE = "deadline"
    MISS_LAST = "miss-last"
    MISS_WALL = "miss-wall"
    WALL_START = "wall-start"
    FIRST_START = "first-start"
    OPEN_START = "open-start"
    CLOSED_START = "closed-start"
    MUST_MOVE = "must-move"
    EARLY_GOAL = "early-goal"
    WALL_GOAL = "wall-goal"
    ONE_WAY = "one-way"
    NO_SENDING = "no-sending"
    SWAP_SIZES = "swap-sizes"
    SWAP_COORDINATES = "swap-coordinates"
    SHIFT_COORDINATES = "shift-coordinates"
    BARE_COST = "bare-cost"
    COUNT_CELLS = "count-cells"
    FREE_EXIT = "free-exit"
    REVERSE_ROUTE = "reverse-route"
    SWAP_ROUTE = "swap-route"
    FORGET = "forget-{variable}"
    USE_UP = "use-up-{variable}"
    FREEZE = "freeze-{variable}"
    KEEP = "keep-{variable}"
    FIX = "fix-{variable}"
    CROSS = "cross-{variable}"
    OFF_BY_ONE_VARIABLE = "off-by-one-{variable}"
    DROP = "drop-{move}"
    FORCE = "force-{move}"
    MERGE = "merge-{move}"
    NARROW = "narrow-{move}"
    SHORT = "short-{move}"
    FULL = "full-{move}"
    IGNORE = "ignore-{map}"
    FLOOD = "flood-{map}"
    BLOCK = "block-{map}"
    PIERCE = "pierce-{map}"
    FIRST = "first-{map}"
    OFF_BY_ONE_MAP = "off-by-one-{map}"

    @property
    def subject(self) -> str:
        """The word in the id's braces, or "" if it has none."""
        return self.partition("{")[2].removesuffix("}")

    def about(self, name: str) -> str:
        """Return the id with the name of a variable, move or map filled in."""
        return self.format(variable=name, move=name, map=name)


def mistake_ids(rules: Rules) -> list[str]:
    """Return every id that a classic mistake could have under these rules."""
    subjects = {
        "": [""],
        "variable": [each.name for each in rules.variables],
        "move": [each.name for each in rules.moves],
        "map": [each.name for each in rules.maps],
    }
    return [each.about(name) for each in MistakeId for name in subjects[each.subject]]
