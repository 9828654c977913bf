"""The card above a watched search: the verdict on this maze, and the sentence that explains it."""

from PySide6.QtWidgets import QCheckBox, QFrame

from desktop_app.text import excerpt
from desktop_app.ui.kit.i18n import sentence, tr
from desktop_app.ui.kit.prose import Prose
from desktop_app.ui.kit.scrolling import SnugScrolling
from desktop_app.ui.kit.widgets import (
    CloseButton,
    Label,
    column,
    holding,
    push_button,
    restyle,
    row,
)
from desktop_app.ui.scenes.watched import WatchShown
from desktop_app.ui.scenes.wording import numbers_in_words
from desktop_app.ui.state.change import What
from desktop_app.ui.state.view import View
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.tester.run_output import judged

_LONGEST_OUTPUT = 24
_CAUSE_SCALE = 1.15


class WatchCard(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.setProperty("look", "card")
        self.verdict, self.cause = Label(wrap=True), Prose(_CAUSE_SCALE)
        self.more, self.note = Prose(), Label(look="warning", wrap=True)
        self.numbers = Label(look="muted")
        self.routes = QCheckBox(tr("Routes"))
        self.routes.setToolTip(tr("Show the true route, and the one that the program believed in"))
        self.routes.clicked.connect(lambda checked: state.view.show_routes(checked))
        self.back = push_button(tr("Go to that move"), state.timeline.go_to_decisive_step)
        self.again = push_button(tr("Watch again (F7)"), state.watching.start)
        self.leave = CloseButton(tr("Stop watching (Esc)"), lambda: state.view.switch_to(View.EDIT))
        heading = row(self.verdict, self.numbers, self.routes, self.back, self.again, self.leave)
        heading.setStretch(0, 1)
        heading.setSpacing(10)
        words = SnugScrolling(holding(column(self.cause, self.more)))
        layout = column(heading, words, self.note)
        layout.setContentsMargins(12, 6, 8, 8)
        layout.setSpacing(4)
        self.setLayout(layout)
        state.watch(What.VIEW | What.WATCH | What.RUNS | What.PROGRAM, self, self._refresh)
        state.watch(What.TIME, self, self._show_place)
        self._refresh()

    def _refresh(self) -> None:
        view, watching = self._state.view, self._state.watching
        if (shown := view.watched) is None:
            return
        text, look = self._verdict()
        self.verdict.setText(text)
        numbers = numbers_in_words(self._state.document.problem, shown.watched.case)
        self.numbers.show_text(", ".join(numbers))
        restyle(self.verdict, look)
        causes = [sentence(each.text) for each in shown.watched.causes]
        self.cause.show_text("".join(causes[:1]))
        hint = tr(
            "Step with PgDown and PgUp, or click a cell to see where it was queued or refused."
        )
        self.more.show_text("\n".join(causes[1:]) if causes else hint)
        self.note.show_text(self._note(shown))
        self.routes.setChecked(view.shows_routes)
        self.back.setVisible(shown.decisive_step is not None)
        self.again.setVisible(watching.is_outdated)
        self.again.setEnabled(not watching.is_busy)
        self._show_place()

    def _show_place(self) -> None:
        """The sentence is lit while its move is the one on screen."""
        if shown := self._state.view.watched:
            is_there = shown.decisive_step == self._state.timeline.substep
            restyle(self, "lit card" if is_there else "card")

    def _verdict(self) -> tuple[str, str]:
        runs, ran = self._state.runs, self._state.runs.current
        is_other_run = runs.follows_other_cases or self._state.watching.is_outdated
        if ran is None or runs.is_outdated(ran) or is_other_run:
            return tr("Your program's search"), "heading"
        result = ran.result
        text, look = judged(result)
        printed, right = (
            excerpt(" ".join(each.split()), _LONGEST_OUTPUT)
            for each in (result.answer, result.right_answer)
        )
        if result.failure and printed and printed != right:
            outputs = tr("printed {printed}, expected {right}", printed=printed, right=right)
            text = f"{text} · {outputs}"
        return text, f"bold {look}"

    def _note(self, shown: WatchShown) -> str:
        notes = []
        if self._state.watching.is_outdated:
            notes.append(tr("This search is of older code or settings, so no line is lit."))
        if self._state.runs.follows_other_cases:
            notes.append(
                tr("This is the last case on its own. The test failed only after earlier cases.")
            )
        if shown.search.is_cut_short:
            count = len(shown.steps)
            notes.append(tr("The record was cut short after {count:,} steps.", count=count))
        return " ".join(notes)
