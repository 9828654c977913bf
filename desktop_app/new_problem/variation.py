"""Copies of a problem's file with another title, layout or limits, or with one more tile."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import tomlkit

from desktop_app.formats.examples import examples_of
from desktop_app.formats.judge_input.read import read_input
from desktop_app.formats.judge_input.write import write_input
from desktop_app.generator.valid_case import AnsweredCase, validate
from desktop_app.maze.maze import FLOOR
from desktop_app.new_problem.form_to_toml import as_toml, id_for, input_keys, sample_tables
from desktop_app.problems.layout import Layout
from desktop_app.problems.problem import Problem, Sample, Span
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.text import Message, UserError

ADDABLE = {
    "wall": Message("Another wall"),
    "guard": Message("A guard, who costs 1 more"),
    "key": Message("A key, with its door in capitals"),
    "teleport": Message("A pair of teleports"),
    "fire": Message("Fire, which spreads"),
}
# This goes into the problem's file, which holds its own translations.
_ADDS = {"en": ("\n\nThis variation adds {}.", " and "), "zh": ("\n\n本变体还加入了 {}。", " 和 ")}


def retitled(problem: Problem, title: str) -> str:
    file = tomlkit.parse(problem.text)
    file["title"] = title
    return tomlkit.dumps(file)


def copy_of(problem: Problem, title: str, samples: Sequence[Sample] = ()) -> str:
    """Copy a problem's file without the judge's source, aliases and limits."""
    file = tomlkit.parse(problem.text)
    for key in ("source", "aliases", "judge"):
        file.pop(key, None)
    file["id"], file["title"] = id_for(title), title
    return "\n".join([tomlkit.dumps(file), *sample_tables(samples)])


def with_layout(text: str, layout: Layout) -> str:
    file = tomlkit.parse(text)
    file["format"] = max(int(str(file["format"])), layout.least_format)
    file["input"] = {
        key: tomlkit.value(as_toml(value)) for key, value in input_keys(layout).items()
    }
    return tomlkit.dumps(file)


class NewTile(NamedTuple):
    character: str
    like: str  # One of ADDABLE.


def limits_of(problem: Problem) -> dict[str, Span]:
    """Give the ranges that have an upper end, by their names in the file."""
    layout, promises = problem.layout, problem.promises
    sides = {"rows": promises.rows, "columns": promises.columns}
    spans = {"size": promises.rows} if layout.is_square else sides
    spans |= {"floors": promises.floors} if layout.has_floors and not layout.fixed_floors else {}
    spans |= {} if layout.is_one_case else {"cases": Span(1, promises.most_cases)}
    spans |= {
        number.name: number.promised
        for number in problem.numbers
        if not layout.letters_of(number.name)
    }
    return {name: span for name, span in spans.items() if span.most is not None}


def variation_of(
    problem: Problem, title: str, most: Mapping[str, int], tile: NewTile | None = None
) -> Problem:
    """Make the variation, or raise UserError. `most` has new upper ends for `limits_of`."""
    file: Any = tomlkit.parse(copy_of(problem, title))
    for name, span in limits_of(problem).items():
        if (value := most.get(name, span.most)) != span.most:
            _set_limit(file, name, f"{span.least}..{value}", name in problem.layout.numbers)
    if tile:
        entries = _entries(problem, tile)
        file["tiles"].update(entries)
        for each in file.get("maps", {}).values() if tile.like != "wall" else ():
            if problem.rules.tiles[FLOOR].character in each.get("through", ""):
                each["through"] += "".join(entries)  # What spreads over floor spreads over it.
        if str(problem.summary):  # With no such text, a statement is drafted from the rules.
            file["rules"] = _rules_text(read_problem(tomlkit.dumps(file)), entries)
    text = tomlkit.dumps(file)
    samples = _samples_for(read_problem(text), problem)
    return read_problem("\n".join([text, *sample_tables(samples)]))


def _rules_text(varied: Problem, added: Iterable[str]) -> dict[str, str]:
    """Give the words for the rules, by language, with a sentence on the tiles that were added."""
    names = {each: varied.rules.tiles[varied.rules.by_character[each]].name for each in added}
    texts = {}
    for language, (sentence, comma) in _ADDS.items():
        tiles = comma.join(f"{c} ({name.render(language=language)})" for c, name in names.items())
        texts[language] = varied.summary.render(language=language) + sentence.format(tiles)
    return texts


def _samples_for(varied: Problem, problem: Problem) -> list[Sample]:
    """A shipped problem's examples are not in its file, so its copy would have none."""
    examples = () if problem.samples else examples_of(problem)
    texts = (write_input(problem, [case]).decode("ascii") for case in examples)
    return [Sample(text) for text in islice((t for t in texts if _is_allowed(varied, t)), 1)]


def _is_allowed(varied: Problem, text: str) -> bool:
    """An example may be too large for the new limits."""
    try:
        cases = read_input(varied, text).cases
    except UserError:
        return False
    return all(isinstance(validate(varied, case), AnsweredCase) for case in cases)


def _set_limit(file: Any, name: str, text: str, is_number: bool) -> None:
    table = file["numbers" if is_number else "promises"]
    if isinstance(table[name], Mapping):
        table[name]["range"] = text
    else:
        table[name] = text


def _entries(problem: Problem, tile: NewTile) -> dict[str, str]:
    character, like = tile
    if like == "key" and not (character.isascii() and character.isalpha()):
        raise UserError(Message("a key is a letter, as its door is the same in capitals"))
    entries = {character: like}
    if like == "key":
        entries = {character.lower(): "key", character.upper(): "door"}
    for each in entries:
        if each in problem.alphabet:
            text = Message("each character is one tile, and '{text}' is given twice", text=each)
            raise UserError(text)
    return entries
