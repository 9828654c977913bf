"""Computes the judge's answers, with many cases to a kernel call and several calls in parallel."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from desktop_app.engine import memory
from desktop_app.engine.machine import Machine, borrowed
from desktop_app.engine.state_layout import StateLayout, layouts_of
from desktop_app.maze.maze import Case
from desktop_app.problems.output import RouteLines
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import Order
from desktop_app.text import Message, UserError, in_case

_STATES_WORTH_WATCHING = 20_000_000
_LEAST_FREE_BYTES = 100 * 2**20
# Below the first, a thread takes longer to start than it saves. Above the second, in one case,
# several searches at once could take all the memory.
_STATES_WORTH_THREADS, _MOST_STATES_SIDE_BY_SIDE = 1_000_000, 70_000_000
_MOST_THREADS = 4
_MOST_PAUSES = 2_000_000  # Each pause prints a line, and one step can cost a billion.
_CELLS_A_CALL, _STATES_A_CALL, _CASES_A_CALL = 2**19, 2**21, 1000


class NoStartError(UserError):
    def __init__(self) -> None:
        super().__init__(Message("the maze has no start"))


class NoRulesError(UserError):
    def __init__(self) -> None:
        super().__init__(
            Message("this problem has no rules, so only a program of yours can answer it")
        )


def out_of_memory() -> UserError:
    return UserError(Message("there is not enough memory for this search"))


class Answer(NamedTuple):
    output: str
    cost: int | None  # The best route's cost, even if it misses the deadline.
    states: int
    too_slow: bool = False
    broken: tuple[int, ...] = ()  # Indexes of the broken promises, among `Rules.promised`.

    @property
    def is_solvable(self) -> bool:
        return self.cost is not None and not self.too_slow


def most_states(problem: Problem, case: Case) -> int:
    """Return 0 if the search would be refused at once for a reason other than its size."""
    try:
        return layouts_of(problem.rules).for_case(case).most_states
    except UserError:
        return 0


def checked_layout(problem: Problem, case: Case) -> StateLayout:
    """Return the case's layout, and raise any error that can be known before the search."""
    if not problem.has_rules:
        raise NoRulesError
    if not problem.has_start(case.maze):
        raise NoStartError
    layout = layouts_of(problem.rules).for_case(case)
    try:
        layout.addresses  # noqa: B018 (It checks the limits.)
    except MemoryError:
        raise out_of_memory() from None
    return layout


def needs_route(problem: Problem) -> bool:
    return problem.output.spells_route or problem.rules.order is not Order.COST


def run_cases(
    machine: Machine,
    cases: Sequence[tuple[StateLayout, Case]],
    between_slices: Callable[[], None],
    **settings: int,
) -> None:
    is_large = any(layout.most_states > _STATES_WORTH_WATCHING for layout, _ in cases)

    def pause() -> None:
        if is_large:
            _check_free_memory()
        between_slices()

    try:
        machine.load(cases, **settings)
        machine.run(pause)
    except MemoryError:
        raise out_of_memory() from None


def _check_free_memory() -> None:
    """Linux overcommits memory and kills a process that uses too much, so we must stop first."""
    import psutil  # It is imported late, as it would slow every start.

    if psutil.virtual_memory().available < _LEAST_FREE_BYTES:
        raise MemoryError


def answer_from(problem: Problem, case: Case, result: Sequence[int], machine: Machine) -> Answer:
    """A route can be spelt only for the last case that the machine ran."""
    cost, states, *printed = result
    output = problem.output
    kept = printed[len(problem.rules.printed) :]
    broken = tuple(n for n, is_kept in enumerate(kept) if not is_kept) if kept else ()
    if cost == memory.NO_START and not problem.may_lack_start:
        raise NoStartError
    if cost < 0:
        return Answer(output.none, None, states, False, broken)
    if output.deadline and problem.is_late(case, cost):
        return Answer(output.none, cost, states, True, broken)
    order = -1 if output.is_backwards else 1
    if output.lines:
        listed = _listed(machine, layouts_of(problem.rules).for_case(case), output.lines, cost)
        text = output.text(printed, "\n".join(listed[::order]))
        return Answer(text if listed else _without_empty_line(text), cost, states, False, broken)
    spelt = _spelt(machine, output.letters)[::order] if output.spells_route else ""
    return Answer(output.text(printed, spelt), cost, states, False, broken)


def _spelt(machine: Machine, letters: str) -> str:
    """The direction is the first byte of each step, and the steps are written last first."""
    steps = machine.read(machine["log_end"], machine["steps_end"])
    ways = steps[:: 4 * memory.STEP_WORDS][::-1]
    return ways.translate(letters.encode("ascii").ljust(256)).decode("ascii")


def _listed(machine: Machine, layout: StateLayout, lines: RouteLines, total: int) -> list[str]:
    if lines.pause and total > _MOST_PAUSES:
        raise UserError(Message("the route is too long to print"))
    words = machine.read_words(machine["log_end"], machine["steps_end"])
    states, costs = (words[word :: memory.STEP_WORDS][::-1] for word in (1, 2))
    cells = [
        layout.cell(state & (1 << layout.cell_bits) - 1) for state in (machine["first"], *states)
    ]
    now = total - sum(costs)
    listed = lines.at_start(cells[0], now)
    for (before, after), cost in zip(pairwise(cells), costs, strict=True):
        listed += lines.of_step(before, after, now, cost)
        now += cost
    return listed


def _without_empty_line(text: str) -> str:
    return f"\n{text}\n".replace("\n\n", "\n", 1)[1:-1]


def run_one(
    machine: Machine, layout: StateLayout, case: Case, progress: Progress | None, **settings: int
) -> None:
    def report() -> None:
        if progress:
            reached = (machine["tail"] - layout.addresses["queue"]) // 4
            progress(min(max(reached, 0), layout.most_states), layout.most_states)

    run_cases(machine, [(layout, case)], report, tail=0, **settings)


def answer(problem: Problem, case: Case, progress: Progress | None = None) -> Answer:
    layout = checked_layout(problem, case)
    with borrowed(problem.rules, retraces=True) as machine:
        run_one(machine, layout, case, progress, wants_route=needs_route(problem))
        return answer_from(problem, case, machine.results[0], machine)


def answer_all(
    problem: Problem,
    cases: Sequence[Case],
    progress: Progress | None = None,
    numbers: Sequence[int] | None = None,
) -> list[Answer]:
    """An error names its case. `numbers` are what the user calls the cases, if not 1, 2, 3.

    `progress` is told the cases done and their number, from any thread.
    """
    return _Batch(problem, cases, progress, numbers or range(1, len(cases) + 1)).answers()


class _Abandoned(Exception):
    """The batch has failed or been interrupted, so the other threads are to stop."""


class _Batch:
    def __init__(
        self,
        problem: Problem,
        cases: Sequence[Case],
        progress: Progress | None,
        numbers: Sequence[int],
    ) -> None:
        self._problem, self._progress, self._numbers = problem, progress, numbers
        self._cases: list[tuple[StateLayout, Case]] = []
        if not problem.has_rules:  # No case is to blame.
            raise NoRulesError
        for number, case in zip(numbers, cases, strict=True):
            try:
                self._cases.append((checked_layout(problem, case), case))
            except UserError as error:
                raise in_case(number, error) from None
        self._waiting = iter(list(self._calls()))
        self._found: dict[int, list[Answer]] = {}
        self._done = 0
        self._errors: list[BaseException] = []

    def _calls(self) -> Iterator[range]:
        """Split the cases into ranges, each for one call of the kernel."""
        most = 1 if self._problem.output.spells_route else _CASES_A_CALL
        first = cells = states = 0
        for end, (layout, _) in enumerate(self._cases, 1):
            cells, states = cells + layout.cells, states + layout.most_states
            is_full = end - first == most or cells > _CELLS_A_CALL or states > _STATES_A_CALL
            if is_full or end == len(self._cases):
                yield range(first, end)
                first, cells, states = end, 0, 0

    def _thread_count(self) -> int:
        states = [layout.most_states for layout, _ in self._cases]
        if sum(states) < _STATES_WORTH_THREADS or max(states) > _MOST_STATES_SIDE_BY_SIDE:
            return 1
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, _MOST_THREADS, len(states))

    def answers(self) -> list[Answer]:
        helpers = [threading.Thread(target=self._work) for _ in range(self._thread_count() - 1)]
        try:
            for helper in helpers:
                helper.start()
            self._work()
            for helper in helpers:
                helper.join()
        except BaseException as error:  # Ctrl+C was pressed while waiting for the threads.
            self._errors.append(error)
        if self._errors:
            raise self._errors[0]
        return [each for first in sorted(self._found) for each in self._found[first]]

    def _work(self) -> None:
        try:
            with borrowed(self._problem.rules, retraces=needs_route(self._problem)) as machine:
                for indexes in self._waiting:
                    self._report()
                    self._found[indexes.start] = self._run(machine, indexes)
                    self._done += len(indexes)
        except BaseException as error:
            self._errors.append(error)

    def _run(self, machine: Machine, indexes: range) -> list[Answer]:
        problem, cases = self._problem, self._cases[indexes.start : indexes.stop]
        found: list[Answer] = []
        machine.set(cases=len(cases))
        try:
            run_cases(machine, cases, self._report, wants_route=needs_route(problem))
            for (_, case), result in zip(cases, machine.results, strict=True):
                found.append(answer_from(problem, case, result, machine))
        except UserError as error:
            at = indexes.stop - machine["cases"] if machine["cases"] else indexes[len(found)]
            raise in_case(self._numbers[at], error) from None
        return found

    def _report(self) -> None:
        if self._errors:
            raise _Abandoned
        if self._progress:
            self._progress(self._done, len(self._cases))
