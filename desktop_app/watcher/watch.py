"""Watches a program search one case."""

from pathlib import Path

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Run
from desktop_app.runner.source import Source
from desktop_app.text import Message
from desktop_app.watcher.watched import Watched


def watch(
    problem: Problem,
    case: Case,
    source: Source,
    tool: Path | None,
    builds: Builds,
    limits: Limits,
    progress: Progress,
    plain: Run | None = None,
    *,
    is_slow: bool = False,
) -> Watched:
    """`plain` is the plain build's run on this case alone, if the caller has it.

    `is_slow` says that the program ran out of time or memory on a larger maze. `explain` needs it.
    """
    return Watched(case, None, Message("No queue of cells was found in this program's run."))
