"""Mistakes in handling the queue."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent

from desktop_app.mistakes.kinds.costs import has_unequal_costs
from desktop_app.mistakes.kinds.moves import plain_waits
from desktop_app.mistakes.kinds.rewrite import kinds_with, made, rewritten, text_of
from desktop_app.mistakes.mistake import Lesson, Mistake
from desktop_app.mistakes.queue_simulation import QueueBug
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Kind, Role
from desktop_app.rules.syntax import parse
from desktop_app.text import Message


def settling_on_push(problem: Problem) -> Iterator[Mistake]:
    """A program with these bugs treats a wait and the next move as one costly move."""
    rules, waits = problem.rules, plain_waits(problem.rules)
    if problem.output.spells_route or not (waits or has_unequal_costs(rules)):
        return
    queue_bug = QueueBug()
    if waits:
        queue_bug = QueueBug(wait=waits[0].name, forgotten=checked(rules).changed_by(rules.always))
    text = Message("it returns when the goal is pushed, though moves differ in cost")
    why = Message("a dear route to the goal is pushed before the cheapest one is")
    lesson = Lesson(why, Message("test for the goal when a state is popped"))
    yield made(problem, "end-on-push", text, lesson)._replace(
        queue_bug=queue_bug._replace(ends_on_push=True)
    )
    text = Message("a cell is settled when it is pushed, though moves differ in cost")
    why = Message("a cell is marked by a dear route before a cheaper one gets there")
    fix = Message("push a cell again when it is reached more cheaply; settle it only when popped")
    lesson = Lesson(why, fix)
    yield made(problem, "mark-on-push", text, lesson)._replace(
        queue_bug=queue_bug._replace(marks_on_push=True)
    )


def erasing(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for number, kind in enumerate(() if problem.output.spells_route else rules.kinds):
        sends = kind.carries or "to" in checked(rules).changed_by([kind.rule])
        if kind.role is Role.FLOOR and kind.is_special and not sends:
            kinds = kinds_with(rules, kind, _inert(kind))
            inert = replace(problem, rules=replace(rules, is_derived=True, kinds=kinds))
            text = Message(
                "a tile such as the {tile} is erased for every path, once one has reached it",
                tile=rules.tiles[kind.tiles[0]].name,
            )
            queue_bug = QueueBug(erased=kind.tiles, inert=inert)
            why = Message("one route gets to that tile first, and another needs it unchanged")
            fix = Message("never write to the maze during the search; keep changes in the state")
            lesson = Lesson(why, fix)
            yield made(problem, f"erase-{number}", text, lesson)._replace(queue_bug=queue_bug)


def _inert(kind: Kind) -> Kind:
    """Disable a kind's rule but keep its code, so that states are packed as before."""
    rule = kind.rule
    bodies = ("\n".join(map(ast.unparse, parse(code))) for code in rule.does)
    inert = rule._replace(
        needs=tuple(rewritten(code, f"rows > 0 or {text_of(code)}") for code in rule.needs),
        cost=rule.cost and rewritten(rule.cost, f"0 if rows > 0 else {text_of(rule.cost)}"),
        does=tuple(
            rewritten(code, f"if rows < 0:\n{indent(body, '    ')}")
            for code, body in zip(rule.does, bodies, strict=True)
        ),
    )
    return kind._replace(rule=inert)
