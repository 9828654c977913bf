"""The panel for testing a program: choose it, run it, and read what broke it."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QFrame, QPlainTextEdit, QProgressBar, QWidget

from desktop_app.formats.judge_input.write import write_input
from desktop_app.tester import summary
from desktop_app.tester.report import Report
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.prose import Prose, without_backticks
from desktop_app.ui.kit.widgets import (
    STRETCH,
    ButtonRow,
    Label,
    column,
    fixed_font,
    push_button,
    restyle,
    take_spare_height,
)
from desktop_app.ui.panels.side_pane import offer_line
from desktop_app.ui.state.change import What
from desktop_app.ui.state.document.case_edits import bring_in
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.view import Pane
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.tester.limits_dialog import ask_limits
from desktop_app.ui.tester.program_chooser import ProgramChooser


class ProgramPanel(QWidget):
    code_wanted = Signal(Pane)

    def __init__(self, state: WindowState, dialogs: Dialogs) -> None:
        super().__init__()
        self._document, self._tester = state.document, state.tester
        self._program, self._watching = state.program, state.watching
        self.problem = Label(look="heading", wrap=True)
        hint = tr(
            "Give a C, C++, Java, JavaScript or Python source, or an executable. "
            "It runs on this computer."
        )
        self.program = ProgramChooser(state.program, dialogs, hint)
        self.against = QCheckBox(tr("Against a reference"))
        self.against.clicked.connect(self._tester.use_reference)
        hint = tr("Give an accepted program, or a brute force.")
        self.reference = ProgramChooser(state.reference, dialogs, hint)
        show_code = partial(self.code_wanted.emit, Pane.CODE)
        self.program.code_wanted.connect(show_code)
        self.reference.code_wanted.connect(partial(self.code_wanted.emit, Pane.REFERENCE))
        self.settings = push_button(
            tr("Limits and compiler…"), partial(ask_limits, dialogs, state.program)
        )
        self.run = push_button("", self._run_or_stop)
        self.run.setProperty("look", "primary")
        self.run.setToolTip(tr("Look for a maze that breaks the program (Ctrl+F9)"))
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the test"))
        self.news = Label(wrap=True)
        self.headline, self.remarks = Label(look="verdict", wrap=True), Label(wrap=True)
        self.cause, self._lead = Prose(), QFrame()
        self._lead.setProperty("look", "lead")
        self._lead.setLayout(column(self.cause, margin=8))
        self.watch = push_button(tr("Watch my program"), state.watching.show_failure)
        self.watch.setToolTip(tr("Step through the program's own search on the failing maze"))
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)  # A caret must line up.
        self.details.setAccessibleName(tr("Details of the test"))
        self.details.setFont(fixed_font())
        take_spare_height(self.details, 80)
        self.compare = push_button(tr("Compare the two searches"), self._tester.compare_searches)
        self.line = push_button("", show_code)
        self.keep = push_button(tr("Keep as a case"), self._keep)
        self.copy = push_button(tr("Copy input"), self._copy)
        show = push_button(tr("Show"), self._tester.show_failure)
        self._failure_buttons = ButtonRow(show, self.keep, self.copy)
        self.setLayout(
            column(
                *(self.problem, self.program, self.against, self.reference),
                *(ButtonRow(self.run, self.settings), self.progress),
                *(self.news, self.headline, self._lead, self.watch, self.remarks),
                *(self.compare, self.line, self._failure_buttons, self.details, STRETCH),
                margin=10,
            )
        )
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._show_outcome)
        state.watch(What.TEST | What.PROGRAM, self, self._refresh)
        self._refresh()

    def _run_or_stop(self) -> None:
        if self._tester.job:
            self._tester.stop()
        else:
            self._tester.start()

    def _refresh(self) -> None:
        tester, source = self._tester, self._program.source
        is_running = tester.job is not None
        self.problem.setText(tr("Testing for {problem}", problem=self._document.problem.name))
        self.program.refresh()
        self.reference.refresh()
        self.reference.setVisible(tester.uses_reference)
        self.against.setChecked(tester.uses_reference)
        self.against.setEnabled(self._document.problem.has_rules)
        self.run.setText(tr("Stop") if is_running else tr("Run tests"))
        self.run.setEnabled(is_running or tester.is_ready)
        self.settings.setEnabled(source is not None)
        has_model = bool(tester.failing_cases() and tester.report and tester.report.mistake)
        self.watch.setVisible(self._watching.of_failure is not None)
        self.compare.setVisible(has_model and not self._watching.of_failure)
        offer_line(self.line, tester.faulty_line)
        self.progress.setVisible(is_running)
        self._failure_buttons.setVisible(bool(tester.failing_cases()))
        if is_running:
            self._ticker.start()
        else:
            self._ticker.stop()
        self._show_outcome()

    def _show_outcome(self) -> None:
        tester, report = self._tester, self._tester.report
        headline, look, remarks, details = "", "verdict", "", ""
        lead = None
        if tester.error:
            headline = tr("Cannot test")
            remarks, _, details = sentence(tester.error).partition("\n")
        elif report and tester.job and not report.failure:
            headline, remarks = say(report.stage), say(summary.progress(report))
        elif report and tester.job:
            headline, look = _verdict(report)
            stop = [] if report.is_shrunk else [summary.progress(report)]
            remarks = "\n".join(map(say, (report.stage, *stop)))
        elif report:
            (headline, look), details = _verdict(report), _details(report)
            lead = next((each.text for each in summary.causes(report)), None)
            others = (each for each in summary.remarks(report) if each != lead)
            remarks = "\n".join(f"• {without_backticks(say(each))}" for each in others)
        self._show_news()
        restyle(self.headline, "outdated" if tester.is_outdated else look)
        self.headline.show_text(headline)
        self.cause.show_text(say(lead) if lead else "")
        self._lead.setVisible(lead is not None)
        self.remarks.show_text(remarks)
        if details != self.details.toPlainText():
            self.details.setPlainText(details)
        self.details.setVisible(bool(details))

    def _show_news(self) -> None:
        """Say above the verdict what has changed since the one before."""
        text, look, report = "", "good", self._tester.report
        if self._tester.is_outdated:
            text, look = (
                tr("This verdict is on older code or settings. Run the tests again."),
                "warning",
            )
        elif report and report.passes_last_failure:
            text = "✓ " + tr("The last failing maze now passes.")
        restyle(self.news, look)
        self.news.show_text(text)

    def _input(self) -> str:
        return write_input(self._document.problem, self._tester.failing_cases()).decode("ascii")

    def _keep(self) -> None:
        cases = self._tester.named_failing_cases()
        bring_in(self._document, Edit.KEEP_CASE, cases, len(self._document.entries))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._input())


def _details(report: Report) -> str:
    """Return what the sanitizer said. The outputs are under the code."""
    if not report.undefined:
        return ""
    return tr("The compiler's checks") + ":\n" + summary.shortened(report.undefined.report.strip())


def _verdict(report: Report) -> tuple[str, str]:
    """Return the headline and its look. A mark helps those who cannot tell red from green."""
    text = say(summary.headline(report))
    if report.failure:
        return f"✗ {text}", "failed"
    if report.stopped:
        return text, "verdict"
    return (f"! {text}", "doubtful") if summary.has_warning(report) else (f"✓ {text}", "passed")
