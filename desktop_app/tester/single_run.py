"""Runs a program on one input of the user's choice, and keeps all that it printed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from desktop_app.formats.judge_input.write import write_input
from desktop_app.formats.judge_output import answers_in
from desktop_app.generator.valid_case import AnsweredCase, validate
from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.runner.process import Run, Verdict
from desktop_app.search.answers import answer
from desktop_app.tester.report import Plan
from desktop_app.tester.stress import reference_of
from desktop_app.tester.trial import Failure, Trial
from desktop_app.text import Message, UserError

CODES = {  # Judges write these codes in every language.
    None: "AC",
    Verdict.WRONG: "WA",
    Verdict.TIME: "TLE",
    Verdict.MEMORY: "MLE",
    Verdict.OUTPUT: "OLE",
    Verdict.CRASH: "RE",
}


@dataclass(frozen=True)
class SingleRun:
    input: str
    expected: str
    run: Run
    answer: str  # This is the output for the last case, without its prefix.
    right_answer: str = ""  # This is the right output, likewise.
    failure: Failure | None = None
    unjudged: Message | None = None  # It says why the output is neither right nor wrong.

    @classmethod
    def of_failure(cls, failure: Failure) -> "SingleRun":
        data = write_input(failure.problem, [each.case for each in failure.batch])
        printed = failure.printed or failure.run.output
        right = failure.batch[-1].output if failure.by_reference is None else failure.expected
        return cls(data.decode(), failure.expected, failure.run, printed, right, failure)

    @property
    def verdict(self) -> Verdict | None:
        return self.failure.verdict if self.failure else None

    @property
    def passes(self) -> bool:
        return not (self.failure or self.unjudged)


def run_once(plan: Plan, cases: Sequence[Case], progress: Progress) -> SingleRun:
    """Run the cases as one file. One that the judge would never give is run, but not judged."""
    problem = plan.problem
    program = plan.builds.get(plan.source, plan.tool, problem, progress).program
    trial = Trial(problem, program, plan.limits, progress, reference_of(plan, progress))
    checked = [validate(problem, case, progress) for case in cases]
    batch = tuple(each for each in checked if isinstance(each, AnsweredCase))
    data = write_input(problem, cases)
    run = program.run(data, plan.limits, progress)
    if reasons := [each for each in checked if isinstance(each, Message)]:
        why = Message("The judge would never give this maze: {reason}", reason=reasons[0])
        expected = "" if plan.reference else _by_the_rules(problem, cases, progress)
        return SingleRun(data.decode(), expected, run, run.output, unjudged=why)
    right = trial.reference_run(batch)
    if right and right.verdict:
        why = Message("The reference fails on this maze: {verdict}", verdict=right.verdict.value)
        return SingleRun(data.decode(), "", run, run.output, unjudged=why)
    if failure := trial.failure_in(batch, run):
        return SingleRun.of_failure(failure)
    outputs = [each.output for each in batch]
    expected = right.output if right else problem.output.file_text(outputs)
    answers = answers_in(problem.output, run.output, outputs) or [run.output]
    return SingleRun(data.decode(), expected, run, answers[-1], expected if right else outputs[-1])


def _by_the_rules(problem: Problem, cases: Sequence[Case], progress: Progress) -> str:
    """Return the right output, or "" if there is none, as for a maze with no start."""
    with suppress(UserError):
        return problem.output.file_text(answer(problem, case, progress).output for case in cases)
    return ""
