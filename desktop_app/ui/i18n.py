"""Translating. Every string shares one context, so a message needs none of its own."""

from PySide6.QtCore import QCoreApplication

from desktop_app.text import Message

CONTEXT = "Mazesmith"


def say(message: Message) -> str:
    """A message in the user's language."""
    return message.render(lambda template: QCoreApplication.translate(CONTEXT, template))


def tr(template: str, /, **arguments: object) -> str:
    return say(Message(template, **arguments))


def sentence(message: Message) -> str:
    """A message that starts in lower case, made fit to stand alone."""
    text = say(message)
    return text[:1].upper() + text[1:]
