"""Solutions against tests, as a Qt model: a row for each test, a column for each solution."""

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor

from desktop_app.judge_package.data_files import Test
from desktop_app.judge_package.run_solutions import ResultTable
from desktop_app.judge_package.solutions import Outcome
from desktop_app.maze.maze import Case
from desktop_app.runner.process import Verdict
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import NO_PARENT, Index, plain_tip

_Role = Qt.ItemDataRole
CODES = {  # Judges write these codes in every language.
    None: "AC",
    Verdict.WRONG: "WA",
    Verdict.TIME: "TLE",
    Verdict.MEMORY: "MLE",
    Verdict.OUTPUT: "OLE",
    Verdict.CRASH: "RE",
}
_TICK_SECONDS = 0.01  # The system counts processor time in ticks of this length.


class TableModel(QAbstractTableModel):
    """The first column names the test."""

    def __init__(self) -> None:
        super().__init__()
        self._table: ResultTable | None = None
        self._rows = 0

    def follow(self, table: ResultTable | None) -> None:
        """The table is filled in by another thread, so its size is read only here."""
        rows = len(table.tests) if table else 0
        if table is not self._table or rows != self._rows:
            self.beginResetModel()
            self._table, self._rows = table, rows
            self.endResetModel()
        elif rows:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, self.columnCount() - 1))

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._rows

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 1 + len(self._table.results) if self._table else 0

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical or not self._table or role != _Role.DisplayRole:
            return super().headerData(section, orientation, role)
        return self._table.results[section - 1].solution.name if section else tr("Test")

    def _outcome(self, index: Index) -> Outcome | None:
        if not (self._table and index.column()):
            return None
        outcomes = self._table.results[index.column() - 1].outcomes
        return outcomes[index.row()] if index.row() < len(outcomes) else None

    def case_at(self, index: Index) -> Case:
        """Return the test's first case that this solution gets wrong, or else its first."""
        assert self._table
        outcome = self._outcome(index)
        return self._table.tests[index.row()].batch[outcome.blamed if outcome else 0].case

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if self._table and index.column() == 0 and role in (_Role.DisplayRole, _Role.ToolTipRole):
            name = _name_of(self._table.tests[index.row()])
            return name if role == _Role.DisplayRole else plain_tip(name)
        if (outcome := self._outcome(index)) is None:
            return None
        if role == _Role.ForegroundRole:
            return QColor(theme.current().error if outcome.verdict else theme.current().good)
        if role == _Role.ToolTipRole:
            return plain_tip(_in_full(outcome))
        return _in_short(outcome) if role == _Role.DisplayRole else None


def _name_of(test: Test) -> str:
    first, count = test.first + 1, len(test.batch)
    if count == 1:
        return test.name or tr("Case {number}", number=first)
    return tr("Cases {first} to {last}", first=first, last=first + count - 1)


def _in_short(outcome: Outcome) -> str:
    seconds, megabytes = outcome.usage
    time = f"{seconds:.2f} s" if seconds >= _TICK_SECONDS else f"<{_TICK_SECONDS} s"
    memory = f"{max(megabytes, 1):,.0f} MB" if megabytes else "– MB"
    return f"{CODES[outcome.verdict]}\n{time}  {memory}"


def _in_full(outcome: Outcome) -> str:
    lines = [say(outcome.verdict.value) if outcome.verdict else tr("Accepted")]
    if not outcome.usage.megabytes:
        lines.append(tr("It was over before its memory could be measured."))
    return "\n".join(lines)
