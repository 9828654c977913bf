# mypy cannot read Cython's memoryview annotations, so the kernel's types stand here.

def is_compiled() -> bool: ...
def table_shape() -> tuple[int, int]: ...
def advance(
    grid: memoryview,
    width: int,
    shift: int,
    remembered: int,
    goal: int,
    entering: memoryview,
    switching: memoryview,
    carrying: memoryview,
    waits: bool,
    seen: memoryview,
    queue: memoryview,
    depth_ends: memoryview,
    head: int,
    tail: int,
    depth_end: int,
) -> tuple[int, int, bool, int]: ...
def retrace(
    grid: memoryview,
    width: int,
    shift: int,
    remembered: int,
    earlier: memoryview,
    carrying: memoryview,
    seen: memoryview,
    state: int,
    states: memoryview,
    moves: memoryview,
) -> None: ...
