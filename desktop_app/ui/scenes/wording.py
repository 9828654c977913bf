"""Puts a cell's position, a direction and a case's numbers into words."""

from functools import reduce

from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.rules.directions import SIDES, Direction
from desktop_app.text import Message

_SIDES = dict(
    zip(SIDES, (Message("up"), Message("down"), Message("left"), Message("right")), strict=True)
)


def name_of_cell(maze: Maze, cell: Cell) -> Message:
    floor, row = divmod(cell[0], maze.floor_rows)
    place = Message("row {row}, column {column}", row=row + 1, column=cell[1] + 1)
    return (
        place
        if maze.floors == 1
        else Message("floor {floor}, {place}", floor=floor + 1, place=place)
    )


def coordinates_of(maze: Maze, cell: Cell) -> tuple[int, ...]:
    """Count from 1, as the rulers do. The floor comes first, if there are several."""
    row, column = cell
    if maze.floors == 1:
        return row + 1, column + 1
    return row // maze.floor_rows + 1, row % maze.floor_rows + 1, column + 1


def bracketed(parts: tuple[object, ...]) -> Message:
    """Join parts in brackets, with ASCII commas in every language, as in code."""
    listed = reduce(lambda first, second: Message("{a}, {b}", a=first, b=second), parts)
    return Message("({parts})", parts=listed)


def way_in_words(way: Direction) -> Message:
    if way.floors:
        return Message("next floor") if way.floors > 0 else Message("previous floor")
    return _SIDES.get(way) or bracketed((f"{way.down:+}", f"{way.right:+}"))


def numbers_in_words(problem: Problem, case: Case) -> list[str]:
    pairs = zip(problem.layout.numbers, case.numbers, strict=True)
    return [f"{name} = {problem.layout.text_of(name, value)}" for name, value in pairs]
