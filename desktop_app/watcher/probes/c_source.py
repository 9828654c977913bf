"""Parses C or C++ in spite of its macros, and tells what the probes must know about it."""

import re

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Node

from desktop_app.watcher.probes.inserting import ProbedSource, descendants, parts_of, text_of

_DEFINE = re.compile(rb"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?((?:\\\r?\n|.)*)")
_NOT_CODE = re.compile(rb"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_DIRECTIVE = re.compile(rb"(?m)^[ \t]*#(?:\\\r?\n|.)*")
_NEW_POINTERS = re.compile(rb"\bnew\s+[\w:<>, ]+?([*\s]+)\[")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
_STATEMENT = re.compile(r"^(?:for|while|if|do)\b|;")
_LOOSE_OPERATOR = re.compile(r"[<>=&|^?,]|\b(?:and|or)\b")


class CSource(ProbedSource):
    def __init__(self, code: str, is_c: bool) -> None:
        self.is_c = is_c
        grammar = (tree_sitter_c if is_c else tree_sitter_cpp).language()
        data = code.encode("utf-8")
        bare = _NOT_CODE.sub(lambda found: _blank(found[0], found[0][:1] != b"/"), data)
        self.macros = {
            name.decode(): body.decode(errors="replace").replace("\\", " ").strip()
            for name, _, body in _DEFINE.findall(bare)
        }
        masked = self._without_statement_macros(data, bare)
        for found in _NEW_POINTERS.finditer(bare):  # The parser takes `new int* [n]` for a product.
            masked[found.start(1) : found.end(1)] = _blank(found[1])
        super().__init__(masked.decode("utf-8"), grammar)
        # The parser takes `x < 0 || y > (n)` for a template. With `>` for `<`, it cannot.
        while mistaken := [each for each in descendants(self.root) if _is_comparison(each)]:
            for node in mistaken:
                masked[node.start_byte] = ord(">")
            super().__init__(masked.decode("utf-8"), grammar)
        self.data = data
        self._loose = {name for name, body in self.macros.items() if _is_loose(body)}
        self.ranks: dict[str, int] = {}  # How many indices each array takes.
        self.bit_fields: set[str] = set()
        for node in descendants(self.root):
            self._note_declaration(node)

    def text(self, node: Node | None) -> str:
        """A node as the user wrote it, on one line."""
        written = self.data[node.start_byte : node.end_byte] if node else b""
        uncommented = _NOT_CODE.sub(lambda at: b" " if at[0][:1] == b"/" else at[0], written)
        return " ".join(uncommented.decode("utf-8").split())

    def word(self, node: Node | None) -> str:
        """A name without `std::`, or the name that it is a macro for."""
        name = self.text(node).removeprefix("std::")
        return body if (body := self.macros.get(name, "")).isidentifier() else name

    def has_loose_macro(self, node: Node) -> bool:
        """Whether a macro without brackets makes the compiler group this in another way."""
        return not self._loose.isdisjoint(re.findall(r"\w+", _outside_brackets(self.text(node))))

    def _without_statement_macros(self, data: bytes, bare: bytes) -> bytearray:
        """Blank out each use of a macro such as `rep(i, n)`, which the parser cannot read."""
        masked = bytearray(data)
        uses = _DIRECTIVE.sub(lambda found: _blank(found[0]), bare)
        for name, parameters, _ in _DEFINE.findall(bare):
            if _STATEMENT.search(self.macros[name.decode()]):
                for use in re.finditer(rb"\b%b\b%b" % (name, rb"\s*\(" * bool(parameters)), uses):
                    end = _after_bracket(uses, use.end()) if parameters else use.end()
                    masked[use.start() : end] = _blank(data[use.start() : end])
        return masked

    def _note_declaration(self, node: Node) -> None:
        if node.type == "array_declarator":
            name = text_of(declared_name(node))
            rank = sum(each.type == "array_declarator" for each in declarators(node))
            self.ranks[name] = max(rank, self.ranks.get(name, 0))
        elif node.type == "bitfield_clause":
            self.bit_fields.add(text_of(node.prev_named_sibling))


def child(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def operator_of(node: Node) -> str:
    found = child(node, "operator")
    return found.type if found else ""


def unbracketed(node: Node) -> Node:
    while node.type == "parenthesized_expression" and len(parts_of(node)) == 1:
        node = parts_of(node)[0]
    return node


def declarators(node: Node | None) -> list[Node]:
    """The layers of a declarator such as `*a[3] = {}`, from the outside to the name."""
    layers = []
    while node:
        layers.append(node)
        is_unlabelled = node.type in ("reference_declarator", "parenthesized_declarator")
        node = parts_of(node)[-1] if is_unlabelled else node.child_by_field_name("declarator")
    return layers


def declared_name(declarator: Node) -> Node:
    return declarators(declarator)[-1]


def fields_of(body: Node) -> list[str]:
    """The names of a struct's data members, but for the static ones."""
    return [
        text_of(declared_name(declarator))
        for member in parts_of(body)
        if member.type == "field_declaration"
        and not any(text_of(part) in ("static", "friend") for part in member.children)
        for declarator in member.children_by_field_name("declarator")
        if declared_name(declarator).type == "field_identifier"
        and not any(
            layer.type == "function_declarator" or text_of(layer).endswith("[]")
            for layer in declarators(declarator)
        )
    ]


def _blank(text: bytes, is_literal: bool = False) -> bytes:
    return re.sub(rb"[^\n]", b"0" if is_literal else b" ", text)


def _after_bracket(code: bytes, start: int) -> int:
    depth = 1
    for bracket in re.finditer(rb"[()]", code[start:]):
        depth += 1 if bracket[0] == b"(" else -1
        if not depth:
            return start + bracket.end()
    return start


def _outside_brackets(text: str) -> str:
    count = 1
    while count:
        text, count = _BRACKETS.subn(" ", text)
    return text


def _is_loose(body: str) -> bool:
    return bool(_LOOSE_OPERATOR.search(re.sub(r"->|<<|>>", "", _outside_brackets(body))))


def _is_comparison(node: Node) -> bool:
    return (
        node.type == "template_argument_list"
        and text_of(node).startswith("<")
        and bool(re.search(r"(?:&&|\|\||\band\b|\bor\b)\s*[\w(!]", text_of(node)))
    )
