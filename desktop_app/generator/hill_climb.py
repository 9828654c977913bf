"""Finds the hardest case of a size by hill climbing from the best of the worst-case designs.

The effort is counted in work and never by the clock, so that a seed always gives the same case.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from desktop_app.generator.random_case import try_case
from desktop_app.generator.repair import repaired
from desktop_app.generator.valid_case import AnsweredCase, if_valid, with_slack
from desktop_app.generator.worst_cases import Design, built, designs_for
from desktop_app.maze.maze import FLOOR, Case, Maze
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rng import Rng
from desktop_app.search.answers import most_states

Measure = Callable[[AnsweredCase], tuple[int, int]]

_MODEL_SIDE, _MODEL_FLOORS = 14, 3
_MOST_DESIGNS, _MOST_RANDOM_STARTS = 6, 100
_MOST_STATES = 40_000_000  # No judge asks for more.
_WORK_A_TRY, _WORK_A_CELL, _WORK_A_LINE = 30_000, 4, 100  # The unit is a state searched.


def by_states(found: AnsweredCase) -> tuple[int, int]:
    return found.states, found.cost or 0


def by_route(found: AnsweredCase) -> tuple[int, int]:
    return found.cost or 0, found.states


MEASURES: dict[str, Measure] = {"most-states": by_states, "longest-route": by_route}


@dataclass
class HillClimb:
    problem: Problem
    measure: Measure
    solvable: bool
    rng: Rng
    progress: Progress
    work: int  # This budget counts down. The first start is made whatever it costs.
    is_new: Callable[[Case], bool] = lambda _: True

    def hardest(self, blank: Maze) -> AnsweredCase | None:
        best = self._best_of(self._designed(blank)) or self._best_of(self._random(blank))
        if best is None:
            return None
        while self.work > 0:
            found = self._wanted(mutated(self.problem, best.case, self.rng))
            if found and self.measure(found) >= self.measure(best):
                best = found
        return self._just_in_time(best) if self.solvable else best

    def _best_of(self, starts: Iterable[AnsweredCase]) -> AnsweredCase | None:
        made = []
        for found in islice(starts, _MOST_DESIGNS):
            made.append(found)
            if self.work <= 0:
                break
        return max(made, key=self.measure, default=None)

    def _designed(self, blank: Maze) -> Iterator[AnsweredCase]:
        """Yield the most promising design first, judged by a small model of each."""
        model = _model_of(self.problem, blank)
        trying = replace(self, is_new=lambda _: True)  # Work on a copy is not charged.
        models = {each: trying._build(each, model) for each in designs_for(self.problem)}
        scores = {each: self.measure(found) for each, found in models.items() if found}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        return filter(None, (self._build(design, blank) for design in ranked))

    def _build(self, design: Design, blank: Maze) -> AnsweredCase | None:
        case = built(self.problem, design, blank, self.rng)
        return self._wanted(repaired(self.problem, case)) if case else None

    def _random(self, blank: Maze) -> Iterator[AnsweredCase]:
        """Random starts serve where no design keeps the constraints."""
        for _ in range(max(4, _MOST_RANDOM_STARTS // (1 + len(blank.cells) // 10_000))):
            self.progress()
            tried = try_case(self.problem, blank, self.rng, None, self.solvable)
            if tried and (found := self._wanted(tried.case)):
                yield found

    def _wanted(self, case: Case) -> AnsweredCase | None:
        self.progress()
        self.work -= _WORK_A_TRY + _WORK_A_CELL * len(case.maze.cells)
        if most_states(self.problem, case) > _MOST_STATES or not self.is_new(case):
            return None
        if not (found := if_valid(self.problem, case, self.progress)):
            return None
        self.work -= found.states + _WORK_A_LINE * found.output.count("\n")
        return found if found.is_solvable == self.solvable else None

    def _just_in_time(self, found: AnsweredCase) -> AnsweredCase:
        case = with_slack(self.problem, found, 1)
        return found if case == found.case else self._wanted(case) or found


def _model_of(problem: Problem, blank: Maze) -> Maze:
    promises = problem.promises
    return Maze.blank(
        promises.rows.nearest(min(blank.floor_rows, _MODEL_SIDE)),
        promises.columns.nearest(min(blank.columns, _MODEL_SIDE)),
        promises.floors.nearest(min(blank.floors, _MODEL_FLOORS)),
    )


def mutated(problem: Problem, case: Case, rng: Rng) -> Case:
    """Move one marker or tile, or redraw one cell."""
    maze, grid = case.maze, case.maze.grid.copy()
    cell = rng.between(0, maze.rows - 1), rng.between(0, maze.columns - 1)
    if case.markers and rng.chance(0.2):
        markers = list(case.markers)
        markers[rng.between(0, len(markers) - 1)] = cell
        return replace(case, markers=tuple(markers))
    present = np.flatnonzero(np.bincount(grid.ravel())).tolist()
    other = rng.cell_in(grid == rng.pick(present)) or cell
    if rng.chance(0.5):
        grid[cell], grid[other] = grid[other], grid[cell]
    elif rng.chance(0.3):
        grid[other] = FLOOR
    else:
        grid[cell] = rng.pick(rng.pick(problem.rules.kinds).tiles)
    return replace(case, maze=maze.with_cells(grid.tobytes()))
