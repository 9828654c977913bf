"""The search against plain C++ solutions of our own, on the judges' largest inputs."""

import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from desktop_app.engine.machine import Machine, compiled
from desktop_app.formats.load import load
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.answers import answer_from, checked_layout, run_one
from tests.benchmarks.largest import INPUTS

SOURCES = Path(__file__).parent / "cpp"
SOLVE = [sys.executable, "-P", "-m", "desktop_app", "solve"]
COLUMNS = ["Problem", "Input", "States", "C++ search", "Our search", "Ours / C++"]
COLUMNS += ["C++ process", "Our process", "Ours / C++"]


def built(problem_id, scratch):
    program = scratch / problem_id
    if not program.exists():
        source = SOURCES / f"{problem_id}.cpp"
        subprocess.run(["g++", "-O2", "-std=c++17", source, "-o", program], check=True)
    return program


def searched(problem, case):
    """In a new machine, so that the time includes getting its memory, as that of the C++ does."""
    compiled(problem.rules, retraces=False)
    began = time.thread_time()
    machine = Machine(problem.rules, retraces=False)
    run_one(machine, checked_layout(problem, case), case, None, wants_route=False)
    found = answer_from(problem, case, machine.results[0], machine)
    return time.thread_time() - began, found


def seconds_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ran(command, path):
    with path.open("rb") as text:
        before = seconds_of_children()
        done = subprocess.run(command, stdin=text, capture_output=True, check=True)
    return seconds_of_children() - before, done


def one_round(problem, case, program, path):
    """The states; then the seconds of the two searches, and those of the two processes."""
    their_process, theirs = ran([program], path)
    our_search, found = searched(problem, case)
    our_process, ours = ran([*SOLVE, "--problem", problem.id], path)
    if not theirs.stdout.decode().strip() == ours.stdout.decode().strip() == found.output:
        raise SystemExit(f"the answers differ on {problem.id}")
    return found.states, (float(theirs.stderr), our_search), (their_process, our_process)


def written(problem, text, path):
    path.write_text(text, "ascii")
    return load(text, problem=problem).cases[0]


def compared(pairs):
    """Each ratio is taken within its round, as the machine's speed drifts between them."""
    theirs, ours = (statistics.median(each) for each in zip(*pairs, strict=True))
    ratio = statistics.median(mine / other for other, mine in pairs)
    return f"{1000 * theirs:.1f} ms | {1000 * ours:.1f} ms | {ratio:.2f}"


def report(scratch, problem_ids, rounds):
    print("| " + " | ".join(COLUMNS) + " |\n" + "|---" * len(COLUMNS) + "|")
    path = scratch / "largest.in"
    for problem_id, shape, make in INPUTS:
        if problem_ids and problem_id not in problem_ids:
            continue
        problem, program = PROBLEMS[problem_id], built(problem_id, scratch)
        one_round(problem, written(problem, make(False), path), program, path)  # For its answer.
        case = written(problem, make(True), path)
        results = [one_round(problem, case, program, path) for _ in range(rounds)]
        states, searches, processes = zip(*results, strict=True)
        print(
            f"| {problem_id} | {shape} | {states[0]:,} "
            f"| {compared(searches)} | {compared(processes)} |",
            flush=True,
        )
