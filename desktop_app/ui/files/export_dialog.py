"""Asks what to export, and where to."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from desktop_app.ui.dialogs.common import ChoiceDialog
from desktop_app.ui.kit.i18n import tr


class Destination(IntEnum):
    FILE = 1
    CLIPBOARD = 2
    ANSWERS_TO_CLIPBOARD = 3


def which_cases(count: int, picked: Sequence[int]) -> tuple[QRadioButton, QRadioButton]:
    every = QRadioButton(tr("All cases ({count:,})", count=count))
    every.setChecked(True)
    one = tr("Only case {number}", number=picked[0] + 1)
    several = tr("Only the {count:,} selected cases", count=len(picked))
    return every, QRadioButton(one if len(picked) == 1 else several)


class ExportDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, case_count: int, picked: Sequence[int]) -> None:
        self.all_cases, self.picked_cases = which_cases(case_count, picked)
        self.with_answers = QCheckBox(tr("Save the answers beside it, as a .out file"))
        super().__init__(
            parent,
            tr("Export judge input"),
            [self.all_cases, self.picked_cases, self.with_answers],
            {
                Destination.FILE: tr("Save to a file…"),
                Destination.CLIPBOARD: tr("Copy input"),
                Destination.ANSWERS_TO_CLIPBOARD: tr("Copy answers"),
            },
        )
