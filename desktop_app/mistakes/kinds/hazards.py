"""Mistakes about what is worked out before the search: a fire, a line of sight."""

import ast
import re
from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import changed, is_among, rewritten
from desktop_app.mistakes.mistake import FORBIDDEN_STEP, Lesson, Mistake
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Code, Map
from desktop_app.rules.syntax import parse
from desktop_app.text import Message

_HAZARD = Message("the answer depends on a cell that the program marks wrongly")
_CHECK_BLOCKERS = Lesson(_HAZARD, Message("check in the statement which tiles stop it"))


def ignoring(problem: Problem) -> Iterator[Mistake]:
    rules, pieces = problem.rules, checked(problem.rules)
    for each in rules.maps:
        always = tuple(
            rule._replace(needs=tuple(c for c in rule.needs if each.name not in pieces[c].used))
            for rule in rules.always
        )
        if always != rules.always:
            text = Message("'{map}' is ignored", map=each.name)
            fix = Message("work it out before the search, and test it at every step")
            lesson = Lesson(FORBIDDEN_STEP, fix)
            yield changed(problem, MistakeId.IGNORE.about(each.name), text, lesson, always=always)


def flooding(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    open_tiles = tuple(tile for tile in problem.palette if tile not in rules.walls)
    for each in rules.maps:
        if each.sources and set(open_tiles) - {*each.through, *each.sources, *rules.starts}:
            text = Message("'{map}' spreads through all but walls", map=each.name)
            flooded = each._replace(through=(*each.through, *open_tiles))
            mistake_id = MistakeId.FLOOD.about(each.name)
            yield _with_map(problem, mistake_id, text, _CHECK_BLOCKERS, flooded)


def _with_map(problem: Problem, name: str, text: Message, lesson: Lesson, new: Map) -> Mistake:
    maps = tuple(new if each.name == new.name else each for each in problem.rules.maps)
    return changed(problem, name, text, lesson, maps=maps)


def misdrawing_rays(problem: Problem) -> Iterator[Mistake]:
    """This applies to a map that marks cells in a line, as far as a wall."""
    rules = problem.rules
    for each in rules.maps:
        if each.each is None or (cell := _cell_of_ray(each.each)) is None:
            continue
        code = _with_test(each.each, cell, f"not wall({cell}) and not {each.name}[{cell}]")
        text = Message("a line of '{map}' stops where it meets another", map=each.name)
        fix = Message("mark the lines in an array of their own, not in the maze")
        lesson = Lesson(_HAZARD, fix)
        mistake_id = MistakeId.BLOCK.about(each.name)
        yield _with_map(problem, mistake_id, text, lesson, each._replace(each=code))
        if others := rules.walls[1:]:
            test = f"not wall({cell}) or {is_among(rules, f'grid[{cell}]', others)}"
            text = Message("only a plain wall stops a line of '{map}'", map=each.name)
            pierced = each._replace(each=_with_test(each.each, cell, test))
            mistake_id = MistakeId.PIERCE.about(each.name)
            yield _with_map(problem, mistake_id, text, _CHECK_BLOCKERS, pierced)


def _tidy(code: Code) -> str:
    return "\n".join(map(ast.unparse, parse(code)))


def _cell_of_ray(code: Code) -> str | None:
    match = re.search(r"while not wall\((\w+)\):", _tidy(code))
    return match[1] if match else None


def _with_test(code: Code, cell: str, test: str) -> Code:
    return rewritten(code, _tidy(code).replace(f"while not wall({cell}):", f"while {test}:"))
