"""Problems of floor and wall alone, whose ends are corners or coordinates."""

from itertools import product

from tests.oracles import making
from tests.oracles.common import (
    WAYS,
    Reader,
    around,
    cheapest,
    cheapest_route,
    find,
    json_grid,
    lines,
)

EIGHT_WAYS = tuple(way for way in product((-1, 0, 1), repeat=2) if any(way))


def steps_between(grid, start, goal, wall, ways=WAYS):
    def moves(cell):
        return [(1, to) for to in around(grid, cell, wall, ways)]

    return cheapest([start], moves, lambda cell: cell == goal)


def solve_boj2178(text):
    grid = Reader(text).sized_grid()
    return lines([steps_between(grid, (0, 0), max(grid), "0") + 1])


def make_boj2178(rng):
    while True:
        grid = making.floor_corners(making.fill(rng, making.sides(rng, 2, area=4), "110"), "1")
        if steps_between(grid, (0, 0), max(grid), "0") >= 0:
            return making.sized(grid)


def joined_ends(rng, make_grid, floor, wall):
    """A grid, and two cells of its floor with a route between them."""
    while True:
        grid = make_grid()
        if len(cells := find(grid, floor)) >= 2:
            start, goal = making.far_apart(rng, cells)
            if steps_between(grid, start, goal, wall) >= 0:
                return grid, start, goal


def solve_abc007c(text):
    reader = Reader(text)
    size, start, goal = reader.numbers(2), reader.cell(), reader.cell()
    return lines([steps_between(reader.grid(*size), start, goal, "#")])


def make_abc007c(rng):
    def walled():
        return making.wall_in(making.fill(rng, making.sides(rng), "..#"))

    grid, start, goal = joined_ends(rng, walled, ".", "#")
    header = making.line(*making.size_of(grid)) + making.from_one(start) + making.from_one(goal)
    return header + making.drawn(grid)


def solve_luogu_p1746(text):
    reader = Reader(text)
    side = reader.number()
    return lines([steps_between(reader.grid(side, side), reader.cell(), reader.cell(), "1")])


def make_luogu_p1746(rng):
    side = rng.randint(2, 7)
    grid, start, goal = joined_ends(rng, lambda: making.fill(rng, (side, side), "001"), "0", "1")
    return making.line(side) + making.drawn(grid) + making.from_one(start, goal)


def solve_lc1091(text):
    grid = json_grid(text)
    best = -1 if grid[0, 0] == "1" else steps_between(grid, (0, 0), max(grid), "1", EIGHT_WAYS)
    return lines([best + 1 if best >= 0 else -1])


def make_lc1091(rng):
    side = rng.randint(1, 7)
    grid = making.fill(rng, (side, side), "00011")
    if rng.random() < 0.8:
        making.floor_corners(grid, "0")
    return making.number_lists(grid)


def solve_poj3984(text):
    grid = Reader(text).grid(5, 5)

    def moves(cell):
        return [(1, to) for to in around(grid, cell, "1")]

    _, cells = cheapest_route([(0, 0)], moves, lambda cell: cell == (4, 4))
    return lines(f"({row}, {column})" for row, column in cells)


def shortest_routes(grid, wall):
    """How many there are from corner to corner."""
    ends, seen, goal = [(0, 0)], set(), max(grid)  # A cell is in `ends` once for each route to it.
    while ends and goal not in ends:
        seen.update(ends)
        ends = [to for cell in ends for to in around(grid, cell, wall) if to not in seen]
    return ends.count(goal)


def make_poj3984(rng):
    while True:
        grid = making.floor_corners(making.fill(rng, (5, 5), "00011"), "0")
        if shortest_routes(grid, "1") == 1:
            return making.drawn(grid, " ")


def meeting_minutes(grid):
    [first], [second] = find(grid, "Y"), find(grid, "M")
    walks = [
        (steps_between(grid, first, place, "#"), steps_between(grid, second, place, "#"))
        for place in find(grid, "@")
    ]
    return min((11 * sum(pair) for pair in walks if -1 not in pair), default=-1)


def solve_hdu2612(text):
    reader = Reader(text)
    return lines(meeting_minutes(reader.sized_grid()) for _ in reader.cases())


def make_hdu2612(rng):
    def case():
        while True:
            grid = making.scatter(rng, "..#", "YM" + "@" * rng.randint(1, 4), least=2)
            if meeting_minutes(grid) >= 0:
                return making.sized(grid)

    return "".join(making.several(rng, case))
