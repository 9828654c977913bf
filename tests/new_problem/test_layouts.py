"""The less usual layouts, and what is said of a sample that has none."""

import pytest

from desktop_app.new_problem.form import FormField
from desktop_app.new_problem.form_to_toml import input_keys, problem_of
from desktop_app.new_problem.infer_layout import fits_of
from desktop_app.new_problem.misfits import possible_list
from desktop_app.problems.problem import Sample
from desktop_app.search.compare_answers import outcome_of
from desktop_app.text import UserError
from tests.new_problem.test_drafting import form_of
from tests.new_problem.test_untested import meaning


@pytest.mark.parametrize(
    ("text", "layout", "limits"),
    [
        ('maze = [["+","."],[".","."]], entrance = [1,0]', "grid/[start.row start.column]/", {}),
        (
            "maze = [[0,0,1],[0,0,0]], end = [1,2], start = [0,0]",
            "grid/[goal.row goal.column]/[start.row start.column]/",
            {},
        ),
        (
            'grid = [[0,1]], maxMove = 2, cost = -3, dir = "N"',
            "grid/maxMove/cost_/dir_/",
            {"cost_": "-3..-3", "dir_": "NESW"},
        ),
        ("2 3/1 1 E/.../..T", "rows columns/start.row start.column facing/grid/", {}),
        ("2 3 -4/S../..T/2 3 6/S../..T", "rows columns k/grid/", {"k": "-4..6"}),
    ],
)
def test_a_layout_of_format_2_is_found_and_reads_its_sample(text, layout, limits):
    form, _ = form_of(text)
    assert input_keys(form.fit.layout)["layout"] == layout.replace("/", "\n")
    assert limits.items() <= form.limits.items()
    assert outcome_of(problem_of(form), form.samples[0]).ours


def answers(form):
    return outcome_of(problem_of(form), form.samples[0]).ours


def test_lifts_join_two_floors_that_the_input_does_not_count():
    cases = ["S#./***/...//..P/***/...", "S#./***/...//.*P/***/...", "S#./***/...//.#P/***/..."]
    form, _ = form_of("3/" + "/".join(f"3 3/{each}" for each in cases))
    assert form.fit.layout.fixed_floors == 2
    assert answers(meaning(form, {"*": "WALL", "#": "LIFT"})) == ("2", "-1", "-1")


def test_the_first_facing_comes_from_the_letter():
    form, _ = form_of("1 3 E/S.T/1 3 N/S.T/1 3 W/S.T")
    assert answers(form.picking(FormField.MOVES, "forward")) == ("2", "3", "4")
    assert answers(form.picking(FormField.COUNTING, "turns")) == ("0", "1", "1")


def test_the_start_is_no_exit():
    form, _ = form_of('[["+","+","+"],[".",".","."],["+","+","+"]], entrance = [1,0]')
    assert answers(form.picking(FormField.GOAL, "exit")) == ("2",)


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["2 3/S../.T"], "line 3 has a length of 2, and the one next to it 3"),
        (["3 3/S../..../..T"], "line 3 has a length of 4"),
        (["3 3/010/01/000"], "line 3 has a length of 2"),
        (["3 3/0 1 0/0 1/0 0 0"], "line 3 has a length of 2"),
        (["3 4/S.../...T"], "ends on line 3 seems to lack a row"),
        (["grid = [[0,0],[1]], k = 1"], "row 2: expected a row of 2 cells"),
        (["grid = [[0,0],[1,0"], "never closed"),
        (["1 2/ST", "hello there"], "sample 2: line 1 is neither"),
        (["1 2/ST", "1 2 9/ST"], "not laid out alike"),
    ],
)
def test_a_damaged_sample_is_told_with_its_line(texts, words):
    with pytest.raises(UserError, match=words):
        fits_of([Sample(text.replace("/", "\n") + "\n") for text in texts])


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["2 3 5/S../..T/1 1/2 2/1 2/2 1/2 3"], "line 1 counts what begins on line 4"),
        (["5/0 0 2/2 1 2/1 1 2/0 3 7/9 9 9"], "line 1 counts what begins on line 2"),
        (["1 3/S.T/1/1 2", "1 3/S.T/2/1 2/1 3"], "list whose length"),
        (["2 3/0 0 0/0 1 0/1 1 2 3 south/0 0"], "line 4 is neither"),
        (["2 3/S../..T/-1 -1"], "equal rows"),
        (["grid = [[0,0],[1,0]], queries = [5,6,2]"], "In JSON"),
        (["n = 2, grid = [[0,0],[1,0]]"], "In JSON"),
        (["[" * 5000 + "]" * 5000], "In JSON"),
    ],
)
def test_input_that_cannot_be_described_is_not_blamed_on_the_paste(texts, words):
    with pytest.raises(UserError, match=words) as error:
        fits_of([Sample(text.replace("/", "\n") + "\n") for text in texts])
    assert "cannot describe" in str(error.value)


@pytest.mark.parametrize(("count", "is_suspected"), [(2, True), (7, False)])
def test_a_short_list_that_passes_for_fixed_lines_is_suspected(count, is_suspected):
    form, _ = form_of(f"3 4/S.../..../...T/{count}/1 1/2 2")
    assert bool(possible_list(form.fit)) == is_suspected
