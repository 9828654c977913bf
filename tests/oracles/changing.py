"""Problems where what can be entered changes along the way."""

from tests.oracles import making
from tests.oracles.common import WAYS, Reader, around, cheapest, find, lines, step


def evoland_steps(grid):
    def moves(state):
        cell, in_3d = state
        if grid[cell] == "@":
            yield 0, (cell, not in_3d)
        for to in around(grid, cell, "#2" if in_3d else "#3"):
            yield 1, (to, in_3d)

    starts = [(cell, False) for cell in find(grid, "0")]
    return cheapest(starts, moves, lambda state: grid[state[0]] == "1")


def solve_bnu49102(text):
    reader = Reader(text)
    return lines(evoland_steps(reader.sized_grid()) for _ in reader.counted_cases())


def make_bnu49102(rng):
    def case():
        return making.sized(making.scatter(rng, "...##@@22333", making.ends(rng, "0", "1")))

    return making.counted(making.several(rng, case))


def landings(grid, cell, odd_minute):
    """Where the four moves end, stairs taken. Whether the tile there lets one in is not asked."""
    for way in WAYS:
        to = step(cell, way)
        if grid.get(to) in ("|", "-"):
            stair_is_vertical = (grid[to] == "|") != odd_minute
            move_is_vertical = way[0] != 0
            if stair_is_vertical != move_is_vertical:
                continue
            to = step(to, way)
        if to in grid and grid[to] not in "|-":
            yield to


def stairs_minutes(grid):
    def moves(state):
        cell, odd_minute = state
        yield 1, (cell, not odd_minute)
        for to in landings(grid, cell, odd_minute):
            if grid[to] != "*":
                yield 1, (to, not odd_minute)

    starts = [(cell, False) for cell in find(grid, "S")]
    return cheapest(starts, moves, lambda state: grid[state[0]] == "T")


def solve_hdu1180(text):
    reader = Reader(text)
    return lines(stairs_minutes(reader.sized_grid()) for _ in reader.cases())


def make_hdu1180(rng):
    def case():
        grid = making.scatter(rng, "..**||--", making.ends(rng, "S", "T"))
        for cell in find(grid, "|-"):
            # The judge promises that no two stairs are side by side.
            if any(grid[near] in "|-" for near in around(grid, cell, "")):
                grid[cell] = "."
        return making.sized(grid)

    return "".join(making.several(rng, case))


def mixed_steps(grid):
    def moves(state):
        cell, odd_minute, in_3d, held = state
        yield 1, (cell, not odd_minute, in_3d, held)
        if grid[cell] == "@":
            yield 0, (cell, odd_minute, not in_3d, held)
        for to in landings(grid, cell, odd_minute):
            tile = grid[to]
            locked = tile in "ABCDEFGHIJ" and tile.lower() not in held
            if not locked and tile not in ("#2" if in_3d else "#3"):
                now_held = held | {tile} if tile in "abcdefghij" else held
                yield 1, (to, not odd_minute, in_3d, now_held)

    starts = [(cell, False, False, frozenset()) for cell in find(grid, "S")]
    return cheapest(starts, moves, lambda state: grid[state[0]] == "T")


def solve_mixed(text):
    reader = Reader(text)
    return lines(mixed_steps(reader.sized_grid()) for _ in reader.cases())


def make_mixed(rng):
    def case():
        keys = "".join(rng.choices("abcdefghij", k=2))
        tiles = "...#||--@@233" + keys + keys.upper()
        return making.sized(making.scatter(rng, tiles, making.ends(rng, "S", "T"), most=6))

    return "".join(making.several(rng, case))


def solve_abc420d(text):
    grid = Reader(text).sized_grid()

    def moves(state):
        cell, flipped = state
        for to in around(grid, cell, "#o" if flipped else "#x"):
            yield 1, (to, not flipped if grid[to] == "?" else flipped)

    starts = [(cell, False) for cell in find(grid, "S")]
    return lines([cheapest(starts, moves, lambda state: grid[state[0]] == "G")])


def make_abc420d(rng):
    return making.sized(making.scatter(rng, "..##ooxxx??", making.ends(rng, "S", "G")))
