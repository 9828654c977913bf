"""Chooses the explanation that fits how a run failed."""

from desktop_app.engine.steps import refusing_rules
from desktop_app.runner.process import Run, Verdict
from desktop_app.text import Message
from desktop_app.watcher.explain import words
from desktop_app.watcher.explain.answer.endings import (
    Claim,
    answer_in,
    answer_without_route,
    claim_of,
    is_accepted,
    misprinted_route,
)
from desktop_app.watcher.explain.answer.goal_test import missed_start, stopped_short
from desktop_app.watcher.explain.answer.wrong_count import wrong_first_level
from desktop_app.watcher.explain.blame import Blame, Explanation
from desktop_app.watcher.explain.crossed import crossed_entries, crossed_indices, crossed_push
from desktop_app.watcher.explain.guessed_costs import (
    with_costs_checked,
    with_costs_from_answer,
    with_costs_of_starts,
)
from desktop_app.watcher.explain.history import WriteHistory
from desktop_app.watcher.explain.illegal_move import first_stray, illegal_last_step, over_the_edge
from desktop_app.watcher.explain.last_cell import last_cell
from desktop_app.watcher.explain.recursive import lost_route
from desktop_app.watcher.explain.state_fields import state_fields
from desktop_app.watcher.explain.too_large import too_large
from desktop_app.watcher.explain.too_small import too_small, winner_of
from desktop_app.watcher.explain.wasted_work import wasted_work
from desktop_app.watcher.followed import Entry, Followed
from desktop_app.watcher.watched import BelievedRoute


def explain(followed: Followed, run: Run, code: str, *, is_slow: bool = False) -> Explanation:
    """`run` is the plain build's. A right answer is not blamed, so any run may be given.

    `is_slow` says that the program ran out of time or memory on a larger maze.
    """
    explanation = _explanation(followed, run, code, is_slow) if followed.taken else Explanation()
    # The explanations take a first entry for the start.
    return explanation._replace(blame=None) if followed.skips_start else explanation


def _explanation(followed: Followed, run: Run, code: str, is_slow: bool) -> Explanation:
    history = WriteHistory(followed, code)
    if _has_several_walks(history) and not (is_slow or run.verdict):
        return Explanation()
    if followed.record.moments:
        return Explanation() if is_slow else _of_recursion(history, run)
    if is_slow or run.verdict in (Verdict.TIME, Verdict.MEMORY):
        return Explanation(blame=wasted_work(history))
    if followed.record.is_cut_short:
        return Explanation()
    if run.verdict:
        return Explanation(blame=_last_move(history) if run.verdict is Verdict.CRASH else None)
    return _wrong_answer(history, run.output, code)


def _has_several_walks(history: WriteHistory) -> bool:
    """Following one of several sliding pieces, or one leg of a route, proves little.

    If the state never bars a move, a program without it may rightly search each leg apart.
    """
    rules = history.world.rules
    if not rules.variables or history.terrain.slides:
        return bool(rules.variables)
    has_legs = rules.walker.goal is not None and not any(e.needs for e in refusing_rules(rules))
    return has_legs and not state_fields(history)


def _wrong_answer(history: WriteHistory, output: str, code: str) -> Explanation:
    truth = history.truth
    answer = answer_in(truth, output)
    if answer is None or not (claim := claim_of(truth, answer)):
        return Explanation()
    if priced := with_costs_from_answer(history, claim):
        history = WriteHistory(priced, code)
    history = WriteHistory(with_costs_of_starts(history), code)
    history = WriteHistory(with_costs_checked(history, claim), code)
    winner = winner_of(history, claim)
    route = _route(history, winner) if winner else None
    if is_accepted(truth, answer):
        return Explanation(route if winner and winner.states else None)
    if (swapped := crossed_indices(history)) or history.followed.is_misread:
        return Explanation(blame=swapped)
    if crossed := crossed_push(history) or crossed_entries(history):
        return Explanation(route, crossed)
    if history.ends_at_last_cell:
        is_winner = winner and winner.cost == claim.cost
        return Explanation(
            route if is_winner else None,
            last_cell(history, claim) or wrong_first_level(history, claim),
        )
    if stopped := stopped_short(history, claim):
        return Explanation(blame=stopped)
    if (not winner or winner.states) and (outside := over_the_edge(history)):
        return Explanation(route, outside)
    explanation = _of_route(history, claim, winner, route)
    blame = explanation.blame or first_stray(history) or wrong_first_level(history, claim)
    if not blame or blame.is_symptom:
        blame = missed_start(history, claim) or blame
    return explanation._replace(blame=blame)


def _of_route(
    history: WriteHistory, claim: Claim, winner: Entry | None, route: BelievedRoute | None
) -> Explanation:
    truth = history.truth
    best = truth.answer.cost if truth.answer.is_solvable else None
    if claim.cost is not None and (best is None or claim.cost < best):
        if winner:
            return Explanation(route, too_small(history, winner, claim))
        if any(map(history.is_end, history.entries)):
            return Explanation()
        if last_step := illegal_last_step(history, claim):
            return Explanation(blame=last_step)
        if best is None:
            return Explanation(blame=answer_without_route(history, claim))
        # It never reached the goal, and printed a number such as 0 for that.
    if claim.cost == best:  # The cost is right, and the route that it printed is wrong.
        return Explanation(route, misprinted_route(history, winner))
    if claim.cost is not None and truth.problem.output.accepts_any_route:
        return Explanation(route)  # A longer route would do, so its cost is not the fault.
    return Explanation(route, too_large(history, winner, claim))


def _of_recursion(history: WriteHistory, run: Run) -> Explanation:
    """The other explanations assume that events are in their true order, so they are not used."""
    truth = history.truth
    if run.verdict or history.followed.record.is_cut_short:
        return Explanation()
    answer = answer_in(truth, run.output)
    if answer is None or not (claim := claim_of(truth, answer)):
        return Explanation()
    priced = (e for e in history.entries if e.cost == claim.cost and history.is_end(e))
    winner = None if claim.cost is None else next(priced, None)
    route = _route(history, winner) if winner else None
    if is_accepted(truth, answer):
        return Explanation(route if winner and winner.states else None)
    best = truth.answer.cost if truth.answer.is_solvable else None
    must_be_best = not truth.problem.output.accepts_any_route
    is_too_large = best is not None and (claim.cost is None or (must_be_best and claim.cost > best))
    return Explanation(route, lost_route(history) if is_too_large else None)


def _route(history: WriteHistory, winner: Entry) -> BelievedRoute:
    """The route runs from the start to the goal, even if the search ran the other way."""
    chain = history.chain(winner)
    cells = [entry.cell for entry in chain]
    illegal = next((number for number, entry in enumerate(chain) if not entry.states), None)
    if not history.is_end(winner):
        near = [c for c in history.end_cells if max(map(abs, words.offset(cells[-1], c))) <= 2]
        cells += near if len(near) == 1 else []
    if history.followed.is_backward:
        return BelievedRoute(cells[::-1], len(cells) - illegal if illegal else None)
    return BelievedRoute(cells, illegal)


def _last_move(history: WriteHistory) -> Blame | None:
    entry, last = history.taken[-1], len(history.events) - 1
    if history.ending() is not None:
        return None
    cell = words.whereabouts(history, entry)
    text = Message("The last entry taken before the crash was {cell}.", cell=cell)
    return Blame(text, None, last)
