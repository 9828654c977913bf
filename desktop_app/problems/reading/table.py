"""One table of a problem file, whose values are checked as they are taken."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from keyword import iskeyword
from typing import Any, TypeVar

from desktop_app.limits import MAX_NUMBER
from desktop_app.problems.problem import Span
from desktop_app.rules.model import Bound, Code, Fault, KeyPath, Rule, RuleError
from desktop_app.rules.scope import RESERVED
from desktop_app.rules.syntax import unknown
from desktop_app.shipped import RESOURCES
from desktop_app.text import Message, Words, excerpt

Choice = TypeVar("Choice")

_LANGUAGES = ("en", "zh")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,29}")
_SPAN = re.compile(r"(0or)?(-?\d{1,10})?(?:(\.\.)(-?\d{1,10})?)?", re.ASCII)
_BOUND = re.compile(r"(-?\d{1,10})|([A-Za-z]\w*)([+-]\d{1,9})?", re.ASCII)
_UNPRINTABLE = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")


@cache
def _pictures() -> dict[str, str]:
    return {path.stem: path.stem for path in sorted((RESOURCES / "tiles").glob("*.svg"))}


class Table:
    def __init__(self, data: Mapping[str, Any], place: KeyPath) -> None:
        self.data, self.place = data, place

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def fault(self, key: str, cause: Message, quoted: str = "") -> RuleError:
        return Fault(self.place.inside(key), cause, quoted).error()

    def expected(self, key: str, what: Message) -> RuleError:
        if key not in self:
            return self.fault(key, Message("'{key}' is missing; it is {what}", key=key, what=what))
        return self.fault(key, Message("'{key}' must be {what}", key=excerpt(key), what=what))

    def allow(self, keys: str) -> "Table":
        """Refuse any other key, so that a misspelt rule is never silently ignored."""
        for key in self:
            if key not in keys.split():
                cause = Message("'{key}' has no meaning here", key=excerpt(key))
                raise self.fault(key, unknown(key, keys.split(), cause))
        return self

    def at_most(self, limit: int) -> "Table":
        if len(self.data) > limit:
            cause = Message("there may be at most {limit} of these", limit=limit)
            raise self.fault(list(self)[limit], cause)
        return self

    def table(self, key: str, shorthand: str = "") -> "Table":
        """With a `shorthand`, a lone value stands for a table that has it under that key."""
        value = self.data.get(key, {})
        if not isinstance(value, dict):
            if not shorthand:
                raise self.expected(key, Message("a table, begun by a line in [brackets]"))
            value = {shorthand: value}
        return Table(value, self.place.inside(key))

    def items(self, key: str) -> list["Table"]:
        """Give each item of a list as a table of that one value."""
        values = self.data.get(key, [])
        return [
            Table({key: v}, self.place) for v in (values if isinstance(values, list) else [values])
        ]

    def text(self, key: str, usual: str | None = None) -> str:
        value = self.data.get(key, usual)
        if type(value) is int:
            return str(value)
        if not isinstance(value, str) or _UNPRINTABLE.search(value):
            raise self.expected(key, Message("text in quotes"))
        return value

    def flag(self, key: str) -> bool:
        if not isinstance(value := self.data.get(key, False), bool):
            raise self.expected(key, Message("true or false"))
        return value

    def integer(self, key: str, usual: int | None = None, least: int = 0) -> int:
        value = self.data.get(key, usual)
        if type(value) is not int or not least <= value <= MAX_NUMBER:
            raise self.expected(key, Message("a whole number"))
        return value

    def choice(self, key: str, choices: Mapping[str, Choice], usual: str | None = None) -> Choice:
        text = self.text(key, usual)
        if text not in choices:
            cause = Message("'{text}' is unknown", text=excerpt(text))
            raise self.fault(key, unknown(text, list(choices), cause))
        return choices[text]

    def words(self, key: str) -> Words | None:
        if key not in self:
            return None
        if not isinstance(self.data[key], dict) or not self.data[key]:
            return Words({"en": self.text(key).strip()})
        table = self.table(key).allow(" ".join(_LANGUAGES))
        return Words({language: table.text(language).strip() for language in table})

    def code(self, key: str) -> Code | None:
        if key not in self:
            return None
        value = self.data[key]
        if isinstance(value, float):
            raise self.expected(key, Message("a whole number"))
        return Code(
            str(value) if isinstance(value, bool) else self.text(key), self.place.inside(key)
        )

    def required_code(self, key: str) -> Code:
        if (code := self.code(key)) is None:
            raise self.expected(key, Message("text in quotes"))
        return code

    def picture(self, key: str, usual: str = "") -> str:
        return self.choice(key, _pictures()) if key in self else usual

    def rule(self, cost_key: str = "cost") -> Rule:
        needs, does = (tuple(filter(None, [self.code(key)])) for key in ("needs", "does"))
        return Rule(needs, self.code(cost_key), does, self.words("says"), self.words("refuses"))

    def span(self, key: str, least: int | None = 0) -> Span:
        """Read `2..20`, `..12`, `1..`, `1` or `0 or 2`. With no `least`, it may be negative."""
        match = _SPAN.fullmatch(self.text(key, "..").replace(" ", ""))
        if match and (match[2] or match[3]):
            most = match[4] if match[3] else match[2]
            first = int(match[2] or 0)
            span = Span(max(first, least or first), int(most) if most else None, bool(match[1]))
            last = MAX_NUMBER if span.most is None else span.most
            if first >= (-MAX_NUMBER if least is None else 0) and span.least <= last <= MAX_NUMBER:
                return span
        raise self.expected(key, Message('a range, such as "2..20", "..12" or "1.."'))

    def bound(self, key: str, numbers: Collection[str], text: str | None = None) -> Bound:
        """Read `6`, `k` or `k + 1`, where k is one of the input's numbers."""
        text = self.text(key) if text is None else text
        match = _BOUND.fullmatch(text.replace(" ", ""))
        if match and match[1] and abs(int(match[1])) <= MAX_NUMBER:
            return Bound(int(match[1]))
        if match and match[2] in numbers:
            return Bound(int(match[3] or 0), match[2])
        cause = Message(
            "expected a whole number, or one of the input's as in 'k' or 'k + 1', found '{text}'",
            text=excerpt(text),
        )
        raise self.fault(key, cause)

    def check_name(self, key: str, name: str) -> None:
        if not _NAME.fullmatch(name) or iskeyword(name):
            cause = Message("'{name}' is no name: use letters, digits and _", name=excerpt(name))
            raise self.fault(key, cause, name)

    def new_name(self, key: str, name: str, taken: set[str]) -> str:
        """Check that a name is valid and free, and add it to those taken."""
        self.check_name(key, name)
        if name in RESERVED or name in taken:
            raise self.fault(key, Message("the name '{name}' is taken", name=name), name)
        taken.add(name)
        return name
