"""Evoland. The tests set MISTAKE to put one in."""

import sys

MISTAKE = ""


def modes_after(tile, solid):
    if tile in "#" + "32"[solid]:
        return []
    if tile != "@":
        return [solid]
    if MISTAKE == "FORCED_SWITCH":
        return [not solid]
    return [solid, True] if MISTAKE == "NEVER_BACK_TO_2D" else [solid, not solid]


def search(rows):
    grid = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    queue = [(cell, False, 0) for cell, tile in grid.items() if tile == "0"]
    seen = set()
    for (row, column), solid, steps in queue:
        if grid[row, column] == "1":
            return steps
        for cell in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
            for mode in modes_after(grid.get(cell, "#"), solid):
                mark = cell if MISTAKE == "VISITED_IGNORES_MODE" else (cell, mode)
                if mark not in seen:
                    seen.add(mark)
                    queue.append((cell, mode, steps + 1))
    return -1


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, _width = int(next(words)), next(words)
    print(search([next(words) for _ in range(height)]))
