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
from desktop_app.mistakes.mistake import Mistake
from desktop_app.mistakes.queue_simulation import QueueBug
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Bound, Code, Holds, Kind
from desktop_app.rules.syntax import parse
from desktop_app.text import Message


def forgetting(problem: Problem, *, lasting: bool) -> Iterator[Mistake]:
    for variable in problem.rules.variables:
        if checked(problem.rules).is_lasting(variable) == lasting:
            text = Message("visited ignores {variable}", variable=variable.title)
            mistake = changed(problem, f"forget-{variable.name}", text, forgotten=(variable.name,))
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
                    yield changed(problem, f"use-up-{held}", text, kinds=kinds)


def toggling(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    sets = {each.name for each in rules.variables if each.holds is Holds.TILES}
    for kind in rules.kinds:
        match [statement for code in kind.rule.does for statement in parse(code)]:
            case [ast.AugAssign(ast.Name(held), ast.BitOr(), item)] if held in sets:
                sets.remove(held)  # Names must differ.
                flips = rewritten(kind.rule.does[0], f"{held} ^= {ast.unparse(item)}")
                flipping = kind._replace(rule=kind.rule._replace(does=(flips,)))
                text = Message("what was picked up is lost on stepping there again")
                kinds = kinds_with(rules, kind, flipping)
                yield changed(problem, f"toggle-{held}", text, kinds=kinds)


def freezing(problem: Problem) -> Iterator[Mistake]:
    rules, pieces = problem.rules, checked(problem.rules)
    for variable in rules.variables:
        always = tuple(
            rule._replace(does=tuple(c for c in rule.does if pieces[c].changed != {variable.name}))
            for rule in rules.always
        )
        if always != rules.always:
            text = Message("{variable} does not change with each move", variable=variable.title)
            yield changed(problem, f"freeze-{variable.name}", text, always=always)


def missing_the_last(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    sets = {each.name for each in rules.variables if each.holds is Holds.TILES}
    for kind in rules.kinds:
        *others, last = kind.tiles
        if others and sets & checked(rules).changed_by([kind.rule]):
            parts = kind._replace(tiles=tuple(others)), Kind((last,), kind.role)
            text = Message("{key} is never picked up", key=rules.tiles[last].name)
            yield changed(problem, "miss-last", text, kinds=kinds_with(rules, kind, *parts))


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
                    yield changed(problem, f"keep-{variable.name}", text, kinds=kinds)


def fixing_the_facing(problem: Problem) -> Iterator[Mistake]:
    """It can matter only where a move depends on it."""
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
            yield changed(problem, f"fix-{variable.name}", text, variables=variables)


def walking_through(problem: Problem) -> Iterator[Mistake]:
    """Through a thing that moves about, such as a box."""
    rules, move = problem.rules, problem.rules.moves[0]
    for variable in rules.variables:
        blocked = f"to != {variable.name}"
        needs = tuple(c for c in move.rule.needs if ast.unparse(parse(c)[0]) != blocked)
        if needs != move.rule.needs:
            moves = moves_with(rules, move._replace(rule=move.rule._replace(needs=needs)))
            text = Message("the walker passes through {variable}", variable=variable.title)
            yield changed(problem, f"cross-{variable.name}", text, moves=moves)
