"""Memoised steps give the same answers. Only large mazes use them, so these tests force them."""

import pytest

from desktop_app.engine import machine, state_layout
from desktop_app.engine.machine import Machine
from tests.helpers import every_problem_id
from tests.search.test_solve import assert_agrees_with_its_judge, solve_and_replay

# The search memoises the steps of these problems, and of no others.
MEMOISED = {
    "hdu1429",
    "hdu1885",
    "boj1194",
    "abc420d",
    "boj2206",
    "boj14442",
    "lc1293",
    "hdu1072",
    "hdu2612",
    "uva10047",
    "usacodream",
    "uva11624",
    "boj3055",
    "cses1194",
    "abc317e",
    "lc864",
}


@pytest.fixture
def were_memoised(monkeypatch):
    """Memoise in mazes of any size, and note whether each run of the kernel did."""
    flags, run = set(), Machine.run

    def noted_run(self, between_slices):
        run(self, between_slices)
        flags.add(bool(self["recalls"]))

    monkeypatch.setattr(Machine, "run", noted_run)
    monkeypatch.setattr(state_layout, "CELLS_AN_OUTCOME", 0)
    state_layout.layouts_of.cache_clear()
    yield flags
    state_layout.layouts_of.cache_clear()


@every_problem_id
def test_they_give_the_same_answers_and_whole_routes(problem_id, were_memoised, monkeypatch):
    assert_agrees_with_its_judge(problem_id, 60)
    monkeypatch.setattr(machine, "SLICE", 1)
    assert_agrees_with_its_judge(problem_id, 12, solve_and_replay)
    assert (True in were_memoised) == (problem_id in MEMOISED)
