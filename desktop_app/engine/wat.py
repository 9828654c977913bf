"""A compiler from the kernel's dialect of Python (see resources/engine/kernel.py) to WebAssembly.

It is given only our own source and what desktop_app.rules has checked, so it reports no errors.
"""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

Term = int | str  # A constant, or the text of an expression.

_OPERATIONS: dict[type, tuple[str, Callable[[int, int], int]]] = {
    ast.Add: ("add", operator.add),
    ast.Sub: ("sub", operator.sub),
    ast.Mult: ("mul", operator.mul),
    ast.BitAnd: ("and", operator.and_),
    ast.BitOr: ("or", operator.or_),
    ast.BitXor: ("xor", operator.xor),
    ast.LShift: ("shl", lambda a, b: a << (b & 31)),
    ast.RShift: ("shr_s", lambda a, b: a >> (b & 31)),
    ast.Eq: ("eq", operator.eq),
    ast.NotEq: ("ne", operator.ne),
    ast.Lt: ("lt_s", operator.lt),
    ast.LtE: ("le_s", operator.le),
    ast.Gt: ("gt_s", operator.gt),
    ast.GtE: ("ge_s", operator.ge),
}
_UNARY: dict[type, tuple[type, int]] = {
    ast.Not: (ast.Eq, 0),
    ast.USub: (ast.Sub, 0),
    ast.Invert: (ast.BitXor, -1),
}
_WIDE_PRODUCT = "(i64.mul (i64.extend_i32_s {}) (i64.extend_i32_s {}))"
_INSTRUCTIONS = {
    "quotient": "(i32.div_s {} {})",
    "remainder": "(i32.rem_s {} {})",
    "count_bits": "(i32.popcnt {})",
    "lowest_bit": "(i32.ctz {})",
    "choose": "(select {} {} {})",
    "product_overflows": (
        f"(i64.gt_u (i64.add {_WIDE_PRODUCT} (i64.const 0x80000000)) (i64.const 0xFFFFFFFF))"
    ),
    "copy": "(memory.copy {} {} {})",
    "copy16": "(v128.store {} (v128.load {}))",
    "fill": "(memory.fill {} {} {})",
    # These and `looked_up16` work on 16 bytes at once, which no variable can hold.
    "store16": "(v128.store {} {})",
    "four_times": "(i32x4.splat {})",
    "nonzero16": "(i8x16.bitmask (i8x16.ne {} (v128.const i64x2 0 0)))",
    "grow_memory": "(memory.grow {})",
    "trap": "(unreachable)",
}
# How to load and to store an element, and the shift from an index to an address.
_ARRAYS = {
    "Bytes": ("i32.load8_u", "i32.store8", 0),
    "Words": ("i32.load", "i32.store", 2),
    "ByteAddresses": ("i32.load8_u", "i32.store8", 0),
    "Addresses": ("i32.load", "i32.store", 0),
}


class Names(NamedTuple):
    constants: Mapping[str, int]
    fields: Mapping[str, int]  # Addresses of words that no function changes while it runs.
    kept: Mapping[str, int]  # Addresses of words that a function may change.


def compile_to_wat(
    source: Sequence[ast.stmt], names: Names, exports: Sequence[str], data: Mapping[int, bytes]
) -> str:
    module = _Module(source, names)
    functions = (_Function(module, node).text for node in module.called.values())
    return "\n".join(
        [
            '(module (memory (export "memory") 2)',
            *functions,
            *(f'(export "{name}" (func ${name}))' for name in exports),
            *(
                f'(data (i32.const {at}) "\\{each.hex(chr(92))}")'
                for at, each in data.items()
                if each
            ),
            ")",
        ]
    )


def _text(term: Term) -> str:
    return term if isinstance(term, str) else f"(i32.const {term})"


def _operate(kind: type, left: Term, right: Term) -> Term:
    name, fold = _OPERATIONS[kind]
    if isinstance(left, int) and isinstance(right, int):
        return (fold(left, right) + 2**31) % 2**32 - 2**31
    return f"(i32.{name} {_text(left)} {_text(right)})"


class _Module:
    def __init__(self, source: Sequence[ast.stmt], names: Names) -> None:
        self.names, self.constants = names, dict(names.constants)
        self.arrays: dict[str, str] = {}
        self.inlined: dict[str, ast.FunctionDef] = {}
        self.called: dict[str, ast.FunctionDef] = {}
        for node in source:
            match node:
                case ast.FunctionDef(name, decorator_list=decorators):
                    (self.inlined if decorators else self.called)[name] = node
                case ast.AnnAssign(ast.Name(name), ast.Name(kind)):
                    self.arrays[name] = kind
                    if kind.endswith("Addresses"):
                        self.constants[name] = 0
                case ast.Assign([ast.Name(name)], value):
                    self.constants[name] = ast.literal_eval(value)


class _Frame:
    """A function's body, or one expansion of an inline function within it."""

    def __init__(self, label: str, own: dict[str, Term]) -> None:
        self.label = label  # `return` leaves the block with this label.
        self.own = own  # Constants, and names of locals.
        self.loops: list[str] = []
        self.gives_value = False
        self.jumps: tuple[str, bool] | None = None  # As a condition: (label, truth to jump on).


class _Function:
    def __init__(self, module: _Module, node: ast.FunctionDef) -> None:
        self._module = module
        self._locals: dict[str, None] = {}
        self._count = 0
        self._frame = _Frame(self._label(), {})
        body = f"(block {self._frame.label} {self._block(node.body)})"
        fields = module.names.fields
        declarations = "".join(f"(local ${name} i32)" for name in self._locals)
        loads = "".join(
            f"(local.set ${name} (i32.load (i32.const {fields[name]})))"
            for name in self._locals
            if name in fields
        )
        self.text = f"(func ${node.name} {declarations} {loads} {body})"

    def _label(self) -> str:
        self._count += 1
        return f"$L{self._count}"

    def _temporary(self) -> str:
        self._count += 1
        self._locals[name := f"t.{self._count}"] = None
        return name

    def _named(self, name: str) -> Term:
        """A constant's value, or a local's name."""
        own = self._frame.own
        if name in own:
            return own[name]
        if name in self._module.constants:
            return self._module.constants[name]
        if name.startswith("_"):
            own[name] = self._temporary()
            return own[name]
        self._locals[name] = None
        return name

    # Statements.

    def _block(self, body: Sequence[ast.stmt]) -> str:
        return "\n".join([getattr(self, f"_{type(node).__name__}")(node) for node in body])

    def _Pass(self, node: ast.Pass) -> str:
        return ""

    def _Expr(self, node: ast.Expr) -> str:
        return "" if isinstance(node.value, ast.Constant) else _text(self._term(node.value))

    def _Assign(self, node: ast.Assign) -> str:
        return self._store(node.targets[0], self._term(node.value))

    def _AugAssign(self, node: ast.AugAssign) -> str:
        value = _operate(type(node.op), self._term(node.target), self._term(node.value))
        return self._store(node.target, value)

    def _store(self, target: ast.expr, value: Term) -> str:
        if isinstance(target, ast.Name):
            return f"(local.set ${self._named(target.id)} {_text(value)})"
        _, store, address = self._location(target)
        return f"({store} {address} {_text(value)})"

    def _If(self, node: ast.If) -> str:
        otherwise = self._label()
        test = self._jump(node.test, otherwise, when=False)
        if isinstance(test, bool):
            return self._block(node.body if test else node.orelse)
        if not node.orelse:
            return f"(block {otherwise} {test} {self._block(node.body)})"
        end, yes, no = self._label(), self._block(node.body), self._block(node.orelse)
        return f"(block {end} (block {otherwise} {test} {yes} (br {end})) {no})"

    def _While(self, node: ast.While) -> str:
        label = self._label()
        test = self._jump(node.test, f"{label}.end", when=False)
        if test is False:
            return ""
        return self._loop(label, "" if test is True else test, node.body, "")

    def _For(self, node: ast.For) -> str:
        assert isinstance(node.iter, ast.Call)  # It is `range`, with one argument or two.
        *_, first, last = (0, *map(self._term, node.iter.args))
        label, end, counter = self._label(), self._temporary(), self._term(node.target)
        test = f"(br_if {label}.end (i32.ge_s {counter} (local.get ${end})))"
        step = self._store(node.target, _operate(ast.Add, counter, 1))
        loop = self._loop(label, test, node.body, step)
        return f"(local.set ${end} {_text(last)}) {self._store(node.target, first)} {loop}"

    def _loop(self, label: str, test: str, body: Sequence[ast.stmt], step: str) -> str:
        self._frame.loops.append(label)
        inside = f"(block {label}.next {self._block(body)})"
        self._frame.loops.pop()
        return f"(block {label}.end (loop {label} {test} {inside} {step} (br {label})))"

    def _Break(self, node: ast.Break) -> str:
        return f"(br {self._frame.loops[-1]}.end)"

    def _Continue(self, node: ast.Continue) -> str:
        return f"(br {self._frame.loops[-1]}.next)"

    def _Return(self, node: ast.Return) -> str:
        if node.value is None:
            return f"(br {self._frame.label})"
        if self._frame.jumps:
            label, when = self._frame.jumps
            code = self._jump(node.value, label, when=when)
            if isinstance(code, bool):
                code = f"(br {label})" * (code == when)
            return f"{code} (br {self._frame.label})"
        self._frame.gives_value = True
        return f"(br {self._frame.label} {_text(self._term(node.value))})"

    # Conditions become jumps. Computing them first would cost a second branch.

    def _jump(self, node: ast.expr, label: str, *, when: bool) -> bool | str:
        """Return code that jumps if the condition equals `when`, or its value if it is constant."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                code = self._jump(operand, label, when=not when)
                return not code if isinstance(code, bool) else code
            case ast.BoolOp():
                return self._jump_on_several(node, label, when=when)
            case ast.Call(ast.Name(name), arguments) if self._has_statements(name):
                terms = [self._term(each) for each in arguments]
                return _text(self._inline(self._module.inlined[name], terms, (label, when)))
        term = self._term(node)
        if isinstance(term, int):
            return bool(term)
        return f"(br_if {label} {term})" if when else f"(br_if {label} (i32.eqz {term}))"

    def _has_statements(self, name: str) -> bool:
        function = self._module.inlined.get(name)
        return function is not None and not isinstance(function.body[0], ast.Return)

    def _jump_on_several(self, node: ast.BoolOp, label: str, *, when: bool) -> bool | str:
        deciding = isinstance(node.op, ast.Or)  # One operand with this value settles the result.
        settled = label if deciding == when else self._label()
        jumps: list[str] = []
        for operand in node.values:
            code = self._jump(operand, settled, when=deciding)
            if code is deciding:
                if not jumps:
                    return deciding
                jumps.append(f"(br {settled})")
                break
            if isinstance(code, str):
                jumps.append(code)
        if not jumps:
            return not deciding
        text = " ".join(jumps)
        return text if settled == label else f"(block {settled} {text} (br {label}))"

    # Expressions.

    def _term(self, node: ast.expr) -> Term:
        term: Term = getattr(self, f"_{type(node).__name__}")(node)
        return term

    def _Constant(self, node: ast.Constant) -> Term:
        assert isinstance(node.value, int)
        return int(node.value)

    def _Name(self, node: ast.Name) -> Term:
        named = self._named(node.id)
        return named if isinstance(named, int) else f"(local.get ${named})"

    def _Subscript(self, node: ast.Subscript | ast.Attribute) -> Term:
        load, _, address = self._location(node)
        return f"({load} {address})"

    _Attribute = _Subscript

    def _location(self, node: ast.expr) -> tuple[str, str, str]:
        """The instructions that load and store there, and their operands."""
        if isinstance(node, ast.Attribute):
            return "i32.load", "i32.store", _text(self._module.names.kept[node.attr])
        assert isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name)
        load, store, shift = _ARRAYS[self._module.arrays[node.value.id]]
        base, index = self._term(node.value), self._term(node.slice)
        index = _operate(ast.LShift, index, shift) if shift else index
        if isinstance(base, int):
            return load, store, f"offset={base} {_text(index)}"
        return load, store, _text(_operate(ast.Add, base, index))

    def _BinOp(self, node: ast.BinOp) -> Term:
        return _operate(type(node.op), self._term(node.left), self._term(node.right))

    def _UnaryOp(self, node: ast.UnaryOp) -> Term:
        kind, other = _UNARY[type(node.op)]
        return _operate(kind, other, self._term(node.operand))

    def _Compare(self, node: ast.Compare) -> Term:
        left = self._term(node.left)
        if len(node.ops) == 1:
            return _operate(type(node.ops[0]), left, self._term(node.comparators[0]))
        label, tests = self._label(), []
        for kind, operand in zip(map(type, node.ops), node.comparators, strict=True):
            kept = self._temporary()
            test = _operate(kind, left, f"(local.tee ${kept} {_text(self._term(operand))})")
            tests.append(f"(drop (br_if {label} (i32.const 0) (i32.eqz {test})))")
            left = f"(local.get ${kept})"
        return f"(block {label} (result i32) {' '.join(tests)} (i32.const 1))"

    def _BoolOp(self, node: ast.BoolOp) -> Term:
        """As in Python, its value is that of the operand which settles it."""
        is_or = isinstance(node.op, ast.Or)
        label, kept, exits = self._label(), self._temporary(), list[str]()
        for operand in node.values[:-1]:
            term = self._term(operand)
            if isinstance(term, int) and not exits and bool(term) == is_or:
                return term
            test = f"(local.get ${kept})" if is_or else f"(i32.eqz (local.get ${kept}))"
            exits.append(f"(drop (br_if {label} (local.tee ${kept} {_text(term)}) {test}))")
        last = _text(self._term(node.values[-1]))
        return f"(block {label} (result i32) {' '.join(exits)} {last})"

    def _IfExp(self, node: ast.IfExp) -> Term:
        test = self._term(node.test)
        if isinstance(test, int):
            return self._term(node.body if test else node.orelse)
        yes, no = _text(self._term(node.body)), _text(self._term(node.orelse))
        return f"(if (result i32) {test} (then {yes}) (else {no}))"

    def _Call(self, node: ast.Call) -> Term:
        assert isinstance(node.func, ast.Name)
        name, arguments = node.func.id, [self._term(each) for each in node.args]
        if name in _INSTRUCTIONS:
            return _INSTRUCTIONS[name].format(*map(_text, arguments))
        if name == "looked_up16":
            return self._looked_up16(*map(_text, arguments))
        if name in self._module.called:
            return f"(call ${name})"
        return self._inline(self._module.inlined[name], arguments)

    def _looked_up16(self, table: str, address: str) -> str:
        """Generate a lookup of 16 tiles at once in a table."""
        picks = (
            f"(i8x16.swizzle (v128.load offset={first} {table})"
            f" (i8x16.sub (v128.load {address}) (i8x16.splat (i32.const {first}))))"
            for first in range(0, self._module.constants["OUTSIDE"] + 1, 16)
        )
        return reduce("(v128.or {} {})".format, picks)

    def _inline(
        self,
        function: ast.FunctionDef,
        arguments: Sequence[Term],
        jumps: tuple[str, bool] | None = None,
    ) -> Term:
        """An inline function never assigns to its parameters, so constant ones stay constant."""
        frame, passing = _Frame(self._label(), {}), ""
        frame.jumps = jumps
        for parameter, argument in zip(function.args.args, arguments, strict=True):
            frame.own[parameter.arg] = argument
            if isinstance(argument, str):
                frame.own[parameter.arg] = self._temporary()
                passing += f"(local.set ${frame.own[parameter.arg]} {argument})"
        outer, self._frame = self._frame, frame
        try:
            if isinstance(only := function.body[0], ast.Return) and only.value:
                term = self._term(only.value)
                return f"(block (result i32) {passing} {_text(term)})" if passing else term
            body = self._block(function.body)
        finally:
            self._frame = outer
        if frame.gives_value:
            return f"(block {frame.label} (result i32) {passing} {body} (unreachable))"
        return f"(block {frame.label} {passing} {body})"
