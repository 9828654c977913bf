"""Names cells, moves and values for the sentences."""

from desktop_app.maze.maze import Cell, Maze


def place(maze: Maze, cell: Cell) -> str:
    """People count from 1. In a maze with floors, the floor comes first."""
    row, column = cell
    numbers = (*divmod(row, maze.floor_rows), column) if maze.floors > 1 else cell
    return f"({', '.join(str(number + 1) for number in numbers)})"
