"""Inserts probes into a Java program. They call `resources/probes/MazesmithProbes.java`.

No types are known here. A probe is an overloaded function that returns its argument, so it can
stand around any expression that does not get its type from its surroundings.
"""

import re
from functools import cache
from string import Template

import tree_sitter_java
from tree_sitter import Node

from desktop_app.shipped import read_resource
from desktop_app.watcher import record
from desktop_app.watcher.probes.inserting import (
    ProbedSource,
    ancestors,
    descendants,
    line_of,
    parts_of,
    text_of,
)
from desktop_app.watcher.probes.java_names import (
    GETTERS,
    PEEKS,
    POPS,
    PUSHES,
    JavaNames,
    arguments_of,
    copied_name,
    field,
    field_text,
    is_recursive,
    only_fills,
    unwrapped,
)
from desktop_app.watcher.record import Site, SiteKind

_CLASS = "MazesmithProbes"
_COMPARISONS = {"==", "!=", "<", "<=", ">", ">="}
_LEFT_ALONE = {"annotation", "switch_label", "import_declaration", "package_declaration"}
_UNTYPED = {"lambda_expression", "method_reference", "switch_expression"}
_BLOCKS = {"block", "constructor_body", "switch_block_statement_group"}
_LIBRARY_CALLBACKS = {"compare", "compareTo", "equals", "hashCode", "toString"}
# Other types are left out because a constant may be narrowed to them, as in `return 0` for a char.
_RESULT_TYPES = {"boolean", "int", "long", "double", "String", "Integer", "Long", "int[]"}
_PRINTERS = {"print", "println", "printf", "write"}


def insert_probes(code: str) -> tuple[str, list[Site]]:
    """Raise SyntaxError if the code cannot be understood."""
    source = ProbedSource(code, tree_sitter_java.language())
    _JavaInserter(source).visit(source.root)
    return f"{source.code()}\n{_library()}", source.sites


@cache
def _library() -> str:
    """Names are written in full, since a program may have a class of its own called `Map`."""
    text = read_resource(f"probes/{_CLASS}.java")
    body = text[text.index("/**") :]
    for package, name in re.findall(r"^import ([\w.]+)\.(\w+);", text, re.MULTILINE):
        body = re.sub(rf"(?<![\w.]){name}\b", f"{package}.{name}", body)
    return Template(body).substitute(vars(record))


def _is_statement(node: Node) -> bool:
    """Say whether the value of an expression is unused, so that it may be void."""
    parent = node.parent
    if parent and parent.type == "for_statement":
        return node != parent.child_by_field_name("condition")
    return bool(parent and parent.type in ("expression_statement", "lambda_expression"))


def _entry_parts(entry: Node) -> list[Node]:
    if entry.type == "array_creation_expression":
        return parts_of(entry.child_by_field_name("value"))
    return arguments_of(entry) or [entry]


class _JavaInserter:
    """Of two probes around a node the first is the outer, so a node comes before its parts."""

    def __init__(self, source: ProbedSource) -> None:
        self._source, self._names = source, JavaNames(source.root)
        self._function = ""

    def visit(self, node: Node) -> None:
        if node.type not in _LEFT_ALONE:
            getattr(self, f"_visit_{node.type}", self._visit_parts)(node)

    def _visit_parts(self, node: Node) -> None:
        for part in parts_of(node):
            self.visit(part)

    def _site(self, kind: SiteKind, node: Node, name: str = "", *operands: Node) -> int:
        texts = tuple(map(text_of, operands))
        site = Site(kind, line_of(node), text_of(node), name, texts, self._function)
        return self._source.add_site(site)

    def _opening(self, site: int, step: int | str, function: str = "probe") -> str:
        constant = step if isinstance(step, int) else f"{_CLASS}.{step}"
        return f" {_CLASS}.{function}({site}, {constant}, "

    def _wrap(self, node: Node, site: int, step: int | str, function: str = "probe") -> None:
        self._source.wrap(node, self._opening(site, step, function), ")")

    def _keep(self, nodes: list[Node], site: int, first: int = 0) -> None:
        """Probe the keys or operands that the site will report."""
        for position, node in enumerate(nodes, first):
            self._wrap(node, site, position)
            self.visit(node)

    def _is_typed(self, *nodes: Node) -> bool:
        return not any(part.type in _UNTYPED for node in nodes for part in descendants(node))

    # Functions

    def _visit_method_declaration(self, node: Node) -> None:
        if (name := field_text(node, "name")) not in _LIBRARY_CALLBACKS:
            outer, self._function = self._function, name
            if is_recursive(node):
                self._calls(node)
            self._visit_parts(node)
            self._function = outer

    _visit_constructor_declaration = _visit_method_declaration

    def _calls(self, method: Node) -> None:
        """Report each call of a recursive method, with the parameters that are not tables."""
        parameters = [
            field(each, "name")
            for each in parts_of(field(method, "parameters"))
            if each.type == "formal_parameter" and not re.search(r"[\[<]", text_of(each))
        ]
        name = field(method, "name")
        call = self._site(SiteKind.CALL, name, "", *parameters)
        probes = f"{self._opening(call, 'VALUE')}0);"
        for each in parameters:
            site = self._site(SiteKind.WRITE, each, text_of(each))
            probes += f"{self._opening(site, 'VALUE')}{text_of(each)});"
        back = self._opening(self._site(SiteKind.BACK, name), "VALUE")
        self._source.wrap(field(method, "body"), f"{{{probes} try ", f" finally {{{back}0); }}}}")

    def _visit_return_statement(self, node: Node) -> None:
        functions = ("method_declaration", "lambda_expression")
        owner = next((each for each in ancestors(node) if each.type in functions), node)
        for value in parts_of(node):
            if field_text(owner, "type") in _RESULT_TYPES and self._is_typed(value):
                self._wrap(value, self._site(SiteKind.RETURN, value), "VALUE")
            if field_text(owner, "type") == "boolean":
                self._condition(value)
            else:
                self.visit(value)

    # Conditions

    def _visit_if_statement(self, node: Node) -> None:
        condition = node.child_by_field_name("condition")
        for part in parts_of(node):
            (self._condition if part == condition else self.visit)(part)

    _visit_while_statement = _visit_do_statement = _visit_if_statement
    _visit_ternary_expression = _visit_if_statement

    def _visit_for_statement(self, node: Node) -> None:
        if not only_fills(node):
            self._visit_if_statement(node)

    def _visit_binary_expression(self, node: Node) -> None:
        is_condition = field_text(node, "operator") in (*_COMPARISONS, "&&", "||", "!")
        (self._condition if is_condition else self._visit_parts)(node)

    _visit_unary_expression = _visit_binary_expression

    def _condition(self, node: Node) -> None:
        """The operators `&&`, `||` and `!` stay outside, so that definite assignment holds."""
        node = unwrapped(node)
        operator = field_text(node, "operator")
        if operator in ("&&", "||", "!"):
            for part in parts_of(node):
                self._condition(part)
        elif node.type in ("instanceof_expression", "ternary_expression"):
            self.visit(node)
        elif self._is_typed(node) and not self._names.may_be_constant(node):
            operands = parts_of(node) if operator in _COMPARISONS else [node]
            site = self._site(SiteKind.TEST, node, "", *operands)
            self._source.wrap(node, f" {_CLASS}.test({site}, ", ")")
            self._keep(operands, site)

    # Elements and fields

    def _place(self, node: Node) -> tuple[str, list[Node]]:
        """Give a name such as `q[].x`, and its keys. Other expressions have an empty name."""
        match node.type:
            case "identifier" | "this":
                return text_of(node), []
            case "array_access":
                owner, step, keys = field(node, "array"), "[]", [field(node, "index")]
            case "field_access":
                owner, step, keys = field(node, "object"), f".{field_text(node, 'field')}", []
            case "method_invocation" if self._is_getter(node):
                owner, step, keys = field(node, "object"), "[]", arguments_of(node)[:1]
            case _:
                return "", []
        name, earlier = self._place(owner)
        return (name + step, earlier + keys) if name else ("", [])

    def _is_getter(self, call: Node) -> bool:
        method, arguments = field_text(call, "name"), arguments_of(call)
        return (
            method in GETTERS
            and len(arguments) == 1 + (method == "getOrDefault")
            and bool(field_text(call, "object"))
            and self._is_typed(*arguments)
        )

    def _may_wrap_value(self, node: Node) -> bool:
        """A generic call as a branch of `?:` would stop Java from unboxing that branch."""
        while node.parent and node.parent.type == "parenthesized_expression":
            node = node.parent
        parent = node.parent
        if parent and parent.type == "ternary_expression" and node != field(parent, "condition"):
            return self._names.holds_primitives(self._place(unwrapped(node))[0])
        return True

    def _visit_array_access(self, node: Node) -> None:
        name, keys = self._place(node)
        if not keys or not self._may_wrap_value(node):
            self._visit_parts(node)
        elif name.endswith(".length"):
            for key in keys:
                self.visit(key)
        else:
            site = self._site(SiteKind.READ, node, name)
            self._wrap(node, site, "ELEMENT")
            self._keep(keys, site)

    _visit_field_access = _visit_array_access

    # Assignments

    def _write(self, node: Node, target: Node, change: str = "") -> None:
        """`change` is given for `x++` and `x--`, whose value is the one from before."""
        name, keys = self._place(unwrapped(target))
        if not name or not self._may_wrap_value(node):
            return
        site = self._site(SiteKind.WRITE, target, name)
        self._wrap(node, site, change + ("ELEMENT" if keys else "VALUE"))
        self._keep(keys, site)

    def _visit_assignment_expression(self, node: Node) -> None:
        target, value = field(node, "left"), field(node, "right")
        if level := self._level(text_of(target), value):
            self._source.wrap(node, level, ")")
        elif text_of(target) != f"this.{text_of(value)}":
            self._write(node, target)
        self.visit(value)

    def _visit_update_expression(self, node: Node) -> None:
        change = {"++": "RAISED_", "--": "LOWERED_"}.get(node.children[-1].type, "")
        self._write(node, parts_of(node)[0], change)

    def _visit_local_variable_declaration(self, node: Node) -> None:
        """A probe follows the declaration if it can, as the value may need the declared type."""
        is_in_block, after = node.parent and node.parent.type in _BLOCKS, ""
        for declarator in node.children_by_field_name("declarator"):
            if value := declarator.child_by_field_name("value"):
                name = text_of(variable := field(declarator, "name"))
                site = self._site(SiteKind.WRITE, variable, name)
                if is_in_block:
                    after += f"{self._level(name, value) or self._opening(site, 'VALUE')}{name});"
                elif field_text(node, "type") == "int" and self._is_typed(value):
                    self._wrap(value, site, "VALUE")
                self.visit(value)
        self._source.wrap(node, "", after)

    def _level(self, name: str, value: Node) -> str:
        """Open the probe that joins a list to its family, if it has one."""
        families = self._names.families
        if name not in families:
            return ""
        site = -1 if copied_name(value) in families else self._site(SiteKind.PUSH, value, name)
        return self._opening(site, families[name], "level")

    # Queues

    def _visit_enhanced_for_statement(self, node: Node) -> None:
        source, body, variable = field(node, "value"), field(node, "body"), field(node, "name")
        name, item, probes = text_of(source), text_of(variable), ""
        if name in self._names.pushed or name in self._names.families:
            site = self._site(SiteKind.PUSH, source, name)
            self._site(SiteKind.POP, source, name)
            self._wrap(source, site, "LOOP")
            probes = f"{self._opening(site, 'ITEM')}{item});"
        write = self._opening(self._site(SiteKind.WRITE, variable, item), "VALUE")
        self._source.wrap(body, f"{{{probes}{write}{item}); ", "}")
        self.visit(source)
        self.visit(body)

    def _visit_method_invocation(self, node: Node) -> None:
        method, arguments = field_text(node, "name"), arguments_of(node)
        owner = node.child_by_field_name("object")
        name = self._place(owner)[0] if owner else ""
        if method in _PRINTERS and name and name != "System.err":
            self._print(node, arguments[method == "printf" :])
        is_on_variable = self._names.is_variable(name) and self._is_typed(*arguments)
        if not (is_on_variable and self._container_call(node, name, method, arguments)):
            self._visit_parts(node)

    def _print(self, node: Node, values: list[Node]) -> None:
        for value in filter(self._is_typed, values):
            self._wrap(value, self._site(SiteKind.RETURN, node), "VALUE")

    def _container_call(self, node: Node, name: str, method: str, arguments: list[Node]) -> bool:
        """Probe a call and its parts, or else return False."""
        has_value = not _is_statement(node) and self._may_wrap_value(node)
        is_collection, count = self._names.is_collection(name), len(arguments)
        is_at_start = bool(arguments) and text_of(arguments[0]) == "0"
        if (method in PUSHES and count == 1) or (method == "add" and count == 2 and is_at_start):
            self._push(node, name, method, has_value=has_value)
        elif method == "addAll" and count == 1:
            if copied_name(arguments[0]) in self._names.families:
                return False
            self._push(node, name, method, has_value=False)
        elif method in POPS | PEEKS and (not count or (method == "remove" and is_at_start)):
            is_safe = is_collection and method not in self._names.void_methods
            if not (has_value or (is_safe and _is_statement(node))):
                return False
            self._take(node, name, SiteKind.POP if method in POPS else SiteKind.PEEK)
        elif self._is_getter(node) and has_value:
            self._get(node, name, method)
        elif method in ("put", "set") and count == 2:
            self._put(node, name, *arguments)
        else:
            return False
        return True

    def _keep_container(self, call: Node, site: int) -> int:
        """Return the position of the next value that the site keeps."""
        owner = field(call, "object")
        keys = self._place(owner)[1]
        self._wrap(owner, site, len(keys), "queue")
        self._keep(keys, site)
        return len(keys) + 1

    def _push(self, node: Node, name: str, method: str, *, has_value: bool) -> None:
        *index, entry = arguments_of(node)
        is_on_deque = method == "push" and "Stack" not in self._names.type_of(name)
        kind = SiteKind.PUSH_FRONT if index or is_on_deque or "First" in method else SiteKind.PUSH
        site = self._site(kind, node, name, *_entry_parts(entry))
        self._site(SiteKind.WRITE, node, f"{name}[]")
        self._site(SiteKind.READ, node, f"{name}[]")
        if is_asked := has_value and method == "add":  # A set's `add` says if the entry is new.
            self._wrap(node, site, "ADDED")
        position = self._keep_container(node, site)
        step = "PUSH_ALL" if method == "addAll" else "PUSH"
        self._wrap(entry, site, position if is_asked else step)
        self.visit(entry)

    def _take(self, node: Node, name: str, kind: SiteKind) -> None:
        site = self._site(SiteKind.PUSH, node, name)
        self._site(kind, node, name)
        self._wrap(node, site, "TAKE")
        self._keep_container(node, site)

    def _get(self, node: Node, name: str, method: str) -> None:
        """A list that is pushed on may be a queue that is read by a moving index."""
        is_queue = name in self._names.pushed or name in self._names.families
        if method == "get" and is_queue:
            site = self._site(SiteKind.PUSH, node, name)
            self._site(SiteKind.PEEK, node, name)
            self._site(SiteKind.READ, node, f"{name}[]")
            self._wrap(node, site, "GET")
            self._keep(arguments_of(node), site, self._keep_container(node, site))
        else:
            self._visit_array_access(node)

    def _put(self, node: Node, name: str, index: Node, value: Node) -> None:
        site = self._site(SiteKind.WRITE, node, f"{name}[]")
        self._keep([*self._place(field(node, "object"))[1], index], site)
        self._wrap(value, site, "ELEMENT")
        self.visit(value)
