"""Reading [state], [moves], [always], [maps] and [walker]."""

import re
from collections.abc import Callable
from typing import TypeVar

from desktop_app.limits import MAX_JUMP, MAX_MAPS, MAX_MOVES, MAX_VARIABLES
from desktop_app.problems.layout import Layout
from desktop_app.problems.reading.table import Table
from desktop_app.problems.reading.tiles import TileTable
from desktop_app.rules import directions
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Bound, Code, Holds, Map, Move, Role, Rules, Variable, Walker
from desktop_app.text import Message, Words

Part = TypeVar("Part")

_SET = re.compile(r"(set of (?:tiles|cells)) (.+)")
_WAYS = {
    **directions.NAMED,
    **{name: (way,) for name, way in zip(directions.SIDE_NAMES, directions.SIDES, strict=True)},
    **{f"within {reach}": directions.within(reach) for reach in range(1, MAX_JUMP + 1)},
    "twins": (),
}
_MOVE_KEYS = "by on reach needs cost does name says refuses"
# A problem with no rules need have no ends. It is never searched, but its promises are compiled.
_UNSHOWN_END = "top_left + up + down"
_SHOWN = {Holds.FLAG: 2, Holds.TILES: 3}  # How many texts name a value; otherwise one.


class RulesReader:
    def __init__(
        self, file: Table, layout: Layout, tiles: TileTable, taken: set[str], has_rules: bool
    ) -> None:
        self._file, self._layout, self._tiles, self._taken = file, layout, tiles, taken
        self._tables = [file, *tiles.kits()]
        self._has_rules = has_rules

    def rules(self, printed: tuple[Code, ...], promised: tuple[Code, ...]) -> Rules:
        moves = self._parts("moves", "by", MAX_MOVES, self._move)
        if not self._file.table("moves").data:
            moves.insert(0, self._move("step", Table({}, self._file.place)))
        always = (each.table("always") for each in self._tables if each.table("always").data)
        return Rules(
            self._tiles.tiles,
            self._tiles.kinds,
            tuple(moves),
            tuple(self._parts("state", "holds", MAX_VARIABLES, self._variable)),
            tuple(table.allow("needs does refuses").rule() for table in always),
            tuple(self._parts("maps", "", MAX_MAPS, self._map)),
            self._walker(self._file.table("walker")),
            self._layout.numbers,
            self._layout.markers,
            printed,
            promised,
        )

    def _parts(
        self, section: str, shorthand: str, limit: int, read: Callable[[str, Table], Part]
    ) -> list[Part]:
        """Read the file's entries, then those that ready-made tiles bring under other names."""
        parts: dict[str, Part] = {}
        for table in (each.table(section).at_most(limit) for each in self._tables):
            for name in table:
                if name not in parts:
                    if section == "moves":  # Rules quote a move's name, so it cannot clash.
                        table.check_name(name, name)
                    else:
                        table.new_name(name, name, self._taken)
                    parts[name] = read(name, table.table(name, shorthand))
        return list(parts.values())

    def _variable(self, name: str, table: Table) -> Variable:
        table.allow("holds starts name shown picture")
        text, title = table.text("holds"), table.words("name") or Words({"en": name})
        variable = Variable(name, table.place, Holds.FLAG, title, picture=table.picture("picture"))
        if is_set := _SET.fullmatch(text):
            table.allow("holds name shown picture")
            members = self._tiles.named(table, "holds", is_set[2])
            variable = variable._replace(holds=Holds(is_set[1]), members=members)
        elif ".." in text:
            low, high = (
                table.bound("holds", self._layout.numbers, end) for end in text.split("..", 1)
            )
            variable = variable._replace(holds=Holds.NUMBER, low=low, high=high)
        else:
            examples = {
                "0..k": Holds.NUMBER,
                "set of tiles a-j": Holds.TILES,
                "set of cells *": Holds.CELLS,
            }
            simple = {each.value: each for each in (Holds.FLAG, Holds.DIRECTION, Holds.CELL)}
            variable = variable._replace(holds=table.choice("holds", simple | examples))
        shown = tuple(filter(None, (item.words("shown") for item in table.items("shown"))))
        if len(shown) not in (0, count := _SHOWN.get(variable.holds, 1)):
            raise table.expected("shown", Message("a list of {count} texts", count=count))
        first = table.text("starts", "").strip() if variable.holds is Holds.DIRECTION else ""
        if letters := self._layout.letters_of(first):
            starts = _direction_of_letter(table, first, letters)
            return variable._replace(starts=starts, shown=shown, given_by=first)
        return variable._replace(starts=self._first_value(variable, table), shown=shown)

    def _first_value(self, variable: Variable, table: Table) -> Bound | Code | None:
        match variable.holds:
            case Holds.FLAG:
                return Bound(int(table.flag("starts")))
            case Holds.NUMBER:
                numbers = self._layout.numbers
                return table.bound("starts", numbers) if "starts" in table else variable.low
            case Holds.DIRECTION:
                return None if table.text("starts", "any") == "any" else table.code("starts")
            case Holds.CELL:
                if "starts" not in table:
                    raise table.expected("starts", Message("a cell, such as \"first('B')\""))
                return table.code("starts")
        return Bound(0)

    def _move(self, name: str, table: Table) -> Move:
        if name in _MOVE_KEYS.split():
            raise table.fault("", Message("a move has a name, and its own table: [moves.NAME]"))
        ways, on = self._directions(name, table.allow(_MOVE_KEYS)), self._tiles.named(table, "on")
        if ("on" in table or not ways) and not on:
            raise table.expected("on", Message("the tiles that the move can be made from"))
        if "reach" in table and ways in ((), (directions.STAY,)):
            raise table.fault("reach", Message("only a move with a direction has a reach"))
        reach = table.bound("reach", self._layout.numbers) if "reach" in table else None
        if reach and not reach.name and reach.constant < 1:
            raise table.expected("reach", Message("at least {least}", least=1))
        title = table.words("name") or Words({"en": name})
        return Move(name, table.place, title, ways, table.rule(), on, reach)

    def _directions(self, name: str, table: Table) -> tuple[Direction, ...]:
        pairs = table.data.get("by")
        if not isinstance(pairs, list):
            return table.choice("by", _WAYS, name if name in _WAYS else "sides")
        if pairs and all(map(_is_offset, pairs)):
            return tuple(dict.fromkeys(Direction(*pair) for pair in pairs))
        what = Message(
            "a name, or a list such as [[0, 1], [-2, 0]], of numbers up to {most}", most=MAX_JUMP
        )
        raise table.expected("by", what)

    def _map(self, name: str, table: Table) -> Map:
        if "each" in table:
            code = table.allow("each picture").code("each")
            return Map(name, each=code, picture=table.picture("picture"))
        if "spreads_from" not in table.allow("spreads_from through each picture"):
            raise table.fault("", Message("a map needs 'spreads_from' or 'each'"))
        kinds = self._tiles.kinds
        through = tuple(tile for kind in kinds if kind.role is not Role.WALL for tile in kind.tiles)
        if "through" in table:
            through = self._tiles.named(table, "through")
        return Map(
            name, self._tiles.named(table, "spreads_from"), through, None, table.picture("picture")
        )

    def _walker(self, table: Table) -> Walker:
        table.allow("start goal may_start start_cost picture misses")
        ends = [self._end(table, role) for role in (Role.START, Role.GOAL)]
        if self._tiles.leaves and ends[1]:
            raise table.fault("goal", Message("the goal is the outside, and cannot be given again"))
        return Walker(
            ends[0],
            ends[1],
            table.code("may_start"),
            table.code("start_cost"),
            self._tiles.leaves,
            table.picture("picture", "walker"),
            table.words("misses"),
        )

    def _end(self, table: Table, role: Role) -> Code | None:
        name = role.value
        if name in table:
            return table.code(name)
        if name in self._layout.markers:
            return Code(name, table.place.inside(name))
        is_outside = role is Role.GOAL and self._tiles.leaves
        if is_outside or any(kind.role is role for kind in self._tiles.kinds):
            return None
        if not self._has_rules:
            return Code(_UNSHOWN_END, table.place.inside(name))
        cause = Message(
            "nothing is the {end}: make a tile \"{end}\", or give '{end}' under [walker]", end=name
        )
        raise (table if table.data else self._file.table("tiles")).fault("", cause)


def _direction_of_letter(table: Table, name: str, letters: str) -> Code:
    """Write code that turns a letter's index into the direction that it stands for."""
    sides = directions.sides_spelt(letters)
    if not sides:
        cause = Message(
            "only the letters of NESW, URDL or ^>v< are known as directions; "
            "for others, write: up if {name} == 0 else ...",
            name=name,
        )
        raise table.fault("starts", cause)
    *others, last = (directions.SIDE_NAMES[directions.SIDES.index(side)] for side in sides)
    tests = "".join(f"{side} if {name} == {index} else " for index, side in enumerate(others))
    return Code(tests + last, table.place.inside("starts"))


def _is_offset(pair: object) -> bool:
    if not isinstance(pair, list) or len(pair) != 2:
        return False
    return all(type(n) is int and abs(n) <= MAX_JUMP for n in pair)
