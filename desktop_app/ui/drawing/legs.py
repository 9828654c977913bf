"""The line style of each leg. A *leg* is a part of a route walked in one lasting mode."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from desktop_app.ui.kit.theme import ACCENTS, Theme

_DASHES = ((), (3.0, 2.2), (0.1, 1.9), (4.0, 2.0, 0.1, 2.0), (1.2, 2.0))

Accents = tuple[int | None, ...]  # Each leg has the accent of the key that begins it.


class Ink(NamedTuple):
    colour: str
    dashes: tuple[float, ...] = ()

    def pen(self, width: float) -> QPen:
        pen = QPen(QColor(self.colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        if self.dashes:
            pen.setDashPattern(self.dashes)
        return pen


@lru_cache(maxsize=32)
def inks_of(accents: Accents, theme: Theme) -> tuple[Ink, ...]:
    """Return the inks, which the legs use in rotation. Keys' colours are used if there are any."""
    if theme.is_for_print:
        return tuple(Ink(theme.text, dashes) for dashes in _DASHES)
    if all(accent is None for accent in accents):
        return tuple(map(Ink, theme.legs))
    inks, plain = [], 0
    for accent in accents:
        if accent is None:
            inks.append(Ink(theme.plain_legs[plain % len(theme.plain_legs)]))
            plain += 1
        else:
            inks.append(Ink(QColor(ACCENTS[accent]).darker(theme.accent_shade).name()))
    return tuple(inks)
