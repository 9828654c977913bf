"""Reading [output]."""

import re

from desktop_app.problems.layout import Layout
from desktop_app.problems.problem import SPELT_ROUTE, Deadline, Output
from desktop_app.problems.reading.table import Table
from desktop_app.rules.directions import SIDES
from desktop_app.rules.model import Code, Rules
from desktop_app.rules.syntax import instead
from desktop_app.text import GAP, Message, excerpt

_DEADLINE = re.compile(r"\s*cost\s*(<=?)(.*)")


def read_output(table: Table, layout: Layout) -> tuple[Output, tuple[Code, ...]]:
    """Also gives the expressions in its gaps, which are compiled with the rules."""
    table.allow("route none deadline letters")
    parts: list[str | int] = []
    printed: list[Code] = []
    for index, text in enumerate(GAP.split(_judge_text(table, "route", "{cost}"))):
        if index % 2 == 0:
            parts.append(_without_gaps(table, "route", text))
        elif text.strip() == "moves":
            parts.append(SPELT_ROUTE)
        else:
            parts.append(len(printed))
            printed.append(Code(text, table.place.inside("route")))
    if re.search(r"^cost$|%l*d", table.text("route", "")):
        raise table.fault("route", instead("{cost}", excerpt(table.text("route"))))
    none = _without_gaps(table, "none", _judge_text(table, "none", "-1"))
    letters = _judge_text(table, "letters", "UDLR")
    if len(letters) != 4 or len(set(letters) - {" ", "\n", "\t"}) != 4:
        raise table.expected("letters", Message("four letters, for up, down, left and right"))
    return Output(tuple(parts), none, _deadline(table, layout), letters), tuple(printed)


def _judge_text(table: Table, key: str, usual: str) -> str:
    text = table.text(key, usual).removesuffix("\n")
    if not text.isascii():
        raise table.expected(key, Message("ASCII text, as judges print"))
    return text


def _without_gaps(table: Table, key: str, text: str) -> str:
    if "{" in text or "}" in text:
        raise table.fault(key, Message("braces belong in 'route', around a value: {{cost}}"))
    return text


def _deadline(table: Table, layout: Layout) -> Deadline | None:
    if "deadline" not in table:
        return None
    if not (match := _DEADLINE.fullmatch(table.text("deadline"))):
        raise table.expected("deadline", Message('like "cost < t" or "cost <= 10"'))
    return Deadline(table.bound("deadline", layout.numbers, match[2]), match[1] == "<=")


def check_spelling(table: Table, output: Output, rules: Rules) -> None:
    """Someone else's route must be possible to find in their output, and to follow."""
    if not output.spells_route:
        return
    move, *others = rules.moves
    is_open = any(variable.starts is None for variable in rules.variables)
    if others or move.reach or is_open or not move.directions or set(move.directions) - set(SIDES):
        cause = Message("a route can be spelt only with one kind of move, to the four sides")
        raise table.fault("route", cause)
    if (
        output.text([0] * len(rules.printed), "\0").split().count("\0")
        != output.route.count(SPELT_ROUTE)
        or output.route.count(SPELT_ROUTE) > 1
    ):
        raise table.fault("route", Message("{{moves}} must stand once, as a word of its own"))
