"""Tells whether a program's wrong answers are those of one classic mistake, or of two."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from desktop_app.generator.hill_climb import mutated
from desktop_app.generator.random_case import catches
from desktop_app.generator.valid_case import Batch, if_valid
from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Case
from desktop_app.mistakes.catalogue import all_mistakes_of, pairs_with
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rng import Rng
from desktop_app.rules.directions import SIDES
from desktop_app.runner.process import Verdict
from desktop_app.tester.evidence import Evidence
from desktop_app.tester.trial import Failure, Trial

_SECONDS = 2.0  # Sampling gets this long, and so does each round of telling rivals apart.
_MOST_MAZES, _MOST_CELLS = 400, 64
_MOST_PAIRS = 24  # Each pair has to be compiled.
_LEAST_AGREEMENT = 0.9  # The program may use an order of moves that we do not try.
_LEAST_FOR_A_PAIR = 0.97  # Among many pairs, one may come near by chance.
_ENOUGH_SUPPORT = 12
_NEIGHBOURS_AT_ONCE = 40
_LEAST_SUPPORT = 3  # One or two wrong answers, often just "no route", fit many mistakes.
_PREDICTIONS, _MOST_TRIED_FOR_PREDICTIONS = 4, 80


def diagnose(trial: Trial, failures: Sequence[Failure], small: Iterator[Batch]) -> Mistake | None:
    """`failures` are those known already. The last of them is shown to the user."""
    shown = failures[-1]
    if shown.verdict is not Verdict.WRONG or len(shown.batch) > 1 or trial.reference:
        return None
    if trial.outputs(shown.batch, shown.run) is None:  # Its prefix is wrong.
        return None
    evidence = Evidence(trial)
    for failure in failures:
        if len(failure.batch) == 1 or failure.cells <= _MOST_CELLS:
            evidence.add(failure.batch, failure.run)
    suspects = [each for each in all_mistakes_of(trial.problem) if not each.queue_bug]
    _sample(evidence, small, suspects)
    mazes = _with_neighbours(trial, failures, small)

    def winner(candidates: Iterable[Mistake], least: float) -> Mistake | None:
        likely = [each for each in candidates if evidence.allows(each, shown.batch[0])]
        while best := _winner(evidence, mazes, likely, least):
            evidence.ask(_predicted_failures(best, small), math.inf)
            if evidence.agreement(best) >= least:
                is_supported = best.is_incidental or evidence.support(best) >= _LEAST_SUPPORT
                return best if is_supported else None
            likely.remove(best)
        return None

    single = winner(all_mistakes_of(trial.problem), _LEAST_AGREEMENT)
    if single and evidence.agreement(single) == 1:
        return single
    return winner(_pairs(evidence, suspects), _LEAST_FOR_A_PAIR) or single


def _predicted_failures(mistake: Mistake, small: Iterator[Batch]) -> Batch:
    """Find new mazes that the mistake gets wrong, to be run however slow the program is.

    Mazes that resemble the failure are weak evidence, because many mistakes fail on them alike.
    """
    mazes = islice(chain.from_iterable(small), _MOST_TRIED_FOR_PREDICTIONS)
    return tuple(islice((each for each in mazes if catches(each, mistake)), _PREDICTIONS))


def _sample(evidence: Evidence, small: Iterator[Batch], suspects: Sequence[Mistake]) -> None:
    until = time.monotonic() + _SECONDS
    for batch in islice(small, _MOST_MAZES):
        # Where each maze costs a run, spend runs only on those that can tell the mistakes apart.
        if len(batch) > 1 or any(catches(batch[0], each) for each in suspects):
            evidence.ask(batch, until)
        if len(evidence) >= _MOST_MAZES or time.monotonic() > until:
            break


def _with_neighbours(
    trial: Trial, failures: Sequence[Failure], small: Iterator[Batch]
) -> Iterator[Batch]:
    """Few new mazes catch a subtle mistake, but many that differ from a failure in a cell do."""
    problem, rng = trial.problem, Rng(0)
    origins = [f.batch[0].case for f in failures if len(f.batch) == 1 and f.cells <= _MOST_CELLS]
    for batch in small:
        cases = (_near(problem, rng.pick(origins), rng) for _ in range(_NEIGHBOURS_AT_ONCE))
        near = (if_valid(problem, case) for case in (cases if origins else ()))
        yield (*filter(None, near), *batch[:_NEIGHBOURS_AT_ONCE])


def _near(problem: Problem, case: Case, rng: Rng) -> Case:
    """A shrunk failure has no room for changes, so it often gets another row or column."""
    if rng.chance(0.6):
        down, right = rng.pick(((1, 1),) if problem.layout.is_square else ((0, 1), (1, 0), (1, 1)))
        rows, columns = case.maze.floor_rows + down, case.maze.columns + right
        anchor = rng.pick((0, 2)), rng.pick((0, 2))
        case = edits.reshaped(
            case, partial(edits.resize, rows=rows, columns=columns, anchor=anchor)
        )
    for _ in range(rng.between(1, 2)):
        case = rng.pick((mutated, _with_an_end_moved))(problem, case, rng)
    return case


def _with_an_end_moved(problem: Problem, case: Case, rng: Rng) -> Case:
    """Moving an end by one cell tells a mistake about the ends from one about the route."""
    maze, way = case.maze, rng.pick(SIDES)
    ends = [cell for tile in problem.rules.starts + problem.rules.goals for cell in maze.find(tile)]
    if not ends:
        return mutated(problem, case, rng)
    end = rng.pick(ends)
    beside = maze.area.nearest((end[0] + way[0], end[1] + way[1]))
    return replace(case, maze=edits.paint(edits.paint(maze, [end], FLOOR), [beside], maze[end]))


def _pairs(evidence: Evidence, suspects: Sequence[Mistake]) -> Iterator[Mistake]:
    """Yield the pairs in which each part explains some answer that the other alone does not."""
    seen = sorted(filter(evidence.agreement, suspects), key=evidence.agreement, reverse=True)
    pairs: dict[frozenset[str], Mistake] = {}
    for first in seen:
        for pair in pairs_with(first):
            pairs.setdefault(frozenset(part.id for part in pair.parts), pair)
    for pair in islice(pairs.values(), _MOST_PAIRS):
        if all(evidence.favours(pair, part) for part in pair.parts):
            yield pair


def _winner(
    evidence: Evidence, mazes: Iterator[Batch], candidates: Sequence[Mistake], least: float
) -> Mistake | None:
    """Rivals that no maze tells apart are taken as equivalent, and the earlier one wins."""
    rivals = [each for each in candidates if evidence.agreement(each) >= least]
    if rivals:
        _tell_apart(evidence, mazes, rivals)
    best = max(rivals, key=evidence.agreement, default=None)
    if best is None or evidence.agreement(best) < least:
        return None
    others = [each for each in rivals if each is not best]
    simulated = [
        each
        for each in others
        if best.is_simulated and each.is_simulated and (each.queue_bug or best.queue_bug)
    ]
    if not all(evidence.favours(best, each) for each in simulated):
        return None  # These are never equivalent; no maze that separates them was found.
    return None if any(evidence.favours(each, best) for each in others) else best


def _tell_apart(evidence: Evidence, mazes: Iterator[Batch], rivals: Sequence[Mistake]) -> None:
    """Run mazes on which the rivals differ. With little evidence, the right answer is a rival."""
    until = time.monotonic() + _SECONDS
    for _ in range(_MOST_MAZES):
        standing = [each for each in rivals if evidence.agreement(each) == 1] or rivals[:1]
        is_thin = evidence.support(standing[0]) < _ENOUGH_SUPPORT
        if not (is_thin or standing[1:]) or time.monotonic() > until:
            return
        batch = next(mazes, ())
        outputs = [each.outputs([answered.case for answered in batch]) for each in standing]
        outputs += [[answered.output for answered in batch]] * is_thin
        telling = [each for each, *own in zip(batch, *outputs, strict=True) if len({*own}) > 1]
        evidence.ask(telling[:_ENOUGH_SUPPORT], until)
