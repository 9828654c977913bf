"""Learns to read a program from its runs on the middling mazes, and explains its errors there."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from desktop_app.formats.judge_input.write import write_input
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.build import Builds
from desktop_app.runner.once import Once
from desktop_app.search.solve import solve
from desktop_app.watcher.decode import Decoding, Observed, decode
from desktop_app.watcher.explain.answer.endings import answer_in, error_of, is_accepted
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.explain import explain
from desktop_app.watcher.followed import Followed
from desktop_app.watcher.middling import middling_cases
from desktop_app.watcher.record import ProbeRecord
from desktop_app.watcher.recorder import Recorder, Recording
from desktop_app.watcher.recursion import as_queued, is_function
from desktop_app.watcher.replay import follow
from desktop_app.watcher.terrain import Terrain

_POLL_SECONDS = 0.02
_MOST_EVENTS_DECODED = 15_000  # The beginning of a long record is enough to learn its reading.

_Recorded = tuple[Terrain, ProbeRecord]
_Example = tuple[Terrain, Recording]


class WrongExample(NamedTuple):
    """A middling maze on which the probed build gave a wrong answer."""

    case: Case
    blame: Blame | None


class Learned:
    """What the middling mazes showed of one program."""

    def __init__(self, reading: Decoding | None, examples: Sequence[_Example]) -> None:
        self.reading, self._examples = reading, examples
        self._errors = [error_of(terrain.truth, run) for terrain, (_, run) in examples]
        self._blames = Once[Blame | None]()

    def follow(self, terrain: Terrain, record: ProbeRecord) -> Followed | None:
        if (reading := self.reading) is None:
            return None
        is_recursive = is_function(reading.fit.queue.names[0])
        followed = follow(reading, terrain, as_queued(record) if is_recursive else record)
        return followed and followed._replace(errors=self._errors)

    def wrong_examples(self, code: str, progress: Progress) -> Iterator[WrongExample]:
        """Each is explained once, and only when it is asked for."""
        for index, (terrain, (record, run)) in enumerate(self._examples):
            progress()
            truth, is_whole = terrain.truth, not (run.verdict or record.is_cut_short)
            if is_whole and not is_accepted(truth, answer_in(truth, run.output)):
                blame = self._blames.get(index, partial(self._blame, index, code), progress)
                yield WrongExample(truth.case, blame)

    def _blame(self, index: int, code: str) -> Blame | None:
        terrain, (record, run) = self._examples[index]
        followed = self.follow(terrain, record)
        return explain(followed, run, code).blame if followed else None


# What was learned is kept for as long as the builds that it belongs to.
_kept: WeakKeyDictionary[Builds, Once[Learned]] = WeakKeyDictionary()


def learn(
    problem: Problem, recorder: Recorder, builds: Builds, given: list[_Recorded], progress: Progress
) -> Learned:
    """`given` are further runs to learn from, if the program has not been learned already."""

    def afresh() -> Learned:
        examples = _middling_runs(problem, recorder, progress)
        runs = [(terrain, each.record) for terrain, each in examples]
        return Learned(_decoded(runs + given, progress), examples)

    key = recorder.program.folder, problem
    return _kept.setdefault(builds, Once()).get(key, afresh, progress)


def _decoded(runs: list[_Recorded], progress: Progress) -> Decoding | None:
    """A queue comes before recursion, which may only be printing the route that was found."""
    if len(runs) > 2 and all(record.events == runs[0][1].events for _, record in runs):
        return None  # The program ignores its input, and may be searching a maze of its own.
    reading = decode([Observed(terrain, record.events) for terrain, record in runs], progress)
    if reading or not any(record.calls for _, record in runs):
        return reading
    reading = decode([Observed(t, as_queued(record).events) for t, record in runs], progress)
    return reading if reading and all(map(is_function, reading.fit.queue.names)) else None


def _middling_runs(problem: Problem, recorder: Recorder, progress: Progress) -> list[_Example]:
    cases = middling_cases(problem)
    record = partial(recorder.record, stop_after=_MOST_EVENTS_DECODED)
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(record, write_input(problem, [case])) for case in cases]
        terrains = [Terrain(solve(problem, case, progress)) for case in cases]
        while wait(runs, _POLL_SECONDS).not_done:
            progress()
    return [(t, run.result()) for t, run in zip(terrains, runs, strict=True)]
