"""Problems where the walker's cell is the whole state."""

from itertools import pairwise

from tests.oracles import making
from tests.oracles.common import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Reader,
    around,
    cheapest,
    cheapest_route,
    find,
    lines,
    spelt,
    step,
)

GAZES = {"^": UP, "v": DOWN, "<": LEFT, ">": RIGHT}
SIX_WAYS = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))


def solve_cses1193(text):
    grid = Reader(text).sized_grid()

    def moves(cell):
        return [(1, to) for to in around(grid, cell, "#")]

    found = cheapest_route(find(grid, "A"), moves, lambda cell: grid[cell] == "B")
    if not found:
        return "NO\n"
    length, cells = found
    return lines(["YES", length, spelt(cells)])


def make_cses1193(rng):
    return making.sized(making.scatter(rng, ".....##", making.ends(rng, "A", "B")))


def rescue_minutes(grid):
    def moves(cell):
        return [(2 if grid[to] == "x" else 1, to) for to in around(grid, cell, "#")]

    return cheapest(find(grid, "r"), moves, lambda cell: grid[cell] == "a")


def solve_hdu1242(text):
    reader = Reader(text)
    return lines(
        best if best >= 0 else "Poor ANGEL has to stay in the prison all his life."
        for best in (rescue_minutes(reader.sized_grid()) for _ in reader.cases())
    )


def make_hdu1242(rng):
    def case():
        return making.sized(making.scatter(rng, "...xxx##", making.ends(rng, "r", "a")))

    return "".join(making.several(rng, case))


def watched(grid):
    cells = set()
    for person in find(grid, GAZES):
        way = GAZES[grid[person]]
        cell = step(person, way)
        while grid.get(cell) == ".":
            cells.add(cell)
            cell = step(cell, way)
    return cells


def solve_abc317e(text):
    grid = Reader(text).sized_grid()
    seen = watched(grid)

    def moves(cell):
        return [(1, to) for to in around(grid, cell, "#^v<>") if to not in seen]

    return lines([cheapest(find(grid, "S"), moves, lambda cell: grid[cell] == "G")])


def make_abc317e(rng):
    while True:
        grid = making.fill(rng, making.sides(rng, rng.choice((1, 4))), "." * 28 + "###^v<>")
        seen = watched(grid)
        # The judge promises that nobody looks at the start or the goal.
        hidden = [cell for cell in find(grid, ".") if cell not in seen]
        if len(hidden) >= 2:
            return making.sized(making.place(rng, grid, "SG", hidden))


def rupees_lost(grid):
    def moves(cell):
        return [(int(grid[to]), to) for to in around(grid, cell, "")]

    goal = max(grid)
    return int(grid[0, 0]) + cheapest([(0, 0)], moves, lambda cell: cell == goal)


def solve_boj4485(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        side = reader.number()
        answers.append(f"Problem {len(answers) + 1}: {rupees_lost(reader.grid(side, side))}")
    return lines(answers)


def make_boj4485(rng):
    def case():
        side = rng.randint(1, 7)
        # Only a stark contrast makes it pay to go up or left.
        grid = making.fill(rng, (side, side), rng.choice(("0123456789", "00199")))
        return making.line(side) + making.drawn(grid, " ")

    return "".join(making.several(rng, case)) + "0\n"


def box_minutes(box, start, goal, wall):
    def moves(cell):
        for way in SIX_WAYS:
            to = (cell[0] + way[0], cell[1] + way[1], cell[2] + way[2])
            if box.get(to, wall) != wall:
                yield 1, to

    return cheapest([start], moves, lambda cell: cell == goal)


def levels(box):
    return [
        {cell[1:]: tile for cell, tile in box.items() if cell[0] == level}
        for level in range(making.size_of(box)[0])
    ]


def solve_poj2251(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        box = reader.grid(*reader.numbers(3))
        [start], [goal] = find(box, "S"), find(box, "E")
        best = box_minutes(box, start, goal, "#")
        answers.append(f"Escaped in {best} minute(s)." if best >= 0 else "Trapped!")
    return lines(answers)


def make_poj2251(rng):
    def case():
        size = (rng.randint(1, 4), *making.sides(rng, most=4, area=2))
        box = making.place(rng, making.fill(rng, size, "...##"), "SE")
        return making.line(*size) + lines(map(making.drawn, levels(box)))

    return "".join(making.several(rng, case)) + "0 0 0\n"


def corner_minutes(box):
    """A wall on the start is ignored. A wall on the exit shuts it, even when it is the start."""
    goal = max(box)
    return -1 if box[goal] == "1" else box_minutes(box, (0, 0, 0), goal, "1")


def solve_hdu1253(text):
    reader, answers = Reader(text), []
    for _ in reader.counted_cases():
        *size, deadline = reader.numbers(4)
        best = corner_minutes(reader.grid(*size))
        answers.append(best if best <= deadline else -1)
    return lines(answers)


def make_hdu1253(rng):
    def case():
        size = [rng.randint(1, 4) for _ in range(3)]
        box = making.fill(rng, size, "0001")
        if rng.random() < 0.5:
            making.floor_corners(box, "0")
        header = making.line(*size, making.deadline_near(rng, corner_minutes(box)))
        return header + "".join(making.drawn(level, " ") for level in levels(box))

    return making.counted(making.several(rng, case))


def hero_route(grid):
    def moves(cell):
        return [(1 + fight_seconds(grid[to]), to) for to in around(grid, cell, "X")]

    goal = max(grid)
    return cheapest_route([(0, 0)], moves, lambda cell: cell == goal)


def fight_seconds(tile):
    return int(tile) if tile.isdigit() else 0


def hero_story(grid, cells):
    """The lines that tell of a walk over `cells`."""
    deeds = []
    for (r, c), (to_r, to_c) in pairwise(cells):
        deeds.append(f"({r},{c})->({to_r},{to_c})")
        deeds += [f"FIGHT AT ({to_r},{to_c})"] * fight_seconds(grid[to_r, to_c])
    return [
        f"It takes {len(deeds)} seconds to reach the target position, let me show you the way.",
        *(f"{second}s:{deed}" for second, deed in enumerate(deeds, 1)),
    ]


def solve_hdu1026(text):
    reader, told = Reader(text), []
    for _ in reader.cases():
        grid = reader.sized_grid()
        found = hero_route(grid)
        told += hero_story(grid, found[1]) if found else ["God please help our poor hero."]
        told.append("FINISH")
    return lines(told)


def make_hdu1026(rng):
    def case():
        tiles = "....XX" + "".join(rng.choices("123456789", k=3))
        grid = making.floor_corners(making.fill(rng, making.sides(rng, 2, area=4), tiles), ".")
        grid[max(grid)] = rng.choice("...13")
        return making.sized(grid)

    return "".join(making.several(rng, case))
