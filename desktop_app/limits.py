"""The product's own limits, far above any judge's. Each is checked before allocating."""

from desktop_app.text import Message, UserError

MAX_SIDE = 2_000
MAX_CELLS = MAX_SIDE**2  # On all floors together.
MAX_CASES = 100_000
MAX_TEXT_BYTES = 64 * 2**20
MAX_STATES = 250_000_000
MAX_WEIGHTED_STATES = 25_000_000  # A search with a heap needs ten times the memory a state.
MAX_NUMBER = 2**31 - 1  # Solutions read a header's numbers into an int.
MAX_COST = 1_000_000_000

# These limit a problem file.
MAX_PROBLEM_BYTES = 64 * 2**10
MAX_LINE = 1_000
MAX_BRACKETS = 8
MAX_RULE_DEPTH = 30
MAX_RULE_PARTS = 3_000  # Names, numbers and operators, as often as they are compiled.
MAX_MOVES = 12
MAX_VARIABLES = 8
MAX_MAPS = 4
MAX_JUMP = 5  # Cells each way, in one move.
MAX_TURNS_IN_A_RULE = 20_000
MAX_TURNS_IN_A_SEARCH = 500_000_000


class LimitError(UserError):
    """A request is past one of the product's limits."""


def check_size(rows: int, columns: int, floors: int = 1) -> None:
    """Check a maze's size. `rows` counts the rows of one floor."""
    if not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise LimitError(
            Message(
                "a maze has 1 to {limit:,} rows and columns, not {rows} x {columns}",
                limit=MAX_SIDE,
                rows=rows,
                columns=columns,
            )
        )
    if not (1 <= floors <= MAX_SIDE and floors * rows * columns <= MAX_CELLS):
        raise LimitError(
            Message(
                "a maze has 1 to {floors:,} floors, and at most {cells:,} cells on them all",
                floors=MAX_SIDE,
                cells=MAX_CELLS,
            )
        )


def check_case_count(count: int) -> None:
    if count > MAX_CASES:
        raise LimitError(Message("a file holds at most {limit:,} cases", limit=MAX_CASES))


def check_text_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(
            Message("judge text is limited to {limit} MiB", limit=MAX_TEXT_BYTES // 2**20)
        )


def check_number(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        text = Message(
            "{name} must be from {least:,} to {most:,}",
            name=name,
            least=allowed[0],
            most=allowed[-1],
        )
        raise LimitError(text)


def check_states(cells: int, modes: int, limit: int) -> None:
    if cells * modes > limit:
        raise LimitError(
            Message(
                "{cells:,} cells in {modes:,} modes are past the limit of {limit:,} states a "
                "search; make the maze smaller, or give the walker less to keep track of",
                cells=cells,
                modes=modes,
                limit=limit,
            )
        )
