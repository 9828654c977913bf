"""Writing a form as a problem file that people can read and edit by hand."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

import tomlkit

from desktop_app.formats.judge_input.match import COUNT
from desktop_app.new_problem.form import Form, FormField
from desktop_app.new_problem.infer_tiles import within_the_border
from desktop_app.new_problem.naming import FACING
from desktop_app.new_problem.tile_meanings import Group, Meaning
from desktop_app.problems.layout import SIZES, Blank, Cells, Layout
from desktop_app.problems.problem import Problem, Sample
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.rules.syntax import characters_in
from desktop_app.text import Message, UserError

Keys = dict[str, object]
_GOALS = {
    "box": "grid[box] in {target}",
    "tile with all": "here in {goal} and full(collected)",
    "all": "full(collected)",
    "twin": "twin(first({start}))",
    "keys": "full(keys)",
    "bottom_right": "bottom_right",
    "border": "border(at)",
    "exit": "border(at) and {not_at_start}",
}
_UNITS = {
    "cells": "cells",
    "extras": "cost",
    "tolls": "cost",
    "turns": {"en": "{value} turn{s}", "zh": "转弯 {value} 次"},
    "pushes": {"en": "{value} push{es}", "zh": "推 {value} 次"},
    "warps": {"en": "{value} warp{s}", "zh": "{value} 次传送"},
}
_LONGEST_ID = 30

Comments = Mapping[str, Sequence[str]]  # The key is the table's name, or "" for the top.


def _number_or_name(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def tiles_of(form: Form) -> Keys:
    confined = {*form.gaps_in_the_wall} - within_the_border(form.fit) if form.is_walled else set()
    tiles: Keys = {
        group.characters: _tile(form, group, is_on_border=group.characters in confined)
        for group in form.groups
    }
    if form.has_rules and form.choice(FormField.GOAL) == "outside":
        tiles["outside"] = "goal"
    return tiles


def _tile(form: Form, group: Group, *, is_on_border: bool) -> str | Keys:
    spec, keys = group.meaning.value, Keys()
    usual_amount = ""
    if isinstance(spec.tile, str):
        keys["like"], usual_amount = spec.tile, spec.amount
    elif form.has_rules:
        gaps = {"own": repr(group.characters), "most": form.allowance}
        keys |= {key: value.format(**gaps) for key, value in spec.tile.items()}
    elif group.meaning is not Meaning.OTHER:
        keys["picture"] = spec.picture
    if group.amount != usual_amount:
        keys["count"] = group.amount or "0.."
    if group.written:
        keys["written"] = group.written
    if is_on_border:
        keys["on_border"] = True
    return str(keys["like"]) if list(keys) == ["like"] else keys


def state_of(form: Form) -> dict[str, Keys]:
    has, most, state = form.characters, form.allowance, dict[str, Keys]()
    if has(Meaning.BREAKABLE):
        state["broken"] = {"holds": f"0..{most}", "picture": "hammer"}
    if form.choice(FormField.MOVES) == "leaps":
        state["leaps"] = {"holds": f"0..{most}", "picture": "knight"}
    if has(Meaning.REFILL):
        starts = _number_or_name(most)
        state["timer"] = {"holds": f"1..{most}", "starts": starts, "picture": "timer"}
    if has(Meaning.TREASURE):
        state["collected"] = {"holds": f"set of cells {has(Meaning.TREASURE)}", "picture": "floor"}
    if box := has(Meaning.BOX):
        state["box"] = {"holds": "cell", "starts": f"first({box!r})", "picture": "box"}
    if form.has_facing:
        state[_facing(form)] = {"holds": "direction", "starts": form.choice(FormField.FACING)}
    return state


def _facing(form: Form) -> str:
    """Name the facing variable, which must differ from the input's letter."""
    return "heading" if FACING in form.fit.layout.numbers else FACING


def _with(move: Keys, needs: str = "", does: str = "") -> Keys:
    more = {"needs": (" and ", needs), "does": ("\n", does)}
    return move | {
        key: f"{move[key]}{joint}{code}" if key in move else code
        for key, (joint, code) in more.items()
        if code
    }


def _step(form: Form) -> Keys:
    kind, counting = form.choice(FormField.MOVES), form.choice(FormField.COUNTING)
    step: Keys = {"by": kind if kind in ("six", "eight", "knight") else "sides"}
    if kind == "dash":
        step["reach"] = _number_or_name(form.allowance)
    if counting in ("extras", "tolls"):
        step["cost"] = 0
    if counting == "turns":
        step = _with(step | {"cost": f"dir != {_facing(form)}"}, does=f"{_facing(form)} = dir")
    if kind == "forward":
        step = _with(step, f"dir == {_facing(form)}")
    if kind == "slide":
        step = _with(step, "not wall(to)", "while not wall(to + dir): to += dir")
    return _with(step, "timer > 1", "timer -= 1") if form.characters(Meaning.REFILL) else step


def moves_of(form: Form) -> dict[str, Keys]:
    step = _step(form)
    moves = {"step": step}
    if form.choice(FormField.MOVES) == "leaps":
        moves["leap"] = _with(step | {"by": "knight"}, f"leaps < {form.allowance}", "leaps += 1")
    if form.has_warps:
        moves["warp"] = step | {"by": form.choice(FormField.MOVES)}
        if form.choice(FormField.COUNTING) == "warps":
            moves["step"] = step | {"cost": 0}
    if form.characters(Meaning.BOX):
        free = {"cost": 0} if form.choice(FormField.COUNTING) == "pushes" else {}
        moves = {name: _with(move | free, "to != box") for name, move in moves.items()}
        moves["push"] = _with(step, "to == box and not wall(box + dir)", "box += dir")
    if portals := form.characters(Meaning.PORTAL):
        moves["jump"] = {"by": "twins", "on": portals}
    if form.choice(FormField.MOVES) == "forward":
        for turn in ("turn_left", "turn_right"):
            moves[turn] = {"by": "stay", "does": f"{_facing(form)} = {turn}({_facing(form)})"}
    if lifts := form.characters(Meaning.LIFT):
        moves = {name: _with(move, f"here not in {lifts!r}") for name, move in moves.items()}
        between_floors = "dir != up and dir != down and dir != left and dir != right"
        moves["lift"] = {"by": "six", "on": lifts, "needs": between_floors, "cost": 0}
    return moves


def walker_of(form: Form) -> Keys:
    start, goal, walker = form.choice(FormField.START), form.choice(FormField.GOAL), Keys()
    named = (Meaning.START, Meaning.GOAL, Meaning.TARGET)
    tiles = {each.name.lower(): repr(form.characters(each)) for each in named}
    if start == "top_left":
        walker["start"] = start
    elif goal == "twin":
        walker["start"] = f"first({tiles['start']})"
    if goal in _GOALS:
        elsewhere = f"here not in {tiles['start']}" if start == "tile" else f"at != {start}"
        walker["goal"] = _GOALS[goal].format(**tiles, not_at_start=elsewhere)
    if start != "tile" and not form.has_clear_ends and form.characters(Meaning.WALL):
        walker["may_start"] = "not wall(at)"
    if form.choice(FormField.COUNTING) == "tolls":
        walker["start_cost"] = f"int(here) if here in {form.characters(Meaning.TOLL)!r} else 0"
    return walker


def id_for(title: str) -> str:
    words = re.findall(r"[a-z0-9]+", title.lower())
    return "-".join(words)[:_LONGEST_ID].strip("-") or "my-problem"


def as_toml(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    # TOML drops a line break that follows the opening quotes.
    if isinstance(value, str) and "\n" in value and value[0] != "\n":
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
    """Give the tables of rules. In a draft without rules, they are a template to fill in."""
    yield from ((f"state.{name}", keys) for name, keys in state_of(form).items())
    yield from ((f"moves.{name}", keys) for name, keys in moves_of(form).items())
    yield "walker", walker_of(form) if form.has_rules else {}
    yield "output", _output(form)


def file_of(form: Form, comments: Comments | None = None) -> str:
    _check_groups(form)
    table, title = partial(_table, comments or {}), " ".join(form.title.split())
    top: Keys = {"format": form.fit.layout.least_format, "id": id_for(title), "title": title}
    if form.has_rules:
        top["unit"] = _UNITS.get(form.choice(FormField.COUNTING))
    else:
        top["has_rules"] = False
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
    """Refuse a character in two groups, as one TOML key would overwrite the other."""
    characters = "".join(characters_in(group.characters) for group in form.groups)
    for twice in (each for each in characters if characters.count(each) > 1):
        text = Message("each character is one tile, and '{text}' is given twice", text=twice)
        raise UserError(text)


def problem_of(form: Form) -> Problem:
    return read_problem(file_of(form))
