"""Text for people: a template plus arguments, so that the window can translate it late."""

import re
from collections.abc import Callable, Mapping

GAP = re.compile(r"\{([^{}]*)\}")  # Where a problem file's text has something filled in.


class Message:
    """A `str.format` template and its arguments. The template must be a literal, for lupdate.

    An argument may be another message, or a tuple, which is rendered as a list.
    """

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def render(self, translate: Callable[[str], str] = str, language: str = "en") -> str:
        return translate(self.template).format(**self._rendered(translate, language))

    def _rendered(self, translate: Callable[[str], str], language: str) -> dict[str, object]:
        def rendered(value: object) -> object:
            if isinstance(value, tuple):
                comma = Message(", ").render(translate)
                return comma.join(str(rendered(item)) for item in value)
            return value.render(translate, language) if isinstance(value, Message) else value

        return {name: rendered(value) for name, value in self.arguments.items()}

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.render() == other.render()

    def __hash__(self) -> int:
        return hash(self.render())


class Words(Message):
    """Text from a problem file, which brings its own translations.

    It may be a stranger's, so it never reaches `str.format`.
    """

    __slots__ = ("_by_language",)

    def __init__(self, by_language: Mapping[str, str], /, **arguments: object) -> None:
        super().__init__(by_language.get("en") or next(iter(by_language.values())), **arguments)
        self._by_language = by_language

    def filled(self, arguments: Mapping[str, object]) -> "Words":
        return Words(self._by_language, **{**self.arguments, **arguments})

    def render(self, translate: Callable[[str], str] = str, language: str = "en") -> str:
        values = self._rendered(translate, language)
        text = self._by_language.get(language, self.template)
        return GAP.sub(lambda gap: str(values.get(gap[1], gap[0])), text)


def excerpt(text: str, length: int = 40) -> str:
    """Make a user's text short and printable enough to quote in a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:length])
    return shown + "..." if len(text) > length else shown


class UserError(Exception):
    """An error that the user can correct. Its message is shown with no traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def in_case(number: int, error: UserError) -> UserError:
    """Put the number of the case before an error's message."""
    return UserError(Message("case {number}: {cause}", number=number, cause=error.message))
