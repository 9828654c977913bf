"""The compiler of rules is checked against Python itself."""

import ast
import random

import pytest

from desktop_app.maze.maze import Case
from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer
from tests.helpers import maze_of, own_problem

WITH_NUMBERS = '[input]\nlayout = """\nrows columns a b c\ngrid\n"""\n'
EDGES = [0, 1, 2, 3, 7, 31, 32, 33, 46341, 65536, 2**30, 2**31 - 2, 2**31 - 1]
OPERATORS = ["+", "-", "*", "//", "//", "%", "%", "&", "|", "^", "<<", ">>", "and", "or"]
COMPARISONS = ["<", "<=", "==", "!=", ">", ">="]
FAULT = "fault"


def any_expression(rng, depth):
    def part():
        return f"({any_expression(rng, depth - 1)})"

    if depth == 0:
        return rng.choice(["a", "b", "c", "-a", "-b - 1", "True", str(rng.choice(EDGES))])
    return rng.choices(
        [
            lambda: f"{part()} {rng.choice(OPERATORS)} {part()}",
            lambda: f"{part()} {rng.choice(COMPARISONS)} {part()}",
            lambda: (
                f"{part()} {rng.choice(COMPARISONS)} {part()} {rng.choice(COMPARISONS)} {part()}"
            ),
            lambda: f"{part()} if {part()} else {part()}",
            lambda: f"{rng.choice(['-', 'not ', 'abs'])}{part()}",
            lambda: f"{rng.choice(['min', 'max'])}({part()}, {part()})",
        ],
        [10, 1, 1, 1, 2, 1],
    )[0]()


class Bounded(ast.NodeTransformer):
    """Makes Python raise wherever a result leaves 32 bits."""

    def visit(self, node):
        node = self.generic_visit(node)
        if isinstance(node, ast.AugAssign):
            value = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
            return ast.Assign([node.target], ast.Call(ast.Name("bounded", ast.Load()), [value], []))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.LShift):
            node = ast.Call(ast.Name("shifted", ast.Load()), [node.left, node.right], [])
        is_computed = isinstance(node, ast.BinOp | ast.UnaryOp | ast.Call)
        return ast.Call(ast.Name("bounded", ast.Load()), [node], []) if is_computed else node


def bounded(value):
    if not -(2**31) <= value < 2**31:
        raise OverflowError
    return value


def by_python(source, numbers):
    tree = ast.fix_missing_locations(Bounded().visit(ast.parse(source)))
    names = dict(zip("abc", numbers, strict=True))
    names |= {"bounded": bounded, "shifted": lambda value, by: value << min(by, 64)}
    try:
        exec(compile(tree, "", "exec"), names)
    except (ArithmeticError, ValueError):
        return FAULT
    return str(int(names["result"]))


def by_the_compiler(problem, numbers):
    try:
        return answer(problem, Case(maze_of(problem, "S.T"), numbers)).output
    except RuleError:
        return FAULT


def any_numbers(rng):
    return tuple(rng.choice([rng.choice(EDGES), rng.randrange(12)]) for _ in range(3))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_expressions_mean_what_they_do_in_python(seed):
    rng, outcomes = random.Random(seed), []
    for _ in range(8):
        # One file holds several, as compiling takes far longer than running. `pick` chooses one.
        expressions = [any_expression(rng, rng.randint(1, 3)) for _ in range(12)]
        choice = "".join(
            f"({each}) if pick == {n} else \\\n " for n, each in enumerate(expressions)
        )
        problem = own_problem(
            WITH_NUMBERS.replace("b c", "b c pick") + f'[output]\nroute = """{{{choice} 0}}"""'
        )
        for pick, expression in enumerate(expressions):
            for numbers in (any_numbers(rng) for _ in range(12)):
                outcomes.append(by_python(f"result = {expression}", numbers))
                assert by_the_compiler(problem, (*numbers, pick)) == outcomes[-1], (
                    expression,
                    numbers,
                )
    assert 0.05 < outcomes.count(FAULT) / len(outcomes) < 0.6


@pytest.mark.parametrize(
    ("expression", "numbers", "value"),
    [
        ("-a // b", (7, 2, 0), "-4"),
        ("a // -b", (7, 2, 0), "-4"),
        ("-a % b", (7, 2, 0), "1"),
        ("a % -b", (7, 2, 0), "-1"),
        ("-a - 1", (2**31 - 1, 0, 0), "-2147483648"),
        ("(-a - 1) // -b", (2**31 - 1, 1, 0), FAULT),
        ("(-a - 1) % -b", (2**31 - 1, 1, 0), "0"),
        ("a * a", (46341, 0, 0), FAULT),
        ("c and a // c", (1, 1, 0), "0"),
        ("1 // 0", (0, 0, 0), FAULT),
    ],
)
def test_the_edges_of_arithmetic(expression, numbers, value):
    problem = own_problem(f'{WITH_NUMBERS}[output]\nroute = "{{{expression}}}"')
    assert (
        by_the_compiler(problem, numbers) == by_python(f"result = {expression}", numbers) == value
    )


def any_statements(rng, depth, *, in_loop=False):
    lines = []
    for _ in range(rng.randint(1, 3)):
        kind, test = (
            rng.choice(["set", "set", "if", "while"]) if depth else "set",
            any_expression(rng, 1),
        )
        if kind == "set":
            lines.append(f"result {rng.choice(['=', '+=', '^=', '-='])} {test}")
            continue
        inner = any_statements(rng, depth - 1, in_loop=in_loop or kind == "while")
        if kind == "while":
            lines += [f"while turns < 5 and ({test} or result):", "    turns += 1"]
        else:
            lines.append(f"if not ({test}) or result % 2 and a:")
            inner += [rng.choice(["break", "continue"])] * in_loop
        lines += [f"    {line}" for line in inner]
        if kind == "if" and rng.random() < 0.5:
            lines += ["else:", "    result += 1"]
    return lines


@pytest.mark.slow
def test_random_statements_do_what_they_do_in_python():
    rng, outcomes = random.Random(1), set()
    for _ in range(20):
        code = "\n".join(
            ["result = 0", "turns = 0", *any_statements(rng, 2), "result = (result + turns) % 1000"]
        )
        problem = own_problem(
            f'{WITH_NUMBERS}[maps.m]\neach = """\n{code}\nm[at] = result\n"""\n'
            '[walker]\nstart_cost = "m[at]"\n[output]\nroute = "{cost - 2}"'
        )
        for numbers in (tuple(rng.randrange(6) for _ in range(3)) for _ in range(10)):
            expected = by_python(code, numbers)
            assert by_the_compiler(problem, numbers) == expected, (code, numbers)
            outcomes.add(expected)
    assert len(outcomes) > 10
