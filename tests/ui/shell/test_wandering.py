"""Seeded walks through the whole window. An exception or an error dialog fails them."""

import random

import pytest

from desktop_app.ui.state.document.undo_steps import Origin
from tests.helpers import SIMPLE_IDS, problem_of, random_case
from tests.ui.user import LEFT, RIGHT

pytestmark = pytest.mark.slow

SHORTCUTS = [*"BBLPFEIRTH", "Del", "Esc", "F5", "F6", "Up", "Down", "Left", "Right", "Return"]
SHORTCUTS += ["Ctrl+Shift+X", "Ctrl+Shift+R", "F8", "Shift+F11", "PgUp", "PgDown", "Home", "End"]
SHORTCUTS += [f"Ctrl+{key}" for key in (*"1234ZYDTCV0-=", "PgUp", "PgDown", "Shift+H", "Shift+Del")]


def any_cell(user, rng):
    maze = user.canvas.scene.maze
    return rng.randint(-1, maze.rows), rng.randint(-1, maze.columns)


def do_anything(user, rng):
    timeline, button = user.state.timeline, rng.choice([LEFT, LEFT, RIGHT])
    weights = {
        lambda: user.keys(rng.choice(SHORTCUTS)): 40,
        lambda: user.drag(any_cell(user, rng), any_cell(user, rng), button=button): 12,
        lambda: user.choose_tile(rng.choice(user.document.problem.alphabet)): 10,
        lambda: timeline.seek(rng.randint(0, timeline.end)): 6,
        lambda: user.click_row(user.panels.solver_panel.events, 0): 3,
        lambda: user.choose_problem(rng.choice(SIMPLE_IDS)): 1,
    }
    rng.choices(list(weights), list(weights.values()))[0]()


def wander(user, problem, rng, steps=25):
    user.document.open(problem, [random_case(problem, rng) for _ in range(3)], Origin())
    user.keys("Ctrl+C")
    first = user.document.snapshot()
    for _ in range(steps):
        user.script.answers = [None]
        do_anything(user, rng)
        user.hover(any_cell(user, rng))
        user.answer()
        user.window.repaint()
        assert user.script.errors == []  # These walks ask for nothing that may be refused.
    user.undo_all()
    assert user.document.snapshot() == first


# These add markers, floors, the outside, a box, teleports, a dash, no grid, and costs.
OTHERS = [
    "abc176d",
    "poj2251",
    "uva11624",
    "hdu1254",
    "luogu-p1825",
    "cf877d",
    "boj7562",
    "boj4485",
]


@pytest.mark.parametrize("problem_id", [*SIMPLE_IDS, *OTHERS])
def test_any_order_of_edits_and_shows_can_be_painted_and_undone(user, problem_id):
    problem = problem_of(problem_id)
    wander(user, problem, random.Random(problem_id))
