"""Derives hints and the faulty line from a failure's output. A hint is true, or there is none."""

import re

from desktop_app.formats.judge_output import answers_in, lines_of
from desktop_app.problems.layout import Blank
from desktop_app.runner.process import Verdict
from desktop_app.search.checker import fault_of_output
from desktop_app.tester.report import Report
from desktop_app.tester.trial import Failure
from desktop_app.text import Message

# This matches GCC's and javac's errors, and the innermost frame of a Java program's own code.
_FIRST = re.compile(
    r"(?m)^(?:main\.c(?:pp)?|\S+\.java):(\d+):(?:\d+:)? (?:fatal )?error"
    r"|^\s+at (?!java\.|jdk\.|sun\.).*\.java:(\d+)\)"
    r"|\bmain\.js:(\d+)"
)
_PYTHON = re.compile(r'main\.py", line (\d+)')  # Python prints the innermost frame last.
_EXCEPTION = re.compile(r'(?m)^(?:Exception in thread ".*" )?(?:\w+\.)*(\w*(?:Error|Exception))\b')
_EXIT_CODES = range(1, 256)  # Signals and the crash codes of Windows lie outside.
_LONGEST_PROMPT = 300

SILENT_AT_TIMES = Message("It printed nothing for this input. Does every way through it print?")


def hint_for(failure: Failure, *, has_passed_any: bool = False) -> Message | None:
    if has_passed_any and failure.verdict is Verdict.WRONG and not failure.run.output.strip():
        return SILENT_AT_TIMES
    return _about_format(failure) or about_extra_output(failure) or _about_cases(failure)


def about_extra_output(failure: Failure) -> Message | None:
    """Look for debugging lines or prompts, which must not be taken for a wrong search."""
    if failure.verdict is not Verdict.WRONG:
        return None
    printed, expected = lines_of(failure.run.output), lines_of(failure.expected)
    count = len(expected)
    if failure.problem.output.lines or not failure.expected.strip():
        return None  # A wrong route can have more lines than a right one, and end like it.
    if len(printed) > count and printed[-count:] == expected:
        return Message("Its output ends with the right answer, but extra lines come before it.")
    if len(printed) > count and printed[:count] == expected:
        return Message("Its output starts with the right answer, but extra lines come after it.")
    if len(failure.batch) > 1 or failure.problem.output.spells_route:
        return None
    if len(printed) > count == 1 and "\n" not in failure.problem.output.none:
        return Message("It printed {count:,} lines, but the answer is one.", count=len(printed))
    if count == 1 and re.fullmatch(
        rf".*[^\W\d].*[\s:=\uff1a]{re.escape(expected[0])}", printed[0][:_LONGEST_PROMPT]
    ):
        return Message("Its output ends with the right answer, but other text comes before it.")
    return None


def _about_format(failure: Failure) -> Message | None:
    """Look for errors of input and output, which have nothing to do with the maze."""
    run, verdict = failure.run, failure.verdict
    printed, expected = ("".join(text.split()) for text in (run.output, failure.expected))
    if verdict is Verdict.CRASH and "FileNotFound" in run.errors:
        return Message("It tried to open a file. Read standard input instead.")
    if verdict is Verdict.WRONG and not printed:
        return Message("It printed nothing. Does it use freopen, or read from a file?")
    if not expected and failure.by_reference is not None:
        return Message("The reference printed nothing. Does it use freopen, or read from a file?")
    if printed == expected and verdict is Verdict.CRASH:
        if run.status in _EXIT_CODES and not run.errors.strip():
            return Message("The output is right. Does main return 0?")
        return Message("The output is right, and the crash comes after it.")
    if printed == expected and verdict is Verdict.WRONG:
        return Message("Only the spaces or line breaks differ.")
    if _bare(printed) == _bare(expected) and verdict is Verdict.WRONG:
        return Message("Only capitals or punctuation differ.")
    has_cases = not failure.problem.layout.is_one_case
    if has_cases and verdict in (Verdict.TIME, Verdict.OUTPUT) and printed.startswith(expected):
        return Message("It went on after the last case. Does it stop at the end of the input?")
    return None


def _bare(text: str) -> str:
    """Drop capitals and punctuation, but not within a number: -1, 1, 1.0 and 10 all differ."""
    return re.sub(r"(?<!\d)[^\w-]|[^\w-](?!\d)", "", text).lower()


def _about_cases(failure: Failure) -> Message | None:
    problem = failure.problem
    if len(failure.batch) == 1:
        is_wrong = failure.verdict is Verdict.WRONG and not failure.is_difference
        return _about_answer(failure) if is_wrong else None
    if _answers_only_the_first(failure):
        return Message("It answers only the first case. Does it read all of them?")
    if failure.verdict is Verdict.CRASH and problem.layout.blank is not Blank.NONE:
        return Message("It takes several cases to fail. Does it skip the blank line between them?")
    return Message("It takes several cases to fail. Is something left over between cases?")


def _answers_only_the_first(failure: Failure) -> bool:
    if failure.is_difference:
        return False
    first = failure.problem.output.file_text([failure.batch[0].output])
    lines = len(lines_of(failure.run.output))
    return failure.verdict is Verdict.WRONG and lines == len(lines_of(first))


def _about_answer(failure: Failure) -> Message | None:
    problem, (answered,) = failure.problem, failure.batch
    answers = answers_in(problem.output, failure.run.output, [answered.output])
    if answers is None:
        return Message("The answer must follow: {text}", text=problem.output.prefix_of(1).strip())
    if problem.output.spells_route:
        none = problem.output.none.split()
        if not answered.is_solvable:
            return Message("There is no route.")
        if answers[0].split()[: len(none)] == none:
            return Message("There is a route.")
        return fault_of_output(problem, answered.case, answers[0])
    return None


def exception_in(errors: str) -> str | None:
    """Name the exception in a stack trace of Python or Java. Of several, the last one ended it."""
    names = _EXCEPTION.findall(errors) if faulty_line_in(errors) else []
    return names[-1] if names else None


def faulty_line_in(messages: str) -> int | None:
    if found := _FIRST.search(messages):
        return int(found[1] or found[2] or found[3])
    return next(map(int, reversed(_PYTHON.findall(messages))), None)


def faulty_line_of(report: Report) -> int | None:
    if report.undefined:
        return report.undefined.line
    failure = report.failure
    if failure and failure.verdict is Verdict.CRASH:
        return faulty_line_in(failure.run.errors)
    return None
