"""The problem's file, beside the maze."""

from PySide6.QtCore import QSignalBlocker

from desktop_app.problems.catalogue import is_shipped
from desktop_app.ui.kit.i18n import sentence, tr
from desktop_app.ui.kit.widgets import ButtonRow, push_button
from desktop_app.ui.new_problem.ticks import Ticks
from desktop_app.ui.panels.side_pane import SidePane, offer_line
from desktop_app.ui.state.change import What
from desktop_app.ui.state.view import Pane
from desktop_app.ui.state.window_state import WindowState


class RulesPane(SidePane):
    def __init__(self, state: WindowState) -> None:
        super().__init__(state.view, tr("The problem's file"))
        self._state, self._rules = state, state.rules
        self.title.setText(tr("Rules"))
        self.field.highlighter.set_language("toml")
        self.field.setLineWrapMode(self.field.LineWrapMode.WidgetWidth)
        self.force = push_button("", lambda: state.rules.take(despite_losses=True))
        self.line = push_button("", self._go_to_fault)
        self.discard = push_button(tr("Back to the rules in use"), state.rules.discard)
        self.ticks = Ticks()
        self.add_below(self.ticks)
        self.add_below(ButtonRow(self.force, self.line, self.discard))
        self.field.textChanged.connect(self._take_text)
        state.watch(What.RULES | What.RESULT, self, self._refresh)
        self._refresh()

    def _take_text(self) -> None:
        """Take the user's edit. Highlighting also emits textChanged, and a closed pane is stale."""
        if self.view.pane is Pane.RULES and (text := self.field.toPlainText()) != self._rules.text:
            self._rules.type(text)

    def _go_to_fault(self) -> None:
        self.field.go_to_mark()
        self.field.setFocus()

    def _refresh(self) -> None:
        if self.view.pane is not Pane.RULES:
            return
        rules = self._rules
        with QSignalBlocker(self.field):
            self.field.show_text(rules.text)
        line = (
            rules.faulty_line if rules.unsaved_rules is not None else self._state.solver.faulty_line
        )
        self.field.mark(line)
        offer_line(self.line, line)
        self.force.setText(tr("Apply anyway") if rules.losses else tr("Apply"))
        self.force.setVisible(self._is_unapplied and not rules.fault)
        self.discard.setVisible(self._is_unapplied or bool(rules.fault))
        text, look = self._remark()
        self.tell(text, look)
        self.ticks.show_outcomes(() if text else rules.outcomes or ())

    @property
    def _is_unapplied(self) -> bool:
        return self._rules.unsaved_rules is not None and not self._rules.is_pending

    def _remark(self) -> tuple[str, str]:
        rules, solver = self._rules, self._state.solver
        if rules.fault:
            return sentence(rules.fault.message), "error"
        if rules.losses:
            return tr("Not applied, as the mazes would lose: {lost}.", lost=rules.losses), "warning"
        if self._is_unapplied:
            return tr("The mazes are not using these rules."), "warning"
        if solver.faulty_line and solver.error:
            return sentence(solver.error), "error"
        if is_shipped(self._state.document.problem):
            return tr("Your first change makes this a problem of your own."), "muted"
        return "" if rules.outcomes else tr("It is saved as you type."), "muted"
