"""Searches and edits source code, leaving its comments, strings and line numbers alone."""

import re

from desktop_app.runner.source import JAVASCRIPT, PYTHON, Language

_STRINGS = r'""".*?"""|"(?:\\.|[^"\\\n])*"|' + r"'(?:\\.|[^'\\\n])*'"
_COMMENTS = r"//[^\n]*|/\*.*?\*/"
_NOT_CODE = {
    PYTHON: rf"#[^\n]*|'''.*?'''|{_STRINGS}",
    JAVASCRIPT: rf"{_COMMENTS}|`(?:\\.|[^`\\])*`|{_STRINGS}",
}


def _not_code(language: Language) -> str:
    return _NOT_CODE.get(language, f"{_COMMENTS}|{_STRINGS}")


def blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def bare(code: str, language: Language) -> str:
    """Blank out comments and strings. Every offset stays as it was."""
    return re.sub(_not_code(language), lambda found: blanked(found[0]), code, flags=re.DOTALL)


def replace_in_code(code: str, language: Language, pattern: str, new: str) -> str:
    def replacement(found: re.Match[str]) -> str:
        return new + "\n" * found[0].count("\n") if found["wanted"] else found[0]

    either = f"(?P<wanted>{pattern})|{_not_code(language)}"
    return re.sub(either, replacement, code, flags=re.DOTALL)
