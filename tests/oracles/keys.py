"""Problems where the walker collects things."""

from tests.oracles import making
from tests.oracles.common import Reader, around, cheapest, find, json_grid, lines


def key_steps(grid, start, goal, wall, keys):
    def moves(state):
        cell, held = state
        for to in around(grid, cell, wall):
            tile = grid[to]
            if tile in keys:
                yield 1, (to, held | {tile})
            elif tile not in keys.upper() or tile.lower() in held:
                yield 1, (to, held)

    starts = [(cell, frozenset()) for cell in find(grid, start)]
    return cheapest(starts, moves, lambda state: grid[state[0]] == goal)


def key_grid(rng, start, goal, wall, keys):
    # Few kinds at a time, so that a door's key is usually somewhere on the map.
    kinds = "".join(rng.sample(keys, rng.randint(1, 3)))
    tiles = ("....." + wall * 2) * len(kinds) + kinds * 2 + kinds.upper() * 4
    return making.scatter(rng, tiles, making.ends(rng, start, goal))


GREAT_ESCAPE = ("@", "^", "*", "abcdefghij")
KEY_TASK = ("*", "X", "#", "byrg")
BOJ1194 = ("0", "1", "#", "abcdef")


def solve_hdu1429(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        rows, columns, deadline = reader.numbers(3)
        best = key_steps(reader.grid(rows, columns), *GREAT_ESCAPE)
        answers.append(best if best < deadline else -1)
    return lines(answers)


def make_hdu1429(rng):
    def case():
        grid = key_grid(rng, *GREAT_ESCAPE)
        return making.sized(grid, making.deadline_near(rng, key_steps(grid, *GREAT_ESCAPE)))

    return "\n".join(making.several(rng, case))


def solve_hdu1885(text):
    reader = Reader(text)
    return lines(
        f"Escape possible in {best} steps." if best >= 0 else "The poor student is trapped!"
        for best in (key_steps(reader.sized_grid(), *KEY_TASK) for _ in reader.cases())
    )


def make_hdu1885(rng):
    return lines(making.several(rng, lambda: making.sized(key_grid(rng, *KEY_TASK)))) + "0 0\n"


def solve_boj1194(text):
    return lines([key_steps(Reader(text).sized_grid(), *BOJ1194)])


def make_boj1194(rng):
    return making.sized(key_grid(rng, *BOJ1194))


def cleaning_moves(grid):
    def moves(state):
        cell, dirt = state
        return [(1, (to, dirt - {to})) for to in around(grid, cell, "x")]

    [start] = find(grid, "o")
    return cheapest([(start, frozenset(find(grid, "*")))], moves, lambda state: not state[1])


def solve_poj2688(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        columns, rows = reader.numbers(2)
        answers.append(cleaning_moves(reader.grid(rows, columns)))
    return lines(answers)


def make_poj2688(rng):
    def case():
        grid = making.scatter(rng, "..x", "o" + "*" * rng.randint(0, 4), most=6)
        rows, columns = making.size_of(grid)
        return making.line(columns, rows) + making.drawn(grid)

    return "".join(making.several(rng, case)) + "0 0\n"


def monk_minutes(grid, kinds):
    def moves(state):
        cell, held, snakes = state
        for to in around(grid, cell, "#"):
            now_held = held + 1 if grid[to] == str(held + 1) else held
            yield (2 if to in snakes else 1), (to, now_held, snakes - {to})

    [start] = find(grid, "K")
    first = (start, 0, frozenset(find(grid, "S")))
    return cheapest([first], moves, lambda state: grid[state[0]] == "T" and state[1] >= kinds)


def solve_hdu5025(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        side, kinds = reader.numbers(2)
        best = monk_minutes(reader.grid(side, side), kinds)
        answers.append(best if best >= 0 else "impossible")
    return lines(answers)


def make_hdu5025(rng):
    def case():
        side, kinds = rng.randint(3, 5), rng.randint(0, 3)
        keys = "123"[:kinds]
        grid = making.fill(rng, (side, side), "......####" + keys)
        making.place(rng, grid, "KT" + keys + "S" * rng.randint(0, 3))
        return making.line(side, kinds) + making.drawn(grid)

    return "".join(making.several(rng, case)) + "0 0\n"


def solve_lc864(text):
    grid = json_grid(text)
    keys = {grid[cell] for cell in find(grid, "abcdef")}

    def moves(state):
        cell, held = state
        for to in around(grid, cell, "#"):
            tile = grid[to]
            if not tile.isupper() or tile.lower() in held:
                yield 1, (to, held | (keys & {tile}))

    [start] = find(grid, "@")
    return lines([cheapest([(start, frozenset())], moves, lambda state: state[1] == keys)])


def make_lc864(rng):
    keys = "abcdef"[: rng.choice((1, 2, 2, 3, 3, 4, 6))]
    once = "@" + keys + keys.upper()
    grid = making.fill(rng, making.sides(rng, most=6, area=len(once)), "...#")
    return making.as_json(making.drawn(making.place(rng, grid, once)).split())
