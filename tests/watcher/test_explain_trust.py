"""Programs that may have been misread, and sentences that must not outrun the record."""

import pytest

from desktop_app.text import Message
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.learning import WrongExample
from desktop_app.watcher.watch import is_borne_out
from desktop_app.watcher.watched import Action
from tests.watcher.test_explain import FLOOD, KEYS, RESCUE, assert_blames, plan_for, watched
from tests.watcher.test_explain_costs import MAZE, TOMATOES, WALLS
from tests.watcher.test_explain_doubt import assert_silent

pytestmark = pytest.mark.slow

DIGGING = """\
import heapq
w, h = map(int, input().split())
grid = [list(map(int, input())) for _ in range(h)]
best = [[99] * w for _ in range(h)]
best[0][0], todo = 0, []
heapq.heappush(todo, (0, 0, 0))
while todo:
    walls, r, c = heapq.heappop(todo)
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w:
            price = grid[y][x]
            if walls + price < best[y][x]:
                best[y][x] = walls + price
                heapq.heappush(todo, (best[y][x], y, x))
print(best[h - 1][w - 1])
"""


@pytest.mark.parametrize(
    ("others", "stands"),
    [
        ([], True),
        ([None], False),
        ([9, None], True),
        ([9, None, None], False),
        ([None, None, 7], True),
    ],
)
def test_a_line_needs_a_second_maze_or_most_wrong_answers_explained(others, stands):
    def blame(line):
        return line and Blame(Message("{names}", names=""), line, 0)

    wrong = [WrongExample("another", blame(line)) for line in others]
    assert is_borne_out(blame(7), "this", [WrongExample("this", blame(7)), *wrong]) is stands


def test_a_maze_that_is_read_in_wrongly_is_not_blamed_on_the_search():
    edits = [("list(map(int, input()))", "[int(each) for each in input()[::-1]]")]
    assert_silent(watched(plan_for("boj1261", DIGGING, edits), "3 3/011/001/100"))


def test_a_maze_that_is_stored_column_first_throughout_is_still_explained():
    edits = [
        ("[input() for _ in range(h)]", "list(zip(*[input() for _ in range(h)]))"),
        ("grid[y][x]", "grid[x][y]"),
        ("0 <= x", "0 < x"),
    ]
    found = watched(plan_for("boj2178", MAZE, edits), "2 2/10/11")
    assert_blames(found, 10, "`0 < x < w` was false")


def test_one_array_indexed_in_both_orders_names_both_lines():
    edits = [("[99] * w for _ in range(h)", "[99] * 9 for _ in range(9)")]
    edits += [("price < best[y][x]:", "price < best[y][x] and best[x][y] == 99:")]
    found = watched(plan_for("boj1261", DIGGING, edits), "2 2/01/00")
    assert_blames(found, 13, "Line 13 uses `best[x][y]`, but line 13 uses `best[y][x]`")


def test_a_copy_that_loses_the_old_keys_is_blamed_and_not_the_new_key():
    edits = [("held |= 1 << ord(tile) - 97", "bit = 1 << ord(tile) - 97\n            held = bit")]
    assert_blames(watched(plan_for("boj1194", KEYS, edits), "1 6/0bfBF1"), 18, "from 2 to 32")


def test_a_start_that_no_line_counted_is_given_no_line():
    found = watched(plan_for("boj7576", TOMATOES, [("box)) - 1)", "box)))")]), "2 2/1 0/0 0")
    assert_blames(found, 13, "The count starts at 1, and each step")


def test_a_wrong_ending_also_names_the_start_of_the_count():
    found = watched(plan_for("hdu1242", RESCUE, [("return time", "return time - 1")]), "1 3/r.a")
    assert_blames(found, 13, "gave 1", "The count starts at 0 (line 8)")


def test_a_goal_that_a_later_branch_takes_was_not_refused():
    branches = FLOOD[FLOOD.index("                if 0 <= y") : FLOOD.index('    return "KAKTUS"')]
    edits = [
        (
            branches,
            """\
                if not (0 <= y < h and 0 <= x < w):
                    continue
                if grid[y][x] == ".":
                    grid[y][x] = "S"
                    todo.append((y, x, time + 1))
                elif grid[y][x] == "D":
                    ends.append(time + 1)
""",
        ),
        ("def search():", "ends = []\ndef search():"),
        ('return "KAKTUS"', 'return ends[-1] if ends else "KAKTUS"'),
    ]
    found = watched(plan_for("boj3055", FLOOD, edits), "2 2/D./S.")
    assert found.search
    assert not any("was not queued" in str(each.text) for each in found.causes)


def test_a_push_is_not_blamed_if_entries_are_tested_as_they_are_taken():
    code = """\
h, w = map(int, input().split())
grid, seen, todo = [input() for _ in range(h)], set(), [(0, 0, 1)]
while todo:
    r, c, steps = todo.pop(0)
    if not (0 <= r < h and -1 <= c < w) or grid[r][c] == "0" or (r, c) in seen:
        continue
    if (r, c % w) == (h - 1, w - 1):
        print(steps)
        break
    seen.add((r, c))
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        todo.append((r + a, c + b, steps + 1))
"""
    found = watched(plan_for("boj2178", code), "2 4/1111/1111")
    assert found.search
    assert 12 not in [each.line for each in found.causes]


def test_a_count_starts_in_the_array_that_the_entries_only_copy():
    edits = [
        ("w, h = map(int, input().split())", "w = h = int(input())"),
        ("int, input()))", "int, input().split()))"),
        ("walls + price", "best[r][c] + price"),
        ("print(", 'print("Problem 1:", '),
    ]
    found = watched(plan_for("boj4485", DIGGING, edits), "2/7 0/0 0/0")
    assert_blames(found, 5, "The count starts at 0 (line 5)")


def test_no_line_is_said_to_queue_starts_that_were_handed_over():
    edits = [
        ("todo = []", "starts = []"),
        ("    todo.append((r, c))", "    starts = [(r, c)]"),
        ("while todo:", "def spread(todo):\n  while todo:"),
        ("print(-1", "spread(starts)\nprint(-1"),
    ]
    assert_silent(watched(plan_for("boj7576", TOMATOES, edits), "3 2/1 0 0/0 0 1"))


def test_a_count_that_floor_resets_is_not_blamed_on_its_limit():
    plan = plan_for("boj14442", WALLS, [("broken + grid[y][x]", "(broken + 1) * grid[y][x]")])
    assert_blames(watched(plan, "1 6 2/010110"), 12, "should leave `broken` at 1")


def test_a_start_that_is_dropped_as_stale():
    edits = [("    for a, b", "    if best[r][c] <= walls:\n        continue\n    for a, b")]
    found = watched(plan_for("boj1261", DIGGING, edits), "3 3/000/010/000")
    assert_blames(found, 9, "no move was tried from it")


KNIGHT = """\
input()
size = int(input())
start, (goal_r, goal_c) = (tuple(map(int, input().split())) for _ in "12")
todo, seen = [], {start}
todo.append((*start, 0))
while todo:
    r, c, leaps = todo.pop(0)
    if r == goal_r and c == goal_c:
        print(leaps)
        break
    for a, b in (1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1):
        y, x = r + a, c + b
        if 0 <= y < size and 0 <= x < size and (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x, leaps + 1))
"""


def test_cells_that_are_queued_transposed_name_the_push_and_the_take():
    plan = plan_for("boj7562", KNIGHT, [("(y, x, leaps", "(x, y, leaps")])
    assert_blames(watched(plan, "1/6/0 3/1 5"), 15, "swapped there, or after line 7")


def test_a_wrong_leap_in_the_table():
    plan = plan_for("boj7562", KNIGHT, [("(-2, -1):", "(1, 1):")])
    assert_blames(watched(plan, "1/6/2 2/3 3"), 11, "no move goes that way")


def test_a_move_that_is_put_by_for_a_later_round_was_not_refused():
    put_by = """if count > broken:
                later.append([y, x, steps + 1, count])
            elif count <= k and"""
    next_round = "    if not todo and broken + 1 < k:\n        todo, later = later, []\nprint("
    edits = [("todo, seen, answer =", "later = []\ntodo, seen, answer =")]
    edits += [("if count <= k and", put_by), ("print(", next_round)]
    found = watched(plan_for("boj14442", WALLS, edits), "1 3 1/010")
    assert found.search
    assert not any("was not queued" in str(each.text) for each in found.causes)


def test_a_key_that_no_branch_takes_is_not_blamed_on_the_test_for_the_goal():
    branches = """\
        if tile in ".0" or "a" <= tile < "f" or tile.isupper() and keys >> ord(tile) - 65 & 1:
            held |= tile.islower() and 1 << ord(tile) - 97
        elif tile == "1":
            pass
        else:
            continue
"""
    code = (
        KEYS[: KEYS.index("        if tile.islower")]
        + branches
        + KEYS[KEYS.index("        if not seen") :]
    )
    found = watched(plan_for("boj1194", code), "1 4/0fF1")
    assert found.search
    assert 18 not in [each.line for each in found.causes]


def test_a_start_that_is_the_goal_and_is_never_tested():
    edits = [
        ("    if r == goal_r and c == goal_c:\n        print(leaps)\n        break\n", ""),
        ("seen.add((y, x))", "seen.add((y, x)); best = leaps + 1 if (y, x) == goal else best"),
        ("(goal_r, goal_c)", "goal"),
        ("todo, seen = [],", "best, todo, seen = -1, [],"),
    ]
    plan = plan_for("boj7562", KNIGHT + "print(best)", edits)
    assert_blames(watched(plan, "1/4/1 1/1 1"), 7, "The start, (2, 2), is already where")


def test_the_move_that_gives_the_answer_is_not_drawn_as_refused():
    code = """\
h, w, limit = map(int, input().split())
grid = [input() for _ in range(h)]
todo, seen, is_out = [(*divmod("".join(grid).index("@"), w), 0)], set(), False
while todo and not is_out:
    r, c, time = todo.pop(0)
    for a, b in (-1, 0), (0, 1), (1, 0), (0, -1):
        y, x = r + a, c + b
        if time + 1 > limit or not (0 <= y < h and 0 <= x < w) or grid[y][x] == "*":
            continue
        if grid[y][x] == "^":
            print(time + 1)
            is_out = True
            break
        if (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x, time + 1))
if not is_out:
    print(-1)
"""
    steps = watched(plan_for("hdu1429", code), "2 2 9/.@/.^").search.steps
    assert [each.cell for each in steps if each.action is Action.REFUSED] == [(-1, 1), (0, 2)]


def test_a_search_of_one_leg_is_not_blamed_for_ignoring_the_other():
    code = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
todo, seen, times = [(*divmod("".join(grid).index("Y"), w), 0)], set(), []
while todo:
    r, c, time = todo.pop(0)
    if grid[r][c] == "@":
        times.append(time)
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] != "#" and (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x, time + 1))
print(11 * min(times) + 990)
"""
    assert_silent(watched(plan_for("hdu2612", code), "1 4/YM.@"))
