"""Moving cases from one problem to another.

`convert` matches tiles by meaning. `carried` matches them by character, for a problem whose file
was edited.
"""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, NO_TILE, Case, Cell, Maze
from desktop_app.problems.layout import carried_number
from desktop_app.problems.problem import Problem, Span
from desktop_app.problems.resizing import with_fixed_floors
from desktop_app.progress import Progress, reporting
from desktop_app.rules.model import Role, Rules
from desktop_app.text import Message


class Conversion(NamedTuple):
    cases: list[Case]
    lost: tuple[Message, ...]  # Names of the tiles that had no counterpart and became floor.


def convert(
    cases: Sequence[Case], source: Problem, target: Problem, progress: Progress | None = None
) -> Conversion:
    converter = Converter(source, target)
    return Conversion([converter.case(case) for case in reporting(cases, progress)], converter.lost)


class Converter:
    def __init__(self, source: Problem, target: Problem) -> None:
        self._source, self._target = source, target
        self._by_meaning = {tile.meaning: n for n, tile in enumerate(target.rules.tiles)}
        self._meanings = [tile.meaning for tile in source.rules.tiles]
        self._renaming = self._renamed({})
        self._foreign = [tile for tile in source.palette if tile not in self._renaming]
        self._lost: set[int] = set()

    @property
    def lost(self) -> tuple[Message, ...]:
        return tuple(self._source.rules.tiles[tile].name for tile in sorted(self._lost))

    def _renamed(self, places: dict[int, int]) -> dict[int, int]:
        """Map source tiles to target tiles. `places` may renumber a series, as key j to key c."""
        renaming = {FLOOR: FLOOR}
        for tile, (what, place) in enumerate(self._meanings):
            found = self._by_meaning.get((what, places.get(tile, place)))
            if found is None:
                found = _substitute(self._source, tile, self._target)
            if found is not None:
                renaming[tile] = found
        return renaming

    def _compacted_places(self, maze: Maze) -> dict[int, int]:
        """Renumber the keys in use so that they leave no gaps. Each door stays with its key."""
        tiles, series = self._source.rules.tiles, dict[str, list[int]]()
        for number, tile in enumerate(tiles):
            first = tile if tile.opener is None else tiles[tile.opener]
            if maze.has(number):
                series.setdefault(first.meaning[0], []).append(number)
        places: dict[int, int] = {}
        for members in series.values():
            used = sorted({tiles[number].meaning[1] for number in members})
            places |= {number: used.index(tiles[number].meaning[1]) for number in members}
        return places

    def maze(self, maze: Maze, *, kept_as_markers: Sequence[int] = ()) -> Maze:
        renaming = self._renaming
        if any(map(maze.has, self._foreign)):
            if any(maze.has(tile) and self._meanings[tile][1] for tile in self._foreign):
                renaming = self._renamed(self._compacted_places(maze))
            lost = (tile for tile in self._source.palette if tile not in renaming)
            self._lost.update(t for t in lost if maze.has(t) and t not in kept_as_markers)
        maze = maze.replacing(dict.fromkeys(self._source.palette, FLOOR) | renaming)
        if maze.floors > 1 and not self._target.layout.has_floors:
            return Maze(maze.rows, maze.columns, maze.cells)
        return maze

    def _squared(self, maze: Maze) -> Maze:
        """Pad the maze with walls if the target's input can give only a square."""
        side, wall = max(maze.floor_rows, maze.columns), self._target.wall
        if not self._target.layout.is_square or maze.floor_rows == maze.columns or maze.floors > 1:
            return maze
        return edits.stamp(Maze(side, side, bytes([wall or FLOOR]) * side**2), maze, (0, 0))

    def _fitted(self, maze: Maze) -> Maze:
        return with_fixed_floors(self._target, self._squared(maze))

    def case(self, case: Case) -> Case:
        """Convert a case. An end may be a tile in one problem and a marker in the other."""
        source, target = self._source, self._target
        markers = dict(zip(source.layout.markers, case.markers, strict=True))
        ends, kept = _ends_of(source, case), list[int]()
        corners = target.marked_ends(target.new_case(self._fitted(case.maze)))
        for role, cell in ends.items():
            markers[target.end_name(role)] = cell
            own = source.rules.with_role(role)
            is_in_corner = corners.get(role) == cell and sum(map(case.maze.count, own)) == 1
            if is_in_corner or target.end_name(role) in target.layout.markers:
                kept += own
        maze = self._fitted(self.maze(case.maze, kept_as_markers=kept))
        for role, cell in ends.items():
            is_drawn = case.maze[cell] in source.rules.with_role(role)
            tiles = target.rules.with_role(Role.START if _has_twin_ends(target) else role)
            if tiles and not is_drawn and maze.area.holds(cell):
                maze = edits.paint(maze, [cell], tiles[0])
        usual = target.new_case(maze)
        numbers = kept_numbers(source, case, target)
        markers = {name: cell for name, cell in markers.items() if maze.area.holds(cell)}
        return Case(
            maze,
            tuple(map(numbers.get, meanings_of_numbers(target), usual.numbers)),
            tuple(map(markers.get, target.layout.markers, usual.markers)),
            case.name,
            case.note,
        )


def meanings_of_numbers(problem: Problem) -> list[str]:
    """Identify numbers by title, as one problem's `k` need not mean what another's does."""
    return [
        "the deadline" if index == problem.deadline_number else str(number.title)
        for index, number in enumerate(problem.numbers)
    ]


def kept_numbers(source: Problem, case: Case, target: Problem) -> dict[str, int]:
    """Give the numbers that the target also has and can write, by their meanings."""
    names, kept = dict(zip(meanings_of_numbers(target), target.layout.numbers, strict=True)), {}
    own = zip(meanings_of_numbers(source), source.layout.numbers, case.numbers, strict=True)
    for meaning, was, value in own:
        if meaning in names:
            kept[meaning] = carried_number(value, source.layout, was, target.layout, names[meaning])
    return {meaning: value for meaning, value in kept.items() if value is not None}


def ends_left_behind(source: Problem, old: Case, target: Problem, new: Case) -> set[Role]:
    """Give the ends at markers or corners that were not kept. `lost` lists only tiles."""
    ends = source.marked_ends(old)
    kept = _ends_of(target, new).values() if ends else ()
    return {role for role, cell in ends.items() if cell not in kept}


def _ends_of(problem: Problem, case: Case) -> dict[Role, Cell]:
    """Find the first start and the first goal, whether they are tiles, markers or corners."""
    ends = {
        role: cell
        for role in (Role.START, Role.GOAL)
        for tile in problem.rules.with_role(role)
        if (cell := case.maze.first(tile))
    }
    if _has_twin_ends(problem):
        ends |= zip((Role.START, Role.GOAL), case.maze.find(problem.rules.starts[0]), strict=False)
    return ends | problem.marked_ends(case)


def _has_twin_ends(problem: Problem) -> bool:
    """Whether one tile is both the start and the goal."""
    counts = [problem.promises.counts.get(tile) for tile in problem.rules.starts]
    return not problem.rules.goals and counts == [Span(2, 2)]


def _hazards(rules: Rules) -> list[int]:
    return [tile for each in rules.maps for tile in each.sources if tile not in rules.starts]


def _substitute(source: Problem, tile: int, target: Problem) -> int | None:
    """Find a target tile with the same role or, failing that, the same picture."""
    role, own = source.rules.kind_of[tile].role, source.rules.tiles[tile]
    if role is Role.GOAL and _has_twin_ends(target):
        role = Role.START
    picture = "wall" if role is Role.WALL else own.look.picture
    place = 0 if role is Role.WALL else own.meaning[1]
    alike = [
        *(() if role is Role.FLOOR else target.rules.with_role(role)),
        *(_hazards(target.rules) if tile in _hazards(source.rules) else ()),
        *(target.rules.walls if picture == "wall" else ()),
        *(
            number
            for number, other in enumerate(target.rules.tiles)
            if (other.look.picture, other.meaning[1]) == (picture, place) and picture != "glyph"
        ),
    ]
    return next(iter(alike), None)


def _by_name(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Map each new name to its old one. If as many names came as went, they were renamed."""
    gone, come = ([n for n in a if n not in b] for a, b in ((old, new), (new, old)))
    renamed = dict(zip(come, gone, strict=True)) if len(gone) == len(come) else {}
    return {name: name for name in new if name in old} | renamed


def _numbers(case: Case, old: Problem, new: Problem) -> dict[str, int | None]:
    """Give the kept numbers by their new names, with None where a value no longer fits."""
    known = dict(zip(old.layout.numbers, case.numbers, strict=True))
    return {
        name: carried_number(known[was], old.layout, was, new.layout, name)
        for name, was in _by_name(old.layout.numbers, new.layout.numbers).items()
    }


def carried(case: Case, old: Problem, new: Problem) -> Case:
    """Move a case to an edited problem. A character that is no longer a tile becomes floor."""
    table = old.encoding.translate(new.decoding).replace(bytes([NO_TILE]), bytes([FLOOR]))
    floors = case.maze.floors if new.layout.has_floors else 1
    maze = Maze(case.maze.rows, case.maze.columns, case.maze.cells.translate(table), floors)
    maze = with_fixed_floors(new, maze)
    usual = new.new_case(maze)
    numbers = {name: n for name, n in _numbers(case, old, new).items() if n is not None}
    cells = dict(zip(old.layout.markers, map(maze.area.nearest, case.markers), strict=True))
    names = _by_name(old.layout.markers, new.layout.markers)
    markers = {name: cells[was] for name, was in names.items()}
    return Case(
        maze,
        tuple(map(numbers.get, new.layout.numbers, usual.numbers)),
        tuple(map(markers.get, new.layout.markers, usual.markers)),
        case.name,
        case.note,
    )


def lost_in_carrying(cases: Sequence[Case], old: Problem, new: Problem) -> tuple[Message, ...]:
    lost = [
        Message("the tile '{character}'", character=tile.character)
        for number, tile in enumerate(old.rules.tiles)
        if tile.character not in new.alphabet and any(case.maze.has(number) for case in cases)
    ]
    was, now = old.layout, new.layout
    for before, after in ((was.numbers, now.numbers), (was.markers, now.markers)):
        kept = _by_name(before, after).values()
        lost += [Message("'{name}'", name=name) for name in before if name not in kept]
    if was.letters or was.signed or now.letters:
        unfit = (
            name for case in cases for name, n in _numbers(case, old, new).items() if n is None
        )
        lost += [Message("'{name}'", name=name) for name in dict.fromkeys(unfit)]
    most = now.fixed_floors if now.has_floors else 1
    if most and any(case.maze.floors > most for case in cases):
        lost.append(Message("floors"))
    return tuple(lost)
