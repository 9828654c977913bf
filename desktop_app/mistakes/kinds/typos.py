"""Typos of one character or one line, which could be in a solution to any problem."""

from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import (
    changed,
    kinds_with,
    made,
    rewritten,
    text_of,
)
from desktop_app.mistakes.mistake import FORBIDDEN_STEP, MISSING_MOVE, REAL_COSTS, Lesson, Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Bound, Code, Holds, Move, Rule
from desktop_app.text import Message

_LONGEST_TABLE = 16  # A program loops over a square of offsets, rather than list so many.
_DIRECTION_NAMES = {
    Direction(-1, 0): Message("up"),
    Direction(1, 0): Message("down"),
    Direction(0, -1): Message("left"),
    Direction(0, 1): Message("right"),
    Direction(-1, -1): Message("up-left"),
    Direction(-1, 1): Message("up-right"),
    Direction(1, -1): Message("down-left"),
    Direction(1, 1): Message("down-right"),
    Direction(0, 0, -1): Message("to the previous floor"),
    Direction(0, 0, 1): Message("to the next floor"),
}


def tabled_directions(problem: Problem) -> list[tuple[Move, Direction]]:
    """List the entries of each table of directions, with the first move that uses the table."""
    tables: dict[tuple[Direction, ...], Move] = {}
    for move in problem.rules.moves:
        if 1 < len(move.directions) <= _LONGEST_TABLE:
            tables.setdefault(move.directions, move)
    return [(move, way) for table, move in tables.items() for way in table]


def missing_direction_text(move: Move, way: Direction) -> Message:
    offset = Message("row {down}, column {right}", down=f"{way.down:+}", right=f"{way.right:+}")
    name = _DIRECTION_NAMES.get(way, offset)
    return Message("one direction of '{move}' is missing: {name}", move=move.title, name=name)


def missing_a_direction(problem: Problem) -> Iterator[Mistake]:
    """Moves that have the same directions share one table in a program, so all lose the entry."""
    for number, (move, way) in enumerate(tabled_directions(problem)):
        fewer = tuple(each for each in move.directions if each != way)
        moves = tuple(
            each._replace(directions=fewer) if each.directions == move.directions else each
            for each in problem.rules.moves
        )
        text = missing_direction_text(move, way)
        lesson = Lesson(
            MISSING_MOVE, Message("check the table of directions, and the loop over it")
        )
        yield changed(problem, f"miss-direction-{number}", text, lesson, moves=moves)


def missing_an_edge(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    if rules.walker.leaves or problem.layout.has_floors:
        return
    first, last = (
        ("row(to) > 0", "column(to) > 0"),
        ("row(to) < rows - 1", "column(to) < columns - 1"),
    )
    for number, test in enumerate((*first, *last, *map(" and ".join, (first, last)))):
        inside = rewritten(Code("", rules.moves[0].place.inside("edge")), test)
        text = Message("the cells along an edge are taken to be outside the maze")
        always = (*rules.always, Rule(needs=(inside,)))
        lesson = Lesson(MISSING_MOVE, Message("check the test of the bounds: > against >="))
        yield changed(problem, f"miss-edge-{number}", text, lesson, always=always)


def inverting_a_flag(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for variable in rules.variables:
        if variable.holds is Holds.FLAG and isinstance(variable.starts, Bound):
            other = variable._replace(starts=Bound(1 - variable.starts.constant))
            variables = tuple(other if each is variable else each for each in rules.variables)
            text = Message("it has {variable} the wrong way round", variable=variable.title)
            why = Message("the answer depends on which way it is at that moment")
            lesson = Lesson(
                why,
                Message(
                    "check how it is at the start, and whether it changes before a move or after"
                ),
            )
            yield changed(problem, f"invert-{variable.name}", text, lesson, variables=variables)


def overcharging(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for number, kind in enumerate(rules.kinds):
        if cost := kind.rule.cost:
            dear = kind.rule._replace(cost=rewritten(cost, f"{text_of(cost)} + 1"))
            text = Message("the {tile} costs one too many", tile=rules.tiles[kind.tiles[0]].name)
            kinds = kinds_with(rules, kind, kind._replace(rule=dear))
            lesson = Lesson(REAL_COSTS, Message("check whether the step itself is counted twice"))
            yield changed(problem, f"dear-cost-{number}", text, lesson, kinds=kinds)


def ignoring_the_deadline(problem: Problem) -> Iterator[Mistake]:
    if problem.output.deadline:
        text = Message("the deadline is never tested")
        why = Message("there is a route, but it is too slow")
        lesson = Lesson(why, Message("compare the best route with the limit before printing it"))
        output = problem.output._replace(deadline=None)
        yield made(problem, "no-deadline", text, lesson, output=output)


def fearing_the_unreached(problem: Problem) -> Iterator[Mistake]:
    """A time that was never set is still 0 or -1, and so reads as long past."""
    rules = problem.rules
    for hazard in (each for each in rules.maps if each.sources):
        always = tuple(
            rule._replace(needs=tuple(_and_reached(problem, c, hazard.name) for c in rule.needs))
            for rule in rules.always
        )
        if always != rules.always:
            name = rules.tiles[hazard.sources[0]].name
            text = Message("a cell that no {tile} ever reaches counts as reached", tile=name)
            reached = Code(f"{hazard.name}[at] != never", rules.moves[0].place.inside("reached"))
            walker = rules.walker._replace(may_start=rules.walker.may_start or reached)
            why = Message("every best route crosses a cell that the hazard cannot get to")
            fix = Message("fill the hazard's times with infinity first, not with 0 or -1")
            lesson = Lesson(why, fix)
            yield changed(
                problem, f"unreached-{hazard.name}", text, lesson, always=always, walker=walker
            )


def choosing_to_teleport(problem: Problem) -> Iterator[Mistake]:
    rules, place = problem.rules, problem.rules.moves[0].place.inside("choice")
    for number, kind in enumerate(rules.kinds):
        if [code.source for code in kind.rule.does] == ["to = twin(to)"]:
            text = Message("a teleport may be passed by")
            jump = Move(f"jump_{number}", place, text, (), Rule(cost=Code("0", place)), kind.tiles)
            kinds = kinds_with(rules, kind, kind._replace(rule=kind.rule._replace(does=())))
            moves = (*rules.moves, jump)
            lesson = Lesson(FORBIDDEN_STEP, Message("queue the cell where the walker lands"))
            yield changed(problem, f"may-stay-{number}", text, lesson, kinds=kinds, moves=moves)


def _and_reached(problem: Problem, code: Code, name: str) -> Code:
    if name not in checked(problem.rules)[code].used:
        return code
    return rewritten(code, f"{text_of(code)} and (wall(to) or {name}[to] != never)")
