"""Works out from a Java program's text what its names stand for. Scopes are not told apart."""

import re
from collections import defaultdict

from tree_sitter import Node

from desktop_app.watcher.probes.families import families_of
from desktop_app.watcher.probes.inserting import descendants, parts_of, text_of

PUSHES = {"add", "offer", "addLast", "offerLast", "addFirst", "offerFirst", "push", "addElement"}
POPS = {"poll", "pollFirst", "pollLast", "pop", "remove", "removeFirst", "removeLast", "take"}
PEEKS = {"peek", "peekFirst", "peekLast", "element", "getFirst", "getLast", "firstElement"}
GETTERS = {"get", "getOrDefault", "charAt", "contains", "containsKey", "elementAt"}
_COLLECTION = re.compile(r"Queue|Deque|List|Stack|Vector|Set|Collection")
_PRIMITIVE = re.compile(r"(boolean|byte|short|char|int|long|float|double)\b")
_VARYING = {
    "array_access",
    "assignment_expression",
    "method_invocation",
    "null_literal",
    "object_creation_expression",
    "update_expression",
}


def field(node: Node, name: str) -> Node:
    child = node.child_by_field_name(name)
    if child is None:
        raise SyntaxError(f"{node.type} has no {name}")
    return child


def field_text(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def arguments_of(node: Node) -> list[Node]:
    return parts_of(node.child_by_field_name("arguments"))


def unwrapped(node: Node) -> Node:
    while node.type == "parenthesized_expression":
        node = parts_of(node)[0]
    return node


def copied_name(node: Node) -> str:
    """Give `a` for `a` and for `new ArrayList<>(a)`."""
    if node.type == "object_creation_expression" and len(arguments := arguments_of(node)) == 1:
        node = arguments[0]
    return text_of(node) if node.type == "identifier" else ""


def is_recursive(method: Node) -> bool:
    return any(
        node.type == "method_invocation"
        and field_text(node, "name") == field_text(method, "name")
        and field_text(node, "object") in ("", "this")
        for node in descendants(method)
    )


def only_fills(node: Node, counters: frozenset[str] = frozenset()) -> bool:
    """Whether loops just set a whole array to a constant, which could fill the record."""
    if node.type == "for_statement":
        counter = re.findall(r"\w+", field_text(node, "update"))[:1]
        return only_fills(field(node, "body"), counters.union(counter))
    if node.type in ("block", "expression_statement"):
        return all(only_fills(part, counters) for part in parts_of(node))
    if field_text(node, "operator") != "=":
        return False
    indices = set(re.findall(r"\[(.*?)\]", field_text(node, "left")))
    is_varying = any(
        part.type in _VARYING or text_of(part) in counters
        for part in descendants(field(node, "right"))
    )
    return bool(indices) and indices <= counters and not is_varying


class JavaNames:
    def __init__(self, root: Node) -> None:
        self.void_methods: set[str] = set()
        self.pushed: set[str] = set()
        self._types: dict[str, set[str]] = defaultdict(set)
        self._finals: set[str] = set()
        self._taken: set[str] = set()
        self._links: list[tuple[str, str]] = []
        for node in descendants(root):
            self._note(node)
        links = [link for link in self._links if all(map(self.is_collection, link))]
        self.families = families_of(links, self.pushed, self._taken)

    def is_variable(self, name: str) -> bool:
        """Anything else before a dot may be a class or a package, which is no expression."""
        return re.split(r"[.\[]", name.removeprefix("this."))[0] in self._types

    def type_of(self, name: str) -> str:
        """Give every type that is declared for the last variable or field in a name."""
        return " ".join(sorted(self._types.get(name.rpartition(".")[2].partition("[")[0], ())))

    def is_collection(self, name: str) -> bool:
        return bool(_COLLECTION.search(self.type_of(name)))

    def holds_primitives(self, name: str) -> bool:
        types = self._types.get(name.partition("[")[0])
        return bool(types and all(map(_PRIMITIVE.match, types)))

    def may_be_constant(self, node: Node) -> bool:
        """The compiler's rules on reachability and narrowing need a constant to stay one."""
        for part in descendants(node):
            name = text_of(part) if part.type == "identifier" else ""
            if part.type in _VARYING or (name in self._types and name not in self._finals):
                return False
        return True

    def _note(self, node: Node) -> None:
        name = field_text(node, "name")
        match node.type:
            case "variable_declarator" if node.parent:
                self._note_variable(name, node.parent, node.child_by_field_name("value"))
            case "formal_parameter":
                self._types[name].add(field_text(node, "type"))
            case "enhanced_for_statement":
                self._types[name].add(field_text(node, "type"))
                self._taken.add(field_text(node, "value"))
            case "method_declaration" if field_text(node, "type") == "void":
                self.void_methods.add(name)
            case "assignment_expression":
                self._links.append((field_text(node, "left"), copied_name(field(node, "right"))))
            case "method_invocation":
                self._note_call(field_text(node, "object"), name, arguments_of(node))

    def _note_variable(self, name: str, declaration: Node, value: Node | None) -> None:
        declared = field_text(declaration, "type")
        if declared == "var" and value:
            declared = field_text(value, "type") or self.type_of(text_of(value))
        self._types[name].add(declared)
        words = text_of(declaration).partition("=")[0].split()
        if "final" in words or declaration.type == "constant_declaration":
            self._finals.add(name)
        if value:
            self._links.append((name, copied_name(value)))

    def _note_call(self, owner: str, method: str, arguments: list[Node]) -> None:
        if method in PUSHES:
            self.pushed.add(owner)
        elif method in POPS or method == "get":
            self._taken.add(owner)
        elif method == "addAll" and arguments:
            self._links.append((owner, copied_name(arguments[0])))
