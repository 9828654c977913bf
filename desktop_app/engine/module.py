"""The kernel and one problem's rules, put together as a WebAssembly module."""

import ast
import re
from collections.abc import Callable, Collection
from functools import cache

from desktop_app import limits
from desktop_app.engine import memory
from desktop_app.engine.memoised_steps import can_memoise, memoised_source, outcomes_in_a_mode
from desktop_app.engine.passes import Passes
from desktop_app.engine.steps import Steps, inline
from desktop_app.engine.wat import Names, compile_to_wat
from desktop_app.rules.checked import Checked
from desktop_app.rules.directions import STAY, Direction
from desktop_app.rules.model import Bound, Code, Holds, Role, Rules, Task
from desktop_app.rules.statements import indented, out_of_range
from desktop_app.rules.syntax import syntax_tree
from desktop_app.shipped import read_resource
from desktop_app.text import Message

QUESTIONS = ("list_steps", "list_looks", "test_goal", "follow")  # These ask about one state.
EXPORTS = ("run", *QUESTIONS)
_FRESH, _JUMPY = 4, 64  # These must match the kernel's marks.
_PLAIN_MARK, _SPECIAL_MARK = 36, 17  # The kernel's FRESH | PLAIN, and FRESH_SPECIAL | SPECIAL.


@cache
def _kernel() -> list[ast.stmt]:
    files = ("engine/kernel.py", "engine/library.py")
    return [node for name in files for node in syntax_tree(read_resource(name)).body]


def border_of(rules: Rules) -> int:
    """Return the width of the OUTSIDE border, which is as far as one step can overshoot."""
    return max(max(abs(each.down), abs(each.right)) for each in rules.directions)


def result_words(rules: Rules) -> int:
    """A result holds the cost, the number of states, the printed values and a flag per promise."""
    return 2 + len(rules.printed) + len(rules.promised)


def module_text(checked: Checked, *, retraces: bool) -> str:
    """Without `retraces`, the module finds answers but no routes, and compiles sooner."""
    rules, steps = checked.rules, Steps(checked)
    passes = Passes(checked, steps)
    header = memory.Header(rules)
    only_strides = passes.all_stride and not any(kind.is_special for kind in rules.kinds)
    recalls = can_memoise(checked) and not only_strides
    lines = [
        *steps.source(),
        *passes.source(),
        *(memoised_source(checked) if recalls else ()),
        *rules_source(checked),
    ]
    tables = tables_of(checked) | passes.tables
    addresses = {name: memory.TABLES + 256 * index for index, name in enumerate(tables)}
    assert max(addresses.values()) < memory.HEADER
    lines += [f"{name}: Bytes" for name in tables]
    constants = _constants(checked) | header.arrays | addresses
    constants |= {"HEADER_BYTES": header.size, "RETRACES": int(retraces)}
    constants |= {"RECALLS": int(recalls), "ALL_STRIDE": int(passes.all_stride)}
    source = [*_kernel(), *syntax_tree("\n".join(lines)).body]
    data = {addresses[name]: table for name, table in tables.items()}
    return compile_to_wat(source, Names(constants, header.fields, memory.KEPT), EXPORTS, data)


def rules_source(checked: Checked) -> list[str]:
    """Generate every function that depends on the rules, except the steps."""
    return [*_variables(checked), *_walker(checked), *_maps(checked)]


def _constants(checked: Checked) -> dict[str, int]:
    rules = checked.rules
    dashes = any(move.reach for move in rules.moves)
    shared = {
        name: value
        for module in (memory, limits)
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int)
    }
    own = {
        "seen": memory.SEEN,
        "firsts": memory.FIRSTS,
        "counts": memory.COUNTS,
        "COUNTS_TILES": "count()" in checked.used,
        "STEP_BYTES": 4 * memory.STEP_WORDS,
        "RESULT_BYTES": 4 * result_words(rules),
        "OUTSIDE": len(rules.tiles),
        "BORDER": border_of(rules),
        "WAYS": max(1, sum(len(move.directions) for move in rules.moves)),
        "SPREADS_BETWEEN_FLOORS": Direction(0, 0, 1) in rules.directions,
        "OUTCOME_BYTES": 4 * outcomes_in_a_mode(rules),
        "FILLED_MAPS": sum(each.each is not None for each in rules.maps),
        "START_FACINGS": 4 ** sum(variable.starts is None for variable in rules.variables),
        "STARTS_ON_TILES": rules.walker.start is None,
        "ENDS_ARE_TILES": checked.ends_are_tiles,
        "GOAL_IS_A_CELL": bool(_goal_cell(checked)),
        "LEAVES": rules.walker.leaves,
        "IS_WEIGHTED": checked.is_weighted,
        "HAS_FREE_PASS": dashes or any(0 in checked.costs_of(move) for move in rules.moves),
        "DASHES": dashes,
        "JUMPS": count_jumps(rules),
        "LINKS_TWINS": links_twins(checked),
        "FINDS_TIES": rules.task is Task.TIES,
        "FORGETS": bool(rules.forgotten),
        "MERGED_WAIT": -1 if rules.merged_wait is None else rules.merged_wait,
        "STAY": rules.directions.index(STAY),
        "ORDER": rules.order.value,
    }
    return shared | {name: int(value) for name, value in own.items()}


def count_jumps(rules: Rules) -> int:
    return sum(not move.directions for move in rules.moves)


def links_twins(checked: Checked) -> bool:
    return bool(_linked_tiles(checked))


def _linked_tiles(checked: Checked) -> Collection[int]:
    """Return the tiles whose twins the rules may ask for."""
    rules = checked.rules
    if not checked.used.isdisjoint(("twin()", "first()")):
        return range(len(rules.tiles) + 1)
    return _jumpy_tiles(rules)


def _jumpy_tiles(rules: Rules) -> set[int]:
    return {tile for move in rules.moves if not move.directions for tile in move.on}


def tables_of(checked: Checked) -> dict[str, bytes]:
    rules = checked.rules
    outside, by_character = len(rules.tiles), rules.by_character

    def of_tiles(value: Callable[[str], int], other: int) -> bytes:
        return bytes([value(tile.character) for tile in rules.tiles]).ljust(256, bytes([other]))

    def among(tiles: Collection[int]) -> bytes:
        return bytes(tile in tiles for tile in range(256))

    def turned(turn: Callable[[Direction], Direction]) -> bytes:
        return bytes(rules.directions.index(turn(each)) for each in rules.directions)

    leaving = [outside] * rules.walker.leaves
    enterable = {*range(outside), *leaving}.difference(rules.walls)
    special = {
        tile
        for kind in rules.kinds
        if kind.is_special or kind.role is Role.GOAL
        for tile in kind.tiles
    }
    kinds = {tile: number for number, kind in enumerate(rules.kinds) for tile in kind.tiles}
    jumpy = _jumpy_tiles(rules)

    def mark(tile: int) -> int:
        usual = _SPECIAL_MARK if tile in special else _PLAIN_MARK * (tile in enterable)
        return usual and usual | _JUMPY * (tile in jumpy)

    tables = {
        "KINDS": bytes(kinds.get(tile, 255) for tile in range(256)),
        "MARKS": bytes(map(mark, range(256))),
        "IS_SPECIAL": among(special),
        "IS_WALL": among([*rules.walls, outside]),
        "IS_BARRED": among(set(range(256)) - enterable),
        "IS_START": among(range(outside) if rules.walker.start else rules.with_role(Role.START)),
        "IS_GOAL": among([*rules.goals, *leaving]),
        "LOWER": of_tiles(lambda c: by_character.get(c.lower(), outside), outside),
        "UPPER": of_tiles(lambda c: by_character.get(c.upper(), outside), outside),
        "DIGITS": of_tiles(lambda c: "0123456789".find(c) + 1, 0),
        "IS_VERTICAL": bytes(bool(each.down and not each.right) for each in rules.directions),
        "OPPOSITE": turned(lambda each: each.opposite),
        "TURNED_RIGHT": turned(lambda each: each.turned_right),
        "TURNED_LEFT": turned(lambda each: each.turned_right.turned_right.turned_right),
        "IS_LINKED": among(_linked_tiles(checked)),
    }
    for number, each in enumerate(rules.maps):
        tables[f"SOURCES{number}"] = among(each.sources)
        tables[f"THROUGH{number}"] = bytes(_FRESH * has for has in among(each.through))
    for number, variable in enumerate(rules.variables):
        tables[f"MEMBERS{number}"] = among(variable.members)
    return tables


def _variables(checked: Checked) -> list[str]:
    """A flag or a number is kept as its distance from `base`. A mask of 0 leaves it out."""
    arrays, unpacked, packed = [], [], ["0"]
    for n, variable in enumerate(checked.rules.variables):
        is_counted = variable.holds in (Holds.FLAG, Holds.NUMBER)
        shifted = f"state >> shift{n} & mask{n}"
        unpacked.append(
            f"value{n} = base{n} + ({shifted})" if is_counted else f"value{n} = {shifted}"
        )
        packed.append(
            f"(value{n} - base{n} & mask{n}) << shift{n}" if is_counted else f"value{n} << shift{n}"
        )
        arrays += [f"bits{n}: Words", f"places{n}: Bytes"]
    return [
        *arrays,
        *inline("unpack(state)", unpacked),
        *inline("pack()", [f"return {' | '.join(packed)}"]),
        *inline("first_state(facings)", [*_first_values(checked), "return pack() | at"]),
    ]


def _first_values(checked: Checked) -> list[str]:
    lines, free = [], 0
    for n, variable in enumerate(checked.rules.variables):
        match variable.starts:
            case Bound():
                lines.append(f"value{n} = initial{n}")
            case Code() as code:
                lines.append(f"value{n} = {checked[code].text}")
                if variable.holds is Holds.DIRECTION:
                    cause = out_of_range(variable)
                    site = checked.site(code.place, cause)
                    lines += [
                        f"if value{n} >= {checked.rules.directions.index(STAY)}:",
                        f"    fail({site})",
                    ]
            case None:
                lines.append(f"value{n} = facings >> {2 * free} & 3")
                free += 1
    return lines


def _goal_cell(checked: Checked) -> str:
    """Return the code for the goal's cell if that is a marker or a corner, or else ""."""
    goal = checked.rules.walker.goal
    found = goal and re.fullmatch(
        r"\(at == (top_left|bottom_right|marker\d+)\)", checked[goal].text
    )
    return found[1] if found else ""


def _walker(checked: Checked) -> list[str]:
    rules, walker = checked.rules, checked.rules.walker

    def text(code: Code | None, usual: str) -> str:
        return checked[code].text if code else usual

    cost = "0"
    if walker.start_cost:
        cause = Message("a cost must be from 0 to {limit:,}", limit=limits.MAX_COST)
        site = checked.site(walker.start_cost.place, cause)
        cost = f"paid_on(0, {checked[walker.start_cost].text}, {site})"
    goal = [
        "at = state & cell_mask",
        "unpack(state)",
        f"return {text(walker.goal, 'IS_GOAL[grid[at]]')}",
    ]
    looks = ["unpack(state)"]
    for number, kind in enumerate(rules.kinds):
        for look, (code, _) in enumerate(kind.looks, 1):
            looks += [f"if KINDS[tile] == {number} and {checked[code].text}:", f"    return {look}"]
    results = [
        f"word[address + {4 * n}] = {checked[code].text}"
        for n, code in enumerate((*rules.printed, *rules.promised))
    ]
    return [
        *inline("start_cell()", [f"return {text(walker.start, '0')}"]),
        *inline("goal_cell()", [f"return {_goal_cell(checked) or 0}"]),
        *inline("may_start()", [f"return {text(walker.may_start, '1')}"]),
        *inline("start_cost()", [f"return {cost}"]),
        *inline("is_goal(state)", goal),
        *inline("look_of(state, tile)", [*looks, "return 0"]),
        *inline("write_printed(address)", results[: len(rules.printed)]),
        *inline("write_promised(address)", results[len(rules.printed) :]),
    ]


def _maps(checked: Checked) -> list[str]:
    rules = checked.rules
    prepared = [
        f"number_cells(places{n}, MEMBERS{n})"
        for n, variable in enumerate(rules.variables)
        if variable.holds is Holds.CELLS
    ]
    filling: list[list[str]] = []
    for n, each in enumerate(rules.maps):
        if each.each:
            prepared.append(f"fill(map{n}, 0, 4 * size)")
            filling.append([f"if which == {len(filling)}:", *indented(checked[each.each].lines)])
        else:
            prepared.append(f"spread(map{n}, SOURCES{n}, THROUGH{n})")
    return [
        *(f"map{n}: Words" for n in range(len(rules.maps))),
        *inline("prepare()", prepared),
        *inline("fill_cell(which)", [line for lines in filling for line in lines]),
    ]
