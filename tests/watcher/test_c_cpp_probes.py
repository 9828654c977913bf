"""The probes for C and C++ report what a program does, and change none of it."""

from dataclasses import replace
from pathlib import Path

import pytest

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.runner.build import Builds
from desktop_app.runner.compilers import tools_for
from desktop_app.runner.source import CPP, Source
from desktop_app.watcher.probes.c_cpp import insert_probes
from desktop_app.watcher.recorder import build_recorder
from tests.helpers import has_old_gcc

pytestmark = pytest.mark.skipif(not tools_for(CPP), reason="there is no C++ compiler")
PROGRAMS = Path(__file__).parent / "programs"


@pytest.fixture(scope="module")
def record():
    builds = Builds()

    def run(name, options="", **limits):
        source = Source.of_file(PROGRAMS / name)
        source = replace(source, recipe=source.recipe._replace(options=f"-O0 {options}"))
        return build_recorder(builds, source, None, PROBLEMS["hdu1180"]).record(b"", **limits)

    yield run
    builds.close()


def fields(recording, kind, name):
    events = recording.record.events
    return [dict(e.fields) for e in events if (e.site.kind.name, e.site.name) == (kind, name)]


def values(recording, kind, text):
    return [
        (event.key, tuple(value for _, value in event.fields))
        for event in recording.record.events
        if (event.site.kind.name, event.site.text) == (kind, text)
    ]


@pytest.mark.slow
def test_modern_cpp(record):
    """One test holds it all, as each process that runs a test would compile the program again."""
    seen = record("modern.cpp")
    assert seen.run.output.split() == ["4", "6abR", "6", "1", "4", "1"]

    walker = {"row": 1, "column": 4, "load.first": 7, "load.second": "k"}
    assert fields(seen, "PUSH", "heap") == [walker | {"row": 2, "column": 3}, walker]
    assert fields(seen, "PEEK", "heap") == fields(seen, "POP", "heap") == [walker]
    assert fields(seen, "PUSH_FRONT", "both") == fields(seen, "PEEK", "both")
    assert fields(seen, "POP", "both") == [{"first": 1, "second.first": 2, "second.second": 3}]
    assert fields(seen, "PUSH", "mixed") == [{"0": 1, "1": 1, "2": 5, "3": "a b"}]
    assert fields(seen, "PUSH", "pile") == [{"0": 8, "1": 9}]
    assert fields(seen, "PUSH", "pointers") == [{"x": 3, "y": 1}]
    assert fields(seen, "PUSH", "open") == fields(seen, "POP", "open") != []
    assert fields(seen, "PEEK", "now") == [{"x": 4, "y": 2}]

    assert values(seen, "READ", "seen.count({1, 2})") == [((1, 2), (0,))]
    assert values(seen, "WRITE", "seen.emplace(1, 2)") == [((1, 2), (1,))]
    assert values(seen, "WRITE", "cost.insert({{1, best}, 5})") == [((1, 6), (4,))]
    assert values(seen, "READ", "marks[1][0]") == [((1, 0), (1,))]
    assert values(seen, "WRITE", "slots[tail++]") == [((0,), (6, 7))]
    assert values(seen, "WRITE", "memo[n]") == [((n,), (n,)) for n in (1, 2, 3)]
    assert values(seen, "WRITE", "far[i][j]")[-1] == ((1, 1), (2,))

    assert values(seen, "WRITE", "tied") == [((), (3,))]
    assert values(seen, "TEST", "counted(false)") == [((0,), ())]
    assert values(seen, "TEST", "counted(true)") == []
    assert values(seen, "TEST", "calls > (best - 1)") == [((0,), (1, 5))]
    # The program ends without flushing its files.
    last = seen.record.events[-1]
    lines = (PROGRAMS / "modern.cpp").read_text("utf-8").splitlines()
    assert lines[last.site.line - 1].strip() == "far[2][2] = 99;"


@pytest.mark.slow
def test_cpp98_with_names_that_headers_take(record):
    seen = record("old.cpp", "-std=gnu++98")
    assert seen.run.output.split() == ["3"]
    assert fields(seen, "PUSH", "q") == fields(seen, "POP", "q")
    assert fields(seen, "POP", "q") == [{"x": x, "y": 0} for x in range(3)]
    assert fields(seen, "WRITE", "steps") == [{"": n} for n in (1, 2, 3)]
    assert values(seen, "WRITE", "marks[cell.x]") == [((1,), (1,)), ((2,), (1,))]


def test_c(record):
    seen = record("plain.c")
    assert seen.run.output.split() == ["a", "1", "5", "2"]
    entry = {"at.x": 1, "at.y": -2, "keys": 200, "facing": "N", "pair.0": 3, "pair.1": 4}
    assert fields(seen, "WRITE", "queue[]") == fields(seen, "READ", "queue[]") == [entry]
    assert fields(seen, "WRITE", "pairs[]") == [{"row": 1, "column": 0}]
    assert values(seen, "READ", "local[--n]") == [((1,), (5,))]
    assert fields(seen, "PUSH", "Link") == fields(seen, "PEEK", "Link")
    assert [each["x"] for each in fields(seen, "PUSH", "Link")] == [2]
    assert values(seen, "TEST", "counted(1)") == []
    assert not seen.record.is_cut_short


def test_the_probes_stop_at_the_limit(record, monkeypatch, tmp_path):
    monkeypatch.setattr("desktop_app.watcher.record.MOST_EVENTS", 50)
    (path := tmp_path / "long.c").write_text("int n; int main() { while (n < 999) n++; }", "utf-8")
    monkeypatch.setattr("desktop_app.watcher.recorder.MOST_EVENTS", 50)
    seen = record(path)
    assert (len(seen.record.events), seen.record.is_cut_short, seen.run.status) == (50, True, 0)


def test_code_that_refuses_a_probe_is_built_with_fewer(record, tmp_path):
    """A probe takes the address of an element, and one in a register has none."""
    if has_old_gcc():
        pytest.skip("an old GCC takes that address")
    code = """int n; int main() { if (n < 1) return 0; }
    typedef int Pair __attribute__((vector_size(8)));
    int unused(void) { register Pair a = {0}; return a[0]; }"""
    (path := tmp_path / "odd.c").write_text(code, "utf-8")
    assert values(record(path), "TEST", "n < 1") == [((1,), ())]


def test_a_new_array_of_pointers_is_no_product():
    code = "bool **seen; int n; int main() { seen = new bool* [n]; return n; }"
    probed = insert_probes(code)[0].partition("#line 1\n")[2]
    assert "new bool* [n]" in probed


def test_lines_keep_their_numbers():
    code = (PROGRAMS / "modern.cpp").read_text("utf-8")
    probed = insert_probes(code)[0].partition("#line 1\n")[2]
    assert probed.count("\n") == code.count("\n")
