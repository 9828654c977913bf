"""Watches a program search one case."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.judge_output import lines_of
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.build import Builds
from desktop_app.runner.once import Once
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.source import Source
from desktop_app.runner.system_text import decode_local
from desktop_app.search.solve import solve
from desktop_app.text import Message, UserError
from desktop_app.watcher.decode import Decoding, Observed, decode
from desktop_app.watcher.explain.answer.endings import error_of
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.explain import explain
from desktop_app.watcher.followed import Followed
from desktop_app.watcher.middling import middling_cases
from desktop_app.watcher.record import ProbeRecord
from desktop_app.watcher.recorder import CannotRecordError, Recorder, Recording, build_recorder
from desktop_app.watcher.recursion import as_queued, is_function
from desktop_app.watcher.replay import follow, shown, step_at
from desktop_app.watcher.terrain import Terrain
from desktop_app.watcher.watched import Cause, Watched

MOST_CELLS = 2500
_POLL_SECONDS = 0.02
_MOST_EVENTS_DECODED = 15_000  # The beginning of a long record is enough to learn its reading.
_MOST_EVENTS_OF_LOOP = 30_000  # A program that never ends has repeated itself by then.

_Recorded = tuple[Terrain, ProbeRecord]


class _Learned(NamedTuple):
    reading: Decoding | None
    examples: list[tuple[Terrain, Recording]]  # These are the runs on the middling mazes.


# A reading is kept for as long as the builds that it belongs to.
_readings: WeakKeyDictionary[Builds, Once[_Learned]] = WeakKeyDictionary()


class CannotFollowError(UserError):
    """The message is the excuse, and is no fault of the user's."""


def watch(
    problem: Problem,
    case: Case,
    source: Source,
    tool: Path | None,
    builds: Builds,
    limits: Limits,
    progress: Progress,
    plain: Run | None = None,
    *,
    is_slow: bool = False,
) -> Watched:
    """`plain` is the plain build's run on this case alone, if the caller has it.

    `is_slow` says that the program ran out of time or memory on a larger maze. `explain` needs it.
    """
    try:
        _check_can_watch(problem, case)
        if plain is None:
            program = builds.get(source, tool, problem, progress).program
            plain = program.run(write_input(problem, [case]), limits, progress)
        recorder = build_recorder(builds, source, tool, problem, progress)
        followed = _followed(problem, case, recorder, builds, plain, progress)
    except (CannotRecordError, CannotFollowError) as error:
        return Watched(case, None, error.message)
    route, blame = explain(followed, plain, decode_local(source.read()), is_slow=is_slow)
    causes = []
    if blame:
        causes = [Cause(blame.text, blame.line, step_at(followed, blame.event), blame.is_symptom)]
    return Watched(case, shown(followed), None, route, causes)


def explained_cases(
    problem: Problem, source: Source, tool: Path | None, builds: Builds, progress: Progress
) -> Iterator[tuple[Case, Blame]]:
    """Yield the middling mazes on which a program that has been watched is wrong, and why.

    These are the probed build's answers, so each maze must still be watched to be believed.
    """
    recorder = build_recorder(builds, source, tool, problem, progress)
    learned = _learned(problem, recorder, builds, [], progress)
    for terrain, (record, run) in learned.examples:
        progress()
        if run.verdict or record.is_cut_short:
            continue
        if (followed := _follow(learned, terrain, record)) and (
            blame := explain(followed, run, decode_local(source.read())).blame
        ):
            yield terrain.truth.case, blame


def _check_can_watch(problem: Problem, case: Case) -> None:
    if not problem.has_rules:
        raise CannotFollowError(Message("This problem has no rules to hold a search against."))
    if len(case.maze.cells) > MOST_CELLS:
        text = Message(
            "A search is watched only on a maze of up to {most:,} cells.", most=MOST_CELLS
        )
        raise CannotFollowError(text)


def _followed(
    problem: Problem, case: Case, recorder: Recorder, builds: Builds, plain: Run, progress: Progress
) -> Followed:
    terrain = Terrain(solve(problem, case, progress))
    is_endless = plain.verdict in (Verdict.TIME, Verdict.MEMORY, Verdict.OUTPUT)
    most = _MOST_EVENTS_OF_LOOP if is_endless else None
    record, run = recorder.record(write_input(problem, [case]), progress, stop_after=most)
    if run.verdict is Verdict.TIME and not plain.verdict:
        raise CannotFollowError(Message("The program took too long while it was watched."))
    if not _is_alike(run, plain):
        raise CannotFollowError(Message("The program behaves differently when it is watched."))
    learned = _learned(problem, recorder, builds, [(terrain, record)], progress)
    if learned.reading is None:
        raise CannotFollowError(Message("No queue of cells was found in this program's run."))
    if (followed := _follow(learned, terrain, record)) is None:
        raise CannotFollowError(Message("The program queued no cell of this maze."))
    return followed


def _follow(learned: _Learned, terrain: Terrain, record: ProbeRecord) -> Followed | None:
    if (reading := learned.reading) is None:
        return None
    is_recursive = is_function(reading.fit.queue.names[0])
    followed = follow(reading, terrain, as_queued(record) if is_recursive else record)
    errors = [error_of(each.truth, run) for each, (_, run) in learned.examples]
    return followed and followed._replace(errors=errors)


def _learned(
    problem: Problem, recorder: Recorder, builds: Builds, given: list[_Recorded], progress: Progress
) -> _Learned:
    def learn() -> _Learned:
        examples = _middling_runs(problem, recorder, progress)
        runs = [(terrain, each.record) for terrain, each in examples]
        return _Learned(_decoded(runs + given, progress), examples)

    key = recorder.program.folder, problem
    return _readings.setdefault(builds, Once()).get(key, learn, progress)


def _decoded(runs: list[_Recorded], progress: Progress) -> Decoding | None:
    """A queue comes before recursion, which may only be printing the route that was found."""
    if len(runs) > 2 and all(record.events == runs[0][1].events for _, record in runs):
        return None  # The program ignores its input, and may be searching a maze of its own.
    reading = decode([Observed(terrain, record.events) for terrain, record in runs], progress)
    if reading or not any(record.calls for _, record in runs):
        return reading
    reading = decode([Observed(t, as_queued(record).events) for t, record in runs], progress)
    return reading if reading and all(map(is_function, reading.fit.queue.names)) else None


def _is_alike(probed: Run, plain: Run) -> bool:
    """A program that never ends may meet another of the limits first when it is probed."""
    if plain.verdict or probed.verdict:
        return bool(plain.verdict and probed.verdict)
    return lines_of(probed.output) == lines_of(plain.output)


def _middling_runs(
    problem: Problem, recorder: Recorder, progress: Progress
) -> list[tuple[Terrain, Recording]]:
    cases = middling_cases(problem)
    record = partial(recorder.record, stop_after=_MOST_EVENTS_DECODED)
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(record, write_input(problem, [case])) for case in cases]
        terrains = [Terrain(solve(problem, case, progress)) for case in cases]
        while wait(runs, _POLL_SECONDS).not_done:
            progress()
    return [(t, run.result()) for t, run in zip(terrains, runs, strict=True)]
