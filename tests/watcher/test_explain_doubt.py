"""Slips whose symptom shows at an innocent line. That line must never be blamed."""

import pytest

from desktop_app.progress import no_progress
from desktop_app.tester.report import Report
from desktop_app.tester.single_run import run_once
from desktop_app.tester.watching import watch_failure
from tests.watcher.test_explain import (
    FLOOD,
    KEYS,
    PLAIN_SEARCH,
    RESCUE,
    assert_blames,
    case_of,
    plan_for,
    watched,
)
from tests.watcher.test_explain_costs import MAZE, TOMATOES, WALLS

pytestmark = pytest.mark.slow


def assert_silent(found):
    assert found.search
    assert [str(each.text) for each in found.causes] == []


def test_starts_with_row_and_column_swapped_are_not_blamed_on_the_bounds():
    edits = [
        ("todo = []", "todo, box = [], [row + [1] * 9 for row in box] + [[1] * 20] * 9"),
        ("r, c = todo.pop(0)", "c, r = todo.pop(0)"),
        ("append((y, x))", "append((x, y))"),
    ]
    plan = plan_for("boj7576", TOMATOES, edits)
    assert_silent(watched(plan, "4 2/0 0 0 1/0 0 0 0"))
    assert_silent(watched(plan, "4 2/0 0 0 0/0 0 1 0"))


def test_an_array_that_miscounts_beside_a_field_that_counts_rightly():
    edits = [
        ("append((0, 0))", "append((0, 0, 1))"),
        ("r, c = todo", "r, c, steps = todo"),
        ("append((y, x))", "append((y, x, steps + 1))"),
        ("dist[r][c] + 1", "dist[r][0] + 1"),
    ]
    found = watched(plan_for("boj2178", MAZE, edits), "2 3/111/001")
    assert_blames(found, 11, "It read `dist[r][0]`")


def test_a_goal_whose_cost_was_stored_need_not_be_queued():
    edits = [
        ("todo.append((y, x))", "if dist[y][x] < (dist[h - 1][w - 1] or 99): todo.append((y, x))"),
        ("print(dist[h - 1][w - 1])", "print(dist[h - 1][w - 1] + 1)"),
    ]
    assert_silent(watched(plan_for("boj2178", MAZE, edits), "3 3/111/111/111"))


def test_a_test_made_while_spreading_did_not_let_the_walker_through():
    spreading = FLOOD[FLOOD.index("        for _ in range(len(water))") :].partition(
        "        for _ in range(len(todo))"
    )[0]
    edits = [
        (spreading, ""),
        ("def search():", f"def spread():\n{spreading}def search():"),
        ("water.append((i, j))", "pass"),
        ("            for a, b in", "            spread()\n            for a, b in"),
        ("p, q = water.pop(0)", "p, q = water[_]"),
    ]
    found = watched(plan_for("boj3055", FLOOD, edits), "3 5/S...D/XXX.X/XXX*X")
    assert_silent(found)


def test_a_key_that_was_never_queued_is_not_blamed_on_visited():
    plan = plan_for(
        "boj1194",
        KEYS,
        [
            ("[x][held]", "[x][keys]"),
            ("(y, x, held,", "(y, x, keys,"),
            ("], -1\n", "], -1\nseen[r][c][0] = True\n"),
        ],
    )
    assert_silent(watched(plan, "1 4/a0A1"))


def test_a_symptom_on_the_smallest_maze_gives_way_to_its_cause_on_another():
    edits = [
        ("grid[y][x], keys", "grid[y][x], keys & 1"),
        ("], -1\n", "], -1\nseen[r][c][0] = True\n"),
    ]
    plan = plan_for("boj1194", KEYS, edits)
    failure = run_once(plan, [case_of(plan, "1 4/b0B1")], no_progress).failure
    assert watched(plan, "1 4/b0B1").causes[0].is_symptom
    assert_blames(watch_failure(Report(plan), failure, no_progress), 16, "made it")


def test_entries_that_are_swapped_at_each_step_are_not_blamed_on_the_bounds():
    edits = [("x, y, cells = todo", "y, x, cells = todo"), ("n)]))", "n)]) or 0)")]
    plan = plan_for("boj2178", PLAIN_SEARCH, edits)
    assert_silent(watched(plan, "2 3/111/111"))
    assert_silent(watched(plan, "3 2/11/11/11"))


def test_a_late_test_for_water_is_blamed_and_not_the_water():
    start, middle = (
        FLOOD.index(f"        for _ in range(len({each}))") for each in ("water", "todo")
    )
    edits = [
        (FLOOD[start:middle], ""),
        ('    return "KAKTUS"', FLOOD[start:middle] + '    return "KAKTUS"'),
        ("todo.pop(0)\n", 'todo.pop(0)\n            if grid[r][c] == "X": continue\n'),
    ]
    found = watched(plan_for("boj3055", FLOOD, edits), "3 4/S..D/..../..*.")
    assert_blames(found, 11, "When it was taken", "was '*'")


BEAM = """\
w, h = map(int, input().split())
grid = [input() for _ in range(h)]
start, goal = [(r, c) for r in range(h) for c in range(w) if grid[r][c] == "C"]
best, todo = {}, []
for way in range(1):
    todo.append((*start, way, 0))
while todo:
    r, c, way, turns = todo.pop(0)
    for new, (a, b) in enumerate([(0, 1), (0, -1), (-1, 0), (1, 0)]):
        y, x, then = r + a, c + b, turns + (new != way)
        if 0 <= y < h and 0 <= x < w and grid[y][x] != "*" and then < best.get((y, x, new), 99):
            best[y, x, new] = then
            todo.append((y, x, new, then))
print(min(best.get((*goal, way), 99) for way in range(4)))
"""


def test_a_beam_that_lacks_a_first_direction_is_not_blamed_on_the_price_of_a_turn():
    assert_silent(watched(plan_for("boj6087", BEAM), "2 3/C./../C."))


def test_a_test_that_let_a_like_move_through_did_not_refuse_this_one():
    edits = [
        ("if 0 <= y < h and 0 <= x < w:", "inside = 0 <= y < h and 0 <= x < w\n        if inside:"),
        ("count <= k", "broken + grid[y][x] < k"),
    ]
    found = watched(plan_for("boj14442", WALLS, edits), "1 5 2/01010")
    assert_blames(found, 14, "`broken + grid[y][x] < k` was false")


def test_a_right_table_that_is_used_wrongly_is_not_blamed():
    edits = [
        ("def search():", "down = [0, 1, 0, -1]\nright = [1, 0, -1, 0]\ndef search():"),
        ("a, b in (0, 1), (1, 0), (0, -1), (-1, 0)", "way in range(4)"),
        ("r + a, c + b", "r + down[way], c + abs(right[way])"),
    ]
    assert_blames(watched(plan_for("hdu1242", RESCUE, edits), "1 3/a.r"), 17, "was never tried")


def test_a_state_that_is_only_copied_is_blamed_where_it_is_queued():
    edits = [
        ("count = broken + grid[y][x]", "pass"),
        ("y, x = r + a, c + b", "y, x = r + a, c + b\n        count = broken"),
    ]
    found = watched(plan_for("boj14442", WALLS, edits), "1 5 1/01010")
    assert_blames(found, 16, "is still 0")


def test_a_write_that_changes_nothing_is_not_blamed():
    edits = [("held |= 1 << ord(tile) - 97", "held += 1 << ord(tile) - 97\n            held &= 63")]
    assert_blames(watched(plan_for("boj1194", KEYS, edits), "1 5/a.0B1"), 17, "made it 2")


def test_paying_on_leaving_is_blamed_for_the_last_cell_alone():
    edits = [('2 if grid[y][x] == "x" else 1', "int(grid[r][c])")]
    edits += [
        (
            "h, w, grid = int(words[0]), int(words[1]), [list(row) for row in words[2:]]",
            "h = w = int(words[0]); grid = [words[1 + r * w :][:w] for r in range(h)]",
        ),
        ('if grid[r][c] == "r"]', "if r + c == 0]"),
        ('grid[r][c] == "a"', "r == c == h - 1"),
        ("print(search())", 'print("Problem 1:", search())'),
    ]
    found = watched(plan_for("boj4485", RESCUE, edits), "3/0 1 2/9 9 3/9 9 4/0")
    assert_blames(found, 17, "on leaving it", "own cost of 4")


def test_the_branch_for_the_tile_is_blamed_and_not_the_last_branch():
    branches = """\
            if grid[y][x] == 1 and broken + 1 < k:
                todo.append([y, x, steps + 1, broken + 1])
            elif grid[y][x] == 0 and (y, x, broken) not in seen:
                seen.add((y, x, broken))
                todo.append([y, x, steps + 1, broken])
"""
    code = WALLS[: WALLS.index("            count =")] + branches + "print(answer)"
    found = watched(plan_for("boj14442", code), "1 3 1/010")
    assert_blames(found, 12, "`broken + 1 < k` was false")
