"""Giving a problem's maze another size."""

from dataclasses import replace

from desktop_app.maze import edits
from desktop_app.maze.maze import Area, Case
from desktop_app.problems.problem import Problem


def resized(problem: Problem, case: Case, resize: edits.Reshape) -> Case:
    """A maze with nothing but its promised border keeps that border at its new edge."""
    changed = edits.reshaped(case, resize)
    if problem.border_tile is None or case.maze != (old := problem.blank_like(case.maze)).maze:
        return changed
    new = problem.blank_like(changed.maze)
    markers = new.markers
    if case.markers != old.markers and min(new.maze.floor_rows, new.maze.columns) > 2:
        inside = Area(1, 1, new.maze.rows - 2, new.maze.columns - 2)
        markers = tuple(map(inside.nearest, changed.markers))
    return replace(case, maze=new.maze, markers=markers)
