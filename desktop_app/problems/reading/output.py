"""Reading [output]."""

import re
from collections.abc import Sequence

from desktop_app.problems.layout import Layout
from desktop_app.problems.output import LINE_GAPS, SPELT_ROUTE, Deadline, Output, RouteLines
from desktop_app.problems.reading.table import Table
from desktop_app.rules.directions import SIDES
from desktop_app.rules.model import Code, Rules
from desktop_app.rules.syntax import instead, unknown
from desktop_app.text import GAP, Message, excerpt

_DEADLINE = re.compile(r"\s*cost\s*(<=?)(.*)")


def read_output(table: Table, layout: Layout) -> tuple[Output, tuple[Code, ...]]:
    """Give the output, and the expressions in its gaps, which are compiled with the rules."""
    table.allow("route none deadline letters prefix blank start step pause accepts")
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
    for key in ("start", "step", "pause", "accepts"):
        if key in table and SPELT_ROUTE not in parts:
            raise table.fault(key, Message("'{key}' needs {{moves}} in 'route'", key=key))
    output = Output(
        tuple(parts),
        none,
        _deadline(table, layout),
        letters,
        _route_lines(table, layout),
        _with_gaps(table, "prefix", ("case",)),
        table.choice("blank", {"none": False, "between cases": True}, "none"),
        table.choice("accepts", {"best route": False, "any route": True}, "best route"),
    )
    return output, tuple(printed)


def _route_lines(table: Table, layout: Layout) -> RouteLines | None:
    if not any(key in table for key in ("start", "step", "pause")):
        return None
    start, step, pause = (_line(table, key) for key in ("start", "step", "pause"))
    if "{0}" not in step or "{1}" not in step:  # A checker needs both to follow a route.
        raise table.expected("step", Message("a line with {{row}} and {{column}}"))
    if "letters" in table:
        raise table.fault("letters", Message("a route has 'letters' or 'step', not both"))
    return RouteLines(start, step, pause, layout.counts_from)


def _line(table: Table, key: str) -> str:
    text = _with_gaps(table, key, LINE_GAPS).rstrip()
    if "\n" in text:
        raise table.expected(key, Message("one line"))
    return GAP.sub(lambda gap: f"{{{LINE_GAPS.index(gap[1])}}}", text)


def _with_gaps(table: Table, key: str, known: Sequence[str]) -> str:
    pieces = GAP.split(_ascii(table, key, table.text(key, "")))
    for gap in pieces[1::2]:
        if gap not in known:
            cause = Message("'{name}' is not defined", name=excerpt(gap))
            raise table.fault(key, unknown(gap, list(known), cause))
    if {"{", "}"} & set("".join(pieces)):
        raise table.fault(key, Message("a brace has no partner"))
    return table.text(key, "")


def _judge_text(table: Table, key: str, usual: str) -> str:
    return _ascii(table, key, table.text(key, usual).removesuffix("\n"))


def _ascii(table: Table, key: str, text: str) -> str:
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
    """Check that a printed route can be found in a program's output, and followed."""
    if not output.spells_route:
        return
    move, *others = rules.moves
    is_open = any(variable.starts is None for variable in rules.variables)
    if others or move.reach or is_open or not move.directions or set(move.directions) - set(SIDES):
        cause = Message("a route can be spelt only with one kind of move, to the four sides")
        raise table.fault("route", cause)
    before, after = output.around_route()
    if output.route.count(SPELT_ROUTE) > 1 or (before[-1:] + after[:1]).strip():
        raise table.fault("route", Message("{{moves}} must stand once, as a word of its own"))
    if output.lines and (before[-1:] + after[:1]).strip("\n"):
        raise table.fault("route", Message("with 'step', {{moves}} must be a line of its own"))
