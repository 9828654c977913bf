"""Programs that keep their queue in different ways must all be drawn as the same search."""

import io
import textwrap
from contextlib import closing
from pathlib import Path

import pytest

from desktop_app.formats.judge_input.write import write_input
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.source import PYTHON, Source
from desktop_app.search.solve import solve
from desktop_app.watcher.decode import Observed, decode
from desktop_app.watcher.middling import middling_cases
from desktop_app.watcher.probes import python
from desktop_app.watcher.record import RECORD_FILE, ProbeRecord, read_record
from desktop_app.watcher.recorder import Recorder, Recording
from desktop_app.watcher.replay import follow, shown
from desktop_app.watcher.terrain import Terrain
from desktop_app.watcher.watch import watch
from desktop_app.watcher.watched import Action
from tests.helpers import case_of

# The record's file is left for the interpreter to close, as a program may end anywhere.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")

WATER = PROBLEMS["boj3055"]
MAZE = "S.X*/..XX/X..D"
COSTS = {(0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 2, (2, 1): 3, (2, 2): 4, (2, 3): 5}

PROGRAM = """\
from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
sr, sc = next((r, c) for r, c in cells if g[r][c] == 'S')
wet = [[0 if ch == '*' else 999 for ch in row] for row in g]
fire = deque([(r, c) for r, c in cells if g[r][c] == '*'])
while fire:
    r, c = fire.popleft()
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and g[a][b] in '.S' and wet[a][b] == 999:
            wet[a][b] = wet[r][c] + 1
            fire.append((a, b))
seen = [[False] * m for _ in range(n)]
seen[sr][sc] = True
answer = 'KAKTUS'
{start}
{take}
{indent}if g[x][y] == 'D': answer = d
{indent}for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
{indent}    nx, ny = x + dx, y + dy
{indent}    if nx < 0 or ny < 0 or nx >= n or ny >= m or g[nx][ny] == 'X': continue
{indent}    if not seen[nx][ny] and d + 1 < wet[nx][ny]:
{indent}        seen[nx][ny] = True
{indent}        {push}
print(answer)
"""
HEAP = """\
h, size = [None] * 99, 0
def push(e):
    global size
    size += 1; i = size
    while i > 1 and h[i // 2] > e: h[i] = h[i // 2]; i //= 2
    h[i] = e
def pop():
    global size
    top, e = h[1], h[size]; size -= 1; i = 2
    while i <= size:
        if i < size and h[i + 1] < h[i]: i += 1
        if e <= h[i]: break
        h[i // 2] = h[i]; i *= 2
    h[i // 2] = e
    return top
push((0, sr, sc))"""
STYLES = {
    "from 1, column first": (
        "q = deque([(sc + 1, sr + 1, 1)])",
        "while q:\n y, x, d = q.popleft(); x -= 1; y -= 1; d -= 1",
        "q.append((ny + 1, nx + 1, d + 2))",
    ),
    "negated cost, pushed in a helper": (
        "q = []\ndef add(*e): q.append(e); q.sort()\nadd(0, sr, sc)",
        "while q:\n d, x, y = q.pop(); d = -d",
        "add(-d - 1, nx, ny)",
    ),
    "packed, with costs in an array": (
        "q = deque([sr * m + sc]); far = [0] * (n * m); far[sr * m + sc] = 0",
        "while q:\n x, y = divmod(q.popleft(), m); d = far[x * m + y]",
        "far[nx * m + ny] = d + 1; q.append(nx * m + ny)",
    ),
    "packed by a constant": (
        "q = deque([(sr * 1000 + sc, 0)])",
        "while q:\n v, d = q.popleft(); x, y = divmod(v, 1000)",
        "q.append((nx * 1000 + ny, d + 1))",
    ),
    "parallel queues": (
        "qx = deque(); qy = deque(); far = {}; far[sr, sc] = 0; qx.append(sr); qy.append(sc)",
        "while qx:\n x = qx.popleft(); y = qy.popleft(); d = far[x, y]",
        "qx.append(nx); qy.append(ny); far[nx, ny] = d + 1",
    ),
    "levels": (
        "later = [(sr, sc)]; d = -1",
        "while later:\n now, later = later, []; d += 1\n for x, y in now:\n  pass",
        "later.append((nx, ny))",
    ),
    "circular parallel arrays": (
        "X, Y, D = [0] * 16, [0] * 16, [0] * 16; X[0] = sr; Y[0] = sc; head, tail = 0, 1",
        "while head != tail:\n x, y, d = X[head], Y[head], D[head]; head = (head + 1) % 16",
        "X[tail] = nx; Y[tail] = ny; D[tail] = d + 1; tail = (tail + 1) % 16",
    ),
    "rows of an array": (
        "q = [[0] * 3 for _ in range(99)]; q[0][0] = sr; q[0][1] = sc; head, tail = 0, 1",
        "while head < tail:\n x, y, d = q[head][0], q[head][1], q[head][2]; head += 1",
        "q[tail][0] = nx; q[tail][1] = ny; q[tail][2] = d + 1; tail += 1",
    ),
    "numbers in a row of one array": (
        "q = [0] * 300; q[0] = sr; q[1] = sc; q[2] = 0; head, tail = 0, 3",
        "while head < tail:\n x, y, d = q[head], q[head + 1], q[head + 2]; head += 3",
        "q[tail] = nx; q[tail + 1] = ny; q[tail + 2] = d + 1; tail += 3",
    ),
    "a list read by index": (
        "q = [(sr, sc, 0)]; head = 0",
        "while head < len(q):\n x, y, d = q[head]; head += 1",
        "q.append((nx, ny, d + 1))",
    ),
    "a heap in a growing list": (
        "h = [(0, sr, sc)]",
        "while h:\n d, x, y = h[0]; last = h.pop()\n if h: h[0] = last; h.sort()",
        "h.append((d + 1, nx, ny))",
    ),
    "a hand-written heap": (HEAP, "while size:\n d, x, y = pop()", "push((d + 1, nx, ny))"),
}


@pytest.fixture
def search_of(tmp_path, monkeypatch):
    """The probed program runs in this process, which is much quicker than starting it."""
    monkeypatch.chdir(tmp_path)

    def search_of(code, problem=WATER, maze=MAZE):
        probed, sites = python.insert_probes(textwrap.dedent(code))
        compiled, runs = compile(probed, "program", "exec"), []
        for case in (*middling_cases(problem), case_of(problem, maze)):
            monkeypatch.setattr("sys.stdin", io.StringIO(write_input(problem, [case]).decode()))
            Path(RECORD_FILE).write_bytes(b"")
            exec(compiled, {"__name__": "__main__"})
            record = read_record(Path(RECORD_FILE).read_text("utf-8"), sites)
            runs.append(Observed(Terrain(solve(problem, case)), record.events))
        reading = decode(runs, no_progress)
        return reading and shown(follow(reading, runs[-1].terrain, record))

    return search_of


def program(start, take, push):
    last = take.splitlines()[-1]
    return PROGRAM.format(
        start=start, take=take, push=push, indent=last.removesuffix(last.lstrip())
    )


def costs_of(search):
    return {entry.cell: entry.cost for entry in search.entries}


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_style_of_queue_gives_the_same_search(search_of, style):
    search = search_of(program(*STYLES[style]))
    parents = [search.entries[each.parent].cell for each in search.entries[-3:]]
    assert costs_of(search) == COSTS
    assert parents == [(1, 1), (2, 1), (2, 2)]


@pytest.mark.slow
def test_a_program_is_watched_only_if_it_answers_as_the_plain_build_did():
    source, builds = Source(PYTHON, program(*STYLES["levels"])), Builds()
    how = WATER, case_of(WATER, MAZE), source, None, builds, Limits(10), no_progress
    watched = watch(*how, Run(None, "5\n", "", 0))
    assert costs_of(watched.search) == COSTS
    assert not watched.causes
    differing = watch(*how, Run(None, "6\n", "", 0))
    assert differing.search is None
    assert str(differing.excuse) == "The program behaves differently when it is watched."
    builds.close()


@pytest.mark.slow
def test_a_program_that_the_probes_slow_down_is_not_said_to_differ(monkeypatch):
    too_slow = Recording(ProbeRecord([], is_cut_short=False), Run(Verdict.TIME, "", "", 0))
    monkeypatch.setattr(Recorder, "record", lambda *_, **__: too_slow)
    with closing(Builds()) as builds:
        how = WATER, case_of(WATER, MAZE), Source(PYTHON, "print(5)"), None, builds, Limits(10)
        watched = watch(*how, no_progress, Run(None, "5\n", "", 0))
    assert str(watched.excuse) == "The program took too long while it was watched."


@pytest.mark.slow
def test_a_refused_move_has_its_target_and_the_test_that_stopped_it(search_of):
    search = search_of(program(*STYLES["a list read by index"]))
    refused = {
        step.cell: str(step.reason)
        for step in search.steps
        if step.action is Action.REFUSED and search.entries[step.entry].cell == (0, 1)
    }
    assert refused == {
        (1, 1): "`seen[nx][ny]` was true (line 24)",
        (-1, 1): "`nx < 0` was true (line 23)",
        (0, 2): "`g[nx][ny] == 'X'` was true (line 23)",
        (0, 0): "`seen[nx][ny]` was true (line 24)",
    }
    assert search.entries[1].fields == (("x", 1), ("y", 0), ("d", 1))


@pytest.mark.parametrize(
    ("take", "names"),
    [("x, y = q.pop(0)", ["x", "y"]), ("y, x = q.pop(0)[::-1]", ["x", "y"])],
)
def test_a_pair_gets_the_names_that_it_is_unpacked_to(search_of, take, names):
    pair = "from collections import namedtuple\nPair = namedtuple('Pair', 'first second')\n"
    start = f"{pair}q = [Pair(sr, sc)]; far = {{(sr, sc): 0}}"
    push = "q.append(Pair(nx, ny)); far[nx, ny] = d + 1"
    search = search_of(program(start, f"while q:\n {take}\n d = far[x, y]", push))
    assert [name for name, _ in search.entries[0].fields] == names


def test_water_that_shares_the_queue_is_left_out(search_of):
    search = search_of(
        """
        n, m = map(int, input().split())
        g = [list(input()) for _ in range(n)]
        q = [(r, c, 0, who) for who in '*S' for r in range(n) for c in range(m) if g[r][c] == who]
        answer = 'KAKTUS'
        while q:
            x, y, d, who = q.pop(0)
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= a < n and 0 <= b < m and (g[a][b] == '.' or g[a][b] + who == 'DS'):
                    if g[a][b] == 'D': answer = d + 1
                    g[a][b] = who
                    q.append((a, b, d + 1, who))
        print(answer)
    """,
        maze="S.X*/..X./X.XX/X..D",
    )
    assert costs_of(search) == {
        (0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 2, (2, 1): 3, (3, 1): 4, (3, 2): 5, (3, 3): 6,
    }  # fmt: skip


def test_a_program_that_mixes_up_the_sides_is_not_drawn_transposed(search_of):
    code = """
        import heapq
        m, n = map(int, input().split())
        g = [input().ljust(9, '0') for _ in range(n)] + ['0' * 9] * 9
        q, seen = [(0, 0, 0)], {(0, 0)}
        while q:
            d, x, y = heapq.heappop(q)
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= a < m and 0 <= b < n and (a, b) not in seen:
                    seen.add((a, b))
                    heapq.heappush(q, (d + int(g[a][b]), a, b))
        print(d)
    """
    search = search_of(code, PROBLEMS["boj1261"], "010/000")
    assert costs_of(search).keys() == {(row, column) for row in range(3) for column in range(2)}


@pytest.mark.parametrize(
    "code",
    [
        "print('KAKTUS')",
        "q = [(1, 2)]\nfor i in range(40):\n x, y = q.pop(0); q.append((y, (x + y) % 5))",
    ],
)
def test_what_is_no_search_of_the_maze_is_not_drawn(search_of, code):
    assert search_of(code) is None


WANDERER = """
    n, m, *_ = map(int, input().split())
    g = [input() for _ in range(n)]
    q = [(r, c, 0) for r in range(n) for c in range(m) if g[r][c] == {origin!r}]
    seen = {{q[0][:2]}}
    while q:
        x, y, d = q.pop(0)
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < n and 0 <= b < m and g[a][b] != '*' and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
"""


@pytest.mark.parametrize(
    ("origin", "modes", "costs"),
    [
        ("@", [0, 1, 1, None, None], [0, 1, 2, None, None]),  # It has no key for the second door.
        ("^", [None] * 5, [None] * 5),
    ],
)
def test_only_a_legal_route_from_the_start_has_a_true_state(search_of, origin, modes, costs):
    search = search_of(WANDERER.format(origin=origin), PROBLEMS["hdu1429"], "@aAB^/*****")
    assert [each.true_mode for each in search.entries] == modes
    assert [each.true_cost for each in search.entries] == costs


def test_a_stair_that_is_crossed_is_not_shown_as_refused(search_of):
    code = """
        n, m = map(int, input().split())
        g = [input() for _ in range(n)]
        q = [(0, r, c) for r in range(n) for c in range(m) if g[r][c] == 'S']
        seen = {q[0][1:]}
        while q:
            t, x, y = q.pop(0)
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                a, b = x + dx, y + dy
                if 0 <= a < n and 0 <= b < m and g[a][b] in '|-':
                    a += dx; b += dy
                if 0 <= a < n and 0 <= b < m and g[a][b] != '*' and (a, b) not in seen:
                    seen.add((a, b))
                    q.append((t + 1, a, b))
    """
    search = search_of(code, PROBLEMS["hdu1180"], "S-.T/****")
    assert {step.cell for step in search.steps if step.cell and step.cell[0] == 0} == {
        (0, -1), (0, 0), (0, 2), (0, 3), (0, 4),
    }  # fmt: skip

    assert search.entries[0].true_mode == 0


PLAIN = """
    n, m = map(int, input().split())
    g = [input() for _ in range(n)]
    q, seen = [(0, 0, 1)], {(0, 0)}
    while q:
        x, y, d = q.pop(0)
        for dx, dy in (-1, 0), (1, 0), (0, 1), (0, -1):
            a, b = x + dx, y + dy
            if a < 0 or b < 0 or a >= n or b >= m: continue
            if g[a][b] == '0' or (a, b) in seen: continue
            seen.add((a, b))
            q.append((a, b, d + 1))
"""


def cells_of(search):
    return [entry.cell for entry in search.entries]


@pytest.mark.parametrize(
    ("right", "slip", "cells"),
    [
        ("(a, b, d + 1)", "(b, a, d + 1)", [(0, 0), (1, 0), (1, 1), (2, 1)]),
        ("y + dy", "y + dx", [(0, 0), (1, 1)]),
        (">= m: continue", ">= m: break", [(0, 0)]),
        ("g[a][b] == '0' or ", "", [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)]),
    ],
)
def test_a_slip_that_spoils_every_walk_is_drawn_as_it_ran(search_of, right, slip, cells):
    search = search_of(PLAIN.replace(right, slip), PROBLEMS["boj2178"], "110/011")
    assert cells_of(search) == cells


def test_a_search_may_begin_with_the_moves_from_the_start(search_of):
    start = "[(a, b, 2) for a, b in ((1, 0), (0, 1)) if g[a][b] == '1']"
    code = PLAIN.replace("[(0, 0, 1)], {(0, 0)}", start + ", {(0, 0), (1, 0), (0, 1)}")
    search = search_of(code, PROBLEMS["boj2178"], "110/011")
    assert costs_of(search) == {(0, 1): 1, (1, 1): 2, (1, 2): 3}


@pytest.mark.slow
def test_a_search_that_skips_its_start_is_not_blamed_for_that():
    start = "[(a, b, 2) for a, b in ((1, 0), (0, 1)) if g[a][b] == '1']"
    code = textwrap.dedent(PLAIN.replace("[(0, 0, 1)]", start)) + "print(0)"
    problem, builds = PROBLEMS["boj2178"], Builds()
    source, case = Source(PYTHON, code.replace("(1, 0), (0, 1), (0, -1)", "(0, 1),")), "110/011"
    watched = watch(problem, case_of(problem, case), source, None, builds, Limits(10), no_progress)
    builds.close()
    assert cells_of(watched.search) == [(0, 1)]
    assert not watched.causes


def test_a_loop_after_the_search_makes_no_moves(search_of):
    after = "    for a, b in (n - 1, m - 2), (n - 2, m - 1):\n        if (a, b) in seen: print(a)\n"
    search = search_of(PLAIN + after, PROBLEMS["boj2178"], "110/011")
    assert {step.line for step in search.steps if step.action is Action.REFUSED} == {9, 10}


def test_a_slot_that_is_written_and_not_kept_is_no_entry(search_of):
    code = """
        n, m = map(int, input().split())
        g = [list(input() + '0') for _ in range(n)] + [['0'] * (m + 1)]
        q = [None] * 99; q[0] = 0, 0; g[0][0] = '0'; head, tail = 0, 1
        while head < tail:
            x, y = q[head]; head += 1
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                q[tail] = a, b
                if g[a][b] == '1': g[a][b] = '0'; tail += 1
    """
    search = search_of(code, PROBLEMS["boj2178"], "110/011")
    assert cells_of(search) == [(0, 0), (0, 1), (1, 1), (1, 2)]


def test_a_cell_may_be_shifted_by_the_number_of_keys(search_of):
    code = """
        g = eval(input()); n, m, text = len(g), len(g[0]), ''.join(g)
        k = sum(map(str.islower, text))
        q = [text.index('@') << k]; seen = set(q)
        while q:
            v = q.pop(0); x, y = divmod(v >> k, m)
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                w = (a * m + b) << k
                if 0 <= a < n and 0 <= b < m and g[a][b] != '#' and w not in seen:
                    seen.add(w); q.append(w)
    """
    search = search_of(code, PROBLEMS["lc864"], "#@a/##A")
    assert cells_of(search) == [(0, 1), (0, 2), (1, 2)]


def test_a_marble_is_refused_only_where_it_stops(search_of):
    code = """
        n, m = map(int, input().split())
        g = [input() for _ in range(n)]
        q = [divmod(''.join(g).index('R'), m)]; seen = set(q)
        while q:
            x, y = q.pop(0)
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                a, b = x, y
                while g[a + dx][b + dy] != '#': a += dx; b += dy
                if (a, b) not in seen: seen.add((a, b)); q.append((a, b))
    """
    search = search_of(code, PROBLEMS["boj13460"], "######/#R...#/######/#B#.O#/######")
    assert cells_of(search) == [(1, 1), (1, 4)]
    assert [step.cell for step in search.steps if step.action is Action.REFUSED] == [(1, 1)]


def test_a_beam_may_cover_a_straight_run_in_one_move(search_of):
    code = """
        m, n = map(int, input().split())
        g = [input() for _ in range(n)]
        q = [(*divmod(''.join(g).index('C'), m), -1)]; seen = {q[0][:2]}
        while q:
            x, y, turns = q.pop(0)
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                a, b = x + dx, y + dy
                while 0 <= a < n and 0 <= b < m and g[a][b] != '*':
                    if (a, b) not in seen: seen.add((a, b)); q.append((a, b, turns + 1))
                    a += dx; b += dy
    """
    search = search_of(code, PROBLEMS["boj6087"], "C../**./**C")
    assert [entry.cost for entry in search.entries[1:]] == [0, 0, 1, 1]
