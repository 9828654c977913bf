"""Finding small changes that make a form's answers agree with its samples."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from desktop_app.new_problem import changes
from desktop_app.new_problem.changes import FormChange
from desktop_app.new_problem.fit import Fit
from desktop_app.new_problem.form import Form, FormField
from desktop_app.new_problem.form_to_toml import file_of, problem_of
from desktop_app.new_problem.tile_meanings import Group, Meaning
from desktop_app.progress import Progress
from desktop_app.search.compare_answers import outcome_of
from desktop_app.text import Message, UserError

_MOST_PAIRS = 300  # Trying a pair means compiling its rules.
_PLAIN = (Meaning.FLOOR, Meaning.WALL)


class Fix(NamedTuple):
    texts: tuple[Message, ...]
    form: Form


def agrees(form: Form, progress: Progress | None = None) -> bool:
    if progress:
        progress()  # A job that was cancelled ends here.
    try:
        problem = problem_of(form)
    except UserError:
        return False
    return not any(outcome_of(problem, each, progress).fault for each in form.samples)


def suggest_fixes(
    form: Form, fits: Sequence[Fit], progress: Progress | None = None
) -> Iterator[Fix]:
    """Give each as soon as it is found. Pairs are tried only where single changes will not do.

    `fits` are the layouts that the samples allow.
    """
    unexplained = [part for part in changes.parts_of(form) if part.meaning is Meaning.OTHER]
    if len(unexplained) > 1:  # Whatever agreed would do so by chance.
        return
    finder, rules = _FixFinder(form, progress), [] if unexplained else list(_of_rules(form, fits))
    parts = unexplained or _floor_last(form)
    yield from finder.agreeing(rules, in_pairs=False)
    # Some odd meaning often agrees by chance, and must not hide a pair of rules.
    if not finder.has_single:
        yield from finder.agreeing(rules, in_pairs=True)
    for part in parts:
        yield from finder.meanings(part, in_pairs=False)
    for part in () if finder.has_single else parts:
        yield from finder.meanings(part, in_pairs=True)


def _floor_last(form: Form) -> list[Group]:
    return sorted(changes.parts_of(form), key=lambda part: part.meaning is Meaning.FLOOR)


def _of_rules(form: Form, fits: Sequence[Fit]) -> Iterator[FormChange]:
    yield from changes.of_wording(form)
    yield from changes.of_layout(form, fits)
    for which in (FormField.MOVES, FormField.GOAL, FormField.START, FormField.FACING):
        yield from changes.of_choice(form, which)
    yield from changes.of_allowance(form)
    yield changes.floor_for_wall(form)


def _pairs(form: Form, firsts: Iterable[FormChange]) -> Iterator[list[FormChange]]:
    for first in firsts:
        seconds = changes.of_wording(first.apply(form))
        yield from ([first, second] for second in seconds if second.subject != first.subject)


def _implied(old: Form, new: Form, candidate: Sequence[FormChange]) -> Iterator[Message]:
    """A new meaning can change a rule too, as a key moves the goal, and that must be said."""
    for which in (FormField.MOVES, FormField.START, FormField.GOAL):
        if old.choice(which) != new.choice(which) and all(c.subject != which for c in candidate):
            yield changes.pick(new, which, new.choice(which)).text


class _FixFinder:
    """Tries changes to a form, and skips any that repeat an earlier file or description."""

    def __init__(self, form: Form, progress: Progress | None) -> None:
        self._form, self._progress = form, progress
        self._tried: set[object] = set()
        self._pairs_left = _MOST_PAIRS
        self._found = 0
        self.has_single = False  # Whether one change alone has agreed.

    def agreeing(self, some: Sequence[FormChange], *, in_pairs: bool) -> Iterator[Fix]:
        for candidate in _pairs(self._form, some) if in_pairs else ([each] for each in some):
            if fix := self._tried_out(candidate):
                self._found += 1
                self.has_single |= not in_pairs
                yield fix

    def meanings(self, part: Group, *, in_pairs: bool) -> Iterator[Fix]:
        """Try other meanings. If floor or wall agrees, skip those that can act like them."""
        possible, before = list(changes.meanings_of(self._form, part)), self._found
        for is_plain in (True, False):
            some = [changes.to_meaning(part, m) for m in possible if (m in _PLAIN) == is_plain]
            if self._found == before:
                yield from self.agreeing(some, in_pairs=in_pairs)

    def _tried_out(self, candidate: Sequence[FormChange]) -> Fix | None:
        self._pairs_left -= len(candidate) > 1
        form, texts = self._form, tuple(change.text for change in candidate)
        if self._pairs_left < 0 or frozenset(texts) in self._tried:
            return None
        for change in candidate:
            form = change.apply(form)
        with suppress(UserError):
            if (file := file_of(form)) not in self._tried and agrees(form, self._progress):
                self._tried |= {file, frozenset(texts)}
                return Fix((*texts, *_implied(self._form, form, candidate)), form)
            self._tried.add(file)
        return None
