"""Classic mistakes, each a small variation of the rules that the real kernel then runs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace

from desktop_app.maze import edits
from desktop_app.maze.maze import Case, Maze
from desktop_app.maze.tiles import DOORS, KEYS, Tile
from desktop_app.problems.problem import Problem
from desktop_app.rules.dimensions import Dimensions
from desktop_app.rules.guards import Guards
from desktop_app.rules.keys import Keys
from desktop_app.rules.mechanic import Look, Mechanic, Move
from desktop_app.rules.rules import Rules, State
from desktop_app.rules.stairs import Stairs
from desktop_app.rules.toggles import Toggles
from desktop_app.search.batch import solve_all
from desktop_app.search.route import Route
from desktop_app.search.solve import Progress, Solution, solve
from desktop_app.text import Message


class _KeysForgotten(Keys):
    forgotten = True


class _KeysUsedUp(Keys):
    def enter(self, mode: int, tile: Tile) -> int | None:
        entered = super().enter(mode, tile)
        return entered & ~self._bits[tile] if entered and tile in DOORS else entered


class _NeverWaits(Stairs):
    allows_waiting = False


class _NeverTurns(Stairs):
    def enter(self, mode: int, tile: Tile) -> int | None:
        return None if tile in self.tiles else mode

    def wait(self, mode: int) -> int:
        return mode


class _CrossesAtOnce(_NeverWaits):
    forgotten = True

    def carries(self, mode: int, tile: Tile, move: Move) -> bool:
        return True


class _DimensionForgotten(Dimensions):
    forgotten = True


class _ForcedSwitch(Dimensions):
    switching_tiles = ()

    def enter(self, mode: int, tile: Tile) -> int | None:
        return self.switch(mode) if tile is Tile.STONE else super().enter(mode, tile)


class _FlipsForgotten(Toggles):
    forgotten = True


class _GuardsAsFloor(Guards):
    allows_waiting = False

    def enter(self, mode: int, tile: Tile) -> int | None:
        return mode


class _StartIsWall(Mechanic):
    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (Tile.START,)

    def enter(self, mode: int, tile: Tile) -> int | None:
        return None if tile is Tile.START else mode

    def tile_name(self, tile: Tile) -> Message:
        return Rules(()).tile_name(tile)

    def look(self, tile: Tile, mode: int | None) -> Look:
        return Rules(()).look(tile)


@dataclass(frozen=True)
class _Variation:
    text: Message
    kind: type[Mechanic]
    # The search takes a move and its wait as one, so the waits are counted afterwards.
    waits_uncounted: bool = False


_VARIATIONS: dict[type[Mechanic], list[_Variation]] = {
    Keys: [
        _Variation(Message("visited ignores the keys"), _KeysForgotten),
        _Variation(Message("a door uses up its key"), _KeysUsedUp),
    ],
    Stairs: [
        _Variation(Message("never waits"), _NeverWaits),
        _Variation(Message("the stairs never turn"), _NeverTurns),
        _Variation(Message("wait-and-cross is marked early"), _CrossesAtOnce, waits_uncounted=True),
    ],
    Dimensions: [
        _Variation(Message("visited ignores 2D and 3D"), _DimensionForgotten),
        _Variation(Message("a stone forces the switch"), _ForcedSwitch),
    ],
    Toggles: [_Variation(Message("visited ignores the switches"), _FlipsForgotten)],
    Guards: [
        _Variation(Message("a guard costs one minute"), _GuardsAsFloor),
        _Variation(Message("a plain queue, where steps differ in cost"), _GuardsAsFloor, True),
    ],
}


def _unchanged(case: Case) -> Case:
    return case


@dataclass(frozen=True)
class Mistake:
    text: Message
    problem: Problem  # The true one.
    rules: Rules
    misread: Callable[[Case], Case] = _unchanged
    waits_uncounted: bool = False

    def solve(self, case: Case, progress: Progress | None = None) -> Solution:
        return solve(replace(self.problem, rules=self.rules), self.misread(case), progress)

    def output_of(self, solution: Solution) -> str:
        if solution.route and self.waits_uncounted:
            return self.problem.output(_with_waits(self.problem.rules, solution.route))
        return solution.output

    def output(self, case: Case, progress: Progress | None = None) -> str:
        return self.output_of(self.solve(case, progress))

    def could_print(self, case: Case, output: str) -> bool:
        """A wrong answer can depend on the order of the four moves, so try the maze all ways up."""
        return any(self.output(replace(case, maze=maze)) == output for maze in _turnings(case.maze))


def _turnings(maze: Maze) -> Iterator[Maze]:
    for _ in range(4):
        yield maze
        yield edits.flip_left_right(maze)
        maze = edits.turn_clockwise(maze)


def _with_waits(rules: Rules, route: Route) -> bytes:
    """The route's moves, with a wait wherever the true rules need one."""
    rules, state, moves = rules.fitted(route.maze), State(route.state_at(0).cell), bytearray()
    for minute, move in enumerate(map(Move, route.moves), 1):
        must_wait = not isinstance(rules.step(route.maze, state, move), State)
        timed = [Move.WAIT, move] if must_wait else [move]
        moves.extend(timed)
        for each in timed + [Move.SWITCH] * route.switches_at(minute):
            after = rules.step(route.maze, state, each)
            state = after if isinstance(after, State) else state
    return bytes(moves)


def mistakes_of(problem: Problem) -> list[Mistake]:
    rules, mistakes = problem.rules, []
    for mechanic in rules.mechanics:
        settings = {field.name: getattr(mechanic, field.name) for field in fields(mechanic)}
        for variation in _VARIATIONS.get(type(mechanic), []):
            varied = variation.kind(**settings)
            mechanics = tuple(varied if each is mechanic else each for each in rules.mechanics)
            mistakes.append(
                Mistake(
                    variation.text, problem, Rules(mechanics), _unchanged, variation.waits_uncounted
                )
            )
    if any(mechanic.lasting for mechanic in rules.mechanics):  # Only then is it worth going back.
        text = Message("the start cannot be crossed again")
        mistakes.append(Mistake(text, problem, Rules((*rules.mechanics, _StartIsWall()))))
    if keys := [key for key in KEYS if key in problem.characters]:
        text = Message("{key} is never picked up", key=rules.tile_name(keys[-1]))
        lost = {keys[-1]: Tile.FLOOR}
        mistakes.append(
            Mistake(text, problem, rules, lambda c: replace(c, maze=c.maze.replacing(lost)))
        )
    if problem.framing.deadline:
        text = Message("arriving at minute t counts (<= t)")
        mistakes.append(
            Mistake(text, problem, rules, lambda c: replace(c, deadline=(c.deadline or 0) + 1))
        )
    return mistakes


def uncaught(
    problem: Problem, cases: Sequence[Case], progress: Progress | None = None
) -> list[Mistake]:
    """The classic mistakes that would pass every one of these cases."""
    answers = solve_all(problem, cases, lambda solution: solution.output, progress)

    def is_caught(mistake: Mistake) -> bool:
        for number, (case, answer) in enumerate(zip(cases, answers, strict=True)):
            if progress:
                progress(number, len(cases))
            if mistake.output(case, progress) != answer:
                return True
        return False

    return [mistake for mistake in mistakes_of(problem) if not is_caught(mistake)]


def coverage(missed: Sequence[Mistake]) -> list[Message]:
    """What `uncaught` found, in words."""
    return [
        Message("No case catches this mistake: {mistake}", mistake=each.text) for each in missed
    ]
