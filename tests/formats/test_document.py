import json
import random
from dataclasses import replace

import pytest

from desktop_app.formats.document import write_document
from desktop_app.formats.lines import decode
from desktop_app.formats.load import load, read_file
from desktop_app.text import UserError
from tests.helpers import ROOT, every_problem_file, problem_of, random_case, rows_of

# Released. Never edit this file: every later Mazesmith must open it whole.
VERSION_1 = ROOT / "tests/data/version-1.maze"


def test_a_version_1_document_opens_whole():
    reading = load(read_file(VERSION_1))
    assert reading.problem.id == "hdu1429"
    assert [(c.name, *c.numbers, rows_of("hdu1429", c.maze)) for c in reading.cases] == [
        ("Back for the key", 5, "a@A^/****"),
        ("", 100, "@abcdefghij/^ABCDEFGHIJ"),
        ('还没画完 <b>"draft"</b>', 0, "../.*"),
    ]


def test_a_version_2_document_opens_whole_and_only_an_own_problem_needs_that_version():
    reading = load(read_file(ROOT / "tests/data/version-2.maze"))
    (case,) = reading.cases
    assert (reading.problem.id, case.numbers, rows_of(reading.problem, case.maze)) == (
        "break-walls",
        (1,),
        "010/110",
    )
    old = load(read_file(VERSION_1))
    assert write_document(old.problem, old.cases) == VERSION_1.read_bytes()


@every_problem_file
def test_a_document_round_trips_however_an_editor_saves_it(problem_id):
    problem = problem_of(problem_id)
    for seed in range(20):
        rng = random.Random(seed)
        names = ["", "迷宫", 'a"\\\n\u3000\t', "\ud800"]
        cases = tuple(replace(random_case(problem, rng), name=name) for name in names)
        text = write_document(problem, cases).decode().replace("\n", rng.choice(["\n", "\r\n"]))
        reading = load(decode(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))))
        assert (reading.problem, reading.cases) == (problem, cases)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "install a newer Mazesmith"),
        ({"version": True}, "'version'"),
        ({"format": "other"}, "not a Mazesmith document"),
        ({"problem": "nope"}, "'nope' is unknown"),
        ({"cases": []}, "no cases"),
        ({"version": 2, "definition": ["format = 1", "oops"]}, "line 2 of the problem's file"),
        (
            {"problem": "abc176d", "cases": [{"start": [0, 0], "goal": [0, 5], "rows": [".."]}]},
            "outside",
        ),
        ({"problem": "poj2251", "cases": [{"floors": 2, "rows": [".."]}]}, "'floors'"),
        ({"cases": [7]}, "case 1: the field 'rows'"),
        ({"cases": [{"rows": ["@^"]}]}, "case 1: the field 't'"),
        ({"cases": [{"t": -1, "rows": ["@^"]}]}, "t must be"),
        ({"cases": [{"t": 1, "rows": ["@^", "."]}]}, "case 1: row 2: expected a row of 2"),
        ({"cases": [{"t": 1, "rows": [""]}]}, "1 to 2,000"),
    ],
)
def test_a_bad_document_says_why(change, words):
    with pytest.raises(UserError, match=words):
        load(json.dumps(json.loads(VERSION_1.read_bytes()) | change))


def test_any_damage_gives_cases_or_an_error():
    outcomes = set()
    junk = [b"", b"[" * 5000, b"9" * 5000, b"null", b"1e999", b'"', b"\xff", b"{}", b"."]
    for seed in range(1000):
        rng = random.Random(seed)
        data = bytearray(VERSION_1.read_bytes())
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(6)] = rng.choice(junk)
        try:
            outcomes.add(bool(load(decode(bytes(data))).cases))
        except UserError:
            outcomes.add("error")
    assert outcomes == {True, "error"}
