"""The validator and the checker, compiled and run as a judge would."""

import random
import re
import subprocess
from dataclasses import replace
from functools import partial

import pytest

from desktop_app.formats.judge_input.write import write_input, write_output
from desktop_app.generator.batches import make_batch
from desktop_app.generator.hill_climb import mutated
from desktop_app.generator.valid_case import AnsweredCase, validate
from desktop_app.judge_package.cpp.assemble import (
    checker_for_testlib,
    checker_of,
    needs_checker,
    validator_of,
)
from desktop_app.judge_package.cpp.translate import quoted
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.search.checker import fault_of_output
from desktop_app.search.promises import has_several_best_routes
from tests.helpers import case_of, own_problem, read
from tests.judge_package import toll_road
from tests.judge_package.compiling import compiled, compiled_together, needs_cpp
from tests.real_layouts import layout_problem
from tests.search import tied_mazes

pytestmark = [pytest.mark.slow, needs_cpp]
ACCEPTED, REJECTED = 42, 43


def validated(command, data):
    data = data if isinstance(data, bytes) else data.replace("/", "\n").encode()
    run = subprocess.run(command, input=data, capture_output=True)
    assert run.returncode == (REJECTED if run.stderr else ACCEPTED)
    return (run.stderr or run.stdout).decode().strip()


def validator(folder, problem):
    return partial(validated, [compiled(folder, validator_of(problem))])


def validators(folder, problems):
    """Give each problem with its validator."""
    commands = compiled_together(folder, [validator_of(each) for each in problems])
    return zip(problems, (partial(validated, command) for command in commands), strict=True)


def checker(folder, problem):
    program = compiled(folder, checker_of(problem))

    def check(given, answer, output):
        for name, text in (("in", given), ("ans", answer)):
            (folder / name).write_bytes(text.replace("/", "\n").encode())
        command, data = [program, "in", "ans", "."], output.replace("/", "\n").encode()
        status = subprocess.run(command, input=data, cwd=folder).returncode
        if status == ACCEPTED:
            return ""
        why = (folder / "judgemessage.txt").read_text("utf-8").strip()
        return why if status == REJECTED else f"error: {why}"

    return check


PROMISING = """
format = 1
[input]
layout = '''
rows columns k
grid
goal.row goal.column
'''
cases = "until 0 0"
blank = "between cases"
[numbers]
k = "1..3"
[promises]
rows = "3..4"
columns = "4..5"
cases = "..2"
border = "#D"
ends_on = "."
route = "one"
also = [{ that = "count('g') <= k", else = 'too many "guards" ??/' }]
[tiles]
"." = "floor"
"#" = "wall"
S = "start"
D = { role = "wall", on_border = true }
g = "guard"
x = { apart = "two x side by side" }
t = "teleport"
"""
SOUND = "4 5 1/##D##/#S..#/#g#x#/#####/2 4/"
BROKEN = {
    "rows must be from 3 to 4": "5 4 1/####/#S.#/####/####/####/2 3/",
    "columns must be from 4 to 5": "3 6 1/######/#S...#/######/2 3/",
    "k must be from 1 to 3": SOUND.replace("4 5 1", "4 5 4"),
    "the count of 'S' must be 1": SOUND.replace("g", "S"),
    "the count of 't' must be 0 or 2": SOUND.replace("g", "t"),
    "the border may have only: #D": SOUND.replace("D", "."),
    "these may be only on the border: D": SOUND.replace("g", "D"),
    "two x side by side": SOUND.replace("g#x", "#xx"),
    "the goal is on a tile where it may not be": SOUND.replace("2 4", "3 2"),
    "'goal' is outside the maze": SOUND.replace("2 4", "2 6"),
    'too many "guards" ??/': SOUND.replace("x", "g"),
    "there is no route": SOUND.replace("S..", "S#."),
    "there are several best routes": "4 4 1/####/#S.#/#..#/####/3 3/",
    "there are too many cases": f"{SOUND}/{SOUND}/{SOUND}",
    "line 1: expected the end of the line": SOUND.replace("1/", "1 /"),
    "line 1: expected the end": SOUND.replace("/", "\r/"),
    "line 1: rows must be": "0" + SOUND,
    "line 3: expected a tile": SOUND.replace("S..#", "S.#"),
    "line 4: expected a tile": SOUND.replace("x", "?"),
    "line 7: expected the end of the line": SOUND + SOUND,
    "line 8: expected the end of the file": SOUND + "0 0/",
}


def test_the_validator_rejects_each_broken_promise_and_each_stray_byte(tmp_path):
    run_validator = validator(tmp_path, read_problem(PROMISING))
    assert run_validator(SOUND + "0 0/") == "case 1: the best route costs 2"
    assert run_validator(f"{SOUND}/{SOUND}0 0/").endswith("case 2: the best route costs 2")
    for why, text in BROKEN.items():
        assert why in run_validator(text + "0 0/")
    assert "expected '0 0" in run_validator(SOUND)
    assert "expected the end" in run_validator(SOUND + "0 0\r/")
    assert "expected the end of the file" in run_validator(SOUND + "0 0/\x1a")


def cases_of(problem, count):
    rng, found = Rng(1), []
    while len(found) < count:
        found += make_batch(problem, rng.pick((4, 6, 9)), rng, no_progress)[:10]
    return found


# Between them they have every kind of layout, variable, move and map.
VARIED_IDS = "mixed lc864 cf877d abc184e hdu1253 uva11624 boj13460 poj2688 uva10047 abc317e"


def test_the_validator_finds_the_costs_and_the_faults_that_we_do(tmp_path):
    """A route is promised here, so that the validator has to search."""
    shipped = map(PROBLEMS.get, VARIED_IDS.split())
    problems = [replace(each, promises=each.promises._replace(has_route=True)) for each in shipped]
    for problem, run_validator in validators(tmp_path, problems):
        rng, verdicts = Rng(2), set()
        for answered in cases_of(PROBLEMS[problem.id], 30):
            for case in (answered.case, mutated(problem, answered.case, rng)):
                ours, said = validate(problem, case), run_validator(write_input(problem, [case]))
                cost = re.fullmatch(r"case 1: the best route costs (\d+)", said)
                verdicts.add(cost is None)
                expected = ours.cost if isinstance(ours, AnsweredCase) else None
                assert (cost and int(cost[1])) == expected, (problem.id, said)
        assert verdicts == {True, False}, problem.id


def test_the_validator_finds_the_ties_that_we_do(tmp_path):
    problems = [tied_mazes.problem(name) for name in tied_mazes.ALL_AT_ONCE]
    for problem, run_validator in validators(tmp_path, problems):
        verdicts = set()
        for case in tied_mazes.cases(problem, 150):
            is_tied = has_several_best_routes(problem, case)
            assert ("several best routes" in run_validator(write_input(problem, [case]))) == is_tied
            verdicts.add(is_tied)
        assert verdicts == {True, False}


def test_the_validator_holds_an_unread_number_to_its_range(tmp_path):
    problem = own_problem(
        '[promises]\nroute = true\n[state]\nleaps = "0..1"\n'
        '[moves]\nstep = "sides"\nleap = { by = [[0, 2]], does = "leaps += 1" }'
    )
    run_validator = validator(tmp_path, problem)
    assert "run into a fault" in run_validator("1 7/S#.#.#T/")
    # A second leap would only be tried from a state that is as far as the goal.
    assert validate(problem, case_of(problem, "S#.#./T####")).cost == 1
    assert run_validator("2 5/S#.#./T####/") == "case 1: the best route costs 1"


def test_the_operators_behave_as_in_python(tmp_path):
    sums = (
        "(k - 9) // 2 + (k - 9) % 4 + (k - 9 >> 1) + (k << 2) + (k - 3 or 7) + (k and 5) + abs(-k)"
    )
    sums += " + (- -k) + ((not k) == (k > 2))"
    layout = '[input]\nlayout = """rows columns k\ngrid"""\n[promises]\nroute = true\n'
    problem = own_problem(f'{layout}[moves.step]\ncost = "50 + {sums} + (1 < k <= 3)"')
    run_validator = validator(tmp_path, problem)
    for k in range(6):
        assert run_validator(f"1 2 {k}/ST/").endswith(f" {50 + eval(sums) + (1 < k <= 3)}")
    assert "run into a fault" in run_validator("1 2 2000000000/ST/")


def test_odd_characters_and_titles_stay_text(tmp_path):
    run_validator = validator(tmp_path, toll_road.PROBLEM)
    assert run_validator("1/1 4/`$\\%/") == ""
    assert "the count of '`' must be 1" in run_validator("1/1 3/``%/")
    assert quoted('é"??/\n') == r'"\303\251\"\077\077/\n"'


def test_the_checker_of_letters(tmp_path):
    check, given, ours = checker(tmp_path, PROBLEMS["cses1193"]), "2 3/A../#.B/", "YES/3/RRD/"
    assert [check(given, ours, each) for each in (ours, "YES \r/3/RDR")] == ["", ""]
    for output, why in {
        "YES/3/DRR/": "step 1 is refused",
        "YES/5/RLRRD/": "not a best one",
        "YES/3/RRL/": "misses the goal",
        "YES/4/RRD/": "does not go with it",
        "yes/3/RRD/": "does not go with it",
        "YES/3/RRD/RRD/": "more is printed",
        "YES/3/RRD/\x1aRRD/": "more is printed",
        "NO/": "there is a route",
        "": "misses the goal",
    }.items():
        assert why in check(given, ours, output)
    assert (check("1 3/A#B/", "NO/", "NO"), check("1 3/A#B/", "NO/", "YES 2 RR")) == (
        "",
        "case 1: step 1 is refused",
    )
    assert check(given, "NO/", ours) == "error: this beats the judge's answer"


# This stands in for the few names of testlib that the checker uses.
TESTLIB = """
#include <cstdio>
#include <cstdlib>
struct InStream {
    FILE *file;
    bool eof() { return ungetc(getc(file), file) == EOF; }
    char readChar() { return getc(file); }
} inf, ouf, ans;
enum TResult { _ok = 0, _wa = 1, _fail = 3 };
void registerTestlibCmd(int, char **paths) {
    inf.file = fopen(paths[1], "rb");
    ouf.file = fopen(paths[2], "rb");
    ans.file = fopen(paths[3], "rb");
}
void quitf(TResult result, const char *format, const char *text = "") {
    fprintf(stderr, format, text);
    exit(result);
}
"""


def test_the_testlib_checker_takes_its_files_and_gives_its_verdicts_as_testlib_does(tmp_path):
    (tmp_path / "testlib.h").write_text(TESTLIB, "ascii")
    program = compiled(tmp_path, checker_for_testlib(PROBLEMS["cses1193"]))

    def check(output, answer="YES/3/RRD/"):
        files = {"in": "2 3/A../#.B/", "out": output, "ans": answer}
        for name, text in files.items():
            (tmp_path / name).write_bytes(text.replace("/", "\r\n").encode())
        run = subprocess.run([program, *files], cwd=tmp_path, capture_output=True, text=True)
        return run.returncode, run.stderr

    assert check("YES/3/RRD/") == check("YES/3/RDR") == (0, "the output is right")
    assert check("YES/5/RLRRD/") == (1, "case 1: the route is not a best one")
    assert check("YES/3/RRD/", "NO/") == (3, "this beats the judge's answer")


def test_the_checker_of_any_route_keeps_to_the_monsters(tmp_path):
    check, ours = checker(tmp_path, PROBLEMS["cses1194"]), "YES/1/U/"
    given = "4 5/#.###/#A..#/#.#.M/#.###/"
    assert [check(given, ours, each) for each in ("YES/2/DD", "YES/3/DUU")] == ["", ""]
    assert "step 2 is refused" in check(given, ours, "YES/4/RRDR")


def test_the_checker_of_lines_agrees_with_ours_on_damaged_outputs(tmp_path):
    problem, rng = PROBLEMS["hdu1026"], random.Random(1)
    check, said = checker(tmp_path, problem), set()
    given = "2 2/../../2 2/.X/X./"
    ours = write_output(
        problem, [validate(problem, c).output for c in read(problem, given).cases]
    ).decode()
    other = ours.replace("(1,0)", "(a)").replace("(0,1)", "(1,0)").replace("(a)", "(0,1)")
    assert (other != ours, check(given, ours, other)) == (True, "")
    for answered in cases_of(problem, 40):
        lines = answered.output.split("\n")
        at = rng.randrange(len(lines))
        lines[at : at + 1] = rng.choice(
            [[], [lines[at]], [lines[at]] * 2, [lines[at].replace("1", "2")]]
        )
        output, text = "\n".join(lines), write_input(problem, [answered.case]).decode()
        said.add(is_right := not check(text, answered.output, output))
        assert is_right == (fault_of_output(problem, answered.case, output) is None)
    assert said == {True, False}


def test_the_checker_follows_several_cases_with_prefixes_and_a_deadline(tmp_path):
    problem = own_problem(
        '[input]\ncases = "counted"\n[output]\nprefix = "#{case}:"\nroute = "{moves} {cost * 2}"\n'
        'deadline = "cost < 5"\naccepts = "any route"'
    )
    check, given, ours = checker(tmp_path, problem), "2/2 3/S../.T./1 3/S#T/", "#1:RD 4/#2:-1/"
    assert check(given, ours, "#1:RRDL 8/#2:-1/") == ""
    assert "too slow" in check(given, ours, "#1:RLRLRD 12/#2:-1/")
    assert "case 2: the case's number" in check(given, ours, "#1:RD 4/#1:-1/")


def test_only_a_problem_with_several_right_outputs_needs_a_checker():
    assert [each for each in PROBLEMS if needs_checker(PROBLEMS[each])] == [
        "cses1193",
        "cses1194",
        "hdu1026",
    ]


LAYOUT_FAULTS = {
    "nearest-exit": {'[["."]]/0 0/': "expected '['", "[[.]]/[0,0]/": "expected"},
    "two-floors": {"1/1 2 5/SP//": "expected a tile", "1/1 2 -1/SP//..//": "t must be"},
    "robot": {"1 2/0 0/1 1 1 2 0/": "one of ESWN", "1 2/0 0/1 1 1 2 ": "one of ESWN"},
    "wind": {f"1 2 {n}/ST/0 0 0/": "wind must be" for n in ("-4", "-0", "-", "-01", "--1")},
}


def test_the_validator_reads_the_layouts_of_format_2(tmp_path):
    promise = [("[promises]", "[promises]\nroute = true")]
    problems = [layout_problem(name, *promise * (name != "wind")) for name in LAYOUT_FAULTS]
    built = validators(tmp_path, problems)
    for (problem, run_validator), faults in zip(built, LAYOUT_FAULTS.values(), strict=True):
        rng = Rng(2)
        for _ in range(8):
            for each in make_batch(problem, 6, rng, no_progress)[:3]:
                said = run_validator(write_input(problem, [each.case]))
                assert said.endswith(f"costs {each.cost}")
        for text, words in faults.items():
            assert words in run_validator(text)


NO_TURNING_BACK = """
[numbers]
heading.letters = "NESW"
toll = "-5..0"
[state]
facing = { holds = "direction", starts = "heading" }
[moves.step]
needs = "dir != -facing"
does = "facing = dir"
cost = "1 - toll"
[output]
route = "{cost} {moves}"
"""


def test_the_checker_reads_a_letter_a_pair_and_a_negative_number(tmp_path):
    problem = layout_problem(
        "nearest-exit",
        ("entrance.column]", "entrance.column]\\nheading toll"),
        ("[walker]", f"{NO_TURNING_BACK}\n[walker]"),
    )
    check = checker(tmp_path, problem)
    given = '[[".",".","."],[".",".","."],[".",".","."]]/[1,1]/W -2/'
    assert [check(given, "3 U/", f"3 {way}/") == "" for way in "ULDR"] == [True, True, True, False]
