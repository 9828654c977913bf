"""The line that is named for a move must be that of the move's own loop, branch or bound."""

import shutil

import pytest

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.runner.process import Limits
from desktop_app.runner.source import JAVA, Source
from desktop_app.tester.report import Plan
from desktop_app.watcher.watched import Action
from tests.watcher.test_explain import KEYS, assert_blames, plan_for, watched
from tests.watcher.test_explain_costs import MAZE, WALLS

pytestmark = pytest.mark.slow

WARPS = """\
h, w, r, c, *goal = map(int, (input() + " " + input() + " " + input()).split())
grid = [input() for _ in range(h)]
todo, best = [], {(r - 1, c - 1): 0}
todo.append((r - 1, c - 1, 0))
while todo:
    r, c, warps = todo.pop(0)
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + a, c + b
        if 0 <= y < h and 0 <= x < w and grid[y][x] == "." and warps < best.get((y, x), 99):
            best[y, x] = warps
            todo.append((y, x, warps))
    for a in range(-2, 3):
        for b in range(-2, 3):
            y, x = r + a, c + b
            if 0 <= y < h and 0 <= x < w and grid[y][x] == "." and warps + 1 < best.get((y, x), 99):
                best[y, x] = warps + 1
                todo.append((y, x, warps + 1))
print(best.get((goal[0] - 1, goal[1] - 1), -1))
"""
ONE_BY_ONE = MAZE[: MAZE.index("    for a, b")] + "".join(
    f'    if {inside} and grid[{y}][{x}] == "1" and not dist[{y}][{x}]:\n'
    f"        dist[{y}][{x}] = dist[r][c] + 1\n"
    f"        todo.append(({y}, {x}))\n"
    for inside, y, x in [
        ("r + 1 < h", "r + 1", "c"),
        ("c + 1 < w", "r", "c + 1"),
        ("r > 0", "r - 1", "c"),
        ("c > 0", "r", "c - 1"),
    ]
)
ONE_BY_ONE += "print(dist[h - 1][w - 1])\n"


@pytest.mark.parametrize(
    ("edit", "maze", "line"),
    [
        (("a in range(-2, 3)", "a in range(-2, 2)"), "3 1/1 1/3 1/./#/.", 12),
        (("b in range(-2, 3)", "b in range(-2, 2)"), "1 3/1 1/1 3/.#.", 13),
    ],
)
def test_of_several_loops_the_one_that_falls_short_is_named(edit, maze, line):
    assert_blames(watched(plan_for("abc176d", WARPS, [edit]), maze), line, "is not among the moves")


def test_a_bound_of_a_move_that_is_written_out():
    plan = plan_for("boj2178", ONE_BY_ONE, [("c + 1 < w", "c + 2 < w")])
    found = watched(plan, "2 3/111/001")
    assert_blames(found, 11, "step right to (1, 3) was not queued", "`c + 2 < w` was false")


def test_moves_that_are_written_out_are_drawn_with_their_refusals():
    search = watched(plan_for("boj2178", ONE_BY_ONE), "2 2/11/01").search
    refused = {s.cell: s.line for s in search.steps if s.action is Action.REFUSED and s.entry == 1}
    assert refused == {(0, 2): 11, (-1, 1): 14, (0, 0): 17}


def test_a_program_that_never_leaves_its_start():
    edits = [
        ("if not seen[y][x][held]:", "if seen[y][x][held]:"),
        ("for a, b in (0, -1), (0, 1), (1, 0), (-1, 0):", "for way in range(4):"),
        ("r + a, c + b", "r + (0, 0, 1, -1)[way], c + (-1, 1, 0, 0)[way]"),
    ]
    found = watched(plan_for("boj1194", KEYS, edits), "1 2/01")
    assert_blames(found, 20, "was not queued: `seen[y][x][held]` was false")


def test_a_start_that_no_branch_takes_is_blamed_on_the_branch_for_floor():
    branches = """\
        if tile in ".1":
            held = keys
        elif tile.islower():
            held |= 1 << ord(tile) - 97
        elif not (tile.isupper() and keys >> ord(tile) - 65 & 1):
            continue
"""
    old = KEYS[KEYS.index("        if tile.islower()") : KEYS.index("        if not seen")]
    found = watched(plan_for("boj1194", KEYS, [(old, branches)]), "1 4/a0A1")
    assert_blames(found, 16, '`tile in ".1"` was false')


def test_the_bound_that_let_a_move_out_of_the_maze():
    edits = [
        ("[input() for _ in range(h)]", '[input() + "1" * 9 for _ in range(h)]'),
        ("[0] * w", "[0] * (w + 9)"),
        ("0 <= y < h and 0 <= x < w", "y >= 0 and x >= 0 and y < h and x <= w"),
    ]
    found = watched(plan_for("boj2178", MAZE, edits), "5 3/111/001/111/100/111")
    assert_blames(found, 10, "the maze ends there", "`x <= w` was true")


def test_a_push_that_swaps_row_and_column():
    edits = [
        (
            "todo.append([y, x, steps + 1, count])",
            "if grid[y][x]: todo.append([x, y, steps + 1, count])\n"
            "                else: todo.append([y, x, steps + 1, count])",
        )
    ]
    found = watched(plan_for("boj14442", WALLS, edits), "1 4 1/0010")
    assert_blames(found, 15, "right to (1, 3) passed its tests", "queued (3, 1)")


def test_emptying_the_queue_is_not_drawn_as_searching():
    edits = [("        break\n", "        while todo: todo.pop()\n")]
    search = watched(plan_for("boj14442", WALLS, edits), "2 2 1/00/00").search
    taken = [search.entries[s.entry].cell for s in search.steps if s.action is Action.TAKEN]
    assert taken[-1] == (1, 1)
    assert len(taken) < len(search.entries)


def test_nested_loops_refuse_each_neighbour_and_nothing_past_their_ends():
    code = """\
class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        Deque<int[]> todo = new ArrayDeque<>();
        int last = grid.length - 1;
        if (grid[0][0]++ == 0) todo.add(new int[] {0, 0, 1});
        while (!todo.isEmpty()) {
            int[] at = todo.poll();
            if (at[0] == last && at[1] == last) return at[2];
            for (int y = at[0] - 1; y <= at[0] + 1; y++)
                for (int x = at[1] - 1; x <= at[1] + 1; x++)
                    if (Math.min(y, x) >= 0 && Math.max(y, x) <= last && grid[y][x] == 0) {
                        grid[y][x] = 1;
                        todo.add(new int[] {y, x, at[2] + 1});
                    }
        }
        return -1;
    }
}"""
    if not shutil.which("javac"):
        pytest.skip("there is no Java compiler")
    plan = Plan(PROBLEMS["lc1091"], Source(JAVA, code), Limits(20))
    search = watched(plan, "[[0,0,0],[0,0,0],[0,0,0]]").search
    refused = [s.cell for s in search.steps if s.action is Action.REFUSED and s.entry == 0]
    assert sorted(set(refused)) == [(-1, -1), (-1, 0), (-1, 1), (0, -1), (1, -1)]


def test_a_value_that_a_helper_queues_is_blamed_where_the_helper_is_called():
    edits = [
        (
            "while todo:",
            "def add(y, x, steps, count): todo.append([y, x, steps, count])\nwhile todo:",
        ),
        (
            "                todo.append([y, x, steps + 1, count])",
            "                add(y, x, steps + 1, broken)",
        ),
    ]
    assert_blames(watched(plan_for("boj14442", WALLS, edits), "1 5 1/01010"), 16, "is still 0")


def test_a_test_that_other_entries_passed_did_not_stop_this_one():
    moves = "[(y, x) for y, x in ((r + 1, c), (r, c + 1)) if y < h and x < w]"
    edits = [
        ("    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):\n        y, x = r + a, c + b\n", ""),
        ("        if 0 <= y < h", f"    for y, x in {moves}:\n        if 0 <= y < h"),
        ("todo.pop(0)\n", "todo.pop(0)\n    if r == 99: break\n"),
        ("if y < h and x < w]", 'if y < h and x < w and grid[y][x] == "1"]'),
    ]
    found = watched(plan_for("boj2178", MAZE, edits), "5 3/111/001/111/100/111")
    assert found.search
    assert not any("r == 99" in str(each.text) for each in found.causes)


def test_a_marker_between_levels_is_not_drawn_as_a_cell():
    marker = "    if r < 0:\n        if todo: todo.append((-1, -1))\n        continue\n"
    edits = [
        ("todo.append((0, 0))", "todo.append((0, 0)); todo.append((-1, -1))"),
        ("    for a, b in", marker + "    for a, b in"),
    ]
    search = watched(plan_for("boj2178", MAZE, edits), "2 2/11/01").search
    assert [entry.cell for entry in search.entries] == [(0, 0), (0, 1), (1, 1)]
