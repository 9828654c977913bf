"""The promises that take a search are checked at every size."""

from collections import Counter
from dataclasses import replace
from heapq import heappop, heappush

import pytest

from desktop_app.exporting.warnings import remarks_on
from desktop_app.generator.generate import Request, generate
from desktop_app.generator.valid_case import validate
from desktop_app.judge_package import data_files
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.checker import fault_of_output
from desktop_app.search.promises import broken_promises, has_several_best_routes
from desktop_app.search.solve import solve
from desktop_app.text import UserError
from tests.helpers import case_of, own_problem
from tests.search import tied_mazes

ONE_ROUTE = own_problem('[promises]\nroute = "one"')
SEVERAL = "There are several best routes"


def count_best_routes(problem, case):
    """Count the best routes up to two: run Dijkstra, then add up the ways until they settle."""
    result = solve(problem, case)
    world, best = result.world, result.answer.cost
    if best is None:
        return 0
    heap = sorted((cost, state, -1) for state, cost in result.starts)
    costs, edges = {}, []
    while heap and heap[0][0] <= best:
        cost, state, parent = heappop(heap)
        if state not in costs and not world.is_goal(state):
            for step in world.steps_from(state, cost):
                if step.state not in (None, state):
                    heappush(heap, (cost + step.cost, step.state, state))
        if costs.setdefault(state, cost) == cost:
            edges.append((parent, state))
    ways, before = Counter({-1: 1}), None
    while ways != before:
        before, ways = ways, Counter({-1: 1})
        for parent, state in edges:
            ways[state] = min(2, ways[state] + before[parent])
    return min(2, sum(ways[state] for state in costs if world.is_goal(state)))


@pytest.mark.slow
@pytest.mark.parametrize("name", tied_mazes.RULES)
def test_ties_are_those_that_counting_finds(name):
    problem, counts = tied_mazes.problem(name), set()
    for case in tied_mazes.cases(problem, 70):
        counts.add(count := count_best_routes(problem, case))
        assert has_several_best_routes(problem, case) == (count == 2)
    assert counts >= {1, 2}


def winding(side, last_rows):
    """Make one corridor from the top left, which ends in these rows."""
    turns = ("#" * (side - 1) + ".", "." + "#" * (side - 1))
    rows = [row for turn in turns * (side // 4) for row in ("." * side, turn)]
    return "S" + "/".join([*rows, *(row.ljust(side, "#") for row in last_rows)])[1:]


@pytest.mark.slow
def test_a_tie_at_the_end_of_a_long_corridor():
    alone, tied = (case_of(ONE_ROUTE, winding(600, ["..", end])) for end in ("#T", ".T"))
    assert validate(ONE_ROUTE, alone).states > 180_000
    assert not remarks_on(ONE_ROUTE, [alone]).broken_promises
    assert SEVERAL in str(validate(ONE_ROUTE, tied))
    assert SEVERAL in str(remarks_on(ONE_ROUTE, [tied]).broken_promises[0])
    with pytest.raises(UserError, match=SEVERAL):
        data_files.tests_of(ONE_ROUTE, [tied], lambda *_: None)


@pytest.mark.slow
def test_large_generated_mazes_have_one_best_route_or_are_refused():
    (case,) = generate(ONE_ROUTE, Request(60, 60, 1, seed=1, style="corridors"))
    assert count_best_routes(ONE_ROUTE, case) == 1
    with pytest.raises(UserError, match="just one best route"):
        generate(ONE_ROUTE, Request(60, 60, 1, seed=1, style="open"))


def too_large_to_search(promise):
    rules = 'x = { does = "found |= {to}" }\n[state]\nfound = "set of cells x"'
    problem = own_problem(f"{rules}\n[promises]\n{promise}")
    remarks = remarks_on(problem, [case_of(problem, f"S{'x' * 40}T")])
    return [str(each) for each in remarks.broken_promises]


def test_a_route_that_cannot_be_searched_for_is_not_taken_on_trust():
    (remark,) = too_large_to_search("route = true")
    assert "promises cannot be checked" in remark


@pytest.mark.parametrize(("most", "remarks"), [(40, []), (39, ["Case 1: too many"])])
def test_a_condition_is_checked_in_a_case_too_large_to_search(most, remarks):
    promise = f"""also = [{{ that = "count('x') <= {most}", else = "too many" }}]"""
    assert too_large_to_search(promise) == remarks


def test_a_route_cannot_be_promised_without_rules():
    problem = replace(ONE_ROUTE, has_rules=False)
    case = case_of(problem, "S#T")
    assert "cannot be checked" in str(remarks_on(problem, [case]).broken_promises[0])
    with pytest.raises(UserError, match="remove 'route'"):
        generate(problem, Request(5, 5, 1, seed=1))


def test_a_printed_route_may_begin_at_any_of_very_many_starts():
    problem = own_problem('[output]\nroute = "{moves}"')
    case = case_of(problem, f"T{'S' * 1500}T")
    faults = [fault_of_output(problem, case, route) for route in "LRU"]
    assert [fault is None for fault in faults] == [True, True, False]


@pytest.mark.parametrize(("rows", "count"), [("1", 1), ("0", 0), ("10", 0), ("01", 0)])
def test_no_program_is_tested_on_a_castle_that_is_one_wall(rows, count):
    problem = PROBLEMS["hdu1253"]
    assert len(broken_promises(problem, case_of(problem, rows))) == count
