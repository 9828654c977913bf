"""Problems where a move can skip cells: warps, teleports and leaps."""

from itertools import product
from string import ascii_lowercase, ascii_uppercase

from tests.oracles import making
from tests.oracles.common import Reader, around, cheapest, find, lines

KNIGHT = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))
WARPS = tuple(product(range(-2, 3), repeat=2))


def solve_abc176d(text):
    reader = Reader(text)
    size, start, goal = reader.numbers(2), reader.cell(), reader.cell()
    grid = reader.grid(*size)

    def moves(cell):
        for to in around(grid, cell, "#"):
            yield 0, to
        for to in around(grid, cell, "#", WARPS):
            yield 1, to

    return lines([cheapest([start], moves, lambda cell: cell == goal)])


def make_abc176d(rng):
    size = making.sides(rng, most=8)
    grid = making.fill(rng, size, rng.choice((".#", ".##", ".####")))
    start, goal = making.far_apart(rng, list(grid))
    grid[start] = grid[goal] = "."
    return making.line(*size) + making.from_one(start) + making.from_one(goal) + making.drawn(grid)


def solve_luogu_p1825(text):
    grid = Reader(text).sized_grid()

    def moves(cell):
        for to in around(grid, cell, "#"):
            if grid[to] in ascii_uppercase:
                [twin] = [end for end in find(grid, grid[to]) if end != to]
                yield 1, twin
            else:
                yield 1, to

    return lines([cheapest(find(grid, "@"), moves, lambda cell: grid[cell] == "=")])


def make_luogu_p1825(rng):
    inside = making.fill(rng, making.sides(rng, most=5, area=7), "..#")
    letters = "".join(rng.sample(ascii_uppercase, rng.randint(1, 3)))
    grid = making.wall_in(making.place(rng, inside, "@" + letters * 2))
    border = [cell for cell in grid if len(around(grid, cell, "")) < 4]
    grid[rng.choice([cell for cell in border if around(grid, cell, "#")] or border)] = "="
    return making.sized(grid)


def solve_abc184e(text):
    grid = Reader(text).sized_grid()

    def moves(cell):
        for to in around(grid, cell, "#"):
            yield 1, to
        if grid[cell] in ascii_lowercase:
            for to in find(grid, grid[cell]):
                yield 1, to

    return lines([cheapest(find(grid, "S"), moves, lambda cell: grid[cell] == "G")])


def make_abc184e(rng):
    letters = "".join(rng.sample(ascii_lowercase, rng.randint(1, 4)))
    return making.sized(making.scatter(rng, "....####" + letters, "SG"))


def knight_leaps(side, start, goal):
    board = dict.fromkeys(product(range(side), repeat=2), ".")

    def moves(cell):
        return [(1, to) for to in around(board, cell, "", KNIGHT)]

    return cheapest([start], moves, lambda cell: cell == goal)


def solve_boj7562(text):
    reader = Reader(text)
    return lines(
        knight_leaps(reader.number(), reader.numbers(2), reader.numbers(2))
        for _ in reader.counted_cases()
    )


def make_boj7562(rng):
    def case():
        side = rng.randint(2, 8)  # Only a board below the judge's 4 has cells out of reach.
        start, goal = (rng.choices(range(side), k=2) for _ in range(2))
        return making.line(side) + making.line(*start) + making.line(*goal)

    return making.counted(making.several(rng, case))
