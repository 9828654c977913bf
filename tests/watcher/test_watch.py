"""Programs that keep their queue in different ways must all be drawn as the same search."""

import textwrap

import pytest

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits
from desktop_app.runner.source import PYTHON, Source
from desktop_app.watcher.watch import watch
from desktop_app.watcher.watched import Action
from tests.helpers import case_of

pytestmark = pytest.mark.slow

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
    "a list read by index": (
        "q = [(sr, sc, 0)]; head = 0",
        "while head < len(q):\n x, y, d = q[head]; head += 1",
        "q.append((nx, ny, d + 1))",
    ),
    "a hand-written heap": (HEAP, "while size:\n d, x, y = pop()", "push((d + 1, nx, ny))"),
}


def watched(code, problem=WATER, maze=MAZE):
    builds = Builds()
    try:
        source, case = Source(PYTHON, textwrap.dedent(code)), case_of(problem, maze)
        return watch(problem, case, source, None, builds, Limits(10), no_progress)
    finally:
        builds.close()


def program(start, take, push):
    last = take.splitlines()[-1]
    return PROGRAM.format(
        start=start, take=take, push=push, indent=last.removesuffix(last.lstrip())
    )


def costs_of(search):
    return {entry.cell: entry.cost for entry in search.entries}


@pytest.mark.parametrize("style", STYLES)
def test_every_style_of_queue_gives_the_same_search(style):
    result = watched(program(*STYLES[style]))
    assert result.search, str(result.excuse)
    entries = result.search.entries
    assert costs_of(result.search) == COSTS
    assert [entries[each.parent].cell for each in entries[-3:]] == [(1, 1), (2, 1), (2, 2)]
    assert not result.causes


def test_a_refused_move_has_its_target_and_the_test_that_stopped_it():
    search = watched(program(*STYLES["a list read by index"])).search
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


def test_water_that_shares_the_queue_is_left_out():
    search = watched(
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
    ).search
    assert costs_of(search) == {
        (0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 2, (2, 1): 3, (3, 1): 4, (3, 2): 5, (3, 3): 6,
    }  # fmt: skip


@pytest.mark.parametrize(
    "code",
    [
        "print('KAKTUS')",
        "q = [(1, 2)]\nfor i in range(40):\n x, y = q.pop(0); q.append((y, (x + y) % 5))",
    ],
)
def test_what_is_no_search_of_the_maze_is_not_drawn(code):
    result = watched(code)
    assert result.search is None
    assert str(result.excuse) == "No queue of cells was found in this program's run."
