"""What every solver shares: one search, one reader, and a few words for grids.

A grid is a dict from (row, column) to a character. Cells off the map are not in it.
"""

import heapq
import json
from itertools import count, pairwise, product

UP, DOWN, LEFT, RIGHT = WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
LETTERS = {UP: "U", DOWN: "D", LEFT: "L", RIGHT: "R"}


def cheapest_route(starts, moves, done):
    """Dijkstra over `moves(state)`, which yields (cost, state). Gives (cost, states) or None."""
    order = count()  # Breaks ties, so that states need not be comparable.
    heap = [(0, next(order), start, None) for start in starts]
    came_from = {}
    while heap:
        cost, _, state, before = heapq.heappop(heap)
        if state in came_from:
            continue
        came_from[state] = before
        if done(state):
            return cost, trace(came_from, state)
        for price, after in moves(state):
            if after not in came_from:
                heapq.heappush(heap, (cost + price, next(order), after, state))
    return None


def trace(came_from, state):
    states = []
    while state is not None:
        states.append(state)
        state = came_from[state]
    return states[::-1]


def cheapest(starts, moves, done):
    """The least cost, or -1, which is what most judges print."""
    found = cheapest_route(starts, moves, done)
    return found[0] if found else -1


class Reader:
    """Reads a clean file word by word, as a contestant's scanf would."""

    def __init__(self, text):
        self.words = text.split()[::-1]

    def number(self):
        return int(self.words.pop())

    def numbers(self, how_many):
        return tuple(self.number() for _ in range(how_many))

    def cell(self):
        """A row and a column that the file counts from 1."""
        return self.number() - 1, self.number() - 1

    def grid(self, *sides):
        """Spaced or not, with two sides or three."""
        cells = list(product(*map(range, sides)))
        tiles = []
        while len(tiles) < len(cells):
            tiles += self.words.pop()
        return dict(zip(cells, tiles, strict=True))

    def sized_grid(self):
        return self.grid(*self.numbers(2))

    def counted_cases(self):
        return range(self.number())

    def cases(self):
        """Yields once a case, until the file ends or only the closing zeros are left."""
        while any(word != "0" for word in self.words):
            yield


def json_grid(line):
    """From a list of rows, each a string or a list of numbers."""
    return {
        (r, c): str(tile) for r, row in enumerate(json.loads(line)) for c, tile in enumerate(row)
    }


def step(cell, way, times=1):
    return cell[0] + way[0] * times, cell[1] + way[1] * times


def around(grid, cell, walls, ways=WAYS):
    """The cells one move away that are on the map and not among `walls`."""
    near = (step(cell, way) for way in ways)
    return [to for to in near if to in grid and grid[to] not in walls]


def find(grid, tiles):
    return [cell for cell, tile in grid.items() if tile in tiles]


def spelt(cells):
    return "".join(LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(cells))


def lines(items):
    return "".join(f"{item}\n" for item in items)
