"""Finding the parts of a form that its samples agree with but never test."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from desktop_app.new_problem import changes
from desktop_app.new_problem.changes import FormChange
from desktop_app.new_problem.form import Form, FormField
from desktop_app.new_problem.layout_questions import name_of
from desktop_app.new_problem.suggest_fixes import agrees
from desktop_app.new_problem.tile_meanings import Meaning
from desktop_app.progress import Progress
from desktop_app.rules.syntax import characters_in
from desktop_app.text import Message

_ENDS = (Meaning.START, Meaning.GOAL, Meaning.TARGET)
# A key does nothing but open its door, so the door is what a sample can test.
_NO_RULE_OF_THEIR_OWN = (*_ENDS, Meaning.FLOOR, Meaning.KEY, Meaning.OTHER)
_UNSEEN_ANSWER = "(no route)"


class Doubt(NamedTuple):
    text: Message
    is_grave: bool = True  # Whether it suggests that a rule is missing, or was never at work.


def untested(form: Form, progress: Progress | None = None) -> list[Doubt]:
    """List the doubts about a form that agrees with its samples, the grave ones first."""
    # A rule that was left at its default must not change along with the one that is tried.
    form = replace(form, picked={which: form.choice(which) for which in FormField})
    doubts = [*_unused(form), *_alike(form), *_absent(form), *_idle_tiles(form, progress)]
    for change, is_grave in _rivals(form):
        if agrees(change.apply(form), progress):
            doubts.append(Doubt(Message("Would agree too: {change}", change=change.text), is_grave))
    if agrees(replace(form, wording=form.wording._replace(none=_UNSEEN_ANSWER)), progress):
        doubts.append(Doubt(Message("No sample shows the answer when there is no route."), False))
    return sorted(doubts, key=lambda doubt: not doubt.is_grave)


def _unused(form: Form) -> Iterator[Doubt]:
    used = {
        form.allowance if form.allowance_title else "",
        form.choice(FormField.DEADLINE).rpartition(" ")[2],
        *(form.choice(which) for which in (FormField.START, FormField.GOAL, FormField.FACING)),
    }
    layout = form.fit.layout
    if names := tuple(name_of(n) for n in (*layout.numbers, *layout.markers) if n not in used):
        yield Doubt(Message("No rule uses the input's {names}.", names=names))


def _alike(form: Form) -> Iterator[Doubt]:
    """Doubt two characters with one meaning, as statements seldom have that."""
    parts = changes.parts_of(form)
    for meaning in Meaning:
        own = [part.shown for part in parts if part.meaning is meaning]
        if len(own) > 1 and not meaning.is_family and meaning is not Meaning.OTHER:
            text = meaning.value.text
            yield Doubt(
                Message("{tiles} all mean the same: {meaning}.", tiles=_quoted(own), meaning=text)
            )


def _absent(form: Form) -> Iterator[Doubt]:
    absent = [
        group.shown
        for group in form.groups
        if not any(form.is_in_samples(group, each) for each in characters_in(group.characters))
    ]
    if absent and form.fit.layout.has_grid:
        yield Doubt(Message("No sample has {tiles}.", tiles=_quoted(absent)))


def _idle_tiles(form: Form, progress: Progress | None) -> Iterator[Doubt]:
    parts = [part for part in changes.parts_of(form) if part.meaning not in _NO_RULE_OF_THEIR_OWN]
    for part in parts:
        plain = (each for each in (Meaning.FLOOR, Meaning.WALL) if each is not part.meaning)
        rivals = (changes.to_meaning(part, each) for each in plain)
        if change := next((each for each in rivals if agrees(each.apply(form), progress)), None):
            yield Doubt(Message("Would agree too: {change}", change=change.text))


def _rivals(form: Form) -> Iterator[tuple[FormChange, bool]]:
    """Give changes that drop a rule (grave if they agree), or swap it for a similar one."""
    moves, deadline, goal = map(form.choice, (FormField.MOVES, FormField.DEADLINE, FormField.GOAL))
    other_moves = "eight" if moves == "sides" else "sides"
    yield changes.pick(form, FormField.MOVES, other_moves), moves != "sides"
    if deadline:
        yield changes.pick(form, FormField.DEADLINE, ""), True
        other = deadline.replace("<=", "<") if "<=" in deadline else deadline.replace("<", "<=")
        yield changes.pick(form, FormField.DEADLINE, other), False
    if form.choice(FormField.COUNTING) != "moves":
        yield changes.pick(form, FormField.COUNTING, "moves"), True
    if goal in (places := ("bottom_right", "border", "exit")):
        yield from ((changes.pick(form, FormField.GOAL, p), True) for p in places if p != goal)
    if form.choice(FormField.FACING) != "any":
        yield changes.pick(form, FormField.FACING, "any"), True
    yield from ((change, False) for change in changes.of_allowance(form))


def _quoted(tiles: list[str]) -> tuple[str, ...]:
    return tuple(f"'{each}'" for each in tiles)
