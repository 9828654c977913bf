"""Known answers: the small examples that pin each rule, and the published cases."""

import pytest

from desktop_app.formats.load import load, read_file
from desktop_app.problems import PROBLEMS
from desktop_app.search.solve import solve
from tests.helpers import ROOT, SHARED, maze_of, needs_shared, read


@pytest.mark.parametrize(
    ("problem_id", "text", "output"),
    [
        ("bnu49102", "1/1 4/0@21", "3"),
        ("bnu49102", "1/1 5/@0.31", "5"),
        ("bnu49102", "1/1 3/031", "-1"),
        ("hdu1180", "1 3/S-T", "1"),
        ("hdu1180", "1 3/S|T", "2"),
        ("hdu1180", "3 3/..S/|.-/T|.", "3"),
        ("hdu1180", "2 2/S|/|T", "-1"),
        ("hdu1180", "1 4/S--T", "-1"),
        (
            "hdu1180",
            "4 16/*|**************/|S|............./*|*************./***T............",
            "28",
        ),
        ("hdu1429", "2 4 5/a@A^/****", "4"),
        ("hdu1429", "2 4 4/a@A^/****", "-1"),
        ("hdu1885", "1 4/b*BX//0 0", "Escape possible in 4 steps."),
        ("hdu1885", "1 5/X..*X//0 0", "Escape possible in 1 steps."),
        ("hdu1885", "1 2/*g//0 0", "The poor student is trapped!"),
        ("mixed", "1 5/S|aAT", "4"),
        ("mixed", "1 4/S-3T", "-1"),
        ("boj1194", "1 4/f0F1", "4"),
        ("abc420d", "1 4/S?xG", "3"),
        ("abc420d", "1 4/S?oG", "5"),
        ("cses1193", "2 2/A#/.B", "YES\n2\nDR"),
        ("cses1193", "1 3/A#B", "NO"),
        ("hdu1242", "1 7/rxa...r", "3"),
        ("hdu1242", "1 3/r#a", "Poor ANGEL has to stay in the prison all his life."),
    ],
)
def test_rule(problem_id, text, output):
    (case,) = read(problem_id, text).cases
    assert solve(PROBLEMS[problem_id], case).output == output


@needs_shared
@pytest.mark.parametrize("problem_id", sorted(PROBLEMS.keys() - {"mixed"}))
def test_published_cases(problem_id):
    problem = PROBLEMS[problem_id]
    inputs = sorted((SHARED / "cases" / problem.id).glob("*.in"))
    assert inputs
    for path in inputs:
        reading = load(read_file(path))
        assert reading.problem is problem
        ours = "\n".join(solve(problem, case).output for case in reading.cases)
        theirs = path.with_suffix(".out").read_text("utf-8").strip()
        if problem.checker and ours != theirs:
            assert problem.checker(reading.cases[0].maze, theirs, ours) is None, path.name
        else:
            assert ours == theirs, path.name


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        ("YES 3 RDR", None),
        ("YES 3 RRD", "Step 2 of its route hits a wall"),
        ("YES 3 UDR", "Step 1 of its route hits a wall or the edge"),
        ("YES 3 DRL", "misses the goal"),
        ("YES 3 DRr", "Step 3 of its route is not L, R, U or D"),
        ("YES 3 DRLRR", "another length"),
        ("YES 5 DRLRR", "more than the route differs"),
        ("YES 3", "more than the route differs"),
        ("NO", "more than the route differs"),
    ],
)
def test_labyrinth_accepts_any_shortest_route_and_faults_any_other(printed, words):
    fault = PROBLEMS["cses1193"].checker(maze_of("cses1193", "A.#/..B"), "YES\n3\nDRR", printed)
    assert fault is None if words is None else words in str(fault)


def test_only_its_own_module_knows_a_problem_by_name():
    for path in (ROOT / "desktop_app").rglob("*.py"):
        if path.parent.name != "problems":
            code = path.read_text("utf-8")
            assert not [name for name in PROBLEMS if f'"{name}"' in code], path
