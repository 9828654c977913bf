"""Puts a cell's position and a case's numbers into words."""

from desktop_app.maze.maze import Case, Cell, Maze
from desktop_app.problems.problem import Problem
from desktop_app.text import Message


def name_of_cell(maze: Maze, cell: Cell) -> Message:
    floor, row = divmod(cell[0], maze.floor_rows)
    place = Message("row {row}, column {column}", row=row + 1, column=cell[1] + 1)
    return (
        place
        if maze.floors == 1
        else Message("floor {floor}, {place}", floor=floor + 1, place=place)
    )


def numbers_in_words(problem: Problem, case: Case) -> list[str]:
    pairs = zip(problem.layout.numbers, case.numbers, strict=True)
    return [f"{name} = {problem.layout.text_of(name, value)}" for name, value in pairs]
