"""How often a program's own search is followed and drawn rightly, and its fault pointed at.

The folder has ID/PROGRAM for each program, and may have labels.json, which gives under "ID/PROGRAM"
a `claim` (such as "failing") and the `lines` of the fault.
"""

import json
import os
import re
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from fnmatch import fnmatch
from multiprocessing import get_context

from desktop_app.formats.judge_input.write import write_input
from desktop_app.generator import edge_cases
from desktop_app.generator.batches import ladder
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from desktop_app.rng import Rng
from desktop_app.runner.process import Limits
from desktop_app.runner.source import Source
from desktop_app.search.solve import solve
from desktop_app.tester.find_failure import FailureFinder
from desktop_app.tester.report import Plan, Report
from desktop_app.tester.shrink import TIME_OR_MEMORY, shrink
from desktop_app.tester.trial import Trial
from desktop_app.tester.watching import watch_case, watch_failure
from desktop_app.text import UserError
from desktop_app.watcher.recorder import CannotRecordError, build_recorder
from desktop_app.watcher.watched import Action

SUFFIXES = {".c", ".cpp", ".cc", ".java", ".py"}
FINDING_SECONDS, GLANCING_SECONDS, SHRINKING_SECONDS = 6, 0.5, 1.5
MOST_STATES = 200
COLUMNS = ("program", "verdict", "followed", "drawing", "lines", "line", "seconds", "sentence")


class OutOfTimeError(Exception):
    pass


def cpu_seconds():
    """Ours and the programs', so that a busy computer finds the same failures."""
    return sum(os.times()[:4])


def small_failure(plan, program, seconds):
    """Run the tester's search and one shrinking, without its diagnosis or the sanitizer."""
    until = cpu_seconds() + seconds

    def in_time(*_):
        if cpu_seconds() > until:
            raise OutOfTimeError

    failure, trial = None, Trial(plan.problem, program, plan.limits, in_time)
    with suppress(OutOfTimeError):
        batches = ladder(plan.problem, Rng(0), no_progress)
        failure = FailureFinder(Report(plan), trial, batches).failure()
    if failure and failure.verdict not in TIME_OR_MEMORY:
        trial = Trial(plan.problem, program, plan.limits, no_progress)
        return shrink(trial, failure, SHRINKING_SECONDS)[-1]
    return failure


def example_of(problem):
    """The decoder learns from mazes of its own, and never from this one alone."""
    examples = edge_cases.examples(problem, no_progress)
    return max(examples, key=lambda e: (e.is_solvable, e.states <= MOST_STATES, e.states))


def offsets_of(problem, maze):
    ways = [way for move in problem.rules.moves for way in move.directions]
    return {(0, 0), *((way.down + way.floors * maze.floor_rows, way.right) for way in ways)}


def may_run_on(move):
    """A dash, a marble's roll and a beam of light each cover a straight run of cells."""
    rolls = any(re.search(r"\bto \+?= ", code.source) for code in move.rule.does)
    return move.reach or rolls or (move.rule.cost and move.rule.cost.source == "0")


def sends_elsewhere(kind):
    return any(re.search(r"\bto = ", code.source) for code in kind.rule.does)


def drawing_fault(problem, watched, is_right):
    """Hold the drawing against the maze and our own route, sharing no code with the decoder.

    A wrong program may truly break the rules, so a fault in its drawing needs to be read.
    """
    maze, entries, steps = watched.case.maze, watched.search.entries, watched.search.steps
    truth, offsets = solve(problem, watched.case), offsets_of(problem, watched.case.maze)
    first, last = (truth.route.cell_at(at) for at in (0, truth.route.last_moment))
    roots = {entry.cell for entry in entries if entry.parent is None}
    moves = [(entries[e.parent].cell, e.cell) for e in entries if e.parent is not None]
    moves += [(entries[s.entry].cell, s.cell) for s in steps if s.action is Action.REFUSED]
    parents = {entries[entry.parent].cell for entry in entries if entry.parent is not None}
    jumps = any(not move.directions for move in problem.rules.moves)
    has_runs = any(map(may_run_on, problem.rules.moves))

    def is_move(before, after):
        """A tile such as a stair carries the walker across, which makes a move of two cells."""
        down, right = after[0] - before[0], after[1] - before[1]
        between = (before[0] + down // 2, before[1] + right // 2)
        is_carried = maze.area.holds(between) and problem.rules.kind_of[maze[between]].carries
        is_run = has_runs and not (down and right)
        is_across = is_carried and (down / 2, right / 2) in offsets
        is_sent = maze.area.holds(after) and sends_elsewhere(problem.rules.kind_of[maze[after]])
        return jumps or (down, right) in offsets or is_run or is_across or is_sent

    inside = {cell for cell in roots if maze.area.holds(cell)}
    is_from_goal = last in roots or any(maze[cell] in problem.rules.goals for cell in inside)
    # A program may begin by queueing the moves from the start. The best route's is among them.
    is_forward = first in roots or (
        truth.route.cell_at(min(1, truth.route.last_moment)) in roots
        and all(is_move(first, cell) for cell in roots)
    )
    if not (is_forward or is_from_goal):
        return "wrong start"
    if any(not maze.area.holds(cell) or maze[cell] in problem.rules.walls for cell in parents):
        return "closed cell"
    if not all(is_move(*move) for move in moves):
        return "not adjacent"
    if not is_right:
        return ""
    end = last if is_forward else first
    if not any(is_move(entry.cell, end) for entry in entries):
        return "falls short"
    at_end = [entry.cost for entry in entries if entry.cell == end and entry.cost is not None]
    costs = [entry.cost for entry in entries if entry.cost is not None]
    if len(roots) > 1 or not costs:  # The answer may be a sum, or be counted along the route.
        return ""
    agrees = truth.answer.cost in at_end or (not at_end and max(costs) >= truth.answer.cost - 1)
    return "" if agrees else "cost differs"


def measure(plan, label):
    problem, row = plan.problem, {}
    program = plan.builds.get(plan.source, plan.tool, problem, no_progress).program
    is_suspect = label.get("claim", "failing") == "failing"
    failure = small_failure(plan, program, FINDING_SECONDS if is_suspect else GLANCING_SECONDS)
    row["verdict"] = str(failure.verdict.value) if failure else "passed"
    with suppress(CannotRecordError):
        build_recorder(plan.builds, plan.source, plan.tool, problem)
    example, began = example_of(problem), time.perf_counter()
    blamed = failure and watch_failure(Report(plan, failure=failure), failure, no_progress)
    if blamed:
        row["seconds"] = round(time.perf_counter() - began, 2)
        cases = [each.case for each in failure.batch] if failure.batch[1:] else [blamed.case]
        row["input"] = write_input(problem, cases).decode()
        for cause in blamed.causes[:1]:
            row |= {"line": cause.line, "sentence": str(cause.text)}
    trial = Trial(problem, program, plan.limits, no_progress)
    run = trial.run([example])
    is_right = trial.failure_in((example,), run) is None
    watched = watch_case(plan, example.case, no_progress, run)
    row.setdefault("seconds", round(time.perf_counter() - began, 2))
    row["accused"] = is_right and bool(watched.causes)
    excuse = watched.excuse or (blamed and blamed.excuse)
    row["followed"] = f"no: {excuse}" if excuse else "yes"
    if watched.search:
        row["drawing"] = drawing_fault(problem, watched, is_right) or "right"
        row["has_costs"] = any(entry.cost is not None for entry in watched.search.entries)
        row["has_refusals"] = any(step.action is Action.REFUSED for step in watched.search.steps)
    return row


def row_of(path, label):
    source = Source.of_file(path)
    plan = Plan(PROBLEMS[path.parent.name], source, Limits(source.usual_seconds), seconds=10)
    row = {"program": f"{path.parent.name}/{path.name}"}
    row |= {key: label[key] for key in ("lines", "fault") if key in label}
    with closing(plan.builds):
        try:
            return row | measure(plan, label)
        except UserError as error:
            return row | {"verdict": "not run", "sentence": str(error.message)[:80]}
        except Exception as error:  # One program's crash must not lose the others' results.
            return row | {"verdict": "unknown", "followed": f"no: we crashed: {error!r}"}


def totals_of(rows):
    ran = [row for row in rows if row["verdict"] != "not run"]
    drawn = [row for row in ran if row["followed"] == "yes" and row["drawing"] == "right"]
    wrong = [row for row in ran if row["verdict"] == "Wrong answer" and row.get("lines")]
    return Counter(
        {
            "programs run": len(ran),
            "followed": sum(row["followed"] == "yes" for row in ran),
            "followed, and passes the check of the drawing": len(drawn),
            "of those, with costs": sum(row["has_costs"] for row in drawn),
            "of those, with refused moves": sum(row["has_refusals"] for row in drawn),
            "wrong answers with labelled lines": len(wrong),
            "of those, with a sentence": sum("sentence" in row for row in wrong),
            "of those, at a labelled line": sum(row.get("line") in row["lines"] for row in wrong),
            "right answers that were blamed": sum(row.get("accused", False) for row in ran),
        }
    )


def report(folder, only, json_path, jobs):
    labels_path = folder / "labels.json"
    labels = json.loads(labels_path.read_text("utf-8")) if labels_path.exists() else {}
    paths = {
        name: path
        for path in sorted(folder.glob("*/*"))
        if path.suffix in SUFFIXES and (name := f"{path.parent.name}/{path.name}")
        if not only or any(path.parent.name == each or fnmatch(name, each) for each in only)
    }
    print("|", " | ".join(map(str.capitalize, COLUMNS)), "|\n" + "|---" * len(COLUMNS) + "|")
    rows = []
    with ProcessPoolExecutor(jobs, get_context("fork")) as pool:
        for row in pool.map(row_of, paths.values(), [labels.get(name, {}) for name in paths]):
            rows.append(row)
            cells = (str(row.get(column, "")).replace("|", "\\|") for column in COLUMNS)
            print("|", " | ".join(cells), "|", flush=True)
            if json_path:
                json_path.write_text(json.dumps(rows, indent=1, ensure_ascii=False), "utf-8")
    print()
    for name, count in totals_of(rows).items():
        print(f"- {name}: {count}")
    if seconds := [row["seconds"] for row in rows if "input" in row]:
        median = statistics.median(seconds)
        print(f"- failing maze to sentence: median {median:.2f} s, most {max(seconds):.2f} s")
