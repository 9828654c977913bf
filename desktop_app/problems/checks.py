"""What is wrong or doubtful in a case, short of solving it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import Tile
from desktop_app.problems.problem import Problem
from desktop_app.rules.mechanic import Finding
from desktop_app.text import Message


def check_case(problem: Problem, case: Case) -> list[Finding]:
    findings = [
        *_missing_tiles(problem, case.maze),
        *surplus_ends(problem, case.maze),
        *_surplus(problem, case.maze, problem.promises.most_of),
        *_header(problem, case),
    ]
    for mechanic in problem.rules.mechanics:
        findings.extend(mechanic.doubts(case.maze))
    return findings


def check_file(problem: Problem, cases: Sequence[Case]) -> list[Finding]:
    """What is wrong with the cases as one input file."""
    most = problem.promises.most_cases
    if most is None or len(cases) <= most or problem.framing.one_case:  # Each then gets a file.
        return []
    text = Message(
        "There are {count:,} cases; the judge gives at most {most}", count=len(cases), most=most
    )
    return [Finding(text, breaks_promise=True)]


def undefined_output() -> Finding:
    """For a maze with no route, in a problem whose judge promises one."""
    text = Message("There is no route, and the judge defines no output for that; we print -1")
    return Finding(text, breaks_promise=True)


def _missing_tiles(problem: Problem, maze: Maze) -> Iterator[Finding]:
    if not maze.has(Tile.START):
        yield Finding(Message("There is no start"), breaks_promise=True)
    if not maze.has(Tile.GOAL):
        yield Finding(Message("There is no goal"), breaks_promise=problem.promises.has_goal)


def surplus_ends(problem: Problem, maze: Maze) -> Iterator[Finding]:
    """Several starts or goals, where the judge promises one."""
    return _surplus(problem, maze, dict.fromkeys(problem.promises.single, 1))


def _surplus(problem: Problem, maze: Maze, allowed: Mapping[Tile, int]) -> Iterator[Finding]:
    for tile, most in allowed.items():
        if surplus := next(islice(maze.find(tile), most, None), None):
            text = Message(
                "The {tile} appears {count:,} times; the judge allows {most}",
                tile=problem.rules.tile_name(tile),
                count=maze.count(tile),
                most=most,
            )
            yield Finding(text, surplus, breaks_promise=True)


def check_sides(problem: Problem, rows: int, columns: int) -> Iterator[Finding]:
    smallest, largest = problem.promises.smallest_side, problem.promises.largest_side
    if largest is not None and (min(rows, columns) < smallest or max(rows, columns) > largest):
        text = Message(
            "The maze is {rows} x {columns}; the judge's are {smallest} to {largest} each way",
            rows=rows,
            columns=columns,
            smallest=smallest,
            largest=largest,
        )
        yield Finding(text, breaks_promise=True)


def _header(problem: Problem, case: Case) -> Iterator[Finding]:
    yield from check_sides(problem, case.maze.rows, case.maze.columns)
    if case.deadline == 0:
        yield Finding(Message("t is 0; the judge's is at least 1"), breaks_promise=True)
