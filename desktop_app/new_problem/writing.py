"""A form as a problem file, written to be read and changed by hand."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

import tomlkit

from desktop_app.formats.judge_input.match import COUNT
from desktop_app.new_problem.form import Form, FormField
from desktop_app.new_problem.form_to_toml import Keys, moves_of, state_of, tiles_of, walker_of
from desktop_app.new_problem.tile_meanings import Meaning
from desktop_app.problems.layout import SIZES, Blank, Cells, Layout
from desktop_app.problems.problem import Problem, Sample
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.rules.syntax import characters_in
from desktop_app.text import Message, UserError

_UNITS = {
    "cells": "cells",
    "extras": "cost",
    "tolls": "cost",
    "turns": {"en": "{value} turn{s}", "zh": "转弯 {value} 次"},
    "pushes": {"en": "{value} push{es}", "zh": "推 {value} 次"},
    "warps": {"en": "{value} warp{s}", "zh": "{value} 次传送"},
}
_LONGEST_ID = 30

Comments = Mapping[str, Sequence[str]]  # Lines, by the table that they go under; "" is the top.


def id_for(title: str) -> str:
    words = re.findall(r"[a-z0-9]+", title.lower())
    return "-".join(words)[:_LONGEST_ID].strip("-") or "my-problem"


def as_toml(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if (
        isinstance(value, str) and "\n" in value and value[0] != "\n"
    ):  # TOML drops the first line break.
        return '"""\n' + tomlkit.string(value, multiline=True).as_string()[3:]
    return str(tomlkit.item(value).as_string())


def _table(
    comments: Comments, name: str, keys: Mapping[str, object], *, is_item: bool = False
) -> str:
    heading = [f"[[{name}]]" if is_item else f"[{name}]"] if name else []
    remarks = [f"# {line}" for line in comments.get(name, ())]
    pairs = [
        f"{as_toml(key) if name == 'tiles' and key != 'outside' else key} = {as_toml(value)}"
        for key, value in keys.items()
        if value is not None and value != ""
    ]
    return "\n".join([*heading, *remarks, *pairs, ""]) if pairs or remarks else ""


def input_keys(layout: Layout) -> Keys:
    lines = [*layout.before, *[("grid",)] * layout.has_grid, *layout.after]
    cases = " ".join([layout.framing.value, *map(str, layout.terminator)])
    keys: Keys = {"layout": "".join(layout.form_of(line) + "\n" for line in lines), "cases": cases}
    if layout.fixed_floors:
        keys["floors"] = layout.fixed_floors
    if layout.cells is not Cells.PACKED:
        keys["cells"] = layout.cells.value
    if layout.blank is not Blank.NONE:
        keys["blank"] = layout.blank.value
    return keys | ({"counts_from": layout.counts_from} if layout.markers else {})


def number_keys(form: Form) -> Keys:
    layout = form.fit.layout
    return {
        name: {"letters": form.limits[name]} if layout.letters_of(name) else form.limits[name]
        for name in layout.numbers
    }


def _promises(form: Form) -> Keys:
    layout, has_rules = form.fit.layout, form.has_rules
    keys: Keys = {name: span for name, span in form.limits.items() if name in (*SIZES, COUNT)}
    if form.is_walled and (walls := form.characters(Meaning.WALL)):
        keys["border"] = walls[0] + form.gaps_in_the_wall
    has_bare_start = form.choice(FormField.START) != "tile" and (has_rules or layout.markers)
    if has_bare_start and layout.has_grid and form.has_clear_ends:
        keys["ends_on"] = form.characters(Meaning.FLOOR)
    return keys | {"route": True if has_rules and not form.wording.none else None}


def _output(form: Form) -> Keys:
    route, none, prefix, has_blank_between = form.wording
    if form.choice(FormField.COUNTING) == "cells":
        route = route.replace("{cost}", "{cost + 1}")
    blank = "between cases" * has_blank_between
    deadline = form.choice(FormField.DEADLINE)
    return {"prefix": prefix, "route": route, "none": none, "deadline": deadline, "blank": blank}


def sample_tables(samples: Iterable[Sample]) -> Iterator[str]:
    return (_table({}, "samples", each._asdict(), is_item=True) for each in samples)


def _rule_tables(form: Form) -> Iterator[tuple[str, Keys]]:
    """With no rules, they are a start for writing some."""
    yield from ((f"state.{name}", keys) for name, keys in state_of(form).items())
    yield from ((f"moves.{name}", keys) for name, keys in moves_of(form).items())
    yield "walker", walker_of(form) if form.has_rules else {}
    yield "output", _output(form)


def file_of(form: Form, comments: Comments | None = None) -> str:
    _check_groups(form)
    table, title = partial(_table, comments or {}), " ".join(form.title.split())
    top: Keys = {"format": form.fit.layout.least_format, "id": id_for(title), "title": title}
    top |= (
        {"unit": _UNITS.get(form.choice(FormField.COUNTING))}
        if form.has_rules
        else {"has_rules": False}
    )
    tables: list[tuple[str, Mapping[str, object]]] = [
        ("", top),
        ("input", input_keys(form.fit.layout)),
        ("numbers", number_keys(form)),
        ("promises", _promises(form)),
        ("tiles", tiles_of(form)),
        *(_rule_tables(form) if form.has_rules or comments else ()),
    ]
    texts = [*(table(name, keys) for name, keys in tables), *sample_tables(form.samples)]
    return "\n".join(filter(None, texts))


def _check_groups(form: Form) -> None:
    """Two rows with the same characters would be one key, and the first would be lost."""
    characters = "".join(characters_in(group.characters) for group in form.groups)
    for twice in (each for each in characters if characters.count(each) > 1):
        text = Message("each character is one tile, and '{text}' is given twice", text=twice)
        raise UserError(text)


def problem_of(form: Form) -> Problem:
    return read_problem(file_of(form))
