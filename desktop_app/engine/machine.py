"""A compiled problem, running in wasmtime with a memory of its own.

A wasmtime store must not be used by two threads at once, so a `World` has its machine alone, behind
a lock. Under a limit on address space the memory moves when it grows, so a `Machine` gives out
copies. Only the record and the route borrow the memory itself, and the machine then refuses to
search again until it is released.
"""

import atexit
import ctypes
import sys
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, lru_cache
from typing import TYPE_CHECKING, TypeVar, cast

from desktop_app.engine import memory
from desktop_app.engine.module import EXPORTS, QUESTIONS, module_text, result_words
from desktop_app.engine.state_layout import StateLayout
from desktop_app.limits import MAX_COST
from desktop_app.maze.maze import Case
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Rules
from desktop_app.text import Message, UserError

if TYPE_CHECKING:  # It is imported when first needed, so that the window need not wait for it.
    import wasmtime

SLICE = 2**19  # Moves per call. They take a few milliseconds, so cancelling is prompt.
_MOST_IDLE, _MOST_IDLE_BYTES = 6, 2**25
_HUGE_PAGE, _ADVISE_HUGE_PAGES = 2**21, 14

_KEPT = {name: address // 4 for name, address in memory.KEPT.items()}
_compiling = threading.Lock()
_idle: list["Machine"] = []
_idle_lock = threading.RLock()  # The collector may release a machine in the middle of anything.


_Native = TypeVar("_Native", bound="wasmtime.Engine | wasmtime.Module | wasmtime.Store")
_natives: "weakref.WeakSet[wasmtime.Engine | wasmtime.Module | wasmtime.Store]" = weakref.WeakSet()


def _closed_at_exit(native: _Native) -> _Native:
    _natives.add(native)
    return native


@atexit.register
def _close_natives() -> None:
    """Close wasmtime's objects in time: at shutdown their destructors would print errors."""
    for native in list(_natives):
        native.close()


@cache
def _engine() -> "wasmtime.Engine":
    import wasmtime

    config = wasmtime.Config()
    config.macos_use_mach_ports = False  # That handler has crashed inside Python programs.
    config.memory_init_cow = False
    if _has_little_address_space():  # Then bounds are checked by code, and not by guard pages.
        config.signals_based_traps = False
        config.memory_reservation = config.memory_guard_size = 0
        config.memory_reservation_for_growth = 0
        config.parallel_compilation = False  # Each thread would take address space too.
    return _closed_at_exit(wasmtime.Engine(config))


def _has_little_address_space() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@lru_cache(maxsize=128)
def _modules(rules: Rules) -> dict[bool, "wasmtime.Module"]:
    return {}


def is_compiled(rules: Rules) -> bool:
    return True in _modules(rules)


def compiled(rules: Rules, *, retraces: bool = True) -> "wasmtime.Module":
    """A module that can retrace routes also serves callers that need no route."""
    import wasmtime

    with _compiling:
        modules = _modules(rules)
        if True not in modules and retraces not in modules:
            text = module_text(checked(rules), retraces=retraces)
            modules[retraces] = _closed_at_exit(wasmtime.Module(_engine(), text))
        return modules.get(True) or modules[retraces]


class Machine:
    """Only one thread at a time may use a machine. It raises UserError or MemoryError.

    Its memory may move when it grows, so no view of it leaves this class: `read` and `read_words`
    give copies. The one exception is `lend`, after which the machine refuses to grow.
    """

    def __init__(self, rules: Rules, retraces: bool) -> None:
        import wasmtime

        self.rules, self.retraces = rules, retraces
        module = compiled(rules, retraces=retraces)
        self._store = _closed_at_exit(wasmtime.Store(_engine()))
        try:
            exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        except wasmtime.WasmtimeError:
            raise MemoryError from None
        self._memory = cast(wasmtime.Memory, exports["memory"])
        self._functions = {name: cast(wasmtime.Func, exports[name]) for name in EXPORTS}
        self._is_lent = False
        self._look_at_memory()

    @classmethod
    def take(cls, rules: Rules, *, retraces: bool = True) -> "Machine":
        """Reuse an idle machine if possible: a new memory costs more than a small search."""
        with _idle_lock:
            for machine in _idle[::-1]:
                if machine.rules is rules and machine.retraces >= retraces and machine in _idle:
                    _idle.remove(machine)
                    return machine
        return cls(rules, retraces)

    def release(self) -> None:
        """Make the machine idle. Nothing that it has lent may be used afterwards."""
        self._is_lent = False
        with _idle_lock:
            if len(self._bytes) <= _MOST_IDLE_BYTES:
                _idle.append(self)
                del _idle[:-_MOST_IDLE]

    def _look_at_memory(self) -> None:
        buffer = self._memory.get_buffer_ptr(self._store)
        self._address = ctypes.addressof(buffer)
        self._bytes = memoryview(buffer).cast("B")
        self._words = self._bytes.cast("i")

    @contextmanager
    def _growing(self) -> Iterator[None]:
        """Wrap whatever can grow the memory. Using a view meanwhile raises ValueError."""
        self._check_not_lent()
        try:
            self._words.release()
            self._bytes.release()
            yield
        finally:
            self._look_at_memory()

    def _check_not_lent(self) -> None:
        if self._is_lent:
            raise RuntimeError("a machine cannot search again while its memory is lent")

    def __getitem__(self, name: str) -> int:
        return self._words[_KEPT[name]]

    def set(self, **values: int) -> None:
        words = self._words
        for name, value in values.items():
            words[_KEPT[name]] = value

    def read(self, start: int, end: int) -> bytes:
        return self._bytes[start:end].tobytes()

    def read_words(self, start: int, end: int) -> list[int]:
        return self._words[start // 4 : end // 4].tolist()

    def lend(self, start: int, end: int) -> memoryview:
        """Return a view, not a copy. Until `release`, the machine only answers questions."""
        self._is_lent = True
        return self._words[start // 4 : end // 4]

    def write(self, address: int, data: bytes) -> None:
        self._bytes[address : address + len(data)] = data

    def ask(self, question: str) -> None:
        """Call one of the kernel's QUESTIONS. None of those can grow the memory."""
        assert question in QUESTIONS
        self._call(question, nullcontext())

    def _call(self, name: str, context: AbstractContextManager[None]) -> None:
        import wasmtime

        self.set(fault=0, work=SLICE)
        try:
            with context:
                self._functions[name](self._store)
        except wasmtime.Trap:
            if self["fault"]:
                raise self._fault(self["fault"]) from None
            raise

    def _fault(self, site: int) -> BaseException:
        if site == memory.NO_MEMORY:
            return MemoryError()
        if site == memory.TOO_COSTLY:
            return UserError(
                Message("a route costs more than the limit of {limit:,}", limit=MAX_COST)
            )
        return checked(self.rules).sites[site - 1].error()

    def load(self, cases: Sequence[tuple[StateLayout, Case]], **settings: int) -> None:
        """Lay out cases for `run`, beyond the memory that the largest needs."""
        self._check_not_lent()
        data = b"".join(
            [part for layout, case in cases for part in (layout.header(case), case.maze.cells)]
        )
        layouts = {layout for layout, _ in cases}
        first = max(layout.addresses["end"] for layout in layouts)
        self._results = first + -(-len(data) // 16) * 16
        log = self._results + 4 * len(cases) * result_words(self.rules)
        # Reserve the log of a long corridor now, as the kernel would grow it in small pages.
        corridor = 2 * memory.LOG_WORDS * max(layout.cells for layout in layouts)
        self._grow_to(max(log + memory.GROWTH, min(log + corridor, memory.MOST_BYTES)))
        self.write(first, data)
        self.set(cases=len(cases), case=first, result=self._results, log=log, phase=0)
        self.set(room=len(self._bytes) - memory.SPARE, given=memory.NOBODY, given_time=0)
        self.set(**settings)

    def _grow_to(self, size: int) -> None:
        import wasmtime

        if size <= len(self._bytes):
            return
        if size > memory.MOST_BYTES:
            raise MemoryError
        pages = -(-(size - len(self._bytes)) // memory.PAGE)
        try:
            with self._growing():
                self._memory.grow(self._store, pages)
        except wasmtime.WasmtimeError:
            raise MemoryError from None
        if sys.platform == "linux" and size > 2 * _HUGE_PAGE:
            # Faulting in small pages, and finding them again, takes a third of a large search.
            ctypes.CDLL(None).madvise(
                ctypes.c_void_p(self._address),
                ctypes.c_size_t(len(self._bytes)),
                _ADVISE_HUGE_PAGES,
            )

    def run(self, between_slices: Callable[[], None]) -> None:
        self._call("run", self._growing())
        while self["cases"]:
            between_slices()
            self._call("run", self._growing())

    @property
    def results(self) -> list[tuple[int, ...]]:
        """Each finished case's cost, number of states and printed values."""
        words = iter(self.read_words(self._results, self["result"]))
        return list(zip(*[words] * result_words(self.rules), strict=True))


@contextmanager
def borrowed(rules: Rules, *, retraces: bool) -> Iterator[Machine]:
    machine = Machine.take(rules, retraces=retraces)
    try:
        yield machine
    finally:
        machine.release()
