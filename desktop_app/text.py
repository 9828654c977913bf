"""Text for people: a template plus arguments, so that the window can translate it late."""

from collections.abc import Callable


class Message:
    """A `str.format` template and its arguments. The template must be a literal, for lupdate.

    An argument may be another message, or a tuple, which is rendered as a list.
    """

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def render(self, translate: Callable[[str], str] = str) -> str:
        arguments = {name: _rendered(value, translate) for name, value in self.arguments.items()}
        return translate(self.template).format(**arguments)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.render() == other.render()

    def __hash__(self) -> int:
        return hash(self.render())


def _rendered(value: object, translate: Callable[[str], str]) -> object:
    if isinstance(value, Message):
        return value.render(translate)
    if isinstance(value, tuple):
        return (
            Message(", ").render(translate).join(str(_rendered(item, translate)) for item in value)
        )
    return value


def excerpt(text: str, length: int = 40) -> str:
    """Someone's text, made short and printable enough to quote in a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:length])
    return shown + "..." if len(text) > length else shown


class UserError(Exception):
    """Something the user can mend. Its message is shown as it is, with no traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def in_case(number: int, error: UserError) -> UserError:
    """The same error, naming the case that it is about."""
    return UserError(Message("case {number}: {cause}", number=number, cause=error.message))
