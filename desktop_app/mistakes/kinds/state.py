"""Mistakes about the variables."""

import ast
from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import (
    changed,
    kinds_with,
    moves_with,
    rewritten,
    with_effects,
)
from desktop_app.mistakes.mistake import (
    FORBIDDEN_STEP,
    MISSING_CHANGE,
    MISSING_MOVE,
    Lesson,
    Mistake,
)
from desktop_app.mistakes.queue_simulation import QueueBug
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Bound, Code, Holds, Kind
from desktop_app.rules.syntax import parse
from desktop_app.text import Message

_LOST_ITEM = Message("the route needs something that the program has lost, or never took")


def forgetting(problem: Problem, *, lasting: bool) -> Iterator[Mistake]:
    for variable in problem.rules.variables:
        if checked(problem.rules).is_lasting(variable) == lasting:
            text = Message("visited ignores {variable}", variable=variable.title)
            why = Message("the route needs a cell that was already visited in another state")
            lesson = Lesson(why, Message("give visited an index for each part of the state"))
            mistake_id = MistakeId.FORGET.about(variable.name)
            mistake = changed(problem, mistake_id, text, lesson, forgotten=(variable.name,))
            yield mistake._replace(simulations=(QueueBug(forgotten=frozenset([variable.name])),))


def using_up(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for kind in rules.kinds:
        for code in kind.rule.needs:
            match parse(code):
                case [ast.Expr(ast.Compare(item, [ast.In()], [ast.Name(held)]))]:
                    spent = Code(f"{held} -= {{{ast.unparse(item)}}}", code.place.inside("spent"))
                    kinds = kinds_with(rules, kind, with_effects(kind, (spent,)))
                    name = rules.tiles[kind.tiles[0]].name
                    text = Message("{tile} uses up what it needs", tile=name)
                    lesson = Lesson(_LOST_ITEM, Message("test for the item, but do not remove it"))
                    yield changed(problem, MistakeId.USE_UP.about(held), text, lesson, kinds=kinds)


def toggling(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    sets = {each.name for each in rules.variables if each.holds is Holds.TILES}
    for kind in rules.kinds:
        match [statement for code in kind.rule.does for statement in parse(code)]:
            case [ast.AugAssign(ast.Name(held), ast.BitOr(), item)] if held in sets:
                sets.remove(held)  # Each id must be unique.
                flips = rewritten(kind.rule.does[0], f"{held} ^= {ast.unparse(item)}")
                flipping = kind._replace(rule=kind.rule._replace(does=(flips,)))
                text = Message("what was picked up is lost on stepping there again")
                kinds = kinds_with(rules, kind, flipping)
                lesson = Lesson(_LOST_ITEM, Message("add it with |, not with ^"))
                yield changed(problem, f"toggle-{held}", text, lesson, kinds=kinds)


def freezing(problem: Problem) -> Iterator[Mistake]:
    rules, pieces = problem.rules, checked(problem.rules)
    for variable in rules.variables:
        always = tuple(
            rule._replace(does=tuple(c for c in rule.does if pieces[c].changed != {variable.name}))
            for rule in rules.always
        )
        if always != rules.always:
            text = Message("{variable} does not change with each move", variable=variable.title)
            lesson = Lesson(MISSING_CHANGE, Message("update it with every move"))
            mistake_id = MistakeId.FREEZE.about(variable.name)
            yield changed(problem, mistake_id, text, lesson, always=always)


def missing_the_last(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    sets = {each.name for each in rules.variables if each.holds is Holds.TILES}
    for kind in rules.kinds:
        *others, last = kind.tiles
        if others and sets & checked(rules).changed_by([kind.rule]):
            parts = kind._replace(tiles=tuple(others)), Kind((last,), kind.role)
            text = Message("{key} is never picked up", key=rules.tiles[last].name)
            fix = Message("include the last letter in ranges and array sizes")
            lesson = Lesson(_LOST_ITEM, fix)
            kinds = kinds_with(rules, kind, *parts)
            yield changed(problem, MistakeId.MISS_LAST, text, lesson, kinds=kinds)


def not_resetting(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for variable in rules.variables:
        for kind in rules.kinds:
            match [statement for code in kind.rule.does for statement in parse(code)]:
                case [ast.Assign([ast.Name(variable.name)], ast.Constant(int(value)))] if (
                    variable.starts == Bound(value)
                ):
                    idle = kind._replace(rule=kind.rule._replace(does=()))
                    text = Message(
                        "the {tile} does not reset {variable}",
                        tile=rules.tiles[kind.tiles[0]].name,
                        variable=variable.title,
                    )
                    kinds = kinds_with(rules, kind, idle)
                    lesson = Lesson(MISSING_CHANGE, Message("reset it on entering that tile"))
                    mistake_id = MistakeId.KEEP.about(variable.name)
                    yield changed(problem, mistake_id, text, lesson, kinds=kinds)


def fixing_the_facing(problem: Problem) -> Iterator[Mistake]:
    """The first facing matters only if a move depends on it."""
    rules = problem.rules
    needed = {name for m in rules.moves for c in m.rule.needs for name in checked(rules)[c].used}
    for variable in rules.variables:
        if (variable.starts is None or variable.given_by) and variable.name in needed:
            fixed = variable._replace(starts=Code("right", variable.place.inside("fixed")))
            variables = tuple(fixed if each is variable else each for each in rules.variables)
            text = Message("{variable} starts one way, not any way", variable=variable.title)
            if variable.given_by:
                text = Message(
                    "{variable} starts the same way, whatever the input says",
                    variable=variable.title,
                )
            lesson = Lesson(MISSING_MOVE, Message("queue the start once for each direction"))
            mistake_id = MistakeId.FIX.about(variable.name)
            yield changed(problem, mistake_id, text, lesson, variables=variables)


def walking_through(problem: Problem) -> Iterator[Mistake]:
    """The walker passes through something that moves about, such as a box."""
    rules, move = problem.rules, problem.rules.moves[0]
    for variable in rules.variables:
        blocked = f"to != {variable.name}"
        needs = tuple(c for c in move.rule.needs if ast.unparse(parse(c)[0]) != blocked)
        if needs != move.rule.needs:
            moves = moves_with(rules, move._replace(rule=move.rule._replace(needs=needs)))
            text = Message("the walker passes through {variable}", variable=variable.title)
            lesson = Lesson(FORBIDDEN_STEP, Message("treat its present cell as a wall"))
            yield changed(problem, MistakeId.CROSS.about(variable.name), text, lesson, moves=moves)
