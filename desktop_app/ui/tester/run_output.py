"""What the program printed for the maze on screen, beside the right answer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QSplitter, QWidget

from desktop_app.runner.exit_status import status_in_words
from desktop_app.runner.process import Verdict
from desktop_app.tester.single_run import SingleRun
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.widgets import (
    ButtonRow,
    Label,
    column,
    fixed_font,
    push_button,
    restyle,
    row,
    take_spare_height,
)
from desktop_app.ui.state.change import What
from desktop_app.ui.state.window_state import WindowState

_KEPT_AT_EACH_END = 10_000  # This counts characters. The answer often follows the debug lines.


def _readable(text: str) -> str:
    if len(text) > 2 * _KEPT_AT_EACH_END:
        text = f"{text[:_KEPT_AT_EACH_END]}\n…\n{text[-_KEPT_AT_EACH_END:]}"
    text = text.replace("\r", "").rstrip()
    return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text)


class _Stream(QWidget):
    def __init__(self, name: str, *, wraps: bool = True) -> None:
        super().__init__()
        self.title = Label(name, "muted")
        self.field = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.field.setAccessibleName(name)
        self.field.setFont(fixed_font())
        self.field.setMinimumWidth(30)
        if not wraps:
            self.field.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        take_spare_height(self.field, 30)
        layout = column(self.title, self.field)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.text = ""

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.field.setPlainText(_readable(text))


class RunOutput(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._runs, self._tester, self._view = state.runs, state.tester, state.view
        self.run = push_button(tr("Run on this maze (F8)"), state.runs.run)
        self._watching = state.watching
        self.watch = push_button(tr("Watch my program (F7)"), state.watching.start)
        self.watch.setToolTip(tr("Step through the program's own search on this maze"))
        self.excuse = Label(look="warning", wrap=True)
        self.repeat = QCheckBox(tr("Again as I draw or save"))
        self.repeat.setToolTip(tr("Run again when the maze changes, and when the file is saved"))
        self.repeat.clicked.connect(lambda checked: state.runs.set_repeats(checked))
        self.stop = push_button(tr("Stop"), state.runs.stop)
        self.stop.clicked.connect(lambda: state.watching.stop())
        self.status = Label(wrap=True)
        self.input, self.expected = _Stream(tr("Input"), wraps=False), _Stream(tr("Expected"))
        self.printed, self.errors = _Stream(tr("Printed")), _Stream(tr("Standard error"))
        self._streams = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._streams.setHandleWidth(6)
        self._streams.setProperty("look", "gaps")
        for stream in (self.input, self.expected, self.printed, self.errors):
            self._streams.addWidget(stream)
        self._streams.setSizes([110, 120, 170, 230])
        take_spare_height(self._streams, 50)
        controls = ButtonRow(self.run, self.watch, self.repeat)
        outcome = row(self.status, self.stop)
        outcome.setStretch(0, 1)
        self.setLayout(column(controls, outcome, self.excuse, self._streams, margin=8))
        state.watch(What.RUNS | What.WATCH | What.HIDING, self, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        runs, tester = self._runs, self._tester
        self.run.setEnabled(tester.is_ready)
        self.repeat.setChecked(runs.repeats)
        self.watch.setEnabled(tester.is_ready)
        self.stop.setVisible(runs.is_busy or self._watching.is_busy)
        excuse = None if runs.error else self._watching.excuse
        self.excuse.show_text(sentence(excuse).partition("\n")[0] if excuse else "")
        text, look = self._status()
        self.status.setText(text)
        restyle(self.status, look)
        title = tr("The reference printed") if tester.uses_reference else tr("Expected")
        self.expected.title.setText(title)
        texts = ("", "", "", "")
        if runs.error:
            texts = ("", "", "", sentence(runs.error).partition("\n")[2])
        elif ran := runs.current:
            result = ran.result
            expected = "" if self._view.hidden else result.expected
            texts = (result.input, expected, result.run.output, result.run.errors)
        streams = (self.input, self.expected, self.printed, self.errors)
        for stream, each in zip(streams, texts, strict=True):
            stream.show_text(each)
            # A compiler's messages need the whole width.
            stream.setVisible(stream is self.errors or not runs.error)

    def _status(self) -> tuple[str, str]:
        runs, ran = self._runs, self._runs.current
        if runs.error:
            return sentence(runs.error).partition("\n")[0], "error"
        if self._watching.is_busy:
            return tr("Recording its search…"), "muted"
        if runs.is_running_current:
            return tr("Running…"), "muted"
        if ran and not runs.is_outdated(ran):
            return judged(ran.result)
        if ran:
            text = tr(
                "Older code: {verdict}. Run again to see.",
                verdict=judged(ran.result)[0].rstrip("."),
            )
            return text, "warning"
        if runs.repeats and not self._tester.is_allowed:
            return tr("Nothing runs until you have pressed Run for this program."), "warning"
        return tr("It has not run on this maze yet."), "muted"


def judged(result: SingleRun) -> tuple[str, str]:
    """Return a sentence on the run, and its look."""
    run = result.run
    if result.unjudged:
        ending = f"{say(run.verdict.value)} · " if run.verdict else ""
        return ending + say(result.unjudged), "warning"
    if result.failure is None:
        return "✓ " + tr("Right on this maze"), "good"
    text = f"✗ {say(result.failure.title)}"
    if run.verdict is Verdict.CRASH and run.status:
        text += f" · {say(status_in_words(run.status))}"
    return text, "error"
