"""The small changes that can be made to a form, each with its description."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.form import Form, FormField, options
from desktop_app.new_problem.infer_output import answers_of
from desktop_app.new_problem.layout_questions import TOPICS
from desktop_app.new_problem.tile_meanings import Group, Meaning, meanings_for
from desktop_app.rules.syntax import characters_in
from desktop_app.text import Message


class FormChange(NamedTuple):
    subject: object  # Of two changes with one subject, the second undoes the first.
    text: Message
    apply: Callable[[Form], Form]


def _said(question: object, answer: object) -> Message:
    return Message("{question}: {answer}", question=question, answer=answer)


def pick(form: Form, which: FormField, option: str) -> FormChange:
    text = _said(which.value, options(form, which)[option])
    return FormChange(which, text, partial(Form.picking, which=which, option=option))


def of_choice(form: Form, which: FormField) -> Iterator[FormChange]:
    return (pick(form, which, each) for each in options(form, which) if each != form.choice(which))


def of_wording(form: Form) -> Iterator[FormChange]:
    yield from of_choice(form, FormField.COUNTING)
    yield from of_choice(form, FormField.DEADLINE)
    _, files = answers_of(form.samples, [len(cases) for cases in form.fit.samples])
    # A number can be how a judge says that there is no route.
    for none in ("0", "-1"):
        if none != form.wording.none and any(none in answers for answers in files):
            text = Message("With no route: {text}", text=none)
            wording = form.wording._replace(none=none)
            yield FormChange("none", text, partial(replace, wording=wording))


def of_allowance(form: Form) -> Iterator[FormChange]:
    if title := form.allowance_title:
        near = [int(form.allowance) + by for by in (1, -1)] if form.allowance.isdecimal() else [1]
        for other in dict.fromkeys([*form.amounts, *map(str, near)]):
            if other != form.allowance:
                text = _said(title, other)
                yield FormChange("allowance", text, partial(replace, allowance=other))


def of_layout(form: Form, fits: Sequence[Fit]) -> Iterator[FormChange]:
    """Offer the layouts that differ in one answer and have the same numbers and framing."""
    own = form.fit.layout
    for fit in fits:
        others = [t for t in TOPICS if t.answer_of(fit.layout) != t.answer_of(own)]
        is_alike = (fit.layout.numbers, fit.layout.framing) == (own.numbers, own.framing)
        if len(others) == 1 and is_alike:
            question, answer = others[0].question, others[0].answer_of(fit.layout).text
            text = Message("{question} {answer}", question=question, answer=answer)
            yield FormChange("layout", text, partial(replace, fit=fit))


def floor_for_wall(form: Form) -> FormChange:
    swap = {Meaning.FLOOR: Meaning.WALL, Meaning.WALL: Meaning.FLOOR}
    groups = tuple(g._replace(meaning=swap.get(g.meaning, g.meaning)) for g in form.groups)
    return FormChange(
        "swap", Message("Floor and wall change places"), partial(replace, groups=groups)
    )


def parts_of(form: Form) -> list[Group]:
    """Give a group for each character in the samples. A family, such as keys, stays whole."""
    parts = []
    for group in form.groups:
        seen = [c for c in characters_in(group.characters) if form.is_in_samples(group, c)]
        if group.meaning.is_family:
            parts += [group] * bool(seen)
        else:
            parts += [group._replace(characters=each) for each in seen]
    return parts


def to_meaning(part: Group, meaning: Meaning) -> FormChange:
    text = Message("'{tile}' is: {meaning}", tile=part.shown, meaning=meaning.value.text)
    return FormChange(part.characters, text, partial(_with_meaning, part=part, meaning=meaning))


def _with_meaning(form: Form, part: Group, meaning: Meaning) -> Form:
    groups, own = [], characters_in(part.characters)
    for group in form.groups:
        characters = characters_in(group.characters)
        rest = "".join(each for each in characters if each not in own)
        if rest == characters:
            groups.append(group)
            continue
        # A dash stands last, where it cannot be taken for a range.
        rest = "".join(sorted(rest, key=lambda each: each == "-"))
        groups += [group._replace(characters=rest)] * bool(rest)
        groups.append(part._replace(meaning=meaning, amount=meaning.value.amount))
    return replace(form, groups=tuple(groups))


def meanings_of(form: Form, part: Group) -> Iterator[Meaning]:
    """Give the other meanings whose promised count agrees with the samples."""
    words = [part.written] if part.written else characters_in(part.characters)
    amounts = {tally[word] for tally in form.fit.tallies for word in words}
    allowed = {"1": {1}, "0 or 2": {0, 2}, "..10": set(range(11)), "": amounts}
    for meaning in meanings_for(form.fit.layout):
        is_possible = amounts <= allowed[meaning.value.amount]
        if is_possible and meaning not in (part.meaning, Meaning.OTHER):
            yield meaning
