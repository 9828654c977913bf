"""A problem's classic mistakes, and which of them some cases catch."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from desktop_app.maze.maze import Case
from desktop_app.mistakes.kinds import (
    costs,
    hazards,
    input_output,
    moves,
    off_by_one,
    queue,
    start_and_goal,
    state,
    typos,
)
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, reporting
from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer_all
from desktop_app.text import Message


class _Deriver(NamedTuple):
    derive: Callable[[Problem], Iterator[Mistake]]
    rare: bool = False  # A diagnosis looks for a rare mistake, but the window does not list it.


# If two mistakes explain a program equally well, the earlier one is named.
_TABLE = (
    _Deriver(partial(state.forgetting, lasting=True)),
    _Deriver(state.using_up),
    _Deriver(moves.forcing),
    _Deriver(moves.dropping),
    _Deriver(state.freezing),
    _Deriver(moves.merging),
    _Deriver(partial(state.forgetting, lasting=False)),
    _Deriver(costs.miscounting),
    _Deriver(start_and_goal.walling_the_start),
    _Deriver(state.missing_the_last),
    _Deriver(off_by_one.moving_the_deadline),
    _Deriver(off_by_one.moving_a_comparison),
    _Deriver(state.not_resetting),
    _Deriver(state.fixing_the_facing),
    _Deriver(state.walking_through),
    _Deriver(hazards.ignoring),
    _Deriver(hazards.flooding),
    _Deriver(hazards.misdrawing_rays),
    _Deriver(input_output.taking_the_first),
    _Deriver(moves.forcing_a_jump),
    _Deriver(moves.not_sending),
    _Deriver(moves.misjudging_a_reach),
    _Deriver(moves.narrowing),
    _Deriver(moves.missing_a_wall),
    _Deriver(moves.going_one_way),
    _Deriver(costs.paying_again),
    _Deriver(costs.sparing_the_ends),
    _Deriver(start_and_goal.ending_early),
    _Deriver(start_and_goal.ending_a_move_early),
    _Deriver(start_and_goal.misjudging_a_blocked_start),
    _Deriver(start_and_goal.leaving_the_start),
    _Deriver(input_output.swapping_the_sizes),
    _Deriver(input_output.misplacing_the_markers),
    _Deriver(input_output.miscounting),
    _Deriver(input_output.misspelling),
    _Deriver(state.toggling, rare=True),
    _Deriver(input_output.taking_the_last, rare=True),
    _Deriver(partial(input_output.swapping_the_sizes, first="rows"), rare=True),
    _Deriver(typos.missing_a_direction, rare=True),
    _Deriver(typos.missing_an_edge, rare=True),
    _Deriver(typos.inverting_a_flag, rare=True),
    _Deriver(typos.overcharging, rare=True),
    _Deriver(typos.ignoring_the_deadline, rare=True),
    _Deriver(typos.fearing_the_unreached, rare=True),
    _Deriver(typos.choosing_to_teleport, rare=True),
    _Deriver(queue.settling_on_push, rare=True),
    _Deriver(queue.erasing, rare=True),
)


def _derived(problem: Problem, *, rare: bool) -> tuple[Mistake, ...]:
    return tuple(each for row in _TABLE if row.rare == rare for each in row.derive(problem))


@lru_cache(maxsize=64)
def mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    """Return the classic mistakes, without the rare ones. Nothing is compiled, so it is quick."""
    if not problem.has_rules:
        return ()
    return _derived(problem, rare=False) or tuple(input_output.counting_cells(problem))


@lru_cache(maxsize=64)
def all_mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    return mistakes_of(problem) + _derived(problem, rare=True)


def pairs_with(first: Mistake) -> Iterator[Mistake]:
    """Pair a mistake with each other one that can still be derived from the changed rules."""
    if first.queue_bug:
        return
    alone = {each.id: each for each in all_mistakes_of(first.problem) if each.id != first.id}
    try:
        seconds = all_mistakes_of(first.mistaken)
    except RuleError:  # The change took a rule past a limit.
        return
    for second in seconds:
        if (own := alone.get(second.id)) and own.text == second.text and not own.queue_bug:
            yield _both(first, own, second.mistaken)


def _both(first: Mistake, second: Mistake, mistaken: Problem) -> Mistake:
    return Mistake(
        f"{first.id}+{second.id}",
        Message("{first}; and {second}", first=first.text, second=second.text),
        first.lesson,
        first.problem,
        mistaken,
        lambda case: second.misread(first.misread(case)),
        parts=(first, second),
    )


def uncaught(
    problem: Problem, cases: Sequence[Case], progress: Progress | None = None
) -> list[Mistake]:
    """The classic mistakes that would pass every one of these cases."""
    right = [found.output for found in answer_all(problem, cases, progress)]
    answered = list(zip(cases, right, strict=True))

    def is_caught(mistake: Mistake) -> bool:
        return any(mistake.is_caught_by(*each, progress) for each in reporting(answered, progress))

    return [mistake for mistake in mistakes_of(problem) if not is_caught(mistake)]


def coverage(missed: Sequence[Mistake]) -> list[Message]:
    """Put the result of `uncaught` into words."""
    return [
        Message("No case catches this mistake: {mistake}", mistake=each.text) for each in missed
    ]
