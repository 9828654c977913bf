"""The mistakes that only a diagnosis looks for: rarer ones, and two at once."""

from collections.abc import Iterator
from functools import lru_cache, partial

from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.mistakes.kinds import input_output, queue, state, typos
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rules.model import RuleError
from desktop_app.text import Message

_RARER = (
    state.toggling,
    input_output.taking_the_last,
    partial(input_output.swapping_the_sizes, first="rows"),
    typos.missing_a_direction,
    typos.missing_an_edge,
    typos.inverting_a_flag,
    typos.overcharging,
    typos.ignoring_the_deadline,
    typos.fearing_the_unreached,
    typos.choosing_to_teleport,
    queue.settling_on_push,
    queue.erasing,
)


@lru_cache(maxsize=64)
def all_mistakes_of(problem: Problem) -> tuple[Mistake, ...]:
    return (*mistakes_of(problem), *(each for derive in _RARER for each in derive(problem)))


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
        first.problem,
        mistaken,
        lambda case: second.misread(first.misread(case)),
        parts=(first, second),
    )
