"""A test of the walker's state is innocent if the state was wrong, and so is the count's start."""

import pytest

from desktop_app.progress import no_progress
from desktop_app.runner.process import Run, Verdict
from desktop_app.tester.watching import watch_case
from tests.watcher.test_explain import (
    KEYS,
    PLAIN_QUEUE,
    PLAIN_SEARCH,
    RESCUE,
    assert_blames,
    case_of,
    plan_for,
    watched,
)
from tests.watcher.test_explain_costs import MAZE

pytestmark = pytest.mark.slow

BOMB = """\
input()
h, w = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(h)]
def search():
    todo, seen = [], set()
    todo.append((*divmod(sum(grid, []).index(2), w), 0, 6))
    while todo:
        r, c, steps, left = todo.pop(0)
        for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x, then = r + a, c + b, left - 1
            if 0 <= y < h and 0 <= x < w and grid[y][x] and left > 1:
                if grid[y][x] == 3:
                    return steps + 1
                if grid[y][x] == 4:
                    then = 6
                if (y, x, left) not in seen:
                    seen.add((y, x, left))
                    todo.append((y, x, steps + 1, then))
    return -1
print(search())
"""
LEVELS = """\
h, w = map(int, input().split())
grid = [input() for _ in range(h)]
def search():
    todo, seen = [], {(0, 0)}
    todo.append((0, 0))
    cells = 0
    while todo:
        cells += 1
        for _ in range(len(todo)):
            r, c = todo.pop(0)
            if (r, c) == (h - 1, w - 1):
                return cells
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= y < h and 0 <= x < w and grid[y][x] == "1" and (y, x) not in seen:
                    seen.add((y, x))
                    todo.append((y, x))
print(search())
"""


@pytest.mark.parametrize(
    ("edit", "maze", "line", "part"),
    [
        (("then = 6", "then = 5"), "1/1 8/2 1 4 1 1 1 1 3", 15, "`left` is still 5"),
        (("== 4", "== 5"), "1/1 8/2 1 4 1 1 1 1 3", 18, "`left` was 5, but at (1, 4)"),
        (("left > 1", "left > 0"), "1/1 7/2 1 1 1 1 1 3", 11, "It was taken after `left > 0`"),
    ],
    ids=["reset too low", "never reset", "reaches the exit at 0"],
)
def test_slips_in_a_timer(edit, maze, line, part):
    assert_blames(watched(plan_for("hdu1072", BOMB, [edit]), maze), line, part)


def test_a_refused_door_says_where_the_keys_were_set():
    edits = [("1 << ord(tile) - 97", "2 << ord(tile) - 97"), ("* 64", "* 128")]
    found = watched(plan_for("boj1194", KEYS, edits), "1 4/0aA1")
    assert_blames(found, 18, "Line 17 set `keys` to 2, at (1, 2)")


def test_a_key_that_is_not_picked_up_before_another_that_is():
    found = watched(
        plan_for("boj1194", KEYS, [("tile.islower()", 'tile in "bcdef"')]), "1 8/0bacABC1"
    )
    assert_blames(found, 22, "leaves you with keys a, b", "is still 2")


def test_a_counter_of_levels_that_starts_wrongly():
    found = watched(plan_for("boj2178", LEVELS, [("cells = 0", "cells = 1")]), "2 2/11/01")
    assert_blames(found, 6, "The count starts at 1", "It must start at 0")


def test_the_count_is_not_blamed_if_it_is_right_on_other_mazes():
    edits = [("(0, 0, 1)", "(0, 0, 1 + (n == 2))")]
    found = watched(plan_for("boj2178", PLAIN_SEARCH, edits), "2 2/11/11")
    assert found.search
    assert not found.causes


def test_an_answer_read_transposed_also_names_the_start():
    edits = [
        ("[0] * w for _ in range(h)", "[0] * 9 for _ in range(9)"),
        ("[h - 1][w - 1]", "[w - 1][h - 1]"),
    ]
    found = watched(plan_for("boj2178", MAZE, edits), "2 3/111/111")
    assert_blames(found, 13, "in the goal that line 13 uses or in the start that line 5 queued")


def test_a_route_that_is_found_rightly_and_spelt_wrongly():
    edits = [
        ("(0, 0, 1)]), {(0, 0)}", "(*cell('A'), 0)]), {cell('A')}"),
        ("def search", "def cell(tile): return divmod(''.join(grid).index(tile), m)\ndef search"),
        ("(n - 1, m - 1)", "cell('B')"),
        ('== "1"', '!= "#"'),
        ("print(search(n, m, [input() for _ in range(n)]))", "grid = [input() for _ in range(n)]"),
    ]
    plan = plan_for(
        "cses1193", PLAIN_SEARCH + 'print("YES", search(n, m, grid), "L", sep="\\n")', edits
    )
    assert_blames(
        watched(plan, "1 2/AB"), None, "by a best route, but what was printed is not accepted"
    )


def test_a_program_that_loops_is_stopped_once_it_has_repeated_itself():
    plan = plan_for(
        "boj2178", PLAIN_SEARCH, [("seen.add((a, b))", "pass"), ("return cells", "pass")]
    )
    found = watch_case(
        plan, case_of(plan, "2 2/11/11"), no_progress, Run(Verdict.TIME, "", "", None)
    )
    assert_blames(found, 12, "No mark kept line 12 from queueing it again")
    assert found.search.is_cut_short
    assert len(found.search.entries) < 5000


def test_a_flag_that_ends_the_search_leads_to_the_test_that_raised_it():
    edits = [
        ("    while todo:", "    found = False\n    while todo and not found:"),
        ("            for y, x in", "            for y, x in [] if found else "),
        ("(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):", "[(r, c + 1), (r + 1, c)]:"),
        ("(r, c) == (h - 1, w - 1):\n                return cells", "False:\n                pass"),
        ("seen.add((y, x))", "seen.add((y, x))\n                    if y == h - 1: found = True"),
        ("print(search())", "    return 99\nprint(search())"),
    ]
    found = watched(plan_for("boj2178", LEVELS, edits), "3 4/1111/1001/1001")
    assert_blames(found, 17, "was still waiting: `y == h - 1` was true")


def test_a_timer_that_is_reset_on_leaving_is_blamed_at_the_reset():
    edits = [
        ("                if grid[y][x] == 4:\n                    then = 6\n", ""),
        ("todo.pop(0)\n", "todo.pop(0)\n        if grid[r][c] == 4: left = 3\n"),
    ]
    found = watched(plan_for("hdu1072", BOMB, edits), "1/1 8/2 1 4 1 1 1 1 3")
    assert_blames(found, 9, "Line 9 set `left` to 3, at (1, 3)")


def test_a_cost_that_two_lines_add_to_names_both():
    lines = "then = time", 'if grid[y][x] == "x": then += 2', "then += 1"
    edit = 'then = time + (2 if grid[y][x] == "x" else 1)', f"\n{' ' * 16}".join(lines)
    found = watched(plan_for("hdu1242", RESCUE, [edit]), "1 4/r.xa")
    assert_blames(found, 18, "but lines 18, 19 took the cost from 1 to 4")


def test_an_index_is_said_to_be_shared_only_if_the_mark_was_made_with_it():
    edits = [("seen[y][x][held] = True", "seen[y][x][0] = seen[y][x][1] = True")]
    found = watched(plan_for("boj1194", KEYS, edits), "1 5/a.0A1")
    assert_blames(found, 20, "Line 21 set it earlier, with no keys")
    assert "Both times" not in str(found.causes[0].text)


def test_the_order_is_not_blamed_in_a_search_that_corrects_its_costs():
    once = "if not waits[y][x]: waits[y][x] = True; todo.append((then, y, x))"
    edits = [
        *PLAIN_QUEUE,
        ("def search():", "waits = [[False] * w for _ in range(h)]\ndef search():"),
        ("todo.append((then, y, x))", once),
        ("return time", "pass"),
        ("time + (", "best[r][c] + ("),
        ('"Poor ANGEL has to stay in the prison all his life."', "best[0][6]"),
    ]
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 7/rxxx..a/.....##")
    assert found.search
    assert found.route
    assert not any("cheapest first" in str(each.text) for each in found.causes)
