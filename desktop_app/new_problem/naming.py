"""Naming the fields of a layout that are no sizes: as coordinates, numbers or letters."""

import keyword
import string
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.rows import compass_of
from desktop_app.problems.layout import AXES, SIZES, Layout, Line
from desktop_app.rules.scope import RESERVED

ANY_LETTER = string.ascii_letters + "^<>"  # What a field may be until the samples have been read.
MARKER_NAMES = ("start", "goal")
FACING = "facing"
_NUMBER_NAMES = "ktpqabcdefghijlmnorsuvwxyz"
# The variables and maps that the form's rules can bring.
_NAMES_IN_RULES = "box broken collected fire flipped heading keys leaps solid timer turned"


def usable_name(name: str) -> str:
    """A name from a sample gets a closing underscore if rules need it for something else."""
    taken = {*RESERVED, *MARKER_NAMES, *_NAMES_IN_RULES.split(), "cases", "row", "column", "floor"}
    return f"{name}_" if name in taken or keyword.iskeyword(name) else name


def fields_of(layout: Layout) -> list[str]:
    return [field for line in (*layout.before, *layout.after) for field in line]


def renamed(layout: Layout, names: Mapping[str, str]) -> Layout:
    def line_of(line: Line) -> Line:
        return tuple(names.get(field, field) for field in line)

    return layout._replace(
        before=tuple(map(line_of, layout.before)),
        after=tuple(map(line_of, layout.after)),
        pairs=tuple(map(line_of, layout.pairs)),
        numbers=line_of(layout.numbers),
        signed=line_of(layout.signed),
        letters=tuple((names.get(field, field), own) for field, own in layout.letters),
    )


def namings(fit: Fit) -> Iterator[Layout]:
    """Give each way to name the fields: as coordinates if they lie in the maze, or as numbers."""
    layout = _narrowed(fit)
    axes = AXES[not layout.has_floors :]
    orders = [axes, axes[::-1]] + [("row", "column", "floor")] * layout.has_floors
    firsts = (0, 1) if layout.cells.are_listed else (1, 0)
    for places in _pairs(layout) if layout.pairs else _places(layout, len(axes)):
        for first, order in product(firsts, orders):
            names = {
                field: f"{marker}.{axis}"
                for marker, fields in places.items()
                for field, axis in zip(fields, order, strict=True)
            }
            if _are_inside(fit, names, first):
                markers = tuple(names[f].partition(".")[0] for f in fields_of(layout) if f in names)
                marked = layout._replace(markers=tuple(dict.fromkeys(markers)), counts_from=first)
                yield _with_numbers(renamed(marked, names))
    if not layout.pairs:
        yield _with_numbers(layout)


def _narrowed(fit: Fit) -> Layout:
    """Keep only the signs and the letters that the samples call for."""
    layout = fit.layout
    signed = (name for name in layout.signed if any(c.values[name] < 0 for c in fit.cases))
    letters = (
        (name, _alphabet([ANY_LETTER[case.values[name]] for case in fit.cases]))
        for name, _ in layout.letters
    )
    return layout._replace(signed=tuple(signed), letters=tuple(letters))


def _alphabet(seen: Sequence[str]) -> str:
    """Guess a field's letters. A file needs two, so a lone letter gets its neighbour."""
    letters = set(seen)
    if len(letters) == 1:
        letters.add(ANY_LETTER[ANY_LETTER.index(seen[0]) % (len(ANY_LETTER) - 1) ^ 1])
    return compass_of(seen) or "".join(sorted(letters))


def _pairs(layout: Layout) -> Iterator[dict[str, Line]]:
    """Two pairs can be either way round. The matcher refuses a way that their names contradict."""
    if len(layout.pairs) <= len(MARKER_NAMES):
        for names in (MARKER_NAMES, MARKER_NAMES[::-1])[: len(layout.pairs)]:
            yield dict(zip(names, layout.pairs, strict=False))


def _places(layout: Layout, width: int) -> Iterator[dict[str, Line]]:
    """Give the runs of fields that could be the start and the goal, or only the start."""
    others = {*SIZES, *layout.signed, *dict(layout.letters)}
    lines = [tuple(f for f in line if f not in others) for line in (*layout.before, *layout.after)]
    for spare_comes_first in (False, True):
        runs = [
            line[at : at + width]
            for line in lines
            for at in range(len(line) % width * spare_comes_first, len(line) - width + 1, width)
        ]
        for some in filter(None, (runs[-2:], runs[:2], runs[:1])):
            yield dict(zip(MARKER_NAMES, some, strict=False))


def _are_inside(fit: Fit, names: Mapping[str, str], first: int) -> bool:
    side = {"row": 0, "column": 1, "floor": 2}
    return all(
        0 <= case.values[field] - first < case.sizes[side[name.partition(".")[2]]]
        for case in fit.cases
        for field, name in names.items()
    )


def _with_numbers(layout: Layout) -> Layout:
    numbers = tuple(f for f in fields_of(layout) if f not in SIZES and "." not in f)
    free = (name for name in _NUMBER_NAMES if name not in numbers)
    facing = next((name for name, letters in layout.letters if compass_of(letters)), None)
    names = {f: FACING if f == facing else next(free) for f in numbers if f.startswith("_")}
    return renamed(layout._replace(numbers=numbers), names)
