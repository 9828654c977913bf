"""Mistakes in printing what the search has rightly found."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.mistakes.kinds.rewrite import incidental, made, rewritten, text_of
from desktop_app.mistakes.lesson import Lesson
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.text import Message

_WRITTEN = Message("the route reads differently that way")


def miscounting(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    if len(rules.printed) != 1 or problem.output.spells_route:
        return
    printed = text_of(rules.printed[0])
    if printed == "(cost + 1)":
        yield _printing(problem, MistakeId.BARE_COST, Message("moves are counted, not cells"), 0)
    elif printed.startswith("(cost * "):
        yield _printing(
            problem, MistakeId.BARE_COST, Message("the number of moves is not multiplied"), 0
        )
    elif printed == "(cost)" and rules.walker.leaves:
        yield _printing(
            problem, MistakeId.FREE_EXIT, Message("the step off the maze is not counted"), -1
        )
    elif not (rules.starts and rules.goals):  # Statements differ if the ends are not tiles.
        yield from counting_cells(problem)


def counting_cells(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    counts_moves = all(checked(rules).costs_of(move) == range(1, 2) for move in rules.moves)
    if counts_moves and list(map(text_of, rules.printed)) == ["(cost)"]:
        yield _printing(
            problem, MistakeId.COUNT_CELLS, Message("the start is counted as a move"), 1
        )


def _printing(problem: Problem, name: str, text: Message, plus: int) -> Mistake:
    printed = (rewritten(problem.rules.printed[0], f"cost {plus:+}"),)
    rules = replace(problem.rules, is_derived=True, printed=printed)
    unit = problem.unit._replace(times=1, plus=plus)
    lesson = Lesson(
        Message("the route is found, but its count comes out differently"),
        Message("check what the statement counts, on its smallest example"),
    )
    return incidental(made(problem, name, text, lesson, rules=rules, unit=unit))


def misspelling(problem: Problem) -> Iterator[Mistake]:
    output = problem.output
    if output.spells_route:
        text = Message("the route is printed from the goal back to the start")
        backwards = output._replace(is_backwards=True)
        lesson = Lesson(_WRITTEN, Message("reverse the route after following the parents"))
        yield incidental(made(problem, MistakeId.REVERSE_ROUTE, text, lesson, output=backwards))
    if lines := output.lines:
        start, step, pause = (
            line.format("{1}", "{0}", "{3}", "{2}", "{4}")
            for line in (lines.start, lines.step, lines.pause)
        )
        swapped = output._replace(lines=lines._replace(start=start, step=step, pause=pause))
        text = Message("the column is printed before the row")
        lesson = Lesson(_WRITTEN, Message("print the row first"))
        yield incidental(made(problem, MistakeId.SWAP_ROUTE, text, lesson, output=swapped))
