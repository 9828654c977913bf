"""A copied block of cells with its markers: its form on the clipboard, and in another problem."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QMimeData

from desktop_app.formats.judge_input.read import read_grid
from desktop_app.formats.judge_input.text import tidy
from desktop_app.formats.judge_input.write import write_grid
from desktop_app.maze import edits
from desktop_app.maze.maze import Area, Case, Cell, Maze
from desktop_app.problems.catalogue import PROBLEMS, is_shipped, problem_from
from desktop_app.problems.convert import Converter
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Role
from desktop_app.text import Message, UserError

# This JSON goes beside the plain text, and gives the problem, the floors and the markers.
MIME_TYPE = "application/x-mazesmith-block"


class CopiedBlock(NamedTuple):
    maze: Maze
    markers: Mapping[str, Cell]  # The cells are counted from the block's own corner.


def copied(problem: Problem, case: Case, area: Area) -> QMimeData:
    maze = edits.crop(case.maze, area)
    markers = {
        name: (row - area.top, column - area.left)
        for name, (row, column) in zip(problem.layout.markers, case.markers, strict=True)
        if area.holds((row, column))
    }
    about = {
        "problem": problem.id,
        "definition": "" if is_shipped(problem) else problem.text,
        "floors": maze.floors,
        "markers": markers,
    }
    data = QMimeData()
    data.setText(write_grid(problem, maze).decode("ascii"))
    data.setData(MIME_TYPE, json.dumps(about).encode("ascii"))
    return data


def pasted(data: QMimeData, target: Problem) -> CopiedBlock | None:
    """The block in the target's tiles, or None if Mazesmith did not copy it."""
    try:
        about = json.loads(bytes(data.data(MIME_TYPE).data()))
    except ValueError:
        return None
    match about:
        case {
            "problem": str(name),
            "definition": str(definition),
            "floors": int(floors),
            "markers": dict(markers),
        } if definition or name in PROBLEMS:
            source = problem_from(definition) if definition else PROBLEMS[name]
            # The same problem, or another version of it, is read character for character.
            source = target if source.id == target.id else source
            maze = in_floors(read_grid(source, tidy(data.text())), floors)
            piece = CopiedBlock(maze, _markers_on(maze, markers))
            return _converted(piece, source, target)
    return None


def in_floors(maze: Maze, floors: int) -> Maze:
    return replace(maze, floors=floors) if floors > 0 and maze.rows % floors == 0 else maze


def _markers_on(maze: Maze, listed: Mapping[str, object]) -> dict[str, Cell]:
    markers = {}
    for name, cell in listed.items():
        match cell:
            case [int(row), int(column)] if maze.area.holds((row, column)):
                markers[name] = (row, column)
    return markers


def _converted(piece: CopiedBlock, source: Problem, target: Problem) -> CopiedBlock:
    """Convert a block. Markers are matched by name, and may become tiles or the reverse."""
    if source is target:
        return piece if target.layout.has_floors else piece._replace(maze=in_floors(piece.maze, 1))
    markers, as_markers, as_tiles = dict(piece.markers), list[int](), list[tuple[Cell, int]]()
    for role in (Role.START, Role.GOAL):
        own, theirs = source.rules.with_role(role), target.rules.with_role(role)
        marked = piece.markers.get(source.end_name(role))
        cell = marked or next(filter(None, map(piece.maze.first, own)), None)
        if cell and target.end_name(role) in target.layout.markers:
            markers[target.end_name(role)] = cell
            as_markers += own if sum(map(piece.maze.count, own)) == 1 else ()
        elif marked and theirs:
            as_tiles.append((marked, theirs[0]))
    converter = Converter(source, target)
    maze = converter.maze(piece.maze, kept_as_markers=as_markers)
    if lost := converter.lost:
        raise UserError(
            Message("cannot paste, as this problem has no counterpart of: {tiles}", tiles=lost)
        )
    for cell, tile in as_tiles:
        maze = edits.paint(maze, [cell], tile)
    return CopiedBlock(maze, markers)
