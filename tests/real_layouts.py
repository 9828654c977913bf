"""Problems in the layouts of format 2, each with a plain solver that reads the judge's text."""

import heapq
import json
from pathlib import Path

from desktop_app.problems.reading.problem_file import read_problem

_SIDES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def layout_problem(name, *changes):
    """`changes` are pairs of a text in its file and the text to put there."""
    text = (Path(__file__).parent / "data/layouts" / f"{name}.toml").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return read_problem(text)


def _least_cost(start, is_goal, steps):
    heap, done = [(0, start)], set()
    while heap:
        cost, state = heapq.heappop(heap)
        if is_goal(state):
            return cost
        if state not in done:
            done.add(state)
            for extra, after in steps(*state):
                heapq.heappush(heap, (cost + extra, after))
    return -1


def _cells(rows, wall):
    return {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != wall}


def _beside(cells, r, c):
    return [
        (r + down, c + right) for down, right in _SIDES.values() if (r + down, c + right) in cells
    ]


def nearest_exit(text):
    rows, start = map(json.loads, text.splitlines())
    cells, last = _cells(rows, "+"), (len(rows) - 1, len(rows[0]) - 1)
    exits = {(r, c) for r, c in cells if r in (0, last[0]) or c in (0, last[1])} - {tuple(start)}

    def steps(r, c):
        return [(1, cell) for cell in _beside(cells, r, c)]

    yield _least_cost(tuple(start), exits.__contains__, steps)


def two_floors(text):
    words = iter(text.split())
    for _ in range(int(next(words))):
        rows, _, limit = (int(next(words)) for _ in range(3))
        cost = _over_floors([_cells([next(words) for _ in range(rows)], "*") for _ in range(2)])
        yield "YES" if 0 <= cost <= limit else "NO"


def _over_floors(floors):
    def steps(f, r, c):
        if floors[f][r, c] == "#":
            return [(0, (1 - f, r, c))] * ((r, c) in floors[1 - f])
        return [(1, (f, *cell)) for cell in _beside(floors[f], r, c)]

    places = {x: (f, *cell) for f in range(2) for cell, x in floors[f].items()}
    return _least_cost(places["S"], places["P"].__eq__, steps)


def robot(text):
    _, *rows, (*numbers, heading) = map(str.split, text.splitlines())
    cells, ends = _cells(rows, "1"), tuple(int(each) - 1 for each in numbers)

    def steps(r, c, facing):
        yield from ((1, (r, c, turned)) for turned in ("EW" if facing in "NS" else "NS"))
        for _ in range(3):
            r, c = r + _SIDES[facing][0], c + _SIDES[facing][1]
            if (r, c) not in cells:
                return
            yield 1, (r, c, facing)

    yield _least_cost((*ends[:2], heading), lambda state: state[:2] == ends[2:], steps)


def wind(text):
    words = iter(text.split())
    while rows := int(next(words)):
        _, speed = next(words), int(next(words))
        yield _against(speed, _cells([next(words) for _ in range(rows)], "#"))


def _against(speed, cells):
    def steps(r, c):
        return [(4 - speed * (cell[1] - c), cell) for cell in _beside(cells, r, c)]

    places = {x: cell for cell, x in cells.items()}
    return _least_cost(places["S"], places["T"].__eq__, steps)


SOLVERS = {"nearest-exit": nearest_exit, "two-floors": two_floors, "robot": robot, "wind": wind}
