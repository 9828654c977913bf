"""Programs as people write them for one judge or another. Each prints 42 if it is run rightly."""

import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from desktop_app.progress import no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.exit_status import status_in_words, why_not_started
from desktop_app.runner.java import names_in
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.sanitizer import sanitizer_of
from desktop_app.runner.source import CPP, JAVA, PYTHON, C, Recipe, Source, words_of
from desktop_app.tester import summary
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.stress import stress
from desktop_app.text import UserError
from tests.helpers import ROOT, problem_of, skip_without_cpp17
from tests.tester.specimens import Specimen


@contextmanager
def built(source, problem=None):
    language = source.language
    tool = Path(sys.executable) if language is PYTHON else None
    if language and not tool and not any(map(shutil.which, language.tools)):
        pytest.skip(f"there is no {language.name} compiler")
    with closing(Builds()) as builds:
        yield builds.get(source, tool, problem or problem_of("hdu1180"), no_progress)


def outcome(source):
    """Build and run a program, and give its output and the notes on it."""
    with built(source) as (program, _):
        run = program.run(b"42\n", Limits(20), no_progress)
    return run.verdict or run.output.strip(), " ".join(map(str, program.notes))


def cpp(code, options=""):
    return Source(CPP, f"#include <stdio.h>\n{code}\n", Recipe(options))


def test_it_has_a_judge_s_stack():
    code = 'int main() { volatile char big[100 << 20]; big[0] = 42; printf("%d", big[0]); }'
    assert outcome(cpp(code)) == ("42", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "note"),
    [
        ('struct P { int a; }; int main() { auto [a] = P{42}; printf("%d", a); }', ""),
        ('#include "stdafx.h"\nint _tmain(int, _TCHAR**) { puts("42"); }', ""),
        ('#include <math.h>\nint y1 = 42; int main() { printf("%d", y1); }', "old judges"),
        ("char s[9]; int main() { puts(gets(s)); }", ""),
        ('int main() { __int64 a; scanf("%I64d", &a); printf("%I64d", a); }', ""),
        ('int constexpr = 42; int main() { printf("%d", constexpr); }', "old judges"),
    ],
)
def test_cpp_of_old_and_new_judges_runs(code, note):
    if "auto [" in code:
        skip_without_cpp17()
    output, notes = outcome(cpp(code))
    assert (output, note in notes) == ("42", True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("#include <atcoder/all>", "add -I and its folder"),
        ("#include <iostream.h>", "without .h"),
        ("void main() {}", "write int main"),
        ("int main() { return 0； }", "full-width"),
        ("int main() { oops; }", "does not compile:\nmain.cpp"),
    ],
)
def test_what_cannot_run_gets_a_line_on_what_to_change(code, advice):
    with pytest.raises(UserError, match=advice):
        outcome(cpp(code))


def test_the_user_s_options_reach_the_compiler(tmp_path):
    (folder := tmp_path / "my library").mkdir()
    (folder / "answer.h").write_text("int answer = HALF * 2;", "utf-8")
    code = '#include <answer.h>\nint main() { printf("%d", answer); }'
    assert outcome(cpp(code, f'-DHALF=21 -I "{folder}"')) == ("42", "")


def test_a_command_is_words_and_never_meets_a_shell():
    assert words_of(r'"C:\My Tools\a.exe" $HOME;x #1') == [r"C:\My Tools\a.exe", "$HOME;x", "#1"]
    with pytest.raises(UserError, match="no partner"):
        words_of('"a')


def test_another_language_is_built_and_run_by_the_user_s_commands(tmp_path):
    (path := tmp_path / "-odd name.x").write_text("print(input())", "utf-8")
    copy = "import shutil, sys; shutil.copy(sys.argv[1], 'made')"
    recipe = Recipe("", f'"{sys.executable}" -c "{copy}" {{source}}', f'"{sys.executable}" made')
    assert outcome(Source(None, path, recipe)) == ("42", "")
    with pytest.raises(UserError, match="cannot run nothing-of-the-kind"):
        outcome(Source(None, path, Recipe(run="nothing-of-the-kind")))


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("class A { } class B { static void main(String[] a) { } }", ("Main.java", "B")),
        ("public final class A { class N { } static void main() { } }", ("A.java", "A")),
        ("public class A { public static class B { void main() { } } }", ("A.java", "A$B")),
        ("// public class X {\nclass A { char c = '}'; void main() { } }", ("Main.java", "A")),
        ("package a.b;\npublic class C<T> { void main() { } }", ("C.java", "a.b.C")),
    ],
)
def test_java_s_names_are_found(code, names):
    assert names_in(code) == names


def test_java_with_nothing_to_run_is_told_of_both_forms():
    with pytest.raises(UserError, match=r"no main method.*class named Solution"):
        names_in("class Solution5 { int f(int[][] grid) { return 1; } }")


@pytest.mark.slow
def test_java_runs_under_any_name():
    code = "package p; public class Maze { public static void main(String[] a) { %s } }"
    output, notes = outcome(Source(JAVA, code % "System.out.print(42);"))
    assert (output, "Its class is p.Maze" in notes) == ("42", True)


@pytest.mark.slow
@pytest.mark.parametrize("heading", ["", "# -*- coding: gbk -*-\n"])
@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-8-sig"])
def test_a_source_runs_however_it_was_saved(tmp_path, encoding, heading):
    (path := tmp_path / "a.py").write_text(f"{heading}# 迷宫\nprint(input())\n", encoding)
    output, notes = outcome(Source.of_file(path))
    assert (output, "not in UTF-8" in notes) == ("42", encoding != "utf-8-sig")


def test_a_program_that_never_starts_is_not_blamed_on_a_maze():
    with pytest.raises(UserError, match=r"did not start.*No module named 'nothing_of_the_kind'"):
        outcome(Source(PYTHON, "import nothing_of_the_kind"))
    assert "DLL" in str(why_not_started(Run(Verdict.CRASH, "", "", 0xC0000135 - 2**32)))


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (0xC0000005 - 2**32, "0xC0000005: it used memory that is not its own"),
        (0xC00000FD, "0xC00000FD: the stack overflowed"),
        (0xC0001234 - 2**32, "the status 0xC0001234"),
        (-11, "SIGSEGV: it used memory"),
        (3, "the status 3"),
    ],
)
def test_an_exit_status_is_put_in_words(status, words):
    assert words in str(status_in_words(status))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "flaw"),
    [
        (
            "int d[4], s;\nint main() {\nfor (int i = 0; i <= 4; i++) s += d[i]; }",
            "line 4, an index",
        ),
        ("int f() { }\nint main() { f(); }", "line 2, a function ends without"),
        ("#include <deque>\nint main() { std::deque<int> q;\nq.pop_front(); }", "line 4, it takes"),
        ("int main() { new int[9]; return 3; }", None),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="other compilers tell less")
def test_the_checks_point_to_the_line(code, flaw):
    with built(cpp(code)) as (_, native):
        found = sanitizer_of(native).check(b"", Limits(20), no_progress)
    assert flaw in str(found.text) if flaw else found is None


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other compilers tell less")
def test_a_flaw_in_a_right_program_is_only_a_warning():
    flaw = "__attribute__((constructor)) void f() { volatile int n = 2147483647; n = n + 1; }\n"
    source = Source(C, flaw + Specimen("hdu1180", "stairs.c").source.content)
    report = stress(Report(Plan(problem_of("hdu1180"), source, Limits(20), 0)), no_progress)
    assert report.failure is None
    assert "were right, but at line 1, a number overflows" in str(
        [*map(str, summary.remarks(report))]
    )


TESTING = """
import sys
from pathlib import Path
from desktop_app.runner.process import Limits, Environment, run_process

sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
run_process(sleeper, Path(), b"", Limits(600), lambda: print(flush=True), Environment())
"""


@pytest.mark.slow
def test_killing_mazesmith_leaves_no_program_running():
    with subprocess.Popen(
        [sys.executable, "-c", TESTING], cwd=ROOT, stdout=subprocess.PIPE
    ) as ours:
        ours.stdout.readline()
        children = psutil.Process(ours.pid).children(recursive=True)
        ours.kill()
    for _ in range(200):
        _, children = psutil.wait_procs(children, 0.05)
        if all(child.status() == psutil.STATUS_ZOMBIE for child in children):
            return
    pytest.fail(f"still running: {children}")
