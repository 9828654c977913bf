"""A judge's promises, as the part of validator.cpp that differs by problem."""

from collections.abc import Iterable, Iterator

from desktop_app.judge_package.cpp.rules import among, constants
from desktop_app.judge_package.cpp.translate import expression, function, quoted
from desktop_app.limits import MAX_NUMBER
from desktop_app.problems.problem import Problem, Span
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Role

_Promise = tuple[str, object]  # A condition, and what to say if it is false.


def promise_facts(problem: Problem) -> list[str]:
    promises = problem.promises
    return constants(
        MOST_CASES=promises.most_cases or MAX_NUMBER,
        HAS_ROUTE=problem.has_rules and promises.has_route,
        HAS_ONE_ROUTE=promises.has_one_route,
    )


def promises_code(problem: Problem) -> list[str]:
    promises = (*_ranges(problem), *_ends(problem), *_placing(problem), *_conditions(problem))
    lines = (f"require({test}, {quoted(str(why))});" for test, why in promises)
    return function("void check_promises()", lines)


def _ranges(problem: Problem) -> Iterator[_Promise]:
    promises, tiles = problem.promises, problem.rules.tiles
    for name in ("rows", "columns", "floors"):
        yield from _within(name, getattr(promises, name), name)
    if problem.layout.is_square:
        yield "rows == columns", "the maze is not square"
    for n, number in enumerate(problem.numbers):
        yield from _within(f"number[{n}]", number.promised, number.name)
    for tile, span in promises.counts.items():
        yield from _within(f"counts[{tile}]", span, f"the count of '{tiles[tile].character}'")


def _within(value: str, span: Span, name: str) -> Iterator[_Promise]:
    most = MAX_NUMBER if span.most is None else span.most
    test = f"{value} >= {span.least} && {value} <= {most}"
    allowed = f"{span.least}" if span.least == most else f"from {span.least} to {most}"
    if span.or_none:
        test, allowed = f"{value} == 0 || ({test})", f"0 or {allowed}"
    yield test, f"{name} must be {allowed}"


def _ends(problem: Problem) -> Iterator[_Promise]:
    rules, promises = problem.rules, problem.promises
    if rules.walker.start and problem.has_rules:
        yield "grid[start_cell()] != OUTSIDE", "there is no start"
    elif not (rules.walker.start or problem.may_lack_start):
        yield " + ".join(f"counts[{tile}]" for tile in rules.starts), "there is no start"
    named = {"top_left": "top_left", "bottom_right": "bottom_right"}
    named |= {name: f"marker[{n}]" for n, name in enumerate(rules.markers)}
    names = {role: problem.end_name(role) for role in (Role.START, Role.GOAL)}
    ends = {role: named[name] for role, name in names.items() if name in named}
    for role, cell in ends.items() if promises.ends_on else ():
        test = f"Ints({among(rules, promises.ends_on)})[grid[{cell}]]"
        yield test, f"the {role.value} is on a tile where it may not be"
    if promises.ends_differ and len(ends) == 2:
        yield " != ".join(ends.values()), "the start is on the goal"


def _placing(problem: Problem) -> Iterator[_Promise]:
    rules, promises = problem.rules, problem.promises
    if promises.border:
        why = f"the border may have only: {problem.characters_of(promises.border)}"
        yield f"has_only({among(rules, promises.border)}, true)", why
    if promises.on_border:
        others = set(problem.palette).difference(promises.on_border)
        why = f"these may be only on the border: {problem.characters_of(promises.on_border)}"
        yield f"has_only({among(rules, others)}, false)", why
    if promises.apart:
        yield f"are_apart({among(rules, promises.apart)})", next(iter(promises.apart.values()))


def _conditions(problem: Problem) -> Iterable[_Promise]:
    lowered = checked(problem.rules)
    tests = (expression(lowered[code].text) for code in problem.rules.promised)
    return zip(tests, problem.promises.also, strict=True)
