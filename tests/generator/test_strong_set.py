import shutil
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from desktop_app.generator.strong_set import missing_cases, strong_set
from desktop_app.generator.valid_case import validate
from desktop_app.judge_package import data_files
from desktop_app.judge_package.run_solutions import ResultTable, fill
from desktop_app.judge_package.solutions import Intent, Solution
from desktop_app.mistakes.catalogue import mistakes_of, uncaught
from desktop_app.new_problem.variation import NewTile, limits_of, variation_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.answers import answer
from desktop_app.text import UserError
from tests.helpers import case_of, every_problem_id, problem_of
from tests.judge_package.toll_road import PROBLEM, quietly
from tests.tester.specimens import MISTAKEN, RIGHT, SIZE_BOUND

pytestmark = pytest.mark.slow


@cache
def strong(problem, seed=0):
    return strong_set(problem_of(problem), seed, quietly).named()


def by_name(problem):
    return {case.name: case for case in strong(problem)}


def size_of(case):
    return case.maze.floor_rows, case.maze.columns


def test_a_strong_set_has_the_ends_of_every_limit_each_once_and_by_name():
    problem, cases = PROBLEMS["boj1600"], by_name("boj1600")
    sizes = {"Smallest size": (1, 1), "One row": (1, 200), "One column": (200, 1)}
    sizes |= dict.fromkeys(["Largest size", "Longest route", "Most states"], (200, 200))
    assert {name: size_of(cases[name]) for name in sizes} == sizes
    assert (cases["Least k"].numbers, cases["Greatest k"].numbers) == ((0,), (30,))
    assert (answer(problem, cases["No route"]).cost, "Sample 1" in cases) == (None, True)
    assert answer(problem, cases["Most states"]).states > 1_000_000
    assert len({replace(case, name="") for case in cases.values()}) == len(strong("boj1600"))
    for mistake in mistakes_of(problem):
        for name in (f"Catches: {mistake.text}", f"Catches, when large: {mistake.text}"):
            if mistake.id != "must-move":  # It takes the smallest maze of all.
                assert mistake.is_caught_by(cases[name], answer(problem, cases[name]).output)
                assert (max(size_of(cases[name])) == 200) == ("large" in name)


def test_a_users_own_problem_gets_one_and_a_seed_gives_it_again(short_climbs):
    cases = strong(PROBLEM)
    assert (cases[0].name, uncaught(PROBLEM, cases)) == ("Sample 1", [])
    assert strong_set(PROBLEM, 0, quietly).named() == cases != strong(PROBLEM, 1)


def test_in_a_file_large_and_small_take_turns_and_one_file_is_full(short_climbs):
    tests = data_files.tests_of(PROBLEM, strong(PROBLEM), quietly)
    assert [each.case for test in tests for each in test.batch] == strong(PROBLEM)
    assert len(tests[-1].batch) == PROBLEM.promises.most_cases
    for test in tests[:2]:
        sizes = [len(each.case.maze.cells) for each in test.batch]
        grows = [after > before for before, after in pairwise(sizes)]
        assert all(one != other for one, other in pairwise(grows))
    assert {each.is_solvable for each in tests[0].batch} == {True, False}


def test_a_case_that_the_judge_would_not_give_is_no_test():
    with pytest.raises(UserError, match="case 2: There is no goal"):
        data_files.tests_of(PROBLEM, [case_of(PROBLEM, "`%"), case_of(PROBLEM, "`.")], quietly)


def test_what_is_missing_is_made_and_no_more():
    problem, cases = PROBLEMS["hdu1429"], [case_of("hdu1429", "@./.^", 9)]
    more = missing_cases(problem, cases, quietly).named()
    assert (len(more), uncaught(problem, more)) == (2 * len(uncaught(problem, cases)), [])
    assert missing_cases(problem, more, quietly).cases == []


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler")
@pytest.mark.parametrize("problem_id", ["bnu49102", "hdu1180", "hdu1885"])
def test_it_fails_the_mistaken_programs_and_passes_the_right_ones(problem_id, short_climbs):
    """The `strong` benchmark does this for 16 problems."""
    problem = PROBLEMS[problem_id]
    own = [e for e in (*RIGHT, *MISTAKEN, SIZE_BOUND) if e.problem_id == problem_id]
    own = [each for each in own if each.file_name != "Main.java"]  # The benchmark has that too.
    solutions = [
        Solution(str(e), e.source, Intent.WRONG if e.mistake else Intent.RIGHT) for e in own
    ]
    table = ResultTable.of(problem, solutions)
    fill(table, data_files.tests_of(problem, strong(problem_id), quietly), quietly, in_full=False)
    assert [each.passes for each in table.results] == [not each.mistake for each in own]
    assert not any(each.error for each in table.results)


@every_problem_id
def test_any_problem_has_a_variation_with_larger_limits_and_another_tile(problem_id):
    problem = PROBLEMS[problem_id]
    most = {name: min(span.most + 1, 2000) for name, span in limits_of(problem).items()}
    free = next(each for each in ";:~" if each not in problem.alphabet)
    takes_a_tile = problem.layout.has_grid and not problem.has_written_tiles
    tile = NewTile(free, "guard") if takes_a_tile else None
    varied = variation_of(problem, "My own", most, tile)
    assert {name: span.most for name, span in limits_of(varied).items()} == most
    assert set(varied.alphabet) == set(problem.alphabet + free * bool(tile))
    assert (varied.id, varied.source, len(varied.samples)) == ("my-own", "", 1)


def test_a_smaller_variation_takes_an_example_within_its_limits():
    (sample,) = variation_of(PROBLEMS["hdu1429"], "Small", {"rows": 8, "columns": 8}).samples
    assert sample.input.startswith("3 6 ")
    assert not variation_of(PROBLEMS["hdu1429"], "Tiny", {"rows": 2, "columns": 2}).samples


def test_a_test_is_named_after_all_its_cases():
    cases = [replace(case_of(PROBLEM, "`%"), name=name) for name in ("Least", "", "Most", "Most")]
    assert (
        data_files.Test(0, tuple(validate(PROBLEM, case) for case in cases)).name == "Least; Most"
    )


def test_one_more_key_opens_its_door():
    varied = variation_of(PROBLEMS["hdu1429"], "Eleven keys", {}, NewTile("K", "key"))
    assert validate(varied, case_of(varied, "k@K^/****", 99)).cost == 4
    for tile, why in (
        (NewTile("a", "wall"), "'a' is given twice"),
        (NewTile("7", "key"), "a letter"),
    ):
        with pytest.raises(UserError, match=why):
            variation_of(PROBLEMS["hdu1429"], "No", {}, tile)


def test_what_spreads_over_floor_spreads_over_a_new_tile():
    varied = variation_of(PROBLEMS["boj3055"], "Guarded", {}, NewTile("g", "guard"))
    assert validate(varied, case_of(varied, "XX*X/S.gD")).cost is None
