"""A wrong fire, flood or line of sight is blamed where it is marked, and not where it is tested."""

import pytest

from tests.watcher.test_explain import FLOOD, assert_blames, plan_for, watched

pytestmark = pytest.mark.slow

TIMED = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
def cells(tile):
    return [(r, c) for r in range(h) for c in range(w) if grid[r][c] == tile]
def around(r, c):
    near = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
    return [(y, x) for y, x in near if 0 <= y < h and 0 <= x < w]
wet = [[0 if tile == "*" else 99 for tile in row] for row in grid]
water, todo, seen = [], [], set()
for source in cells("*"):
    water.append(source)
while water:
    p, q = water.pop(0)
    for i, j in around(p, q):
        if grid[i][j] not in "XD" and wet[i][j] == 99:
            wet[i][j] = wet[p][q] + 1
            water.append((i, j))
todo.append((*cells("S")[0], 0))
answer = "KAKTUS"
while todo:
    r, c, time = todo.pop(0)
    if grid[r][c] == "D":
        answer = time
        break
    for y, x in around(r, c):
        arrival = wet[y][x]
        if grid[y][x] != "X" and time + 1 < arrival and (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x, time + 1))
print(answer)
"""
WATCHERS = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
sight = [[False] * w for _ in range(h)]
for r, c in [(r, c) for r in range(h) for c in range(w) if grid[r][c] in "><v^"]:
    a, b = {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}[grid[r][c]]
    while 0 <= r + a < h and 0 <= c + b < w and grid[r + a][c + b] != "#":
        r, c = r + a, c + b
        sight[r][c] = True
todo, seen, answer = [], set(), -1
todo.append((*divmod("".join(grid).index("S"), w), 0))
while todo:
    r, c, steps = todo.pop(0)
    if grid[r][c] == "G":
        answer = steps
        break
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] in ".G" and not sight[y][x]:
            if (y, x) not in seen:
                seen.add((y, x))
                todo.append((y, x, steps + 1))
print(answer)
"""
SLOW_WATER = "3 4/S..D/XX.X/XX*X"


@pytest.mark.parametrize(
    ("edit", "maze", "line", "part"),
    [
        (('"XD"', '"D"'), "2 4/S..D/..X*", 16, "The water may not enter (2, 3)"),
        (("[q] + 1", "[q] + 2"), SLOW_WATER, 16, "2 minutes to get there, but line 16 stored 4"),
        (("0 if tile", "1 if tile"), SLOW_WATER, 27, "line 16 stored 3"),
        (("time + 1 <", "time + 1 <="), SLOW_WATER, 27, "`arrival` was 2 from line 26)."),
    ],
    ids=["through rock", "too slow", "starts late", "tie"],
)
def test_times_of_arrival_are_held_against_the_rules(edit, maze, line, part):
    found = watched(plan_for("boj3055", TIMED, [edit]), maze)
    assert_blames(found, line, part)
    assert ("stored" in str(found.causes[0].text)) == ("stored" in part)


def test_times_that_are_kept_with_the_column_first():
    edits = [
        ("for tile in row] for row in grid", "for tile in column] for column in zip(*grid)"),
        *((f"wet[{a}][{b}]", f"wet[{b}][{a}]") for a, b in ("ij", "pq", "yx")),
        ("[p] + 1", "[p] + 2"),
    ]
    assert_blames(watched(plan_for("boj3055", TIMED, edits), SLOW_WATER), 16, "stored 4")


def test_water_that_is_too_quick():
    edits = [("(p - 1, q):", "(p - 1, q), (p - 1, q + 1):")]
    found = watched(plan_for("boj3055", FLOOD, edits), "2 3/S.D/*..")
    assert_blames(found, 13, "takes 2 minutes to get there, but line 13 had marked it already")


def test_a_line_of_sight_that_passes_through_a_person():
    found = watched(plan_for("abc317e", WATCHERS), "2 4/>v.G/..S#")
    assert_blames(found, 8, "`sight[y][x]` was true at line 18", "That cell is safe")


def test_a_goal_that_is_a_condition_is_not_taken_for_the_last_cell():
    edits = [
        ('"*"', '"M"'),
        ('"XD"', '"#"'),
        ('"X"', '"#"'),
        ('"S"', '"A"'),
        ('"KAKTUS"', '"NO"'),
        ('grid[r][c] == "D"', "r in (0, h - 1) or c in (0, w - 1)"),
        ("[q] + 1", "[q] + 2"),
        ("answer = time", 'answer = f"YES\\n{time}\\nRRU"'),
    ]
    found = watched(plan_for("cses1194", TIMED, edits), "3 6/.##.../#A...M/.##...")
    assert_blames(found, 16, "a monster could be there", "stored 4")
