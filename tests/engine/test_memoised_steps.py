from desktop_app.engine import machine, state_layout
from tests.helpers import every_problem_file
from tests.search.test_solve import assert_agrees_with_its_judge, solve_and_replay


@every_problem_file
def test_recalled_outcomes_give_the_same_answers_and_whole_routes(problem_id, monkeypatch):
    """Otherwise only large mazes recall."""
    monkeypatch.setattr(state_layout, "CELLS_AN_OUTCOME", 0)
    state_layout.layouts_of.cache_clear()
    assert_agrees_with_its_judge(problem_id, 60)
    monkeypatch.setattr(machine, "SLICE", 1)
    assert_agrees_with_its_judge(problem_id, 12, solve_and_replay)
    state_layout.layouts_of.cache_clear()
