"""Problems that promise one best route, with every kind of move, and random cases of them."""

import random
from functools import cache

from desktop_app.problems.reading.problem_file import read_problem
from tests.helpers import case_of

_STEP = '[moves.step]\nby = "sides"\n'
_DASH = '[moves.dash]\nby = "sides"\nreach = 4\n'
_JUMP = '[moves.jump]\nby = "twins"\non = "a"\n'
_FLIP = (
    '[state]\nlit = "flag"\n'
    '[moves.flip]\nby = "stay"\non = "aT"\ncost = 0\ndoes = "lit = not lit"\n'
)
_ALL = _FLIP + _DASH + _JUMP
# These texts follow `[tiles]`. Each problem has the tiles a and b.
RULES = {
    "plain": 'ab = "floor"',
    "keys": 'a = "key"\nb = { needs = "len(keys) > 0" }',
    "weighed": 'a = "guard"\nb = { extra = 3 }',
    "free tiles": "ab = {}\n[moves.step]\ncost = \"grid[to] == '.' or grid[to] == 'b'\"",
    "free switch": f'a = {{}}\nb = {{ needs = "lit" }}\n{_FLIP}{_STEP}',
    "stairs": 'a = "vertical stair"\nb = "horizontal stair"',
    "dash": f"ab = {{}}\n{_DASH}",
    "weighed dash": f"ab = {{}}\n{_DASH}cost = 2\n[moves.hop]\nby = 'knight'\ncost = 3",
    "dash in rings": f'a = {{ does = "to = twin(to)" }}\nb = {{}}\n{_DASH}',
    "jump": f"ab = {{}}\n{_STEP}{_JUMP}",
    "free jump": f"ab = {{}}\n{_STEP}{_JUMP}cost = 0",
    "weighed jump": f"a = {{}}\nb = 'guard'\n{_STEP}{_JUMP}cost = 2",
    "leaving": 'ab = {}\noutside = "goal"',
    "all, by levels": f'a = {{}}\nb = {{ needs = "lit", does = "to = twin(to)" }}\n{_ALL}',
    "all, by heap": f'a = {{}}\nb = {{ needs = "lit", extra = 2 }}\n{_ALL}',
}
ALL_AT_ONCE = ["all, by levels", "all, by heap"]


@cache
def problem(name):
    ends = 'S = { role = "start" }\n' + 'T = { role = "goal" }\n' * (name != "leaving")
    tiles = f'[tiles]\n"." = "floor"\n"#" = "wall"\n{ends}{RULES[name]}'
    return read_problem(f'format = 1\n[promises]\nroute = "one"\n{tiles}')


def cases(problem, count, seed=1):
    """Make random cases, some with two starts or two goals."""
    rng, goal = random.Random(seed), "T" if problem.rules.goals else "."
    for _ in range(count):
        rows, columns = rng.randint(1, 6), rng.randint(4, 7)
        cells = rng.choices(".#ab", (4, rng.randint(0, 4), 2, 1), k=rows * columns)
        ends = "S" + goal + rng.choice(("", "", "", "S", goal))
        for place, end in zip(rng.sample(range(len(cells)), len(ends)), ends, strict=True):
            cells[place] = end
        lines = ("".join(cells[row * columns : (row + 1) * columns]) for row in range(rows))
        yield case_of(problem, "/".join(lines))
