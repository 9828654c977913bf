"""Checks the statements of a `does` or an `each`, and lowers them to the kernel's dialect."""

import ast

from desktop_app.limits import MAX_TURNS_IN_A_RULE, MAX_TURNS_IN_A_SEARCH
from desktop_app.rules.expressions import Expressions
from desktop_app.rules.model import Holds, Variable
from desktop_app.rules.scope import RESERVED, Type, Value
from desktop_app.rules.syntax import instead, unknown, walk
from desktop_app.text import Message, excerpt

_ENDLESS = Message(
    "this loop goes on too long: the limit is {once:,} turns at once, and {total:,} in a search",
    once=MAX_TURNS_IN_A_RULE,
    total=MAX_TURNS_IN_A_SEARCH,
)
_PARTS_A_TURN = 20  # A turn of a longer loop counts as several, as it takes that much longer.
_SET_CHANGES = {ast.BitOr: "{} |= {}", ast.BitXor: "{} ^= {}", ast.Sub: "{} &= ~{}"}


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def out_of_range(variable: Variable) -> Message:
    if variable.holds is Holds.DIRECTION:
        return Message("'{name}' can only be up, down, left or right", name=variable.name)
    return Message(
        "'{name}' leaves its range, {low}..{high}; a 'needs' can keep it in",
        name=variable.name,
        low=variable.low.text,
        high=variable.high.text,
    )


class Statements:
    def __init__(self, expressions: Expressions, own_map: str = "") -> None:
        """`own_map` is the map being filled; without one, these are the effects of a step."""
        self._expressions, self._own_map = expressions, own_map
        self.changed: set[str] = set()  # Variables, `to`, and "reject()".
        self.adds_any_tile: set[str] = set()  # Sets that may gain a tile that the maze lacks.
        self.locals: dict[str, ast.Name] = {}
        self._loops = 0

    def lowered(self, body: list[ast.stmt]) -> list[str]:
        lines, names = self._block(body), self._expressions.names
        for name, node in self.locals.items():
            if name not in self._expressions.used:  # It is most likely a misspelt variable.
                cause = Message("'{name}' is set, but is no variable and is never used", name=name)
                known = [each.name for each in self._expressions.rules.variables]
                raise self._expressions.fault(node, unknown(name, known, cause))
        return ["turns = 0", *(f"{names[name].text} = 0" for name in self.locals), *lines]

    def _block(self, body: list[ast.stmt]) -> list[str]:
        return [line for node in body for line in self._statement(node)]

    def _statement(self, node: ast.stmt) -> list[str]:
        match node:
            case ast.Assign([target], value):
                return self._assign(target, value)
            case ast.AugAssign(ast.Name() as target, operator, ast.Set([item])):
                return self._change_set(node, target, operator, item)
            case ast.AugAssign(target, operator, value):
                return self._assign(
                    target, ast.copy_location(ast.BinOp(target, operator, value), node)
                )
            case ast.If(test, body, orelse):
                return [
                    f"if {self._expressions.typed(test, Type.NUMBER).text}:",
                    *indented(self._block(body)),
                    *(["else:", *indented(self._block(orelse))] if orelse else []),
                ]
            case ast.While(test, body, []):
                return self._loop(node, self._expressions.typed(test, Type.NUMBER), body)
            case ast.Break() | ast.Continue() if self._loops:
                return [ast.unparse(node)]
            case ast.Pass():
                return ["pass"]
            case ast.Expr(ast.Call(ast.Name("reject"), [], [])) if not self._own_map:
                self.changed.add("reject()")
                return ["return -reason"]
        raise self._not_a_statement(node)

    def _not_a_statement(self, node: ast.stmt) -> Exception:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            cause = Message("this compares and changes nothing; to set a value, write one '='")
            return self._expressions.fault(node, cause)
        if isinstance(node, ast.For):
            return self._expressions.fault(node, instead("while", "for"))
        if ast.unparse(node) == "reject":
            return self._expressions.fault(node, instead("reject()", "reject"))
        return self._expressions.unsupported(node)

    def _loop(self, node: ast.stmt, test: Value, body: list[ast.stmt]) -> list[str]:
        self._loops += 1
        weight = 1 + sum(1 for _ in walk(node)) // _PARTS_A_TURN
        lines = [f"turn({self._expressions.site(node, _ENDLESS)}, {weight})", *self._block(body)]
        self._loops -= 1
        return [f"while {test.text}:", *indented(lines)]

    def _assign(self, target: ast.expr, node: ast.expr) -> list[str]:
        expressions = self._expressions
        match target:
            case ast.Subscript(ast.Name(name)) if name == self._own_map:
                value = expressions.typed(node, Type.NUMBER)
                return [f"{expressions.value(target).text} = {value.text}"]
            case ast.Name(name) if not self._own_map and (variable := expressions.variable(name)):
                return self._set_variable(target, variable, node)
            case ast.Name("to") if not self._own_map:
                self.changed.add("to")
                return [f"to = {expressions.typed(node, Type.CELL).text}"]
            case ast.Name(name) if name in self.locals:
                local = expressions.names[name]
                return [f"{local.text} = {expressions.typed(node, local.type).text}"]
            case ast.Name(name) if self._is_free(name):
                value = expressions.plain(node)
                expressions.names[name] = Value(f"local{len(self.locals)}", value.type)
                self.locals[name] = target
                return [f"{expressions.names[name].text} = {value.text}"]
        cause = Message("'{text}' cannot be changed here", text=excerpt(ast.unparse(target)))
        raise expressions.fault(target, cause)

    def _is_free(self, name: str) -> bool:
        expressions = self._expressions
        return not (name in RESERVED or name in expressions.names or expressions.variable(name))

    def _set_variable(self, target: ast.expr, variable: Variable, node: ast.expr) -> list[str]:
        expressions = self._expressions
        own = expressions.names[variable.name]
        self.changed.add(variable.name)
        if own.type is Type.SET:
            if ast.unparse(node) not in ("set()", "{}"):
                cause = Message("a set is changed by '|= {{x}}', '-= {{x}}' or '= set()'")
                raise expressions.fault(target, cause)
            return [f"{own.text} = 0"]
        line = f"{own.text} = {expressions.typed(node, own.type).text}"
        if variable.holds is Holds.FLAG:
            return [f"{line} != 0"]
        if variable.holds is Holds.CELL:
            return [line]
        # It is checked when the step is over, as `n += 1` may be followed by `if n == 5: n = 0`.
        cause = out_of_range(variable)
        return [line, f"{own.text.replace('value', 'site')} = {expressions.site(target, cause)}"]

    def _change_set(
        self, node: ast.stmt, target: ast.Name, operator: ast.operator, item: ast.expr
    ) -> list[str]:
        expressions = self._expressions
        if type(operator) not in _SET_CHANGES:
            raise expressions.unsupported(node)
        held, bit = expressions.typed(target, Type.SET).text, expressions.bit(item, target)
        self.changed.add(target.id)
        if not isinstance(operator, ast.Sub):
            cause = Message("'{name}' cannot hold what is put in it", name=target.id)
            bit = f"required({bit}, {expressions.site(node, cause)})"
            if ast.unparse(item) not in ("tile", "here"):
                self.adds_any_tile.add(target.id)
        return [_SET_CHANGES[type(operator)].format(held, bit)]
