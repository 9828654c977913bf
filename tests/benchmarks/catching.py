"""How many students' mistakes are caught and truly explained, and whether any right program is
accused."""

import time
import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.runner.process import Limits
from desktop_app.runner.source import Source
from desktop_app.tester import summary
from desktop_app.tester.hints import hint_for
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.stress import stress

STUDENTS = Path(__file__).parent / "students"
MISTAKES = tomllib.loads((STUDENTS / "mistakes.toml").read_text("utf-8"))


def program(problem_id, edits=()):
    (path,) = STUDENTS.glob(f"{problem_id}.*")
    code = path.read_text("utf-8")
    for old, new in edits:
        assert code.count(old) == 1, (problem_id, old)
        code = code.replace(old, new)
    return replace(Source.of_file(path), content=code)


def finding_of(report):
    """The cause that it gives first."""
    if report.mistake:
        return "+".join(sorted(report.mistake.id.split("+")))
    if report.undefined:
        return f"flaw at line {report.undefined.line}"
    hint = report.failure and hint_for(report.failure)
    return str(hint) if hint else report.growth.trend.name if report.growth else ""


def tested(problem_id, name, source, seed):
    began = time.perf_counter()
    plan = Plan(PROBLEMS[problem_id], source, Limits(source.usual_seconds), seed=seed)
    report = stress(Report(plan), no_progress)
    mazes = [each.case.maze for each in report.failure.batch] if report.failure else []
    sizes = ", ".join(map(summary.size_in_words, mazes)) or f"{report.passed.count:,} passed"
    cells = problem_id, name, summary.headline(report), f"{time.perf_counter() - began:.1f} s"
    print("|", " | ".join(map(str, (*cells, sizes, finding_of(report)))), "|", flush=True)
    return report


def outcome(report, true):
    if not (report.failure or report.undefined):
        return "missed"
    if not (finding := finding_of(report)):
        return "caught, with no cause"
    cause = "a true" if any(each in finding for each in true) else "another"
    return f"{'caught' if report.failure else 'warned of'}, with {cause} cause"


def report(baselines, seed, problem_ids):
    print("| Problem | Program | Verdict | In all | Mazes | Finding |\n" + "|---" * 6 + "|")
    counts = Counter()
    for problem_id in problem_ids or MISTAKES:
        for each in MISTAKES[problem_id]:
            found = tested(problem_id, each["cause"], program(problem_id, each["edits"]), seed)
            counts[outcome(found, each["true"])] += 1
        right = tested(problem_id, "right", program(problem_id), seed)
        counts["right, and accused" if right.failure else "right, and passed"] += 1
    for path in sorted(baselines.glob("*.cpp")) if baselines else ():
        tested(path.stem, "published", Source.of_file(path), seed)
    print("", *(f"{count} {name}" for name, count in counts.items()), sep="\n")
