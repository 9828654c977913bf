"""Costs and counts that are wrong nearly everywhere, and searches that have no goal cell."""

import pytest

from tests.watcher.test_explain import RESCUE, assert_blames, plan_for, watched

pytestmark = pytest.mark.slow

MAZE = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
dist = [[0] * w for _ in range(h)]
dist[0][0], todo = 1, []
todo.append((0, 0))
while todo:
    r, c = todo.pop(0)
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            todo.append((y, x))
print(dist[h - 1][w - 1])
"""
TOMATOES = """\
w, h = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(h)]
todo = []
for r, c in [(r, c) for r in range(h) for c in range(w) if box[r][c] == 1]:
    todo.append((r, c))
while todo:
    r, c = todo.pop(0)
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and box[y][x] == 0:
            box[y][x] = box[r][c] + 1
            todo.append((y, x))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
"""
WALLS = """\
h, w, k = map(int, input().split())
grid = [list(map(int, input())) for _ in range(h)]
todo, seen, answer = [[0, 0, 1, 0]], set(), -1
while todo:
    r, c, steps, broken = todo.pop(0)
    if (r, c) == (h - 1, w - 1):
        answer = steps
        break
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w:
            count = broken + grid[y][x]
            if count <= k and (y, x, count) not in seen:
                seen.add((y, x, count))
                todo.append([y, x, steps + 1, count])
print(answer)
"""
STAIRS = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
r, c = divmod("".join(grid).index("S"), w)
todo, seen = [(r, c, 0)], {(r, c)}
while todo:
    r, c, time = todo.pop(0)
    if grid[r][c] == "T":
        print(time)
        break
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] in "|-":
            y, x = y + a, x + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] != "*" and (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x, time + 1))
"""
PROGRAMS = {
    "hdu1180": STAIRS,
    "boj2178": MAZE,
    "boj7576": TOMATOES,
    "boj14442": WALLS,
    "hdu1242": RESCUE,
}
OLD_TIME = ("(then, y, x)", "(time, y, x)")
FROM_ARRAY = [("then = time", "then = best[r][c]"), ("return time", "return best[r][c]")]


@pytest.mark.parametrize(
    ("problem", "edits", "maze", "line", "part"),
    [
        ("boj2178", [("dist[r][c]", "dist[0][0]")], "2 2/11/01", 11, "which line 4 had set to 1"),
        ("hdu1180", [], "1 3/S|T", 16, "took the cost from 0 to 1. That includes a wait"),
        ("hdu1242", [OLD_TIME, FROM_ARRAY[1]], "1 3/r.a", 20, "`time` = 0"),
        ("hdu1242", [OLD_TIME, *FROM_ARRAY], "2 5/rxxxa/.....", 20, "left the cost at 0"),
        ("boj7576", [("pop(0)", "pop()")], "4 2/1 0 0 1/-1 -1 -1 -1", 7, "was still waiting"),
        ("boj14442", [("broken + ", "")], "1 5 1/01010", 12, "at 1, but line 12 made it 0"),
    ],
)
def test_the_slip_is_blamed_at_its_line(problem, edits, maze, line, part):
    assert_blames(watched(plan_for(problem, PROGRAMS[problem], edits), maze), line, part)
