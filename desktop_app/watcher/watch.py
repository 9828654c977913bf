"""Watches a program search one case."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.judge_output import lines_of
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.build import Builds
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.source import Source
from desktop_app.runner.system_text import decode_local
from desktop_app.search.solve import solve
from desktop_app.text import Message, UserError
from desktop_app.watcher.explain.answer.endings import answer_in, is_accepted
from desktop_app.watcher.explain.blame import Blame
from desktop_app.watcher.explain.explain import explain
from desktop_app.watcher.explain.leftover import Records, leftover
from desktop_app.watcher.followed import Followed
from desktop_app.watcher.learning import Learned, WrongExample, learn
from desktop_app.watcher.recorder import CannotRecordError, Recorder, build_recorder
from desktop_app.watcher.replay import shown, step_at
from desktop_app.watcher.terrain import Terrain
from desktop_app.watcher.watched import Cause, Watched

MOST_CELLS = 2500
_MOST_EVENTS_OF_LOOP = 30_000  # A program that never ends has repeated itself by then.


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
        learned, followed = _followed(problem, case, recorder, builds, plain, progress)
    except (CannotRecordError, CannotFollowError) as error:
        return Watched(case, None, error.message)
    code = decode_local(source.read())
    route, blame = explain(followed, plain, code, is_slow=is_slow)
    others = () if is_slow or plain.verdict else learned.wrong_examples(code, progress)
    causes = []
    if blame and is_borne_out(blame, case, others):
        causes = [Cause(blame.text, blame.line, step_at(followed, blame.event), blame.is_symptom)]
    return Watched(case, shown(followed), None, route, causes)


def watch_together(
    problem: Problem,
    cases: Sequence[Case],
    source: Source,
    tool: Path | None,
    builds: Builds,
    plain: Run,
    progress: Progress,
) -> Cause | None:
    """Explain a wrong answer that takes several cases. `plain` is the plain build's run on them."""
    try:
        recorder = build_recorder(builds, source, tool, problem, progress)
    except CannotRecordError:
        return None
    inputs = (write_input(problem, part) for part in (cases[:-1], cases, cases[-1:]))
    earlier, together, alone = runs = [recorder.record(data, progress) for data in inputs]
    if any(run.verdict or record.is_cut_short for record, run in runs):
        return None
    truth = solve(problem, cases[-1], progress)
    if not (
        _is_alike(together.run, plain) and is_accepted(truth, answer_in(truth, alone.run.output))
    ):
        return None
    return leftover(Records(earlier.record.events, together.record.events, alone.record.events))


def explained_cases(
    problem: Problem, source: Source, tool: Path | None, builds: Builds, progress: Progress
) -> Iterator[tuple[Case, Blame]]:
    """Yield the middling mazes on which a program that has been watched is wrong, and why.

    These are the probed build's answers, so each maze must still be watched to be believed.
    """
    recorder = build_recorder(builds, source, tool, problem, progress)
    learned = learn(problem, recorder, builds, [], progress)
    examples = learned.wrong_examples(decode_local(source.read()), progress)
    return ((case, blame) for case, blame in examples if blame)


def is_borne_out(blame: Blame, case: Case, wrong: Iterable[WrongExample]) -> bool:
    """Whether another wrong answer has the same line, or most wrong answers are explained.

    If neither holds, the program is probably misread, and the explanation fits only by chance.
    """
    lead = 1
    for other in (each.blame for each in wrong if each.case != case):
        if other and other.line == blame.line:
            return True
        lead += 1 if other else -1
    return lead > 0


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
) -> tuple[Learned, Followed]:
    terrain = Terrain(solve(problem, case, progress))
    is_endless = plain.verdict in (Verdict.TIME, Verdict.MEMORY, Verdict.OUTPUT)
    most = _MOST_EVENTS_OF_LOOP if is_endless else None
    record, run = recorder.record(write_input(problem, [case]), progress, stop_after=most)
    if run.verdict is Verdict.TIME and not plain.verdict:
        raise CannotFollowError(Message("The program took too long while it was watched."))
    if not _is_alike(run, plain):
        raise CannotFollowError(Message("The program behaves differently when it is watched."))
    learned = learn(problem, recorder, builds, [(terrain, record)], progress)
    if learned.reading is None:
        raise CannotFollowError(Message("No queue of cells was found in this program's run."))
    if (followed := learned.follow(terrain, record)) is None:
        raise CannotFollowError(Message("The program queued no cell of this maze."))
    return learned, followed


def _is_alike(probed: Run, plain: Run) -> bool:
    """A program that never ends may meet another of the limits first when it is probed."""
    if plain.verdict or probed.verdict:
        return bool(plain.verdict and probed.verdict)
    return lines_of(probed.output) == lines_of(plain.output)
