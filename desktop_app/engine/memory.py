"""The layout of the kernel's memory, and the constants that it shares with Python."""

from desktop_app.rules.model import Holds, Rules

PAGE = 2**16
MOST_BYTES = 2**31 - PAGE  # Every address must be a positive 32-bit integer.
GROWTH = 2**20
SPARE = 64  # The kernel writes an entry or so beyond an address that it has checked.

KEPT = {
    name: 4 * index
    for index, name in enumerate(
        """
        work phase fault cases case result wants_route given given_time room log
        map cursor turns has_start head tail free level level_end heap_top goal cost may_be_at_goal
        has_tie recalls must_learn log_end entry steps_end first
        state now wanted wanted_cost listed lists_all skips is_goal ways ways_end
        """.split()  # noqa: SIM905
    )
}
LOOKS = 0x100  # For each tile, which of its looks `list_looks` found.
FIRSTS = 0x200
COUNTS = 0xA00  # For each tile, how many cells have it.
PUT_OFF = 0xC00  # States of one chunk that have a tile with a rule beside them.
TABLES = 0x1000  # Constants of the problem, 256 bytes each.
HEADER = 0x6000  # The current case's `Header`, which state_layout.py fills in.
WAYS_GIVEN, LIST, LIST_END = 0x9000, 0xA000, 0x1F000  # `follow` and `list_steps` use these.
SEEN = 0x20000  # Arrays that grow with the case begin here. A constant address saves an addition.

STEP_WORDS = 6
LOG_WORDS = 4

NOBODY = -0x10000  # This stands for no state.
NO_ROUTE, NO_START = -1, -2  # These stand in for a cost.
NO_MEMORY, TOO_COSTLY = -1, -2  # These stand in for a fault's site.
NEVER = 2**30  # This is above any cost, and leaves room for a rule to add to it.

# These say why a step is refused. Refusing rules are numbered from FIRST_RULE.
WALL, EDGE, WRONG_TILE, FIRST_RULE = 1, 2, 3, 4

_FIELDS = """
    floors rows columns width plane size blocks top_left bottom_right cell_bits cell_mask
    remembered mode_count template_bytes case_bytes grid template opened queue best heap
    heap_end twins outcomes outcome_bytes
""".split()  # noqa: SIM905
_OF_A_VARIABLE = ("shift", "mask", "base", "initial", "low", "high", "whole", "places")


class Header:
    """The words before a case's cells: first what mazes of one shape share, then its own."""

    def __init__(self, rules: Rules) -> None:
        variables = range(len(rules.variables))
        self.shared = [
            *_FIELDS,
            *(f"{field}{n}" for n in variables for field in _OF_A_VARIABLE),
            *(f"map{n}" for n in range(len(rules.maps))),
        ]
        self.fields = {name: HEADER + 4 * index for index, name in enumerate(self.shared)}
        end = HEADER + 4 * len(self.shared)
        self.arrays = {"offsets": end}
        end += 4 * len(rules.directions)
        for number, variable in enumerate(rules.variables):
            if variable.holds is Holds.TILES:
                self.arrays[f"bits{number}"] = end
                end += 4 * (len(rules.tiles) + 1)
        own = [f"number{n}" for n in range(len(rules.numbers))]
        own += [f"marker{n}" for n in range(len(rules.markers))]
        self.fields |= {name: end + 4 * index for index, name in enumerate(own)}
        self.size = end + 4 * len(own) - HEADER
        assert HEADER + self.size <= WAYS_GIVEN
