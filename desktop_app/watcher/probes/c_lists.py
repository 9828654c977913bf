"""Finds where a C or C++ program adds to a linked list of its own, and where it reads from it."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from desktop_app.watcher.probes.c_source import CSource, child, fields_of, operator_of
from desktop_app.watcher.probes.inserting import ancestors, descendants, parts_of, text_of


class LinkedLists:
    """A list is made of a struct that has a pointer to its own kind, such as `next`."""

    def __init__(self, source: CSource) -> None:
        self.name = ""
        self._links: set[str] = set()
        self._data: set[str] = set()
        for node in descendants(source.root):
            name, body = text_of(child(node, "name")), child(node, "body")
            if node.type in ("struct_specifier", "class_specifier") and name and body:
                pointers = re.findall(rf"\b{re.escape(name)} ?\* ?(\w+)", text_of(body))
                if links := set(pointers) & set(fields_of(body)):
                    self.name = self.name or name
                    self._links |= links
                    self._data |= set(fields_of(body)) - links

    def nodes_added_in(self, block: Node) -> Iterator[tuple[Node, Node]]:
        """Yield the last statement that sets up each new node, and the one that links it."""
        statements = parts_of(block)
        for name, linking in self._linkings(block).items() if self._links else ():
            makes = rf"^[^=(]*\b{name} ?= ?(?:new\b|.*\w ?\()"
            sets_up = rf"\b{name}\b[^;=]*=(?!=)|[^=!]= ?{name} ?;"
            if any(re.search(makes, text_of(each)) for each in statements if _is_simple(each)):
                uses = [each for each in statements if re.search(sets_up, text_of(each))]
                if uses and not uses[-1].has_error:
                    yield uses[-1], linking

    def node_read_by(self, access: Node) -> Node | None:
        """Give `front` for `front->x`, unless that node is a new one."""
        if operator_of(access) != "->" or text_of(child(access, "field")) not in self._data:
            return None
        pointer = parts_of(access)[0]
        blocks = (each for each in ancestors(access) if each.type == "compound_statement")
        is_new = any(
            text_of(child(linking, "right")) == text_of(pointer)
            for block in blocks
            for _, linking in self.nodes_added_in(block)
        )
        return None if is_new or pointer.type == "this" else pointer

    def _linkings(self, block: Node) -> dict[str, Node]:
        """The assignments such as `rear->next = node`, by the name of the node."""
        return {
            text_of(child(node, "right")): node
            for node in descendants(block)
            if node.type == "assignment_expression"
            and text_of(child(child(node, "left"), "field")) in self._links
            and parts_of(node)[-1].type == "identifier"
            and text_of(child(node, "right")) != "NULL"
        }


def _is_simple(statement: Node) -> bool:
    return statement.type in ("declaration", "expression_statement")
