"""Mazes written as text, with `/` for a line break, and seeded random ones."""

from pathlib import Path

import pytest

from desktop_app.formats.load import load
from desktop_app.formats.writer import write_grid
from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import DOORS, KEYS, PLAIN_TILES, Tile
from desktop_app.problems import PROBLEMS
from desktop_app.search.solve import solve

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the published cases are absent")
every_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def maze_of(problem, rows):
    problem = PROBLEMS.get(problem, problem)
    rows = rows.split("/")
    return Maze(
        len(rows), len(rows[0]), bytes(problem.tiles_by_character[c] for c in "".join(rows))
    )


def rows_of(problem, maze):
    return "/".join(write_grid(PROBLEMS.get(problem, problem), maze).decode().split())


def read(problem_id, text):
    return load(text.replace("/", "\n"), problem=PROBLEMS[problem_id])


def solved(problem_id, rows, deadline=None):
    return solve(PROBLEMS[problem_id], Case(maze_of(problem_id, rows), deadline))


def random_case(problem, rng, largest=7):
    """Small and crowded, so that mechanics meet; now and then with several starts or no goal."""
    rows, columns = rng.randint(1, largest), rng.randint(2, largest)
    special = [t for t in problem.characters if t not in (*PLAIN_TILES, *KEYS, *DOORS)]
    pairs = [pair for pair in zip(KEYS, DOORS, strict=True) if pair[0] in problem.characters]
    for pair in rng.sample(pairs, min(len(pairs), rng.randint(1, 3))):
        special += pair
    cells = [
        rng.choice(rng.choices([[Tile.FLOOR], [Tile.WALL], special or [Tile.FLOOR]], [5, 1, 4])[0])
        for _ in range(rows * columns)
    ]
    for tile in [Tile.GOAL] * rng.choice([0, 1, 1, 1, 1, 2]) + [Tile.START] * rng.choice([1, 1, 2]):
        cells[rng.randrange(len(cells))] = tile
    deadline = rng.randint(1, 12) if problem.framing.deadline else None
    return Case(Maze(rows, columns, bytes(cells)), deadline)
