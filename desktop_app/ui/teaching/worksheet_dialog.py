"""Asks which cases go on a worksheet, and writes it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.formats.atomic_files import write_file
from desktop_app.text import Message
from desktop_app.ui.dialogs.common import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.files.exporter import which_cases
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.theme import LIGHT, PRINT
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.teaching.worksheet import worksheet


class WorksheetDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, case_count: int, picked: Sequence[int]) -> None:
        self.all_cases, self.picked_cases = which_cases(case_count, picked)
        self.for_print = QCheckBox(tr("For print: pale walls, a black route"))
        self.for_print.setChecked(True)
        self.names = QCheckBox(tr("The cases' names, which may give answers away"))
        options = [self.all_cases, self.picked_cases, self.for_print, self.names]
        super().__init__(parent, tr("Export a worksheet"), options, {1: tr("Save PDF…")})


def export_worksheet(state: WindowState, dialogs: Dialogs, picked: Sequence[int]) -> None:
    document = state.document
    document.settle()
    problem, every = document.problem, document.snapshot()
    dialog = WorksheetDialog(dialogs.parent, len(every), picked)
    if not run_dialog(dialog):
        return
    cases = every if dialog.all_cases.isChecked() else [every[index] for index in picked]
    if not dialog.names.isChecked():
        cases = [replace(case, name="") for case in cases]
    theme = PRINT if dialog.for_print.isChecked() else LIGHT
    data = wait_for(tr("Exporting…"), lambda progress: worksheet(problem, cases, theme, progress))
    name = f"{Path(document.origin.name).stem or problem.id}.pdf"
    if path := dialogs.file_ending_in(".pdf", tr("Export a worksheet"), name, "*.pdf"):
        write_file(path, data)
        state.view.confirm(Message("Exported {names}", names=path.name))
