"""Generates the code for one step of each move, in the kernel's dialect."""

from desktop_app.engine.memory import EDGE, FIRST_RULE, WALL, WRONG_TILE
from desktop_app.limits import MAX_COST
from desktop_app.rules.checked import Checked
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Code, Holds, Kind, Move, Rule, Rules
from desktop_app.rules.statements import indented
from desktop_app.text import Message

_BAD_COST = Message("a cost must be from 0 to {limit:,}", limit=MAX_COST)


def refusing_rules(rules: Rules) -> list[Rule]:
    """Return the rules in the order of their refusal numbers, which begin at FIRST_RULE."""
    return [*(m.rule for m in rules.moves), *(kind.rule for kind in rules.kinds), *rules.always]


def inline(signature: str, body: list[str]) -> list[str]:
    return ["@inline", f"def {signature}:", *indented(body)]


def when(test: str, body: list[str]) -> list[str]:
    return [f"if {test}:", *indented(body)]


def offset_of(direction: Direction) -> str:
    terms = zip(direction, ("width", "1", "plane"), strict=True)
    return f"({' + '.join(f'{count} * {unit}' for count, unit in terms if count) or 0})"


def _refuse(test: str, reason: int | str) -> list[str]:
    return when(test, [f"return -{reason}"])


class Steps:
    def __init__(self, checked: Checked, *, for_kernel: bool = True) -> None:
        """Only the kernel lists events and watches for a goal. A package's C++ does neither."""
        self._for_kernel = for_kernel
        self._checked, self._rules = checked, checked.rules
        self._names = frozenset(variable.name for variable in self._rules.variables)
        self.bodies = [self._step(*each) for each in enumerate(self._rules.moves)]

    def source(self) -> list[str]:
        moves = self._rules.moves
        steps = [line for n, body in enumerate(self.bodies) for line in when(f"move == {n}", body)]
        changing = sum(1 << n for n, move in enumerate(moves) if self._changed(move) & self._names)
        purpose = "purpose, " if self._for_kernel else ""
        return [
            *inline(f"step({purpose}move, way, state, target)", steps),
            *inline("changes_mode(move)", [f"return {changing} >> move & 1"]),
        ]

    def on_plain_tiles(self, move: Move) -> list[str]:
        """Generate the state after a move whose rules ignore its target, still at the old cell."""
        lines = ["at = state & cell_mask", "unpack(state)", f"cost = {int(not move.rule.cost)}"]
        for rule in (move.rule, *self._rules.always):
            lines += self._rule(rule, FIRST_RULE)
        return [*lines, "return pack() | at"]

    def _changed(self, move: Move) -> frozenset[str]:
        return self._checked.changed_by(self._checked.rules_of(move))

    # A step runs the move's rule, then the entered tile's rule, then the `always` rules.

    def _step(self, number: int, move: Move) -> list[str]:
        rules = self._rules
        events = ["crossed = 0", "eventful = 0"] if self._for_kernel else []
        lines = ["at = state & cell_mask", "to = target", *events, "cost = 0"]
        if move.on:
            lines += _refuse(f"not ON{number}[grid[at]]", WRONG_TILE)
        lines += ["unpack(state)", *([] if move.rule.cost else ["cost = 1"])]
        lines += self._rule(move.rule, FIRST_RULE + number)
        if not move.stays:
            lines += self._entering()
        if move.reach:
            lines += ["full_cost = cost", *when("is_prepaid", ["cost = 0"])]
        first = FIRST_RULE + len(rules.moves) + len(rules.kinds)
        for reason, rule in enumerate(rules.always, first):
            lines += self._rule(rule, reason)
        if "to" in self._changed(move):
            lines += self._no_wall("to != at and " * move.stays + "IS_BARRED[grid[to]]")
        if not self._changed(move) & self._names:
            return [*lines, "return state - at + to"]
        return [*lines, *self._range_checks(move), "return pack() | to"]

    def _rule(self, rule: Rule, reason: int) -> list[str]:
        checked, lines = self._checked, []
        for code in rule.needs:
            lines += _refuse(f"not {checked[code].text}", reason)
        if rule.cost:
            lines += self._paying(rule.cost)
        for code in rule.does:
            lines += [f"reason = {reason}", *checked[code].lines]
        return lines

    def _paying(self, code: Code) -> list[str]:
        piece = self._checked[code]
        if piece.costs[-1] < MAX_COST // 100:  # Its sum with any other costs cannot overflow.
            return [f"cost += {piece.text}"]
        return [f"cost = paid_on(cost, {piece.text}, {self._checked.site(code.place, _BAD_COST)})"]

    def _no_wall(self, test: str) -> list[str]:
        return _refuse(test, f"({EDGE} if grid[to] == OUTSIDE else {WALL})")

    def _entering(self) -> list[str]:
        kinds = list(enumerate(self._rules.kinds))
        lines = ["tile = grid[to]"]
        carrying = [(number, kind.carries) for number, kind in kinds if kind.carries]
        event = ["crossed = to"] if self._for_kernel else []
        for index, (number, code) in enumerate(carrying):
            test = f"{'el' * (index > 0)}if KINDS[tile] == {number} and {self._checked[code].text}:"
            lines += [test, *indented([*event, "to += offsets[way]", "tile = grid[to]"])]
        lines += self._no_wall("IS_BARRED[tile]")
        if self._for_kernel and self._checked.ends_are_tiles:
            lines.append("kept.may_be_at_goal |= IS_GOAL[tile]")
        first = FIRST_RULE + len(self._rules.moves)
        ruled = [(number, kind) for number, kind in kinds if kind.is_special or kind.rule.says]
        for index, (number, kind) in enumerate(ruled):
            test = f"{'el' * (index > 0)}if KINDS[tile] == {number}:"
            lines += [test, *indented(self._tile_rule(kind, first + number))]
        return lines

    def _tile_rule(self, kind: Kind, reason: int) -> list[str]:
        """A tile that does something is an event only when that changes something."""
        lines = self._rule(kind.rule, reason)
        if not (self._for_kernel and kind.rule.says) or kind.carries:
            return lines
        if not kind.rule.does:
            return ["eventful = to", *lines]
        return [
            *when("purpose == LISTING", ["eventful = to", "unchanged = pack() | to"]),
            *lines,
            *when("purpose == LISTING and pack() | to == unchanged", ["eventful = 0"]),
        ]

    def _range_checks(self, move: Move) -> list[str]:
        lines = []
        for n, variable in enumerate(self._rules.variables):
            has_range = variable.holds in (Holds.NUMBER, Holds.DIRECTION)
            if has_range and variable.name in self._changed(move):
                lines += when(f"value{n} < low{n} or value{n} > high{n}", [f"fail(site{n})"])
        return lines
