"""When a form's answers differ from the samples': the small changes that would make them agree."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from desktop_app.defining import changes
from desktop_app.defining.changes import Change
from desktop_app.defining.fitting import Fit
from desktop_app.defining.form import Choice, Form
from desktop_app.defining.meanings import Group, Meaning
from desktop_app.defining.writing import file_of, problem_of
from desktop_app.exporting.samples import outcome_of
from desktop_app.progress import Progress
from desktop_app.text import Message, UserError

_MOST_PAIRS = 300  # Each is compiled.
_PLAIN = (Meaning.FLOOR, Meaning.WALL)


class Mend(NamedTuple):
    texts: tuple[Message, ...]
    form: Form


def agrees(form: Form, progress: Progress | None = None) -> bool:
    if progress:
        progress(0, 1)  # A job that was cancelled ends here.
    try:
        problem = problem_of(form)
    except UserError:
        return False
    return not any(outcome_of(problem, each, progress).fault for each in form.samples)


def quick_mends(form: Form, fits: Sequence[Fit], progress: Progress | None = None) -> list[Mend]:
    """The first of `mends_of`, which are found in a fraction of its time."""
    return _Trials(form, progress).agreeing([each] for each in _of_rules(form, fits))


def mends_of(form: Form, fits: Sequence[Fit], progress: Progress | None = None) -> list[Mend]:
    """`fits` are the layouts that the samples allow. Pairs are tried only if no change will do."""
    unsaid = [part for part in changes.parts_of(form) if part.meaning is Meaning.OTHER]
    if len(unsaid) > 1:  # Whatever agreed would do so by chance.
        return []
    trials, rules = _Trials(form, progress), list(_of_rules(form, fits))
    parts = unsaid or _floor_last(form)
    singles = trials.agreeing([each] for each in rules)
    singles += [mend for part in parts for mend in trials.meanings(part, in_pairs=False)]
    if singles:
        return singles
    pairs = trials.agreeing(_pairs(form, rules))
    return pairs + [mend for part in parts for mend in trials.meanings(part, in_pairs=True)]


def _floor_last(form: Form) -> list[Group]:
    return sorted(changes.parts_of(form), key=lambda part: part.meaning is Meaning.FLOOR)


def _of_rules(form: Form, fits: Sequence[Fit]) -> Iterator[Change]:
    if any(part.meaning is Meaning.OTHER for part in changes.parts_of(form)):
        return
    yield from changes.of_wording(form)
    yield from changes.of_layout(form, fits)
    for which in (Choice.MOVES, Choice.GOAL, Choice.START, Choice.FACING):
        yield from changes.of_choice(form, which)
    yield from changes.of_allowance(form)
    yield changes.floor_for_wall(form)


def _pairs(form: Form, firsts: Iterable[Change]) -> Iterator[list[Change]]:
    for first in firsts:
        seconds = changes.of_wording(first.apply(form))
        yield from ([first, second] for second in seconds if second.subject != first.subject)


def _implied(old: Form, new: Form, candidate: Sequence[Change]) -> Iterator[Message]:
    """A new meaning can move the ends too, as a key does, and the suggestion must say so."""
    for which in (Choice.START, Choice.GOAL):
        if old.choice(which) != new.choice(which) and all(c.subject != which for c in candidate):
            yield changes.pick(new, which, new.choice(which)).text


class _Trials:
    """Tries changes to a form, but no two that come to the same file or the same words."""

    def __init__(self, form: Form, progress: Progress | None) -> None:
        self._form, self._progress = form, progress
        self._tried: set[object] = set()
        self._pairs_left = _MOST_PAIRS

    def agreeing(self, candidates: Iterable[Sequence[Change]]) -> list[Mend]:
        return [mend for each in candidates for mend in self._tried_out(each)]

    def meanings(self, part: Group, *, in_pairs: bool) -> list[Mend]:
        """If floor or wall agrees, the many meanings that can act like those are left out."""
        others = [each for each in changes.meanings_of(self._form, part) if each not in _PLAIN]
        for meanings in ([each for each in _PLAIN if each is not part.meaning], others):
            some = [changes.to_meaning(part, meaning) for meaning in meanings]
            if found := self.agreeing(_pairs(self._form, some) if in_pairs else zip(some)):
                return found
        return []

    def _tried_out(self, candidate: Sequence[Change]) -> list[Mend]:
        self._pairs_left -= len(candidate) > 1
        form, texts = self._form, tuple(change.text for change in candidate)
        if self._pairs_left < 0 or frozenset(texts) in self._tried:
            return []
        for change in candidate:
            form = change.apply(form)
        with suppress(UserError):
            if (file := file_of(form)) not in self._tried and agrees(form, self._progress):
                self._tried |= {file, frozenset(texts)}
                return [Mend((*texts, *_implied(self._form, form, candidate)), form)]
            self._tried.add(file)
        return []
