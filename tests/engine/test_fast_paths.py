"""Each fast path of the engine runs where it should. Other tests check the answers."""

import ast
import copy
import os
import threading
from dataclasses import replace

import pytest

from desktop_app.engine import machine, module
from desktop_app.engine.machine import Machine
from desktop_app.engine.state_layout import layouts_of
from desktop_app.search.answers import answer, answer_all
from desktop_app.text import UserError
from tests.helpers import calls_of, case_of, own_problem, problem_of


def uncompiled(problem):
    """Copy a problem, so that no compiled search of it is found in a cache."""
    problem = problem_of(problem)
    return replace(problem, rules=replace(problem.rules))


def kernel_runs(function_name, problem, rows):
    """Tell whether a search enters this function of the kernel, by putting a trap into it."""
    kernel = list(module._kernel())
    (index,) = (n for n, node in enumerate(kernel) if getattr(node, "name", "") == function_name)
    kernel[index] = trapped = copy.deepcopy(kernel[index])
    trapped.body.insert(bool(ast.get_docstring(trapped)), ast.parse("fail(NO_MEMORY)").body[0])
    problem = uncompiled(problem)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_kernel", lambda: kernel)
        try:
            answer(problem, case_of(problem, rows))
        except UserError as error:
            assert "not enough memory" in str(error)
            return True
    return False


def hall(side, first_row, pattern):
    """Make a square maze: the first row as given, and the rest filled with a pattern."""
    return "/".join([first_row.ljust(side, "."), *[(pattern * side)[:side]] * (side - 1)])


@pytest.mark.parametrize(
    ("problem_id", "rows"), [("hdu1429", "@.a/..^"), ("hdu1885", "*.b/..X"), ("abc176d", "../..")]
)
def test_steps_onto_plain_tiles_stride(problem_id, rows):
    assert kernel_runs("stride", problem_id, rows)


def test_a_dash_over_plain_tiles_runs_no_rules():
    problem = own_problem("[moves.step]\nreach = 9")
    assert kernel_runs("plain_dash", problem, "S.../...T")


@pytest.mark.parametrize(("cost", "needs_heap"), [(0, False), (1, False), (2, True)])
def test_costs_of_0_and_1_need_no_heap(cost, needs_heap):
    problem = own_problem(f'[moves]\nstep = "sides"\nleap = {{ by = [[0, 2]], cost = {cost} }}')
    assert kernel_runs("search_by_heap", problem, "S.#.T") == needs_heap


@pytest.mark.parametrize(
    ("problem_id", "rows", "is_memoised"),
    [
        pytest.param("hdu1885", hall(90, "*.X", ".B"), True, id="large, with many doors"),
        pytest.param("hdu1429", hall(90, "@.^", ".a"), True, id="large, with many keys"),
        pytest.param("hdu1429", hall(90, "@a^", "."), False, id="large, with one key"),
        pytest.param("hdu1429", hall(5, "@.^", ".a"), False, id="small"),
    ],
)
def test_steps_are_memoised_in_a_large_maze_with_many_rules(problem_id, rows, is_memoised):
    assert kernel_runs("learn_move", problem_id, rows) == is_memoised


def test_a_wide_level_is_not_searched_for_a_goal_that_is_one_known_cell():
    problem = own_problem('[walker]\ngoal = "at == bottom_right"')
    assert kernel_runs("is_seen", problem, hall(12, "S", "."))


def test_only_the_keys_that_a_maze_has_multiply_its_states():
    layout_of = layouts_of(problem_of("hdu1429").rules).for_case
    modes = [layout_of(case_of("hdu1429", rows)).modes for rows in ("@..^", "@a.^", "@aj^")]
    assert modes == [1, 2, 4]


def test_cases_of_one_shape_share_a_layout():
    layout_of = layouts_of(problem_of("hdu1429").rules).for_case
    assert layout_of(case_of("hdu1429", "@a.^")) is layout_of(case_of("hdu1429", "^.a@"))


def test_many_small_cases_go_to_one_call_of_the_kernel(monkeypatch):
    calls = calls_of(monkeypatch, Machine, "_call")
    answers = answer_all(problem_of("hdu1180"), [case_of("hdu1180", "S.T")] * 500)
    assert (len(answers), len(calls)) == (500, 1)


def test_large_cases_are_shared_among_the_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    helpers = calls_of(monkeypatch, threading.Thread, "start")
    answer_all(problem_of("hdu1429"), [case_of("hdu1429", hall(20, "@^abcdefghij", "."))] * 4)
    assert len(helpers) == 2


def test_a_problem_is_compiled_once_and_its_machine_is_used_again(monkeypatch):
    problem = uncompiled("hdu1180")
    texts = calls_of(monkeypatch, machine, "module_text")
    machines = calls_of(monkeypatch, Machine, "__init__")
    for rows in ("ST", "S|T"):
        answer(problem, case_of(problem, rows))
    assert len(machines) == 1
    Machine(problem.rules, retraces=False)
    assert len(texts) == 1


def test_answers_alone_do_not_compile_the_retracing_of_routes(monkeypatch):
    problem, texts = uncompiled("hdu1180"), calls_of(monkeypatch, machine, "module_text")
    answer_all(problem, [case_of(problem, "ST")])
    assert [call.kwargs for call in texts] == [{"retraces": False}]
