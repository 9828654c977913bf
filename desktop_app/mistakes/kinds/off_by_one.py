"""Off-by-one mistakes, such as < for <=."""

import ast
from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import changed, expression_in, made, rewritten
from desktop_app.mistakes.mistake import Lesson, Mistake
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import Bound, Code, Holds, Rule, Variable
from desktop_app.text import Message, excerpt

_MOVED: dict[type[ast.cmpop], ast.cmpop] = {
    ast.Lt: ast.LtE(),
    ast.LtE: ast.Lt(),
    ast.Gt: ast.GtE(),
    ast.GtE: ast.Gt(),
}

_CHECK_COMPARISON = Lesson(
    Message("the answer depends on a value that is exactly at the limit"),
    Message("check < against <= there"),
)


def moving_the_deadline(problem: Problem) -> Iterator[Mistake]:
    if (deadline := problem.output.deadline) is None:
        return
    bound = deadline.bound.text
    moment = problem.unit.when(bound)
    text = Message("arriving at {moment} counts (<= {bound})", moment=moment, bound=bound)
    if deadline.is_inclusive:
        text = Message("arriving at {moment} is too late (< {bound})", moment=moment, bound=bound)
    moved = deadline._replace(is_inclusive=not deadline.is_inclusive)
    output = problem.output._replace(deadline=moved)
    yield made(problem, MistakeId.DEADLINE, text, _CHECK_COMPARISON, output=output)


def moving_a_comparison(problem: Problem) -> Iterator[Mistake]:
    """For each counter and map, shift the first `needs` that is just a comparison with it."""
    rules = problem.rules
    counters = [each.name for each in rules.variables if each.holds is Holds.NUMBER]
    left = {*counters, *(each.name for each in rules.maps)}
    for rule in (*(m.rule for m in rules.moves), *(k.rule for k in rules.kinds), *rules.always):
        for code in rule.needs:
            match node := expression_in(code):
                case ast.Compare(first, [sign], others) if type(sign) in _MOVED:
                    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
                    if name := min(names & left, default=None):
                        left.remove(name)
                        moved = ast.Compare(first, [_MOVED[type(sign)]], others)
                        yield _with_needs(problem, name, code, ast.unparse(moved))


def _with_needs(problem: Problem, name: str, old: Code, new: str) -> Mistake:
    def mistaken(rule: Rule) -> Rule:
        return rule._replace(needs=tuple(rewritten(c, new) if c is old else c for c in rule.needs))

    rules, right = problem.rules, ast.unparse(expression_in(old))
    is_map = any(each.name == name for each in rules.maps)
    kind = MistakeId.OFF_BY_ONE_MAP if is_map else MistakeId.OFF_BY_ONE_VARIABLE
    return changed(
        problem,
        kind.about(name),
        Message("{wrong}, where the rule is {right}", wrong=excerpt(new), right=excerpt(right)),
        _CHECK_COMPARISON,
        moves=tuple(move._replace(rule=mistaken(move.rule)) for move in rules.moves),
        kinds=tuple(kind._replace(rule=mistaken(kind.rule)) for kind in rules.kinds),
        always=tuple(map(mistaken, rules.always)),
        variables=tuple(_widened(v) if v.name == name else v for v in rules.variables),
    )


def _widened(variable: Variable) -> Variable:
    """Widen the range by one, at the end opposite to where the variable starts."""
    low, high = variable.low, variable.high
    if variable.starts != high or low == high:
        variable = variable._replace(high=Bound(high.constant + 1, high.name))
    if variable.starts != low or low == high:
        variable = variable._replace(low=Bound(low.constant - 1, low.name))
    return variable
