"""What the operators and functions of a problem file come down to. See kernel.py for the dialect.

Numbers behave as Python's do. A result that does not fit in 32 bits is a fault, at its `site`.
"""

byte: ByteAddresses

SMALLEST = -0x80000000


@inline
def fail(site):
    kept.fault = site
    trap()


@inline
def required(value, site):
    if not value:
        fail(site)
    return value


@inline
def turn(site, weight):
    turns += 1
    kept.turns += weight
    if turns > MAX_TURNS_IN_A_RULE or kept.turns > MAX_TURNS_IN_A_SEARCH:
        fail(site)
    spend(4 * weight)


@inline
def add(a, b, site):
    if (a ^ a + b) & (b ^ a + b) < 0:
        fail(site)
    return a + b


@inline
def subtract(a, b, site):
    if (a ^ b) & (a ^ a - b) < 0:
        fail(site)
    return a - b


@inline
def multiply(a, b, site):
    if product_overflows(a, b):
        fail(site)
    return a * b


@inline
def divide(a, b, site):
    if b == 0 or (b == -1 and a == SMALLEST):
        fail(site)
    return quotient(a, b) - (remainder(a, b) != 0 and a ^ b < 0)


@inline
def modulo(a, b, site):
    if b == 0:
        fail(site)
    _rest = remainder(a, b)
    return _rest + b if _rest != 0 and _rest ^ b < 0 else _rest


@inline
def shift_left(a, b, site):
    if b < 0 or (a != 0 and (b > 31 or a << b >> b != a)):
        fail(site)
    return a << b


@inline
def shift_right(a, b, site):
    if b < 0:
        fail(site)
    return a >> least(b, 31)


@inline
def magnitude(a, site):
    return subtract(0, a, site) if a < 0 else a


@inline
def least(a, b):
    return choose(a, b, a < b)


@inline
def most(a, b):
    return choose(a, b, a > b)


@inline
def digit(tile, site):
    return required(DIGITS[tile], site) - 1


@inline
def is_among(tile, first, second, third, fourth):
    """Each word has a bit for each of 24 tiles."""
    if tile < 24:
        return first >> tile & 1
    if tile < 48:
        return second >> tile - 24 & 1
    return third >> tile - 48 & 1 if tile < 72 else fourth >> tile - 72 & 1


@inline
def beside(cell, way):
    """What is outside the maze stays there, so no cell is ever off the bordered grid."""
    return cell if grid[cell] == OUTSIDE else cell + offsets[way]


@inline
def on_border(cell):
    return grid[cell] != OUTSIDE and (
        grid[cell - 1] == OUTSIDE
        or grid[cell + 1] == OUTSIDE
        or grid[cell - width] == OUTSIDE
        or grid[cell + width] == OUTSIDE
    )


@inline
def row_of(cell):
    return quotient(remainder(cell, plane), width) - BORDER


@inline
def column_of(cell):
    return remainder(cell, width) - BORDER


@inline
def paid_on(cost, more, site):
    if more < 0 or more > MAX_COST - cost:
        fail(site)
    return cost + more
