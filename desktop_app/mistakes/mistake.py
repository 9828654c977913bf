"""One classic mistake: a small change to a problem, which the real search then runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from desktop_app.maze.maze import Case
from desktop_app.mistakes.queue_simulation import STYLES, QueueBug, QueueSimulation
from desktop_app.mistakes.symmetries import symmetries
from desktop_app.mistakes.trace import MOST_STATES_TRACED, Trace, too_large_to_trace, trace_of
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress
from desktop_app.rules.model import RuleError
from desktop_app.search.answers import answer, answer_all, most_states
from desktop_app.search.checker import fault_of_output
from desktop_app.search.compare_answers import accepts
from desktop_app.search.solve import solve
from desktop_app.text import Message, UserError


class Lesson(NamedTuple):
    why: Message  # Why a maze exposes the mistake.
    fix: Message


# Mistakes of several kinds share these reasons.
MISSING_MOVE = Message("every best route needs a move that the program never makes")
FORBIDDEN_STEP = Message("the program takes a step that the rules forbid")
REAL_COSTS = Message("the answer depends on what each step really costs")
MISSING_CHANGE = Message("the answer depends on a change that the program never makes")


_MOST_STATES_SIMULATED = 3000
_MOST_MISSES = 2


class Mistake(NamedTuple):
    id: str  # A problem's file may reword `text` under this key.
    text: Message
    lesson: Lesson  # A pair is explained by the lessons of its `parts` instead.
    problem: Problem  # The correct problem.
    mistaken: Problem
    misread: Callable[[Case], Case] = lambda case: case  # It keeps the maze's size.
    is_incidental: bool = False  # Nearly any maze catches it, or only a trivial one.
    parts: tuple["Mistake", ...] = ()  # The two mistakes, if this is a pair.
    queue_bug: QueueBug | None = None  # Set if no change to the rules can express the mistake.
    simulations: tuple[QueueBug, ...] = ()  # The same mistake, to simulate other move orders.

    @property
    def is_simulated(self) -> bool:
        return bool(self.queue_bug or self.simulations)

    def as_read(self, case: Case) -> Case:
        """The case that `mistaken` is to be searched on."""
        read = self.misread(case)
        return replace(read, markers=tuple(map(case.maze.area.nearest, read.markers)))

    def is_predictable(self, case: Case) -> bool:
        """False if a program would read outside its arrays, or a simulation would take too long."""
        if self.queue_bug:
            return most_states(self.problem, case) <= _MOST_STATES_SIMULATED
        return all(map(case.maze.area.holds, self.misread(case).markers))

    def output(self, case: Case, progress: Progress | None = None) -> str:
        """Return "" if the changed rules fail at run time, as a program would crash."""
        try:
            if self.queue_bug:
                return self.trace(case).output if self.is_predictable(case) else ""
            return answer(self.mistaken, self.as_read(case), progress).output
        except RuleError:
            return ""

    def outputs(self, cases: Sequence[Case]) -> list[str]:
        if not self.queue_bug:
            with suppress(UserError):
                read = [*map(self.as_read, cases)]
                return [each.output for each in answer_all(self.mistaken, read)]
        return [self.output(case) for case in cases]

    def trace(self, case: Case, printed: str = "") -> Trace:
        """Trace the mistaken search, in a move order that prints `printed` if there is one."""
        traces = self._traces(case)
        first = next(traces)
        if not printed or first.output == printed:
            return first
        return next((each for each in traces if each.output == printed), first)

    def outputs_by_order(self, case: Case) -> Iterator[str]:
        """Yield the output for each move order that programs use. A large case yields nothing."""
        if most_states(self.problem, case) <= _MOST_STATES_SIMULATED:
            yield from (each.output for each in self._traces(case))

    def _traces(self, case: Case) -> Iterator[Trace]:
        if self.queue_bug:
            if most_states(self.problem, case) > MOST_STATES_TRACED:
                raise too_large_to_trace()
            yield from map(QueueSimulation(self.problem, self.queue_bug, case).trace, range(STYLES))
            return
        for turned, back in symmetries(self.mistaken, self.as_read(case)):
            yield trace_of(solve(self.mistaken, turned)).moved(back)
        yield from self._simulated(case)

    def _simulated(self, case: Case) -> Iterator[Trace]:
        if self.simulations and most_states(self.problem, case) <= _MOST_STATES_SIMULATED:
            for queue_bug in self.simulations:
                yield from map(QueueSimulation(self.problem, queue_bug, case).trace, range(STYLES))

    def is_caught_by(self, case: Case, right: str, progress: Progress | None = None) -> bool:
        return not accepts(self.problem, case, self.output(case, progress), right)

    def could_print(self, printed: Sequence[tuple[Case, str]]) -> list[bool]:
        """A wrong answer can depend on the order of the four moves, so try each maze turned too."""
        if self.problem.output.spells_route:
            return [self._could_spell(case, output) for case, output in printed]
        if self.queue_bug:
            return [self.trace(case, output).output == output for case, output in printed]
        agrees, misses = [False] * len(printed), 0
        # It is read first and then turned, or the first of several starts would pass for the last.
        read = [self.as_read(case) for case, _ in printed]
        searching = self._replace(misread=lambda case: case)
        left = {n: symmetries(self.mistaken, case) for n, case in enumerate(read)}
        while tries := {n: turned.case for n, each in left.items() if (turned := next(each, None))}:
            for n, output in zip(tries, searching.outputs(list(tries.values())), strict=True):
                if output == printed[n][1]:
                    agrees[n] = True
                    del left[n]
        for n in left:  # Simulating is slow, so stop once this is clearly not the mistake.
            case, output = printed[n]
            agrees[n] = any(each.output == output for each in self._simulated(case))
            if (misses := misses + (not agrees[n])) > max(_MOST_MISSES, len(printed) // 10):
                break
        return agrees

    def _could_spell(self, case: Case, output: str) -> bool:
        try:
            return fault_of_output(self.mistaken, self.as_read(case), output) is None
        except RuleError:
            return False
