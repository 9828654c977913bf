import re
import shutil
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from desktop_app.generator import edge_cases
from desktop_app.generator.batches import ladder, small_batches
from desktop_app.generator.valid_case import AnsweredCase, validate
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.runner.process import Environment, Limits, Run, Verdict, run_process
from desktop_app.runner.source import CPP, PYTHON, C, Recipe, Source, language_of
from desktop_app.tester import find_failure, summary, timeouts
from desktop_app.tester import shrink as shrink_module
from desktop_app.tester import stress as stress_module
from desktop_app.tester.diagnose import diagnose
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.shrink import READABLE_CELLS, shrink
from desktop_app.tester.stress import stress
from desktop_app.tester.trial import Trial
from desktop_app.text import UserError
from tests.helpers import SHARED, needs_shared, problem_of, read
from tests.oracles.table import JUDGES
from tests.tester.specimens import MISTAKEN, QUICK_PYTHON, RIGHT, SIZE_BOUND, Specimen

pytestmark = pytest.mark.slow

RIGHT_PYTHON = Specimen("bnu49102", "evoland.py").source.content


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """These tests are about outcomes, so a slow computer gets all the time that it needs."""
    monkeypatch.setattr(stress_module, "_SHRINKING_SECONDS", 60)
    monkeypatch.setattr(stress_module, "_LEAST_STARTS", 1)
    monkeypatch.setattr(timeouts, "_SHRINKING_SECONDS", 1)


@pytest.fixture
def only_open_cases(monkeypatch):
    monkeypatch.setattr(stress_module, "ladder", lambda *_: iter(()))
    for module in (stress_module, find_failure):
        monkeypatch.setattr(module, "small_counterexamples", lambda *_: {})
    for name in ("examples", "smallest", "needing_each_direction", "large"):
        monkeypatch.setattr(edge_cases, name, lambda *_: ())


def run(problem_id, source, limits=None, progress=lambda *_: None, **options):
    language = source.language
    tool = Path(sys.executable) if language is PYTHON else None
    if not tool and not any(map(shutil.which, language.tools)):
        pytest.skip(f"there is no {language.name} compiler")
    if language is PYTHON:
        source = replace(source, recipe=QUICK_PYTHON)
    elif language in (C, CPP) and not source.recipe.options:  # It compiles in half the time.
        source = replace(source, recipe=source.recipe._replace(options="-O0"))
    options = {"seconds": 120, "sanitizes": False, "watches": False} | options
    plan = Plan(PROBLEMS[problem_id], source, limits or Limits(20), tool=tool, **options)
    return stress(Report(plan), progress)


def remarks(report):
    return " ".join(map(str, summary.remarks(report)))


def without_java(specimens):
    """Java is slow to start, so it has one short test of its own."""
    return [each for each in specimens if each.file_name != "Main.java"]


def test_a_mistake_in_java_is_caught_and_reduced(only_open_cases, one_shrinking, monkeypatch):
    monkeypatch.setattr(stress_module, "_explain", lambda *_: None)
    cases = read("hdu1429", "2 6 9/@aAA^./******").cases
    report = run(
        "hdu1429", Specimen("hdu1429", "Main.java", "KEY_USED_UP").source, open_cases=cases
    )
    assert (report.failure.verdict, report.failure.cells < 12) == (Verdict.WRONG, True)


@pytest.mark.parametrize("specimen", without_java(MISTAKEN), ids=str)
def test_a_typical_mistake_is_caught_reduced_and_named(specimen, monkeypatch):
    real_run = Trial.run

    def checked_run(trial, batch):
        assert len(batch) <= (trial.problem.promises.most_cases or 100)
        assert all(
            isinstance(validate(trial.problem, answered.case), AnsweredCase) for answered in batch
        )
        return real_run(trial, batch)

    monkeypatch.setattr(Trial, "run", checked_run)
    report = run(specimen.problem_id, specimen.source)
    assert report.failure.cells <= 25
    # A mark that is set out of bounds may outlast its case, depending on the compiler.
    counts = {"NO_RESET": [2], "LETTER_AS_BIT": [1, 2]}
    assert len(report.failure.batch) in counts.get(specimen.mistake, [1])
    assert (report.mistake and str(report.mistake.text)) == specimen.diagnosis


def test_a_failure_that_needs_size_shrinks_only_as_far_as_it_fails(monkeypatch):
    monkeypatch.setattr(stress_module, "_MOST_STARTS", 1)
    (answered,) = run(SIZE_BOUND.problem_id, SIZE_BOUND.source).failure.batch
    assert answered.case.maze.rows <= 3
    assert 65 <= answered.case.maze.columns <= 67


@pytest.mark.parametrize("specimen", without_java(RIGHT), ids=str)
def test_a_right_program_passes_and_is_not_called_correct(specimen):
    report = run(specimen.problem_id, specimen.source, seconds=0.7)
    assert (report.failure, report.passed.count > 0) == (None, True)
    assert "does not prove it correct" in remarks(report)


@needs_shared
@pytest.mark.parametrize("problem_id", ["bnu49102", "hdu1429", "hdu1885"])
def test_the_published_solutions_pass(problem_id):
    source = Source(CPP, SHARED / f"baselines/{problem_id}.cpp", Recipe("-O0"))
    assert not run(problem_id, source, seconds=0.5).failure


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("pass", Verdict.WRONG, "freopen"),
        ("open('input.txt')", Verdict.CRASH, "tried to open a file"),
        ("print(1); raise SystemExit(3)", Verdict.CRASH, "return 0"),
        ("while True: print('1\\n' * 99)", Verdict.OUTPUT, "end of the input"),
        ("raise SystemExit(3)", Verdict.CRASH, "the status 3"),
        ("while True: print('y' * 999)", Verdict.OUTPUT, "over 1 MB"),
        ("import time; big = b'x' * 2**28; time.sleep(99)", Verdict.MEMORY, "over 100 MB"),
        ("while True: pass", Verdict.TIME, "over 0.3 s"),
    ],
)
def test_verdicts(code, verdict, words, monkeypatch, only_open_cases):
    monkeypatch.setattr(stress_module, "_MOST_STARTS", 1)
    limits = Limits(0.3 if verdict is Verdict.TIME else 20, 100, 1)
    cases = read("hdu1180", "1 2/ST").cases
    report = run("hdu1180", Source(PYTHON, code), limits, open_cases=cases)
    assert report.failure.verdict is verdict
    assert words in remarks(report)


LINE_BY_LINE = """
import sys
for header in sys.stdin:
    rows = [next(sys.stdin) for _ in range(int(header.split()[0]))]
    print(-1)
"""


@pytest.mark.parametrize(
    ("problem_id", "text", "code", "words"),
    [
        ("cses1193", "1 2/AB", "print('Yes', 1, 'R', sep='\\n')", "Only capitals or punctuation"),
        ("cses1193", "1 2/AB", "print('YES', 1, 'L', sep='\\n')", "Step 1 of its route is refused"),
        ("hdu1429", "2 2 1/@./.^/2 2 2/@./.^", LINE_BY_LINE, "skip the blank line"),
    ],
)
def test_slips_are_named(problem_id, text, code, words, only_open_cases):
    report = run(problem_id, Source(PYTHON, code), open_cases=read(problem_id, text).cases)
    assert report.failure
    assert words in remarks(report)


@pytest.mark.parametrize("specimen", RIGHT, ids=str)
def test_the_language_of_pasted_code_is_recognised(specimen):
    language, code = specimen.source.language, specimen.source.content
    assert language_of(code) is (CPP if language is C else language)


def test_a_failure_that_needs_a_long_route_is_found(monkeypatch):
    monkeypatch.setattr(stress_module, "_SHRINKING_SECONDS", 0)  # This is about finding it.
    monkeypatch.setattr(stress_module, "ladder", lambda *_: iter(()))  # It must need no luck.
    source = Specimen("hdu1180", "stairs.c").source
    code = source.content.replace("return from.minute;", "return from.minute % 200;")
    (answered,) = run("hdu1180", Source(source.language, code)).failure.batch
    assert answered.cost >= 200


def test_white_space_and_crlf_are_no_fault(only_open_cases):
    code = RIGHT_PYTHON.replace("print(", "print(end=' \\r\\n', *[").replace("]))\n", "])])\n")
    cases = read("bnu49102", "2 2/0./.1/" * 2).cases
    report = run("bnu49102", Source(PYTHON, code + "print()\n"), open_cases=cases)
    assert (report.failure, report.passed.count) == (None, 2)


@pytest.mark.parametrize(("ending", "passes"), [("", True), ("[::-1]", False)])
def test_labyrinth_takes_any_shortest_route(ending, passes, only_open_cases):
    code = (Path(__file__).parent / "programs/labyrinth.py").read_text("utf-8")
    cases = read("cses1193", "3 3/A../..#/#.B").cases + read("cses1193", "2 3/A../#.B").cases
    source = Source(PYTHON, code.replace("routes[goal])\n", f"routes[goal]{ending})\n"))
    report = run("cses1193", source, open_cases=cases, seconds=0)
    assert (report.failure is None) == passes


def test_only_a_single_case_can_be_over_a_limit(only_open_cases):
    hoard = "hoard.append(b'x' * 2**26); __import__('time').sleep(0.1); print("
    code = "hoard = []\n" + RIGHT_PYTHON.replace("print(", hoard)
    cases = read("bnu49102", "2 2/0./.1/" * 4).cases
    report = run("bnu49102", Source(PYTHON, code), Limits(20, 150), open_cases=cases)
    assert (report.failure, report.passed.count) == (None, 4)


def test_a_failure_that_does_not_happen_again_is_no_verdict(only_open_cases):
    once = "import os\nif not os.path.exists('ran'):\n    open('ran', 'w'); os._exit(1)\n"
    report = run(
        "bnu49102",
        Source(PYTHON, once + RIGHT_PYTHON),
        open_cases=read("bnu49102", "2 2/0./.1").cases,
    )
    assert (report.failure, report.unrepeatable) == (None, 1)


def test_a_line_too_many_after_right_answers_is_wrong():
    cases = read("bnu49102", "2 2/0./.1/" * 3).cases
    report = run(
        "bnu49102", Source(PYTHON, RIGHT_PYTHON + "print(0)\n"), open_cases=cases, seconds=0
    )
    assert (report.passed.count, report.failure.verdict) == (0, Verdict.WRONG)


@pytest.mark.parametrize("verdict", [Verdict.WRONG, Verdict.TIME])
def test_shrinking_ends_on_a_failure_that_happens_again(verdict):
    """The program fails on every large maze, but on a small one only the first time."""
    problem, met = PROBLEMS["hdu1180"], set()

    class Flaky:
        command_for_many = ()

        def run(self, data, limits, progress):
            is_large = len(data) > 16
            fails = is_large or data not in met
            met.add(data)
            right = JUDGES[problem.id].solve(data.decode())
            return Run(
                verdict if fails and verdict is Verdict.TIME else None,
                "-5" if fails else right,
                "",
                0,
            )

    trial = Trial(problem, Flaky(), Limits(1), no_progress)
    (case,) = read("hdu1180", "4 8/S......./......../......../.......T").cases
    trail = shrink(trial, trial.failure((validate(problem, case),)), 60)
    assert min(map(len, met)) < 12
    assert trail[-1].cells < 32
    assert trial.failure(trail[-1].batch)


def test_a_large_failure_gets_overtime_while_it_keeps_halving(monkeypatch):
    problem, clock = PROBLEMS["boj2206"], SimpleNamespace(now=0)
    monkeypatch.setattr(shrink_module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    (case,) = read(problem, "30 30" + f"/{'0' * 29}1" * 29 + f"/{'0' * 30}").cases

    def shrunk(least_cells, seconds, **options):
        """Each run takes a second. The program is wrong if the maze has a wall and enough cells."""

        def run_slowly(data, *_):
            clock.now += 1
            grid = b"".join(data.split()[2:])
            fails = len(grid) >= least_cells and b"1" in grid
            return Run(None, "0" if fails else JUDGES[problem.id].solve(data.decode()), "", 0)

        program = SimpleNamespace(command_for_many=(), run=run_slowly)
        trial, clock.now = Trial(problem, program, Limits(1), no_progress), 0
        first = trial.failure((validate(problem, case),))
        return shrink(trial, first, seconds, **options)[-1].cells

    assert shrunk(0, 2) > READABLE_CELLS >= shrunk(0, 2, has_overtime=True)
    assert shrunk(900, 12, has_overtime=True) == 900
    assert 60 < clock.now < 70  # It gave up after 60 runs, before the overtime was over.


@pytest.mark.parametrize(
    "problem_id", ["boj14442", "abc176d", "poj2251", "hdu1254", "luogu-p1825", "boj4485"]
)
def test_any_layout_is_tested_and_shrunk_within_its_promises(problem_id):
    problem = problem_of(problem_id)

    class OneTooMany:
        """The program is right except where the answer is 2 or more."""

        command_for_many = ()

        def run(self, data, limits, progress):
            right = JUDGES[problem_id].solve(data.decode())
            return Run(None, re.sub(r"(?<!-)\b([2-9]|\d\d+)\b(?!:)", r"1\1", right), "", 0)

    trial = Trial(problem, OneTooMany(), Limits(1), no_progress)
    first = next(filter(None, map(trial.failure, ladder(problem, Rng(1), no_progress))))
    (answered,) = shrink(trial, first, 60)[-1].batch
    assert validate(problem, answered.case) == answered
    assert (len(answered.case.maze.cells) <= 20, answered.cost <= 3) == (True, True)


@pytest.mark.parametrize(
    ("problem_id", "name"),
    [
        ("uva10047", "drop-turn_right"),
        ("cses1194", "off-by-one-danger"),
        ("hdu1026", "free-goal"),
        ("luogu-p1746", "swap-coordinates"),
        ("lc864", "use-up-keys"),
    ],
)
def test_a_mistake_is_caught_shrunk_and_named_whatever_the_output(problem_id, name):
    problem = problem_of(problem_id)
    (mistake,) = (each for each in mistakes_of(problem) if each.id == name)

    class Mistaken:
        command_for_many = ()

        def run(self, data, limits, progress):
            outputs = mistake.outputs(read(problem, data.decode()).cases)
            return Run(None, problem.output.file_text(outputs), "", 0)

    trial = Trial(problem, Mistaken(), Limits(1), no_progress)
    first = next(filter(None, map(trial.failure, ladder(problem, Rng(1), no_progress))))
    trail = shrink(trial, first, 60)
    assert trail[-1].cells <= 12
    others = islice(small_batches(problem, Rng(2), no_progress), 30)
    assert diagnose(trial, trail, others).id == name


def test_cases_that_the_judge_would_never_give_are_skipped(only_open_cases):
    cases = read("hdu1180", "1 3/S*T/1 2/ST/1 4/S--T").cases
    report = run("hdu1180", Specimen("hdu1180", "stairs.c").source, open_cases=cases, seconds=0)
    assert [number for number, _ in report.skipped] == [1, 3]


def test_earlier_failures_are_run_again(only_open_cases):
    cases = read("bnu49102", "2 4/0@21/####").cases
    report = run("bnu49102", MISTAKEN[0].source, earlier_failures=[cases], open_cases=cases[:0])
    assert (report.passed.count, report.failure.verdict) == (0, Verdict.WRONG)


def test_compiler_trouble_is_explained(monkeypatch):
    with pytest.raises(UserError, match=r"(?s)does not compile.*main\.cpp.*oops"):
        run("hdu1180", Source(CPP, "#ifdef ONLINE_JUDGE\nint main() { oops; }\n#endif\n"))
    with pytest.raises(UserError, match=r"(?s)does not compile.*SyntaxError"):
        run("hdu1180", Source(PYTHON, "print(("))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"needs g\+\+, which is not on the PATH"):
        stress(Report(Plan(PROBLEMS["hdu1180"], Source(CPP, ""), Limits(2))), no_progress)


def test_stopping_ends_the_whole_tree(tmp_path):
    sleeper = (
        "import os, time; print(os.getpid(), file=open('pid', 'w'), flush=True); time.sleep(600)"
    )
    (tmp_path / "pid").touch()
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {sleeper!r}])"
    children = []

    def stop_once_the_grandchild_runs(*_):
        if pid := (tmp_path / "pid").read_bytes().strip():
            children.append(psutil.Process(int(pid)))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        command = [sys.executable, "-c", parent]
        run_process(
            command, tmp_path, b"", Limits(60), stop_once_the_grandchild_runs, Environment()
        )
    _, alive = psutil.wait_procs(children, 2)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_a_program_that_prints_nothing_only_at_times_is_not_asked_about_freopen():
    code = Specimen("cses1193", "labyrinth.py").source.content.replace('"NO"', '""')
    said = " ".join(map(str, summary.remarks(run("cses1193", Source(PYTHON, code)))))
    assert "nothing for this input" in said and "freopen" not in said
