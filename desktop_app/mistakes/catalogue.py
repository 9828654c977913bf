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
    printing,
    queue,
    start_and_goal,
    state,
    typos,
)
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer_all
from desktop_app.text import Message

__all__ = ["Mistake", "all_mistakes_of", "coverage", "mistakes_of", "pairs_with", "uncaught"]


class _Row(NamedTuple):
    derive: Callable[[Problem], Iterator[Mistake]]
    rare: bool = False  # A diagnosis looks for a rare mistake, but the window does not list it.


# If two mistakes explain a program equally well, the earlier one is named.
_TABLE = (
    _Row(partial(state.forgetting, lasting=True)),
    _Row(state.using_up),
    _Row(moves.forcing),
    _Row(moves.dropping),
    _Row(state.freezing),
    _Row(moves.merging),
    _Row(partial(state.forgetting, lasting=False)),
    _Row(costs.miscounting),
    _Row(start_and_goal.walling_the_start),
    _Row(state.missing_the_last),
    _Row(off_by_one.moving_the_deadline),
    _Row(off_by_one.moving_a_comparison),
    _Row(state.not_resetting),
    _Row(state.fixing_the_facing),
    _Row(state.walking_through),
    _Row(hazards.ignoring),
    _Row(hazards.flooding),
    _Row(hazards.misdrawing_rays),
    _Row(input_output.taking_the_first),
    _Row(moves.forcing_a_jump),
    _Row(moves.not_sending),
    _Row(moves.misjudging_a_reach),
    _Row(moves.narrowing),
    _Row(moves.missing_a_wall),
    _Row(moves.going_one_way),
    _Row(costs.paying_again),
    _Row(costs.sparing_the_ends),
    _Row(start_and_goal.ending_early),
    _Row(start_and_goal.ending_a_move_early),
    _Row(start_and_goal.misjudging_a_blocked_start),
    _Row(start_and_goal.leaving_the_start),
    _Row(input_output.swapping_the_sizes),
    _Row(input_output.misplacing_the_markers),
    _Row(printing.miscounting),
    _Row(printing.misspelling),
    _Row(state.toggling, rare=True),
    _Row(input_output.taking_the_last, rare=True),
    _Row(partial(input_output.swapping_the_sizes, first="rows"), rare=True),
    _Row(typos.missing_a_direction, rare=True),
    _Row(typos.missing_an_edge, rare=True),
    _Row(typos.inverting_a_flag, rare=True),
    _Row(typos.overcharging, rare=True),
    _Row(typos.ignoring_the_deadline, rare=True),
    _Row(typos.fearing_the_unreached, rare=True),
    _Row(typos.choosing_to_teleport, rare=True),
    _Row(queue.settling_on_push, rare=True),
    _Row(queue.erasing, rare=True),
)


def _derived(problem: Problem, *, rare: bool) -> tuple[Mistake, ...]:
    return tuple(each for row in _TABLE if row.rare == rare for each in row.derive(problem))


@lru_cache(maxsize=64)
def mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    """Return the classic mistakes, without the rare ones. Nothing is compiled, so it is quick."""
    if not problem.has_rules:
        return ()
    return _derived(problem, rare=False) or tuple(printing.counting_cells(problem))


@lru_cache(maxsize=64)
def all_mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    return mistakes_of(problem) + _derived(problem, rare=True)


def pairs_with(first: Mistake) -> Iterator[Mistake]:
    """The second is derived from the rules as the first has left them."""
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

    def is_caught(mistake: Mistake) -> bool:
        for number, (case, output) in enumerate(zip(cases, right, strict=True)):
            if progress:
                progress(number, len(cases))
            if mistake.is_caught_by(case, output, progress):
                return True
        return False

    return [mistake for mistake in mistakes_of(problem) if not is_caught(mistake)]


def coverage(missed: Sequence[Mistake]) -> list[Message]:
    """What `uncaught` found, in words."""
    return [
        Message("No case catches this mistake: {mistake}", mistake=each.text) for each in missed
    ]
