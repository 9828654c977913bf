"""Input as people post it: several samples, answers, one line, comments, LeetCode's pages."""

import random
from contextlib import suppress

import pytest

from desktop_app.formats.judge_input.text import InputError, decode
from desktop_app.formats.load import load
from desktop_app.search.answers import answer_all
from desktop_app.search.compare_answers import agreement
from tests.helpers import every_problem_id, problem_of, read, rows_of
from tests.oracles.table import JUDGES

TITLES = [
    ("Sample Input {}", "Sample Output {}"),
    ("inputCopy", "outputCopy"),
    ("### 样例输入 #{}", "### 样例输出 #{}"),
    ("输入 #{}复制", "输出 #{}复制"),
    ("入力例 {}\nCopy", "出力例 {}\nCopy"),
    ("예제 입력 {} 복사", "예제 출력 {} 복사"),
    ("**Input:**\n```text", "```\n**Output:**"),
]


def samples(problem_id, rng, count):
    problem = problem_of(problem_id)
    texts = [JUDGES[problem_id].make(rng) for _ in range(count)]
    return problem, texts, [load(text, problem=problem).cases for text in texts]


@every_problem_id
def test_samples_from_a_page_give_every_case_with_its_answer(problem_id):
    for seed, (above, below) in enumerate(TITLES):
        problem, texts, files = samples(problem_id, random.Random(seed), 2)
        outputs = [[each.output for each in answer_all(problem, cases)] for cases in files]
        page = "".join(
            f"{above.format(n)}\n{text}{below.format(n)}\n{problem.output.file_text(ours)}\n"
            for n, (text, ours) in enumerate(zip(texts, outputs, strict=True), 1)
        )
        reading = load(page, problem=problem)
        assert reading.cases == files[0] + files[1], page
        assert reading.expected == tuple(text.strip() for text in outputs[0] + outputs[1]), page


@every_problem_id
@pytest.mark.parametrize("form", ["/*{}*/", "/*\n{}\n*/", "```\n{}\n```", "one line"])
def test_a_wrapping_or_one_line_gives_the_same_cases(problem_id, form):
    for seed in range(10):
        problem, (text,), (cases,) = samples(problem_id, random.Random(seed), 1)
        posted = " ".join(text.split()) if form == "one line" else form.format(text.strip())
        assert load(posted, problem=problem).cases == cases, posted


@every_problem_id
def test_damage_to_one_of_several_samples_never_drops_it(problem_id):
    for seed in range(30):
        rng = random.Random(seed)
        problem, texts, files = samples(problem_id, rng, 3)
        if len(files[1]) == 1:
            at = rng.randrange(len(texts[1]) - 1)
            texts[1] = texts[1][:at] + rng.choice(["", "~"]) + texts[1][at + 1 :]
        page = "".join(f"Input\n{text}Output\n7\n" for text in texts)
        with suppress(InputError):
            assert len(load(page, problem=problem).cases) == sum(map(len, files)), page


@pytest.mark.parametrize(
    ("problem_id", "text", "rows", "expected"),
    [
        ("hdu1180", "1 3/S.T/Case 2/1 2/ST", ["S.T", "ST"], ()),
        ("hdu1180", "1 3/S.T/2/1 2/ST", ["S.T", "ST"], ("2", None)),
        ("hdu1180", "1 3/S.T/1 2/ST/2/1", ["S.T", "ST"], ("2", "1")),
        ("hdu1180", "1 3/S.T/1 2 ST", ["S.T", "ST"], ()),
        (
            "hdu1180",
            "Case 1 of 2:/1 2/ST/It has 2 cells, and 1 <= N <= 20./(2)/1 2/TS",
            ["ST", "TS"],
            (),
        ),
        ("hdu1180", "1 2/ST/Output/1/Explanation/ST/1 1", ["ST"], ("1",)),
        ("bnu49102", "2/Two cases follow./1 2/01/1 2/10", ["01", "10"], ()),
        ("abc184e", "1 7/Sinputa/it is a small maze", ["Sinputa"], ()),
        ("abc184e", "2 5/input/S...G", ["input/S...G"], ()),
        ("lc1293", "With grid = [[0,1]] and k = 1, I get a wrong answer.", ["01"], ()),
        ("hdu1180", "2 3/S.T/…", ["S.T/..."], ()),
        ("hdu1180", "2 2/ST .*", ["ST/.*"], ()),
        ("hdu1180", "> 1 2/> ST", ["ST"], ()),
        ("hdu1180", "Sample Input 1 2 ST Sample Output 1", ["ST"], ("1",)),
        ("hdu1180", "Input: 1 2/ST/Output: 1", ["ST"], ("1",)),
        (
            "hdu1885",
            "1 2/*./The poor student is trapped!/0 0",
            ["*."],
            ("The poor student is trapped!",),
        ),
        ("bnu49102", "2/1 2/01/1/1 3/0.1/2", ["01", "0.1"], ("1", "2")),
        ("bnu49102", "1/1 2/01/Output/12/Input/1/1 3/0.1", ["01", "0.1"], ("12", None)),
        ("boj4485", "2/1 2/3 4/Problem 1: 7/1/5/0", ["12/34", "5"], ("7", None)),
        ("lc1091", "Input: grid = [[0,1],/ [1,0]]/Output: 2/Explanation: (0,0)", ["01/10"], ("2",)),
        (
            "lc1293",
            "输入： grid = [[0,0]], k = 1/输出：1/解释：/示例 2：/输入：grid = [[0]]，k = 2",
            ["00", "0"],
            ("1", None),
        ),
        ("lc1293", "grid =/[[0,0]]/k =/1/Output/7/Expected/1", ["00"], ("1",)),
        ("lc864", "**Input:** grid = [“@a”,'A.']/**Output:** 1", ["@a/A."], ("1",)),
    ],
)
def test_cases_and_the_answers_that_came_along(problem_id, text, rows, expected):
    reading = read(problem_id, text)
    assert [rows_of(problem_id, case.maze) for case in reading.cases] == rows
    assert reading.expected == expected


@pytest.mark.parametrize(
    ("problem_id", "text", "line", "words"),
    [
        ("hdu1242", "Input/2 3 r. x##a", 2, "row of 3 cells, found 2"),
        ("hdu1242", "2 3 r.x", 1, "row 2 of 2"),
        ("hdu1242", "1 3 r.a ... ...", 1, "found '... ...'"),
        ("hdu1242", "Input: 2 3 r.x ##s", 1, "found 's'"),
        ("hdu1180", "1 2/ST/Output/1/Input/.../.*.", 6, "header before this row"),
        ("boj2178", "2 2/11/11/2 x/111/111", 4, "found '2 x'"),
        ("bnu49102", "2/1 2/01/Output/1/Input/1/1 2/01", 1, "2 cases that this line counts"),
        ("lc1091", "grid = [[0]], k = 1", 1, "or the end, found ', k = 1'"),
        ("lc1091", "With k = 1 and grid = [[0]]", 1, "a whole grid"),
        ("hdu1180", "1 2/ST/I used t = 5 here.", 3, "no such value"),
        ("hdu1180", "1 3/S.T/1 2/ST/2", 5, "found '2'"),
        ("hdu1180", "1 3/S.T/…", 3, "no more rows"),
        ("hdu1180", "1 2/ST/Note: this is hard/1 2/st", 5, "probably 'S'"),
        ("hdu1180", "1 2/ST/Output/1/1 3/ST", 6, "row of 3 cells"),
        ("hdu1180", "1 2/ST/Case two: 1 2 TS", 3, "found 'Case two"),
        ("boj2178", "2 3/110/011/111", 4, "no more rows"),
        ("cses1193", "1 2/AB//1 2/ab", 5, "probably 'A'"),
        ("lc1091", "[[0]]/Output: 1/[0,0],[0,0]]", 3, "a whole grid"),
        ("hdu1180", " 1 2 3/ 2 S.T/ 3 .*.", 1, "lines are numbered"),
        (None, "Input/1. 2 3/2. S.T/3. .*.", 2, "lines are numbered"),
        (None, "1 1/2 2 2/3 0./4 .1", 1, "lines are numbered"),
    ],
)
def test_a_fault_is_named_with_its_line(problem_id, text, line, words):
    with pytest.raises(InputError) as caught:
        read(problem_id, text)
    assert (caught.value.line, words in str(caught.value)) == (line, True), caught.value


@pytest.mark.parametrize("problem_id", ["hdu1885", None])
@pytest.mark.parametrize(
    ("text", "is_cause"),
    [("1\u30003\n*.X", True), ("1 3\n*＃X", True), ("样例\n2 3\n*.X\n..", False)],
)
def test_undecodable_bytes_are_named_only_where_they_are_the_cause(problem_id, text, is_cause):
    with pytest.raises(InputError) as caught:
        load(decode(text.encode("gbk")), problem=problem_of(problem_id))
    assert ("encoding" in str(caught.value)) == is_cause


@pytest.mark.parametrize(
    ("problem_id", "text", "words"),
    [
        ("hdu1180", "1 2/ST", ""),
        ("hdu1180", "1 2/ST/1/1 3/S.T/2", "agree with all 2"),
        ("hdu1180", "1 2/ST/Input/1 3/S.T/5", "Case 2: the answer that came along is '5'"),
        ("cses1193", "2 2/A./.B/Output/YES/2/RD", "agrees"),
        ("cses1193", "2 2/A./.B/Output/YES/2/DR", "agrees"),
        ("cses1193", "2 2/A./.B/Output/YES/2/RR", "Step 2"),
        ("uva10047", "1 3/S#T/0 0/Case #1/destination not reachable", "agrees"),
    ],
)
def test_agreement(problem_id, text, words):
    said = " ".join(map(str, agreement(read(problem_id, text))))
    assert words in said if words else not said
