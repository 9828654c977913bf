import pytest

from desktop_app.problems import PROBLEMS
from desktop_app.rules.mechanic import Move
from desktop_app.rules.rules import State
from tests.helpers import maze_of


def fitted(problem_id, rows):
    maze = maze_of(problem_id, rows)
    return PROBLEMS[problem_id].rules.fitted(maze), maze


@pytest.mark.parametrize(
    ("problem_id", "rows", "move", "reason"),
    [
        ("hdu1429", "@Cc", Move.RIGHT, "door C needs key c"),
        ("hdu1429", "@Cc", Move.LEFT, "the maze ends there"),
        ("hdu1429", "@Cc", Move.WAIT, "waiting changes nothing here"),
        ("bnu49102", "03@", Move.RIGHT, "a platform can be entered only in 3D"),
        ("bnu49102", "03@", Move.SWITCH, "there is nothing to switch here"),
        ("hdu1180", "S-*", Move.RIGHT, "a wall is in the way"),
        ("hdu1180", "S-", Move.RIGHT, "the maze ends there"),
        ("hdu1180", "S|T", Move.RIGHT, "nobody can stand on a stair"),
    ],
)
def test_a_blocked_move_says_why(problem_id, rows, move, reason):
    rules, maze = fitted(problem_id, rows)
    assert str(rules.step(maze, State((0, 0)), move).reason).startswith(reason)


@pytest.mark.parametrize(
    ("problem_id", "rows", "names"),
    [
        ("hdu1429", "jcA", ["no keys", "key c", "key j", "keys c, j"]),
        ("bnu49102", "@", ["2D", "3D"]),
        ("bnu49102", "23", ["the only state"]),
        ("hdu1180", "|", ["even minute", "odd minute"]),
    ],
)
def test_a_maze_has_only_the_modes_that_its_tiles_can_produce(problem_id, rows, names):
    rules, _ = fitted(problem_id, rows)
    assert [str(rules.mode_name(mode)) for mode in range(rules.modes)] == names
