"""Problems with jumps or dashes, each beside the same rules in plain Python."""

from collections import Counter
from functools import cache
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from tests.helpers import own_problem

SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
TILES = """
"?" = "switch"
X = "closed door"
a = {}
b = { does = "flipped = not flipped" }
"""
JUMP = '[moves.step]\n[moves.jump]\nby = "twins"\n'


class Variant(NamedTuple):
    text: str
    jumps: object = None  # It gives each jump's cost from the tile, both cells and the switch.
    dash: tuple = (1, 1)  # Its reach and its cost.
    toll: int = 0  # What the tile x costs extra.
    flips: bool = False  # A jump flips the switch.
    deadline: int = 10**9
    is_linear: bool = True


def jump_on(tiles, cost=1):
    return lambda tile, at, to, flipped: [cost] * (tile in tiles)


VARIANTS = {
    "switch": Variant(JUMP + 'on = "a"', jump_on("a")),
    "twins that flip": Variant(JUMP + 'on = "ab"', jump_on("ab")),
    "free jumps": Variant(JUMP + 'on = "ab"\ncost = 0', jump_on("ab", 0)),
    "dear jumps that flip": Variant(
        JUMP + 'on = "ab"\ncost = 2\ndoes = "flipped = not flipped"', jump_on("ab", 2), flips=True
    ),
    "two jumps": Variant(
        JUMP + 'on = "ab"\n[moves.other]\nby = "twins"\non = "a"\ncost = 0\nneeds = "flipped"',
        lambda tile, at, to, flipped: [1] * (tile in "ab") + [0] * (tile == "a" and flipped),
    ),
    "jumps from odd rows": Variant(
        JUMP + 'on = "ab"\nneeds = "row(at) % 2 == 1"',
        lambda tile, at, to, flipped: [1] * (tile in "ab" and at[0] % 2),
    ),
    "jumps along a row": Variant(
        JUMP + 'on = "ab"\nneeds = "row(at) == row(to)"',
        lambda tile, at, to, flipped: [1] * (tile in "ab" and at[0] == to[0]),
        is_linear=False,
    ),
    "dash": Variant("[moves.step]\nreach = 999", dash=(999, 1)),
    "free dash": Variant("[moves.step]\nreach = 999\ncost = 0", dash=(999, 0)),
    "dash and toll": Variant("[moves.step]\nreach = 999", dash=(999, 1), toll=2),
    "short dash and toll": Variant("[moves.step]\nreach = 3", dash=(3, 1), toll=2),
    "free dash and toll": Variant("[moves.step]\nreach = 999\ncost = 0", dash=(999, 0), toll=1),
    "dash with no stair": Variant(
        '"|" = "vertical stair"\n[moves.step]\nreach = 999', dash=(999, 1)
    ),
    "dash in time": Variant(
        '[moves.step]\nreach = 999\n[always]\nneeds = "arrival <= 4"', dash=(999, 1), deadline=4
    ),
}


@cache
def problem_named(name, more=""):
    variant = VARIANTS[name]
    toll = f"{{ extra = {variant.toll} }}" if variant.toll else "{}"
    return own_problem(f"{TILES}x = {toll}\n{variant.text}\n{more}")


def random_rows(rng):
    rows, columns = rng.randint(1, 5), rng.randint(2, 7)
    weights = [rng.random() for _ in range(7)]
    cells = [*rng.choices(".#?Xabx", weights, k=rows * columns - 2), "S", "T"]
    rng.shuffle(cells)
    return ["".join(cells[row * columns :][:columns]) for row in range(rows)]


def plain_moves(variant, grid, at, flipped):
    """Yield each move as its cost and the state that it leads to."""

    def entered(to, flipped):
        tile = grid.get(to, "#")
        return None if tile == "#" or (tile == "X" and not flipped) else flipped ^ (tile in "?b")

    reach, cost = variant.dash
    for down, right in SIDES:
        to, now_flipped = at, flipped
        paid = cost + variant.toll * (grid.get((at[0] + down, at[1] + right)) == "x")
        for _ in range(reach):
            to = to[0] + down, to[1] + right
            if (now_flipped := entered(to, now_flipped)) is None:
                break
            yield paid, (to, now_flipped)
    for to in grid:
        if variant.jumps and to != at and grid[to] == grid[at]:
            for paid in variant.jumps(grid[at], at, to, flipped):
                yield paid, (to, entered(to, flipped ^ variant.flips))


def plain_search(variant, rows):
    """Dijkstra's algorithm with no shortcut: the least cost, and whether another route ties."""
    grid = {(r, c): rows[r][c] for r, c in product(range(len(rows)), range(len(rows[0])))}
    heap = [(0, (cell, False), ()) for cell in grid if grid[cell] == "S"]
    costs, parents, ways, goals = {}, {}, Counter(), []
    while heap and not (goals and heap[0][0] > costs[goals[0]]):
        cost, state, parent = heappop(heap)
        ways[state] += costs.setdefault(state, cost) == cost
        if state in parents:
            continue
        parents[state] = parent
        if grid[state[0]] == "T":
            goals.append(state)
            continue
        for paid, after in plain_moves(variant, grid, *state):
            if cost + paid <= variant.deadline:
                heappush(heap, (cost + paid, after, state))
    if not goals:
        return None, False
    state = goals[0]
    while ways[state] == 1:
        state = parents[state]
    return costs[goals[0]], len(goals) > 1 or state != ()


def large_rows(variant, size, has_switch):
    """Make a field of twins for jumps, or a long hall for dashes. A wall shuts the goal off."""
    length, fill = size // 4, "a" if variant.jumps else "."
    rows = [fill * length] * 4
    rows[0] = "S" + rows[0][1:]
    if has_switch:
        rows[1] = "?x" + rows[1][2:]
        rows[3] = rows[3].replace("a", "b")
    return [*rows, "#" * length, "T".ljust(length, "#")]
