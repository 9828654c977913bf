"""The questions to ask where the samples fit several layouts."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from desktop_app.formats.judge_input.match import COUNT, END, GRID
from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.naming import FACING
from desktop_app.problems.layout import SIZES, Framing, Layout, Line
from desktop_app.text import Message

_NAMES = {
    "rows": Message("rows"),
    "columns": Message("columns"),
    "floors": Message("floors"),
    "size": Message("side"),
    "start": Message("start"),
    "goal": Message("goal"),
    "row": Message("row"),
    "column": Message("column"),
    "floor": Message("level"),
    FACING: Message("first facing"),
    GRID: Message("grid"),
    COUNT: Message("number of cases"),
    END: Message("end of input"),
}
_FRAMINGS = {
    Framing.ONE: Message("One"),
    Framing.TO_THE_END: Message("Any number, up to its end"),
    Framing.COUNTED: Message("As many as its first line says"),
    Framing.UNTIL: Message("Any number, up to its last line"),
}


def name_of(part: str) -> Message:
    marker, _, axis = part.partition(".")
    if axis:
        return Message("{marker} {axis}", marker=_NAMES[marker], axis=_NAMES[axis])
    return _NAMES.get(part) or Message("number {name}", name=part.rstrip("_"))


class Reply(NamedTuple):
    id: object
    text: Message


class Topic(NamedTuple):
    question: Message
    answer_of: Callable[[Layout], Reply]


def _about(lines: Sequence[Line], keep: Callable[[str], str]) -> Reply:
    """Describe the lines that have a field for which `keep` gives a name."""
    kept = (tuple(map(keep, line)) for line in lines)
    fields = tuple(field for line in kept if any(line) for field in line)
    names = tuple(name_of(field) if field else Message("a number") for field in fields)
    return Reply(fields, Message("{names}", names=names))


def _sizes(layout: Layout) -> Reply:
    answer = _about(layout.before, lambda field: field * (field in SIZES))
    if not layout.fixed_floors:
        return answer
    text = Message("{sizes}; always {count} floors", sizes=answer.text, count=layout.fixed_floors)
    return Reply((answer.id, layout.fixed_floors), text)


def _markers(layout: Layout) -> Reply:
    fields = [f for line in (*layout.before, *layout.after) for f in line if f not in SIZES]
    cells = tuple(dict.fromkeys(field.partition(".")[0] for field in fields))
    names = tuple(
        name_of(each) if each in layout.markers else Message("a number") for each in cells
    )
    return Reply(
        cells, Message("{names}", names=names) if layout.markers else Message("Just numbers")
    )


def _axes(layout: Layout) -> Reply:
    fields = [f for line in (*layout.before, *layout.after) for f in line if f.startswith("start.")]
    return _about([tuple(fields)], lambda field: field.partition(".")[2])


TOPICS = (
    Topic(
        Message("How many cases can a file hold?"),
        lambda layout: Reply(layout.framing, _FRAMINGS[layout.framing]),
    ),
    Topic(Message("In which order are the sizes?"), _sizes),
    Topic(Message("What are the other numbers?"), _markers),
    Topic(Message("In which order is a cell given?"), _axes),
    Topic(
        Message("Do rows and columns count from 0 or 1?"),
        lambda layout: Reply(layout.counts_from, Message("From {first}", first=layout.counts_from)),
    ),
)


class Question(NamedTuple):
    topic: Topic
    answers: list[Reply]
    given: Reply | None


def open_questions(fits: Sequence[Fit], given: Mapping[Topic, Reply]) -> tuple[list[Question], Fit]:
    """Give the questions, and the fit that the answers select. No answer means the likeliest."""
    questions = []
    for topic in TOPICS:
        answers = list(dict.fromkeys(topic.answer_of(fit.layout) for fit in fits))
        own = given.get(topic) if given.get(topic) in answers else None
        if len(answers) > 1:
            questions.append(Question(topic, answers, own))
        fits = [fit for fit in fits if topic.answer_of(fit.layout) == (own or answers[0])]
    return questions, fits[0]
