"""Judges an output that spells a route, where routes other than ours may be right too."""

from itertools import islice

from desktop_app.limits import MAX_COST
from desktop_app.maze.maze import Case
from desktop_app.problems.output import Output, RouteLines
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import SIDES
from desktop_app.search.game import Game
from desktop_app.search.solve import SearchResult, solve
from desktop_app.search.world import Position, Step, World
from desktop_app.text import Message, excerpt


def fault_of_output(problem: Problem, case: Case, printed: str) -> Message | None:
    """Return None if the output is right. `printed` is one case's answer, without its prefix."""
    result, output = solve(problem, case), problem.output
    if _pieces(output, result.answer.output) == _pieces(output, printed):
        return None
    frame, route = _apart(output, printed)
    our_frame, our_route = _apart(output, result.answer.output)
    says_none = _pieces(output, printed) == _pieces(output, output.none)
    if output.accepts_any_route:
        if not result.answer.is_solvable:
            return Message("There is no route.")
        if says_none:
            return Message("There is a route.")
    elif says_none or not result.answer.is_solvable or frame != our_frame:
        return _more_differs()
    elif not output.lines and (fault := _fault_of_length(problem, route, our_route)):
        return fault
    fault = _fault_from(result, result.starts[0], frame, route)
    starts = result.record.starts(most=None)
    return fault if fault and all(_fault_from(result, s, frame, route) for s in starts) else None


def _more_differs() -> Message:
    return Message("Another shortest route would do, but more than the route differs.")


def _pieces(output: Output, text: str) -> list[str]:
    """Split a text into lines if the route is printed as lines, and otherwise into words."""
    if output.lines:
        return [line.rstrip() for line in text.split("\n") if line.strip()]
    return text.split()


def _apart(output: Output, text: str) -> tuple[list[str], list[str]]:
    """Return the pieces around the route, and the pieces of the route."""
    before, after = (len(_pieces(output, part)) for part in output.around_route())
    pieces = _pieces(output, text)
    end = max(before, len(pieces) - after)
    return pieces[:before] + pieces[end:], pieces[before:end]


def _fault_of_length(problem: Problem, words: list[str], ours: list[str]) -> Message | None:
    if len(words) != len(ours):
        return _more_differs()
    counts_steps = checked(problem.rules).costs_of(problem.rules.moves[0]) == range(1, 2)
    if counts_steps and len("".join(words)) != len("".join(ours)):
        return Message("The length is right, but its route has another length.")
    return None


def _fault_from(
    result: SearchResult, start: Position, frame: list[str], route: list[str]
) -> Message | None:
    world, output = result.world, result.problem.output
    order = -1 if output.is_backwards else 1
    if output.lines:
        walked = _walk_lines(world, start, output.lines, route[::order])
    else:
        walked = _walk_letters(world, start, " ".join(route)[::order])
    if isinstance(walked, Message):
        return walked
    end, moves = walked
    if not world.is_goal(end.state):
        return Message("Its route misses the goal.")
    if output.accepts_any_route:
        return _fault_of_any_route(result, end, moves, frame)
    return None if end.cost == result.answer.cost else Message("Its route is not a best one.")


def _fault_of_any_route(
    result: SearchResult, end: Position, moves: int, frame: list[str]
) -> Message | None:
    problem, case = result.problem, result.case
    is_best = end.cost == result.answer.cost  # A best route may have more moves than cells.
    if moves > len(case.maze.cells) and not is_best:
        return Message("Its route has more moves than the maze has cells.")
    if end.cost > MAX_COST or problem.is_late(case, end.cost):
        return Message("Its route is too slow.")
    # A search that begins at the route's end prints the numbers that go with that route.
    own = result if is_best else solve(problem, case, resume=end)
    expected, _ = _apart(problem.output, own.answer.output)
    if frame == expected:
        return None
    return Message("Its route would do, but must come with: {text}", text=" ".join(expected))


def _refused(number: int, why: Message | None) -> Message:
    return Message("Step {number} of its route is refused: {why}.", number=number, why=why)


def _walk_letters(world: World, start: Position, spelt: str) -> tuple[Position, int] | Message:
    """Return where the route ends and its number of moves, or why it cannot be walked."""
    letters = world.problem.output.letters
    if (number := len(spelt) - len(spelt.lstrip(letters)) + 1) <= len(spelt):
        return Message(
            "Step {number} of its route is none of {letters}.",
            number=number,
            letters=tuple(letters),
        )
    ways = spelt.encode("ascii").translate(
        bytes.maketrans(letters.encode("ascii"), bytes(range(4)))
    )
    state, cost, made = world.follow(*start, ways)
    if made == len(ways):
        return Position(state, cost), made
    game = Game(world, Position(state, cost))
    return _refused(made + 1, game.move(lambda step: step.direction == SIDES[ways[made]]))


def _walk_lines(
    world: World, at: Position, lines: RouteLines, printed: list[str]
) -> tuple[Position, int] | Message:
    """Nothing is parsed: a step is taken if the line that we would print for it comes next."""
    done = moves = 0
    expected = lines.at_start(world.cell_of(at.state), at.cost)
    while True:
        for line in expected:
            if printed[done : done + 1] != [line]:
                text = excerpt(line, 80)
                return Message(
                    "Line {number} of its route should be: {text}", number=done + 1, text=text
                )
            done += 1
        if done == len(printed):
            return at, moves
        for step in world.steps_from(*at):
            expected = _lines_of(world, at, step, lines, len(printed) - done + 1)
            if expected[0] == printed[done]:
                break
        else:
            return Message(
                "Line {number} of its route is no step that can come next: {text}",
                number=done + 1,
                text=excerpt(printed[done], 80),
            )
        moves += 1
        if step.state is None:
            return _refused(moves, step.refusal)
        at = Position(step.state, min(at.cost + step.cost, MAX_COST + 1))


def _lines_of(world: World, at: Position, step: Step, lines: RouteLines, most: int) -> list[str]:
    row, column = before = world.cell_of(at.state)
    if step.state is None:
        after, cost = (row + step.direction.down, column + step.direction.right), 1
    else:
        after, cost = world.cell_of(step.state), step.cost
    return list(islice(lines.of_step(before, after, at.cost, cost), most))
