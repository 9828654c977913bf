"""One short module a problem, and the one list of them."""

from desktop_app.problems.evoland import EVOLAND
from desktop_app.problems.great_escape import GREAT_ESCAPE
from desktop_app.problems.key_task import KEY_TASK
from desktop_app.problems.labyrinth import LABYRINTH
from desktop_app.problems.mixed import MIXED
from desktop_app.problems.problem import Problem
from desktop_app.problems.rescue import RESCUE
from desktop_app.problems.rotating_stairs import ROTATING_STAIRS
from desktop_app.problems.six_keys import SIX_KEYS
from desktop_app.problems.toggle_maze import TOGGLE_MAZE

PROBLEMS: dict[str, Problem] = {
    problem.id: problem
    for problem in (
        *(EVOLAND, ROTATING_STAIRS, GREAT_ESCAPE, KEY_TASK),
        *(SIX_KEYS, TOGGLE_MAZE, LABYRINTH, RESCUE, MIXED),
    )
}
