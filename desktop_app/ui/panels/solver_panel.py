"""The Solve button, and the answer in words."""

import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QProgressBar, QPushButton, QWidget

from desktop_app.search.solve import SearchResult
from desktop_app.text import excerpt
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.jobs import PROGRESS_STEPS
from desktop_app.ui.kit.widgets import Label, column, fixed_font, holding, row
from desktop_app.ui.panels.event_list import EventList
from desktop_app.ui.scenes.solved import verdict
from desktop_app.ui.state.change import What
from desktop_app.ui.state.window_state import WindowState

_LONGEST_WORD, _MOST_LINES = 24, 5


class SolverPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._document, self._solver, self._view = state.document, state.solver, state.view
        self.solve_button = QPushButton(tr("Solve (F5)"))
        self.solve_button.setProperty("look", "primary")
        self.solve_button.clicked.connect(lambda: state.solver.solve())
        self.headline = Label(look="headline", wrap=True)
        self.headline.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.detail = Label(wrap=True)
        self.about_mistake = Label(look="warning", wrap=True)
        self.output = Label(wrap=True)
        self.output.setFont(fixed_font())
        self.output.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._output_box = holding(column(Label(tr("The judge expects"), "muted"), self.output))
        self.effort = Label(look="muted", wrap=True)
        self.events = EventList(state)
        self.live = QCheckBox(tr("Live"))
        self.live.setToolTip(tr("Solve again after every edit"))
        self.live.clicked.connect(lambda checked: state.view.set_live(checked))

        self.progress = QProgressBar(maximum=PROGRESS_STEPS, textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the search"))
        self.cancel_button = QPushButton(tr("Cancel"))
        self.cancel_button.clicked.connect(lambda: state.solver.cancel())
        self._progress_box = holding(row(self.progress, self.cancel_button))
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._show_progress)

        buttons = row(self.solve_button, self.live)
        buttons.setStretch(0, 1)
        verdict = (self.headline, self.detail, self._progress_box, self._output_box)
        self.setLayout(
            column(buttons, *verdict, self.about_mistake, self.effort, self.events, margin=10)
        )
        state.watch(What.SHOWING | What.LIVE, self, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        result = None if self._view.hidden else self._solver.result
        is_running = self._solver.job is not None
        headline, detail = verdict(result) if result else self._unsolved()
        self.live.setChecked(self._view.live)
        self.headline.setText(headline)
        self.detail.show_text(detail)
        prefix = self._document.problem.output.prefix_of(1)  # The judge input below is case 1 too.
        output = prefix + result.search.answer.output if result else ""
        self.output.setText(_shortened(output))
        self._output_box.setVisible(result is not None and not _repeats(headline, output))
        self.about_mistake.show_text(self._about_mistake() if result else "")
        self.effort.show_text(_effort(result.search) if result else "")
        self._progress_box.setVisible(is_running)
        if is_running:
            self._ticker.start()
        else:
            self._ticker.stop()
            self.progress.setValue(0)  # While the bar shows, this would repaint the window at once.

    def _about_mistake(self) -> str:
        if error := self._solver.error:  # A mistake can drive a user's rules into a fault.
            return tr("With this mistake the search fails: {cause}", cause=error)
        return say(self._solver.mistaken.remark) if self._solver.mistaken else ""

    def _unsolved(self) -> tuple[str, str]:
        solver = self._solver
        if not self._document.problem.has_rules:
            return tr("No rules"), tr(
                "Draw, generate and export as usual. To test a program, compare it with another."
            )
        if solver.is_busy:
            return tr("Solving…"), ""
        if not self._document.problem.has_start(self._document.case.maze):
            return tr("No start"), tr("Pick the start among the tiles, and click a cell.")
        if solver.error:
            return tr("Cannot solve"), sentence(solver.error)
        if self._view.hidden:
            return tr("Answer hidden"), ""
        if self._view.live and solver.is_too_heavy_for_live:
            return tr("Not solved"), tr("This maze is too heavy to solve live. Press Solve.")
        return tr("Not solved"), tr("Press Solve.")

    def _show_progress(self) -> None:
        if job := self._solver.job:
            self.progress.setValue(job.progress_steps)
            self.effort.show_text(tr("{states:,} states so far", states=job.progress[0]))


def _repeats(headline: str, output: str) -> bool:
    """Return whether the judge's text is only the number that the headline gives."""
    return re.findall(r"\d+", headline.replace(",", "")) == [output.strip()]


def _shortened(output: str) -> str:
    """Shorten an output. A spelt route has no spaces to wrap at, and would be clipped."""
    lines = output.splitlines()
    if len(lines) > _MOST_LINES:  # More would push the events out of sight.
        lines[_MOST_LINES - 2 : -1] = ["…"]
    return "\n".join(line if " " in line else excerpt(line, _LONGEST_WORD) for line in lines)


def _effort(search: SearchResult) -> str:
    milliseconds = search.seconds * 1000
    return tr(
        "States searched: {states:,}, in {ms:,.1f} ms", states=search.answer.states, ms=milliseconds
    )
