"""Working out every likely layout that some samples could have."""

from collections.abc import Callable, Iterable, Sequence

from desktop_app.formats.judge_input.match import GRID
from desktop_app.new_problem import misfits, shapes
from desktop_app.new_problem.fit import Fit, fit_of
from desktop_app.new_problem.naming import fields_of, namings
from desktop_app.problems.layout import SIZES, Blank, Cells, Framing, Layout
from desktop_app.problems.problem import Sample
from desktop_app.text import Message, UserError

_Shapes = Callable[[str], Iterable[Layout]]


def fits_of(samples: Sequence[Sample]) -> list[Fit]:
    """Give the layouts that the samples cannot tell apart, the likeliest first."""
    texts = [sample.input for sample in samples]
    if not texts or not all(map(str.strip, texts)):
        raise UserError(Message("a sample input is needed"))
    if fits := _fits(texts):
        return fits
    if len(texts) == 1:
        raise UserError(misfits.cause_of(texts[0], _has_a_grid))
    for number, text in enumerate(texts, 1):
        if not _fits([text]):
            raise UserError(_in_sample(number, misfits.cause_of(text, _has_a_grid)))
    for number, text in enumerate(texts, 1):
        if cause := misfits.counted_list(text):
            raise UserError(_in_sample(number, cause))
    raise UserError(Message("these samples are not laid out alike"))


def _in_sample(number: int, cause: Message) -> Message:
    return Message("sample {number}: {cause}", number=number, cause=cause)


def _fits(texts: Sequence[str]) -> list[Fit]:
    if shapes.is_listed(texts[0]):
        return _named(shapes.listed, texts)
    fits = _named(shapes.headed, texts)
    if fits and len(_lines_with_sizes(fits[0].layout)) == 1:
        return fits
    # The rows of a damaged grid of digits could pass for lines of other numbers.
    if any(misfits.damaged_row(text, _is_header_and_grid) for text in texts):
        return []
    return fits or _named(shapes.sizeless, texts) or _named(shapes.gridless, texts)


def _is_header_and_grid(text: str, offset: int) -> bool:
    plain = (each for each in shapes.headed(text) if len(each.before) == 1 and not each.after)
    return _is_in_a_grid_of(plain, text, offset)


def _has_a_grid(text: str, offset: int) -> bool:
    return _is_in_a_grid_of([*shapes.headed(text), *shapes.sizeless(text)], text, offset)


def _is_in_a_grid_of(layouts: Iterable[Layout], text: str, offset: int) -> bool:
    fits = (fit for fit in _fitting(layouts, [text]) if not _takes_closing_line(fit))
    parts = (part for fit in fits for part in fit.parts[0])
    return any(part.name == GRID and part.start <= offset < part.end for part in parts)


def _lines_with_sizes(layout: Layout) -> list[int]:
    return [number for number, line in enumerate(layout.before) if set(line) & set(SIZES)]


def _named(shapes_of: _Shapes, texts: Sequence[str]) -> list[Fit]:
    fits = [fit for fit in _fitting(shapes_of(texts[0]), texts) if not _takes_closing_line(fit)]
    named = (layout for fit in _simplest(fits) for layout in namings(_with_blanks(fit)))
    return _fitting(named, texts)


def _fitting(layouts: Iterable[Layout], texts: Sequence[str]) -> list[Fit]:
    return list(filter(None, (fit_of(layout, texts) for layout in dict.fromkeys(layouts))))


def _takes_closing_line(fit: Fit) -> bool:
    """A last line of `-1 -1` ends the input, and is no part of its only case."""
    layout = fit.layout
    last = layout.after[-1] if layout.has_sizes and layout.after else ()
    return len(last) > 1 and all(case.values[f] == -1 for case in fit.cases for f in last)


def _simplest(fits: list[Fit]) -> list[Fit]:
    least = min(map(_complexity, fits), default=None)
    return [fit for fit in fits if _complexity(fit) == least]


def _complexity(fit: Fit) -> tuple[int, ...]:
    """Rank a fit. A first line of `1` ranks the same whether or not it counts the cases."""
    layout = fit.layout
    sized = _lines_with_sizes(layout) or [0]
    is_counted = layout.framing is Framing.COUNTED
    others = sum(field not in SIZES for field in fields_of(layout)) + is_counted
    cells = sum(len(row) for case in fit.cases for row in case.grid)
    is_spaced = layout.cells is Cells.SPACED
    return -cells, layout.has_floors, others, len(sized), sized[0] + is_counted, is_spaced


def _with_blanks(fit: Fit) -> Fit:
    between = [case.is_before_blank for cases in fit.samples for case in cases[:-1]]
    blank = Blank.NONE
    if fit.layout.has_floors and any(case.has_blank_inside for case in fit.cases):
        blank = Blank.AFTER_FLOOR
    elif all(case.is_before_blank for case in fit.cases):
        blank = Blank.AFTER_CASE
    elif between and all(between):
        blank = Blank.BETWEEN_CASES
    return fit._replace(layout=fit.layout._replace(blank=blank))
