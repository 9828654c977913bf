"""Checks an expression, and lowers it to the kernel's dialect.

Whatever could go wrong at run time is given a *site*: the number of a fault to report.
"""

import ast
from collections.abc import Callable

from desktop_app.limits import MAX_NUMBER
from desktop_app.rules.directions import SIDE_NAMES
from desktop_app.rules.model import Code, Fault, Holds, RuleError, Rules, Variable
from desktop_app.rules.scope import RESERVED, Type, Value, Where, names_at
from desktop_app.rules.syntax import characters_in, fault, fault_at, instead, no_such_tile, unknown
from desktop_app.text import Message, excerpt

_ARITHMETIC = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.FloorDiv: "divide",
    ast.Mod: "modulo",
    ast.LShift: "shift_left",
    ast.RShift: "shift_right",
}
_BITWISE = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
_ORDERINGS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_EQUALITIES = {ast.Eq: "==", ast.NotEq: "!="}

_N, _T, _C, _D = Type.NUMBER, Type.TILE, Type.CELL, Type.DIRECTION
# Each function has its arguments' types and its result, in which each {} is an argument.
_FUNCTIONS = {
    "min": ((_N, _N), Value("least({}, {})")),
    "max": ((_N, _N), Value("most({}, {})")),
    "abs": ((_N,), Value("magnitude({}, {})")),
    "int": ((_T,), Value("digit({}, {})")),
    "wall": ((_C,), Value("IS_WALL[grid[{}]]", is_flag=True)),
    "border": ((_C,), Value("on_border({})", is_flag=True)),
    "row": ((_C,), Value("row_of({})")),
    "column": ((_C,), Value("column_of({})")),
    "twin": ((_C,), Value("twins[{}]", _C)),
    "first": ((_T,), Value("firsts[{}]", _C)),
    "vertical": ((_D,), Value("IS_VERTICAL[{}]", is_flag=True)),
    "turn_left": ((_D,), Value("TURNED_LEFT[{}]", _D)),
    "turn_right": ((_D,), Value("TURNED_RIGHT[{}]", _D)),
}
_OTHER_FUNCTIONS = ("len", "full", "count")
_OVERFLOW = Message(
    "this divides by zero, shifts by less than 0, or gives a number beyond ±{limit:,}",
    limit=MAX_NUMBER,
)
_RUN_TIME_FAULTS = {"abs": _OVERFLOW, "int": Message("int() was given a tile that is no digit")}


class Expressions:
    """Lowers the expressions of one piece of code, and notes the names that they use."""

    def __init__(self, rules: Rules, code: Code, where: Where, sites: list[Fault]) -> None:
        self.rules, self.code, self._sites = rules, code, sites
        self.names = names_at(rules, where)
        self.used: set[str] = set()
        self._timely: set[ast.expr] = set()

    def fault(self, node: ast.expr | ast.stmt, cause: Message) -> RuleError:
        return fault(self.code, node.lineno, cause)

    def site(self, node: ast.expr | ast.stmt, cause: Message) -> int:
        self._sites.append(fault_at(self.code, node.lineno, cause))
        return len(self._sites)

    def unsupported(self, node: ast.expr | ast.stmt) -> RuleError:
        if isinstance(node, ast.Attribute) and node.attr in _FUNCTIONS:
            return self.fault(node, instead(f"{node.attr}(...)", f".{node.attr}"))
        if isinstance(node, ast.List | ast.Tuple):
            return self.fault(node, Message("there are no lists; for tiles, write: tile in 'abc'"))
        text = excerpt(ast.unparse(node).partition("\n")[0])
        return self.fault(node, Message("'{text}' cannot be used in a rule", text=text))

    def allow_arrival(self, node: ast.expr) -> None:
        """Allow `arrival` only where earlier is never worse, or BFS would give wrong answers."""
        match node:
            case ast.BoolOp(values=values):
                for value in values:
                    self.allow_arrival(value)
            case ast.Compare(ast.Name("arrival") as name, [ast.Lt() | ast.LtE()]):
                self._timely.add(name)
            case ast.Compare(_, [ast.Gt() | ast.GtE()], [ast.Name("arrival") as name]):
                self._timely.add(name)

    def typed(self, node: ast.expr, expected: Type) -> Value:
        if expected is Type.MOVE and isinstance(node, ast.Constant):
            return self._move(node)
        value = self.value(node)
        if value.type is not expected:
            cause = Message(
                "'{text}' is {found}, where {expected} is needed",
                text=excerpt(ast.unparse(node)),
                found=value.type.value,
                expected=expected.value,
            )
            raise self.fault(node, cause)
        return value

    def plain(self, node: ast.expr) -> Value:
        """Lower a value of any type that can be stored and compared."""
        value = self.value(node)
        return self.typed(node, _N) if value.type in (Type.SET, Type.MAP) else value

    def value(self, node: ast.expr) -> Value:
        lower: Callable[[ast.expr], Value] | None = getattr(self, f"_{type(node).__name__}", None)
        if lower is None:
            raise self.unsupported(node)
        return lower(node)

    def _Constant(self, node: ast.Constant) -> Value:
        if isinstance(node.value, str):
            tiles = self._tiles(node, node.value)
            if len(tiles) != 1:
                raise self.fault(node, Message("a tile is one character; for several, use 'in'"))
            return Value(str(tiles[0]), _T)
        if not isinstance(node.value, int):
            raise self.unsupported(node)
        if node.value > MAX_NUMBER:
            raise self.fault(node, Message("numbers go up to {limit:,}", limit=MAX_NUMBER))
        return Value(str(int(node.value)), is_flag=node.value <= 1)

    def _tiles(self, node: ast.expr, text: str) -> list[int]:
        known, characters = self.rules.by_character, characters_in(text)
        if alike := [n for n, tile in enumerate(self.rules.tiles) if tile.like == text]:
            return alike
        if text in SIDE_NAMES and not set(text) <= known.keys():
            raise self.fault(node, Message("a direction has no quotes: {name}", name=text))
        if not set(characters) <= known.keys():
            raise self.fault(node, no_such_tile(text, known))
        return [known[character] for character in characters]

    def _move(self, node: ast.Constant) -> Value:
        names, name = [move.name for move in self.rules.moves], str(node.value)
        if name not in names:
            cause = Message("there is no move '{name}'", name=excerpt(name))
            raise self.fault(node, unknown(name, names, cause))
        return Value(str(names.index(name)), Type.MOVE)

    def _Name(self, node: ast.Name) -> Value:
        name = node.id
        if name == "arrival" and node not in self._timely:
            cause = Message(
                "the time can only be used as 'arrival < ...', in the needs of [always]; "
                "for anything else, keep it in a variable"
            )
            raise self.fault(node, cause)
        if name not in self.names:
            raise self.fault(node, self._unknown_name(name))
        self.used.add(name)
        return self.names[name]

    def _unknown_name(self, name: str) -> Message:
        if name in RESERVED or self.variable(name):
            return Message("'{name}' has no value here", name=name)
        cause = Message("'{name}' is not defined", name=excerpt(name))
        if name in ("true", "false"):
            return instead(name.title(), name)
        return unknown(name, list(self.names), cause)

    def variable(self, name: str) -> Variable | None:
        return next((each for each in self.rules.variables if each.name == name), None)

    def _UnaryOp(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            return Value(f"(not {self.typed(node.operand, _N).text})", is_flag=True)
        if not isinstance(node.op, ast.USub):
            raise self.unsupported(node)
        operand = self.value(node.operand)
        if operand.type is _D:
            return Value(f"OPPOSITE[{operand.text}]", _D)
        self._expect(node.operand, operand, _N)
        return Value(f"subtract(0, {operand.text}, {self.site(node, _OVERFLOW)})")

    def _expect(self, node: ast.expr, value: Value, expected: Type) -> None:
        if value.type is not expected:
            self.typed(node, expected)

    def _BinOp(self, node: ast.BinOp) -> Value:
        left, operator = self.value(node.left), type(node.op)
        if left.type is _C and operator in (ast.Add, ast.Sub):
            way = self.typed(node.right, _D).text
            way = way if operator is ast.Add else f"OPPOSITE[{way}]"
            return Value(f"beside({left.text}, {way})", _C)
        if operator is ast.Div:
            raise self.fault(node, instead("//", "/"))
        self._expect(node.left, left, _N)
        right = self.typed(node.right, _N)
        if operator in _BITWISE:
            return Value(f"({left.text} {_BITWISE[operator]} {right.text})")
        if operator not in _ARITHMETIC:
            raise self.unsupported(node)
        site = self.site(node, _OVERFLOW)
        return Value(f"{_ARITHMETIC[operator]}({left.text}, {right.text}, {site})")

    def _BoolOp(self, node: ast.BoolOp) -> Value:
        values = [self.typed(each, _N) for each in node.values]
        word = " and " if isinstance(node.op, ast.And) else " or "
        text = word.join(value.text for value in values)
        return Value(f"({text})", is_flag=all(value.is_flag for value in values))

    def _IfExp(self, node: ast.IfExp) -> Value:
        test, yes = self.typed(node.test, _N), self.plain(node.body)
        no = self.typed(node.orelse, yes.type)
        text = f"({yes.text} if {test.text} else {no.text})"
        return Value(text, yes.type, yes.is_flag and no.is_flag)

    def _Compare(self, node: ast.Compare) -> Value:
        if isinstance(node.ops[0], ast.In | ast.NotIn) and len(node.ops) == 1:
            test = self._membership(node.left, node.comparators[0])
            negation = "not " if isinstance(node.ops[0], ast.NotIn) else ""
            return Value(f"({negation}{test})", is_flag=True)
        first = self.plain(node.left)
        text = first.text
        for operator, operand in zip(map(type, node.ops), node.comparators, strict=True):
            if operator in _ORDERINGS:
                self._expect(node.left, first, _N)
            elif operator not in _EQUALITIES:
                raise self.unsupported(node)
            text += (
                f" {(_ORDERINGS | _EQUALITIES)[operator]} {self.typed(operand, first.type).text}"
            )
        return Value(f"({text})", is_flag=True)

    def _membership(self, item: ast.expr, among: ast.expr) -> str:
        if isinstance(among, ast.Constant) and isinstance(among.value, str):
            bits = sum(1 << tile for tile in set(self._tiles(among, among.value)))
            words = ", ".join(str(bits >> shift & 0xFFFFFF) for shift in range(0, 96, 24))
            return f"is_among({self.typed(item, _T).text}, {words})"
        return f"({self.typed(among, Type.SET).text} & {self.bit(item, among)} != 0)"

    def bit(self, item: ast.expr, among: ast.expr) -> str:
        """The bit that stands for an item in a set, or 0 if the set cannot hold it."""
        number = self.typed(among, Type.SET).text.removeprefix("value")
        if self.rules.variables[int(number)].holds is Holds.TILES:
            return f"bits{number}[{self.typed(item, _T).text}]"
        return f"(1 << places{number}[{self.typed(item, _C).text}] >> 1)"

    def _Subscript(self, node: ast.Subscript) -> Value:
        values, cell = self.typed(node.value, Type.MAP), self.typed(node.slice, _C)
        return Value(f"{values.text}[{cell.text}]", _T if values.text == "grid" else _N)

    def _Call(self, node: ast.Call) -> Value:
        match node:
            case ast.Call(ast.Attribute(tile, "lower" | "upper" as name), [], []):
                return Value(f"{name.upper()}[{self.typed(tile, _T).text}]", _T)
            case ast.Call(ast.Name("len"), [among], []):
                return Value(f"count_bits({self.typed(among, Type.SET).text})")
            case ast.Call(ast.Name("full"), [among], []):
                held = self.typed(among, Type.SET).text
                whole = held.replace("value", "whole")
                return Value(f"({held} & {whole} == {whole})", is_flag=True)
            case ast.Call(ast.Name("count"), [ast.Constant(str(text)) as tiles], []):
                self.used.add("count()")
                counts = (f"counts[{tile}]" for tile in dict.fromkeys(self._tiles(tiles, text)))
                return Value(f"({' + '.join(counts) or 0})")
            case ast.Call(ast.Name(name), _, []) if name not in (*_OTHER_FUNCTIONS, "reject"):
                return self._function(node, name)
        raise self.unsupported(node)

    def _function(self, node: ast.Call, name: str) -> Value:
        if name not in _FUNCTIONS:
            cause = Message("there is no function '{name}'", name=excerpt(name))
            raise self.fault(node, unknown(name, [*_FUNCTIONS, *_OTHER_FUNCTIONS], cause))
        types, result = _FUNCTIONS[name]
        if len(node.args) != len(types):
            wanted = tuple(each.value for each in types)
            raise self.fault(node, Message("{name}() takes {what}", name=name, what=wanted))
        self.used.add(f"{name}()")
        texts = [self.typed(each, kind).text for each, kind in zip(node.args, types, strict=True)]
        site = self.site(node, _RUN_TIME_FAULTS[name]) if name in _RUN_TIME_FAULTS else 0
        return result._replace(text=result.text.format(*texts, site))
