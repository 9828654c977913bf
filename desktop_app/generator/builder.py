"""Builds a maze tile by tile, and makes it keep the judge's constraints."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.maze.maze import FLOOR, Case, Cell, Grid, Maze
from desktop_app.problems.problem import Number, Problem
from desktop_app.rng import Rng
from desktop_app.rules.model import Role
from desktop_app.search import plain
from desktop_app.search.record import Ints
from desktop_app.search.solve import solve

_MOST_STATES = 4_000_000  # Large mazes get fewer kinds of key, so that they stay quick to solve.
_SPREAD_OF_NUMBERS = 10  # A number that is this close to its least matters most in a small maze.


class MazeBuilder:
    def __init__(self, problem: Problem, grid: Grid, floors: int, rng: Rng) -> None:
        self.problem, self.grid, self.floors, self.rng = problem, grid, floors, rng
        self._markers: dict[str, Cell] = {}
        self.taken = np.zeros(grid.shape, np.bool_)  # These cells must not be overwritten.
        self._inside = np.zeros_like(self.taken)
        self._inside.reshape(floors, -1, grid.shape[1])[:, 1:-1, 1:-1] = True
        if border := problem.promises.border:
            grid[~self._inside] = border[0]
            self.taken = ~self._inside

    @property
    def free(self) -> NDArray[np.bool_]:
        free: NDArray[np.bool_] = (self.grid == FLOOR) & ~self.taken
        return free

    def any_cell(self) -> Cell:
        rows, columns = self.grid.shape
        if self.problem.promises.border and (cell := self.rng.cell_in(self._inside)):
            return cell
        return self.rng.between(0, rows - 1), self.rng.between(0, columns - 1)

    def corner_of(self, role: Role) -> Cell | None:
        """Return the corner where the start or the goal must be, if the problem fixes one."""
        corners = {
            "top_left": (0, 0),
            "bottom_right": (self.grid.shape[0] - 1, self.grid.shape[1] - 1),
        }
        return corners.get(self.problem.end_name(role))

    def put_end(self, role: Role, cell: Cell) -> None:
        """Place the start or the goal as a tile or as a marker, whichever the problem uses."""
        problem = self.problem
        if tiles := problem.rules.with_role(role):
            self.put(tiles[0], cell)
        elif self.corner_of(role) or problem.end_name(role) in problem.layout.markers:
            self._markers[problem.end_name(role)] = cell = self.corner_of(role) or cell
            self.put(self._under_an_end(int(self.grid[cell])), cell)

    def _under_an_end(self, tile: int) -> int:
        """Keep the tile that is there if the judge allows it, but seldom keep a wall."""
        allowed = self.problem.promises.ends_on or (FLOOR, tile)
        is_kept = tile in allowed and (tile not in self.problem.rules.walls or self.rng.chance(0.3))
        return tile if is_kept else allowed[0]

    def put(self, tile: int, cell: Cell) -> None:
        if tile in self.problem.promises.on_border:
            cell = self._onto_the_border(cell)
        self.grid[cell], self.taken[cell] = tile, True

    def _onto_the_border(self, cell: Cell) -> Cell:
        (row, column), rows = cell, self.grid.shape[0] // self.floors
        top = row - row % rows
        sides = [(top, column), (top + rows - 1, column), (row, 0), (row, self.grid.shape[1] - 1)]
        return min(sides, key=lambda side: abs(side[0] - row) + abs(side[1] - column))

    def case(self) -> Case:
        """The case may still break a constraint, as for lack of room, so it must be validated."""
        problem = self.problem
        self._part_neighbours()
        for tile in problem.promises.counts:
            self._keep_count(tile)
        if not problem.layout.has_grid:
            self.grid[:] = FLOOR
        numbers = [
            number.usual if index == problem.deadline_number else self._number(number)
            for index, number in enumerate(problem.numbers)
        ]
        markers = [self._markers.get(name) or self.any_cell() for name in problem.layout.markers]
        return Case(Maze.from_grid(self.grid, self.floors), tuple(numbers), tuple(markers))

    def _number(self, number: Number) -> int:
        """A large maze often gets the judge's largest value, which is what slows a program."""
        promised = number.promised
        if letters := self.problem.layout.letters_of(number.name):
            return self.rng.between(0, len(letters) - 1)
        is_large = max(self.grid.shape) > 2 * _SPREAD_OF_NUMBERS
        if is_large and promised.most is not None and self.rng.chance(0.4):
            return promised.most
        spread = self.rng.pick((2, _SPREAD_OF_NUMBERS))
        if promised.least < 0:
            return promised.nearest(promised.nearest(0) + self.rng.between(-spread, spread))
        return promised.nearest(promised.least + self.rng.between(0, spread))

    def _part_neighbours(self) -> None:
        if apart := list(self.problem.promises.apart):
            is_apart = np.zeros(len(self.problem.palette), np.bool_)
            is_apart[apart] = True
            for view in (self.grid, self.grid.T):
                is_one = is_apart.take(view)
                view[1:][is_one[1:] & is_one[:-1]] = FLOOR

    def _keep_count(self, tile: int) -> None:
        promised = self.problem.promises.counts[tile]
        count = int(np.count_nonzero(self.grid == tile))
        if promised.holds(count):
            return
        if promised.most is not None and count > promised.most:
            places = np.flatnonzero((self.grid == tile) & ~self.taken)
            order = np.argsort(self.rng.field(places.shape))
            self.grid.put(places[order[: count - promised.most]], FLOOR)
        for _ in range(promised.least - count):
            if (cell := self.rng.cell_in(self.free)) is None:
                if promised.or_none:  # A teleport with no room for its twin is left out.
                    self.grid[(self.grid == tile) & ~self.taken] = FLOOR
                return
            self.put(tile, cell)


class Lock(NamedTuple):
    """An obstacle tile, and the tile, if any, that gets the walker past it."""

    obstacle: int
    opener: int | None


@lru_cache(maxsize=32)
def locks_of(problem: Problem) -> tuple[Lock, ...]:
    tiles, kind_of = problem.rules.tiles, problem.rules.kind_of
    openers = {tile.opener for tile in tiles}
    return tuple(
        Lock(number, tile.opener)
        for number, tile in enumerate(tiles)
        if number != FLOOR and kind_of[number].role is Role.FLOOR and number not in openers
    )


def most_locks(cells: int) -> int:
    return max(1, min(10, cells // 6, (_MOST_STATES // cells or 2).bit_length() - 1))


def main_wall(problem: Problem) -> int:
    """Where there are no walls, a tile that hinders plays their part."""
    hindering = (k.tiles[-1] for k in problem.rules.kinds if k.rule.needs or k.rule.cost)
    return next(iter(problem.rules.walls), next(hindering, FLOOR))


def distances_from(builder: MazeBuilder, start: Cell) -> Ints:
    grid = (~builder.free).astype(np.uint8) * np.uint8(plain.WALL)
    grid[start] = plain.START
    problem = plain.plain_problem(has_floors=builder.floors > 1)
    return solve(problem, Case(Maze.from_grid(grid, builder.floors))).record.distances()
