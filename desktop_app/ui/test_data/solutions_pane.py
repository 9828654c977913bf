"""The pane beside the maze that runs a setter's solutions on the open cases."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QHeaderView, QLayout, QProgressBar, QTableView, QWidget

from desktop_app.judge_package.solutions import Intent, SolutionResult
from desktop_app.text import Message
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import (
    ButtonRow,
    CloseButton,
    Label,
    Refilled,
    choices,
    column,
    push_button,
    row,
    take_spare_height,
)
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.test_data.table_model import CODES, TableModel
from desktop_app.ui.tester.program_chooser import program_filters

_LONGEST_REMARK = 400
_NAME_WIDTH = 150


class SolutionsPane(QWidget):
    def __init__(self, state: WindowState, dialogs: Dialogs) -> None:
        super().__init__()
        self._solutions, self._dialogs = state.solutions, dialogs
        close = CloseButton(tr("Close"), lambda: state.view.open_pane(None))
        heading = row(Label(tr("Solutions against tests"), "heading"), None, close)
        self.programs, self.find_buttons = Refilled(), Refilled()
        self.add = push_button(tr("Add programs…"), self._add)
        self.run = push_button("", self._run_or_stop)
        self.run.setProperty("look", "primary")
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the test"))
        self.remarks, self.warnings = Label(wrap=True), Label(look="warning", wrap=True)
        self.model, self.table = TableModel(), QTableView()
        self._set_up_table()
        controls = (self.programs, ButtonRow(self.add, self.run), self.progress)
        findings = (self.warnings, self.find_buttons, self.remarks)
        self.setLayout(column(heading, *controls, *findings, self.table, margin=8))
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(lambda: self.model.follow(self._solutions.table))
        state.changed.connect(self._follow)
        self._refresh()

    def _set_up_table(self) -> None:
        table, metrics = self.table, self.fontMetrics()
        table.setModel(self.model)
        table.setAccessibleName(tr("Solutions against tests"))
        table.setTabKeyNavigation(False)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.horizontalHeader().setDefaultSectionSize(
            metrics.horizontalAdvance("<0.01 s  100 MB") + 12
        )
        table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(2 * metrics.lineSpacing() + 6)
        table.selectionModel().currentChanged.connect(self._show)
        table.clicked.connect(self._show)
        self.model.modelReset.connect(lambda: table.setColumnWidth(0, _NAME_WIDTH))
        take_spare_height(table, 120)

    def _show(self, index: QModelIndex) -> None:
        if index.isValid():
            self._solutions.show(self.model.case_at(index))

    def _add(self) -> None:
        if paths := self._dialogs.files_to_open(tr("Add programs"), program_filters()):
            self._solutions.add(paths)

    def _run_or_stop(self) -> None:
        if self._solutions.is_busy:
            self._solutions.stop()
        else:
            self._solutions.run()

    def _follow(self, change: Change) -> None:
        if change.touches(What.SOLUTIONS):
            self._refresh()
        elif change.touches(What.HISTORY | What.PANELS) and self._solutions.table:
            self.remarks.show_text("\n".join(map(say, self._remarks())))

    def _refresh(self) -> None:
        solutions = self._solutions
        results = solutions.table.results if solutions.table and not solutions.is_busy else ()
        fared = dict(zip(solutions.intents, results, strict=False))
        programs = (
            self._program(path, own, fared.get(path)) for path, own in solutions.intents.items()
        )
        self.programs.fill(column(*programs))
        self.run.setText(tr("Stop") if solutions.is_busy else tr("Run all"))
        self.run.setEnabled(bool(solutions.intents))
        self.progress.setVisible(solutions.is_busy)
        self.model.follow(solutions.table)
        if solutions.found and not solutions.is_busy:
            self.table.scrollToBottom()
        told = filter(None, (solutions.remark, *(each.surprise for each in results)))
        self.warnings.show_text("\n".join(_shortened(each) for each in told))
        self.remarks.show_text("\n".join(map(say, self._remarks())))
        buttons = (
            push_button(
                tr("Find a case that stops {name}", name=each.solution.name).replace("&", "&&"),
                partial(solutions.find_counterexample, each),
            )
            for each in results
            if each.gets_through
        )
        self.find_buttons.fill(column(*buttons))
        if solutions.is_busy:
            self._ticker.start()
        else:
            self._ticker.stop()

    def _remarks(self) -> list[Message]:
        solutions, table = self._solutions, self._solutions.table
        if not solutions.intents:
            text = Message(
                "Add programs that are meant to be right, wrong or too slow. "
                "They run on this computer, on the open cases."
            )
            return [text]
        if solutions.target:
            return [Message("Looking for a case that stops {name}…", name=solutions.target.name)]
        if solutions.is_stale:
            return [Message("The cases have changed since this run.")]
        limits = table.allowance.reason if table and table.allowance else None
        return [*filter(None, (solutions.found, limits))]

    def _program(self, path: Path, intent: Intent, result: SolutionResult | None) -> QLayout:
        name, intents = Label(path.name, wrap=True), list(Intent)
        texts = {each.name: say(each.value) for each in intents}
        meant = choices(tr("What {name} is meant to be", name=path.name), texts)
        meant.setCurrentIndex(intents.index(intent))
        meant.activated.connect(lambda index: self._solutions.set_intent(path, intents[index]))
        remove = CloseButton(tr("Remove"), partial(self._solutions.remove, path))
        line = row(name, _verdict_of(result), meant, remove)
        line.setStretch(0, 1)
        return line


def _verdict_of(result: SolutionResult | None) -> Label:
    if result is None or not result.is_done or result.error:
        return Label()
    if result.verdict is None:
        return Label(CODES[None], "good")
    failed = [number for number, each in enumerate(result.outcomes, 1) if each.verdict]
    text = tr("{verdict} on test {number}", verdict=CODES[result.verdict], number=failed[0])
    return Label(text, "error")


def _shortened(message: Message) -> str:
    text = say(message)
    return text if len(text) <= _LONGEST_REMARK else text[:_LONGEST_REMARK] + "…"
