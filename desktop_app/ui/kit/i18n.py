"""Translating. Every string shares one context, so a message needs none of its own."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop_app.shipped import RESOURCES
from desktop_app.text import Message
from desktop_app.ui.kit.settings import Storage

CONTEXT = "Mazesmith"
_CHINESE = RESOURCES / "translations" / "mazesmith_zh_CN.qm"


def choose(storage: Storage, choice: str) -> None:
    storage.set("language", choice)
    install(choice)


def install(choice: str) -> list[QTranslator]:
    """Install and return the translators for a language, or for "system" the system's."""
    for earlier in cast(QCoreApplication, QCoreApplication.instance()).findChildren(QTranslator):
        QCoreApplication.removeTranslator(earlier)
        earlier.deleteLater()
    system = QLocale(QLocale.system().uiLanguages()[0]).language()
    if choice == "en" or (choice != "zh_CN" and system != QLocale.Language.Chinese):
        return []
    qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)) / "qtbase_zh_CN.qm"
    translators = []
    for path in (qt, _CHINESE):
        translator = QTranslator(QCoreApplication.instance())
        if translator.load(str(path)) and QCoreApplication.installTranslator(translator):
            translators.append(translator)
    return translators


def say(message: Message) -> str:
    return message.render(_translate, language())


def language() -> str:
    """Return the current language's code, as problem files write it."""
    return _translate(Message("en").template)


def in_chinese(message: Message) -> str:
    """Translate a message into Chinese, whatever the window's language is."""
    catalogue = QTranslator()
    catalogue.load(str(_CHINESE))
    return message.render(lambda text: catalogue.translate(CONTEXT, text) or text, "zh")


def _translate(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template)


def tr(template: str, /, **arguments: object) -> str:
    return say(Message(template, **arguments))


def sentence(message: Message) -> str:
    """Translate a message and capitalise it, so that it can stand alone."""
    text = say(message)
    is_name_first = message.template.startswith("{name}")  # A file's name keeps its case.
    return text if is_name_first else text[:1].upper() + text[1:]
