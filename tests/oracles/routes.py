"""Where any best route is right: whether a whole output tells of one, by the text alone.

Each check is given the input, the output, and `best`, an output that is known to be right.
"""

import re
from itertools import accumulate, pairwise

from tests.oracles import spreading, walking
from tests.oracles.common import LETTERS, Reader, around, find, lines, step

WAY_OF = {letter: way for way, letter in LETTERS.items()}


def spelt_walks(grid, output, best):
    """Where the letters lead from each `A`, over floor, if all else is as in the output `best`."""
    heading = best.split()[:2]
    found = re.fullmatch(rf"{lines(heading)}([UDLR]{{{heading[-1]}}})\n", output)
    for start in find(grid, "A") if found else ():
        cells = list(accumulate((WAY_OF[letter] for letter in found[1]), step, initial=start))
        if all(grid.get(cell, "#") != "#" for cell in cells):
            yield cells


def accepts_cses1193(text, output, best):
    grid = Reader(text).sized_grid()
    return any(grid[cells[-1]] == "B" for cells in spelt_walks(grid, output, best))


def accepts_cses1194(text, output, best):
    """The judge takes a longer route too, but a search has no reason to give one."""
    grid = Reader(text).sized_grid()
    monsters = spreading.spread_by_minute(grid, "M", "#")

    def is_safe(cells):
        return all(cell not in monsters[: minute + 1][-1] for minute, cell in enumerate(cells))

    walks = spelt_walks(grid, output, best)
    return any(is_safe(cells) and spreading.on_border(grid, cells[-1]) for cells in walks)


def is_best_story(grid, story, best):
    cells = [(0, 0), *((int(r), int(c)) for r, c in re.findall(r"->\((\d+),(\d+)\)", story))]
    is_a_walk = all(to in around(grid, cell, "X") for cell, to in pairwise(cells))
    if not is_a_walk or cells[-1] != max(grid):
        return story == best
    told = walking.hero_story(grid, cells)
    return story == lines(told) and told[0] == best.splitlines()[0]


def accepts_hdu1026(text, output, best):
    reader = Reader(text)
    grids = [reader.sized_grid() for _ in reader.cases()]
    *stories, rest = output.split("FINISH\n")
    is_whole = (len(stories), rest) == (len(grids), "")
    return is_whole and all(map(is_best_story, grids, stories, best.split("FINISH\n")))
