"""How a case's states are packed into integers, with only the modes that its tiles can produce."""

import struct
from collections.abc import Container, Iterable, Iterator
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from desktop_app.engine import memory
from desktop_app.engine.memoised_steps import can_memoise, outcomes_in_a_mode
from desktop_app.engine.module import border_of, count_jumps, links_twins
from desktop_app.limits import MAX_NUMBER, MAX_STATES, MAX_WEIGHTED_STATES, check_states
from desktop_app.maze.maze import Case, Cell
from desktop_app.rules.checked import Checked, Piece, checked
from desktop_app.rules.model import Bound, Fault, Holds, Rules, Task, Variable
from desktop_app.text import Message

_TWIN_FLAGS = 256  # Each jump has this many bytes after a mode's cells, to count jumpers by tile.
_SPARE_HEAP = 2**16
CELLS_AN_OUTCOME = 64  # In a smaller maze, memoising an outcome costs more than it saves.


class LayoutKey(NamedTuple):
    """Everything that a layout depends on, so that the many cases of a file can share a few."""

    floors: int
    rows: int
    columns: int
    present: tuple[bool, ...]  # Whether the maze has each of `StateLayouts.watched`.
    counts: tuple[int, ...]  # How many cells each set of cells can hold.
    numbers: tuple[int, ...]  # The case's numbers that bound a variable.


class Field(NamedTuple):
    """One variable's part of the mode."""

    variable: Variable
    values: int  # How many values it can take.
    shift: int = 0  # Its lowest bit within the mode.
    base: int = 0
    initial: int = 0
    low: int = 0
    high: int = 0
    members: tuple[int, ...] = ()  # For a set of tiles, the tiles that get a bit.

    @property
    def mask(self) -> int:
        return (1 << (self.values - 1).bit_length()) - 1

    def value_in(self, mode: int) -> int:
        return self.base + (mode >> self.shift & self.mask)


class StateLayouts:
    def __init__(self, rules: Checked) -> None:
        self.checked, self.rules = rules, rules.rules
        self.header = memory.Header(self.rules)
        self.outcomes = outcomes_in_a_mode(self.rules) * can_memoise(rules)
        variables = self.rules.variables
        watched = {t for each in variables if each.holds is Holds.TILES for t in each.members}
        for each in (each for each in variables if each.holds in (Holds.FLAG, Holds.NUMBER)):
            pieces = (*rules.writers(each.name), *rules.readers(each.name))
            watched.update(tile for piece in pieces for tile in piece.tiles)
        self.watched = sorted(watched)  # A maze without one of these may have fewer modes.
        self._counted = tuple(each.members for each in variables if each.holds is Holds.CELLS)
        bounds = (bound for each in variables for bound in (each.low, each.high, each.starts))
        self.bounding = sorted({b.name for b in bounds if isinstance(b, Bound) and b.name})
        self._bounding = tuple(map(self.rules.numbers.index, self.bounding))
        self._cached = lru_cache(maxsize=1024)(lambda *shape: StateLayout(self, LayoutKey(*shape)))

    def for_case(self, case: Case) -> "StateLayout":
        """This is quick, and refuses nothing but a range that the case's numbers leave empty."""
        maze, cells = case.maze, case.maze.cells
        # In a file of tiny mazes, even an empty comprehension takes noticeable time.
        present = tuple(map(cells.__contains__, self.watched))
        counts = (
            tuple(sum(map(cells.count, each)) for each in self._counted) if self._counted else ()
        )
        numbers = self._bounding and tuple(map(case.numbers.__getitem__, self._bounding))
        return self._cached(
            maze.floors, maze.rows // maze.floors, maze.columns, present, counts, numbers
        )


@lru_cache(maxsize=256)
def layouts_of(rules: Rules) -> StateLayouts:
    return StateLayouts(checked(rules))


class StateLayout:
    def __init__(self, owner: StateLayouts, shape: LayoutKey) -> None:
        self._owner, self.rules, self.shape = owner, owner.rules, shape
        self.border = border = border_of(self.rules)
        self.width = shape.columns + 2 * border
        self.plane = self.width * (shape.rows + 2 * border)
        self._floor_border = max(abs(each.floors) for each in self.rules.directions)
        self.size = self.plane * (shape.floors + 2 * self._floor_border)
        self.top_left = self._floor_border * self.plane + border * self.width + border
        self._blocks = -(-self.size // 16)  # The kernel goes over the grid 16 cells at a time.
        self._template_bytes = -(-(self.size + _TWIN_FLAGS * count_jumps(self.rules)) // 16) * 16
        self.cell_bits = (self._template_bytes - 1).bit_length()
        self.cells = shape.floors * shape.rows * shape.columns
        self._present = {t for t, has in zip(owner.watched, shape.present, strict=True) if has}
        self.fields = tuple(self._fields())
        self.modes = prod(
            min(self.cells, field.values) if field.variable.holds is Holds.CELL else field.values
            for field in self.fields
        )
        self.most_states = self.cells * self.modes
        self._own = struct.Struct(f"<{len(self.rules.numbers) + len(self.rules.markers)}i")

    def index(self, cell: Cell) -> int:
        floor, row = divmod(cell[0], self.shape.rows)
        return self.top_left + floor * self.plane + row * self.width + cell[1]

    def cell(self, index: int) -> Cell:
        """The cell may lie just outside the maze."""
        floor, within = divmod(index, self.plane)
        row, column = divmod(within, self.width)
        top = (floor - self._floor_border) * self.shape.rows
        return top + row - self.border, column - self.border

    def mask_without(self, names: Container[str]) -> int:
        """Return the mask that clears these variables from a state."""
        fields = (field for field in self.fields if field.variable.name in names)
        return ~sum(field.mask << field.shift + self.cell_bits for field in fields)

    def _fields(self) -> Iterator[Field]:
        counts, shift = iter(self.shape.counts), 0
        for variable in self.rules.variables:
            match variable.holds:
                case _ if self.rules.task is Task.CONDITIONS:
                    field = Field(variable, 1)
                case Holds.FLAG | Holds.NUMBER:
                    field = self._counted_field(variable)
                case Holds.DIRECTION:
                    field = Field(variable, 4, high=3)
                case Holds.CELL:
                    field = Field(variable, self.size)
                case Holds.CELLS:  # 2**40 is past the limit too, and quick to compute.
                    field = Field(variable, 2 ** min(next(counts), 40))
                case Holds.TILES:
                    is_open = variable.name in self._owner.checked.adds_any_tile
                    members = tuple(t for t in variable.members if is_open or t in self._present)
                    field = Field(variable, 2 ** len(members), members=members)
            yield field._replace(shift=shift)
            shift += field.mask.bit_length()

    def _counted_field(self, variable: Variable) -> Field:
        """A variable that nothing in this maze changes, or nothing reads, has a single value."""
        numbers = dict(zip(self._owner.bounding, self.shape.numbers, strict=True))
        assert isinstance(variable.starts, Bound)
        low, initial, high = (
            b.value(numbers) for b in (variable.low, variable.starts, variable.high)
        )
        if not -MAX_NUMBER <= low <= initial <= high <= MAX_NUMBER:
            cause = Message(
                "'{name}' starts at {value}, outside its range of {low} to {high}",
                name=variable.name,
                value=initial,
                low=low,
                high=high,
            )
            raise Fault(variable.place, cause).error()
        rules, name = self._owner.checked, variable.name
        if self._any_runs(rules.writers(name)) and self._any_runs(rules.readers(name)):
            return Field(variable, high - low + 1, 0, low, initial, low, high)
        # Only derived rules can change such a number, and they are not held to its range.
        return Field(variable, 1, 0, initial, initial, -MAX_NUMBER - 1, MAX_NUMBER)

    def _any_runs(self, pieces: Iterable[Piece]) -> bool:
        return any(not p.tiles or not self._present.isdisjoint(p.tiles) for p in pieces)

    @cached_property
    def addresses(self) -> dict[str, int]:
        """Raises LimitError or MemoryError, before anything is allocated."""
        rules = self._owner.checked
        limit = MAX_WEIGHTED_STATES if rules.is_weighted else MAX_STATES
        check_states(self.cells, self.modes, limit)
        modes = 1 << sum(field.mask.bit_length() for field in self.fields)
        keys = modes << self.cell_bits
        places = self.size if self.rules.walker.leaves else self.cells
        states = places * prod(field.values for field in self.fields)
        outcomes = self._owner.outcomes * (self.cells >= CELLS_AN_OUTCOME * self._owner.outcomes)
        sizes = {
            "seen": keys,
            "opened": modes,
            "outcomes": 4 * outcomes * modes,
            "grid": self.size,
            "template": self._template_bytes,
            "twins": 64 * self._blocks * links_twins(rules),
            **{f"map{n}": 64 * self._blocks for n in range(len(self.rules.maps))},
            **{
                f"places{n}": self.size * (field.variable.holds is Holds.CELLS)
                for n, field in enumerate(self.fields)
            },
            "queue": 4 * (states + 1),  # A state is written before it is known to be new.
            "best": 4 * keys * rules.is_weighted,
            "heap": 16 * (2 * states + _SPARE_HEAP) * rules.is_weighted,
            "heap_end": memory.SPARE,
        }
        addresses, end = {}, memory.SEEN
        for name, size in sizes.items():
            addresses[name], end = end, end + -(-size // 16) * 16
        if end > memory.MOST_BYTES:
            raise MemoryError
        return addresses | {"mode_count": modes, "outcome_bytes": sizes["outcomes"], "end": end}

    @cached_property
    def _shared_header(self) -> bytes:
        shape, header = self.shape, self._owner.header
        values = self.addresses | shape._asdict()
        values |= {name: getattr(self, name) for name in ("width", "plane", "size", "top_left")}
        values |= {
            "bottom_right": self.index((shape.floors * shape.rows - 1, shape.columns - 1)),
            "blocks": self._blocks,
            "cell_bits": self.cell_bits,
            "cell_mask": (1 << self.cell_bits) - 1,
            "template_bytes": self._template_bytes,
            "case_bytes": header.size + self.cells,
            "remembered": self.mask_without(self.rules.forgotten),
        }
        bits = []
        for n, field in enumerate(self.fields):
            values |= {
                f"{name}{n}": getattr(field, name)
                for name in ("mask", "base", "initial", "low", "high")
            }
            values[f"whole{n}"] = field.mask  # `full()` compares a set with this.
            values[f"shift{n}"] = field.shift + self.cell_bits
            if field.variable.holds is Holds.TILES:
                bit = {tile: 1 << place for place, tile in enumerate(field.members)}
                values[f"whole{n}"] = sum(bit[tile] for tile in bit if tile in self._present)
                bits += [bit.get(tile, 0) for tile in range(len(self.rules.tiles) + 1)]
        offsets = [
            d.down * self.width + d.right + d.floors * self.plane for d in self.rules.directions
        ]
        words = [*(values[name] for name in header.shared), *offsets, *bits]
        return struct.pack(f"<{len(words)}i", *words)

    def header(self, case: Case) -> bytes:
        """Return the bytes that the kernel is given before the case's cells."""
        if not self._own.size:
            return self._shared_header
        return self._shared_header + self._own.pack(*case.numbers, *map(self.index, case.markers))
