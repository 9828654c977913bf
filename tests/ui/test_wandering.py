"""Seeded walks through the whole window. An error in any slot or paintEvent fails them."""

import random

from desktop_app.problems import PROBLEMS
from tests.helpers import every_problem, random_case
from tests.ui.user import LEFT, RIGHT

SHORTCUTS = [*"BBLPFEIRXZH", "Del", "Esc", "F5", "F6", "Up", "Down", "Left", "Right", "Return"]
SHORTCUTS += ["F8", "F11", "PgUp", "PgDown", "Home", "End"]
SHORTCUTS += [f"Ctrl+{key}" for key in (*"1234ZYDTCV0-=", "PgUp", "PgDown", "Shift+H", "Shift+Del")]


def any_cell(user, rng):
    maze = user.canvas.scene.maze
    return rng.randint(-1, maze.rows), rng.randint(-1, maze.columns)


def do_anything(user, rng):
    timeline, button = user.parts.stage.timeline, rng.choice([LEFT, LEFT, RIGHT])
    weights = {
        lambda: user.keys(rng.choice(SHORTCUTS)): 40,
        lambda: user.drag(any_cell(user, rng), any_cell(user, rng), button=button): 12,
        lambda: user.choose_tile(rng.choice(user.document.problem.alphabet)): 10,
        lambda: timeline.seek(rng.randint(0, timeline.end)): 6,
        lambda: user.click_row(user.panels.solver_panel.events, 0): 3,
        lambda: user.choose_problem(rng.choice(list(PROBLEMS))): 1,
    }
    rng.choices(list(weights), list(weights.values()))[0]()


def wander(user, problem, rng):
    user.have(problem.id, *(random_case(problem, rng).maze for _ in range(3)))
    user.keys("Ctrl+C")
    first = user.document.snapshot()
    for _ in range(100):
        user.script.answers = [None]
        do_anything(user, rng)
        user.hover(any_cell(user, rng))
        user.answer()
        user.window.repaint()
    user.script.errors.clear()  # Refusals, such as of a paste that fits no problem.
    user.document.settle()
    user.document.undo_stack.setIndex(0)
    assert user.document.snapshot() == first


@every_problem
def test_any_order_of_edits_and_shows_can_be_painted_and_undone(user, problem):
    wander(user, problem, random.Random(problem.id))
