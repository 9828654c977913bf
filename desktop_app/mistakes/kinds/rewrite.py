"""Helpers that build a mistake by changing a problem or its rules."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from desktop_app.mistakes.mistake import Lesson, Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Code, Kind, Move, Role, Rule, Rules
from desktop_app.rules.syntax import parse
from desktop_app.text import Message


def made(problem: Problem, name: str, text: Message, lesson: Lesson, **changes: Any) -> Mistake:
    """Build a mistake by replacing fields of the problem."""
    mistaken = replace(problem, **changes) if changes else problem
    return Mistake(str(name), problem.mistakes.get(name, text), lesson, problem, mistaken)


def changed(problem: Problem, name: str, text: Message, lesson: Lesson, **changes: Any) -> Mistake:
    """Build a mistake by replacing fields of the problem's rules."""
    return made(
        problem, name, text, lesson, rules=replace(problem.rules, is_derived=True, **changes)
    )


def incidental(mistake: Mistake) -> Mistake:
    return mistake._replace(is_incidental=True)


def rewritten(code: Code, source: str) -> Code:
    """The new code gets its own key path, as checked code is cached by its text and path."""
    return Code(source, code.place.inside("mistaken"))


def expression_in(code: Code) -> ast.expr:
    (statement,) = parse(code)
    assert isinstance(statement, ast.Expr)
    return statement.value


def text_of(code: Code) -> str:
    """Return the expression in brackets, so that it can be part of another."""
    return f"({ast.unparse(expression_in(code))})"


def is_among(rules: Rules, tile: str, tiles: Iterable[int]) -> str:
    """This avoids `in`, as adjacent characters could spell a range or a ready-made tile's name."""
    return f"({' or '.join(f'{tile} == {rules.tiles[each].character!r}' for each in tiles)})"


def kinds_with(rules: Rules, old: Kind, *new: Kind) -> tuple[Kind, ...]:
    return tuple(each for kind in rules.kinds for each in (new if kind is old else [kind]))


def moves_with(rules: Rules, new: Move) -> tuple[Move, ...]:
    return tuple(new if move.name == new.name else move for move in rules.moves)


def barred(move: Move) -> Move:
    """Forbid a move. It stays among the moves, because rules may name it."""
    return move._replace(rule=Rule(needs=(Code("False", move.place),)))


def with_effects(kind: Kind, effects: tuple[Code, ...]) -> Kind:
    if kind.role is Role.WALL:
        return kind
    return kind._replace(rule=kind.rule._replace(does=kind.rule.does + effects))
