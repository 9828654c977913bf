"""Inserts text into a source that tree-sitter has parsed, and numbers the sites of the probes."""

from collections.abc import Iterator

from tree_sitter import Language, Node, Parser

from desktop_app.watcher.record import Site


class ProbedSource:
    """A parsed source, and the text that is to be inserted at its byte offsets."""

    def __init__(self, code: str, grammar: object) -> None:
        """`grammar` is what the `language()` of a tree-sitter package returns."""
        self.data = code.encode("utf-8")
        self.root = Parser(Language(grammar)).parse(self.data).root_node
        self.sites: list[Site] = []
        self._insertions: list[tuple[tuple[int, int, int, int], str]] = []

    def add_site(self, site: Site) -> int:
        self.sites.append(site)
        return len(self.sites) - 1

    def insert(self, offset: int, text: str) -> None:
        """The text goes after the wrappers that close here, and before those that open here."""
        self._insertions.append(((offset, 1, 0, len(self._insertions)), text))

    def wrap(self, node: Node, before: str, after: str) -> None:
        """Wrappers nest as their nodes do. Of two around one node, the first is the outer one."""
        start, end, order = node.start_byte, node.end_byte, len(self._insertions)
        self._insertions.append(((start, 2, -end, order), before))
        self._insertions.append(((end, 0, -start, -order), after))

    def code(self) -> str:
        parts, done = [], 0
        for (offset, *_), text in sorted(self._insertions):
            parts += [self.data[done:offset], text.encode("utf-8")]
            done = offset
        return b"".join([*parts, self.data[done:]]).decode("utf-8")


def text_of(node: Node | None) -> str:
    """A node as the user wrote it, on one line."""
    return " ".join((node.text or b"").decode("utf-8").split()) if node else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def parts_of(node: Node | None) -> list[Node]:
    """The named children of a node, without its comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def descendants(node: Node) -> Iterator[Node]:
    """A node and everything in it, each before its own parts."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)
