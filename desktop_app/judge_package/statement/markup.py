"""A statement's blocks as TeX, Markdown or HTML. Whatever they hold stays text."""

import base64
import html
import re
import string
from collections.abc import Iterable
from typing import NamedTuple

PICTURE = "sample.png"


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str


class Lines(NamedTuple):
    """Text to be shown in a fixed-width font."""

    text: str


class Items(NamedTuple):
    items: tuple[tuple[str, str], ...]  # A term in a fixed font, or none; and what is said of it.


class Figure(NamedTuple):
    caption: str


Block = Heading | Paragraph | Lines | Items | Figure
Samples = Iterable[tuple[str, str]]  # Each input with its output.

_TEX = {
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "[": "{[}",  # After \item or \\ it would begin an argument.
    "]": "{]}",
}
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|$~&^=+{}]")


def one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _tex(text: str) -> str:
    escaped = "".join(_TEX.get(c, c) for c in one_line(text))
    return re.sub(r"([-',])(?=\1)", r"\1{}", escaped)  # Two would make one dash or quote.


def _tex_code(text: str) -> str:
    return rf"\texttt{{{_tex(text)}}}"


def as_tex(title: str, blocks: Iterable[Block]) -> str:
    """Write the statement without samples, which Kattis's tools add."""
    parts = [f"\\problemname{{{_tex(title)}}}\n%% plainproblemname: {one_line(title)}"]
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(rf"\section*{{{_tex(text)}}}")
            case Paragraph(text):
                parts.append(_tex(text))
            case Lines(text):
                lines = "\\\\\n".join(_tex_code(line) for line in text.split("\n"))
                parts.append(f"\\begin{{quote}}\n{lines}\n\\end{{quote}}")
            case Items(items):
                entries = "".join(
                    f"  \\item {f'{_tex_code(term)}: ' * bool(term)}{_tex(text)}\n"
                    for term, text in items
                )
                parts.append(f"\\begin{{itemize}}\n{entries}\\end{{itemize}}")
            case Figure(caption):
                parts.append(
                    "\\begin{figure}[h]\n  \\centering\n"
                    f"  \\includegraphics[width=0.4\\textwidth]{{{PICTURE}}}\n"
                    f"  \\caption{{{_tex(caption)}}}\n\\end{{figure}}"
                )
    return "\n\n".join(parts) + "\n"


def _markdown(text: str) -> str:
    escaped = _MARKDOWN_SIGNS.sub(r"\\\g<0>", one_line(text))
    if escaped[:1] in string.punctuation and not escaped.startswith("\\"):
        return "\\" * bool(escaped) + escaped  # It might begin a list, a rule or a container.
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _markdown_code(text: str) -> str:
    fence, gap = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{gap}{one_line(text)}{gap}{fence}"


def _fenced(text: str, language: str = "") -> str:
    fence, lines = _fence(text, 3), text.rstrip("\n")
    return f"{fence}{language}\n{lines}\n{fence}"


def as_markdown(blocks: Iterable[Block], samples: Samples) -> str:
    """Write the statement for Hydro: it has no title, and a sample is two named fences."""
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"## {_markdown(text)}")
            case Paragraph(text):
                parts.append(_markdown(text))
            case Lines(text):
                parts.append(_fenced(text))
            case Items(items):
                entries = (
                    f"- {f'{_markdown_code(term)}: ' * bool(term)}{_markdown(text)}"
                    for term, text in items
                )
                parts.append("\n".join(entries))
            case Figure(caption):
                parts += [f"![](file://{PICTURE})", _markdown(caption)]
    for number, (given, expected) in enumerate(samples, 1):
        parts += [_fenced(given, f"input{number}"), _fenced(expected, f"output{number}")]
    return "\n\n".join(parts) + "\n"


def as_html(title: str, blocks: Iterable[Block], samples: Samples, picture: bytes) -> str:
    """Write the statement as one file, with its picture embedded."""
    safe = html.escape
    parts = [f'<!DOCTYPE html>\n<meta charset="utf-8">\n<title>{safe(title)}</title>']
    parts.append(f"<h1>{safe(title)}</h1>")
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"<h2>{safe(text)}</h2>")
            case Paragraph(text):
                parts.append(f"<p>{safe(text)}</p>")
            case Lines(text):
                parts.append(f"<pre>{safe(text)}</pre>")
            case Items(items):
                entries = (
                    f"<li>{f'<code>{safe(term)}</code>: ' * bool(term)}{safe(text)}</li>"
                    for term, text in items
                )
                parts += ["<ul>", *entries, "</ul>"]
            case Figure(caption):
                data = base64.b64encode(picture).decode("ascii")
                parts.append(f'<img width="320" alt="" src="data:image/png;base64,{data}">')
                parts.append(f"<p>{safe(caption)}</p>")
    for number, pair in enumerate(samples, 1):
        for kind, text in zip(("input", "output"), pair, strict=True):
            parts.append(f"<h2>Sample {kind} {number}</h2>\n<pre>{safe(text)}</pre>")
    return "\n".join(parts) + "\n"
