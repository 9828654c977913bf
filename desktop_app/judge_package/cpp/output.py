"""How an output is worded, as the part of checker.cpp that differs by problem."""

from collections.abc import Iterable

from desktop_app.judge_package.cpp.input import texts
from desktop_app.judge_package.cpp.rules import bound, constants
from desktop_app.judge_package.cpp.translate import expression, function, quoted
from desktop_app.problems.output import SPELT_ROUTE, RouteLines
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.text import GAP


def output_code(problem: Problem) -> list[str]:
    output, rules = problem.output, problem.rules
    printed = [expression(checked(rules)[code].text) for code in rules.printed]
    parts = [quoted(p) if isinstance(p, str) else _number(printed[p]) for p in _around(problem)]
    route = output.route.index(SPELT_ROUTE)
    prefix = f" + {_number('case_number')} + ".join(map(quoted, output.prefix.split("{case}")))
    lines = output.lines or RouteLines("", "", "", 0)
    return [
        *constants(
            ACCEPTS_ANY_ROUTE=output.accepts_any_route,
            HAS_LINES=output.lines is not None,
            HAS_PAUSES=bool(lines.pause),
        ),
        *texts(LETTERS=output.letters, NONE=output.none),
        "",
        *_text("prefix_of(Int case_number)", [prefix]),
        *_text("text_before()", parts[:route]),
        *_text("text_after()", parts[route:]),
        *(
            line
            for name in ("start", "step", "pause")
            for line in _line(name, getattr(lines, name), lines.counts_from)
        ),
        *function("bool is_in_time()", [f"return {_timely(problem)};"]),
    ]


def _around(problem: Problem) -> list[str | int]:
    return [part for part in problem.output.route if part != SPELT_ROUTE]


def _number(value: str) -> str:
    return f"std::to_string(Int({value}))"


def _text(head: str, parts: Iterable[str]) -> list[str]:
    return function(f"Text {head}", [f"return {' + '.join(['Text()', *parts])};"])


def _line(name: str, template: str, counts_from: int) -> list[str]:
    places = (f"{axis}_of({cell})" for cell in ("onto", "from") for axis in ("row", "column"))
    gaps = [*(f"{place} + {counts_from}" for place in places), "time"]
    pieces = enumerate(GAP.split(template))
    parts = (_number(gaps[int(piece)]) if n % 2 else quoted(piece) for n, piece in pieces)
    return _text(f"{name}_line(Int from, Int onto, Int time)", parts)


def _timely(problem: Problem) -> str:
    if (deadline := problem.output.deadline) is None:
        return "true"
    return f"cost {'<=' if deadline.is_inclusive else '<'} {bound(problem.rules, deadline.bound)}"
