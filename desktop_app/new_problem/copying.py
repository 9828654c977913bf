"""Changing what a problem's file is called or reads, while its comments and layout stay."""

from collections.abc import Sequence

import tomlkit

from desktop_app.new_problem.writing import as_toml, id_for, input_keys, sample_tables
from desktop_app.problems.layout import Layout
from desktop_app.problems.problem import Problem, Sample


def retitled(problem: Problem, title: str) -> str:
    file = tomlkit.parse(problem.text)
    file["title"] = title
    return tomlkit.dumps(file)


def copy_of(problem: Problem, title: str, samples: Sequence[Sample] = ()) -> str:
    """It is no longer that judge's problem, so it keeps none of its names, nor its limits."""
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
