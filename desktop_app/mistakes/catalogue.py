"""A problem's classic mistakes, and which of them some cases catch."""

from collections.abc import Sequence
from functools import lru_cache, partial

from desktop_app.maze.maze import Case
from desktop_app.mistakes.kinds import (
    costs,
    hazards,
    input_output,
    moves,
    off_by_one,
    printing,
    start_and_goal,
    state,
)
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.search.answers import answer_all
from desktop_app.text import Message

__all__ = ["Mistake", "coverage", "mistakes_of", "uncaught"]

# Where two explain a program equally well, the earlier is named.
_DERIVERS = (
    partial(state.forgetting, lasting=True),
    state.using_up,
    moves.forcing,
    moves.dropping,
    state.freezing,
    moves.merging,
    partial(state.forgetting, lasting=False),
    costs.miscounting,
    start_and_goal.walling_the_start,
    state.missing_the_last,
    off_by_one.moving_the_deadline,
    off_by_one.moving_a_comparison,
    state.not_resetting,
    state.fixing_the_facing,
    state.walking_through,
    hazards.ignoring,
    hazards.flooding,
    hazards.misdrawing_rays,
    input_output.taking_the_first,
    moves.forcing_a_jump,
    moves.not_sending,
    moves.misjudging_a_reach,
    moves.narrowing,
    moves.missing_a_wall,
    moves.going_one_way,
    costs.paying_again,
    costs.sparing_the_ends,
    start_and_goal.ending_early,
    start_and_goal.ending_a_move_early,
    start_and_goal.misjudging_a_blocked_start,
    start_and_goal.leaving_the_start,
    input_output.swapping_the_sizes,
    input_output.misplacing_the_markers,
    printing.miscounting,
    printing.misspelling,
)


@lru_cache(maxsize=64)
def mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    """It compiles nothing, so it is quick."""
    if not problem.has_rules:
        return ()
    found = tuple(mistake for derive in _DERIVERS for mistake in derive(problem))
    return found or tuple(printing.counting_cells(problem))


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
