"""Parses the small pieces of text in a problem file: code, and lists of tile characters."""

import ast
import re
import threading
import warnings
from collections.abc import Container, Iterator

from desktop_app.limits import MAX_RULE_DEPTH
from desktop_app.rules.model import Code, Fault, RuleError
from desktop_app.text import Message, excerpt

_FILE_NAME = "<rule>"
warnings.filterwarnings("ignore", module=_FILE_NAME)  # Python warns of `1if` and the like.

_parsing = threading.Lock()
_RANGE = re.compile(r"([a-z])-([a-z])|([A-Z])-([A-Z])|([0-9])-([0-9])")
# What a student who writes C++ or Java is likely to type, and how it is said here.
_C_IDIOMS = {
    "&&": "and",
    "||": "or",
    "++": "+= 1",
    "--": "-= 1",
    "!": "not",
    "else if": "elif",
    "?": "a if test else b",
    "int ": "name = value",
    ") {": "if test:",
}
NOT_PLAIN = Message(
    "quotes, brackets, spaces and signs must be the plain ones of an English keyboard"
)


def instead(meant: str, found: str) -> Message:
    return Message("write '{meant}' for '{found}'", meant=meant, found=found)


def characters_in(text: str) -> str:
    """`a-d#` stands for `abcd#`."""

    def spelt_out(match: re.Match[str]) -> str:
        first, last = ord(match[0][0]), ord(match[0][2])
        return "".join(map(chr, range(first, last + 1))) or match[0]

    return _RANGE.sub(spelt_out, text)


def no_such_tile(text: str, known: Container[str]) -> Message:
    missing = next(character for character in characters_in(text) if character not in known)
    is_word = len(text) > 1 and text.replace(" ", "").isalpha()
    return Message("there is no tile '{tile}'", tile=excerpt(text if is_word else missing))


def lines_of(code: Code) -> list[str]:
    if "\n" not in code.source:
        return [code.source.strip()]
    import textwrap  # It is imported late, as it would slow every start.

    return textwrap.dedent(code.source).strip().split("\n")


def fault_at(code: Code, line: int, cause: Message) -> Fault:
    lines = lines_of(code)
    return Fault(code.place, cause, lines[min(max(line, 1), len(lines)) - 1].strip())


def fault(code: Code, line: int, cause: Message) -> RuleError:
    return fault_at(code, line, cause).error()


def syntax_tree(text: str) -> ast.Module:
    # Some releases of Python 3.11 count the depth in one place for all threads, and then fail.
    with _parsing:
        return ast.parse(text, _FILE_NAME)


def parse(code: Code) -> list[ast.stmt]:
    """`ast` only reads the text; nothing in it is ever run by Python."""
    too_deep = Message("a rule is nested more than {limit} deep", limit=MAX_RULE_DEPTH)
    try:
        tree = syntax_tree("\n".join(lines_of(code)))
    except SyntaxError as error:
        cause = too_deep if "too many" in error.msg else _unreadable(error)
        raise fault(code, error.lineno or 1, cause) from None
    except (RecursionError, MemoryError):
        raise fault(code, 1, too_deep) from None
    for node, depth in walk(tree):
        if depth > MAX_RULE_DEPTH:
            raise fault(code, getattr(node, "lineno", 1), too_deep)
    return tree.body


def walk(tree: ast.AST) -> Iterator[tuple[ast.AST, int]]:
    """Yield each statement and expression with its depth, without recursion."""
    waiting = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, ast.stmt | ast.expr):
            yield node, depth
        waiting += [(child, depth + 1) for child in ast.iter_child_nodes(node)]


def _unreadable(error: SyntaxError) -> Message:
    text = (error.text or "").strip()
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"|!=", "", text)
    if not unquoted.isascii():
        return NOT_PLAIN
    for idiom, meant in _C_IDIOMS.items():
        if idiom in unquoted:
            return instead(meant, idiom.strip())
    detail = error.msg.partition(" on line ")[0]  # Its lines are not the file's.
    return Message("cannot read '{text}' ({detail})", text=excerpt(text), detail=detail)


def unknown(word: str, known: list[str], cause: Message) -> Message:
    """Add to the cause the known word that was probably meant, or else all the known words."""
    import difflib  # Not at the top: it would slow every start.

    longer = [each for each in known if each == word.lower() + "s"]
    if close := longer or difflib.get_close_matches(word[:50].lower(), known, 1):
        return Message("{cause}; did you mean '{meant}'?", cause=cause, meant=close[0])
    return (
        Message("{cause}; there are: {known}", cause=cause, known=tuple(known)) if known else cause
    )
