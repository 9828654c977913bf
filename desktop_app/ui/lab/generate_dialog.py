"""Asks what mazes to generate, and adds them as one undo step."""

import random

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from desktop_app.lab.generate import Request, generate
from desktop_app.limits import MAX_CASES, MAX_SIDE
from desktop_app.ui.dialogs import ChoiceDialog, run_dialog
from desktop_app.ui.document.document import Document
from desktop_app.ui.editing.cases import bring_in
from desktop_app.ui.i18n import tr
from desktop_app.ui.widgets import NumberBox
from desktop_app.ui.worker import wait_for


def _choices(name: str, values: dict[str, object]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    for text, value in values.items():
        box.addItem(text, value)
    return box


class GenerateDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        promises, maze = document.problem.promises, document.case.maze
        sides = promises.smallest_side, promises.largest_side or MAX_SIDE
        self.rows = NumberBox(tr("Rows"), *sides, maze.rows)
        self.columns = NumberBox(tr("Columns"), *sides, maze.columns)
        self.count = NumberBox(tr("Number of cases"), 1, MAX_CASES, 5)
        self.seed = NumberBox(tr("Seed"), 0, 2**31 - 1, random.randrange(100_000))
        styles = {tr("Corridors"): "corridors", tr("Rooms"): "rooms", tr("Open ground"): "open"}
        self.terrain = _choices(tr("Style"), {tr("Any"): None, **styles})
        kinds = {tr("Some of each"): None, tr("Yes"): True, tr("No"): False}
        self.solvable = _choices(
            tr("Solvable"), {tr("Yes"): True} if promises.has_route else {**kinds}
        )
        form = QFormLayout()
        for field in (self.rows, self.columns, self.count, self.terrain, self.solvable, self.seed):
            form.addRow(field.accessibleName(), field)
        self.replace = QCheckBox(tr("Replace the open cases"))
        self.replace.setChecked(document.is_untouched_example or document.is_blank)
        super().__init__(parent, tr("Generate mazes"), [form, self.replace], {1: tr("Generate")})

    def request(self) -> Request:
        numbers = (self.rows.value(), self.columns.value(), self.count.value(), self.seed.value())
        return Request(*numbers, self.terrain.currentData(), self.solvable.currentData())


def ask_generate(parent: QWidget, document: Document) -> None:
    dialog = GenerateDialog(parent, document)
    if run_dialog(dialog):
        problem, request = document.problem, dialog.request()
        cases = wait_for(
            parent, tr("Generating…"), lambda report: generate(problem, request, report)
        )
        if dialog.replace.isChecked():
            document.replace_cases(tr("Generate mazes"), range(len(document.cases)), cases, 0)
        else:
            bring_in(document, tr("Generate mazes"), cases, len(document.cases))
