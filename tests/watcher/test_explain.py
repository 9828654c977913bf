"""Each fault is put into a right program of our own, and must be blamed at its line."""

import shutil
import sys
from pathlib import Path

import pytest

from desktop_app.formats.load import load
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits
from desktop_app.runner.source import CPP, PYTHON, Recipe, Source
from desktop_app.tester import summary
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.single_run import run_once
from desktop_app.tester.watching import watch_case, watch_failure
from desktop_app.text import Message, UserError
from desktop_app.watcher.explain.answer.endings import is_late_when_equal
from tests.helpers import skip_without_cpp17

pytestmark = pytest.mark.slow

PROGRAMS = Path(__file__).parents[1] / "tester" / "programs"

RESCUE = """\
import heapq, sys
words = sys.stdin.read().split()
h, w, grid = int(words[0]), int(words[1]), [list(row) for row in words[2:]]
best = [[999] * w for _ in range(h)]
def search():
    todo = []
    for r, c in [(r, c) for r in range(h) for c in range(w) if grid[r][c] == "r"]:
        heapq.heappush(todo, (0, r, c))
        best[r][c] = 0
    while todo:
        time, r, c = heapq.heappop(todo)
        if grid[r][c] == "a":
            return time
        for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x = r + a, c + b
            if 0 <= y < h and 0 <= x < w and grid[y][x] != "#":
                then = time + (2 if grid[y][x] == "x" else 1)
                if then < best[y][x]:
                    best[y][x] = then
                    heapq.heappush(todo, (then, y, x))
    return "Poor ANGEL has to stay in the prison all his life."
print(search())
"""
PLAIN_QUEUE = [
    ("heapq.heappush(todo, (0, r, c))", "todo.append((0, r, c))"),
    ("heapq.heappush(todo, (then, y, x))", "todo.append((then, y, x))"),
    ("heapq.heappop(todo)", "todo.pop(0)"),
]
KEYS = """\
h, w = map(int, input().split())
grid = [list(input()) for _ in range(h)]
r, c = divmod(sum(grid, []).index("0"), w)
seen = [[[False] * 64 for _ in range(w)] for _ in range(h)]
todo, answer = [(r, c, 0, 0)], -1
while todo:
    r, c, keys, steps = todo.pop(0)
    if grid[r][c] == "1":
        answer = steps
        break
    for a, b in (0, -1), (0, 1), (1, 0), (-1, 0):
        y, x = r + a, c + b
        if not (0 <= y < h and 0 <= x < w) or grid[y][x] == "#":
            continue
        tile, held = grid[y][x], keys
        if tile.islower():
            held |= 1 << ord(tile) - 97
        if tile.isupper() and not keys >> ord(tile) - 65 & 1:
            continue
        if not seen[y][x][held]:
            seen[y][x][held] = True
            todo.append((y, x, held, steps + 1))
print(answer)
"""


def plan_for(problem_id, code, edits=(), **options):
    for old, new in edits:
        assert old in code
        code = code.replace(old, new)
    source = Source(PYTHON, code, Recipe(options="-S"))
    return Plan(PROBLEMS[problem_id], source, Limits(20), tool=Path(sys.executable), **options)


def case_of(plan, text):
    return load(text.replace("/", "\n"), problem=plan.problem).cases[0]


def watched(plan, text, **options):
    return watch_case(plan, case_of(plan, text), no_progress, **options)


def assert_blames(found, line, *parts):
    (cause,) = found.causes
    assert cause.line == line, str(cause.text)
    assert all(part in str(cause.text) for part in parts), str(cause.text)
    assert 0 <= cause.step < len(found.search.steps)


@pytest.mark.parametrize(
    ("edits", "maze", "line", "parts"),
    [
        (PLAIN_QUEUE, "2 4/rxxa/....", None, ()),
        (PLAIN_QUEUE, "2 5/rxxxa/.....", 11, ("Line 11 took", "does not give the cheapest first")),
        ([('== "r"]:', '== "r"][:1]:')], "1 5/r..ar", 8, ("starts at (1, 5)", "only (1, 1)")),
        ([("2 if", "3 if")], "1 3/rxa", 17, ("right to (1, 2) costs 2", "from 0 to 3")),
        ([("return time", "return time + 1")], "1 3/r.a", 13, ("2 in `best[0][2]`", "gave 3")),
        ([(", (-1, 0):", ":")], "3 2/a./../r.", 14, ("step up to (2, 1) was never tried",)),
        ([("0 <= x", "0 < x")], "1 3/a.r", 16, ("left to (1, 1) was not queued", "0 < x")),
    ],
    ids=["right by luck", "plain queue", "one start", "price", "return", "direction", "bound"],
)
def test_faults_in_a_search_with_costs(edits, maze, line, parts):
    found = watched(plan_for("hdu1242", RESCUE, edits), maze)
    if line is None:
        assert found.search
        assert not found.causes
    else:
        assert_blames(found, line, *parts)


def test_a_guard_erased_for_every_route():
    edits = [
        (
            "                if then <",
            '                if grid[y][x] == "x": grid[y][x] = "."\n                if then <',
        )
    ]
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 3/rxr/#a#")
    assert_blames(found, 18, "Line 18 overwrote the 'x' at (1, 2)")


def test_returning_when_the_goal_is_queued():
    early = '\n                    if grid[y][x] == "a": return then\n    return "Poor'
    edits = [*PLAIN_QUEUE, ('\n    return "Poor', early)]
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 5/rxxxa/.....")
    assert_blames(found, 11, "was still waiting")


def test_visited_that_ignores_the_keys():
    found = watched(plan_for("boj1194", KEYS, [("[x][held]", "[x][0]")]), "1 5/a.0A1")
    assert_blames(found, 20, "with key a", "was not queued", "Line 21 set it earlier, with no keys")


def test_a_key_that_leaks_to_the_next_direction():
    edits = [("held |=", "held = keys = keys |")]
    found = watched(plan_for("boj1194", KEYS, edits), "1 4/a0A1")
    assert_blames(found, 17, "while trying (1, 1)", "carried over", "door A needs key a")
    assert found.route == ([(0, 1), (0, 2), (0, 3)], 1)


def test_a_door_that_any_key_opens():
    edits = [("keys >> ord(tile) - 65 & 1", "keys")]
    found = watched(plan_for("boj1194", KEYS, edits), "1 4/0bA1")
    assert_blames(found, 18, "breaks the rules: door A needs key a", "`keys` was true")


def test_a_crash_names_the_last_entry_and_the_line_of_the_error():
    plan = plan_for(
        "boj1194", KEYS, [("(0 <= y < h and 0 <= x < w)", "(0 <= y < h and 0 <= x < w + (w == 2))")]
    )
    failure = run_once(plan, [case_of(plan, "2 2/.0/1.")], no_progress).failure
    report = Report(plan, failure=failure)
    report.watched = watch_failure(report, failure, no_progress)
    first = summary.causes(report)[0]
    assert "before the crash was (1, 2)" in str(first.text)
    assert first.line == 13


def test_nothing_is_blamed_against_a_reference():
    plan = plan_for("hdu1242", RESCUE, [("2 if", "3 if")], reference=Source(PYTHON, RESCUE))
    found = watched(plan, "1 3/rxa")
    assert found.search
    assert not found.causes


@pytest.mark.parametrize("error", [UserError(Message("the disk is full")), ValueError()])
def test_a_watch_that_fails_leaves_the_failure(monkeypatch, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("desktop_app.watcher.watch.watch", fail)
    plan = plan_for("hdu1242", RESCUE, [("2 if", "3 if")])
    failure = run_once(plan, [case_of(plan, "1 3/rxa")], no_progress).failure
    found = watch_failure(Report(plan), failure, no_progress)
    assert found.excuse
    assert not found.causes


def test_a_watch_can_be_cancelled():
    def cancel(*_):
        raise InterruptedError

    plan = plan_for("hdu1242", RESCUE, [("2 if", "3 if")])
    failure = run_once(plan, [case_of(plan, "1 3/rxa")], no_progress).failure
    with pytest.raises(InterruptedError):
        watch_failure(Report(plan), failure, cancel)


@pytest.mark.parametrize(
    ("edit", "part"),
    [
        (("return time", "return 0"), "line 13 gave 0"),
        (("sys.stdin.read()", "'3 4 r... .x.. ...a'"), "real input"),
    ],
)
def test_constant_output_gives_way_to_a_search_of_the_real_maze(edit, part):
    plan = plan_for("hdu1242", RESCUE, [edit])
    failure = run_once(plan, [case_of(plan, "1 3/r.a")], no_progress).failure
    report = Report(plan, failure=failure, symptom=Message("real input"), is_constant=True)
    report.watched = watch_failure(report, failure, no_progress)
    (cause,) = summary.causes(report)
    assert part in str(cause.text)


def test_ties_that_are_queued_again():
    plan = plan_for("boj1261", (PROGRAMS / "boj1261" / "ties_requeued.py").read_text("utf-8"))
    found = watched(plan, "4 4/0111/1111/1111/1110", is_slow=True)
    assert_blames(found, 13, "A tie is queued again", "total <= best[y][x]")


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler")
@pytest.mark.parametrize(
    ("name", "maze", "line", "part"),
    [
        ("state_not_carried", "1 5/01010", 23, "at 1, but line 23 made it 0"),
        ("state_leaks_to_next_direction", "3 3/010/011/010", 23, "carried over"),
        ("state_leaks_to_next_direction", "3 2/01/11/00", 23, "Line 23 set `used` to 1"),
        ("search_per_wall", "3 3/011/111/110", 31, "starts afresh from (1, 1) 8 times"),
    ],
)
def test_slips_in_cpp(name, maze, line, part):
    if name.startswith("state"):
        skip_without_cpp17()
    source = Source(CPP, PROGRAMS / "boj2206" / f"{name}.cpp", Recipe("-O0"))
    plan = Plan(PROBLEMS["boj2206"], source, Limits(20), builds=Builds())
    assert_blames(watched(plan, maze, is_slow="wall" in name), line, part)


PLAIN_SEARCH = """
from collections import deque
def search(n, m, grid):
    todo, seen = deque([(0, 0, 1)]), {(0, 0)}
    while todo:
        x, y, cells = todo.popleft()
        if (x, y) == (n - 1, m - 1):
            return cells
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < m and grid[a][b] == "1" and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b, cells + 1))
n, m = map(int, input().split())
print(search(n, m, [input() for _ in range(n)]))
"""


def test_a_search_that_refused_the_goal_is_not_said_to_have_found_a_route():
    code = PLAIN_SEARCH.replace("0 <= b < m", "0 <= b < m - 1")
    found = watched(plan_for("boj2178", code.replace("n)]))", "n)]) or 999)")), "2 2/11/11")
    assert found.search
    assert not any("found a best route" in str(each.text) for each in found.causes)


ON_SIGHT = [
    ("if (x, y) == (n - 1, m - 1):", "if n * m == 1:"),
    (
        "seen.add((a, b))",
        "seen.add((a, b))\n                if a == n - 1 and b == m - 1: return cells",
    ),
]
BY_PARTS = ("(x, y) == (n - 1, m - 1)", "x == n - 1 and y == m - 1")
DIAGONAL = ("(x, y - 1))", "(x, y - 1), (1, 1))")


@pytest.mark.parametrize(
    ("edits", "maze", "line", "part"),
    [
        ([("(0, 0, 1)", "(0, 0, 0)")], "2 2/11/11", 4, "or else line 8 must correct it"),
        (ON_SIGHT, "2 2/11/11", 12, "to the goal costs 1. But line 12 gave 2"),
        ([BY_PARTS, ("1 and y ==", "1 or y ==")], "2 2/11/11", 7, "which is not the goal"),
        ([BY_PARTS, ("y == m - 1", "y == m")], "2 2/11/11", 7, "took the goal, (2, 2), and went"),
        ([DIAGONAL], "2 2/11/11", 9, "no move goes that way. The moves come from line 9"),
    ],
    ids=["start's count", "last step", "goal too soon", "goal missed", "extra move"],
)
def test_faults_at_the_ends_of_a_plain_search(edits, maze, line, part):
    code = PLAIN_SEARCH.replace("n)]))", "n)]) or 0)")
    assert_blames(watched(plan_for("boj2178", code, edits), maze), line, part)


def test_the_table_that_lacks_a_move_is_the_one_blamed():
    edits = [
        ("def search():", "down = [0, 1, 0, -1]\nright = [1, 0, 1, 0]\ndef search():"),
        ("a, b in (0, 1), (1, 0), (0, -1), (-1, 0)", "way in range(4)"),
        ("r + a, c + b", "r + down[way], c + right[way]"),
    ]
    assert_blames(watched(plan_for("hdu1242", RESCUE, edits), "1 3/a.r"), 6, "was never tried")


def test_an_answer_read_from_the_wrong_element():
    edits = [("return time", "return best[c % h][r]")]
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 2/ra/.#")
    assert not found.causes  # The wrong element holds the right number here.
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 2/ra/x#")
    assert_blames(found, 13, "stored 1 in `best[0][1]`", "came from `best[1][0]`, which was 2")


def test_a_mask_that_was_spoilt_is_not_blamed_on_the_door():
    found = watched(plan_for("boj1194", KEYS, [("held |=", "held =")]), "1 6/0abAB1")
    assert_blames(found, 17, "picks up one thing", "from 1 to 2")


FLOOD = """\
h, w = map(int, input().split())
grid = [list(input()) for _ in range(h)]
def cells(tile):
    return [(r, c) for r in range(h) for c in range(w) if grid[r][c] == tile]
water, todo = cells("*"), []
todo.append((*cells("S")[0], 0))
def search():
    while todo:
        for _ in range(len(water)):
            p, q = water.pop(0)
            for i, j in (p, q + 1), (p + 1, q), (p, q - 1), (p - 1, q):
                if 0 <= i < h and 0 <= j < w and grid[i][j] in ".S":
                    grid[i][j] = "*"
                    water.append((i, j))
        for _ in range(len(todo)):
            r, c, time = todo.pop(0)
            for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                y, x = r + a, c + b
                if 0 <= y < h and 0 <= x < w and grid[y][x] in ".D":
                    if grid[y][x] == "D":
                        return time + 1
                    grid[y][x] = "S"
                    todo.append((y, x, time + 1))
    return "KAKTUS"
print(search())
"""


def test_water_that_spreads_wrongly_is_not_blamed_on_the_walker():
    found = watched(plan_for("boj3055", FLOOD, [('".S"', '".SD"')]), "2 3/S.D/XX*")
    assert_blames(found, 13, "water may not enter (1, 3)")


def test_water_that_is_late_for_no_known_reason_is_blamed_on_no_line():
    plan = plan_for("boj3055", FLOOD, [("range(len(water))", "water[:1]")])
    found = watched(plan, "3 5/*S..D/XXX.X/XXX*X")
    assert found.route.first_illegal == 2
    assert not found.causes


def test_a_start_that_is_blocked():
    code = PLAIN_SEARCH.partition("n, m = map")[0].replace('"1"', "0") + (
        "class Solution:\n"
        "    def shortestPathBinaryMatrix(self, grid):\n"
        "        return search(len(grid), len(grid), grid) or -1\n"
    )
    found = watched(plan_for("lc1091", code), "[[1,0],[0,0]]")
    assert_blames(found, 4, "The start, (1, 1), is blocked")


def test_a_middling_maze_is_watched_if_the_smallest_shows_no_cause():
    edits = [("(0, 0, 1)", "(0, 0, 0)"), ("return cells", "return cells if n > 2 else None")]
    plan = plan_for("boj2178", PLAIN_SEARCH, edits)
    failure = run_once(plan, [case_of(plan, "2 2/11/11")], no_progress).failure
    found = watch_failure(Report(plan), failure, no_progress)
    assert found.case != failure.batch[0].case
    assert_blames(found, 4, "The count starts at 0")


EVOLAND = (PROGRAMS / "evoland.py").read_text("utf-8")
SWITCH_THEN_WALK = "1/2 7/0.@.3.1/##2####"


def test_a_free_switch_is_followed_until_the_tile_that_needs_it():
    found = watched(plan_for("bnu49102", EVOLAND), SWITCH_THEN_WALK)
    flags = [entry.fields[2][1] for entry in found.search.entries]
    assert [entry.true_mode for entry in found.search.entries] == flags
    assert (found.route.first_illegal, found.causes) == (None, [])


def test_a_switch_that_visited_throws_away():
    plan = plan_for("bnu49102", EVOLAND, [('MISTAKE = ""', 'MISTAKE = "VISITED_IGNORES_MODE"')])
    found = watched(plan, SWITCH_THEN_WALK)
    assert_blames(found, 28, "switches to 3D at (1, 3)", "Line 29 set it earlier, in state “2D”")


def test_a_comparison_of_costs_is_blamed_and_not_the_order_that_it_allows():
    edits = [*PLAIN_QUEUE, ("then < best", "then + 1 < best"), ("return time", "pass")]
    edits += [('"Poor ANGEL has to stay in the prison all his life."', "best[0][4]")]
    found = watched(plan_for("hdu1242", RESCUE, edits), "2 5/rxxxa/.....")
    assert_blames(found, 18, "`then + 1 < best[y][x]` was false")


def test_a_wall_is_not_blamed_on_a_test_of_the_keys():
    edits = [(' or grid[y][x] == "#":', ":"), ("if tile.isupper() and not", "if 1 < keys and not")]
    found = watched(plan_for("boj1194", KEYS, edits), "1 3/0#1")
    assert_blames(found, 22, "a wall is in the way", "queued it all the same")


def test_a_count_of_something_else_is_not_taken_for_a_missing_no_route():
    edits = [("    if grid[r][c] ==", "    answer = steps\n    if grid[r][c] ==")]
    assert not watched(plan_for("boj1194", KEYS, edits), "1 5/0..#1").causes


@pytest.mark.parametrize(
    ("comparison", "side_of_limit", "is_late"),
    [
        ("a<t", 1, True),
        ("a>=t", 1, True),
        ("a<=t", 1, False),
        ("a > t", 1, False),
        ("t>a", 0, True),
        ("t>=a", 0, False),
    ],
)
def test_which_side_a_comparison_puts_the_deadline_on(comparison, side_of_limit, is_late):
    assert is_late_when_equal(comparison, side_of_limit) == is_late


WRITTEN_OUT = """\
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
todo, seen = [(0, 0, 1)], set()
for r, c, steps in todo:
    if (r, c) == (n - 1, m - 1):
        print(steps)
        break
    if (r, c) in seen:
        continue
    seen.add((r, c))
    y, x = r, c - 1
    if x > 0 and grid[y][x] == "1":
        todo.append((y, x, steps + 1))
    x = c + 1
    if x < m and grid[y][x] == "1":
        todo.append((y, x, steps + 1))
    y, x = r + 1, c
    if y < n and grid[y][x] == "1":
        todo.append((y, x, steps + 1))
"""


def test_a_move_is_not_blamed_on_the_test_of_the_next_one_written_out():
    found = watched(plan_for("boj2178", WRITTEN_OUT), "5 2/11/01/11/10/11")
    assert_blames(found, 12, "left to (3, 1)", "`x > 0` was false")
