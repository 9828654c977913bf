"""The product's own limits, far above any judge's. Each is checked before allocating."""

from desktop_app.text import Message, UserError

MAX_SIDE = 2_000
MAX_CASES = 100_000
MAX_TEXT_BYTES = 64 * 2**20
MAX_STATES = 250_000_000
MAX_DEADLINE = 2**31 - 1  # Solutions read t into an int.


class LimitError(UserError):
    """A request is past one of the product's limits."""


def check_size(rows: int, columns: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise LimitError(
            Message(
                "a maze has 1 to {limit:,} rows and columns, not {rows} x {columns}",
                limit=MAX_SIDE,
                rows=rows,
                columns=columns,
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


def check_deadline(deadline: int) -> None:
    if not 0 <= deadline <= MAX_DEADLINE:
        raise LimitError(Message("t must be from 0 to {limit:,}", limit=MAX_DEADLINE))


def check_states(cells: int, modes: int) -> None:
    if cells * modes > MAX_STATES:
        raise LimitError(
            Message(
                "{cells:,} cells in {modes:,} modes are past the limit of {limit:,} states a "
                "search; make the maze smaller or use fewer kinds of key",
                cells=cells,
                modes=modes,
                limit=MAX_STATES,
            )
        )
