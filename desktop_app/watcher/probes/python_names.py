"""Works out from a Python program's text which of its names may be queues or tables."""

import ast
from collections.abc import Iterator

from desktop_app.watcher.probes.families import families_of

PUSHES = {"append", "appendleft", "insert", "extend", "put", "put_nowait", "add"}
POPS = {"pop", "popleft", "get", "get_nowait", "remove"}
_HEAP_FUNCTIONS = {"heappush", "heappop", "heappushpop", "heapreplace"}
_COPIERS = {"list", "deque", "set", "sorted", "copy", "deepcopy", "reversed"}


def name_of(node: ast.expr) -> str:
    """Write a place without its indices, as in `self.seen[][]`. Anything else has no name."""
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=owner, attr=field) if name := name_of(owner):
            return f"{name}.{field}"
        case ast.Subscript(value=owner) if not is_slice(node) and (name := name_of(owner)):
            return f"{name}[]"
    return ""


def is_slice(node: ast.Subscript) -> bool:
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return any(isinstance(part, ast.Slice | ast.Starred) for part in parts)


def copied_name(node: ast.expr) -> str:
    """Give `a` for `a`, `a[:]`, `a.copy()`, `list(a)` and their like."""
    match node:
        case ast.Subscript(value=owner) if is_slice(node):
            return name_of(owner)
        case ast.Call(func=ast.Attribute(value=owner, attr="copy"), args=[]):
            return name_of(owner)
        case ast.Call(func=function, args=[only]) if _last_word(function) in _COPIERS:
            return copied_name(only)
    return name_of(node)


def assigned_pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Split `a, b = c, d` into its two assignments."""
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        parts = (*target.elts, *value.elts)
        if not any(isinstance(part, ast.Starred) for part in parts):
            yield from zip(target.elts, value.elts, strict=False)
    else:
        yield target, value


def is_recursive(function: ast.FunctionDef) -> bool:
    """A generator does not count, since its calls do not nest in time."""
    nodes, own = list(ast.walk(function)), (function.name, f"self.{function.name}")
    return any(isinstance(n, ast.Call) and name_of(n.func) in own for n in nodes) and not any(
        isinstance(n, ast.Yield | ast.YieldFrom) for n in nodes
    )


def only_fills(node: ast.stmt, counters: frozenset[str] = frozenset()) -> bool:
    """Whether loops just set a whole array to a constant, which could fill the record."""
    match node:
        case ast.For(ast.Name(counter), ast.Call(ast.Name("range")), body):
            return all(only_fills(each, counters | {counter}) for each in body)
        case ast.Assign([ast.Subscript() as target], value):
            indices = (each.slice for each in ast.walk(target) if isinstance(each, ast.Subscript))
            used = {name_of(each) for each in ast.walk(value) if isinstance(each, ast.expr)}
            is_constant = not (used & counters or any("[" in name for name in used))
            return is_constant and all(name_of(index) in counters for index in indices)
    return False


def _last_word(node: ast.expr) -> str:
    return name_of(node).rpartition(".")[2]


class PythonNames:
    """A wrong guess here costs only some needless events: the probes check each value's type."""

    def __init__(self, tree: ast.Module) -> None:
        self.pushed: set[str] = set()
        self.searched: set[str] = set()  # These stand after `in`, or before `.get`.
        self.counters: set[str] = set()  # These go up by one, as the head of a list may.
        self.dropped: set[str] = set()  # These lose entries that the program does not look at.
        self._taken: set[str] = set()
        self._heap_functions = set(_HEAP_FUNCTIONS)
        self._links: list[tuple[str, str]] = []
        for node in ast.walk(tree):
            self._note_alias(node)
        for node in ast.walk(tree):
            self._note_use(node)
            self._note_change(node)
        self.families = families_of(self._links, self.pushed, self._taken)
        self.queues = (self.pushed & self._taken) | set(self.families)

    def is_heap_function(self, node: ast.expr) -> bool:
        return _last_word(node) in self._heap_functions

    def _note_alias(self, node: ast.AST) -> None:
        match node:
            case ast.alias(name=name, asname=str(alias)) if name in _HEAP_FUNCTIONS:
                self._heap_functions.add(alias)
            case ast.Assign(targets=[whole], value=value):
                for target, part in assigned_pairs(whole, value):
                    if self.is_heap_function(part) and name_of(target):
                        self._heap_functions.add(_last_word(target))

    def _note_use(self, node: ast.AST) -> None:
        match node:
            case ast.Attribute(value=owner, attr=method) if name := name_of(owner):
                if method in PUSHES:
                    self.pushed.add(name)
                if method in POPS:
                    self._taken.add(name)
                if method == "get":
                    self.searched.add(name)
            case ast.Call(func=function, args=[heap, *_]) if self.is_heap_function(function):
                self.pushed.add(name_of(heap))
                self._taken.add(name_of(heap))
            case (
                ast.For(iter=ast.Call(ast.Name("enumerate"), [source, *_]))
                | ast.For(iter=source)
                | ast.comprehension(iter=source)
            ):
                self._taken.add(copied_name(source))
            case ast.Subscript(value=owner, ctx=ast.Load()) if isinstance(owner, ast.Name):
                self._taken.add(owner.id)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[container]):
                self.searched.add(name_of(container))

    def _note_change(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets=[whole], value=value):
                for target, part in assigned_pairs(whole, value):
                    self._note_assignment(name_of(target), part)
            case ast.AugAssign(target=target, op=ast.Add(), value=ast.Constant(value=1)):
                self.counters.add(name_of(target))
            case ast.AugAssign(target=target, op=ast.Add(), value=value):
                if isinstance(value, ast.List | ast.Tuple | ast.ListComp):
                    self.pushed.add(name_of(target))
                self._links.append((name_of(target), name_of(value)))
            case ast.Expr(ast.Call(ast.Attribute(value=owner, attr="extend"), args=[more])):
                self._links.append((name_of(owner), name_of(more)))
            case ast.Expr(ast.Call(ast.Attribute(value=owner, attr="pop" | "popleft"))):
                self.dropped.add(name_of(owner))
            case ast.Delete(targets=[ast.Subscript(value=owner)]):
                self.dropped.add(name_of(owner))

    def _note_assignment(self, name: str, value: ast.expr) -> None:
        if isinstance(value, ast.ListComp | ast.SetComp):
            if copied_name(value.generators[0].iter) == name:
                self.pushed.add(name)
                self._links.append((name, name))
        elif (source := copied_name(value)) and "[" not in source + name:
            self._links.append((name, source))
            if source == name:
                self.dropped.add(name)
