"""Problems with something to spend: broken walls, leaps, kicks or a timer."""

from tests.judges import making
from tests.judges.common import WAYS, Reader, around, cheapest, find, lines, step
from tests.judges.jumping import KNIGHT


def solve_boj14442(text):
    reader = Reader(text)
    rows, columns, breaks = reader.numbers(3)
    grid = reader.grid(rows, columns)

    def moves(state):
        cell, left = state
        for to in around(grid, cell, ""):
            if grid[to] == "0":
                yield 1, (to, left)
            elif left:
                yield 1, (to, left - 1)

    best = cheapest([((0, 0), breaks)], moves, lambda state: state[0] == (rows - 1, columns - 1))
    return lines([best + 1 if best >= 0 else -1])  # The judge counts cells, not moves.


def make_boj14442(rng):
    grid = making.fill(rng, making.sides(rng, area=1), rng.choice(("01", "011")))
    return making.sized(making.floor_corners(grid, "0"), rng.choice((1, 1, 2, 2, 3, 4)))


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
