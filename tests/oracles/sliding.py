"""Problems about straight lines: runs, beams, ice, a box and marbles."""

from tests.oracles import making
from tests.oracles.common import DOWN, RIGHT, UP, WAYS, Reader, around, cheapest, find, lines, step


def solve_cf877d(text):
    reader = Reader(text)
    rows, columns, longest = reader.numbers(3)
    grid, start, goal = reader.grid(rows, columns), reader.cell(), reader.cell()

    def moves(cell):
        for way in WAYS:
            for length in range(1, longest + 1):
                to = step(cell, way, length)
                if grid.get(to) != ".":
                    break
                yield 1, to

    return lines([cheapest([start], moves, lambda cell: cell == goal)])


def make_cf877d(rng):
    grid = making.fill(rng, making.sides(rng), "...#")
    start, goal = making.far_apart(rng, list(grid))
    if rng.random() < 0.05:
        goal = start
    grid[start] = grid[goal] = "."
    return making.sized(grid, rng.choice((1, 2, 2, 3, 3, 4, 9))) + making.from_one(start, goal)


def solve_boj6087(text):
    reader = Reader(text)
    columns, rows = reader.numbers(2)
    grid = reader.grid(rows, columns)
    start, goal = find(grid, "C")

    def moves(state):
        cell, way = state
        if grid.get(step(cell, way), "*") != "*":
            yield 0, (step(cell, way), way)
        if grid[cell] == ".":
            yield 1, (cell, (way[1], way[0]))
            yield 1, (cell, (-way[1], -way[0]))

    starts = [(start, way) for way in WAYS]
    return lines([cheapest(starts, moves, lambda state: state[0] == goal)])


def make_boj6087(rng):
    grid = making.scatter(rng, "...*", "CC")
    rows, columns = making.size_of(grid)
    return making.line(columns, rows) + making.drawn(grid)


def solve_usacodream(text):
    grid = Reader(text).sized_grid()
    goal = max(grid)

    def can_enter(cell, smell):
        return cell in grid and grid[cell] != "0" and (grid[cell] != "3" or smell)

    def moves(state):
        cell, smell, came = state
        sliding = grid[cell] == "4" and can_enter(step(cell, came), smell)
        for way in [came] if sliding else WAYS:
            to = step(cell, way)
            if can_enter(to, smell):
                yield 1, (to, grid[to] == "2" or (smell and grid[to] != "4"), way)

    return lines([cheapest([((0, 0), False, None)], moves, lambda state: state[0] == goal)])


def make_usacodream(rng):
    grid = making.fill(rng, making.sides(rng, area=1), "0112233444")
    return making.sized(making.floor_corners(grid, "1"), gap=" ")


def box_pushes(grid):
    def free(cell):
        return cell in grid and grid[cell] != "1"

    def moves(state):
        walker, box = state
        for way in WAYS:
            to = step(walker, way)
            if to != box and free(to):
                yield 0, (to, box)
            elif to == box and free(step(box, way)):
                yield 1, (to, step(box, way))

    [walker], [box] = find(grid, "4"), find(grid, "2")
    return cheapest([(walker, box)], moves, lambda state: grid[state[1]] == "3")


def solve_hdu1254(text):
    reader = Reader(text)
    return lines(box_pushes(reader.sized_grid()) for _ in reader.counted_cases())


def make_hdu1254(rng):
    def case():
        rows, columns = making.sides(rng, rng.choice((1, 4, 4)), most=5)
        grid = making.fill(rng, (rows, columns), "000001")
        # A box against the edge can never leave it, so most boxes start further in.
        inner = [(r, c) for r, c in grid if 0 < r < rows - 1 and 0 < c < columns - 1]
        box = rng.choice(inner if inner and rng.random() < 0.85 else list(grid))
        grid[box] = "2"
        return making.sized(making.place(rng, grid, "34", find(grid, "01")), gap=" ")

    return making.counted(making.several(rng, case))


def roll(grid, marble, other, way):
    """One cell on, if the marble can go there. A marble that has dropped is None."""
    if marble is None:
        return None
    to = step(marble, way)
    if grid[to] == "#" or to == other:
        return marble
    return None if grid[to] == "O" else to


def tilt(grid, red, blue, way):
    before = None
    while before != (red, blue):
        before = red, blue
        red = roll(grid, red, blue, way)
        blue = roll(grid, blue, red, way)
    return red, blue


def solve_boj13460(text):
    grid = Reader(text).sized_grid()

    def moves(state):
        for way in WAYS:
            red, blue = tilt(grid, *state, way)
            if blue is not None:
                yield 1, (red, blue)

    [red], [blue] = find(grid, "R"), find(grid, "B")
    best = cheapest([(red, blue)], moves, lambda state: state[0] is None)
    return lines([best if best <= 10 else -1])


def staircase(rng):
    """A board that takes about ten tilts, which chance alone hardly ever gives."""
    grid = making.fill(rng, (7, 7), "#" * 12 + ".")
    cell = (0, 0)
    for turn in range(rng.randint(9, 12)):
        cell = step(cell, DOWN if turn % 2 else RIGHT)
        grid[cell] = "."
    grid[0, 0], grid[cell] = "R", "O"
    grid[rng.choice(find(grid, ".#"))] = "B"
    return grid


def make_boj13460(rng):
    inside = staircase(rng) if rng.random() < 0.25 else making.scatter(rng, "...#", "ROB", most=6)
    return making.sized(making.wall_in(inside))


def monocycle_seconds(grid):
    def moves(state):
        cell, (down, right), colour = state
        yield 1, (cell, (-right, down), colour)
        yield 1, (cell, (right, -down), colour)
        for to in around(grid, cell, "#", [(down, right)]):
            yield 1, (to, (down, right), (colour + 1) % 5)

    [start] = find(grid, "S")
    return cheapest([(start, UP, 0)], moves, lambda state: grid[state[0]] == "T" and not state[2])


def solve_uva10047(text):
    reader, answers = Reader(text), []
    for _ in reader.cases():
        best = monocycle_seconds(reader.sized_grid())
        verdict = f"minimum time = {best} sec" if best >= 0 else "destination not reachable"
        answers.append(lines([f"Case #{len(answers) + 1}", verdict]))
    return "\n".join(answers)


def make_uva10047(rng):
    def case():
        return making.sized(making.scatter(rng, "...#", "ST", most=5))

    return "".join(making.several(rng, case)) + "0 0\n"
