"""Writing judge input: ASCII and LF, the same bytes on every system."""

from collections.abc import Iterable, Sequence

import numpy as np

from desktop_app.limits import check_text_size
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.problem import Problem


def write_grid(problem: Problem, maze: Maze) -> bytes:
    lines = np.full((maze.rows, maze.columns + 1), ord("\n"), np.uint8)
    characters = np.frombuffer(maze.cells.translate(problem.encoding), np.uint8)
    lines[:, :-1] = characters.reshape(maze.rows, maze.columns)
    return lines.tobytes()


def write_case(problem: Problem, case: Case) -> bytes:
    """A header and its rows, without what frames a file."""
    deadline = f" {case.deadline}" if problem.framing.deadline else ""
    header = f"{case.maze.rows} {case.maze.columns}{deadline}\n"
    return header.encode("ascii") + write_grid(problem, case.maze)


def write_input(problem: Problem, cases: Sequence[Case]) -> bytes:
    check_text_size(sum(len(case.maze.cells) for case in cases))
    framing = problem.framing
    gap = b"\n" if framing.blank_between or framing.blank_after else b""
    text = b"".join(
        [
            b"%d\n" % len(cases) if framing.counted else b"",
            gap.join(write_case(problem, case) for case in cases),
            b"\n" if framing.blank_after else b"",
            b"0 0\n" if framing.terminated else b"",
        ]
    )
    check_text_size(len(text))  # We must be able to read whatever we write.
    return text


def write_output(outputs: Iterable[str]) -> bytes:
    return "".join(f"{output}\n" for output in outputs).encode("ascii")
