"""Input that is just as a judge writes it is read without going over each row in Python."""

import pytest

from desktop_app.formats.judge_input.cells import Tiles
from desktop_app.formats.judge_input.match import Matcher
from tests.helpers import calls_of, read


@pytest.mark.parametrize(
    ("problem_id", "text"),
    [
        pytest.param("hdu1180", "2 2/S./.T/" * 50, id="until the end"),
        pytest.param("hdu1429", "2 2 9/@./.^//" * 50, id="a number and blank lines"),
        pytest.param("hdu1885", "2 2/*./.X//" * 50 + "0 0/", id="a closing line"),
        pytest.param("bnu49102", "50/" + "2 2/0./.1/" * 50, id="counted"),
    ],
)
def test_clean_cases_after_the_first_pass_the_matcher_by(problem_id, text, monkeypatch):
    matched = calls_of(monkeypatch, Matcher, "case")
    assert len(read(problem_id, text).cases) == 50
    assert len(matched) == 1


@pytest.mark.parametrize(
    ("problem_id", "text", "rows_alone"),
    [
        pytest.param("hdu1180", "3 2/S./../.T/", 0, id="packed"),
        pytest.param("boj4485", "3/1 2 3/4 5 6/7 8 9/0/", 0, id="spaced by the judge"),
        pytest.param("hdu1180", "3 2/S ./. ./. T/", 3, id="spaced by the user"),
    ],
)
def test_clean_rows_are_taken_all_at_once(problem_id, text, rows_alone, monkeypatch):
    rows = calls_of(monkeypatch, Tiles, "row")
    assert read(problem_id, text).cases[0].maze.rows == 3
    assert len(rows) == rows_alone
