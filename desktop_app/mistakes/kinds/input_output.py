"""Mistakes in reading the input, and in printing what the search has rightly found."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from desktop_app.maze.maze import FLOOR, Case
from desktop_app.mistakes.kinds.rewrite import changed, incidental, made, rewritten, text_of
from desktop_app.mistakes.mistake import Lesson, Mistake
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Code, Move
from desktop_app.text import Message

# This rule finds where a step lands if the cells are cut into rows of the wrong length.
_STEP_AS_MISCUT = """
_index = row(at) * columns + column(at)
_row = _index // rows + row(to) - row(at)
_column = _index % rows + column(to) - column(at)
if not (0 <= _row < columns and 0 <= _column < rows):
    reject()
_index = _row * rows + _column
to = at
while row(to) != _index // columns:
    to += down if row(to) < _index // columns else up
while column(to) != _index % columns:
    to += right if column(to) < _index % columns else left
"""

_OTHER_PLACE = Message("the program looks at other cells than the input means")
_SEVERAL_SOURCES = Lesson(
    Message("there are several, and the answer depends on another one"),
    Message("queue all of them before the search begins"),
)


def taking_the_first(problem: Problem) -> Iterator[Mistake]:
    for name, tile in _several(problem):
        text = Message("only the first {tile} counts", tile=problem.rules.tiles[tile].name)
        misread = partial(_with_one, tile, bytes.find)
        own = MistakeId.FIRST_START if name == "start" else MistakeId.FIRST.about(name)
        yield made(problem, own, text, _SEVERAL_SOURCES)._replace(misread=misread)


def taking_the_last(problem: Problem) -> Iterator[Mistake]:
    for name, tile in _several(problem):
        text = Message("only the last {tile} counts", tile=problem.rules.tiles[tile].name)
        misread = partial(_with_one, tile, bytes.rfind)
        yield made(problem, f"last-{name}", text, _SEVERAL_SOURCES)._replace(misread=misread)


def _several(problem: Problem) -> Iterator[tuple[str, int]]:
    """Yield the start and the sources of maps, if a maze may have more than one."""
    rules = problem.rules
    groups = {"start": () if rules.walker.start else rules.starts}
    groups |= {each.name: each.sources for each in rules.maps if each.sources != rules.starts}
    for name, tiles in groups.items():
        if len(tiles) == 1 and not problem.promises.is_single(tiles[0]):
            yield name, tiles[0]


def _with_one(tile: int, find: Callable[[bytes, int], int], case: Case) -> Case:
    if (kept := find(case.maze.cells, tile)) < 0:
        return case
    bare = case.maze.cells.replace(bytes([tile]), bytes([FLOOR]))
    cells = bare[:kept] + bytes([tile]) + bare[kept + 1 :]
    return replace(case, maze=case.maze.with_cells(cells))


def swapping_the_sizes(problem: Problem, first: str = "columns") -> Iterator[Mistake]:
    """This applies only if nothing but the moves looks from one cell to another."""
    rules, pieces = problem.rules, checked(problem.rules)
    sizes = [f for line in problem.layout.before for f in line if f in ("rows", "columns")]
    looks_around = (
        bool(rules.maps or rules.markers or rules.walker.leaves or pieces.used & {"border()"})
        or any(kind.carries for kind in rules.kinds)
        or any(move.reach or not move.directions for move in rules.moves)
        or any("beside(" in line for piece in pieces.pieces.values() for line in piece.lines)
    )
    if sizes[:1] == [first] and not (looks_around or problem.layout.has_floors):
        text = Message("the width is read as the height")
        lesson = Lesson(_OTHER_PLACE, Message("check which size the input gives first"))
        moves = tuple(map(_miscut, rules.moves))
        yield incidental(changed(problem, MistakeId.SWAP_SIZES, text, lesson, moves=moves))


def _miscut(move: Move) -> Move:
    step = Code(_STEP_AS_MISCUT, move.place.inside("miscut"))
    return (
        move if move.stays else move._replace(rule=move.rule._replace(does=(step, *move.rule.does)))
    )


def misplacing_the_markers(problem: Problem) -> Iterator[Mistake]:
    """With no grid the board looks the same mirrored, and nearly so when shifted."""
    layout = problem.layout
    if not (layout.markers and layout.has_grid) or layout.has_floors:
        return
    text = Message("the row and the column of a coordinate are swapped")
    lesson = Lesson(_OTHER_PLACE, Message("check which coordinate the input gives first"))
    yield incidental(
        made(problem, MistakeId.SWAP_COORDINATES, text, lesson)._replace(misread=_swapped)
    )
    if layout.counts_from:
        text = Message("coordinates are taken to count from 0")
        lesson = Lesson(_OTHER_PLACE, Message("subtract 1 from each coordinate"))
        yield incidental(
            made(problem, MistakeId.SHIFT_COORDINATES, text, lesson)._replace(misread=_shifted)
        )


def _swapped(case: Case) -> Case:
    return replace(case, markers=tuple((column, row) for row, column in case.markers))


def _shifted(case: Case) -> Case:
    return replace(case, markers=tuple((row + 1, column + 1) for row, column in case.markers))


_WRITTEN = Message("the route reads differently that way")


def miscounting(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    if len(rules.printed) != 1 or problem.output.spells_route:
        return
    printed = text_of(rules.printed[0])
    if printed == "(cost + 1)":
        yield _printing(problem, MistakeId.BARE_COST, Message("moves are counted, not cells"), 0)
    elif printed.startswith("(cost * "):
        text = Message("the number of moves is not multiplied")
        yield _printing(problem, MistakeId.BARE_COST, text, 0)
    elif printed == "(cost)" and rules.walker.leaves:
        text = Message("the step off the maze is not counted")
        yield _printing(problem, MistakeId.FREE_EXIT, text, -1)
    elif not (rules.starts and rules.goals):  # Statements differ if the ends are not tiles.
        yield from counting_cells(problem)


def counting_cells(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    counts_moves = all(checked(rules).costs_of(move) == range(1, 2) for move in rules.moves)
    if counts_moves and list(map(text_of, rules.printed)) == ["(cost)"]:
        text = Message("the start is counted as a move")
        yield _printing(problem, MistakeId.COUNT_CELLS, text, 1)


def _printing(problem: Problem, name: str, text: Message, plus: int) -> Mistake:
    printed = (rewritten(problem.rules.printed[0], f"cost {plus:+}"),)
    rules = replace(problem.rules, is_derived=True, printed=printed)
    unit = problem.unit._replace(times=1, plus=plus)
    why = Message("the route is found, but its count comes out differently")
    lesson = Lesson(why, Message("check what the statement counts, on its smallest example"))
    return incidental(made(problem, name, text, lesson, rules=rules, unit=unit))


def misspelling(problem: Problem) -> Iterator[Mistake]:
    output = problem.output
    if output.spells_route:
        text = Message("the route is printed from the goal back to the start")
        backwards = output._replace(is_backwards=True)
        lesson = Lesson(_WRITTEN, Message("reverse the route after following the parents"))
        yield incidental(made(problem, MistakeId.REVERSE_ROUTE, text, lesson, output=backwards))
    if lines := output.lines:
        start, step, pause = (
            line.format("{1}", "{0}", "{3}", "{2}", "{4}")
            for line in (lines.start, lines.step, lines.pause)
        )
        swapped = output._replace(lines=lines._replace(start=start, step=step, pause=pause))
        text = Message("the column is printed before the row")
        lesson = Lesson(_WRITTEN, Message("print the row first"))
        yield incidental(made(problem, MistakeId.SWAP_ROUTE, text, lesson, output=swapped))
