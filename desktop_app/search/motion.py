"""How a step gets from one cell to another, which its two ends alone do not tell."""

from typing import NamedTuple

from desktop_app.maze.maze import Cell, Maze
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import Direction
from desktop_app.rules.model import Move, Rules


class Motion(NamedTuple):
    entered: Cell  # If this is not where it lands, it is a teleport's near end.
    leaps: bool  # It touches nothing between the two.


def _sends(rules: Rules) -> set[int]:
    """Return the tiles that send the walker elsewhere."""
    changed_by = checked(rules).changed_by
    return {tile for kind in rules.kinds if "to" in changed_by([kind.rule]) for tile in kind.tiles}


def _leaps(move: Move) -> bool:
    return not move.directions or any(max(map(abs, way)) > 1 for way in move.directions)


def _ahead(maze: Maze, cell: Cell, way: Direction) -> Cell:
    return cell[0] + way.down + way.floors * maze.floor_rows, cell[1] + way.right


def cells_along(before: Cell, after: Cell) -> list[Cell]:
    """Return the cells of a straight or diagonal line, without the first."""
    down, right = after[0] - before[0], after[1] - before[1]
    count = max(abs(down), abs(right))
    return [
        (before[0] + down * n // count, before[1] + right * n // count) for n in range(1, count + 1)
    ]


class Motions:
    def __init__(self, rules: Rules, maze: Maze) -> None:
        self._maze, self._sending = maze, _sends(rules)
        self._leaping = {move.name for move in rules.moves if _leaps(move)}

    def may_leap(self, move: Move) -> bool:
        return move.name in self._leaping

    def of(self, move: Move, way: Direction, before: Cell, after: Cell) -> Motion:
        ahead = _ahead(self._maze, before, way)
        down, right = after[0] - before[0], after[1] - before[1]
        if not (move.stays or move.reach) and self._maze[ahead] in self._sending and ahead != after:
            return Motion(ahead, leaps=True)
        is_in_line = down * way.right == right * way.down and not (way.floors or move.stays)
        return Motion(after, leaps=self.may_leap(move) or not is_in_line)

    def aim(self, move: Move, way: Direction, before: Cell, after: Cell) -> Cell:
        """Where a player would point to make the step."""
        if after == before:  # Something else has moved.
            return _ahead(self._maze, before, way)
        return self.of(move, way, before, after).entered
