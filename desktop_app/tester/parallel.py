"""Runs a program on several input files at once, one for each core."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import TypeVar

import psutil

from desktop_app.generator.valid_case import Batch
from desktop_app.runner.process import Limits, Run
from desktop_app.tester.trial import Trial

_POLL_SECONDS = 0.02
Item = TypeVar("Item")
Result = TypeVar("Result")


class _Unwanted(Exception):
    """Ends a run whose result nobody waits for any more."""


def runs_at_once(limits: Limits) -> int:
    """Allow no more runs than fit in memory, as each may use up to its limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    room = psutil.virtual_memory().available // (limits.memory_megabytes * 2**20)
    return max(1, min(cores or 1, room))


def run_all(trial: Trial, batches: Iterable[Batch]) -> Generator[tuple[Batch, Run]]:
    return map_in_order(trial, lambda worker, batch: worker.run(batch), batches)


def map_in_order(
    trial: Trial, work: Callable[[Trial, Item], Result], items: Iterable[Item]
) -> Generator[tuple[Item, Result]]:
    """Yield results in the order given. Closing the generator ends the runs still going."""
    count, is_over = runs_at_once(trial.limits), threading.Event()

    def check(*_: int) -> None:
        if is_over.is_set():
            raise _Unwanted

    def oldest() -> tuple[Item, Result]:
        item, future = running.popleft()
        while not wait([future], _POLL_SECONDS).done:
            trial.progress()
        return item, future.result()

    running, worker = deque[tuple[Item, Future[Result]]](), replace(trial, progress=check)
    with ThreadPoolExecutor(count) as pool:
        try:
            for item in items:
                running.append((item, pool.submit(work, worker, item)))
                while running and (len(running) >= count or running[0][1].done()):
                    yield oldest()
            while running:
                yield oldest()
        finally:
            is_over.set()
