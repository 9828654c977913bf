"""Problems with something to spend: broken walls, leaps, kicks or a timer."""

from itertools import count

from tests.oracles import making
from tests.oracles.common import WAYS, Reader, around, cheapest, find, json_grid, lines, step
from tests.oracles.jumping import KNIGHT


def breaking_steps(grid, breaks):
    def moves(state):
        cell, left = state
        for to in around(grid, cell, ""):
            if grid[to] == "0":
                yield 1, (to, left)
            elif left:
                yield 1, (to, left - 1)

    goal = max(grid)
    return cheapest([((0, 0), breaks)], moves, lambda state: state[0] == goal)


def breaking_cells(grid, breaks):
    """Baekjoon counts cells, not moves."""
    best = breaking_steps(grid, breaks)
    return best + 1 if best >= 0 else -1


def walled_grid(rng, mixes):
    grid = making.fill(rng, making.sides(rng, area=1), rng.choice(mixes))
    return making.floor_corners(grid, "0")


def solve_boj2206(text):
    return lines([breaking_cells(Reader(text).sized_grid(), 1)])


def make_boj2206(rng):
    return making.sized(walled_grid(rng, ("01", "00011")))


def solve_lc1293(text):
    grid, breaks = text.split()
    return lines([breaking_steps(json_grid(grid), int(breaks))])


def make_lc1293(rng):
    grid = walled_grid(rng, ("01", "011"))
    breaks = min(len(grid), rng.choice((1, 1, 2, 2, 3, 4, 49)))
    return making.number_lists(grid) + making.line(breaks)


def solve_boj14442(text):
    reader = Reader(text)
    rows, columns, breaks = reader.numbers(3)
    return lines([breaking_cells(reader.grid(rows, columns), breaks)])


def make_boj14442(rng):
    return making.sized(walled_grid(rng, ("01", "011")), rng.choice((1, 1, 2, 2, 3, 4)))


def solve_boj1600(text):
    reader = Reader(text)
    leaps, columns, rows = reader.numbers(3)
    grid = reader.grid(rows, columns)

    def moves(state):
        cell, left = state
        for to in around(grid, cell, "1"):
            yield 1, (to, left)
        if left:
            for to in around(grid, cell, "1", KNIGHT):
                yield 1, (to, left - 1)

    goal = (rows - 1, columns - 1)
    return lines([cheapest([((0, 0), leaps)], moves, lambda state: state[0] == goal)])


def make_boj1600(rng):
    rows, columns = making.sides(rng, area=1)
    grid = making.floor_corners(making.fill(rng, (rows, columns), "00011"), "0")
    return making.line(rng.randint(0, 3)) + making.line(columns, rows) + making.drawn(grid, " ")


def nightmare_minutes(grid):
    def moves(state):
        cell, timer = state
        if timer - 1 > 0:
            for to in around(grid, cell, "0"):
                yield 1, (to, 6 if grid[to] == "4" else timer - 1)

    [start] = find(grid, "2")
    return cheapest([(start, 6)], moves, lambda state: grid[state[0]] == "3")


def solve_hdu1072(text):
    reader = Reader(text)
    return lines(nightmare_minutes(reader.sized_grid()) for _ in reader.counted_cases())


def make_hdu1072(rng):
    def case():
        return making.sized(making.scatter(rng, "0011111114", "23", most=8), gap=" ")

    return making.counted(making.several(rng, case))


def solve_abc400d(text):
    reader = Reader(text)
    grid, start, goal = reader.sized_grid(), reader.cell(), reader.cell()

    # Remembering every hole would take exponential time. A best route never turns back, so only
    # the last kick's holes are kept, and only until the walker is on real floor again.
    def moves(state):
        cell, holes = state
        for to in around(grid, cell, ""):
            if grid[to] == ".":
                yield 0, (to, ())
            elif to in holes:
                yield 0, (to, holes)
        for way in WAYS:
            yield 1, (cell, (step(cell, way), step(cell, way, 2)))

    return lines([cheapest([(start, ())], moves, lambda state: state[0] == goal)])


def make_abc400d(rng):
    grid = making.fill(rng, making.sides(rng), rng.choice((".#", ".###")))
    start, goal = making.far_apart(rng, list(grid))
    grid[start] = grid[goal] = "."
    return making.sized(grid) + making.from_one(start, goal)


def solve_boj1261(text):
    reader = Reader(text)
    columns, rows = reader.numbers(2)
    grid = reader.grid(rows, columns)
    return lines([next(walls for walls in count() if breaking_steps(grid, walls) >= 0)])


def make_boj1261(rng):
    grid = walled_grid(rng, ("01", "011"))
    rows, columns = making.size_of(grid)
    return making.line(columns, rows) + making.drawn(grid)


def tank_turns(grid):
    # As with the kicks above, only the last shot's hole is remembered.
    def moves(state):
        cell, hole = state
        for to in around(grid, cell, "SR"):
            if grid[to] != "B" or to == hole:
                yield 1, (to, hole)
        for way in WAYS:
            hit = step(cell, way)
            while hit in grid and (grid[hit] not in "BS" or hit == hole):
                hit = step(hit, way)
            if grid.get(hit) == "B":
                yield 1, (cell, hit)

    [start] = find(grid, "Y")
    return cheapest([(start, None)], moves, lambda state: grid[state[0]] == "T")


def solve_poj2312(text):
    reader = Reader(text)
    return lines(tank_turns(reader.sized_grid()) for _ in reader.cases())


def make_poj2312(rng):
    def case():
        return making.sized(making.scatter(rng, "EEEBBBSR", "YT", least=2, most=6))

    return "".join(making.several(rng, case)) + "0 0\n"
