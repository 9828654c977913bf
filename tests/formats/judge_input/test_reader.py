import random

import pytest

from desktop_app import limits
from desktop_app.formats.judge_input.recognise import AmbiguousError, FitsNothingError
from desktop_app.formats.judge_input.text import InputError, decode
from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.load import load, read_file
from desktop_app.maze.maze import Case, Maze
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.layout import Framing
from desktop_app.search.solve import solve
from desktop_app.text import UserError
from tests.helpers import (
    ROOT,
    SHARED,
    every_problem_id,
    maze_of,
    needs_shared,
    problem_of,
    random_case,
    read,
    rows_of,
    simple_problems,
)
from tests.oracles.table import JUDGES


def random_cases(problem, rng):
    return tuple(
        random_case(problem, rng)
        for _ in range(1 if problem.layout.is_one_case else rng.randint(1, 4))
    )


def assert_pasted_file(path):
    problem = PROBLEMS[path.parent.name]
    for options in ({"problem": problem}, {}):
        if path.with_suffix(".err").exists():
            with pytest.raises(InputError) as caught:
                load(read_file(path), **options)
            assert f"line {caught.value.line}\n" == path.with_suffix(".err").read_text("utf-8")
        else:
            reading = load(read_file(path), **options)
            outputs = [solve(reading.problem, case).answer.output for case in reading.cases]
            assert outputs == path.with_suffix(".out").read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/data").glob("p[ao]sted/*/*.in")), ids=lambda path: path.stem
)
def test_input_as_people_paste_it(path):
    assert_pasted_file(path)


@needs_shared
def test_the_published_sample_with_run_on_headers():
    assert_pasted_file(SHARED / "pasted/bnu49102/statement-sample.in")


@pytest.mark.parametrize(
    ("problem_id", "rows", "text"),
    [
        ("bnu49102", "01", "2\n1 2\n01\n1 2\n01\n"),
        ("hdu1180", "ST", "1 2\nST\n1 2\nST\n"),
        ("hdu1429", "@^", "1 2 100\n@^\n\n1 2 100\n@^\n"),
        ("hdu1885", "*X", "1 2\n*X\n\n1 2\n*X\n\n0 0\n"),
    ],
)
def test_exact_framing(problem_id, rows, text):
    problem = PROBLEMS[problem_id]
    assert write_input(problem, [problem.new_case(maze_of(problem, rows))] * 2) == text.encode()


@every_problem_id
def test_judge_input_is_read_without_a_note_and_written_back_exactly(problem_id):
    problem = problem_of(problem_id)
    for seed in range(60):
        text = JUDGES[problem_id].make(random.Random(seed))
        reading = load(text, problem=problem)
        assert (write_input(problem, reading.cases).decode(), reading.notes) == (text, ())


@every_problem_id
def test_damaged_input_of_any_layout_gives_cases_or_a_located_error(problem_id):
    problem, outcomes = problem_of(problem_id), set()
    for seed in range(100):
        rng = random.Random(seed)
        text = JUDGES[problem_id].make(rng)
        at = rng.randrange(len(text))
        text = (
            text[:at] + rng.choice(["", "\n", "0", "7 ", "9" * 12]) + text[at + rng.randrange(4) :]
        )
        try:
            outcomes.add(bool(load(text, problem=problem).cases))
        except InputError as error:
            assert 1 <= error.line <= text.count("\n") + 2
            outcomes.add("error")
    assert outcomes == {True, "error"}


def carelessly_saved(lines, rng):
    def blanks():
        return "".join(rng.choices(" \t\xa0\u3000", k=rng.randrange(3)))

    end = rng.choice(["\n", "\r\n", "\r"])
    text = end.join(blanks() + line + blanks() + end * rng.randrange(2) for line in lines)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


@every_problem_id
def test_blanks_line_ends_and_encodings_change_nothing_in_any_layout(problem_id):
    problem = problem_of(problem_id)
    for seed in range(15):
        rng = random.Random(seed)
        text = JUDGES[problem_id].make(rng)
        data = carelessly_saved(text.splitlines(), rng)
        assert load(decode(data), problem=problem).cases == load(text, problem=problem).cases, data


def untidy(problem, cases, rng):
    """This also varies the header, so it suits only a header of sizes above packed rows."""
    lines = rng.choice([[], ["Sample Input"], ["样例输入", "```text"], ["### Input:"]])
    if problem.layout.framing is Framing.COUNTED and rng.random() < 0.7:
        lines.append(str(len(cases)))
    for number, case in enumerate(cases):
        sizes = [case.maze.rows, case.maze.columns, *case.numbers]
        header = rng.choice([" ", "\t", ",", ", ", "，"]).join(str(n) for n in sizes)
        if number and rng.random() < 0.2:
            lines[-1] += header
        else:
            lines.append(header)
        lines += map(rng.choice(["", " "]).join, rows_of(problem, case.maze).split("/"))
    if problem.layout.terminator and rng.random() < 0.7:
        lines.append("0 0")
    lines += rng.choice([[], ["```"], ["Sample Output", "12", "-1"], ["样例输出", "3"]])
    return carelessly_saved(lines, rng)


@simple_problems
def test_an_untidy_spelling_gives_the_same_cases(problem):
    for seed in range(200):
        rng = random.Random(seed)
        cases = random_cases(problem, rng)
        data = untidy(problem, cases, rng)
        assert load(decode(data), problem=problem).cases == cases, data


@pytest.mark.slow
@simple_problems
def test_any_bytes_give_cases_or_a_located_error(problem):
    outcomes = set()
    for seed in range(50):
        rng = random.Random(seed)
        data = bytearray(untidy(problem, random_cases(problem, rng), rng))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            junk = rng.choice([b"", b"\n", b"0", b"9" * 30, b" ", rng.randbytes(rng.randrange(5))])
            data[at : at + rng.randrange(8)] = junk
        text = decode(bytes(data))
        try:
            outcomes.add(bool(load(text, problem=rng.choice([problem, None])).cases))
        except InputError as error:
            assert 1 <= error.line <= text.count("\n") + text.count("\r") + 2
            outcomes.add("error")
        except (AmbiguousError, FitsNothingError):
            pass
    assert outcomes == {True, "error"}


@pytest.mark.parametrize(
    ("problem_id", "text", "line", "words"),
    [
        ("hdu1180", "2 3/S.T/....", 3, "row of 3 cells, found 4"),
        ("hdu1180", "3 3/S.T/...", 4, "row 3 of 3, found the end"),
        ("hdu1180", "2 3/S.T/1 3/S.T", 3, "row 2 of 2, found '1 3'"),
        ("hdu1180", "1 3/S.T/...", 3, "no more rows"),
        ("hdu1180", "1 3/S.T/```/...", 4, "no more rows"),
        ("hdu1180", "1 3/S.T1 3/S.", 2, "row of 3 cells, found 5"),
        ("hdu1180", "1 3/S.T1 3", 2, "row of 3 cells, found 5"),
        ("hdu1180", "2 3/S.T1 3/S.T", 2, "row of 3 cells, found 5"),
        ("hdu1180", "1 3/S.T/1 x 2/ST", 3, "found '1 x 2'"),
        ("hdu1180", "S..T/1 2/ST", 1, "header before this row"),
        ("hdu1429", "2 3 17 @A./a*^//1 2 9/@^", 1, "row 2 of 2"),
        ("hdu1429", "1 3 5/@.^/2 4/####/#@^#", 3, "header 'rows columns t'"),
        ("hdu1885", "1 3/*.X/1 4./*.x./0 0", 3, "header 'rows columns'"),
        ("hdu1885", "1 3/*.X/0 0/1 4/x..*", 5, "probably 'X'"),
        ("hdu1885", "0 0", 1, "at least one row"),
        ("bnu49102", "1/1 3/0.1/1 3/＃01", 1, "another on line 4"),
        ("hdu1180", "Input/-----/1 3/S.T", 2, "header before this row"),
        ("hdu1180", "2 3/S*T/.*./.–.", 4, "no more rows"),
        ("hdu1180", "S.T//...", 2, "empty line"),
        ("hdu1180", "Input/S.T", 2, "header before this row"),
        ("hdu1180", "0 3/S.T", 1, "at least one row"),
        ("hdu1180", " //", 1, "found nothing"),
        ("hdu1180", "1 3/S#T", 2, "probably '*' (wall) was meant"),
        ("hdu1180", "2001 3/S.T", 1, "1 to 2,000"),
        ("hdu1885", "1 3/*。X", 2, "probably '.' (floor)"),
        ("hdu1429", "1 2/@^", 1, "header 'rows columns t'"),
        ("hdu1429", "1 3/@.^/1 2 9/@^", 1, "header 'rows columns t'"),
        ("hdu1429", "1 2 9/@^/1 3/@.^", 3, "header 'rows columns t'"),
        ("hdu1429", "1 2 9999999999/@^", 1, "t must be"),
        ("bnu49102", "1/1 2/01/1 3/0.1", 1, "another on line 4"),
        ("bnu49102", "100001/1 2/01", 1, "100,000 cases"),
        ("abc176d", "2 2/1 1/3 1/../..", 3, "'goal' is outside the maze"),
        ("abc176d", "2 2/1 1/../..", 3, "a line 'goal.row goal.column', found '..'"),
        ("poj2251", "2 1 2/S.//0 0 0", 4, "row 2 of 2"),
        ("poj2251", "2000 2000 2000/S.", 1, "4,000,000 cells"),
        ("bnu49102", "0/1 2/01", 1, "count is 0"),
        ("bnu49102", "1/1 2/O1", 3, "probably '0' (start)"),
        ("lc1091", "[[0,1],/[0]]", 2, "row 2: expected a row of 2 cells, found 1"),
        ("lc1091", "[[0,10],[0,0]]", 1, "found '10'"),
        ("lc1091", "[[0,1]/[0,0]]", 2, "a comma or ]"),
        ("lc1091", "[[0,1],[0,", 1, "a row in [brackets]"),
        ("lc1293", "[[0,1]]", 2, "a line 'k'"),
        ("lc864", '["@a","."]', 1, "row 2"),
        ("boj7576", "3 1/0 - 1", 2, "one of 0 -1 1 in column 2"),
        ("boj7576", "3 1/0-1", 2, "found 1"),
    ],
)
def test_a_fault_is_named_with_its_line(problem_id, text, line, words):
    with pytest.raises(InputError) as caught:
        read(problem_id, text)
    assert caught.value.line == line
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("problem_id", "text", "rows", "note"),
    [
        ("bnu49102", "1/2 2/0 1/2 3", ["01/23"], "spaces between cells"),
        ("bnu49102", "1 2/01", ["01"], "number of cases is missing"),
        ("bnu49102", "2/1 2/011 3/021", ["01", "021"], "Split a header"),
        ("bnu49102", "01/23", ["01/23"], "no header"),
        ("bnu49102", "1/1 2/01/Sample Output/12", ["01"], "Skipped lines 4 to 5"),
        ("hdu1180", "```/S.T/```", ["S.T"], "fence"),
        ("hdu1180", "Input/=====/1 3/S.T", ["S.T"], "Skipped lines 1 to 2"),
        ("hdu1180", "{1}/1 2/ST/2026 12 25 my notes/ok", ["ST"], "Skipped lines 4 to 5"),
        ("hdu1429", "@^", ["@^"], "set it to 100"),
        ("hdu1885", "1 2/*X", ["*X"], "closing line is missing"),
    ],
)
def test_what_is_skipped_or_supplied_is_noted(problem_id, text, rows, note):
    reading = read(problem_id, text)
    assert [rows_of(problem_id, case.maze) for case in reading.cases] == rows
    assert note in " ".join(map(str, reading.notes)) if note else not reading.notes


def test_limits_on_text_and_cases(tmp_path, monkeypatch):
    path = tmp_path / "big.in"
    with path.open("wb") as stream:
        stream.truncate(limits.MAX_TEXT_BYTES + 1)
    with pytest.raises(UserError, match="64 MiB"):
        read_file(path)
    with pytest.raises(UserError, match="64 MiB"):
        write_input(PROBLEMS["hdu1180"], [Case(Maze.blank(2000, 2000))] * 17)
    monkeypatch.setattr(limits, "MAX_CASES", 2)
    with pytest.raises(InputError, match="line 5: a file holds at most 2 cases"):
        read("hdu1180", "1 1/S/" * 3)
