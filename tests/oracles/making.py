"""Small random grids, and their text."""

import json
from itertools import product


def sides(rng, least=1, most=7, area=6):
    """Rows and columns, with room for at least `area` tiles."""
    while True:
        rows, columns = rng.randint(least, most), rng.randint(least, most)
        if rows * columns >= area:
            return rows, columns


def fill(rng, size, tiles):
    """A tile that is written twice in `tiles` is twice as likely."""
    return {cell: rng.choice(tiles) for cell in product(*map(range, size))}


def far_apart(rng, cells, how_many=2):
    """Distinct cells. The first two tend to be distant, or most routes would meet no trick."""

    def gap(picked):
        return sum(abs(a - b) for a, b in zip(*picked[:2], strict=True))

    return max((rng.sample(cells, how_many) for _ in range(rng.choice((1, 4, 8)))), key=gap)


def place(rng, grid, tiles, cells=None):
    """Puts each of `tiles` on a cell of its own."""
    picked = far_apart(rng, cells or list(grid), max(2, len(tiles)))
    grid.update(zip(picked, tiles, strict=False))
    return grid


def scatter(rng, tiles, once, least=1, most=7):
    return place(rng, fill(rng, sides(rng, least, most), tiles), once)


def ends(rng, start, goal):
    """Mostly one of each; now and then several, or no goal."""
    odd = [start, start + goal + start, start + goal + goal, (start + goal) * 2]
    return rng.choice(odd) if rng.random() < 0.25 else start + goal


def floor_corners(grid, floor):
    grid[min(grid)] = grid[max(grid)] = floor
    return grid


def wall_in(grid):
    """The same grid inside a border of `#`."""
    rows, columns = size_of(grid)
    cells = product(range(rows + 2), range(columns + 2))
    return {(row, column): grid.get((row - 1, column - 1), "#") for row, column in cells}


def size_of(grid):
    return tuple(last + 1 for last in max(grid))


def line(*numbers):
    return " ".join(map(str, numbers)) + "\n"


def from_one(*cells):
    return line(*(index + 1 for cell in cells for index in cell))


def drawn(grid, gap=""):
    rows, columns = size_of(grid)
    return "".join(gap.join(grid[r, c] for c in range(columns)) + "\n" for r in range(rows))


def as_json(rows):
    return json.dumps(rows, separators=(",", ":")) + "\n"


def number_lists(grid):
    return as_json([[int(tile) for tile in row] for row in drawn(grid).split()])


def sized(grid, *more, gap=""):
    """The usual case: rows, columns and any more numbers on one line, then the grid."""
    return line(*size_of(grid), *more) + drawn(grid, gap)


def several(rng, case):
    return [case() for _ in range(rng.randint(1, 4))]


def counted(cases):
    return line(len(cases)) + "".join(cases)


def deadline_near(rng, best):
    """Mostly within a minute of the best time, where an off-by-one shows."""
    if best < 0:
        return rng.randint(1, 40)
    return max(1, best + rng.choice((-1, 0, 0, 1, 1, 20)))
