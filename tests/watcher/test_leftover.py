"""Wrong answers that take several cases, as the first leaves something behind."""

import pytest

from desktop_app.generator.valid_case import if_valid
from desktop_app.progress import no_progress
from desktop_app.tester import summary
from desktop_app.tester.report import Report
from desktop_app.tester.trial import Trial
from desktop_app.tester.watching import watch_failure
from tests.watcher.test_explain import case_of, plan_for

pytestmark = pytest.mark.slow

TOLLS = """\
import heapq
todo, best, grid, number = [], {}, [], 0
while size := int(input()):
    todo.clear()
    best.clear()
    grid.clear()
    grid += [list(map(int, input().split())) for _ in range(size)]
    heapq.heappush(todo, (grid[0][0], 0, 0))
    while todo:
        paid, r, c = heapq.heappop(todo)
        if r == c == size - 1:
            break
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < size and 0 <= x < size and paid + grid[y][x] < best.get((y, x), 99):
                best[y, x] = paid + grid[y][x]
                heapq.heappush(todo, (best[y, x], y, x))
    number += 1
    print(f"Problem {number}:", paid)
"""


def first_cause(removed):
    plan = plan_for("boj4485", TOLLS, [(removed, "pass")])
    texts = "2/0 0/2 0/0", "2/7 1/1 1/0"
    batch = tuple(if_valid(plan.problem, case_of(plan, text)) for text in texts)
    program = plan.builds.get(plan.source, plan.tool, plan.problem, no_progress).program
    failure = Trial(plan.problem, program, plan.limits, no_progress).failure(batch)
    report = Report(plan, failure=failure)
    report.watched = watch_failure(report, failure, no_progress)
    cause = summary.causes(report)[0]
    return cause.line, str(cause.text)


def test_an_entry_left_in_the_queue():
    line, text = first_cause("todo.clear()")
    assert (line, "an earlier case had left in `todo`" in text) == (10, True)


def test_an_element_left_in_an_array():
    line, text = first_cause("best.clear()")
    assert line == 14
    assert "read `best[0][1]` as 0, not 99: line 15 had set it in an earlier case" in text


def test_a_start_that_looks_like_an_old_entry_is_not_blamed_on_the_queue():
    assert first_cause("grid.clear()") == (
        None,
        "It takes several cases to fail. Is something left over between cases?",
    )
