"""Generates the code that tries a state's steps in each pass, by the quickest safe method."""

from desktop_app.engine.jumps_and_dashes import clocks, jumping, may_stop_early
from desktop_app.engine.steps import Steps, inline, offset_of, when
from desktop_app.rules.checked import Checked
from desktop_app.rules.model import Move, Task
from desktop_app.rules.statements import indented
from desktop_app.text import Message

# Beyond this many lines in all, a loop over the directions saves more compiling than it costs.
_MOST_LINES_UNROLLED = 400
_MOST_WAYS_UNROLLED = 8
_MOST_WAYS_STRIDDEN = 24
_STRIDES_AT_ONCE = 4  # Their marks are read first, so that no read waits for a write.
_PURPOSES = ("FREE", "PAID")  # The index is the move's cost.


class Passes:
    def __init__(self, checked: Checked, steps: Steps) -> None:
        self._checked, self._rules, self._steps = checked, checked.rules, steps
        moves = self._rules.moves
        lines = sum(len(b) * len(m.directions) for b, m in zip(steps.bodies, moves, strict=True))
        self._is_short = lines <= _MOST_LINES_UNROLLED
        self._striding: dict[str, int] = {}  # The first move that can stride, in each pass.
        self.tables: dict[str, bytes] = {}
        for number, move in enumerate(moves):
            if self._can_stride(move):
                self._striding.setdefault(_PURPOSES[checked.costs_of(move).start], number)
            self.tables[f"ON{number}"] = bytes(tile in move.on for tile in range(256))
            self.tables[f"WAYS{number}"] = bytes(map(self._rules.directions.index, move.directions))

    @property
    def all_stride(self) -> bool:
        return len(self._striding) == len(self._rules.moves)

    def source(self) -> list[str]:
        rules, tries, catching_up, special, plain = self._rules, [], [], [], []
        if rules.task is Task.TIES:
            tries.append("origin = state")
        for number, move in enumerate(rules.moves):
            if number != rules.merged_wait:
                tries += self._tries(number, move)
        for purpose, number in self._striding.items():
            move = rules.moves[number]
            bits = (
                f"(template[(state & cell_mask) + {offset_of(each)}] & SPECIAL) << {bit}"
                for bit, each in enumerate(move.directions)
            )
            catching_up += when(
                f"purpose == {purpose}", [f"catch_up_on(purpose, {number}, WAYS{number})"]
            )
            special += when(f"move == {number}", [f"return {' | '.join(bits)}"])
            plain += inline(f"on_plain_tiles{number}(move)", self._steps.on_plain_tiles(move))
        return [
            *inline("expand(purpose)", tries),
            *inline("catch_up(purpose)", catching_up),
            *inline("special_ways(move)", special),
            *plain,
        ]

    def _can_stride(self, move: Move) -> bool:
        """Whether the move does the same in every direction on plain tiles, at a known cost.

        Striding queues states out of their turn, which only an approximate search would notice.
        """
        rules, checked = self._rules, self._checked
        if not rules.is_exact or checked.is_weighted or rules.task is Task.TIES:
            return False
        if any(each.reach for each in rules.moves) or move.stays or move.on:
            return False
        if move.rule.cost and len(checked[move.rule.cost].costs) > 1:
            return False
        return 0 < len(move.directions) <= _MOST_WAYS_STRIDDEN and not any(
            piece.can_fail or (piece.used | piece.changed) & {"to", "tile", "dir", "arrival"}
            for piece in checked.pieces_of([move.rule, *rules.always])
        )

    def _tries(self, number: int, move: Move) -> list[str]:
        costs = self._checked.costs_of(move)
        tests = ["purpose != FREE"] * (costs.start > 0) + ["purpose != PAID"] * (costs[-1] == 0)
        if move.on and move.directions:  # The step would refuse it too, but once for each way.
            tests.append(f"(purpose == LISTING or ON{number}[grid[state & cell_mask]])")
        body = self._one_by_one(number, move)
        for purpose, striding in self._striding.items():
            if striding == number:
                body = [
                    *when(f"purpose == {purpose}", self._strides(number, move)),
                    "else:",
                    *indented(body),
                ]
        if self._dashes_plainly(move):
            body = self._plain_dashes(number, move)
        return when(" and ".join(tests) or "True", body)

    def _strides(self, number: int, move: Move) -> list[str]:
        lines, offsets = ["_marks = 0"], list(map(offset_of, move.directions))
        for first in range(0, len(offsets), _STRIDES_AT_ONCE):
            some = list(enumerate(offsets[first : first + _STRIDES_AT_ONCE]))
            lines += [f"_mark{n} = seen[_moved + {offset}]" for n, offset in some]
            lines.append(f"_some = {' | '.join(f'_mark{n}' for n, _ in some)}")
            strides = [f"stride(_moved + {offset}, _mark{n})" for n, offset in some]
            # With many directions, most lead nowhere new, so even a mispredicted branch saves time.
            is_wide = len(offsets) > _MOST_WAYS_UNROLLED
            lines += ["_marks |= _some", *(when("_some & FRESH", strides) if is_wide else strides)]
        lines.append("put_off_if(_marks)")
        if not (self._rules.always or move.rule.needs or move.rule.does):
            return ["_moved = state", *lines]
        return [
            f"_moved = on_plain_tiles{number}({number})",
            *when("_moved >= 0", ["_moved = open_mode(_moved)", *lines]),
            "else:",
            "    put_off_if(SPECIAL)",  # A tile's rule may yet change what the others say.
        ]

    def _dashes_plainly(self, move: Move) -> bool:
        """Whether the move has a reach, and does nothing but go on over plain tiles."""
        rules, checked = self._rules, self._checked
        if rules.is_derived or checked.is_weighted or rules.walker.leaves:
            return False
        if rules.task is Task.TIES or not rules.is_exact:
            return False
        has_rules = move.on or move.rule.needs or move.rule.does or checked.pieces_of(rules.always)
        is_short = 0 < len(move.directions) <= _MOST_WAYS_UNROLLED
        costs_one = checked.costs_of(move) == range(1, 2)
        return bool(move.reach) and is_short and costs_one and not (has_rules or move.stays)

    def _plain_dashes(self, number: int, move: Move) -> list[str]:
        """If any dash meets a tile with a rule, all the dashes are made again in full."""
        dashes = [f"_marks |= plain_dash({offset_of(each)}, _reach)" for each in move.directions]
        return [
            "_marks = 0",
            *when("purpose == PAID", [f"_reach = {self._reach(move)}", *dashes]),
            *when("purpose != PAID or _marks & SPECIAL", self._looped(number, move)),
        ]

    def _one_by_one(self, number: int, move: Move) -> list[str]:
        if not move.directions:
            earlier = sum(not each.directions for each in self._rules.moves[:number])
            how = ", ".join(str(int(each)) for each in jumping(self._checked, move))
            return [f"jump(purpose, {number}, ON{number}, {earlier}, {how})"]
        ways = zip(self.tables[f"WAYS{number}"], move.directions, strict=True)
        unrolled = [self._try(number, move, str(way), offset_of(each)) for way, each in ways]
        if len(unrolled) == 1:
            return unrolled
        looped = self._looped(number, move)
        if self._is_short and len(unrolled) <= _MOST_WAYS_UNROLLED:
            return [*when("purpose == LISTING", looped), "else:", *indented(unrolled)]
        return looped

    def _looped(self, number: int, move: Move) -> list[str]:
        each = [f"_way = WAYS{number}[_n]", self._try(number, move, "_way", "offsets[_way]")]
        return [f"for _n in range({len(move.directions)}):", *indented(each)]

    def _try(self, number: int, move: Move, way: str, offset: str) -> str:
        if not move.reach:
            return f"make(purpose, {number}, {way}, (state & cell_mask) + {offset})"
        idle = (f"not mask{n}" for n in clocks(self._checked))
        may_stop = " and ".join([str(may_stop_early(self._checked, move)), *idle])
        site = self._site_of(move)
        varies = len(self._checked.costs_of(move)) > 1
        return f"dash(purpose, {number}, {way}, {self._reach(move)}, {may_stop}, {varies}, {site})"

    def _reach(self, move: Move) -> str:
        assert move.reach
        name = move.reach.name
        own = f"number{self._rules.numbers.index(name)}" if name else "0"
        return f"add({own}, {move.reach.constant}, {self._site_of(move)})"

    def _site_of(self, move: Move) -> int:
        return self._checked.site(move.place, Message("this move never ends"))
