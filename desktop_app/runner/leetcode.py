"""Recognises a solution in LeetCode's form, and finds the method that LeetCode would call."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desktop_app.problems.problem import Problem
from desktop_app.runner.code_text import bare
from desktop_app.runner.source import CPP, JAVA, JAVASCRIPT, PYTHON, Language
from desktop_app.text import Message, UserError

_CLASS = re.compile(r"\b(?:class|struct)\s+Solution\b[^{;]*\{")
_PYTHON_CLASS = re.compile(r"^class\s+Solution\b.*\n((?:[ \t\r].*\n|\n)*)", re.MULTILINE)
# Code that both starts by itself and reads its input is a whole program.
_WHOLE_PROGRAM = {
    PYTHON: (r"\bSolution\s*[(.]", r"input\s*\(|\bstdin\b|\b(?:open|read)\(\s*0|\bfileinput\b"),
    CPP: (r"\bmain\s*\(", r"\bcin\b(?!\s*\.\s*tie)|\b(?:scanf|getchar\w*|gets|stdin|read)\b"),
    JAVA: (r"\bvoid\s+main\s*\(", r"\bSystem\s*\.\s*in\b|\bFileDescriptor\b"),
    JAVASCRIPT: ("", r"\breadFile|\bstdin\b|\breadline\b|\bcreateReadStream\b"),
}
_METHOD = re.compile(
    r"(?P<head>[^;{}()]*?)\b(?P<name>\w+)\s*\((?P<parameters>[^()]*)\)[^;{}()]*\{\s*\}"
)
_FUNCTION = re.compile(
    r"(?P<head>)\b(?:function|var|let|const)\s+(?P<name>\w+)\s*(?:=\s*(?:function\s*\w*\s*)?)?"
    r"\((?P<parameters>[^()]*)\)\s*(?:=>\s*)?\{\s*\}"
)
_DEF = re.compile(r"def\s+(\w+)\s*\(((?:[^()]|\([^()]*\))*)\)")
_HELPER_NAME = re.compile(r"(?i)^_|[bd]fs|helper|print|debug|dijkstra|valid|\d$")


class Call(NamedTuple):
    """How a solution is called."""

    method: str
    arguments: int
    quote: str  # This goes around a string that is returned, if the problem's output has quotes.

    @property
    def note(self) -> Message:
        return Message("It was run as on LeetCode, by calling {name}.", name=self.method)


class _Method(NamedTuple):
    name: str
    parameters: list[str]
    body: str
    is_private: bool = False

    def takes(self, count: int) -> bool:
        return sum("=" not in each for each in self.parameters) <= count <= len(self.parameters)


def _is_json(problem: Problem) -> bool:
    return problem.layout.cells.are_listed and problem.layout.is_one_case


def is_leetcode_form(code: str, language: Language, problem: Problem) -> bool:
    if language not in _WHOLE_PROGRAM:
        return False
    code = bare(code, language)
    starts, reads = (re.search(sign, code) for sign in _WHOLE_PROGRAM[language])
    return not (starts and (reads or not _is_json(problem))) and bool(_methods(code, language))


def call_of(code: str, language: Language, problem: Problem) -> Call | None:
    """Return None for a whole program, which reads its own input."""
    if not is_leetcode_form(code, language, problem):
        return None
    layout, methods = problem.layout, _methods(bare(code, language), language)
    if not _is_json(problem):
        raise UserError(
            Message(
                "it is in LeetCode's form, but this problem's input is not one case of JSON; "
                "it must read its input and print the answer"
            )
        )
    count = 1 + sum(1 if line in layout.pairs else len(line) for line in layout.after)
    is_quoted = str(problem.output.route[0]).startswith('"')
    return Call(_entry(methods, count).name, count, '"' * is_quoted)


def _entry(methods: list[_Method], count: int) -> _Method:
    """A problem does not name its method, so take the one that looks least like a helper."""

    def signs_of_a_helper(method: _Method) -> tuple[bool, ...]:
        others = (each.body for each in methods if each.name not in (method.name, "main"))
        return (
            method.is_private,
            not re.search(r"\breturn\b[ \t]*[^\s;]", method.body),
            any(re.search(rf"\b{method.name}\s*\(", body) for body in others),
            bool(_HELPER_NAME.search(method.name)),
            any(each.name != method.name and each.name in method.name for each in methods),
        )

    fitting = [each for each in methods if each.takes(count) and each.name != "main"]
    if not fitting:
        text = Message(
            "it has no method that takes this problem's {count} argument(s)", count=count
        )
        raise UserError(text)
    return min(fitting, key=signs_of_a_helper)


def _methods(code: str, language: Language) -> list[_Method]:
    if language is PYTHON:
        classes = _PYTHON_CLASS.findall(code + "\n")
        return list(_python_methods(classes[-1])) if classes else []
    if language is JAVASCRIPT:
        return list(_braced_methods(code, _FUNCTION))
    found = _CLASS.search(code)
    return list(_braced_methods(code[found.end() :], _METHOD)) if found else []


def _python_methods(body: str) -> Iterator[_Method]:
    indent = re.search(r"^[ \t]+(?=\S)", body, re.MULTILINE)
    for text in re.split(rf"(?m)^{indent[0]}(?=def\b)", body) if indent else ():
        if found := _DEF.match(text):
            parameters = _split(found[2])
            is_bound = bool(parameters) and re.match(r"\s*(self|cls|this|s|_)\b", parameters[0])
            yield _Method(found[1], parameters[bool(is_bound) :], text[found.end() :])


def _braced_methods(code: str, pattern: re.Pattern[str]) -> Iterator[_Method]:
    outline = _outline(code)
    for found in pattern.finditer(outline):
        labels = re.findall(r"\b(public|private|protected)\s*:", outline[: found.end("head")])
        is_private = labels[-1] != "public" if labels else "private" in found["head"].split()
        body = code[found.end("parameters") : found.end()]
        yield _Method(found["name"], _split(found["parameters"]), body, is_private)


def _outline(code: str) -> str:
    """Blank out what is inside braces, and stop at a brace that closes the enclosing class."""
    depth, parts = 0, []
    for part in re.split(r"([{}])", code):
        depth -= part == "}"
        if depth < 0:
            break
        parts.append(" " * len(part) if depth else part)
        depth += part == "{"
    return "".join(parts)


def _split(parameters: str) -> list[str]:
    """A comma inside a type, as in `pair<int, int>`, separates nothing."""
    count = 1
    while count:
        parameters, count = re.subn(r"<[^<>]*>|\[[^][]*\]|\([^()]*\)", "", parameters)
    return [each for each in parameters.split(",") if each.strip()]
