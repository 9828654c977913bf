"""Problems where something spreads a cell a minute: fire, water, monsters or ripeness."""

from itertools import product

from tests.oracles import making
from tests.oracles.common import (
    WAYS,
    Reader,
    around,
    cheapest,
    cheapest_route,
    find,
    lines,
    spelt,
    step,
)


def spread_by_minute(grid, source, walls):
    """The cells covered at minute 0, 1, ... until nothing grows."""
    covered = [set(find(grid, source))]
    while True:
        grown = covered[-1].union(*(around(grid, cell, walls) for cell in covered[-1]))
        if grown == covered[-1]:
            return covered
        covered.append(grown)


def fleeing(grid, wall, covered):
    """The moves of a (cell, minute) that keeps ahead of `covered`. They may leave the map."""

    def moves(state):
        cell, minute = state
        # The clock stops with the spreading, or a trapped walker would pace for ever.
        minute = min(minute + 1, len(covered) - 1)
        for way in WAYS if cell in grid else ():
            to = step(cell, way)
            if grid.get(to) != wall and to not in covered[minute]:
                yield 1, (to, minute)

    return moves


def fire_minutes(grid):
    moves = fleeing(grid, "#", spread_by_minute(grid, "F", "#"))
    [start] = find(grid, "J")
    return cheapest([(start, 0)], moves, lambda state: state[0] not in grid)


def solve_uva11624(text):
    reader = Reader(text)
    answers = [fire_minutes(reader.sized_grid()) for _ in reader.counted_cases()]
    return lines(best if best >= 0 else "IMPOSSIBLE" for best in answers)


def escape_grid(rng, start, hazard):
    least = 1 if rng.random() < 0.2 else 5
    rows, columns = making.sides(rng, least, area=1)
    grid = making.fill(rng, (rows, columns), "..#")
    for _ in range(rng.randint(0, 5)):
        grid[rng.choice(list(grid))] = hazard
    # A start near the border is out before the hazard matters.
    middle = list(product(range(2, rows - 2), range(2, columns - 2)))
    grid[rng.choice(middle or list(grid))] = start
    return grid


def make_uva11624(rng):
    return making.counted(making.several(rng, lambda: making.sized(escape_grid(rng, "J", "F"))))


def solve_boj3055(text):
    grid = Reader(text).sized_grid()
    moves = fleeing(grid, "X", spread_by_minute(grid, "*", "XD"))
    [start] = find(grid, "S")
    best = cheapest([(start, 0)], moves, lambda state: grid.get(state[0]) == "D")
    return lines([best if best >= 0 else "KAKTUS"])


def make_boj3055(rng):
    return making.sized(making.scatter(rng, "....X", "SD" + "*" * rng.choice((0, 1, 1, 1, 2))))


def on_border(grid, cell):
    return cell in grid and len(around(grid, cell, "")) < len(WAYS)


def solve_cses1194(text):
    grid = Reader(text).sized_grid()
    moves = fleeing(grid, "#", spread_by_minute(grid, "M", "#"))
    [start] = find(grid, "A")
    found = cheapest_route([(start, 0)], moves, lambda state: on_border(grid, state[0]))
    if not found:
        return "NO\n"
    length, states = found
    return lines(["YES", length, spelt(cell for cell, _ in states)])


def make_cses1194(rng):
    return making.sized(escape_grid(rng, "A", "M"))


def solve_boj7576(text):
    reader = Reader(text)
    columns, rows = reader.numbers(2)
    box = {cell: reader.number() for cell in product(range(rows), range(columns))}
    ripe_by_day = spread_by_minute(box, [1], [-1])
    all_ripen = ripe_by_day[-1].issuperset(find(box, [0]))
    return lines([len(ripe_by_day) - 1 if all_ripen else -1])


def make_boj7576(rng):
    rows, columns = making.sides(rng, 2, area=4)
    usual = "1" if rng.random() < 0.1 else "0"
    box = making.fill(rng, (rows, columns), [usual] * 5 + ["-1"])
    making.place(rng, box, rng.choice(("0", "1", "1", "11", "111")))
    return making.line(columns, rows) + making.drawn(box, " ")
