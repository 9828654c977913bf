import pytest

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits
from desktop_app.runner.source import PYTHON, C, Source
from desktop_app.watcher.watch import watch
from desktop_app.watcher.watched import Action
from tests.helpers import case_of

# Both go right before down, and never unmark a cell.
CHECKS_BEFORE_CALLING = """n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = [[False] * m for _ in range(n)]
def dfs(grid, x, y, steps):
    seen[x][y] = True
    if (x, y) == (n - 1, m - 1):
        print(steps)
        return
    for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] == '1' and not seen[nx][ny]:
            dfs(grid, nx, ny, steps + 1)
dfs(grid, 0, 0, 1)
"""
CHECKS_WHEN_CALLED = r"""#include <stdio.h>
int n, m, seen[101][101]; char grid[101][101];
void dfs(int x, int y, int steps) {
    if (x < 0 || y < 0 || x >= n || y >= m || grid[x][y] == '0') return;
    if (seen[x][y]) return;
    seen[x][y] = 1;
    if (x == n - 1 && y == m - 1) { printf("%d\n", steps); return; }
    dfs(x, y + 1, steps + 1); dfs(x, y - 1, steps + 1);
    dfs(x + 1, y, steps + 1); dfs(x - 1, y, steps + 1);
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", grid[i]);
    dfs(0, 0, 1);
    return 0;
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "test_line", "write_line"),
    [(Source(PYTHON, CHECKS_BEFORE_CALLING), 11, 5), (Source(C, CHECKS_WHEN_CALLED), 5, 6)],
    ids=["before", "when called"],
)
def test_a_recursive_search_is_followed_and_explained(source, test_line, write_line):
    problem, builds = PROBLEMS["boj2178"], Builds()

    def watched_on(maze):
        case = case_of(problem, maze)
        return watch(problem, case, source, None, builds, Limits(20), no_progress)

    watched = watched_on("111/111/100/111")
    (cause,) = watched.causes
    assert cause.line == test_line
    assert f"Line {write_line} set it earlier" in str(cause.text)
    assert watched.route.cells[:6] == [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)]
    steps = [step for step in watched.search.steps if step.action in (Action.QUEUED, Action.TAKEN)]
    assert {step.action for step in steps[::2]} == {Action.QUEUED}
    assert {step.action for step in steps[1::2]} == {Action.TAKEN}
    assert not watched_on("111/001/001").causes
