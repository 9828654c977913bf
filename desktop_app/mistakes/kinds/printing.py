"""Mistakes in printing what the search has rightly found."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.mistakes.kinds.rewrite import incidental, made, rewritten, text_of
from desktop_app.mistakes.mistake import Mistake
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.text import Message


def miscounting(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    if len(rules.printed) != 1 or problem.output.spells_route:
        return
    printed = text_of(rules.printed[0])
    if printed == "(cost + 1)":
        yield _printing(problem, "bare-cost", Message("moves are counted, not cells"), 0)
    elif printed.startswith("(cost * "):
        yield _printing(problem, "bare-cost", Message("the number of moves is not multiplied"), 0)
    elif printed == "(cost)" and rules.walker.leaves:
        yield _printing(problem, "free-exit", Message("the step off the maze is not counted"), -1)
    elif not (rules.starts and rules.goals):  # With ends that are no tiles, statements differ.
        yield from counting_cells(problem)


def counting_cells(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    counts_moves = all(checked(rules).costs_of(move) == range(1, 2) for move in rules.moves)
    if counts_moves and list(map(text_of, rules.printed)) == ["(cost)"]:
        yield _printing(problem, "count-cells", Message("the start is counted as a move"), 1)


def _printing(problem: Problem, name: str, text: Message, plus: int) -> Mistake:
    printed = (rewritten(problem.rules.printed[0], f"cost {plus:+}"),)
    rules = replace(problem.rules, is_derived=True, printed=printed)
    unit = problem.unit._replace(times=1, plus=plus)
    return incidental(made(problem, name, text, rules=rules, unit=unit))


def misspelling(problem: Problem) -> Iterator[Mistake]:
    output = problem.output
    if output.spells_route:
        text = Message("the route is printed from the goal back to the start")
        backwards = output._replace(is_backwards=True)
        yield incidental(made(problem, "reverse-route", text, output=backwards))
    if lines := output.lines:
        start, step, pause = (
            line.format("{1}", "{0}", "{3}", "{2}", "{4}")
            for line in (lines.start, lines.step, lines.pause)
        )
        swapped = output._replace(lines=lines._replace(start=start, step=step, pause=pause))
        text = Message("the column is printed before the row")
        yield incidental(made(problem, "swap-route", text, output=swapped))
