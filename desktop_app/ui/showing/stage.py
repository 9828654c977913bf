"""Decides what is shown: the maze being edited, its replay, its search, or a game."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.lab.mistakes import Mistake
from desktop_app.maze.maze import Case
from desktop_app.search.solve import Solution
from desktop_app.ui.document.document import Document
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.drawing.sheet import Layers
from desktop_app.ui.showing.player import Player
from desktop_app.ui.showing.scenes import SceneMaker, Scenes
from desktop_app.ui.showing.timeline import Timeline
from desktop_app.ui.solving.solved import Solved, solve_to_show
from desktop_app.ui.solving.solver import Solver


class Show(Enum):
    EDIT = "edit"
    REPLAY = "replay"
    SEARCH = "search"
    PLAY = "play"


class Stage(QObject):
    changed = Signal()  # The scene.
    choices_changed = Signal()  # The show, the layers switch or the hiding switch.

    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document)
        self._document, self._solver = document, solver
        self.show = Show.EDIT
        self.layered = self.every_layer = self.hidden = False
        self._hidden_before_play = False
        self.timeline = Timeline(self)
        self.scenes: Scenes | None = None  # Of the case as it is now, once it is solved.
        self.player: Player | None = None
        self.guest: Solved | None = None  # A maze not in the document, shown in place of its own.
        self.mistake: Mistake | None = None  # Whose search `scenes` holds, if not the right one.
        self._highlighted: range | None = None
        self._revision = document.revision
        self.timeline.moved.connect(self.changed)
        solver.changed.connect(self._follow_solver)
        self._follow_solver()

    @property
    def solved(self) -> Solved | None:
        return self.guest or self._solver.solved

    def scene(self) -> Scene:
        if self.player:
            return self.player.scene()
        if self.scenes and not self.hidden:
            return self._maker(self.scenes)(None)
        return Scene(self._document.case.maze, self._document.problem.rules)

    def layers(self) -> Layers | None:
        if self.scenes is None or self.hidden:
            return None
        return self.scenes.layers(self._maker(self.scenes), every=self.every_layer)

    def _maker(self, scenes: Scenes) -> SceneMaker:
        if self.show is Show.REPLAY:
            return partial(scenes.replay, self.timeline.time)
        if self.show is Show.SEARCH and scenes.can_look_into_search:
            return partial(scenes.search, int(self.timeline.time))
        return partial(scenes.answer, self._highlighted)

    def choose(self, show: Show) -> None:
        self._document.settle()
        self._enter(show)
        self._solve_if_needed()
        self._begin_show(self.solved)
        self._start_timeline()

    def show_mistake(self, mistake: Mistake, solution: Solution) -> None:
        self._begin_show(Solved(self._revision, solution, None, None), mistake)
        self._start_timeline()

    def show_guest(self, case: Case) -> None:
        self._document.settle()
        self.guest = solve_to_show(self._revision, self._document.problem, case)
        self.choose(Show.EDIT)
        self.set_hidden(False)

    def dismiss_guest(self) -> None:
        if self.guest:
            self.guest = None
            self.choose(Show.EDIT)

    def _start_timeline(self) -> None:
        if self.timeline.end:
            self.timeline.play_or_pause()

    def toggle(self, show: Show) -> None:
        self.choose(Show.EDIT if show is self.show else show)

    def return_to_editing(self) -> None:
        self.dismiss_guest()
        if self.show is not Show.EDIT or self.layered:
            self.layered = False
            self.choose(Show.EDIT)

    def set_layered(self, layered: bool) -> None:
        if self.show is Show.PLAY:
            self.choose(Show.EDIT)
        self.layered, self.hidden = layered, self.hidden and not layered
        self._solve_if_needed()
        self._announce()

    def set_every_layer(self, every: bool) -> None:
        self.every_layer = every
        self.changed.emit()

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        if hidden and self.show is not Show.PLAY:
            self.return_to_editing()
        self._announce()

    def highlight(self, minutes: range | None) -> None:
        """Show the leg that leads to an event, or in a replay, go to that event."""
        if self.show is Show.REPLAY and minutes:
            self.timeline.seek(minutes.stop)
            return
        self._highlighted = minutes
        self.changed.emit()

    def play(self, act: Callable[[Player], None]) -> None:
        if self.player:
            act(self.player)
            self.changed.emit()

    def _enter(self, show: Show) -> None:
        if self.show is Show.PLAY:
            self.hidden = self._hidden_before_play
        if show is Show.PLAY:
            self._hidden_before_play, self.hidden, self.layered = self.hidden, True, False
        elif show is not Show.EDIT:  # Whoever asks for a replay wants to see the answer.
            self.hidden = False
        self.show = show

    def _solve_if_needed(self) -> None:
        wanted = self.layered or self.show is not Show.EDIT
        if wanted and self.solved is None and self._solver.job is None:
            self._solver.solve()

    def _follow_solver(self) -> None:
        if self._revision != self._document.revision:  # A replay or game of another maze is over.
            self._revision = self._document.revision
            self._enter(Show.EDIT)
        self.guest = None
        self._begin_show(self.solved)
        self._start_timeline()

    def _begin_show(self, solved: Solved | None, mistake: Mistake | None = None) -> None:
        scenes = self.scenes = Scenes(solved) if solved else None
        show, self.mistake, self._highlighted = self.show, mistake, None
        self.player = Player(scenes.solved.solution) if scenes and show is Show.PLAY else None
        self.timeline.rewind(0)
        if scenes and show is Show.REPLAY and (shape := scenes.solved.shape):
            self.timeline.rewind(shape.route.steps, shape.badge_minutes.tolist())
        elif scenes and show is Show.SEARCH and scenes.can_look_into_search:
            self.timeline.rewind(scenes.record.last_depth)
        self._announce()

    def _announce(self) -> None:
        self.choices_changed.emit()
        self.changed.emit()
