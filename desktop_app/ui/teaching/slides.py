"""What "on" and "back" mean in a presentation, so that a remote's two keys can drive all of it."""

from desktop_app.ui.view_state import Mode, Pace
from desktop_app.ui.window_state import WindowState

_SHOWS = (Mode.REPLAY, Mode.SEARCH, Mode.COMPARE)


class Slides:
    """If answers are hidden, each case is first a question, and then its answer."""

    def __init__(self, state: WindowState) -> None:
        self._document, self._view = state.document, state.view
        self._timeline, self._solver = state.timeline, state.solver
        self._asks = state.view.hidden
        state.view.set_presenting(True)
        self._solve()

    def end(self) -> None:
        self._ask_again()
        self._view.set_presenting(False)

    def on(self) -> None:
        if self._view.mode in _SHOWS and self._timeline.time < self._timeline.end:
            self._timeline.step_on()
        elif self._view.mode is Mode.EDIT and self._view.hidden:
            self._view.set_hidden(False)
        else:
            self.browse(1)

    def back(self) -> None:
        if self._view.mode in _SHOWS and self._timeline.time > 0:
            self._timeline.step_back()
        elif self._view.mode is Mode.EDIT and self._asks and not self._view.hidden:
            self._view.set_hidden(True)
        elif self.browse(-1) and self._view.mode in _SHOWS:
            self._timeline.seek(self._timeline.end)

    def browse(self, by: int) -> bool:
        """Gives whether there is such a case."""
        index = self._document.index + by
        if not 0 <= index < len(self._document.entries):
            return False
        self._ask_again()
        self._document.select(index)
        self._solve()
        return True

    def hide_or_show(self) -> None:
        self._asks = not self._view.hidden
        self._view.set_hidden(self._asks)

    def next_pace(self) -> None:
        paces = list(Pace)
        self._view.set_pace(paces[(paces.index(self._view.pace) + 1) % len(paces)])

    def _ask_again(self) -> None:
        if self._asks and self._view.mode is Mode.EDIT:
            self._view.set_hidden(True)

    def _solve(self) -> None:
        """There is no Solve button here, for when that is not live."""
        if not (self._solver.result or self._solver.is_busy):
            self._solver.solve()
