"""Asks what mazes to generate, and adds them as one undo step."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout

from desktop_app.generator.generate import PastLimitsError, Request, generate
from desktop_app.limits import MAX_CASES, MAX_SIDE
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Span
from desktop_app.text import UserError
from desktop_app.ui.dialogs.common import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.kit.widgets import NumberBox, choices
from desktop_app.ui.state.document.case_edits import bring_in, replace_all
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.view import ViewState
from desktop_app.ui.test_data.strong_set import add_strong_set

_MAZES, _STRONG_SET = 1, 2
# It switches the document to a variation with these limits.
Vary = Callable[[Mapping[str, int]], None]


def _side(name: str, promised: Span, value: int) -> NumberBox:
    """Make a box that allows more than the judge does, so that a variation can be offered."""
    return NumberBox(name, promised.least, MAX_SIDE, promised.nearest(value))


class GenerateDialog(ChoiceDialog):
    """It stays open until the mazes are made, so that a request that fails can be changed."""

    def __init__(self, dialogs: Dialogs, document: Document, vary: Vary) -> None:
        self._dialogs, self._document, self._vary = dialogs, document, vary
        self.cases: Sequence[Case] = ()
        promises, maze = document.problem.promises, document.case.maze
        self.rows = _side(tr("Rows"), promises.rows, maze.floor_rows)
        self.columns = _side(tr("Columns"), promises.columns, maze.columns)
        if document.problem.layout.is_square:
            self.columns.setValue(self.rows.value())
            self.rows.valueChanged.connect(self.columns.setValue)
            self.columns.valueChanged.connect(self.rows.setValue)
        self.count = NumberBox(tr("Number of cases"), 1, MAX_CASES, 5)
        self.seed = NumberBox(tr("Seed"), 0, 2**31 - 1, random.randrange(100_000))
        styles = {"corridors": tr("Corridors"), "rooms": tr("Rooms"), "open": tr("Open ground")}
        if document.problem.has_rules:
            styles |= {"most-states": tr("Most states"), "longest-route": tr("Longest route")}
        self.terrain = choices(tr("Style"), {None: tr("Any"), **styles})
        kinds = {None: tr("Some of each"), True: tr("Yes"), False: tr("No")}
        self.solvable = choices(tr("Solvable"), {True: tr("Yes")} if promises.has_route else kinds)
        self.solvable.setEnabled(document.problem.has_rules)
        form = QFormLayout()
        for side, span in ((self.rows, promises.rows), (self.columns, promises.columns)):
            most = span.nearest(MAX_SIDE)
            form.addRow(tr("{side} (up to {most:,})", side=side.accessibleName(), most=most), side)
        for field in (self.count, self.terrain, self.solvable, self.seed):
            form.addRow(field.accessibleName(), field)
        self.replace = QCheckBox(tr("Replace the open cases"))
        self.replace.setChecked(document.is_untouched_example or document.is_blank)
        options = (form, self.replace)
        buttons = {_MAZES: tr("Generate"), _STRONG_SET: tr("A strong set")}
        super().__init__(dialogs.parent, tr("Generate mazes"), options, buttons)
        self.buttons[_STRONG_SET].setToolTip(tr("Of these choices, it takes only the seed."))

    def request(self) -> Request:
        numbers = (self.rows.value(), self.columns.value(), self.count.value(), self.seed.value())
        return Request(*numbers, self.terrain.currentData(), self.solvable.currentData())

    def done(self, result: int) -> None:
        try:
            if result == _MAZES:
                self.cases = self._generated()
        except UserError as error:
            self._dialogs.error(error.message)
        except Cancelled:
            pass
        else:
            super().done(result)

    def _generated(self) -> Sequence[Case]:
        request = self.request()
        try:
            return wait_for(tr("Generating…"), partial(generate, self._document.problem, request))
        except PastLimitsError as error:
            question = tr("{cause}. A variation can have larger limits.", cause=error.message)
        if self._dialogs.choose(question, [tr("Make a variation…")]) is None:
            raise Cancelled
        self._vary({"rows": request.rows, "columns": request.columns, "size": request.rows})
        return self._generated()


def ask_generate(dialogs: Dialogs, document: Document, view: ViewState, vary: Vary) -> None:
    dialog = GenerateDialog(dialogs, document, vary)
    choice, replaces = run_dialog(dialog), dialog.replace.isChecked()
    if choice == _STRONG_SET:
        add_strong_set(document, view, dialog.seed.value(), replaces=replaces)
    elif choice and replaces:
        replace_all(document, Edit.GENERATE, dialog.cases)
    elif choice:
        bring_in(document, Edit.GENERATE, dialog.cases, len(document.entries))
