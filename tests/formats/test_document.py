import json
import random
from dataclasses import replace

import pytest

from desktop_app.formats.document import write_document
from desktop_app.formats.judge_input.text import decode
from desktop_app.formats.load import load, read_file, read_problem_file
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.text import UserError
from tests.helpers import ROOT, case_of, every_problem_id, problem_of, random_case, rows_of

# This file was released. Never edit it: every later Mazesmith must open it whole.
VERSION_1 = ROOT / "tests/data/version-1.maze"


def test_a_version_1_document_opens_whole():
    reading = load(read_file(VERSION_1))
    assert reading.problem.id == "hdu1429"
    assert [(c.name, *c.numbers, rows_of("hdu1429", c.maze)) for c in reading.cases] == [
        ("Back for the key", 5, "a@A^/****"),
        ("", 100, "@abcdefghij/^ABCDEFGHIJ"),
        ('还没画完 <b>"draft"</b>', 0, "../.*"),
    ]


def test_a_version_2_document_opens_whole_and_a_plain_one_stays_at_version_1():
    reading = load(read_file(ROOT / "tests/data/version-2.maze"))
    (case,) = reading.cases
    assert (reading.problem.id, case.numbers, rows_of(reading.problem, case.maze)) == (
        "break-walls",
        (1,),
        "010/110",
    )
    old = load(read_file(VERSION_1))
    assert write_document(old.problem, old.cases) == VERSION_1.read_bytes()


def test_notes_stored_as_version_1_open_whole_and_are_saved_as_version_2():
    stored = ROOT / "tests/data/version-1-with-notes.maze"  # As 0.2.0 wrote it. Never edit it.
    reading = load(read_file(stored))
    assert [case.note for case in reading.cases] == ["", "先拿钥匙。\nWhy go back?"]
    saved = write_document(reading.problem, reading.cases)
    assert json.loads(saved) == json.loads(stored.read_bytes()) | {"version": 2}
    assert load(saved.decode()).cases == reading.cases
    assert json.loads(write_document(reading.problem, reading.cases[:1]))["version"] == 1


@every_problem_id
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
        ({"version": 4}, "install a newer Mazesmith"),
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


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"****"', '"****",', "line 11: remove the comma"),
        ("]\n    }\n", "],\n    }\n", "line 12: remove the comma"),
        ('"a@A^",', '"a@A^"', "line 11: a comma is missing"),
        ('"a@A^",', '"a@A^,', "line 10: a closing quotation mark"),
        ('"a@A^",', '"a@A^"，', "line 10: the document is damaged at '，'"),
        ('"t": 5,', '"t": 5, // minutes', "line 8: a document cannot hold comments"),
        ('**"\n      ]\n    }\n  ]\n}\n', "", "line 11: .* ends too early"),
        ("]\n}\n", "", "ends too early"),
    ],
)
def test_a_slip_in_a_text_editor_is_named(old, new, words):
    text = write_document(PROBLEMS["hdu1429"], [case_of("hdu1429", "a@A^/****", 5)]).decode()
    with pytest.raises(UserError, match=words):
        load(text.replace(old, new))


@pytest.mark.parametrize("encoding", ["gbk", "big5", "cp1252"])
def test_names_in_another_encoding_are_refused_and_never_garbled(tmp_path, encoding):
    name, path = "café" if encoding == "cp1252" else "迷路", tmp_path / "saved"
    case = replace(case_of("hdu1180", "ST"), name=name)
    path.write_bytes(write_document(PROBLEMS["hdu1180"], [case]).decode().encode(encoding))
    with pytest.raises(UserError, match=r"line 7: the file is not in UTF-8.*GBK"):
        read_file(path)
    path.write_bytes(f'format = 1\ntitle = "{name}"\n'.encode(encoding))
    with pytest.raises(UserError, match="line 2: the file is not in UTF-8"):
        read_problem_file(path)


def test_a_document_is_written_as_the_json_module_would():
    old = load(read_file(VERSION_1))
    data = write_document(old.problem, old.cases, recovered={"name": 'a "迷"'})
    assert data.decode() == json.dumps(json.loads(data), indent=2, ensure_ascii=False) + "\n"
