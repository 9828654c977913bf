"""`mazesmith new`: a draft problem file, with comments at what is left to fill in."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from desktop_app.cli.streams import tell
from desktop_app.formats.atomic_files import write_file
from desktop_app.formats.load import read_file
from desktop_app.new_problem.fit import check_length, samples_in
from desktop_app.new_problem.form import first_form
from desktop_app.new_problem.form_to_toml import Comments, file_of
from desktop_app.new_problem.infer_layout import fits_of
from desktop_app.new_problem.layout_questions import Question, open_questions
from desktop_app.new_problem.misfits import possible_list
from desktop_app.problems.problem import Sample
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.text import Message, UserError

_COMMENTS: Comments = {
    "": (
        "A draft. As it is, it serves `export`, `generate` and `stress --against`.",
        "To have it solved too, fill in the rules and remove the line `has_rules = false`.",
    ),
    "numbers": ("FILL IN: each number's range or letters, from the statement.",),
    "promises": ("FILL IN: the statement's limits. Generated cases keep to these.",),
    "tiles": (
        "FILL IN: what each character is, and add those that the samples lack.",
        'These are guesses. Ready-made: "floor", "wall", "start", "goal", "key", "door", "guard",',
        '"teleport", "fire". `count = "1"` promises exactly one.',
    ),
    "moves.step": ('FILL IN: or "eight", "knight", "six".',),
    "walker": ('FILL IN, unless tiles or coordinates give the ends: start = "top_left".',),
    "output": ('FILL IN: "{cost + 1}" counts both ends; `none` is printed with no route.',),
}


def draft_problem(options: Namespace) -> int:
    out = Path(options.out)
    if out.suffix.lower() != ".toml":
        raise UserError(Message("a problem file's name must end in .toml"))
    if out.exists():
        raise UserError(Message("{path} is already there, and may hold your rules", path=out))
    samples = [sample for name in options.samples for sample in _samples_at(Path(name))]
    check_length(sum(len(text) for sample in samples for text in sample))
    questions, fit = open_questions(fits_of(samples), {})
    form = replace(first_form(fit, samples), title=out.stem, has_rules=False)
    doubts = [_in_words(question) for question in questions]
    doubts += map(str, filter(None, [possible_list(fit)]))
    text = file_of(form, {**_COMMENTS, "input": [f"CHECK: {each}" for each in doubts]})
    read_problem(text)  # Report a fault now, not when the file is first used.
    write_file(out, text.encode("utf-8"))
    for doubt in doubts:
        tell("warning", Message("the samples leave this open. {doubt}", doubt=doubt))
    if doubts and len(samples) == 1:
        tell("warning", Message("if the statement has more samples, give them all"))
    return 0


def _samples_at(path: Path) -> list[Sample]:
    beside = (path.with_suffix(suffix) for suffix in (".out", ".ans") if path.name)
    answers = next((each for each in beside if each != path and each.is_file()), None)
    if samples := samples_in(read_file(path), read_file(answers) if answers else ""):
        return samples
    raise UserError(Message("{path} holds no sample input", path=path))


def _in_words(question: Question) -> str:
    taken, *others = (f"'{answer.text}'" for answer in question.answers)
    return f"{question.topic.question} Taken as {taken}; could be {' or '.join(others)}."
