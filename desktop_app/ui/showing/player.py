"""A game in the window: its scene, and what to tell the player."""

from PySide6.QtWidgets import QWidget

from desktop_app.maze.maze import Cell
from desktop_app.maze.tiles import Tile
from desktop_app.rules.mechanic import Move
from desktop_app.rules.rules import State
from desktop_app.search.game import Game
from desktop_app.search.solve import Solution
from desktop_app.text import Message
from desktop_app.ui.drawing.scene import Scene, Walker
from desktop_app.ui.i18n import tr
from desktop_app.ui.worker import wait_for

_ADVICE = {
    Move.UP: Message("go up"),
    Move.DOWN: Message("go down"),
    Move.LEFT: Message("go left"),
    Move.RIGHT: Message("go right"),
    Move.WAIT: Message("wait"),
    Move.SWITCH: Message("switch"),
}


def _advice(deadline: int | None) -> Message:
    if deadline is None:
        return Message("walk with the arrow keys")
    return Message("walk with the arrow keys, and arrive before minute {t}", t=deadline)


class Player:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        maze, route = solution.case.maze, solution.route
        start = route.state_at(0) if route else State(next(maze.find(Tile.START)))
        self.game = Game(solution.record.rules, maze, start)
        self._remark: Message | None = None
        self._hinted: tuple[Cell, ...] = ()

    def move(self, move: Move) -> None:
        if not self.game.has_arrived:
            blocked = self.game.move(move)
            self._remark, self._hinted = blocked.reason if blocked else None, ()

    def undo(self) -> None:
        self.game.undo()
        self._remark, self._hinted = None, ()

    def hint(self, parent: QWidget) -> None:
        game = self.game
        if game.has_arrived:
            return
        hint = wait_for(parent, tr("Solving…"), game.hint)
        if hint is None:
            self._remark = Message("there is no route from here")
            return
        left = self._solution.problem.unit.duration(hint.minutes_left)
        self._remark = Message("hint: {move} ({left} to go)", move=_ADVICE[hint.move], left=left)
        after = game.rules.step(game.maze, game.position.state, hint.move)
        self._hinted = (after.cell,) if isinstance(after, State) else ()

    def scene(self) -> Scene:
        cell, mode = self.game.position.state
        return Scene(
            self.game.maze, self.game.rules, mode, walker=Walker(*cell), marks=self._hinted
        )

    def score(self) -> Message:
        (_, mode), minute = self.game.position
        route, duration = self._solution.route, self._solution.problem.unit.duration
        best = route.steps if route else Message("no route")
        score = Message("{walked} (best: {best})", walked=duration(minute), best=best)
        return self.game.rules.with_mode(score, mode)

    def remark(self) -> Message:
        minute, deadline = self.game.position.minute, self._solution.case.deadline
        is_late = deadline is not None and minute >= deadline
        if not self.game.has_arrived:
            plain = Message("time is up") if is_late else _advice(deadline)
            return self._remark or plain
        if is_late:
            return Message("you arrived, but not before minute {t}", t=deadline)
        if self._solution.route and minute == self._solution.route.steps:
            return Message("you arrived by a shortest route")
        return Message("you arrived; there is a shorter route")
