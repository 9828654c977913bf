"""A variable is left out of a search only where that changes no answer and hides no fault."""

import pytest

from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer, answer_all, most_states
from desktop_app.search.game import Game
from desktop_app.search.solve import solve
from desktop_app.text import UserError
from tests.helpers import case_of, own_problem

COUNTER = '[state]\nn = "0..1"\n'
LEAPS = COUNTER + '[moves]\nstep = "sides"\nleap = { by = [[0, 2]], does = "n += 1" }'
ROOM = "/".join(["S" + "." * 59, *["." * 60] * 58, "." * 59 + "T"])  # Its steps are memoised.


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (LEAPS, "S#.#.#T"),
        (COUNTER + '[moves.step]\ndoes = "n += 1"', "S..T"),
        (COUNTER + '[moves.step]\ndoes = "n += 1"', ROOM),
        (COUNTER + '[moves.step]\ndoes = "n = 2"', "ST"),
        (COUNTER + '[moves.step]\ncost = 3\ndoes = "n -= 1"', "ST"),
        (COUNTER + '[moves.step]\nreach = 3\ndoes = "n += 1"', "S..T"),
        (COUNTER + '[always]\ndoes = "n += 1"', "S..T"),
        (f'x = {{ needs = "n" }}\n{COUNTER}[always]\ndoes = "n += 1"', "S..T"),
    ],
    ids=["leap", "step", "recall", "set", "heap", "dash", "always", "absent reader"],
)
def test_a_number_that_nothing_reads_is_held_to_its_range(rules, rows):
    problem = own_problem(rules)
    case = case_of(problem, rows)
    for search in (answer, solve, lambda *_: answer_all(problem, [case])):
        with pytest.raises(UserError, match=r"'n' leaves its range, 0\.\.1"):
            search(problem, case)


def test_play_holds_it_to_its_range_too():
    problem = own_problem(LEAPS)
    result = solve(problem, case_of(problem, "TS#.#."))
    game = Game(result.world, *result.starts)
    assert game.move(lambda step: step.move.name == "leap") is None
    with pytest.raises(RuleError, match="leaves its range"):
        game.move(lambda step: step.move.name == "leap")


def test_a_flag_that_only_a_fault_depends_on_is_kept():
    problem = own_problem('[state]\nf = "flag"\n[always]\ndoes = "f = 1 // (1 - f)"')
    with pytest.raises(RuleError, match="zero"):
        answer(problem, case_of(problem, "S..T"))


@pytest.mark.parametrize(
    "rules",
    [f'x = {{ does = "n += 1" }}\n{COUNTER}', '[state]\nf = "flag"\n[always]\ndoes = "f = not f"'],
)
def test_a_variable_that_cannot_matter_adds_no_states(rules):
    problem = own_problem(rules)
    assert most_states(problem, case_of(problem, "S..T")) == 4


@pytest.mark.parametrize("rows", ["SxDT", "SyDT", "SxET", "SyET"])
def test_tiles_that_share_a_ready_made_rule_each_count(rows):
    problem = own_problem(
        'x = "switch"\ny = { like = "switch", name = "lever" }\n'
        'D = "closed door"\nE = { like = "closed door", name = "hatch" }'
    )
    assert answer(problem, case_of(problem, rows)).cost == 3
