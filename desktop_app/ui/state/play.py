"""The game under way in Play: its scene, and what to tell the player."""

from collections.abc import Callable
from dataclasses import replace

from desktop_app.maze.maze import Cell
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import DOWN, LEFT, RIGHT, UP, Direction
from desktop_app.rules.model import Move
from desktop_app.search.game import Game, Hint
from desktop_app.search.world import Step
from desktop_app.text import Message, UserError
from desktop_app.ui.drawing.route_shape import within_sight
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.state.change import Announce, Change, What
from desktop_app.ui.state.solver import Solver
from desktop_app.ui.state.view import View, ViewState

_ADVICE = {
    UP: Message("go up"),
    DOWN: Message("go down"),
    LEFT: Message("go left"),
    RIGHT: Message("go right"),
}


def moves_on_the_spot(game: Game) -> dict[str, Move]:
    """Map keys to moves on the spot: S if free, W if it costs, or digits if there are more."""
    rules = checked(game.world.rules)
    moves = [move for move in game.world.rules.moves if move.stays]
    lettered = {"S" if rules.costs_of(move)[-1] == 0 else "W": move for move in moves}
    if len(lettered) == len(moves):
        return dict(sorted(lettered.items(), reverse=True))
    return dict(zip("1234567890", moves, strict=False))


def _in_words(game: Game, hint: Hint | None) -> Message:
    if hint is None:
        return Message("there is no route from here")
    is_plain = hint.move is game.world.rules.moves[0] and not hint.move.stays
    move = _ADVICE.get(hint.direction, hint.move.title) if is_plain else hint.move.title
    left = game.world.problem.unit.stretch(hint.cost_left)
    return Message("hint: {move} ({left} to go)", move=move, left=left)


def _choices_in(game: Game) -> dict[Cell, Step]:
    try:
        return game.choices()
    except UserError:  # Trying a move will report the error.
        return {}


def _way_to(game: Game, cell: Cell) -> Direction | None:
    way = Direction(cell[0] - game.cell[0], cell[1] - game.cell[1])
    return (
        way
        if any(way in move.directions and not move.stays for move in game.world.rules.moves)
        else None
    )


class Play:
    def __init__(self, announce: Announce, view: ViewState, solver: Solver) -> None:
        self._announce, self._view, self._solver = announce, view, solver
        self.game: Game | None = None
        self._best: int | None = None
        self._remark: Message | None = None
        self._choices: dict[Cell, Step] = {}
        self._aimed: Cell | None = None  # Enter takes this one of the choices.

    def follow(self, change: Change) -> What:
        if not change.touches(What.RESULT | What.VIEW):
            return What.NOTHING
        self.game = self._remark = self._aimed = None
        result = self._solver.result
        if self._view.current is View.PLAY and result and (starts := result.search.starts):
            self.game, self._best = Game(result.search.world, *starts), result.search.answer.cost
            self._choices = _choices_in(self.game)
        return What.GAME

    def go(self, way: Direction) -> None:
        self._move(lambda step: step.direction == way)

    def stay(self, move: Move) -> None:
        self._move(lambda step: step.move is move)

    def go_to(self, cell: Cell) -> None:
        if choice := self._choices.get(cell):
            self._move(lambda step: step == choice)
        elif self.game and (way := _way_to(self.game, cell)):  # Try it, to get the reason.
            self.go(way)

    def aim_on(self) -> None:
        """Aim at the next of the cells that the walker may go to."""
        later = [cell for cell in self._choices if self._aimed is None or cell > self._aimed]
        self._say(Message("press Enter to go there"), next(iter(later or self._choices), None))

    def go_to_aim(self) -> None:
        if self._aimed:
            self.go_to(self._aimed)

    def undo(self) -> None:
        if self.game:
            self.game.undo()
            self._say(None)

    def hint(self) -> None:
        game = self.game
        if game is None or game.has_arrived:
            return
        try:
            hint = wait_for(tr("Solving…"), game.hint)
        except UserError as error:
            self._say(error.message)
        except Cancelled:
            pass
        else:
            self._say(
                _in_words(game, hint),
                game.aim_of(*hint[:3]) if hint and not hint.move.stays else None,
            )

    def _move(self, is_meant: Callable[[Step], bool]) -> None:
        if self.game is None or self.game.has_arrived:
            return
        try:
            refusal = self.game.move(is_meant)
        except UserError as error:  # The search may never have run these rules.
            refusal = error.message
        self._say(refusal)

    def _say(self, remark: Message | None, aimed: Cell | None = None) -> None:
        if self.game:
            self._remark, self._aimed, self._choices = remark, aimed, _choices_in(self.game)
            self._announce(Change(What.GAME))

    def scene(self, game: Game, bare: Scene) -> Scene:
        return replace(
            bare,
            mode=game.world.mode_of(game.position.state),
            now=game.position.cost,
            changed=game.changed,
            walker=within_sight(bare.board, game.cell),
            marks=(self._aimed,) if self._aimed else (),
            choices=tuple(within_sight(bare.board, cell) for cell in self._choices),
        )

    def score(self, game: Game) -> Message:
        (state, cost), world = game.position, game.world
        best = Message("no route") if self._best is None else world.problem.unit.value(self._best)
        walked = world.problem.unit.duration(cost)
        score = Message("{walked} (best: {best})", walked=walked, best=best)
        return world.modes.after(score, world.mode_of(state))

    def remark(self, game: Game) -> Message:
        problem, cost = game.world.problem, game.position.cost
        late_from = problem.late_from(game.world.case)
        is_late = late_from is not None and cost >= late_from
        moment = problem.unit.moment(late_from or 0)
        if game.has_arrived:
            if is_late:
                return Message("you arrived, but not before {moment}", moment=moment)
            if cost == self._best:
                return Message("you arrived by a shortest route")
            return Message("you arrived; there is a shorter route")
        if self._remark or is_late:
            return self._remark or Message("time is up")
        if late_from is None:
            return Message("click a dot, or use the arrow keys")
        return Message(
            "click a dot or use the arrow keys, and arrive before {moment}", moment=moment
        )
