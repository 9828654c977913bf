"""A first guess at what the characters mean, from how often they occur and from custom."""

import string
from collections import Counter
from collections.abc import Iterable

from desktop_app.new_problem.fit import Fit, SampleCase
from desktop_app.new_problem.tile_meanings import Group, Meaning
from desktop_app.problems.layout import AXES
from desktop_app.text import Message, UserError

_WALLS, _STARTS, _GOALS = "#*XxW", "Ss@AJYK2*", "ETGetgDBP^X3"
_SPARE_CHARACTERS = string.ascii_letters + "-+*/=<>!?$%&@^~:;"
_DIGITS_OF_A_TOLL = 6  # This many different digits are costs, not kinds of tile.


def groups_of(fit: Fit) -> list[Group]:
    tallies = fit.tallies
    total = sum(tallies, Counter[str]())
    words = [word for word, _ in total.most_common()]
    # With two kinds of cell, one that happens to be alone is still no start.
    singles = [w for w in sorted(words) if len(words) > 2 and all(t[w] == 1 for t in tallies)]
    if len(words) >= _DIGITS_OF_A_TOLL and set(words) <= set(string.digits):
        return [Group("0", Meaning.FLOOR), Group("1-9", Meaning.TOLL)]
    meanings = _meanings(fit, words, singles)
    groups = [
        Group("".join(sorted(own)), meaning, meaning.value.amount)
        for meaning in Meaning
        if meaning is not Meaning.OTHER
        and (own := [w for w in words if meanings.get(w) is meaning])
    ]
    # One case alone is too little to promise anything by.
    sure = singles if len(tallies) > 1 else []
    others = sorted(word for word in words if word not in meanings)
    groups += [Group(word, Meaning.OTHER, "1" * (word in sure)) for word in others]
    return _with_characters(groups or [Group(".", Meaning.FLOOR)], words)


def _meanings(fit: Fit, words: list[str], singles: list[str]) -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}

    def give(meaning: Meaning, *candidates: Iterable[str]) -> None:
        free = (w for some in candidates for w in some if w in words and w not in meanings)
        if word := next(free, None):
            meanings[word] = meaning

    give(Meaning.FLOOR, ".")
    customary_walls = [word for word in words if word in [*_WALLS] and word not in singles]
    if "#" not in singles or not customary_walls:
        give(Meaning.WALL, "#")
    for lower in (word for word in words if word.islower() and word.upper() in words):
        meanings |= {lower: Meaning.KEY, lower.upper(): Meaning.DOOR}
    ends = [] if fit.layout.markers else singles
    give(Meaning.START, (each for each in _STARTS if each in ends))
    give(Meaning.GOAL, (each for each in _GOALS if each in ends))
    for meaning in (Meaning.START, Meaning.GOAL):
        if meaning not in meanings.values():
            give(meaning, ends)
    if Meaning.FLOOR not in meanings.values():
        has_start = Meaning.START in meanings.values()
        unlike_walls = (word for word in words if word not in customary_walls)
        give(Meaning.FLOOR, [] if has_start else under_the_ends(fit), unlike_walls, words)
    if Meaning.WALL not in meanings.values():
        repeated = (word for word in words if word not in singles)
        give(Meaning.WALL, (word for word in words if word in [*_WALLS]), repeated)
    return meanings


def under_the_ends(fit: Fit) -> list[str]:
    """List the cells under the markers, or else in the two corners, the commonest first."""
    cells = Counter(
        case.grid[row][column]
        for case in fit.cases
        if case.grid
        for row, column in _ends(fit, case)
    )
    return [word for word, _ in cells.most_common()]


def _ends(fit: Fit, case: SampleCase) -> list[tuple[int, int]]:
    first, ends = fit.layout.counts_from, []
    for name in fit.layout.markers:
        floor, row, column = (case.values.get(f"{name}.{axis}", first) - first for axis in AXES)
        ends.append((floor * case.sizes[0] + row, column))
    return ends or [(0, 0), (-1, -1)]


def on_the_border(fit: Fit) -> set[str]:
    return {
        cell
        for case in fit.cases
        for number, row in enumerate(case.grid)
        for cell in (row if number % case.sizes[0] in (0, case.sizes[0] - 1) else (row[0], row[-1]))
    }


def within_the_border(fit: Fit) -> set[str]:
    return {
        cell
        for case in fit.cases
        for number, row in enumerate(case.grid)
        if number % case.sizes[0] not in (0, case.sizes[0] - 1)
        for cell in row[1:-1]
    }


def all_round(fit: Fit) -> str:
    """Give the one character that fills every maze's border, or "" if there is none."""
    edges = on_the_border(fit)
    has_insides = all(min(case.sizes[:2]) > 2 for case in fit.cases)
    return edges.pop() if len(edges) == 1 and has_insides else ""


def _with_characters(groups: list[Group], words: list[str]) -> list[Group]:
    """Assign a spare character to each cell that is written with several, such as -1 or 10."""
    longer = [word for word in words if len(word) > 1]
    spare = [each for each in _SPARE_CHARACTERS if each not in words]
    if len(longer) > len(spare):
        raise UserError(Message("the grids have too many different numbers to be tiles"))
    own = dict(zip(longer, spare, strict=False))
    return [
        g._replace(characters=own[g.characters], written=g.characters) if g.characters in own else g
        for g in groups
    ]
