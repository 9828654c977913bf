"""Chooses the explanation that fits how a run failed."""

from desktop_app.runner.process import Run
from desktop_app.watcher.explain.blame import Explanation
from desktop_app.watcher.followed import Followed


def explain(followed: Followed, run: Run, *, is_slow: bool = False) -> Explanation:
    """`run` is the plain build's. A right answer is not blamed, so any run may be given.

    `is_slow` says that the program ran out of time or memory on a larger maze.
    """
    return Explanation()
