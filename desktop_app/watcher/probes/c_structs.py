"""Lets the probes of C and C++ report the fields of the program's own structs by name."""

from tree_sitter import Node

from desktop_app.watcher.probes.c_source import CSource, declarators, declared_name, fields_of
from desktop_app.watcher.probes.inserting import descendants, text_of


class Structs:
    """A C++ struct is given a member. A C struct is followed by a table of its fields."""

    def __init__(self, source: CSource) -> None:
        self._source = source
        self._scopes: list[range] = []  # The bytes in which each table can be named.
        for node in descendants(source.root):
            body = node.child_by_field_name("body")
            if node.type in ("struct_specifier", "class_specifier") and body:
                (self._add_table if source.is_c else self._add_member)(node, body)

    def argument_at(self, node: Node) -> str:
        """In C, each probe starts with the macro that knows the structs in scope."""
        return f"MZ_FIELDS_{self._latest(node.start_byte)}," if self._source.is_c else ""

    def definitions(self) -> list[str]:
        return [
            f"#define MZ_FIELDS_{number}(value) MZ_FIELDS_OR(value, mz_Type{number}, "
            f"mz_fields{number}, MZ_FIELDS_{self._latest(scope.start - 1)}(value))"
            for number, scope in enumerate(self._scopes, 1)
        ]

    def _latest(self, offset: int) -> int:
        return max((n for n, scope in enumerate(self._scopes, 1) if offset in scope), default=0)

    def _add_member(self, struct: Node, body: Node) -> None:
        name, parent = text_of(struct.child_by_field_name("name")), struct.parent
        is_anonymous = not (name or (parent and parent.child_by_field_name("declarator")))
        if name == "Solution" or is_anonymous or body.children[-1].is_missing:
            return
        if shown := "".join(f'mz_probe::field("{each}",{each});' for each in fields_of(body)):
            self._source.insert(body.end_byte - 1, f" public: void mz_show() const {{{shown}}} ")

    def _add_table(self, struct: Node, body: Node) -> None:
        parent = struct.parent
        assert parent
        is_declaration = parent.type in ("declaration", "type_definition")
        end = parent if is_declaration else struct.next_sibling
        block = parent.parent if is_declaration else parent
        if not (end and block and text_of(end).endswith(";") and (name := _c_type(struct))):
            return
        if block.type not in ("translation_unit", "compound_statement"):
            return
        number, known = len(self._scopes) + 1, self._latest(struct.start_byte)
        rows = "".join(
            f'MZ_FIELD(MZ_FIELDS_{known},mz_Type{number},{field},"{field}"),'
            for field in fields_of(body)
            if field not in self._source.bit_fields
        )
        self._source.insert(
            end.end_byte,
            f" typedef {name} mz_Type{number};"
            f" static const struct mz_Field mz_fields{number}[] = {{{rows}{{0}}}};",
        )
        self._scopes.append(range(end.end_byte, block.end_byte))


def _c_type(struct: Node) -> str:
    """A struct without a tag is named through the first thing that is declared with it."""
    if tag := struct.child_by_field_name("name"):
        return f"struct {text_of(tag)}"
    if not (struct.parent and (declarator := struct.parent.child_by_field_name("declarator"))):
        return ""
    layers = ("array_declarator", "pointer_declarator")
    indices = "[0]" * sum(each.type in layers for each in declarators(declarator))
    name = text_of(declared_name(declarator))
    value = f"(*({name} *)0)" if struct.parent.type == "type_definition" else name
    return f"__typeof__({value}{indices})"
