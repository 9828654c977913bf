"""A *leg* is the part of a route that is walked in one lasting mode. This is how each looks."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from desktop_app.ui.kit.theme import ACCENTS, Theme

_DASHES = ((), (3.0, 2.2), (0.1, 1.9), (4.0, 2.0, 0.1, 2.0), (1.2, 2.0))  # In widths of the line.

Accents = tuple[int | None, ...]  # For each leg, that of the key with which it begins.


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
    """Leg n has ink n, going round. With no accents, no colour can be taken for a key's."""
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
