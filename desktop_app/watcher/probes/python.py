"""Inserts probes into a Python program. They call `resources/probes/probes.py`.

Every probe takes the place of one expression and evaluates it once, where the program would.
"""

import ast
import warnings
from collections.abc import Iterator, Sequence

from desktop_app.shipped import read_resource
from desktop_app.watcher.probes.python_names import (
    POPS,
    PUSHES,
    PythonNames,
    assigned_pairs,
    copied_name,
    is_recursive,
    name_of,
    only_fills,
)
from desktop_app.watcher.record import (
    LONGEST_TEXT,
    MOST_EVENTS,
    MOST_VALUES,
    RECORD_FILE,
    Site,
    SiteKind,
)

_MODULE = "_mazesmith"
_METHODS = PUSHES | POPS | {"discard", "setdefault"}
_PRINTERS = {"print", "sys.stdout.write", "stdout.write"}
_Argument = ast.expr | int | str | None


def insert_probes(code: str) -> tuple[str, list[Site]]:
    """Raise SyntaxError if the code is not Python 3."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(code)
    inserter = _PythonInserter(code, PythonNames(tree))
    inserter.visit(tree)
    futures = (
        index + 1
        for index, each in enumerate(tree.body)
        if isinstance(each, ast.ImportFrom) and each.module == "__future__"
    )
    start = max(futures, default=0)
    tree.body[start:start] = ast.parse(_prologue()).body
    return ast.unparse(ast.fix_missing_locations(tree)) + "\n", inserter.sites


def _prologue() -> str:
    """The probes get a module of their own, since programs reuse names such as `len` and `open`."""
    library = read_resource("probes/probes.py")
    return (
        f"{_MODULE} = __import__('types').ModuleType('probes')\n"
        f"exec({library!r}, vars({_MODULE}))\n"
        f"{_MODULE}.start({RECORD_FILE!r}, {MOST_EVENTS}, {MOST_VALUES}, {LONGEST_TEXT})\n"
    )


def _call(owner: ast.expr, method: str, *arguments: _Argument) -> ast.expr:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Attribute(owner, method), nodes, [])


def _probe(function: str, *arguments: _Argument) -> ast.expr:
    return _call(ast.Name(_MODULE), function, *arguments)


def _variables_in(target: ast.expr) -> Iterator[ast.Name]:
    if isinstance(target, ast.Name) and target.id != "_":
        yield target
    elif isinstance(target, ast.Tuple | ast.List):
        for part in target.elts:
            yield from _variables_in(part)


def _is_private(node: ast.expr) -> bool:
    """Python renames such a field inside a class, so a probe cannot ask for it by name."""
    return isinstance(node, ast.Attribute) and node.attr.startswith("__")


class _PythonInserter(ast.NodeTransformer):
    """A node's text and name are read before its children are visited, which changes them."""

    def __init__(self, code: str, names: PythonNames) -> None:
        self.sites: list[Site] = []
        self._lines = code.encode("utf-8").splitlines()
        self._names = names
        self._function = ""

    def _text(self, node: ast.expr | ast.stmt) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(line.decode("utf-8").strip().removesuffix("\\").strip() for line in lines)

    def _site(
        self,
        kind: SiteKind,
        node: ast.expr | ast.stmt,
        name: str = "",
        operands: Sequence[ast.expr] = (),
    ) -> int:
        texts = tuple(map(self._text, operands))
        self.sites.append(Site(kind, node.lineno, self._text(node), name, texts, self._function))
        return len(self.sites) - 1

    def _push_site(
        self, node: ast.expr, name: str, entry: ast.expr | None, kind: SiteKind = SiteKind.PUSH
    ) -> int:
        match entry:
            case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Call(args=parts):
                return self._site(kind, node, name, parts)
        return self._site(kind, node, name, [entry] if entry else [])

    def _expression(self, node: ast.expr) -> ast.expr:
        probed: ast.expr = self.visit(node)
        return probed

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    # What is left alone

    def visit_JoinedStr(self, node: ast.AST) -> ast.AST:
        return node

    visit_arg = visit_MatchValue = visit_MatchClass = visit_MatchMapping = visit_JoinedStr
    visit_Delete = visit_TypeAlias = visit_JoinedStr

    # Functions

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if any("jit" in self._text(each) for each in node.decorator_list):
            return node  # Numba cannot compile a probe.
        outer, self._function = self._function, node.name
        levels = [
            ast.Expr(self._new_queue(name, ast.copy_location(ast.Name(name), each), is_copy=False))
            for each in node.args.args
            if (name := each.arg) in self._names.families
        ]
        probe_body = self._recursive_body if is_recursive(node) else self._body
        node.body = [*levels, *probe_body(node)]
        self._function = outer
        return node

    def _body(self, node: ast.FunctionDef) -> list[ast.stmt]:
        return self._block(node.body)

    def _recursive_body(self, node: ast.FunctionDef) -> list[ast.stmt]:
        names = tuple(each.arg for each in node.args.args if each.arg != "self")
        start = len(self.sites)
        call = Site(SiteKind.CALL, node.lineno, node.name, "", names, node.name)
        self.sites += [call, call._replace(kind=SiteKind.BACK)]
        self.sites += [Site(SiteKind.WRITE, node.lineno, n, n, (), node.name) for n in names]
        enter, leave = (ast.Expr(_probe("wrote", site, None)) for site in (start, start + 1))
        writes = (_probe("parameter", *pair) for pair in enumerate(map(ast.Name, names), start + 2))
        return [enter, *map(ast.Expr, writes), ast.Try(self._body(node), [], [], [leave])]

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            site = self._site(SiteKind.RETURN, node.value)
            node.value = _probe("value", site, self._expression(node.value))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        if name_of(function) in _PRINTERS:
            node.func = _probe("printing", self._site(SiteKind.RETURN, node), function)
        elif self._names.is_heap_function(function) and node.args and not node.keywords:
            name, entry = name_of(node.args[0]), node.args[1] if node.args[1:] else None
            sites = self._push_site(node, name, entry), self._site(SiteKind.POP, node, name)
            node.func = _probe("heap", *sites, function)
        elif isinstance(function, ast.Attribute) and function.attr in _METHODS:
            node.func = self._method(function, node, node.args)
        elif isinstance(function, ast.Attribute):
            function.value = self._expression(function.value)
        else:
            node.func = self._expression(function)
        node.args = list(map(self._expression, node.args))
        node.keywords = list(map(self.visit, node.keywords))
        return node

    # Conditions

    def _condition(self, node: ast.expr, probe: str = "test") -> ast.expr:
        match node:
            case ast.BoolOp():
                node.values = [self._condition(each, probe) for each in node.values]
                return node
            case ast.UnaryOp(op=ast.Not()):
                node.operand = self._condition(node.operand)
                return node
            case ast.Constant():
                return node
            case ast.Compare():
                return self._comparison(node, probe)
        site = self._site(SiteKind.TEST, node, operands=[node])
        return _probe(probe, site, _probe("operand", site, 0, self._expression(node)))

    def _comparison(self, node: ast.Compare, probe: str) -> ast.expr:
        """A chain such as `0 <= x < n` is one test, which has the operands that were evaluated."""
        operands, members = [node.left, *node.comparators], []
        if isinstance(node.ops[-1], ast.In | ast.NotIn) and (name := name_of(operands[-1])):
            read = self._site(SiteKind.READ, node, f"{name}[]")
            members = [_call(self._place(operands.pop()), "members", read)]
        site = self._site(SiteKind.TEST, node, operands=operands)
        node.left, *node.comparators = [
            _probe("operand", site, index, self._expression(each))
            for index, each in enumerate(operands)
        ] + members
        return _probe(probe, site, node)

    def visit_Compare(self, node: ast.expr) -> ast.AST:
        return self._condition(node, "test_value")

    visit_BoolOp = visit_Compare

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        return self._condition(node) if isinstance(node.op, ast.Not) else self.generic_visit(node)

    def visit_If(self, node: ast.If | ast.While) -> ast.AST:
        node.test = self._condition(node.test)
        node.body, node.orelse = self._block(node.body), self._block(node.orelse)
        return node

    visit_While = visit_If

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        node.test = self._condition(node.test)
        node.body, node.orelse = self._expression(node.body), self._expression(node.orelse)
        return node

    # Elements and fields

    def _place(self, node: ast.expr) -> ast.expr:
        """Make the expression that evaluates `node` step by step, and keeps its indices."""
        if isinstance(node, ast.Subscript) and name_of(node):
            if self._is_head(node):
                name = name_of(node.value)
                sites = self._push_site(node, name, None), self._site(SiteKind.PEEK, node, name)
                return _call(self._place(node.value), "peek", *sites, node.slice)
            return ast.Subscript(self._place(node.value), self._expression(node.slice))
        if isinstance(node, ast.Attribute) and "[" in name_of(node) and not _is_private(node):
            return _call(self._place(node.value), "field", node.attr)
        return _probe("Place", node if name_of(node) else self._expression(node))

    def _is_head(self, node: ast.Subscript) -> bool:
        """Say whether this takes an entry, as `q[head]` does, or `q[0]` before `del q[0]`."""
        name, names = name_of(node.value), self._names
        if name not in names.queues or "[" in name:
            return False
        if isinstance(node.slice, ast.Name):
            return node.slice.id in names.counters
        return name in names.dropped and ast.unparse(node.slice) in ("0", "-1")

    def visit_Subscript(self, node: ast.Subscript | ast.Attribute) -> ast.AST:
        name = name_of(node)
        if not name or _is_private(node):
            return self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            return self._target(node, None)
        if isinstance(node, ast.Attribute) and node.attr in _METHODS:
            return self._method(node, node, [])
        if "[" not in name:
            return node
        site = self._site(SiteKind.READ, node, name)
        return _call(self._place(node), "read", site)

    visit_Attribute = visit_Subscript

    def _target(self, node: ast.Subscript | ast.Attribute, read: int | None) -> ast.expr:
        site = self._site(SiteKind.WRITE, node, name_of(node))
        node.value = _call(self._place(node.value), "target", site, read)
        if isinstance(node, ast.Subscript):
            node.slice = self._expression(node.slice)
        return node

    def _method(self, method: ast.Attribute, call: ast.expr, values: list[ast.expr]) -> ast.expr:
        sites = self._method_sites(name_of(method.value), method.attr, call, values)
        table = ast.Dict([*map(ast.Constant, sites)], [*map(ast.Constant, sites.values())])
        return _call(self._place(method.value), "method", method.attr, table)

    def _method_sites(
        self, name: str, method: str, call: ast.expr, values: list[ast.expr]
    ) -> dict[str, int]:
        """Give a site for each thing that the method may do, since its owner's type is unknown."""
        names, sites = self._names, {}
        entry = values[-1 if method == "insert" else 0] if values and method in PUSHES else None
        if method != "add" or name in names.queues:
            sites["push"] = self._push_site(call, name, entry)
        is_first = method == "insert" and bool(values) and ast.unparse(values[0]) == "0"
        if method == "appendleft" or is_first:
            sites["front"] = self._push_site(call, name, entry, SiteKind.PUSH_FRONT)
        if method == "extend" and not (entry and name_of(entry) in names.families):
            sites["each"] = self._push_site(call, name, None)
        if method in POPS:
            sites["pop"] = self._site(SiteKind.POP, call, name)
        if method in ("get", "setdefault"):
            sites["read"] = self._site(SiteKind.READ, call, f"{name}[]")
        if method in ("add", "discard", "setdefault") or name in names.searched:
            sites["write"] = self._site(SiteKind.WRITE, call, f"{name}[]")
        return sites

    # Assignments

    def _writes(self, *targets: ast.expr) -> list[ast.expr]:
        return [
            _probe("wrote", self._site(SiteKind.WRITE, each, each.id), ast.Name(each.id))
            for target in targets
            for each in _variables_in(target)
        ]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        writes, whole = self._writes(*node.targets), node.targets[0]
        pairs = list(assigned_pairs(whole, node.value))
        if not isinstance(whole, ast.Tuple):
            node.value = self._assigned(whole, node.value)
        elif isinstance(node.value, ast.Tuple) and len(pairs) == len(node.value.elts):
            node.value.elts = [self._assigned(*pair) for pair in pairs]
        else:
            node.value = self._expression(node.value)
        node.targets = list(map(self._expression, node.targets))
        return [node, *map(ast.Expr, writes)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if not node.value:
            return [node]
        node.value = self._assigned(node.target, node.value)
        return [node, *map(ast.Expr, self._writes(node.target))]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        target, name, names = node.target, name_of(node.target), self._names
        is_growing = name in names.queues and name_of(node.value) not in names.families
        node.value = self._expression(node.value)
        if isinstance(target, ast.Name):
            if is_growing and isinstance(node.op, ast.Add):
                site = self._site(SiteKind.PUSH, node, name)
                node.value = _probe("growing", site, ast.Name(name), node.value)
        elif name and not _is_private(target):
            self._target(target, self._site(SiteKind.READ, target, name))
        return [node, *map(ast.Expr, self._writes(target))]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        site = self._site(SiteKind.WRITE, node.target, node.target.id)
        node.value = _probe("value", site, self._expression(node.value))
        return node

    def _assigned(self, target: ast.expr, value: ast.expr) -> ast.expr:
        """Probe a value, and report the entries that it starts a queue or a table with."""
        name, names = name_of(target), self._names
        if not name or "[" in name:
            return self._expression(value)
        is_copy = copied_name(value) in names.families
        is_table = name in names.searched and not copied_name(value)
        is_table = is_table or isinstance(value, ast.Dict | ast.Set)
        table = self._site(SiteKind.WRITE, value, f"{name}[]") if is_table else None
        if name in names.queues:
            probed = self._new_queue(name, value, is_copy=is_copy)
        else:
            probed = self._expression(value)
        return probed if table is None else _probe("table", table, probed)

    def _new_queue(self, name: str, value: ast.expr, *, is_copy: bool) -> ast.expr:
        family = self._names.families.get(name)
        if isinstance(value, ast.ListComp | ast.SetComp) and family is not None:
            each = self._push_site(value.elt, name, value.elt)
            self.visit(value)
            value.elt = _probe("new_entry", each, family, value.elt)
            return _probe("new_queue", None, family, value)
        listed = value.args[0] if isinstance(value, ast.Call) and value.args else value
        is_single = isinstance(listed, ast.List | ast.Set) and len(listed.elts) == 1
        first = next(ast.iter_child_nodes(listed)) if is_single else None
        entry = first if isinstance(first, ast.expr) else None
        push = None if is_copy else self._push_site(value, name, entry)
        return _probe("new_queue", push, family, self._expression(value))

    # Loops

    def _source(self, node: ast.expr) -> ast.expr:
        """A loop over a queue takes each of its entries."""
        if isinstance(node, ast.Call) and name_of(node.func) == "enumerate" and node.args:
            node.args[0] = self._source(node.args[0])
            return node
        name = copied_name(node)
        if name not in self._names.queues:
            return self._expression(node)
        is_copy, pop = name != name_of(node), self._site(SiteKind.POP, node, name)
        if not is_copy:
            return _probe("taking", self._push_site(node, name, None), pop, self._expression(node))
        family = self._names.families.get(name)
        return _probe("taking", None, pop, _probe("new_queue", None, family, self.visit(node)))

    def visit_For(self, node: ast.For) -> ast.AST:
        if only_fills(node):
            return node
        writes = map(ast.Expr, self._writes(node.target))
        node.iter, node.target = self._source(node.iter), self._expression(node.target)
        node.body, node.orelse = [*writes, *self._block(node.body)], self._block(node.orelse)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        """One that only counts is building a table, which could fill the record."""
        is_counting = isinstance(node.iter, ast.Call) and name_of(node.iter.func) == "range"
        writes = [] if is_counting and not node.ifs else self._writes(node.target)
        node.iter = self._source(node.iter)
        node.ifs = [*writes, *map(self._condition, node.ifs)]
        return node
