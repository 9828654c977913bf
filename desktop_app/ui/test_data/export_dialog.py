"""The one dialog that exports test data, as a judge's package or as a plain test set."""

from math import ceil

from PySide6.QtWidgets import QFormLayout, QWidget

from desktop_app.exporting.judge_limits import HYDRO_FILES
from desktop_app.judge_package.writers import JUDGES
from desktop_app.limits import MAX_CASES
from desktop_app.ui.dialogs.common import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.widgets import STRETCH, Label, NumberBox, choices, column
from desktop_app.ui.state.view import Pane
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.test_data.write_data import write_package, write_test_set

_EXPORT, _SOLUTIONS = 1, 2
_USUAL_STRONG = 90  # A strong set seldom has more cases.


def _formats() -> dict[str, str]:
    """A package's key is its judge's in `JUDGES`."""
    return {
        "kattis": tr("A package for Kattis and DOMjudge"),
        "hydro": tr("A package for Hydro and HUSTOJ"),
        "luogu": tr("A package for Luogu"),
        "zip": tr("Tests only: a zip for Luogu, Hydro and QDUOJ"),
        "folder": tr("Tests only: a folder for online-judge-tools"),
    }


class ExportDataDialog(ChoiceDialog):
    def __init__(self, parent: QWidget, state: WindowState) -> None:
        document, problem = state.document, state.document.problem
        self._solutions = tuple(path.name for path in state.solutions.intents)
        self._count = len(document.entries)
        self._is_one_case = problem.layout.is_one_case
        self.format = choices(tr("Format"), _formats())
        own = tr("The open cases ({count:,})", count=len(document.entries))
        self.is_strong = choices(tr("Tests"), {False: own, True: tr("A strong set")})
        self.is_strong.setCurrentIndex(document.is_untouched_example or document.is_blank)
        self.seed = NumberBox(tr("Seed"), 0, 2**31 - 1)
        most = problem.promises.most_cases or MAX_CASES
        self.per_file = NumberBox(tr("Cases in each file"), 1, most)
        self.about = Label(wrap=True)
        self._form = QFormLayout()
        for field in (self.format, self.is_strong, self.seed, self.per_file):
            self._form.addRow(field.accessibleName(), field)
        buttons = {_EXPORT: tr("Export…"), _SOLUTIONS: tr("Solutions…")}
        options = column(self._form, self.about, STRETCH)
        super().__init__(parent, tr("Export test data"), [options], buttons)
        self.format.currentIndexChanged.connect(self._show_what_applies)
        self.is_strong.currentIndexChanged.connect(self._show_what_applies)
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        is_package = self.format.currentData() in JUDGES
        self._form.setRowVisible(self.seed, self.is_strong.currentData())
        self._form.setRowVisible(self.per_file, not (is_package or self._is_one_case))
        if self.format.currentData() == "zip" and not self._is_one_case:
            self._keep_under_hydro_cap()
        self.buttons[_SOLUTIONS].setVisible(is_package)
        if not is_package:
            about = tr("Only inputs and answers, with no statement or checker.")
        elif self._solutions:
            about = tr("These are run, and filed by their verdicts: {names}", names=self._solutions)
        else:
            about = tr("No solutions are added. Kattis needs a right one.")
        self.about.setText(about)
        self.adjustSize()

    def _keep_under_hydro_cap(self) -> None:
        """Each test is two files, so many cases must share them."""
        count = _USUAL_STRONG if self.is_strong.currentData() else self._count
        self.per_file.setValue(max(self.per_file.value(), ceil(count / (HYDRO_FILES // 2))))


def export_test_data(state: WindowState, dialogs: Dialogs) -> None:
    state.document.settle()
    dialog = ExportDataDialog(dialogs.parent, state)
    choice = run_dialog(dialog)
    if choice == _SOLUTIONS:
        state.view.open_pane(Pane.SOLUTIONS)
    elif choice:
        seed = dialog.seed.value() if dialog.is_strong.currentData() else None
        if (chosen := dialog.format.currentData()) in JUDGES:
            write_package(state, dialogs, chosen, seed)
        else:
            write_test_set(state, dialogs, seed, dialog.per_file.value(), as_zip=chosen == "zip")
