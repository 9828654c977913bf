"""Mistakes about the start and the goal."""

import ast
from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import (
    changed,
    expression_in,
    incidental,
    is_among,
    moves_with,
    rewritten,
    text_of,
)
from desktop_app.mistakes.mistake import Lesson, Mistake
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Code, Role, Rule
from desktop_app.rules.syntax import parse
from desktop_app.text import Message

_CORNERS = ("top_left", "bottom_right")

_AT_START = Message("the answer depends on the start cell itself")
_WHOLE_CONDITION = Lesson(
    Message("the goal can be reached in a way that does not count"),
    Message("test the whole condition for ending, not just the cell"),
)


def walling_the_start(problem: Problem) -> Iterator[Mistake]:
    """A route goes back over the start only if there is something to fetch."""
    rules = problem.rules
    if rules.starts and any(map(checked(rules).is_lasting, rules.variables)):
        never = Rule(needs=(Code("False", rules.moves[0].place.inside("start")),))
        kinds = (k._replace(rule=never) if k.role is Role.START else k for k in rules.kinds)
        text = Message("the start cannot be crossed again")
        why = Message("every best route goes back over the start")
        lesson = Lesson(why, Message("treat the start as floor"))
        yield changed(problem, MistakeId.WALL_START, text, lesson, kinds=tuple(kinds))


def misjudging_a_blocked_start(problem: Problem) -> Iterator[Mistake]:
    rules, walker = problem.rules, problem.rules.walker
    under = problem.promises.ends_on or problem.palette
    if walker.may_start and checked(rules)[walker.may_start].used & {"at", "here"}:
        text = Message("a blocked start is not checked")
        lesson = Lesson(_AT_START, Message("test the start cell before the search"))
        yield changed(
            problem, MistakeId.OPEN_START, text, lesson, walker=walker._replace(may_start=None)
        )
    elif walker.start and _is_given(problem, Role.START) and set(rules.walls) & set(under):
        own = text_of(walker.may_start) if walker.may_start else "True"
        walker = walker._replace(may_start=rewritten(walker.start, f"{own} and not wall(at)"))
        text = Message("a start on a wall is taken to mean no route")
        lesson = Lesson(_AT_START, Message("test only the cells that are stepped onto"))
        yield changed(problem, MistakeId.CLOSED_START, text, lesson, walker=walker)


def _is_given(problem: Problem, role: Role) -> bool:
    return problem.end_name(role) in (*_CORNERS, *problem.rules.markers)


def leaving_the_start(problem: Problem) -> Iterator[Mistake]:
    """The goal is looked for only among the cells that a move leads to."""
    rules, walker = problem.rules, problem.rules.walker
    if walker.goal is None or not _may_start_at_goal(problem, walker.goal):
        return
    goal = (
        f"at == {text_of(walker.goal)}" if _is_given(problem, Role.GOAL) else text_of(walker.goal)
    )
    start = (
        f"at == {text_of(walker.start)}" if walker.start else is_among(rules, "here", rules.starts)
    )
    walker = walker._replace(goal=rewritten(walker.goal, f"{goal} and not {start}"))
    text = Message("a start that is already the goal is missed")
    lesson = Lesson(_AT_START, Message("test for the goal when a state is popped"))
    yield incidental(changed(problem, MistakeId.MUST_MOVE, text, lesson, walker=walker))


def _may_start_at_goal(problem: Problem, goal: Code) -> bool:
    promises = problem.promises
    if not _is_given(problem, Role.GOAL):
        piece = checked(problem.rules)[goal]
        others = {"here", "grid", *(each.name for each in problem.rules.variables)}
        is_a_cell = piece.text.startswith("(at == ")
        return "at" in piece.used and not (piece.used & others or is_a_cell)
    if {problem.end_name(Role.START), problem.end_name(Role.GOAL)} == set(_CORNERS):
        is_possible = all(s.holds(1) for s in (promises.rows, promises.columns, promises.floors))
        return is_possible and not promises.ends_differ
    return not promises.ends_differ


def ending_early(problem: Problem) -> Iterator[Mistake]:
    """This applies to a goal that is a place and a condition on the state."""
    rules, walker = problem.rules, problem.rules.walker
    node = walker.goal and expression_in(walker.goal)
    if not (walker.goal and isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And)):
        return
    variables = {each.name for each in rules.variables}
    places = [part for part in node.values if not _names_in(part) & variables]
    if not 0 < len(places) < len(node.values):
        return
    place = " and ".join(f"({ast.unparse(part)})" for part in places)
    text = Message("reaching the goal ends the walk, ready or not")
    early = walker._replace(goal=rewritten(walker.goal, place))
    yield changed(problem, MistakeId.EARLY_GOAL, text, _WHOLE_CONDITION, walker=early)
    stays = Rule(needs=(rewritten(walker.goal, f"to == at or not ({place})"),))
    text = Message("the goal cannot be crossed on the way")
    why = Message("every best route crosses the goal before it is ready to end")
    lesson = Lesson(why, Message("treat the goal as floor until its condition holds"))
    yield changed(problem, MistakeId.WALL_GOAL, text, lesson, always=(*rules.always, stays))


def _names_in(node: ast.expr) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def ending_a_move_early(problem: Problem) -> Iterator[Mistake]:
    """This applies to a move with a loop that can still refuse it after reaching the goal."""
    rules, move = problem.rules, problem.rules.moves[0]
    for code in move.rule.does if rules.goals and not rules.walker.goal else ():
        body = parse(code)
        loops = [s for s in body if isinstance(s, ast.While) and "reject()" in ast.unparse(s)]
        if loops and "to" in checked(rules)[code].changed:
            stop = f"if {is_among(rules, 'grid[to]', rules.goals)}: break"
            loops[0].body[:0] = parse(rewritten(code, stop))
            does = (rewritten(code, "\n".join(map(ast.unparse, body))),)
            moves = moves_with(rules, move._replace(rule=move.rule._replace(does=does)))
            text = Message("'{move}' ends as soon as the goal is reached", move=move.title)
            yield changed(problem, MistakeId.EARLY_GOAL, text, _WHOLE_CONDITION, moves=moves)
