"""The form that describes a new problem, and the options that each of its fields offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from desktop_app.formats.judge_input.match import COUNT
from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.infer_output import Wording, wording_of
from desktop_app.new_problem.infer_tiles import all_round, groups_of, on_the_border, under_the_ends
from desktop_app.new_problem.rows import compass_of
from desktop_app.new_problem.tile_meanings import Group, Meaning
from desktop_app.problems.problem import Sample
from desktop_app.text import Message

_USUAL_SIDE = 20  # This is the largest side until the user enters the statement's limit.


class FormField(Enum):
    MOVES = Message("Moves")
    START = Message("Starts")
    GOAL = Message("Ends")
    FACING = Message("First faces")
    COUNTING = Message("The answer counts")
    DEADLINE = Message("Deadline")


@dataclass(frozen=True)
class Form:
    fit: Fit
    samples: tuple[Sample, ...]
    groups: tuple[Group, ...]
    wording: Wording
    limits: Mapping[str, str]  # The range or letters of each field, and the range of the cases.
    is_walled: bool  # Whether a wall all round is promised.
    allowance: str  # How many breaks or leaps are allowed: a number, or the name of one.
    title: str = ""
    has_rules: bool = True
    picked: Mapping[FormField, str] = field(default_factory=dict)

    def characters(self, meaning: Meaning) -> str:
        return "".join(group.characters for group in self.groups if group.meaning is meaning)

    def choice(self, which: FormField) -> str:
        """Give the picked option while it is still offered, or else the likeliest."""
        offered = options(self, which)
        return self.picked[which] if self.picked.get(which) in offered else next(iter(offered))

    def picking(self, which: FormField, option: str) -> "Form":
        return replace(self, picked={**self.picked, which: option})

    def is_in_samples(self, group: Group, character: str) -> bool:
        word = group.written or character
        return any(word in row for case in self.fit.cases for row in case.grid)

    @property
    def amounts(self) -> list[str]:
        return _amounts(self.fit)

    @property
    def has_facing(self) -> bool:
        return (
            self.choice(FormField.MOVES) == "forward" or self.choice(FormField.COUNTING) == "turns"
        )

    @property
    def allowance_title(self) -> Message | None:
        """The label of the allowance, or None if no rule uses one."""
        uses = {
            Message("Walls that may be broken"): self.characters(Meaning.BREAKABLE),
            Message("Length of the timer"): self.characters(Meaning.REFILL),
            Message("Leaps allowed"): self.choice(FormField.MOVES) == "leaps",
            Message("Cells in one move"): self.choice(FormField.MOVES) == "dash",
        }
        return next((title for title, is_used in uses.items() if is_used), None)

    @property
    def has_warps(self) -> bool:
        return self.choice(FormField.MOVES).startswith("within")

    @property
    def gaps_in_the_wall(self) -> str:
        """The start and goal tiles that the samples have on their borders."""
        ends = self.characters(Meaning.START) + self.characters(Meaning.GOAL)
        return "".join(sorted(on_the_border(self.fit) & set(ends)))

    @property
    def has_clear_ends(self) -> bool:
        """Whether the samples have plain floor under every end that is no tile."""
        return set(under_the_ends(self.fit)) <= set(self.characters(Meaning.FLOOR))


def first_form(fit: Fit, samples: Sequence[Sample]) -> Form:
    groups, border = groups_of(fit), all_round(fit)
    is_walled = any(g.characters == border and g.meaning is Meaning.WALL for g in groups)
    return Form(
        fit,
        tuple(samples),
        tuple(groups),
        wording_of(samples, [len(cases) for cases in fit.samples]),
        dict(_limits(fit, least_side=3 if is_walled else 2)),
        is_walled,
        next(iter(_amounts(fit)), "1"),
    )


def _amounts(fit: Fit) -> list[str]:
    """Name the input's numbers that are not written as letters."""
    return [name for name in fit.layout.numbers if not fit.layout.letters_of(name)]


def _limits(fit: Fit, least_side: int) -> Iterator[tuple[str, str]]:
    """Guess narrow limits, so that no program is blamed for a case the judge cannot give."""
    layout = fit.layout
    counts_floors = layout.has_floors and not layout.fixed_floors
    names = ["size"] if layout.is_square else ["rows", "columns", "floors"][: 2 + counts_floors]
    for axis, name in enumerate(names):
        seen = [case.sizes[axis] for case in fit.cases]
        yield name, f"{min(least_side, *seen)}..{max(_USUAL_SIDE, *seen)}"
    for name in layout.numbers:
        seen = [case.values[name] for case in fit.cases]
        yield name, layout.letters_of(name) or f"{min(1, *seen)}..{max(seen)}"
    if not layout.is_one_case:
        yield COUNT, ""  # Most statements do not say.


def options(form: Form, which: FormField) -> dict[str, Message]:
    """Give the options that suit the rest of the form, the likeliest first."""
    listing = {
        FormField.MOVES: _moves,
        FormField.START: _starts,
        FormField.GOAL: _goals,
        FormField.FACING: _facings,
        FormField.COUNTING: _countings,
        FormField.DEADLINE: _deadlines,
    }
    return {option: text for is_offered, option, text in listing[which](form) if is_offered}


_Offers = Sequence[tuple[object, str, Message]]


def _moves(form: Form) -> _Offers:
    climbs = form.fit.layout.has_floors and not form.characters(Meaning.LIFT)
    return (
        (climbs, "six", Message("To the four sides, and between floors")),
        (True, "sides", Message("To the four sides")),
        (True, "eight", Message("Diagonally too")),
        (True, "knight", Message("As a knight")),
        (True, "leaps", Message("To the sides, with a few knight's leaps")),
        (True, "within 1", Message("To the sides, or warping within {n} x {n} cells", n=3)),
        (True, "within 2", Message("To the sides, or warping within {n} x {n} cells", n=5)),
        (True, "dash", Message("Several cells in a line")),
        (True, "slide", Message("Sliding until a wall")),
        (True, "forward", Message("Forward, or a quarter turn on the spot")),
    )


def _starts(form: Form) -> _Offers:
    return (
        (form.characters(Meaning.START), "tile", Message("On the start tile")),
        ("start" in form.fit.layout.markers, "start", Message("Where the input says")),
        (True, "top_left", Message("At the top left")),
    )


def _goals(form: Form) -> _Offers:
    has, tile = form.characters, form.characters(Meaning.GOAL)
    treasure = has(Meaning.TREASURE)
    has_twins = any(g.meaning is Meaning.START and g.amount == "2" for g in form.groups)
    return (
        (has(Meaning.BOX) and has(Meaning.TARGET), "box", Message("With the box in its place")),
        (treasure and tile, "tile with all", Message("On the goal, with all collected")),
        (treasure, "all", Message("Once all is collected")),
        (tile, "tile", Message("On the goal tile")),
        ("goal" in form.fit.layout.markers, "goal", Message("Where the input says")),
        (has_twins, "twin", Message("On the other start tile")),
        (has(Meaning.KEY), "keys", Message("With every key")),
        (True, "bottom_right", Message("At the bottom right")),
        (True, "outside", Message("By stepping off the maze")),
        (True, "border", Message("Anywhere on the border")),
        (True, "exit", Message("On the border, but not at the start")),
    )


def _facings(form: Form) -> _Offers:
    layout, has_facing = form.fit.layout, form.has_facing
    given = [name for name, _ in layout.letters if compass_of(form.limits[name])]
    return (
        *((has_facing, name, Message("As {name} in the input says", name=name)) for name in given),
        (True, "any", Message("Whichever way is best")),
        (has_facing, "up", Message("Up (north)")),
        (has_facing, "right", Message("Right (east)")),
        (has_facing, "down", Message("Down (south)")),
        (has_facing, "left", Message("Left (west)")),
    )


def _countings(form: Form) -> _Offers:
    has = form.characters
    has_extras = has(Meaning.GUARD) or has(Meaning.TOLL)
    moves = Message("Moves, with any extra costs") if has_extras else Message("Every move")
    return (
        (True, "moves", moves),
        (True, "cells", Message("Cells, both ends included")),
        (has_extras, "extras", Message("Only the extra costs")),
        (has(Meaning.TOLL), "tolls", Message("The digits, the start's included")),
        (has(Meaning.BOX), "pushes", Message("Only pushes")),
        (form.has_warps, "warps", Message("Only warps")),
        (form.choice(FormField.MOVES) == "sides", "turns", Message("Only turns")),
    )


def _deadlines(form: Form) -> _Offers:
    offers: list[tuple[object, str, Message]] = [(True, "", Message("None"))]
    for name in form.amounts:
        offers.append((True, f"cost < {name}", Message("Less than {name}", name=name)))
        offers.append((True, f"cost <= {name}", Message("At most {name}", name=name)))
    return offers
