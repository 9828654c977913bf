"""What the manual says of the parts of the language that no whole problem in the tests pins."""

import re

import pytest

from desktop_app.formats.load import load
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.search.answers import answer
from tests.helpers import ROOT, own_problem, solved

TIMER = """
[state]
timer = { holds = "0..6", starts = 6 }
[moves]
step = { needs = "timer > 1", does = "timer -= 1" }
"""


@pytest.mark.parametrize(
    ("text", "rows", "cost"),
    [
        (TIMER, "S.....T", None),
        (f'x = {{ does = "timer = 6" }}\n{TIMER}', "S....x....T", 10),
        ("x = { carries = true, needs = false }", "SxT", 1),
        ("x = { carries = true, needs = false }", "SxxT", None),
        ('x = { does = "to += dir" }', "Sx#T", None),
        ('x = { does = "to += dir" }', "SxT", 1),
        ('x = { needs = "dir == turn_left(down)" }', "SxT", 2),
        ('x = { needs = "dir == turn_right(down)" }', "SxT", None),
        ('x = { needs = "-dir == left and to - dir == at" }', "SxT", 2),
        ('x = { needs = "row(to) == 1 and column(to) == 2 and border(to)" }', "####/S.xT", 3),
        ('x = { needs = "border(to)" }', "####/S.xT/####", None),
        ("x = { needs = \"here == 'start' and grid[first('goal')] in 'T#'\" }", "SxT", 2),
        ('outside = "goal"\n[moves.step]\ncost = "5 if wall(at + up + up) else 1"', "S", 5),
        ('outside = "goal"\n[moves.eight]\ncost = 0', "###/#S#/##.", 0),
        ("[moves.knight]", "S../..T", 1),
        ("[moves.hop]\nby = [[0, 2]]", "S#.#T", 2),
        ("[walker]\nmay_start = \"here != 'S'\"", "ST", None),
        # A set gains a tile that this maze lacks.
        ('"ab" = "key"\nA = "door"\nx = { does = "keys |= {\'a\'}" }', "SxAT", 3),
        ('"ab" = "key"\nA = "door"\nx = { does = "keys = set()" }', "SaxAT", None),
        ('"ab" = "key"\nx = { needs = "len(keys) == 2" }', "bSaxT", 5),
        # A step that the move's own rule refuses everywhere else is saved by a tile.
        ('x = { does = "ok = True" }\n[state]\nok = "flag"\n[always]\nneeds = "ok"', "Sx.T", 3),
    ],
)
def test_rule(text, rows, cost):
    assert solved(own_problem(text), rows).answer.cost == cost


def test_the_example_in_the_manual():
    manual = (ROOT / "docs/problem-files.md").read_text("utf-8")
    problem = read_problem(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    (case,) = load("2 3 1\n010\n110\n", problem=problem).cases
    assert answer(problem, case).output == "4"


def test_a_bare_file_has_words_and_looks_of_its_own():
    problem = own_problem('x = { does = "n += 1", needs = "n < 1" }\n[state]\nn = "0..1"')
    solution = solved(problem, "SxT")
    tile = problem.rules.tiles[-1]
    assert (str(tile.name), tile.look.picture, tile.look.letter) == ("tile x", "glyph", "x")
    assert str(solution.world.modes.name(solution.route.mode_at(1))) == "n: 1"


def test_texts_are_never_formatted():
    problem = own_problem('x = { says = "{letter} {{ 100% {" }\n')
    assert str(solved(problem, "SxT").route.events[0].text) == "x {{ 100% {"
