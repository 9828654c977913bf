# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""The one BFS. It knows no problem: it walks the tables that tables.py builds.

Cython compiles this file; where there is no C compiler the same source runs as plain Python.
Nothing here checks bounds, so only search.py calls it, with sizes that it has checked.

A state is `mode << shift | cell`, where the cell indexes a grid with a border of wall.
A table has a row for each mode, with a column for each tile and one for waiting.
An outcome is `mode << 8 | origin << 3 | 1`. Several modes can lead to one (a key may have been in
hand already); the origin says which did. `seen` holds 0 for a state not reached, and otherwise
how it was reached: the outcome's low byte plus the move. The top bit of an entry of `entering`
says that the other tables have something to add, so most moves need only the one look-up.
`remembered` masks the bits of a state that `seen` tells apart: all, except to show a mistake.
"""

import cython

COLUMNS = cython.declare(cython.size_t, 64)
WAITING = cython.declare(cython.size_t, 63)  # The column for waiting.
WAIT = cython.declare(cython.size_t, 4)  # Move.WAIT. The four directions come before it.


def is_compiled():
    return cython.compiled


def table_shape():
    return COLUMNS, WAITING


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _visit(
    seen: cython.uchar[::1],
    queue: cython.uint[::1],
    tail: cython.size_t,
    shift: cython.size_t,
    remembered: cython.size_t,
    cell: cython.size_t,
    outcome: cython.size_t,
) -> cython.size_t:
    """Queue a state unless it was seen, and give the new tail.

    Whether it was seen is a coin toss to the processor, so this is written without a branch.
    """
    state: cython.size_t = outcome >> 8 << shift | cell
    old: cython.size_t = seen[state & remembered]
    fresh: cython.size_t = old == 0
    seen[state & remembered] = old | (outcome & 0xFF & -fresh)
    queue[tail] = state
    return tail + fresh


def advance(
    grid: cython.const[cython.uchar][::1],
    width: cython.Py_ssize_t,
    shift: cython.size_t,
    remembered: cython.size_t,
    goal: cython.uchar,
    entering: cython.const[cython.uint][::1],
    switching: cython.const[cython.uint][::1],
    carrying: cython.const[cython.uchar][::1],
    waits: cython.bint,
    seen: cython.uchar[::1],
    queue: cython.uint[::1],
    depth_ends: cython.uint[::1],
    head: cython.size_t,
    tail: cython.size_t,
    depth_end: cython.size_t,
):
    """Expand up to len(depth_ends) states, stopping early when a goal is next in the queue.

    Gives the new head and tail, whether a goal is next, and how many entries of `depth_ends` were
    written: one for each depth begun, saying where in the queue it ends.
    """
    steps: cython.Py_ssize_t[4] = [-width, width, -1, 1]
    cell_mask: cython.size_t = (1 << shift) - 1
    stop: cython.size_t = head + len(depth_ends)
    depths: cython.size_t = 0
    found: cython.bint = False
    move: cython.size_t

    with cython.nogil:
        while head < tail and head < stop:
            if head == depth_end:
                depth_end = depth_ends[depths] = tail
                depths += 1
            cell: cython.size_t = queue[head] & cell_mask
            row: cython.size_t = (queue[head] >> shift) * COLUMNS
            if grid[cell] == goal:
                found = True
                break
            head += 1
            for move in range(4):
                to: cython.size_t = cell + steps[move]
                outcome: cython.size_t = entering[row + grid[to]]
                if outcome >> 31:  # The rare tile that carries or switches.
                    if carrying[row + grid[to]] >> move & 1:
                        to += steps[move]
                    outcome = entering[row + grid[to]] & 0x7FFFFFFF
                    if switching[row + grid[to]]:
                        tail = _visit(seen, queue, tail, shift, remembered, to, outcome + move)
                        outcome = switching[row + grid[to]]
                # A blocked move leads to a spare mode, in which every cell counts as seen.
                tail = _visit(seen, queue, tail, shift, remembered, to, outcome + move)
            if waits:
                tail = _visit(
                    seen, queue, tail, shift, remembered, cell, entering[row + WAITING] + WAIT
                )
    return head, tail, found, depths


def retrace(
    grid: cython.const[cython.uchar][::1],
    width: cython.Py_ssize_t,
    shift: cython.size_t,
    remembered: cython.size_t,
    earlier: cython.const[cython.uint][:, ::1],
    carrying: cython.const[cython.uchar][::1],
    seen: cython.const[cython.uchar][::1],
    state: cython.size_t,
    states: cython.uint[::1],
    moves: cython.uchar[::1],
):
    """Fill in the states and moves that led to a state at depth len(moves)."""
    steps: cython.Py_ssize_t[5] = [-width, width, -1, 1, 0]
    cell_mask: cython.size_t = (1 << shift) - 1
    minute: cython.size_t = len(moves)

    with cython.nogil:
        states[minute] = state
        while minute:
            minute -= 1
            how: cython.size_t = seen[state & remembered]
            move: cython.size_t = (how & 7) - 1
            cell: cython.size_t = state & cell_mask
            column: cython.size_t = WAITING if move == WAIT else grid[cell]
            mode: cython.size_t = earlier[how >> 3, (state >> shift) * COLUMNS + column]
            cell -= steps[move]
            if carrying[mode * COLUMNS + grid[cell]] >> move & 1:
                cell -= steps[move]
            state = states[minute] = mode << shift | cell
            moves[minute] = move
